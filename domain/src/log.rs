use duelbook_messages::msg;

use crate::{Ending, Game, MAX_MOVES, PlayError, Report, Terms, Warning};

/// A game under way: a position that only legal moves have led to.
#[derive(Debug)]
pub struct Log<'t, G: Game> {
    terms: &'t Terms<G>,
    position: G::Position,
    move_count: usize,
}

/// What a batch of moves added to a log.
#[derive(Debug)]
pub struct Progress<G: Game> {
    pub rounds: Vec<G::Round>,
    pub warnings: Vec<Warning>,
}

impl<'t, G: Game> Log<'t, G> {
    pub fn start(terms: &'t Terms<G>) -> Self {
        Self::resume(terms, G::start(terms), 0)
    }

    /// Goes on from a position that `move_count` moves led to under the same terms.
    pub fn resume(terms: &'t Terms<G>, position: G::Position, move_count: usize) -> Self {
        Self { terms, position, move_count }
    }

    /// Makes all the moves, or none of them.
    pub fn play(&mut self, moves: &[G::Move]) -> Result<Progress<G>, PlayError> {
        let mut position = self.position.clone();
        let mut progress = Progress { rounds: Vec::new(), warnings: Vec::new() };
        for (move_index, next) in moves.iter().enumerate() {
            let illegal =
                |violation, detail| PlayError::IllegalMove { violation, move_index, detail };
            let place = self.move_count + move_index;
            if G::ending(self.terms, &position).is_some() {
                return Err(illegal(PlayError::GAME_OVER, msg!("play-game-over")));
            }
            if place >= MAX_MOVES {
                let detail = msg!("play-too-many-moves", limit = MAX_MOVES);
                return Err(illegal(PlayError::TOO_MANY_MOVES, detail));
            }
            let mut report = Report::default();
            G::play(self.terms, &mut position, next, &mut report)
                .map_err(|refusal| illegal(refusal.violation.into(), refusal.detail))?;
            progress.rounds.append(&mut report.rounds);
            let placed = |(code, message)| Warning::new(code, Some(place), message);
            progress.warnings.extend(report.warnings.into_iter().map(placed));
        }
        self.position = position;
        self.move_count += moves.len();
        Ok(progress)
    }

    pub fn position(&self) -> &G::Position {
        &self.position
    }

    pub fn into_position(self) -> G::Position {
        self.position
    }

    pub fn move_count(&self) -> usize {
        self.move_count
    }

    pub fn state(&self) -> G::State {
        G::state(self.terms, &self.position)
    }

    pub fn ending(&self) -> Option<Ending> {
        G::ending(self.terms, &self.position)
    }
}

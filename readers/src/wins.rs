//! Which way each play is won, which only the whole file can tell.
//!
//! A play's key is fixed before any of this, so a file that is read again under another direction
//! mends its matches instead of doubling them.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use duelbook_domain::{Placing, Wins};
use duelbook_messages::{Message, msg};

use crate::collector::Game;
use crate::ranking::Decided;
use crate::{Format, Options, Play, Remark};

/// What is known of a play beyond its placings.
pub(crate) struct Evidence {
    pub game: Rc<Game>,
    pub decided: Decided,
    /// What the source or the caller says of this play.
    pub said: Option<Wins>,
    /// Whether the source has a way to mark winners, so that no mark is a loss.
    pub marks_winners: bool,
    /// Whether a winner with the worst score may be a misreading that nothing has warned of yet.
    pub checks_winner: bool,
    /// False if the source flags it as unfinished or ignored.
    pub counts: bool,
    /// Whether a warning says already why it has no result.
    pub is_explained: bool,
}

impl Evidence {
    /// By what the caller and the club say of the game. The file's other winners are not asked.
    pub(crate) fn shows_worst_winner(&self, play: &Play, options: &Options) -> bool {
        let said = options.wins_of.get(&self.game.loose_key).copied().or(self.said);
        let wins = said.or_else(|| of_title(options, &self.game)).unwrap_or_default();
        !self.decided.is_by_score() && has_worst_winner(&play.placings, wins)
    }
}

/// Every title starts as `highest`, so that says less than the file's winners do.
fn of_title(options: &Options, game: &Game) -> Option<Wins> {
    let wins = options.titles.get(&game.loose_key)?;
    (!game.has_rules && *wins != Wins::Highest).then_some(*wins)
}

fn has_worst_winner(sides: &[Placing], wins: Wins) -> bool {
    wins != Wins::Together && winners_have(sides).is_some_and(|held| held != wins)
}

/// What the recorded winners of one game show.
#[derive(Default)]
struct Votes {
    highest: usize,
    lowest: usize,
    together: usize,
    /// Plays with both winners and losers.
    contested: usize,
    /// The first play of three sides or more whose winner has the lowest score.
    telling: Option<usize>,
    is_reported: bool,
}

pub(crate) struct Directions<'o> {
    format: Format,
    options: &'o Options,
    votes: HashMap<String, Votes>,
    /// The games that have had a warning about their winners.
    doubted: HashSet<String>,
}

impl<'o> Directions<'o> {
    pub(crate) fn new(
        format: Format,
        options: &'o Options,
        plays: &[Play],
        evidence: &[Evidence],
    ) -> Self {
        let mut all: HashMap<String, Votes> = HashMap::new();
        for (index, (play, evidence)) in plays.iter().zip(evidence).enumerate() {
            if evidence.decided.has_winner && evidence.said.is_none() {
                all.entry(evidence.game.key.clone()).or_default().count(index, &play.placings);
            }
        }
        Self { format, options, votes: all, doubted: HashSet::new() }
    }

    /// Whether only the club's title says how this play is won.
    pub(crate) fn follow_title(&self, evidence: &Evidence) -> bool {
        evidence.said.is_none() && of_title(self.options, &evidence.game).is_some()
    }

    /// Ranks the play as its game is won. Gives what a person should know of that.
    pub(crate) fn settle(
        &mut self,
        index: usize,
        play: &mut Play,
        evidence: &Evidence,
    ) -> Option<Remark> {
        let Evidence { game, decided, said, .. } = evidence;
        let known = said.or_else(|| of_title(self.options, game));
        let votes = self.votes.get_mut(&game.key).filter(|_| known.is_none() && !game.has_rules);
        let (shown, mut reason) = match votes {
            Some(votes) if self.format == Format::Bgg => {
                (votes.of_bgg(&play.placings, decided.has_winner), None)
            }
            Some(votes) => votes.of_sheet(index, &game.title),
            None => (None, None),
        };
        let wins = known.or(shown).unwrap_or_default();
        match wins {
            Wins::Lowest if !decided.by_rank => rank_by_lowest(&mut play.placings, *decided),
            Wins::Together => reason = join(play, evidence, self.format),
            _ => {}
        }
        if let ([side], true) = (&mut play.placings[..], decided.is_lone_loser) {
            side.rank = Some(2);
        }
        let is_by_score = decided.is_by_score() && play.placings.len() > 1;
        let is_scored = play.placings.iter().all(|side| side.score.is_some());
        play.ranked_by = (is_by_score && is_scored).then_some(wins);
        play.wins = *said;
        let has_worst = has_worst_winner(&play.placings, wins);
        if evidence.checks_winner && has_worst && self.doubted.insert(game.key.clone()) {
            reason.get_or_insert_with(|| msg!("read-winner-has-worst-score", title = game.title));
        }
        reason.map(|reason| Remark { place: play.place.clone(), reason })
    }
}

impl Votes {
    fn count(&mut self, index: usize, sides: &[Placing]) {
        if is_won_by_all(sides) {
            self.together += 1;
        }
        self.contested += usize::from(sides.iter().any(|side| side.rank != Some(1)));
        match winners_have(sides) {
            Some(Wins::Lowest) => {
                self.lowest += 1;
                self.telling = self.telling.or((sides.len() > 2).then_some(index));
            }
            Some(_) => self.highest += 1,
            None => {}
        }
    }

    fn of_bgg(&self, sides: &[Placing], has_winner: bool) -> Option<Wins> {
        let is_cooperative = self.together > 0 && self.contested == 0;
        if has_winner && is_won_by_all(sides)
            || is_cooperative && sides.iter().all(|side| side.score.is_none())
        {
            Some(Wins::Together)
        } else if self.lowest == self.highest {
            winners_have(sides)
        } else {
            (self.lowest > self.highest).then_some(Wins::Lowest)
        }
    }

    /// One low winner may be a slip of the pen, or have won in another way.
    fn of_sheet(&mut self, index: usize, title: &str) -> (Option<Wins>, Option<Message>) {
        if self.lowest >= 2 && self.lowest > 4 * self.highest {
            let is_first = !std::mem::replace(&mut self.is_reported, true);
            let reason = is_first.then(|| msg!("read-lowest-wins", title));
            return (Some(Wins::Lowest), reason);
        }
        let reason = (self.telling == Some(index) && self.lowest > self.highest)
            .then(|| msg!("read-perhaps-lowest-wins", title));
        (None, reason)
    }
}

fn is_won_by_all(sides: &[Placing]) -> bool {
    sides.len() > 1 && sides.iter().all(|side| side.rank == Some(1) && side.score.is_none())
}

/// Whether the sides ranked first all have higher scores than the rest, or all lower.
fn winners_have(sides: &[Placing]) -> Option<Wins> {
    let span = |winners: bool| {
        let chosen = sides.iter().filter(|side| (side.rank == Some(1)) == winners);
        let scores = chosen.filter_map(|side| side.score).map(|score| (score.0, score.0));
        scores.reduce(|one, other| (one.0.min(other.0), one.1.max(other.1)))
    };
    let (winners, others) = (span(true)?, span(false)?);
    (winners.0 > others.1)
        .then_some(Wins::Highest)
        .or((winners.1 < others.0).then_some(Wins::Lowest))
}

fn rank_by_lowest(sides: &mut [Placing], decided: Decided) {
    let cost = |side: &Placing| match decided.has_winner && side.rank == Some(1) {
        true => f64::NEG_INFINITY,
        false => side.score.map_or(f64::INFINITY, |score| score.0),
    };
    let costs: Vec<f64> = sides.iter().map(cost).collect();
    for (side, cost) in sides.iter_mut().zip(&costs) {
        side.rank = Some(1 + costs.iter().filter(|other| *other < cost).count() as i32);
    }
}

/// Makes one side of all, with rank 1 for won and 2 for lost. Sides with a traitor stay apart.
fn join(play: &mut Play, evidence: &Evidence, format: Format) -> Option<Message> {
    let Decided { has_winner, by_rank, is_lone_loser } = evidence.decided;
    let are_level = play.placings.iter().all(|side| side.rank == Some(1));
    let has_teams = format == Format::BgStats && play.placings.len() > 1;
    if play.placings.is_empty() || has_teams || (has_winner || by_rank) && !are_level {
        return None;
    }
    let won = match (has_winner, by_rank) {
        (true, _) => Some(true),
        (false, true) => Some(!is_lone_loser),
        (false, false) => evidence.marks_winners.then_some(false),
    };
    let mut scores = play.placings.iter().filter_map(|side| side.score);
    let score = scores.next().filter(|score| scores.all(|other| other == *score));
    let rank = Some(if won == Some(false) { 2 } else { 1 });
    let house = play.placings[0].house.filter(|_| play.placings.len() == 1);
    play.placings = vec![Placing { seats: (0..play.seats.len()).collect(), rank, score, house }];
    play.counts = evidence.counts && won.is_some();
    won.is_none().then(|| msg!("read-together-without-result", title = play.title))
}

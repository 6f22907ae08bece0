mod numbers;
mod pads;
mod rescoring;
mod rewording;

use duelbook_messages::msg;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use pads::title_rules;

use crate::games::other::{self, Pad};
use crate::referee::Verdict;
use crate::schema::Title;
use crate::{
    Basis, Figure, Outcome, Packed, Placing, Play, PlayError, Referee, RuleValues, Settings,
    Warning, Wins, games, names, placings, warning,
};

/// A judged play of any game, as it is stored, less its moves and rounds.
///
/// It is an open log (with a `position`) or a result entered by hand (a `sheet` or `placings`).
/// A result may stand on top of a log, which is then closed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub game: String,
    /// Only for `other`.
    pub title: Option<String>,
    pub basis: Basis,
    pub seat_count: usize,
    pub move_count: usize,
    pub round_count: usize,
    pub position: Option<Packed>,
    /// Of a log that has ended, or of a sheet while it waits. Readers want [`Self::shown_state`].
    pub state: Option<Packed>,
    pub sheet: Option<Value>,
    pub placings: Option<Vec<Placing>>,
    pub warnings: Vec<Warning>,
    /// The settings that a game which is over still needs for its score, sorted by name.
    #[serde(default)]
    pub needs: Vec<String>,
    /// Present once the game is over and needs nothing.
    pub outcome: Option<Outcome>,
    pub figures: Vec<Figure>,
}

/// A new record, and how its moves and rounds differ from the earlier one's.
#[derive(Debug, Clone, PartialEq)]
pub struct Judgement {
    pub record: Record,
    pub moves: Tail,
    pub rounds: Tail,
}

/// A change to the end of a list: the first `kept` entries stay, and `added` follow them.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tail {
    pub kept: usize,
    pub added: Vec<Value>,
}

impl Tail {
    pub fn keeping(kept: usize) -> Self {
        Self { kept, added: Vec::new() }
    }
}

impl Judgement {
    /// The same moves and rounds as before.
    pub fn of_same_log(record: Record) -> Self {
        let (moves, rounds) = (Tail::keeping(record.move_count), Tail::keeping(record.round_count));
        Self { record, moves, rounds }
    }
}

impl Record {
    /// Judges a play under the game's defaults, then `ruleset`, then the play's own `rules`.
    pub fn judge(play: Play, ruleset: RuleValues) -> Result<Judgement, PlayError> {
        let settings = Settings::of_new_play(games::find(&play.game)?, ruleset);
        Self::judge_under(play, settings)
    }

    /// A result from another tracker, which is not held to the game's numbers of seats and sides.
    /// `title` is kept only for a game without rules. A game with rules ignores `wins`.
    pub fn of_imported(
        referee: &dyn Referee,
        title: &str,
        placings: Vec<Placing>,
        wins: Wins,
    ) -> Result<Self, PlayError> {
        let title = checked_title(referee, (!referee.has_rules()).then_some(title))?;
        let wins = if referee.has_rules() { Wins::default() } else { wins };
        let settings = Settings::of_new_play(referee, wins.rules());
        let outcome = placings::rank(&placings, wins).map_err(PlayError::InvalidPlacings)?;
        Ok(Self::blank(referee, title, None, settings).placed(placings, outcome))
    }

    /// Adds moves to the log, at a cost that does not depend on its length.
    pub fn extend(&self, game: &str, moves: Vec<Value>) -> Result<Judgement, PlayError> {
        self.check_game(game)?;
        self.clone().follow(Some(self.open_position()?), moves)
    }

    /// Takes back the last `count` of `moves`, which is this record's whole log.
    pub fn undo(&self, mut moves: Vec<Value>, count: usize) -> Result<Judgement, PlayError> {
        self.open_position()?;
        let kept = moves.len().checked_sub(count).ok_or_else(|| {
            PlayError::NothingToUndo(match moves.len() {
                0 => msg!("play-log-empty"),
                held => msg!("play-log-too-short", count, limit = held),
            })
        })?;
        moves.truncate(kept);
        Ok(Judgement::of_same_log(self.replay(moves)?.record))
    }

    /// Puts another play of the same game in this one's place, under the same ruleset.
    pub fn replace(&self, play: Play) -> Result<Judgement, PlayError> {
        self.check_game(&play.game)?;
        Self::judge_under(play, Settings { own: RuleValues::new(), ..self.basis.settings.clone() })
    }

    /// Sets the result by hand. The log and its rounds stay, closed. A set-up or rules that
    /// `play` leaves out are kept.
    pub fn set_result(&self, mut play: Play) -> Result<Judgement, PlayError> {
        self.check_game(&play.game)?;
        if play.sheet.is_none() && play.placings.is_none() {
            let pointer = if play.moves.is_some() { "/moves" } else { "/placings" };
            return Err(PlayError::field(pointer, msg!("play-result-needs-account")));
        }
        play.setup = play.setup.or_else(|| self.basis.setup.clone().filter(|_| self.binds_setup()));
        let mut record = Self::judge_under(play, self.basis.settings.clone())?.record;
        (record.move_count, record.round_count) = (self.move_count, self.round_count);
        record.warnings.extend(self.warnings.iter().filter(|w| w.move_index.is_some()).cloned());
        Ok(Judgement::of_same_log(record))
    }

    /// Whether a result by hand is held to this set-up. Only a log ties one of `other` to its sides.
    pub fn binds_setup(&self) -> bool {
        self.title.is_none() || self.move_count > 0
    }

    /// The shown state after each of `moves` but the first `skipped`, by one pass under this record's own
    /// set-up, settings and version of the rules. `moves` is its log, or the start of it.
    pub fn states(&self, moves: &[Value], skipped: usize) -> Result<Vec<Packed>, PlayError> {
        if skipped >= moves.len() {
            return Ok(Vec::new());
        }
        let referee = self.referee()?;
        let mut position = referee.follow(&self.basis, None, &moves[..skipped])?.position;
        let states = (skipped..moves.len()).map(|index| {
            let from = Some((&position, index));
            position = referee.follow(&self.basis, from, &moves[index..=index])?.position;
            referee.state(&self.basis, &position)
        });
        states.collect()
    }

    /// Keeps the latest [`MAX_WARNINGS`](crate::MAX_WARNINGS) about moves, and one that counts the
    /// rest. Judging does this by itself, so only a record from elsewhere needs it.
    pub fn shorten_warnings(&mut self) {
        warning::shorten(&mut self.warnings);
    }

    pub fn referee(&self) -> Result<&'static dyn Referee, PlayError> {
        games::find(&self.game)
    }

    fn judge_under(mut play: Play, mut settings: Settings) -> Result<Judgement, PlayError> {
        let referee = games::find(&play.game)?;
        let title = checked_title(referee, play.title.as_deref())?;
        check_one_account(&play)?;
        if title.is_some() && play.setup.is_none() {
            play.setup = other::Setup::told_by(&play)?;
            if play.placings.is_some() {
                settings.ruleset.shift_remove(Pad::SETTING);
            }
        }
        settings.own = play.rules.unwrap_or(settings.own);
        referee.check_rules(&settings.resolved())?;
        let setup = match (&play.setup, &play.placings) {
            (None, Some(_)) => None,
            (setup, _) => Some(referee.complete_setup(setup.as_ref())?),
        };
        let mut record = Self::blank(referee, title, setup, settings);
        let mut teams = None;
        if record.basis.setup.is_some() {
            let (seated, warnings) = referee.seat(&record.basis)?;
            record.seat_count = seated.iter().map(|team| team.seats.len()).sum();
            (teams, record.warnings) = (Some(seated), warnings);
        }

        if let Some(placings) = play.placings {
            let wins = Wins::of(&record.basis.settings);
            let checked = placings::rank(&placings, wins).and_then(|mut outcome| {
                placings::check_against_game(&outcome, referee.profile())?;
                teams.map_or(Ok(()), |teams| placings::match_teams(&mut outcome, &teams))?;
                Ok(outcome)
            });
            let outcome = checked.map_err(PlayError::InvalidPlacings)?;
            Ok(Judgement::of_same_log(record.placed(placings, outcome)))
        } else if let Some(sheet) = play.sheet {
            let mut judgement = record.score(sheet.clone())?;
            let warnings = referee.sheet_warnings(&judgement.record.basis, &sheet)?;
            judgement.record.warnings.extend(warnings);
            Ok(judgement)
        } else {
            record.follow(None, play.moves.unwrap_or_default())
        }
    }

    fn blank(
        referee: &dyn Referee,
        title: Option<String>,
        setup: Option<Value>,
        settings: Settings,
    ) -> Self {
        let profile = referee.profile();
        Self {
            game: profile.id.to_owned(),
            title,
            basis: Basis { setup, settings, rules_version: profile.rules_version },
            seat_count: 0,
            move_count: 0,
            round_count: 0,
            position: None,
            state: None,
            sheet: None,
            placings: None,
            warnings: Vec::new(),
            needs: Vec::new(),
            outcome: None,
            figures: Vec::new(),
        }
    }

    fn placed(self, placings: Vec<Placing>, outcome: Outcome) -> Self {
        let seat_count = placings.iter().map(|placing| placing.seats.len()).sum();
        Self { seat_count, placings: Some(placings), outcome: Some(outcome), ..self }
    }

    fn score(mut self, sheet: Value) -> Result<Judgement, PlayError> {
        let referee = self.referee()?;
        self.conclude(Some(referee.score_sheet(&self.basis, &sheet)?));
        let state = if self.waits() { referee.sheet_state(&self.basis, &sheet)? } else { None };
        Ok(Judgement::of_same_log(Self { sheet: Some(sheet), state, ..self }))
    }

    /// Judges the same sheet or log under settings that have changed.
    fn judge_again(mut self, moves: Vec<Value>) -> Result<Judgement, PlayError> {
        self.forget_misfit();
        match self.sheet.take() {
            Some(sheet) => self.score(sheet),
            None => Ok(Judgement { moves: Tail::keeping(self.move_count), ..self.replay(moves)? }),
        }
    }

    fn replay(&self, moves: Vec<Value>) -> Result<Judgement, PlayError> {
        let mut record = Self { move_count: 0, round_count: 0, ..self.clone() };
        record.warnings.retain(|warning| warning.move_index.is_none());
        record.follow(None, moves)
    }

    fn follow(mut self, from: Option<&Packed>, moves: Vec<Value>) -> Result<Judgement, PlayError> {
        let from = from.map(|position| (position, self.move_count));
        let followed = self.referee()?.follow(&self.basis, from, &moves)?;
        let moves = Tail { kept: self.move_count, added: moves };
        let rounds = Tail { kept: self.round_count, added: followed.rounds };
        self.move_count += moves.added.len();
        self.round_count += rounds.added.len();
        (self.position, self.state) = (Some(followed.position), followed.final_state);
        self.warnings.extend(followed.warnings);
        self.shorten_warnings();
        self.conclude(followed.verdict);
        Ok(Judgement { record: self, moves, rounds })
    }

    fn conclude(&mut self, verdict: Option<Verdict>) {
        (self.outcome, self.figures, self.needs) = match verdict {
            Some(Verdict::Ranked { outcome, figures }) => (Some(outcome), figures, Vec::new()),
            Some(Verdict::Waiting { needs }) => (None, Vec::new(), needs),
            None => (None, Vec::new(), Vec::new()),
        };
    }

    fn open_position(&self) -> Result<&Packed, PlayError> {
        self.position.as_ref().ok_or_else(|| PlayError::IllegalMove {
            violation: PlayError::GAME_OVER,
            move_index: 0,
            detail: msg!("play-entered-by-hand"),
        })
    }

    fn check_game(&self, game: &str) -> Result<(), PlayError> {
        if game == self.game {
            return Ok(());
        }
        Err(PlayError::WrongGame(msg!("play-wrong-game", game = self.game, given = game)))
    }
}

fn checked_title(referee: &dyn Referee, title: Option<&str>) -> Result<Option<String>, PlayError> {
    let title = title.map(names::tidy);
    let fits = |title: &String| (1..=Title::MAX_CHARS).contains(&title.chars().count());
    let detail = match (referee.has_rules(), &title) {
        (true, Some(_)) => msg!("play-title-not-taken"),
        (false, _) if !title.as_ref().is_some_and(fits) => {
            msg!("play-title-needed", limit = Title::MAX_CHARS)
        }
        _ => return Ok(title),
    };
    Err(PlayError::field("/title", detail))
}

fn check_one_account(play: &Play) -> Result<(), PlayError> {
    let pointer = match (&play.moves, &play.sheet, &play.placings) {
        (Some(_), Some(_), _) => "/sheet",
        (Some(_), _, Some(_)) | (_, Some(_), Some(_)) => "/placings",
        _ => return Ok(()),
    };
    Err(PlayError::field(pointer, msg!("play-one-account")))
}

#[cfg(test)]
mod tests;

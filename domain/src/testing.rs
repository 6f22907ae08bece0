//! A play that tests build up in the JSON that a client would send.

use serde_json::{Value, json};

use crate::{Judgement, Outcome, Play, PlayError, Record, RuleValues, STAND_INS, games};

/// Its club has chosen the stand-ins, unless it is [`Table::without_numbers`].
#[derive(Clone)]
pub(crate) struct Table {
    play: Value,
    ruleset: RuleValues,
}

impl Table {
    pub fn of(game: &str) -> Self {
        let choice = games::with_box_numbers()
            .any(|it| it.id == game)
            .then(|| (STAND_INS.into(), true.into()));
        Self { play: json!({"game": game}), ruleset: choice.into_iter().collect() }
    }

    /// The same play in a club that has given nothing.
    pub fn without_numbers(&self) -> Self {
        Self { play: self.play.clone(), ruleset: RuleValues::new() }
    }

    /// The same play with one more field, such as its `setup`, `rules` or `sheet`.
    pub fn with(&self, field: &str, value: Value) -> Self {
        let mut table = self.clone();
        table.play[field] = value;
        table
    }

    /// The same play with more moves.
    pub fn then(&self, moves: impl IntoIterator<Item = Value>) -> Self {
        self.with("moves", self.moves().into_iter().chain(moves).collect())
    }

    pub fn moves(&self) -> Vec<Value> {
        self.play["moves"].as_array().cloned().unwrap_or_default()
    }

    pub fn play(&self) -> Play {
        serde_json::from_value(self.play.clone()).unwrap()
    }

    pub fn judge(&self) -> Result<Judgement, PlayError> {
        duelbook_catalogue::install();
        Record::judge(self.play(), self.ruleset.clone())
    }

    #[track_caller]
    pub fn record(&self) -> Record {
        self.judge().unwrap().record
    }

    #[track_caller]
    pub fn error(&self) -> PlayError {
        self.judge().unwrap_err()
    }

    #[track_caller]
    pub fn state(&self) -> Value {
        self.record().shown_state().unwrap().to_value()
    }

    #[track_caller]
    pub fn last_round(&self) -> Value {
        self.judge().unwrap().rounds.added.pop().unwrap()
    }

    #[track_caller]
    pub fn outcome(&self) -> Outcome {
        self.record().outcome.unwrap()
    }

    /// Each side's score, in the order of their first seats.
    #[track_caller]
    pub fn scores(&self) -> Vec<i64> {
        let mut sides = self.outcome().sides;
        sides.sort_by_key(|side| side.seats[0]);
        sides.iter().map(|side| side.score.unwrap().0 as i64).collect()
    }

    /// Each seat's value of one of the game's figures.
    #[track_caller]
    pub fn figures(&self, name: &str) -> Vec<i64> {
        let figures = self.record().figures.into_iter();
        figures.filter(|figure| figure.name == name).map(|figure| figure.value).collect()
    }

    /// The codes of the last move's warnings, or of the set-up's if there is no move.
    #[track_caller]
    pub fn warnings(&self) -> Vec<String> {
        let last = self.moves().len().checked_sub(1);
        let warnings = self.record().warnings.into_iter();
        warnings.filter(|warning| warning.move_index == last).map(|warning| warning.code).collect()
    }

    /// Asserts that the next move is accepted with no warning.
    #[track_caller]
    pub fn accepts(&self, next: Value) {
        assert_eq!(self.then([next]).warnings(), [""; 0]);
    }

    /// Asserts that the next move is refused for this violation, and gives the detail.
    #[track_caller]
    pub fn refuses(&self, next: Value, expected: &str) -> String {
        match self.then([next]).error() {
            PlayError::IllegalMove { violation, move_index, detail } => {
                assert_eq!((violation, move_index), (expected, self.moves().len()), "{detail}");
                detail.to_string()
            }
            other => panic!("expected `{expected}`, but got {other:?}"),
        }
    }
}

/// One field of each object in a list.
pub(crate) fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

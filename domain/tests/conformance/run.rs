//! A seeded random game, kept move by move.

use duelbook_domain::{
    Judgement, Log, MAX_MOVES, Play, Playout, Record, RuleValues, Side, Terms, Warning,
};
use fastrand::Rng;
use serde::Serialize;
use serde_json::Value;

/// What a game adds to the suite.
pub trait Conformant: Playout {
    /// How many games each check plays.
    const GAMES: u64 = 24;

    /// The set-up of one game.
    fn setup(rng: &mut Rng) -> Self::Setup {
        Self::random_setup(&mut |sides| rng.usize(..sides))
    }

    /// The settings of one game. Vary them, so that no default hides a fault.
    fn rules(_rng: &mut Rng) -> Self::Rules {
        Self::Rules::default()
    }

    /// The title of its plays, for the game that takes one.
    const TITLE: Option<&str> = None;

    /// Whether one sheet can stand for a game under these terms.
    fn has_sheet(_terms: &Terms<Self>) -> bool {
        true
    }

    fn outranks(_terms: &Terms<Self>, side: &Side, other: &Side) -> bool {
        side.score > other.score
    }

    /// Whether the game's statistics have a figure of this name.
    fn counts(_terms: &Terms<Self>, figure: &str) -> bool {
        Self::PROFILE.figures.iter().any(|kind| kind.name == figure)
    }

    /// Moves that a client with no rules could make from `state` alone: none once the game is over,
    /// and otherwise at least one.
    fn offered(state: &Self::State, rng: &mut Rng) -> Vec<Self::Move>;

    /// Asserts the game's own invariants after a move, given every round finished so far.
    fn check_move(terms: &Terms<Self>, step: &Step<Self>, rounds: &[Self::Round]);

    /// The sheet of a scorer who adds up the rounds, and never sees a position.
    fn add_up(terms: &Terms<Self>, rounds: &[Self::Round]) -> Value;
}

/// One accepted move.
pub struct Step<G: Playout> {
    pub before: G::State,
    pub made: G::Move,
    pub after: G::State,
    pub position: G::Position,
    /// How many rounds were finished once it was made.
    pub round_count: usize,
}

pub struct Run<G: Playout> {
    pub terms: Terms<G>,
    pub steps: Vec<Step<G>>,
    pub rounds: Vec<G::Round>,
    pub warnings: Vec<Warning>,
}

/// Hands `check` the first `count` seeded games, each with dice of its own.
pub fn for_games<G: Conformant>(count: u64, mut check: impl FnMut(&Run<G>, &mut Rng)) {
    duelbook_catalogue::install();
    for seed in 0..count {
        // Shown only when the test fails, and then the last one is to blame.
        println!("{}, seed {seed}", G::PROFILE.id);
        let mut rng = Rng::with_seed(seed);
        check(&Run::played(&mut rng), &mut rng);
    }
}

impl<G: Conformant> Run<G> {
    fn played(rng: &mut Rng) -> Self {
        let rules = G::rules(rng);
        let set_by_club = rule_values(&rules).keys().cloned().collect();
        let terms = Terms::new(G::setup(rng), rules, set_by_club).unwrap();
        let (mut steps, mut rounds, mut warnings) = (Vec::new(), Vec::new(), Vec::new());
        let mut log = Log::start(&terms);
        while log.ending().is_none() {
            assert!(steps.len() < MAX_MOVES, "the game does not end");
            let before = log.state();
            let made = G::random_move(&terms, log.position(), &mut |sides| rng.usize(..sides));
            let progress = log.play(std::slice::from_ref(&made));
            let progress = progress.unwrap_or_else(|refusal| panic!("{made:?}: {refusal}"));
            rounds.extend(progress.rounds);
            warnings.extend(progress.warnings);
            let (after, position) = (log.state(), log.position().clone());
            steps.push(Step { before, made, after, position, round_count: rounds.len() });
        }
        Self { terms, steps, rounds, warnings }
    }

    /// The typed log as it stood after `count` moves.
    pub fn log_at(&self, count: usize) -> Log<'_, G> {
        match count.checked_sub(1) {
            Some(last) => Log::resume(&self.terms, self.steps[last].position.clone(), count),
            None => Log::start(&self.terms),
        }
    }

    pub fn moves(&self) -> Vec<Value> {
        self.steps.iter().map(|step| json(&step.made)).collect()
    }

    pub fn final_sheet(&self) -> G::Sheet {
        G::final_sheet(&self.terms, self.log_at(self.steps.len()).position())
    }

    /// The play with its set-up and rules, and nothing else.
    pub fn blank_play(&self) -> Play {
        Play {
            game: G::PROFILE.id.into(),
            title: G::TITLE.map(String::from),
            setup: Some(json(self.terms.setup())),
            rules: Some(rule_values(self.terms.rules())),
            ..Play::default()
        }
    }

    /// The first `count` moves, judged as JSON in one go.
    pub fn judged_at(&self, count: usize) -> Judgement {
        let moves = Some(self.steps[..count].iter().map(|step| json(&step.made)).collect());
        Record::judge(Play { moves, ..self.blank_play() }, RuleValues::new()).unwrap()
    }
}

pub fn json(part: &impl Serialize) -> Value {
    serde_json::to_value(part).unwrap()
}

pub fn rule_values(rules: &impl Serialize) -> RuleValues {
    serde_json::from_value(json(rules)).unwrap()
}

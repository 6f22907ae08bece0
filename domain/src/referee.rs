use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::sync::Arc;

use duelbook_messages::{Message, msg};
use serde::de::DeserializeOwned;
use serde::de::value::MapDeserializer;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use serde_path_to_error::Segment;
use strum::VariantNames;

use crate::games::OTHER;
use crate::schema::{
    GameMove, GameRound, GameRules, GameSchemas, GameSetup, GameSheet, GameState, GameTitle,
    RulesetRules, Title,
};
use crate::{
    Dice, Ending, Figure, Game, House, Log, MAX_MOVES, Outcome, Packed, Play, PlayError, Playout,
    Profile, RuleValues, STAND_INS, SeatNames, Settings, Team, Terms, Warning,
};

/// A [`Game`] with its types turned into JSON, so that callers need not know which game it is.
/// Get one from [`games`](crate::games); judge plays with [`Record`](crate::Record).
pub trait Referee: Sync {
    fn profile(&self) -> &Profile;

    /// Whether Duelbook knows the game's rules. A play of one that it does not know has a title, whose
    /// settings take the place of a ruleset.
    fn has_rules(&self) -> bool;

    fn default_rules(&self) -> RuleValues;

    /// Checks settings that would replace some of the defaults.
    fn check_rules(&self, rules: &RuleValues) -> Result<(), PlayError>;

    /// The set-up with its defaults filled in.
    fn complete_setup(&self, setup: Option<&Value>) -> Result<Value, PlayError>;

    /// See [`Game::usual_split`].
    fn usual_split(&self, seats: usize) -> Option<&'static [usize]>;

    /// See [`Game::setup_for_houses`].
    fn setup_for_houses(&self, houses: &[House]) -> Option<Value>;

    /// The sides that a set-up seats, and what is unusual about it.
    fn seat(&self, basis: &Basis) -> Result<(Vec<Team>, Vec<Warning>), PlayError>;

    /// Plays `moves` from the start, or from a position and the number of moves that led to it.
    fn follow(
        &self,
        basis: &Basis,
        from: Option<(&Packed, usize)>,
        moves: &[Value],
    ) -> Result<Followed, PlayError>;

    /// The state at a position, with any sentences in the current language.
    fn state(&self, basis: &Basis, position: &Packed) -> Result<Packed, PlayError>;

    /// Whether the game's state has sentences: see [`Game::WORDED_STATE`].
    fn has_worded_state(&self) -> bool;

    fn score_sheet(&self, basis: &Basis, sheet: &Value) -> Result<Verdict, PlayError>;

    /// See [`Game::sheet_state`]. The sheet must have passed [`Self::score_sheet`].
    fn sheet_state(&self, basis: &Basis, sheet: &Value) -> Result<Option<Packed>, PlayError>;

    /// What is unusual about a sheet that [`Self::score_sheet`] has accepted.
    fn sheet_warnings(&self, basis: &Basis, sheet: &Value) -> Result<Vec<Warning>, PlayError>;

    /// The placeholders that a score under this basis rests on, as [`Outcome::assumed`] lists them.
    fn assumed(&self, basis: &Basis) -> Result<Vec<String>, PlayError>;

    /// Checks that JSON has the shape of one of the game's types, without judging it.
    fn check_shape(&self, kind: PartKind, value: &Value) -> Result<(), PlayError>;

    fn schemas(&self) -> GameSchemas;

    /// A stored move in words: see [`Game::label`].
    fn label(&self, made: &Value, name: SeatNames) -> Message;

    /// A made-up legal log, played to its end, or a [`Playout::random_result`]. It
    /// chooses the stand-ins, if the game has any.
    fn random_play(&self, dice: &mut dyn Dice) -> Result<Play, PlayError>;

    /// The score sheet that the players would fill in at this position, if it ends a game.
    fn final_sheet(&self, basis: &Basis, position: &Packed) -> Result<Option<Value>, PlayError>;
}

/// What a play is judged by: [`Terms`], as they are stored.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Basis {
    /// Absent only with placings.
    pub setup: Option<Value>,
    pub settings: Settings,
    pub rules_version: u32,
}

/// One of the associated types of [`Game`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PartKind {
    Setup,
    Rules,
    Move,
    Sheet,
    Position,
    State,
    Round,
}

/// Where a batch of moves has led.
#[derive(Debug)]
pub struct Followed {
    pub position: Packed,
    /// Once the game is over, and without sentences.
    pub final_state: Option<Packed>,
    pub rounds: Vec<Value>,
    pub warnings: Vec<Warning>,
    pub verdict: Option<Verdict>,
}

/// What an [`Ending`] comes to.
#[derive(Debug)]
pub enum Verdict {
    Ranked {
        outcome: Outcome,
        figures: Vec<Figure>,
    },
    /// Nobody is ranked until these settings are given.
    Waiting {
        needs: Vec<String>,
    },
}

/// The referee of the game `G`.
pub(crate) struct RefereeOf<G> {
    profile: Profile,
    game: PhantomData<fn() -> G>,
}

impl<G: Game> RefereeOf<G> {
    pub(crate) const NEW: Self = Self { profile: G::PROFILE, game: PhantomData };

    fn terms(basis: &Basis) -> Result<Terms<G>, PlayError> {
        let setup = parse(basis.setup.as_ref().unwrap_or(&Value::Null), "/setup")?;
        let rules = Self::rules(&basis.settings.layers())?;
        let terms = Terms::new(setup, rules, basis.settings.set_by_club())?;
        Ok(terms.without(basis.settings.unknown(&G::PROFILE)).under_version(basis.rules_version))
    }

    /// A later layer wins.
    fn rules(layers: &[&RuleValues]) -> Result<G::Rules, PlayError> {
        let mut values = BTreeMap::new();
        values.extend(layers.iter().copied().flatten().map(|(name, value)| (name.as_str(), value)));
        if let Some(choice) = values.remove(STAND_INS) {
            parse::<bool>(choice, "/rules/stand_ins")?;
        }
        parse(MapDeserializer::new(values.into_iter()), "/rules")
    }

    fn position(terms: &Terms<G>, stored: &Packed) -> Result<Arc<G::Position>, PlayError> {
        let fault = match stored.read::<G::Position>() {
            Ok(position) if G::can_resume(terms, &position) => return Ok(position),
            Ok(_) => "does not fit the match's set-up".to_owned(),
            Err(cause) => format!("does not parse: {cause}"),
        };
        Err(PlayError::Unreadable(format!("The stored position {fault}.")))
    }

    fn verdict(terms: &Terms<G>, ending: Ending) -> Verdict {
        if !ending.needs.is_empty() {
            return Verdict::Waiting { needs: ending.needs };
        }
        let outcome =
            Outcome::from_tallies(ending.tallies, terms.assumed(), |lines| G::merit(terms, lines));
        Verdict::Ranked { outcome, figures: ending.figures }
    }
}

impl<G: Playout> Referee for RefereeOf<G> {
    fn profile(&self) -> &Profile {
        &self.profile
    }

    fn has_rules(&self) -> bool {
        self.profile.id != OTHER
    }

    fn default_rules(&self) -> RuleValues {
        match to_json(&G::Rules::default()) {
            Value::Object(values) => values,
            _ => RuleValues::new(),
        }
    }

    fn check_rules(&self, rules: &RuleValues) -> Result<(), PlayError> {
        G::check_rules(&Self::rules(&[rules])?).map_err(PlayError::InvalidRules)
    }

    fn complete_setup(&self, setup: Option<&Value>) -> Result<Value, PlayError> {
        let setup = match setup {
            Some(setup) => parse(setup, "/setup")?,
            None => G::default_setup().ok_or_else(|| {
                let title = self.profile.name();
                PlayError::InvalidSetup(msg!("play-needs-setup", title))
            })?,
        };
        Ok(to_json(&setup))
    }

    fn usual_split(&self, seats: usize) -> Option<&'static [usize]> {
        G::usual_split(seats)
    }

    fn setup_for_houses(&self, houses: &[House]) -> Option<Value> {
        G::setup_for_houses(houses).as_ref().map(to_json)
    }

    fn seat(&self, basis: &Basis) -> Result<(Vec<Team>, Vec<Warning>), PlayError> {
        let terms = Self::terms(basis)?;
        let warnings = G::setup_warnings(&terms).into_iter();
        let warnings = warnings.map(|(code, message)| Warning::new(code, None, message));
        Ok((terms.teams().to_vec(), warnings.collect()))
    }

    fn follow(
        &self,
        basis: &Basis,
        from: Option<(&Packed, usize)>,
        moves: &[Value],
    ) -> Result<Followed, PlayError> {
        let terms = Self::terms(basis)?;
        let moves = (moves.iter().enumerate())
            .map(|(index, next)| parse(next, &format!("/moves/{index}")))
            .collect::<Result<Vec<G::Move>, _>>()?;
        let mut log = match from {
            None => Log::start(&terms),
            Some((position, move_count)) => {
                let position = Arc::unwrap_or_clone(Self::position(&terms, position)?);
                Log::resume(&terms, position, move_count)
            }
        };
        let progress = log.play(&moves)?;
        let verdict = log.ending().map(|ending| Self::verdict(&terms, ending));
        Ok(Followed {
            final_state: verdict.is_some().then(|| Packed::of(&log.state())),
            position: match verdict {
                Some(_) => Packed::of(log.position()),
                None => Packed::keeping(log.into_position()),
            },
            rounds: progress.rounds.iter().map(to_json).collect(),
            warnings: progress.warnings,
            verdict,
        })
    }

    fn state(&self, basis: &Basis, position: &Packed) -> Result<Packed, PlayError> {
        let (terms, state_of) = (Self::terms(basis)?, G::WORDED_STATE.unwrap_or(G::state));
        Ok(Packed::of(&state_of(&terms, &*Self::position(&terms, position)?)))
    }

    fn has_worded_state(&self) -> bool {
        G::WORDED_STATE.is_some()
    }

    fn score_sheet(&self, basis: &Basis, sheet: &Value) -> Result<Verdict, PlayError> {
        let terms = Self::terms(basis)?;
        let ending = G::score_sheet(&terms, &parse(sheet, "/sheet")?)?;
        Ok(Self::verdict(&terms, ending))
    }

    fn sheet_state(&self, basis: &Basis, sheet: &Value) -> Result<Option<Packed>, PlayError> {
        Ok(G::sheet_state(&Self::terms(basis)?, &parse(sheet, "/sheet")?).as_ref().map(Packed::of))
    }

    fn sheet_warnings(&self, basis: &Basis, sheet: &Value) -> Result<Vec<Warning>, PlayError> {
        let warnings = G::sheet_warnings(&Self::terms(basis)?, &parse(sheet, "/sheet")?);
        Ok(warnings.into_iter().map(|(code, message)| Warning::new(code, None, message)).collect())
    }

    fn assumed(&self, basis: &Basis) -> Result<Vec<String>, PlayError> {
        Ok(Self::terms(basis)?.assumed())
    }

    fn check_shape(&self, kind: PartKind, value: &Value) -> Result<(), PlayError> {
        match kind {
            PartKind::Setup => parse::<G::Setup>(value, "/setup").map(drop),
            PartKind::Rules => Self::rules(&[&parse(value, "/rules")?]).map(drop),
            PartKind::Move => parse::<G::Move>(value, "/moves").map(drop),
            PartKind::Sheet => parse::<G::Sheet>(value, "/sheet").map(drop),
            PartKind::Position => parse::<G::Position>(value, "/position").map(drop),
            PartKind::State => parse::<G::State>(value, "/state").map(drop),
            PartKind::Round => parse::<G::Round>(value, "/rounds").map(drop),
        }
    }

    fn schemas(&self) -> GameSchemas {
        let (violations, warnings) = (G::Violation::VARIANTS, G::Warning::VARIANTS);
        let schemas = GameSchemas { violations, warnings, ..GameSchemas::default() }
            .fill::<GameSetup, G::Setup>()
            .fill::<GameRules, G::Rules>()
            .fill::<GameMove, G::Move>()
            .fill::<GameSheet, G::Sheet>()
            .fill::<GameState, G::State>()
            .fill::<GameRound, G::Round>();
        match self.has_rules() {
            true => schemas.fill::<RulesetRules, G::Rules>().with_stand_ins::<G::Rules>(),
            false => schemas.fill::<GameTitle, Title>(),
        }
    }

    fn label(&self, made: &Value, name: SeatNames) -> Message {
        let unknown = |_| Message::verbatim(made["type"].as_str().unwrap_or_default());
        G::Move::deserialize(made).map_or_else(unknown, |made| G::label(&made, name))
    }

    fn random_play(&self, dice: &mut dyn Dice) -> Result<Play, PlayError> {
        if let Some(play) = G::random_result(dice) {
            return Ok(play);
        }
        let terms = Terms::<G>::new(G::random_setup(dice), G::Rules::default(), [].into())?;
        let mut log = Log::start(&terms);
        let mut moves = Vec::new();
        while log.ending().is_none() && moves.len() < MAX_MOVES {
            let next = G::random_move(&terms, log.position(), dice);
            moves.push(to_json(&next));
            log.play(&[next])?;
        }
        let (game, setup) = (self.profile.id.to_owned(), Some(to_json(terms.setup())));
        let choice = || RuleValues::from_iter([(STAND_INS.into(), true.into())]);
        let rules = self.profile.box_numbers().next().map(|_| choice());
        Ok(Play { game, setup, rules, moves: Some(moves), ..Play::default() })
    }

    fn final_sheet(&self, basis: &Basis, position: &Packed) -> Result<Option<Value>, PlayError> {
        let terms = Self::terms(basis)?;
        let position = Self::position(&terms, position)?;
        Ok(G::ending(&terms, &position).map(|_| to_json(&G::final_sheet(&terms, &position))))
    }
}

fn to_json(part: &impl Serialize) -> Value {
    serde_json::to_value(part).expect("a game's types have no map keys that JSON lacks")
}

pub(crate) fn parse<'v, T: DeserializeOwned>(
    value: impl Deserializer<'v, Error = serde_json::Error>,
    at: &str,
) -> Result<T, PlayError> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let mut pointer = at.to_owned();
        for segment in error.path() {
            match segment {
                Segment::Seq { index } => pointer += &format!("/{index}"),
                Segment::Map { key } => {
                    pointer += &format!("/{}", key.replace('~', "~0").replace('/', "~1"));
                }
                Segment::Enum { .. } | Segment::Unknown => {}
            }
        }
        let cut = |text: &str| String::from_iter(text.chars().take(300));
        let detail =
            msg!("play-unparsed", field = cut(&pointer), cause = cut(&error.inner().to_string()));
        PlayError::field(pointer, detail)
    })
}

//! A match's score, finished or so far, whatever its game.

use duelbook_domain::{House, Line, Outcome, Packed, Record, Seat, games};
use duelbook_messages::msg;
use maud::{Markup, html};
use model::{Caller, LoadedMatch, PlayerRef};
use serde::Deserialize;
use v1::matches::Match;

use super::language::rich;
use super::visit::Visit;

/// One side's score. It has no rank while the game is running.
pub struct Standing {
    pub seats: Vec<Seat>,
    pub house: Option<House>,
    pub rank: Option<usize>,
    pub score: Option<f64>,
    pub lines: Vec<Line>,
}

/// What the pages read of any game's state: a `score` for each of its `houses` or `sides`, or
/// else of its `seats`. A game whose state has neither shows no score until it ends.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub round: Option<u32>,
    pub last_round: Option<u32>,
    /// The settings that the scores leave out.
    pub missing: Vec<String>,
    #[serde(alias = "sides")]
    houses: Vec<Scored>,
    seats: Vec<Scored>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Scored {
    seats: Vec<Seat>,
    house: Option<House>,
    #[serde(alias = "stuns")]
    score: Option<f64>,
    lines: Vec<Line>,
}

impl Progress {
    pub fn of(state: &Packed) -> Self {
        state.unpack().unwrap_or_default()
    }

    pub fn sides(self) -> Vec<Standing> {
        let alone = |(seat, scored)| Scored { seats: vec![seat], ..scored };
        let scored = match self.houses.is_empty() {
            true => self.seats.into_iter().enumerate().map(alone).collect(),
            false => self.houses,
        };
        let standing = |Scored { seats, house, score, lines }| Standing {
            seats,
            house,
            rank: None,
            score,
            lines,
        };
        scored.into_iter().map(standing).collect()
    }
}

/// A match as the pages show it.
pub struct Shown {
    pub of: Match,
    pub sides: Vec<Standing>,
    pub assumed: Vec<String>,
}

impl Shown {
    pub fn new(loaded: LoadedMatch, caller: Caller) -> Self {
        let record = &loaded.stored.record;
        let (sides, assumed) = record.outcome.as_ref().map_or_else(|| so_far(record), at_the_end);
        Self { of: Match::shown_to(caller, loaded), sides, assumed }
    }

    pub fn title(&self) -> String {
        self.of.title.clone().unwrap_or_else(|| super::filters::game_name(&self.of.game))
    }

    pub fn name(&self, seat: Seat) -> String {
        let guest = self.of.guests.get(seat).cloned().flatten();
        guest.unwrap_or_else(|| PlayerRef::name_in(&self.of.players, seat))
    }

    pub fn names(&self, seats: &[Seat]) -> String {
        seats.iter().map(|seat| self.name(*seat)).collect::<Vec<_>>().join(", ")
    }

    /// What sets the match apart from one that is over and counts.
    pub fn status(&self) -> Markup {
        let Progress { round, last_round, .. } =
            self.of.state.as_ref().map(Progress::of).unwrap_or_default();
        html! {
            @if self.of.voided { span.tag { (msg!("match-mark-voided")) } }
            @else if !self.of.needs.is_empty() { span.tag { (msg!("match-mark-waiting")) } }
            @else if self.of.outcome.is_none() {
                span.running {
                    @match (round, last_round) {
                        (Some(round), Some(rounds)) => { (msg!("common-round-of", round, rounds)) }
                        (Some(round), None) => { (msg!("common-round", round)) }
                        (None, _) => { (msg!("match-mark-running")) }
                    }
                }
            }
            @else if !self.of.counts { span.tag { (msg!("match-mark-not-counted")) } }
            (super::approval::marks(self))
            @if let Some(won) = self.of.outcome.as_ref().and_then(Outcome::won_together) {
                span.tag { @if won { (msg!("match-mark-won-together")) } @else { (msg!("match-mark-lost-together")) } }
            }
        }
    }
}

fn at_the_end(outcome: &Outcome) -> (Vec<Standing>, Vec<String>) {
    let sides = outcome.sides.iter().map(|side| Standing {
        seats: side.seats.clone(),
        house: side.house,
        rank: Some(side.rank),
        score: side.score.map(|score| score.0),
        lines: side.lines.clone(),
    });
    (sides.collect(), outcome.assumed.clone())
}

fn so_far(record: &Record) -> (Vec<Standing>, Vec<String>) {
    let mut progress = record.shown_state().as_ref().map(Progress::of).unwrap_or_default();
    progress.seats.resize_with(record.seat_count, Scored::default);
    let assumed = record.referee().and_then(|referee| referee.assumed(&record.basis));
    (progress.sides(), assumed.unwrap_or_default())
}

pub fn rank(rank: usize) -> Markup {
    html! { span.rank data-rank=(rank) { span.unseen { (msg!("common-place-unseen", rank)) " " } (rank) } }
}

/// The form for the game that has the first of these settings. None if there are no settings.
fn box_address(visit: &Visit, assumed: &[String]) -> Option<String> {
    let first = assumed.first()?;
    let mut profiles = games::all().map(|game| game.profile());
    let game = profiles.find(|game| game.settings.iter().any(|setting| setting.name == first));
    Some(visit.address(&format!("/manage/box?game={}", game.map_or("", |game| game.id))))
}

pub fn assumed_note(visit: &Visit, assumed: &[String]) -> Markup {
    html! {
        @if let Some(address) = box_address(visit, assumed) {
            p.assumed {
                (rich!("numbers-assumed", settings = assumed; link = html! {
                    a href=(address) { (msg!("numbers-enter-yours")) }
                }))
            }
        }
    }
}

/// The short form of [`assumed_note`].
pub fn assumed_link(visit: &Visit, assumed: &[String]) -> Markup {
    html! {
        @if let Some(address) = box_address(visit, assumed) {
            a.caveat href=(address) { (msg!("numbers-assumed-short")) }
        }
    }
}

//! Weng-Lin ratings with Bradley-Terry full pairing, and the rule for sides of several players.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin};
use utoipa::ToSchema;

use super::results::{Contest, Entry, members, sides};

/// One match at most halves a sigma. Unchecked, a match of 17 sides would bring it to 0.
const LEAST_SIGMA_FACTOR: f64 = 0.5;

/// Beyond this gap in mu the favourite is certain to win, and the library's `exp` could overflow.
const WIDEST_GAP: f64 = 2_000.0;

/// A Weng-Lin (OpenSkill) rating.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Rating {
    /// The estimate of skill. A new player has 25.
    pub mu: f64,
    /// How unsure that estimate is. A new player has 25/3.
    pub sigma: f64,
    /// `mu` less three times `sigma`: the number to compare players by.
    pub ordinal: f64,
}

impl From<WengLinRating> for Rating {
    fn from(WengLinRating { rating: mu, uncertainty: sigma }: WengLinRating) -> Self {
        Self { mu, sigma, ordinal: mu - 3.0 * sigma }
    }
}

/// That of a new player, and of a guest.
impl Default for Rating {
    fn default() -> Self {
        WengLinRating::new().into()
    }
}

/// Each side's chance of coming first, which add up to 1. No side may be empty.
///
/// A side is one player with its members' mean mu and mean variance, as when a match is rated. For
/// two sides this is the chance that rating a match expects. For more, each side's share is in
/// proportion to `exp(mu / c)`, with the `c` of a duel between two sides of the mean variance.
pub fn win_probabilities(sides: &[Vec<Rating>]) -> Vec<f64> {
    fn mean<T>(items: &[T], value: impl Fn(&T) -> f64) -> f64 {
        items.iter().map(value).sum::<f64>() / items.len() as f64
    }
    let variance = mean(sides, |side| mean(side, |member| member.sigma.powi(2)));
    let c = (2.0 * (variance + WengLinConfig::new().beta.powi(2))).sqrt();
    let mus: Vec<f64> = sides.iter().map(|side| mean(side, |member| member.mu)).collect();
    let best = mus.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let weights: Vec<f64> = mus.iter().map(|mu| ((mu - best) / c).exp()).collect();
    let total: f64 = weights.iter().sum();
    weights.into_iter().map(|weight| weight / total).collect()
}

/// Every player's rating so far, by number.
#[derive(Debug, Default)]
pub(super) struct Ratings {
    players: Vec<WengLinRating>,
    /// Kept between matches only to save allocating it.
    entrants: Vec<Entrant>,
}

impl Ratings {
    pub fn of(&self, player: usize) -> Rating {
        self.players.get(player).copied().unwrap_or_default().into()
    }

    /// Full pairing is the sum of the duels between every two sides. Asking the library for each
    /// duel gives what its `weng_lin_multi_team` does, with half the arithmetic and no allocation.
    pub fn rate(&mut self, contest: Contest) {
        if let Some(newest) = members(contest.0).max().filter(|n| *n >= self.players.len()) {
            self.players.resize(newest + 1, WengLinRating::new());
        }
        self.entrants.clear();
        self.entrants.extend(sides(contest.0).map(|side| Entrant::of(side, &self.players)));
        let mut rest = self.entrants.as_mut_slice();
        while let Some(upper) = rest.split_off_first_mut() {
            rest.iter_mut().for_each(|lower| duel(upper, lower));
        }
        for (side, entrant) in sides(contest.0).zip(&self.entrants) {
            let factor = (1.0 - entrant.variance_lost).max(LEAST_SIGMA_FACTOR.powi(2)).sqrt();
            for player in members(side) {
                let own = &mut self.players[player];
                own.rating += entrant.mu_gained * (own.uncertainty / entrant.sigma).powi(2);
                own.uncertainty *= factor;
            }
        }
    }
}

/// A side as one player, with its members' mean mu and mean variance.
#[derive(Debug)]
struct Entrant {
    rank: u8,
    mu: f64,
    sigma: f64,
    mu_gained: f64,
    /// As a part of the variance before the match.
    variance_lost: f64,
}

impl Entrant {
    fn of(side: &[Entry], players: &[WengLinRating]) -> Self {
        let (mut mu, mut variance) = (0.0, 0.0);
        for entry in side {
            let own = entry.player().map_or_else(WengLinRating::new, |player| players[player]);
            mu += own.rating;
            variance += own.uncertainty.powi(2);
        }
        let size = side.len() as f64;
        let (mu, sigma) = (mu / size, (variance / size).sqrt());
        Self { rank: side[0].rank, mu, sigma, mu_gained: 0.0, variance_lost: 0.0 }
    }

    fn note(&mut self, before: WengLinRating, after: WengLinRating) {
        self.mu_gained += after.rating - before.rating;
        self.variance_lost += 1.0 - (after.uncertainty / before.uncertainty).powi(2);
    }
}

/// `upper` is ranked above `lower`, or level with it. Only the gap between their mus matters.
fn duel(upper: &mut Entrant, lower: &mut Entrant) {
    let gap = (upper.mu - lower.mu).clamp(-WIDEST_GAP, WIDEST_GAP);
    let one = WengLinRating { rating: gap, uncertainty: upper.sigma };
    let two = WengLinRating { rating: 0.0, uncertainty: lower.sigma };
    let outcome = if upper.rank == lower.rank { Outcomes::DRAW } else { Outcomes::WIN };
    let (one_after, two_after) = weng_lin(&one, &two, &outcome, &WengLinConfig::new());
    upper.note(one, one_after);
    lower.note(two, two_after);
}

//! Sums without rounding, so that players who are level on paper are level here.

use std::cmp::Ordering;
use std::ops::AddAssign;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize};
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::{MAX_SEATS, Score};

pub(super) const MILLION: i64 = 1_000_000;

/// Every whole number from 1 to [`MAX_SEATS`] divides this one, so a mean over the sides or the
/// seats of a match is a whole number of its parts.
pub(super) const PARTS: u128 = {
    let (mut multiple, mut divisor) = (1, 1);
    while divisor <= MAX_SEATS as u128 {
        let step = multiple;
        while multiple % divisor != 0 {
            multiple += step;
        }
        divisor += 1;
    }
    multiple
};

/// What a season gives for a result, kept to six decimals.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "Score")]
pub struct Points {
    pub(super) millionths: i64,
}

impl Points {
    /// The largest magnitude.
    pub const LIMIT: f64 = 1e6;

    pub const fn whole(points: i16) -> Self {
        Self { millionths: points as i64 * MILLION }
    }
}

impl TryFrom<f64> for Points {
    type Error = String;

    fn try_from(points: f64) -> Result<Self, String> {
        if (-Self::LIMIT..=Self::LIMIT).contains(&points) {
            Ok(Self { millionths: (points * MILLION as f64).round() as i64 })
        } else {
            Err(format!("points must be within ±{}", Self::LIMIT))
        }
    }
}

impl From<Points> for Score {
    fn from(points: Points) -> Self {
        Self(points.millionths as f64 / MILLION as f64)
    }
}

impl ToSchema for Points {}

impl PartialSchema for Points {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new()
            .schema_type(Type::Number)
            .description(Some("Points in a season's table. They are kept to six decimals."))
            .minimum(Some(-Self::LIMIT))
            .maximum(Some(Self::LIMIT))
            .into()
    }
}

/// The points for one result: those of some places, divided among the sides that tied for them.
#[derive(Debug, Clone, Copy)]
pub(super) struct Share {
    pub millionths: i64,
    pub among: u8,
}

impl Ord for Share {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.millionths * i64::from(other.among)).cmp(&(other.millionths * i64::from(self.among)))
    }
}

impl PartialOrd for Share {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Share {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Share {}

/// A sum of fractions whose denominators are at most [`MAX_SEATS`]. Numerators are added up by
/// denominator, so nothing is divided or reduced until the end.
#[derive(Debug, Clone, Default)]
pub(super) struct Fractions<N>(Vec<(u8, N)>);

impl<N: Default + Into<BigInt>> Fractions<N> {
    pub fn add<T>(&mut self, numerator: T, denominator: u8)
    where
        N: AddAssign<T>,
    {
        let known = self.0.iter().position(|(known, _)| *known == denominator);
        let index = known.unwrap_or_else(|| {
            self.0.push((denominator, N::default()));
            self.0.len() - 1
        });
        self.0[index].1 += numerator;
    }

    /// The sum, times [`PARTS`].
    pub fn in_parts(self) -> BigInt {
        let terms = self.0.into_iter();
        terms.map(|(denominator, sum)| sum.into() * (PARTS / u128::from(denominator))).sum()
    }
}

/// The `f64` nearest to a quotient. `denominator` is positive.
pub(super) fn quotient(numerator: impl Into<BigInt>, denominator: impl Into<BigInt>) -> f64 {
    BigRational::new_raw(numerator.into(), denominator.into()).to_f64().unwrap_or_default()
}

/// A score to six decimals. The whole part is scaled apart, since a million times a large score is
/// no longer exact.
pub(super) fn millionths(score: f64) -> i128 {
    let whole = i128::from(score as i64) * i128::from(MILLION);
    whole + i128::from((score.fract() * MILLION as f64).round() as i64)
}

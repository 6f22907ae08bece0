//! Running a tournament, and what is shown of one.

pub mod adjustments;
pub mod attachment;
pub mod bracket;
pub mod changes;
pub mod clocks;
pub mod creation;
pub mod honours;
pub mod overview;
pub mod pairing;
mod qualifying;
pub mod reading;
pub mod rounds;
pub mod seating;
pub mod standings;

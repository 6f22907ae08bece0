//! A club's feed: which players, results, seasons and rulesets changed, in the order of commit.

mod publish;

pub use publish::{Change, ChangeAction, ChangeKind, publish};

mod choices;
mod corrections;
mod designs;
mod doubts;
mod fine_rules;
mod playouts;
mod refusals;
mod rulebook;
mod scene;
mod sheets;
mod turns;

use serde_json::{Value, json};

use crate::{Judgement, PlayError, Record, RuleValues};

/// Judges a play, given without its `game`.
fn judge(mut play: Value) -> Result<Judgement, PlayError> {
    play["game"] = json!("dark_arts");
    Record::judge(serde_json::from_value(play).unwrap(), RuleValues::new())
}

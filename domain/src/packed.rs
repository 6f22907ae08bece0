use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

/// JSON that is kept as text. A position and a state are written anew with every move and mostly
/// passed along unread, and building them as trees would cost more than judging the move.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Packed(Box<RawValue>);

impl Packed {
    /// Panics on a map whose keys JSON cannot have, as [`serde_json::json!`] does.
    pub fn of(part: &impl Serialize) -> Self {
        Self(to_raw_value(part).expect("a game's types have no map keys that JSON lacks"))
    }

    pub fn unpack<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        serde_json::from_str(self.0.get())
    }

    /// Null for text that is nested too deeply for a tree.
    pub fn to_value(&self) -> Value {
        self.unpack().unwrap_or_default()
    }
}

/// Equal as JSON, whatever the spacing and the order of fields.
impl PartialEq for Packed {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get() || self.to_value() == other.to_value()
    }
}

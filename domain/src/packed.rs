use std::any::Any;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

/// JSON that is kept as text. A position and a state are made anew with every move and mostly
/// passed along unread, and building them as trees would cost more than judging the move.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Packed {
    text: Box<RawValue>,
    /// What the text was written from, if that is still at hand.
    #[serde(skip)]
    part: Option<Arc<dyn Any + Send + Sync>>,
}

impl Packed {
    /// Panics on a map whose keys JSON cannot have, as [`serde_json::json!`] does.
    pub fn of(part: &impl Serialize) -> Self {
        let text = to_raw_value(part).expect("a game's types have no map keys that JSON lacks");
        Self { text, part: None }
    }

    /// The same, for a part that will soon be [read](Self::read) again.
    pub(crate) fn keeping(part: impl Serialize + Any + Send + Sync) -> Self {
        Self { text: Self::of(&part).text, part: Some(Arc::new(part)) }
    }

    /// The part that was kept, or else the one that the text stands for.
    pub(crate) fn read<T: DeserializeOwned + Any + Send + Sync>(
        &self,
    ) -> serde_json::Result<Arc<T>> {
        let kept = self.part.clone().and_then(|part| part.downcast().ok());
        kept.map_or_else(|| self.unpack().map(Arc::new), Ok)
    }

    pub fn unpack<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        serde_json::from_str(self.text.get())
    }

    /// Null for text that is nested too deeply for a tree.
    pub fn to_value(&self) -> Value {
        self.unpack().unwrap_or_default()
    }
}

/// Equal as JSON, whatever the spacing and the order of fields.
impl PartialEq for Packed {
    fn eq(&self, other: &Self) -> bool {
        self.text.get() == other.text.get() || self.to_value() == other.to_value()
    }
}

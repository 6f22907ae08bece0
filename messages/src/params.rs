use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::openapi::schema::{AdditionalProperties, ArrayBuilder, ObjectBuilder, Type};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::{Arg, Message};

/// What a sentence speaks of, for programs: the plain arguments of a message and of those within it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Params(Map<String, Value>);

/// The arguments that mean the same in every message, and that the spec describes.
const KNOWN: [(&str, Type, &str); 13] = [
    ("seat", Type::Integer, "The seat that the sentence is about, from 0."),
    ("target", Type::Integer, "The seat that it acts on, from 0."),
    ("round", Type::Integer, "A round, from 1."),
    ("duel", Type::Integer, "A duel of a round of Magistrar, from 1."),
    ("table", Type::Integer, "A table of a tournament's round, from 1."),
    ("house", Type::String, "A house, such as `gryffindor`."),
    ("card", Type::String, "A card, by the id that its game's moves use."),
    ("setting", Type::String, "The name of one of the game's settings."),
    ("row", Type::Integer, "A row of a spreadsheet, from 1."),
    ("limit", Type::Number, "The bound that a number or a size has passed."),
    ("count", Type::Number, "How many there are of what the sentence counts."),
    ("name", Type::String, "A name, as a user gave it."),
    ("date", Type::String, "A day, such as `2026-03-14`."),
];

impl Params {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Of two arguments with one name, the outer message's stays.
    fn gather(&mut self, message: &Message) {
        for (name, arg) in message.args() {
            if let Some(value) = plain(arg) {
                self.0.entry(name).or_insert(value);
            }
        }
        message.nested().for_each(|inner| self.gather(inner));
    }
}

/// A [`named`](crate::named) thing counts as its id.
fn plain(arg: &Arg) -> Option<Value> {
    match arg {
        Arg::Plain(Value::Null) => None,
        Arg::Plain(value) => Some(value.clone()),
        Arg::List(items) => items.iter().map(plain).collect(),
        Arg::Message(name) => name.id().split_once('.').map(|(_, id)| id.into()),
    }
}

impl Message {
    pub fn params(&self) -> Params {
        let mut params = Params::default();
        params.gather(self);
        params
    }
}

impl PartialSchema for Params {
    fn schema() -> RefOr<Schema> {
        let of_type = |kind| ObjectBuilder::new().schema_type(kind);
        let about = "What the sentence speaks of, as data and the same in every language. A \
                     sentence has only the fields that it needs, and may have others than these.";
        let seats = ArrayBuilder::new().items(of_type(Type::Integer));
        let params = ObjectBuilder::new()
            .description(Some(about))
            .additional_properties(Some(AdditionalProperties::FreeForm(true)))
            .property("seats", seats.description(Some("Several seats, each from 0.")));
        let described = KNOWN.into_iter().fold(params, |params, (name, kind, about)| {
            params.property(name, of_type(kind).description(Some(about)))
        });
        described.into()
    }
}

impl ToSchema for Params {}

use std::cell::Cell;

use serde::de::Error;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use utoipa::openapi::schema::{AdditionalProperties, ObjectBuilder, Type};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::{Arg, Message};

/// How deeply a wording that is read may nest. A message may say an argument twice, so a sentence
/// can double with each level.
const DEEPEST: usize = 8;

/// A message as data, `{"id": …, "args": {…}}`: the form in which it is stored, and from which the
/// pages word it. A verbatim message is a plain string, as earlier releases stored their sentences.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Wording(pub Message);

impl Message {
    /// None for a verbatim message, whose sentence says all that there is.
    pub fn wording(&self) -> Option<Wording> {
        (!self.is_verbatim()).then(|| Wording(self.clone()))
    }
}

thread_local! {
    static IS_WANTED: Cell<bool> = const { Cell::new(false) };
}

impl Wording {
    /// The JSON of something that is both answered with and stored, such as a report, with a
    /// wording in the place of each message's sentence.
    pub fn throughout(value: &impl Serialize) -> serde_json::Result<Value> {
        IS_WANTED.set(true);
        let json = serde_json::to_value(value);
        IS_WANTED.set(false);
        json
    }

    pub(crate) fn is_wanted() -> bool {
        IS_WANTED.get()
    }

    /// For `#[serde(with = "Wording")]` on a [`Message`] that is stored.
    pub fn serialize<S: Serializer>(message: &Message, serializer: S) -> Result<S::Ok, S::Error> {
        Serialize::serialize(&Self(message.clone()), serializer)
    }

    /// For `#[serde(with = "Wording")]` on a [`Message`] that is stored.
    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Message, D::Error> {
        message(Value::deserialize(deserializer)?, DEEPEST).ok_or_else(|| {
            D::Error::custom(format!("a wording is an `id` with `args`, at most {DEEPEST} deep"))
        })
    }
}

impl Serialize for Wording {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(message) = self;
        if message.is_verbatim() {
            return serializer.serialize_str(message.id());
        }
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("id", message.id())?;
        if message.args().next().is_some() {
            fields.serialize_entry("args", &Args(message))?;
        }
        fields.end()
    }
}

struct Args<'m>(&'m Message);

impl Serialize for Args<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.args())
    }
}

impl<'de> Deserialize<'de> for Wording {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::deserialize(deserializer).map(Self)
    }
}

fn message(stored: Value, levels: usize) -> Option<Message> {
    let mut fields = match stored {
        Value::String(sentence) => return Some(Message::verbatim(sentence)),
        Value::Object(fields) => fields,
        _ => return None,
    };
    let bare = Message::new(fields.get("id")?.as_str()?.to_owned());
    match fields.remove("args") {
        None => Some(bare),
        Some(Value::Object(args)) => (args.into_iter()).try_fold(bare, |message, (name, value)| {
            Some(message.with(name, &arg(value, levels)?))
        }),
        Some(_) => None,
    }
}

fn arg(stored: Value, levels: usize) -> Option<Arg> {
    Some(match stored {
        Value::Array(items) => {
            let levels = levels.checked_sub(1)?;
            Arg::List(items.into_iter().map(|item| arg(item, levels)).collect::<Option<_>>()?)
        }
        Value::Object(_) => Arg::Message(message(stored, levels.checked_sub(1)?)?),
        plain => Arg::Plain(plain),
    })
}

impl PartialSchema for Wording {
    fn schema() -> RefOr<Schema> {
        let about = "A sentence as an entry of Duelbook's catalogue, from which its own pages word \
                     it with the players' names. Its shape is Duelbook's own, and may change.";
        let any_fields = Some(AdditionalProperties::FreeForm(true));
        let wording = ObjectBuilder::new().description(Some(about));
        let id = ObjectBuilder::new().schema_type(Type::String);
        wording.property("id", id).additional_properties(any_fields).into()
    }
}

impl ToSchema for Wording {}

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::{Arg, Argument, Language, Wording};

/// Makes a [`Message`] of an id in the catalogue and its arguments, which are borrowed:
/// `msg!("stupefy-aims-at-self", seat)`, or `msg!("play-too-many-moves", limit = MAX_MOVES)`.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id)
            $(.with(stringify!($name), &$crate::msg!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// The name of one thing of a kind, such as a house: the attribute `id` of the catalogue's message
/// `kind`. An id that the catalogue lacks stands for itself.
pub fn named(kind: &'static str, id: impl Argument) -> Message {
    let id = match id.to_arg() {
        Arg::Plain(Value::String(id)) => id,
        other => serde_json::json!(other).to_string(),
    };
    Message::new(format!("{kind}.{id}"))
}

/// Something to say to a person. It is cheap to clone.
///
/// `Display` and `Serialize` give its sentence in the current language. A sentence must not be
/// stored: store a [`Wording`], which is also what `Deserialize` reads.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Message(Arc<Parts>);

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
struct Parts {
    /// The whole sentence, if `is_verbatim`.
    id: Cow<'static, str>,
    is_verbatim: bool,
    args: Vec<(Cow<'static, str>, Arg)>,
    pointer: Option<String>,
}

impl Message {
    /// Write [`msg!`] or [`named`] instead, which the catalogue's tests can find.
    #[doc(hidden)]
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self(Arc::new(Parts { id: id.into(), ..Parts::default() }))
    }

    /// Text that is the same in every language: what a user typed, or a sentence that an earlier
    /// release stored.
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self(Arc::new(Parts { id: text.into().into(), is_verbatim: true, ..Parts::default() }))
    }

    /// Adds an argument.
    pub fn with(mut self, name: impl Into<Cow<'static, str>>, value: &impl Argument) -> Self {
        let args = &mut Arc::make_mut(&mut self.0).args;
        // An import holds a message for each of its plays, so none keeps spare room.
        args.reserve_exact(1);
        args.push((name.into(), value.to_arg()));
        self
    }

    /// Says which field is at fault, by a JSON pointer into whatever is being checked: the sheet,
    /// the set-up, the settings, the placings or the move.
    pub fn at(mut self, pointer: impl Into<String>) -> Self {
        Arc::make_mut(&mut self.0).pointer = Some(pointer.into());
        self
    }

    /// What [`Self::at`] gave to this message, or else to one within it.
    pub fn pointer(&self) -> Option<&str> {
        self.0.pointer.as_deref().or_else(|| self.nested().find_map(Self::pointer))
    }

    /// The id in the catalogue, or the text of a [verbatim](Self::verbatim) message.
    pub fn id(&self) -> &str {
        &self.0.id
    }

    pub fn is_verbatim(&self) -> bool {
        self.0.is_verbatim
    }

    pub fn args(&self) -> impl Iterator<Item = (&str, &Arg)> {
        self.0.args.iter().map(|(name, arg)| (&**name, arg))
    }

    /// One of its own arguments, unless that is a list or a message.
    pub fn argument(&self, name: &str) -> Option<&Value> {
        match self.args().find(|(given, _)| *given == name)? {
            (_, Arg::Plain(value)) => Some(value),
            _ => None,
        }
    }

    /// The sentence as a page shows it: with the players' `names`, by seat, in the place of
    /// "seat 2", and in its `.page` wording if it has one.
    pub fn for_page(&self, names: &[String]) -> String {
        Language::current().say(self, Some(names))
    }

    pub(crate) fn nested(&self) -> impl Iterator<Item = &Self> {
        self.args().filter_map(|(_, arg)| match arg {
            Arg::Message(inner) => Some(inner),
            _ => None,
        })
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Language::current().say(self, None))
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if Wording::is_wanted() {
            return Wording::serialize(self, serializer);
        }
        serializer.serialize_str(&Language::current().say(self, None))
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Wording::deserialize(deserializer)
    }
}

impl PartialSchema for Message {
    fn schema() -> RefOr<Schema> {
        String::schema()
    }
}

impl ToSchema for Message {}

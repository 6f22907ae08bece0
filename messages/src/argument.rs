use std::borrow::Cow;

use chrono::NaiveDate;
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::{Message, Wording};

/// An argument of a [`Message`].
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Arg {
    /// A number, a text, an id, a date, a truth value or null, as the API writes it.
    Plain(Value),
    List(Vec<Arg>),
    Message(Message),
}

impl Arg {
    /// Panics on a map whose keys JSON cannot have, as [`serde_json::json!`] does.
    pub fn plain(value: &(impl Serialize + ?Sized)) -> Self {
        Self::Plain(serde_json::json!(value))
    }
}

impl Serialize for Arg {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Plain(value) => value.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            Self::Message(message) => Wording::serialize(message, serializer),
        }
    }
}

/// What [`msg!`](crate::msg) takes as an argument.
pub trait Argument {
    fn to_arg(&self) -> Arg;
}

/// Makes arguments of types that serialise as one value, such as an enum of ids: `arguments!(House)`.
#[macro_export]
macro_rules! arguments {
    ($($kind:ty),+ $(,)?) => {$(
        impl $crate::Argument for $kind {
            fn to_arg(&self) -> $crate::Arg {
                $crate::Arg::plain(self)
            }
        }
    )+};
}

arguments!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize, f64, bool, char);
arguments!(str, String, Cow<'_, str>, NaiveDate);

impl Argument for Arg {
    fn to_arg(&self) -> Arg {
        self.clone()
    }
}

impl Argument for Message {
    fn to_arg(&self) -> Arg {
        if self.is_verbatim() { self.id().to_arg() } else { Arg::Message(self.clone()) }
    }
}

/// A selector in the catalogue sees `None` as `[none]`.
impl<T: Argument> Argument for Option<T> {
    fn to_arg(&self) -> Arg {
        self.as_ref().map_or(Arg::Plain(Value::Null), T::to_arg)
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_arg(&self) -> Arg {
        T::to_arg(self)
    }
}

impl<T: Argument> Argument for [T] {
    fn to_arg(&self) -> Arg {
        Arg::List(self.iter().map(T::to_arg).collect())
    }
}

impl<T: Argument, const N: usize> Argument for [T; N] {
    fn to_arg(&self) -> Arg {
        self[..].to_arg()
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn to_arg(&self) -> Arg {
        self[..].to_arg()
    }
}

//! What Duelbook says to people, as codes with arguments.
//!
//! ```
//! use duelbook_messages::msg;
//!
//! let seat = 2;
//! let refusal = msg!("stupefy-aims-at-self", seat);
//! assert_eq!(refusal.argument("seat").and_then(|it| it.as_u64()), Some(2));
//! ```
//!
//! A [`Message`] becomes a sentence only when it is displayed or serialised, in the
//! [current](Language::current) language. The sentences are in `duelbook-catalogue`, which this
//! crate does not depend on, so that a change of wording rebuilds nothing that makes messages.
//! Store a message as its [`Wording`].

mod argument;
mod language;
mod message;
mod params;
mod wording;

pub use argument::{Arg, Argument};
pub use language::{Language, Phrasebook};
pub use message::{Message, named};
pub use params::Params;
pub use wording::Wording;

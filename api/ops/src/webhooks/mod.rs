//! Posting a club's news to its webhooks.
//!
//! Nothing here is on the path of a write. [`dispatch`] follows the feed, works each message out
//! when it is due, and hands it to the [`Sender`], which connects only within its [`Reach`].

mod chat;
mod dispatch;
mod events;
mod managing;
mod message;
mod reach;
mod receivers;
mod results;
mod sender;

pub use dispatch::dispatch;
pub use events::WebhookEvent;
pub use managing::{NewWebhook, create, delete, resume, test};
use message::Message;
pub use reach::Reach;
pub use sender::Sender;

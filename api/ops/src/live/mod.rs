//! Following a club as it changes. A listener holds no database connection: it borrows one to read
//! the feed when the [`Watcher`] shows that the feed has moved.

mod limits;
mod listener;
mod watcher;

pub use listener::{Event, Listener};
pub use watcher::Watcher;

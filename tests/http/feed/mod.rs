//! The feed of changes, and live events.

mod causes;
mod changes;
mod copying;
mod events;
mod merged_twice;

//! Adding, renaming, merging and anonymising players.

mod adding;
mod anonymising;
mod members;
mod merging;

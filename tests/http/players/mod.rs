//! Adding, renaming, merging and anonymising players.

mod adding;
mod anonymising;
mod exporting;
mod members;
mod merging;
mod public_names;

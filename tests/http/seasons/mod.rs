//! Seasons, from setting one up to closing it.

mod chosen_players;
mod closing;
mod guide;
mod setting_up;

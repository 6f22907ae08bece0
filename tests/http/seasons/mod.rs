//! Seasons, from setting one up to closing it.

mod closing;
mod guide;
mod setting_up;

//! The clock of a round. It tells the time that is left, and decides nothing.

use duelbook_messages::msg;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Result, TournamentError};

/// The most that a clock can show: one day.
const MOST_MINUTES: u32 = 1440;
const MINUTE: u32 = 60_000;

/// A round's clock at one instant. Count down from when it arrived, and a device's own time of day
/// does not matter.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = RoundClock)]
pub struct Clock {
    pub status: ClockStatus,
    /// 0 once the time is up, and for a clock that is `unset`.
    pub milliseconds_left: u32,
}

/// A clock whose time is up is still `running`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ClockStatus {
    #[default]
    Unset,
    Running,
    Paused,
}

/// `start` runs the clock from `minutes`, whatever it showed. `extend` adds `minutes` to what is
/// left. `remove` takes it off the screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ClockAction {
    Start,
    Pause,
    Resume,
    Extend,
    Remove,
}

impl Clock {
    pub fn after(self, action: ClockAction, minutes: Option<u32>) -> Result<Self> {
        use ClockAction::*;
        use ClockStatus::*;
        let refuse = |pointer, detail| Err(TournamentError::invalid(pointer, detail));
        if matches!(action, Start | Extend) != minutes.is_some() {
            return refuse("/minutes", msg!("clock-minutes-needed"));
        }
        let (status, kept) = match action {
            Start => (Running, 0),
            Remove => (Unset, 0),
            _ if self.status == Unset => return refuse("/action", msg!("clock-not-started")),
            Pause => (Paused, self.milliseconds_left),
            Resume => (Running, self.milliseconds_left),
            Extend => (self.status, self.milliseconds_left),
        };
        let milliseconds_left = kept.saturating_add(minutes.unwrap_or(0).saturating_mul(MINUTE));
        if milliseconds_left > MOST_MINUTES * MINUTE {
            return refuse("/minutes", msg!("clock-too-long", limit = MOST_MINUTES));
        }
        Ok(Self { status, milliseconds_left })
    }
}

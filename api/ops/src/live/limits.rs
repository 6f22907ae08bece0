//! Room for listeners. Each keeps a connection open, and a process can have only so many.

use duelbook_messages::msg;
use model::{AppError, AppResult, Caller, Code, Network};
use store::{Party, Share, Shares};

const MOST_IN_ALL: usize = 10_000;
/// For a club's members, and as many again for its visitors.
const MOST_FOR_A_CLUB: usize = 500;
/// A hall of a hundred phones behind one router, each with two tabs, and its televisions.
const MOST_FOR_A_NETWORK: usize = 250;

pub(super) struct ListenerLimits {
    by_club: Shares<Party>,
    by_network: Shares<Network>,
}

/// A listener's place, until it is dropped.
pub(super) type Place = (Share<Party>, Share<Network>);

impl ListenerLimits {
    pub fn new(places: usize) -> Self {
        let places = places.min(MOST_IN_ALL);
        Self {
            by_club: Shares::with(places, MOST_FOR_A_CLUB),
            by_network: Shares::with(places, MOST_FOR_A_NETWORK),
        }
    }

    pub fn enter(&self, caller: Caller, network: Network) -> AppResult<Place> {
        let full = |detail| AppError::new(Code::RateLimited, detail).retry_after(30);
        let of_network = self
            .by_network
            .try_take(network)
            .ok_or_else(|| full(msg!("problem-listeners-of-address")))?;
        let of_club = self
            .by_club
            .try_take(caller.into())
            .ok_or_else(|| full(msg!("problem-listeners-of-club")))?;
        Ok((of_club, of_network))
    }
}

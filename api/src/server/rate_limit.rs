//! Requests a second for each token, or for each address that has no valid one.

use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;

use actix_web::HttpRequest;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};

use super::client_address::TrustedProxies;
use crate::model::{AppError, AppResult, Bearer, Code, TokenId};

/// A client that has been quiet may spend this many seconds' worth of requests at once.
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(4).expect("not zero");

#[derive(Clone, PartialEq, Eq, Hash)]
enum Client {
    Admin,
    Token(TokenId),
    Address(Option<IpAddr>),
}

pub struct RateLimit {
    limiter: Option<DefaultKeyedRateLimiter<Client>>,
    proxies: TrustedProxies,
}

impl RateLimit {
    /// Zero turns the limit off.
    pub fn new(per_second: u32, proxies: TrustedProxies) -> Self {
        let limiter = NonZeroU32::new(per_second).map(|rate| {
            let quota = Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS));
            DefaultKeyedRateLimiter::keyed(quota)
        });
        Self { limiter, proxies }
    }

    pub(super) fn check(&self, request: &HttpRequest, bearer: Option<&Bearer>) -> AppResult<()> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        let client = match bearer {
            Some(Bearer::Admin) => Client::Admin,
            Some(Bearer::Member { token_id, .. }) => Client::Token(*token_id),
            None => Client::Address(self.proxies.client_of(request).map(subscriber)),
        };
        limiter.check_key(&client).map_err(|refused| {
            let seconds = refused.wait_time_from(limiter.clock().now()).as_secs() + 1;
            let detail = format!("Too many requests. Try again in {seconds} s.");
            AppError::new(Code::RateLimited, detail).retry_after(seconds)
        })
    }

    /// Frees the memory of clients whose allowance is full again.
    pub fn forget_quiet_clients(&self) {
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

/// One IPv6 subscriber has a whole /64 to pick addresses from.
fn subscriber(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

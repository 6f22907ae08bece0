//! Requests a second for each token, or for each network that has no valid one. A request is
//! counted before its token is looked up, so one that is refused costs no query.

use std::num::NonZeroU32;

use actix_web::HttpRequest;
use duelbook_messages::msg;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use model::{AppError, AppResult, Code, Network, SecretHash};

use super::client_address::TrustedProxies;

/// A client that has been quiet may spend this many seconds' worth of requests at once.
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(4).expect("not zero");
/// Watching gets this many times the limit, as a whole hall may share one token or one address.
const WATCHERS: NonZeroU32 = NonZeroU32::new(8).expect("not zero");
const REMEMBERED_TOKENS: usize = 50_000;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Client {
    /// It was valid when it was last looked up.
    Token(SecretHash),
    /// Tokens that are new to this process, or made up, share one allowance for their network.
    UnprovenTokens(Network),
    NoToken(Network),
}

pub struct RateLimit {
    limiters: Option<Limiters>,
    proxies: TrustedProxies,
}

/// Apart, so that neither watching nor reading can use up scoring.
struct Limiters {
    writing: DefaultKeyedRateLimiter<Client>,
    reading: DefaultKeyedRateLimiter<Client>,
    /// A club's pages and its events.
    watching: DefaultKeyedRateLimiter<Client>,
    valid_tokens: quick_cache::sync::Cache<SecretHash, ()>,
}

impl RateLimit {
    /// Zero turns the limit off.
    pub fn new(per_second: u32, proxies: TrustedProxies) -> Self {
        let limiter = |rate: NonZeroU32| {
            let quota = Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS));
            DefaultKeyedRateLimiter::keyed(quota)
        };
        let limiters = NonZeroU32::new(per_second).map(|rate| Limiters {
            writing: limiter(rate),
            reading: limiter(rate),
            watching: limiter(rate.saturating_mul(WATCHERS)),
            valid_tokens: quick_cache::sync::Cache::new(REMEMBERED_TOKENS),
        });
        Self { limiters, proxies }
    }

    pub(super) fn check(&self, request: &HttpRequest, token: Option<SecretHash>) -> AppResult<()> {
        let Some(limiters) = &self.limiters else { return Ok(()) };
        let client = match token {
            Some(token) if limiters.valid_tokens.get(&token).is_some() => Client::Token(token),
            Some(_) => Client::UnprovenTokens(self.network_of(request)),
            None => Client::NoToken(self.network_of(request)),
        };
        let limiter = limiters.of(request);
        limiter.check_key(&client).map_err(|refused| {
            let seconds = refused.wait_time_from(limiter.clock().now()).as_secs() + 1;
            let detail = msg!("problem-rate-limited", seconds);
            AppError::new(Code::RateLimited, detail).retry_after(seconds)
        })
    }

    /// Notes what a look-up found. This chooses the token's allowance, and lets nobody in.
    pub(super) fn note(&self, token: SecretHash, is_valid: bool) {
        let Some(Limiters { valid_tokens, .. }) = &self.limiters else { return };
        if !is_valid {
            valid_tokens.remove(&token);
        } else if !valid_tokens.contains_key(&token) {
            valid_tokens.insert(token, ());
        }
    }

    pub(super) fn network_of(&self, request: &HttpRequest) -> Network {
        self.proxies.client_of(request).into()
    }

    /// Frees the memory of clients whose allowance is full again.
    pub fn forget_quiet_clients(&self) {
        for limiter in self.limiters.iter().flat_map(|it| [&it.writing, &it.reading, &it.watching])
        {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

impl Limiters {
    fn of(&self, request: &HttpRequest) -> &DefaultKeyedRateLimiter<Client> {
        let path = request.path();
        if !request.method().is_safe() {
            &self.writing
        } else if path.starts_with("/clubs/") || path.ends_with("/events") {
            &self.watching
        } else {
            &self.reading
        }
    }
}

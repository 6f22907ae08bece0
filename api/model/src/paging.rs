//! Keyset paging: a cursor is the sort key of the last item seen, so no write shifts a page.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use duelbook_messages::msg;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::IntoParams;

use super::{Alphabet, AppError, AppResult};

const DEFAULT_LIMIT: usize = 50;
const CHECKSUM_BYTES: usize = 4;

#[derive(Default, Deserialize, IntoParams)]
pub struct Paging {
    /// The most items to give; 50 if left out.
    #[param(minimum = 1, maximum = 500)]
    pub limit: Option<usize>,
    /// The `next` of the page before.
    #[param(max_length = 4096)]
    pub after: Option<String>,
}

/// One page. Each list has its own type in the spec, made with `http::list!`.
pub struct Page<T> {
    pub items: Vec<T>,
    pub next: Option<String>,
}

impl Paging {
    /// The key after which this page starts.
    pub fn after<K: DeserializeOwned>(&self) -> AppResult<Option<K>> {
        let bad = || AppError::malformed(msg!("problem-bad-cursor"));
        self.after.as_deref().map(|cursor| decode(cursor).ok_or_else(bad)).transpose()
    }

    /// How many rows to ask for: one more than the page, to learn whether there is a next.
    pub fn rows_to_fetch(&self) -> i64 {
        self.limit() as i64 + 1
    }

    /// Cuts the fetched rows to a page. `key` gives a row's sort key.
    pub fn page<T, K: Serialize>(&self, mut items: Vec<T>, key: impl Fn(&T) -> K) -> Page<T> {
        let has_more = items.len() > self.limit();
        items.truncate(self.limit());
        let next = items.last().filter(|_| has_more).map(|last| Self::cursor(&key(last)));
        Page { items, next }
    }

    /// A page of things with different names, in the order of the [`Alphabet`].
    pub fn page_by_name<T>(&self, all: Vec<T>, name: impl Fn(&T) -> &str) -> AppResult<Page<T>> {
        self.page_by_shared_name(all, |item| (name(item), ()))
    }

    /// [`Self::page_by_name`] where names may repeat. `key` also gives what tells namesakes apart.
    pub fn page_by_shared_name<T, K: Ord + Copy + Serialize + DeserializeOwned>(
        &self,
        mut all: Vec<T>,
        key: impl Fn(&T) -> (&str, K),
    ) -> AppResult<Page<T>> {
        let alphabet = Alphabet::current();
        let compare = |one: (&str, K), other: (&str, K)| {
            alphabet.compare(one.0, other.0).then(one.1.cmp(&other.1))
        };
        if let Some((name, last)) = self.after::<(String, K)>()? {
            all.retain(|item| compare(key(item), (&name, last)).is_gt());
        }
        let order = |one: &T, other: &T| compare(key(one), key(other));
        if all.len() > self.limit() {
            all.select_nth_unstable_by(self.limit(), order);
            all.truncate(self.limit() + 1);
        }
        all.sort_by(order);
        Ok(self.page(all, |item| (key(item).0.to_owned(), key(item).1)))
    }

    /// A page of a list that is fixed in the program.
    pub fn page_of_fixed<T>(&self, all: impl Iterator<Item = T>) -> AppResult<Page<T>> {
        let start = self.after::<usize>()?.map_or(0, |last| last.saturating_add(1));
        let rows = all.enumerate().skip(start).take(self.limit() + 1).collect();
        Ok(self.page(rows, |(index, _)| *index).map(|(_, item)| item))
    }

    /// Opaque, with a checksum so that a damaged one is refused and not misread.
    pub fn cursor(key: &impl Serialize) -> String {
        let key = serde_json::json!(key).to_string();
        URL_SAFE_NO_PAD.encode([&Sha256::digest(&key)[..CHECKSUM_BYTES], key.as_bytes()].concat())
    }

    pub fn limit(&self) -> usize {
        self.limit.unwrap_or(DEFAULT_LIMIT)
    }
}

fn decode<K: DeserializeOwned>(cursor: &str) -> Option<K> {
    let bytes = URL_SAFE_NO_PAD.decode(cursor).ok()?;
    let (checksum, key) = bytes.split_at_checked(CHECKSUM_BYTES)?;
    Sha256::digest(key).starts_with(checksum).then(|| serde_json::from_slice(key).ok())?
}

impl<T> Page<T> {
    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> Page<U> {
        Page { items: self.items.into_iter().map(convert).collect(), next: self.next }
    }
}

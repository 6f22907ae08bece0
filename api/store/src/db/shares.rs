//! Sharing a few places among any number of clubs, so that none can take them all.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::oneshot;

/// A semaphore that is fair between parties.
///
/// A party gets a place only while it holds fewer than are free. So one party gets half of the
/// places, a second gets half of the rest, and the last is for a party that has none. Parties that
/// wait are served in rotation, however many waiters each has.
pub struct Shares<P: Party>(Arc<Mutex<Places<P>>>);

pub trait Party: Copy + Eq + Hash {}
impl<P: Copy + Eq + Hash> Party for P {}

/// One place, which is given back on drop.
pub struct Share<P: Party> {
    shares: Shares<P>,
    party: P,
}

struct Places<P: Party> {
    free: usize,
    most_each: usize,
    held: HashMap<P, usize>,
    waiting: VecDeque<(P, VecDeque<oneshot::Sender<Share<P>>>)>,
}

impl<P: Party> Shares<P> {
    pub fn new(places: usize) -> Self {
        Self::with(places, places)
    }

    /// A lock for each party.
    pub fn one_each() -> Self {
        Self::with(usize::MAX, 1)
    }

    /// No party holds more than `most_each` of the places.
    pub fn with(free: usize, most_each: usize) -> Self {
        let places = Places { free, most_each, held: HashMap::new(), waiting: VecDeque::new() };
        Self(Arc::new(Mutex::new(places)))
    }

    /// Waits for a place. Dropping the future gives up the wait.
    pub async fn take(&self, party: P) -> Share<P> {
        let granted = {
            let mut places = self.places();
            if places.may_take(party) {
                places.take(party);
                return self.share(party);
            }
            places.enqueue(party)
        };
        granted.await.expect("a waiter leaves the queue only with a place, or when it has gone")
    }

    /// A place, if the party can have one at once.
    pub fn try_take(&self, party: P) -> Option<Share<P>> {
        let mut places = self.places();
        places.may_take(party).then(|| {
            places.take(party);
            self.share(party)
        })
    }

    fn share(&self, party: P) -> Share<P> {
        Share { shares: Self(self.0.clone()), party }
    }

    fn places(&self) -> MutexGuard<'_, Places<P>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<P: Party> Drop for Share<P> {
    fn drop(&mut self) {
        let served: Vec<_> = {
            let mut places = self.shares.places();
            places.give_back(self.party);
            std::iter::from_fn(|| places.serve_next()).collect()
        };
        // With the mutex released: a share whose waiter has just gone is dropped here.
        for (party, waiter) in served {
            drop(waiter.send(self.shares.share(party)));
        }
    }
}

impl<P: Party> Places<P> {
    fn may_take(&self, party: P) -> bool {
        self.held.get(&party).copied().unwrap_or(0) < self.free.min(self.most_each)
    }

    fn take(&mut self, party: P) {
        self.free -= 1;
        *self.held.entry(party).or_default() += 1;
    }

    fn give_back(&mut self, party: P) {
        self.free += 1;
        if let Some(held @ 2..) = self.held.remove(&party) {
            self.held.insert(party, held - 1);
        }
    }

    fn enqueue(&mut self, party: P) -> oneshot::Receiver<Share<P>> {
        let (waiter, granted) = oneshot::channel();
        match self.waiting.iter_mut().find(|(other, _)| *other == party) {
            Some((_, queue)) => {
                if queue.len() == queue.capacity() {
                    queue.retain(|waiter| !waiter.is_closed());
                }
                queue.push_back(waiter);
            }
            None => self.waiting.push_back((party, [waiter].into())),
        }
        granted
    }

    /// Takes a place for the first party in line that may have one, which then goes to the back.
    fn serve_next(&mut self) -> Option<(P, oneshot::Sender<Share<P>>)> {
        loop {
            let first = self.waiting.iter().position(|(party, _)| self.may_take(*party))?;
            let (party, mut queue) = self.waiting.remove(first)?;
            let waiter = std::iter::from_fn(|| queue.pop_front()).find(|it| !it.is_closed());
            if !queue.is_empty() {
                self.waiting.push_back((party, queue));
            }
            if let Some(waiter) = waiter {
                self.take(party);
                return Some((party, waiter));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn take_all(shares: &Shares<char>, party: char) -> Vec<Share<char>> {
        std::iter::from_fn(|| shares.take(party).now_or_never()).collect()
    }

    #[test]
    fn each_greedy_party_gets_half_of_what_is_left() {
        let shares = Shares::new(8);
        let taken = ['a', 'b', 'c', 'd', 'e'].map(|party| take_all(&shares, party));
        assert_eq!(taken.each_ref().map(Vec::len), [4, 2, 1, 1, 0]);
        drop(taken);
        assert_eq!(take_all(&shares, 'e').len(), 4, "those who gave up waiting hold nothing");
    }

    #[test]
    fn a_party_with_many_waiters_does_not_go_twice_before_another() {
        let shares = Shares::new(1);
        let mut held = shares.take('a').now_or_never();
        let mut waiters = Vec::from_iter("aaabc".chars().map(|party| Box::pin(shares.take(party))));
        assert!(waiters.iter_mut().all(|waiter| waiter.now_or_never().is_none()));
        let mut order = String::new();
        while held.take().is_some() {
            waiters.retain_mut(|waiter| waiter.now_or_never().map(|it| held = Some(it)).is_none());
            order.extend(held.as_ref().map(|share| share.party));
        }
        assert_eq!(order, "abcaa");
    }
}

//! Who the people of a file are in the club: by source id, then by name, else new.

use std::collections::{BTreeSet, HashMap, HashSet};

use duelbook_readers::{History, Play};

use crate::model::{AppResult, Player, PlayerId, fields};
use crate::ops::import::redaction::Redaction;
use crate::ops::import::roster;
use crate::ops::import::roster::Roster;
use crate::store::{self, ClubWrite};

/// For each of a history's people who sits in some play, their player.
pub(super) struct People<'h> {
    history: &'h History,
    roster: Roster,
    players: Vec<Option<PlayerId>>,
    /// The name of each player who is not yet stored.
    new: HashMap<PlayerId, String>,
    /// The people whose name leads to their player.
    name_bearers: HashSet<usize>,
}

impl<'h> People<'h> {
    pub(super) async fn find(write: &mut ClubWrite, history: &'h History) -> AppResult<Self> {
        let roster = Roster::lock(write, history.people.iter().map(|person| &*person.name)).await?;
        let by_id = history.people.iter().map(|person| roster.with_source_key(person.id?));
        let players: Vec<Option<PlayerId>> = by_id.collect();
        let (new, name_bearers) = Default::default();
        let mut people = Self { history, roster, players, new, name_bearers };
        people.match_by_name();
        Ok(people)
    }

    fn match_by_name(&mut self) {
        let mut with_an_id: HashSet<PlayerId> = self.players.iter().flatten().copied().collect();
        let mut new_by_name = HashMap::new();
        for index in seated(self.history.plays.iter()) {
            let person = &self.history.people[index];
            if self.players[index].is_some() {
                continue;
            }
            let namesake = self.roster.named(&person.name).unwrap_or_else(|| {
                *new_by_name.entry(person.name_digest).or_insert_with(|| {
                    let id = PlayerId::generate();
                    self.new.insert(id, person.name.clone());
                    id
                })
            });
            self.players[index] = Some(if person.id.is_none() || with_an_id.insert(namesake) {
                self.name_bearers.insert(index);
                namesake
            } else {
                let id = PlayerId::generate();
                self.new.insert(id, self.roster.numbered(&person.name));
                id
            });
        }
    }

    pub(super) fn seats_of(&self, play: &Play) -> Vec<Option<PlayerId>> {
        play.seats.iter().map(|person| self.players[(*person)?]).collect()
    }

    pub(super) fn redaction(&self) -> Redaction {
        let names = self.history.people.iter().map(|person| &*person.name);
        let anonymised = names.clone().zip(&self.players).filter(|(name, player)| {
            let player = player.or_else(|| self.roster.named(name));
            player.is_some_and(|player| self.roster.is_anonymised(player))
        });
        Redaction::new(anonymised.map(|(name, _)| name), names)
    }

    /// Stores the new players of these plays, and the keys that know all their players again.
    /// Gives the number of new ones.
    pub(super) async fn store(
        &mut self,
        write: &mut ClubWrite,
        plays: impl Iterator<Item = &'h Play>,
    ) -> AppResult<usize> {
        let (seated, created_at) = (seated(plays), fields::now());
        let new = seated.iter().filter_map(|index| {
            let (id, name) = self.new.remove_entry(&self.players[*index]?)?;
            Some(Player { id, name, archived: false, anonymised: false, created_at })
        });
        let new: Vec<Player> = new.collect();
        let stand_ins = roster::add_players(write, &new).await?;
        for id in self.players.iter_mut().flatten() {
            *id = stand_ins.get(id).copied().unwrap_or(*id);
        }

        let mut keys = HashMap::new();
        for index in seated {
            let person = &self.history.people[index];
            let by_name = self.name_bearers.contains(&index).then_some(person.name_digest);
            let its_keys = person.id.into_iter().chain(by_name);
            keys.extend(its_keys.filter_map(|key| Some((key, self.players[index]?))));
        }
        keys.retain(|key, id| self.roster.with_source_key(*key) != Some(*id));
        store::source_keys::keep_players(write, keys).await?;
        Ok(new.len() - stand_ins.len())
    }
}

/// The people who sit in these plays, in the file's order.
fn seated<'h>(plays: impl Iterator<Item = &'h Play>) -> Vec<usize> {
    let people = plays.flat_map(|play| play.seats.iter().flatten().copied());
    people.collect::<BTreeSet<_>>().into_iter().collect()
}

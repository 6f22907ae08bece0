//! Who the people of a file are in the club: whom the caller says, else by source id, then by
//! name, else new.

use std::collections::{BTreeSet, HashMap, HashSet};

use duelbook_domain::names;
use duelbook_messages::msg;
use duelbook_readers::{History, Play};
use model::{AppResult, Player, PlayerId, fields};
use store::ClubWrite;

use crate::import::invalid;
use crate::import::journal::Journal;
use crate::import::redaction::Redaction;
use crate::import::roster::{self, Roster};

/// A mapped name may lead to another that is mapped, this many times.
const LONGEST_CHAIN: usize = 16;

/// For each of a history's people who sits in some play, their player.
pub(super) struct People<'h> {
    history: &'h History,
    roster: Roster,
    players: Vec<Option<PlayerId>>,
    /// The name of each player who is not yet stored.
    new: HashMap<PlayerId, String>,
    /// The people whose name leads to their player.
    name_bearers: HashSet<usize>,
    /// Those of whom the caller has said who they are.
    mapped: Vec<usize>,
}

impl<'h> People<'h> {
    /// `meant` leads from names in the file to a player's id or name, or to another of its names.
    pub(super) async fn find(
        write: &mut ClubWrite,
        history: &'h History,
        meant: &HashMap<String, String>,
    ) -> AppResult<Self> {
        let roster = Roster::load(write, history.people.iter().map(|person| &*person.name)).await?;
        let by_id = history.people.iter().map(|person| roster.with_source_key(person.id?));
        let players: Vec<Option<PlayerId>> = by_id.collect();
        let (new, name_bearers, mapped) = Default::default();
        let mut people = Self { history, roster, players, new, name_bearers, mapped };
        let mapping = people.mapping(meant)?;
        people.match_by_name(&mapping);
        people.follow(&mapping)?;
        Ok(people)
    }

    /// From the index of each person whom `meant` names to whom they mean.
    fn mapping<'m>(
        &self,
        meant: &'m HashMap<String, String>,
    ) -> AppResult<HashMap<usize, &'m str>> {
        let by_key: HashMap<String, &str> =
            meant.iter().map(|(name, it)| (names::loose_key(name), &**it)).collect();
        let keys = self
            .history
            .people
            .iter()
            .filter(|_| !meant.is_empty())
            .map(|it| names::loose_key(&it.name));
        let keys: Vec<String> = keys.collect();
        let in_file: HashSet<&String> = keys.iter().collect();
        if let Some(stray) = meant.keys().find(|name| !in_file.contains(&names::loose_key(name))) {
            return Err(invalid(msg!("import-stray-player", name = stray)));
        }
        Ok(keys
            .iter()
            .enumerate()
            .filter_map(|(index, key)| Some((index, *by_key.get(key)?)))
            .collect())
    }

    fn match_by_name(&mut self, mapping: &HashMap<usize, &str>) {
        let mut with_an_id: HashSet<PlayerId> = self.players.iter().flatten().copied().collect();
        let mut new_by_name = HashMap::new();
        for index in seated(self.history.plays.iter()) {
            let person = &self.history.people[index];
            if self.players[index].is_some() || mapping.contains_key(&index) {
                continue;
            }
            let namesake = self.roster.typed(&person.name).unwrap_or_else(|| {
                *new_by_name.entry(names::loose_key(&person.name)).or_insert_with(|| {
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

    fn follow(&mut self, mapping: &HashMap<usize, &str>) -> AppResult<()> {
        let people = self.history.people.iter().enumerate().filter(|_| !mapping.is_empty());
        let in_file: HashMap<String, usize> =
            people.rev().map(|(index, person)| (names::loose_key(&person.name), index)).collect();
        for (index, meant) in mapping {
            let player = self
                .meant_by(meant, mapping, &in_file)
                .ok_or_else(|| invalid(msg!("import-unknown-player", name = meant)))?;
            self.players[*index] = Some(player);
            self.name_bearers.insert(*index);
            self.mapped.push(*index);
        }
        Ok(())
    }

    /// The club's player of this id or name, else the player of this name in the file, which may
    /// be mapped in its turn. None also for names that lead round in a circle.
    fn meant_by<'m>(
        &self,
        mut meant: &'m str,
        mapping: &HashMap<usize, &'m str>,
        in_file: &HashMap<String, usize>,
    ) -> Option<PlayerId> {
        for _ in 0..mapping.len().min(LONGEST_CHAIN) {
            if let Ok(id) = meant.parse() {
                return Some(id).filter(|id| self.roster.has(*id));
            } else if let Some(member) = self.roster.typed(meant) {
                return Some(member);
            }
            let person = *in_file.get(&names::loose_key(meant))?;
            let Some(next) = mapping.get(&person) else { return self.players[person] };
            meant = next;
        }
        None
    }

    /// By the index of their person.
    pub(super) fn players(&self) -> &[Option<PlayerId>] {
        &self.players
    }

    /// The players of these plays whom the club had before, unless the caller has mapped them.
    pub(super) fn members_in(&self, plays: impl Iterator<Item = &'h Play>) -> Vec<PlayerId> {
        let unmapped = seated(plays).into_iter().filter(|index| !self.mapped.contains(index));
        unmapped.filter_map(|index| self.players[index]).filter(|id| self.roster.has(*id)).collect()
    }

    /// How many of the mapped names are those of other players than they are mapped to.
    pub(super) fn mapped_members(&self) -> usize {
        let is_another = |index: &&usize| {
            let name = &self.history.people[**index].name;
            self.roster.has_name(name) && self.roster.named(name) != self.players[**index]
        };
        self.mapped.iter().filter(is_another).count()
    }

    pub(super) fn seats_of(&self, play: &Play) -> Vec<Option<PlayerId>> {
        play.seats.iter().map(|person| self.players[(*person)?]).collect()
    }

    /// Without guests, and each with their name in the file.
    pub(super) fn named_seats_of(&self, play: &Play) -> impl Iterator<Item = (PlayerId, &'h str)> {
        let people = play.seats.iter().flatten();
        people.filter_map(|person| {
            Some((self.players[*person]?, &*self.history.people[*person].name))
        })
    }

    /// Whether these are the play's players. A name that nobody has may be one from before a rename.
    pub(super) fn may_be(&self, play: &Play, stored: &[Option<PlayerId>]) -> bool {
        let seats = self.seats_of(play);
        let is_unknown =
            |seat: &Option<PlayerId>| seat.is_some_and(|id| self.new.contains_key(&id));
        seats.len() == stored.len()
            && seats
                .iter()
                .zip(stored)
                .all(|(seat, stored)| seat == stored || is_unknown(seat) && stored.is_some())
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
    /// Gives the new ones.
    pub(super) async fn store(
        &mut self,
        write: &mut ClubWrite,
        journal: &mut Journal,
        plays: impl Iterator<Item = &'h Play>,
    ) -> AppResult<Vec<PlayerId>> {
        let (mut seated, created_at) = (seated(plays), fields::now());
        let is_stored =
            |index: &&usize| self.players[**index].is_some_and(|id| self.roster.has(id));
        seated.extend(self.mapped.iter().filter(is_stored));
        let new = seated.iter().filter_map(|index| {
            let (id, name) = self.new.remove_entry(&self.players[*index]?)?;
            Some(Player {
                id,
                name,
                public_name: None,
                archived: false,
                anonymised: false,
                created_at,
            })
        });
        let new: Vec<Player> = new.collect();
        roster::add_players(write, journal, &new).await?;

        let mut keys = HashMap::new();
        for index in seated {
            let person = &self.history.people[index];
            let by_name = self.name_bearers.contains(&index).then_some(person.name_digest);
            let its_keys = person.id.into_iter().chain(by_name);
            keys.extend(its_keys.filter_map(|key| Some((key, self.players[index]?))));
        }
        self.roster.keep_keys(write, journal, keys).await?;
        Ok(new.iter().map(|player| player.id).collect())
    }
}

/// The people who sit in these plays, in the file's order.
fn seated<'h>(plays: impl Iterator<Item = &'h Play>) -> Vec<usize> {
    let people = plays.flat_map(|play| play.seats.iter().flatten().copied());
    people.collect::<BTreeSet<_>>().into_iter().collect()
}

//! Dealing houses at a table, so that team-mates, lone seats and houses are spread over the rounds.

use strum::VariantArray;

use crate::House;
use crate::tournament::{Entrant, Tournament};

const HOUSES: usize = House::VARIANTS.len();

/// What it costs to repeat a team-mate, a lone seat and a house, each time that it has happened.
const SAME_TEAM_MATE: usize = 100;
const ALONE_AGAIN: usize = 10;
const SAME_HOUSE: usize = 1;

/// What it costs to move a player out of the house that they were dealt. It outweighs all the rest.
const MOVED: usize = 1_000_000;

impl Tournament {
    /// Gives those present at a table their houses, if the game is played in houses.
    pub(in crate::tournament) fn deal_houses(&mut self, round: usize, at: usize) {
        let table = &self.rounds[round].tables[at];
        let players = table.present();
        let dealt = Vec::from_iter(table.players.iter().copied().zip(table.dealt.iter().copied()));
        let houses = self.game.usual_split(players.len()).map(|split| {
            let earlier = self.rounds[..round].iter().flat_map(|round| &round.tables);
            let shared =
                earlier.filter(|table| table.players.iter().any(|it| players.contains(it)));
            let earlier = shared.map(|table| (table.present(), table.houses.as_slice()));
            deal(&players, split, earlier, &dealt)
        });
        self.rounds[round].tables[at].houses = houses.unwrap_or_default();
    }
}

/// A house for each player. `split` gives the houses' sizes, largest first, and `earlier` the players
/// and houses of tables before. As few as can be are moved out of a house that they were `dealt`.
pub fn deal<'a>(
    players: &[Entrant],
    split: &[usize],
    earlier: impl Iterator<Item = (Vec<Entrant>, &'a [House])>,
    dealt: &[(Entrant, House)],
) -> Vec<House> {
    let past = Past { team_mates: vec![0; players.len()], alone: 0, houses: [0; HOUSES] };
    let mut pasts = vec![past; players.len()];
    let seat_of = |entrant: &Entrant| players.iter().position(|player| player == entrant);
    for (table, houses) in earlier {
        let seats = || table.iter().zip(houses);
        for (seat, house) in seats().filter_map(|(it, house)| Some((seat_of(it)?, house))) {
            let team: Vec<_> = seats().filter(|(_, other)| *other == house).collect();
            team.iter()
                .filter_map(|(it, _)| seat_of(it))
                .for_each(|mate| pasts[seat].team_mates[mate] += 1);
            pasts[seat].alone += usize::from(team.len() == 1);
            pasts[seat].houses[*house as usize] += SAME_HOUSE;
        }
    }
    for (seat, kept) in dealt.iter().filter_map(|(it, house)| Some((seat_of(it)?, *house))) {
        let others = (0..HOUSES).filter(|&house| house != kept as usize);
        others.for_each(|house| pasts[seat].houses[house] += MOVED);
    }
    let mut search = Search { pasts, split, dealt: Vec::new(), sizes: [0; HOUSES], best: None };
    search.deal_next(0);
    let best = search.best.map(|(_, houses)| houses).unwrap_or_default();
    best.into_iter().map(|house| House::VARIANTS[house]).collect()
}

#[derive(Clone)]
struct Past {
    /// By seat at this table.
    team_mates: Vec<usize>,
    alone: usize,
    /// What each house would cost.
    houses: [usize; HOUSES],
}

/// Tries every deal that could beat the best so far. A table of eight has 2,520.
struct Search<'a> {
    pasts: Vec<Past>,
    split: &'a [usize],
    dealt: Vec<usize>,
    sizes: [usize; HOUSES],
    best: Option<(usize, Vec<usize>)>,
}

impl Search<'_> {
    fn deal_next(&mut self, mut cost: usize) {
        let seat = self.dealt.len();
        let is_complete = seat == self.pasts.len();
        if is_complete {
            let lone = (0..seat).filter(|&seat| self.sizes[self.dealt[seat]] == 1);
            cost += lone.map(|seat| ALONE_AGAIN * self.pasts[seat].alone).sum::<usize>();
        }
        if self.best.as_ref().is_some_and(|(least, _)| cost >= *least) {
            return;
        }
        if is_complete {
            self.best = Some((cost, self.dealt.clone()));
            return;
        }
        // Starting from another house at each seat keeps team-mates apart, where all else is equal.
        for house in (0..HOUSES).map(|step| (seat % self.split.len() + step) % HOUSES) {
            self.sizes[house] += 1;
            if self.fits_split() {
                let past = &self.pasts[seat];
                let mates = (0..seat).filter(|&mate| self.dealt[mate] == house);
                let again: usize = mates.map(|mate| past.team_mates[mate]).sum();
                let added = SAME_TEAM_MATE * again + past.houses[house];
                self.dealt.push(house);
                self.deal_next(cost + added);
                self.dealt.pop();
            }
            self.sizes[house] -= 1;
        }
    }

    fn fits_split(&self) -> bool {
        let mut sizes = self.sizes;
        sizes.sort_unstable();
        let room = self.split.iter().chain(std::iter::repeat(&0));
        sizes.iter().rev().zip(room).all(|(size, room)| size <= room)
    }
}

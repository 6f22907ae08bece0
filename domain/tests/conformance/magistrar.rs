//! Magistrar: every spell and chip is in stock or in a row, and the rounds lead to the pawns.

use duelbook_domain::Terms;
use duelbook_domain::games::magistrar::{
    Awaiting, Chip, Director, Drawer, EqualSpells, Magistrar, Move, Placer, PlayerState, Round,
    Rules, Spell, State,
};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::run::{Conformant, Step};

impl Conformant for Magistrar {
    const GAMES: u64 = 64;

    fn rules(rng: &mut Rng) -> Rules {
        let equal = [EqualSpells::Warn, EqualSpells::Forbidden, EqualSpells::Allowed];
        Rules {
            track_honoris: (0..rng.usize(1..12)).map(|_| rng.u32(..60)).collect(),
            marker_honoris: (0..5).map(|_| rng.u32(..7)).collect(),
            gold_steps: rng.u32(..5),
            equal_spells: rng.choice(equal).unwrap(),
        }
    }

    fn offered(state: &State, rng: &mut Rng) -> Vec<Move> {
        let mut moves: Vec<Move> = match &state.awaiting {
            Awaiting::Draw { drawers } => drawers.iter().map(|d| any_draw(d, rng)).collect(),
            Awaiting::Place { placers } => placers.iter().map(|p| any_row(p, rng)).collect(),
            Awaiting::Direct { directors } => directors.iter().map(|d| any_way(d, rng)).collect(),
            Awaiting::Numbers | Awaiting::Nothing => Vec::new(),
        };
        if state.awaiting != Awaiting::Nothing {
            let most = state.most_declared_steps.map_or(99, |most| most as i32);
            moves.push(Move::DeclareRound { steps: vec![most, -most], marker: None });
        }
        if state.may_adjust {
            moves.push(Move::Adjust { seat: rng.usize(..2), steps: 1, honoris: -1, note: None });
        }
        moves
    }

    fn add_up(_: &Terms<Self>, rounds: &[Round]) -> Value {
        let seats = [0, 1].map(|seat| {
            let pawns = || rounds.iter().map(|round| &round.pawns[seat]);
            let won = rounds.iter().filter(|round| round.marker == Some(seat));
            json!({
                "position": pawns().map(|pawn| pawn.adjusted_steps + pawn.to - pawn.from).sum::<i32>(),
                "markers": won.map(|round| round.round).collect::<Value>(),
                "adjustment": pawns().map(|pawn| pawn.adjusted_honoris).sum::<i32>(),
            })
        });
        json!({"seats": seats})
    }

    fn check_move(_: &Terms<Self>, step: &Step<Self>, rounds: &[Round]) {
        let state = &step.after;
        for player in &state.seats {
            check_stocks(player, rounds);
            assert!(player.position.abs() <= state.track_end);
            assert_eq!(player.score, player.lines.iter().map(|line| line.points).sum::<i64>());
            let won = rounds.iter().filter(|round| round.marker == Some(player.seat));
            assert_eq!(player.markers, won.map(|round| round.round as i32).collect::<Vec<_>>());
        }
        if state.awaiting == Awaiting::Nothing {
            state.seats.iter().for_each(|player| check_path(player, rounds, state.track_end));
        }
        assert_eq!(state.awaiting == Awaiting::Nothing, rounds.len() == 5);
        assert!(rounds.iter().all(|round| round.duels.len() == if round.declared { 0 } else { 6 }));
    }
}

fn check_stocks(player: &PlayerState, rounds: &[Round]) {
    let duels = || rounds.iter().flat_map(|round| &round.duels);
    let placed = |kind| {
        let earlier = duels().map(|duel| &duel.spells[player.seat]);
        earlier.chain(&player.spells).filter(|spell| **spell == kind).count() as u8
    };
    let left = player.spells_left;
    assert_eq!(left.weak + placed(Spell::Weak), 10);
    assert_eq!(left.medium + placed(Spell::Medium), 13);
    assert_eq!(left.strong + placed(Spell::Strong), 5);

    let rows = |kind| {
        let earlier = duels().map(|duel| &duel.chips[player.seat]);
        earlier.chain(&player.chips).filter(|chip| **chip == kind).count() as u8
    };
    let drawn = player.chips_drawn;
    assert_eq!((drawn.light, drawn.dark), (rows(Chip::Light), rows(Chip::Dark)));
    assert_eq!(drawn.special, rows(Chip::Special) + rows(Chip::Gold));
    assert!(drawn.special <= 2 && drawn.light + drawn.dark <= 28);
}

/// The summaries tell the pawn's whole way, with no gap.
fn check_path(player: &PlayerState, rounds: &[Round], end: i32) {
    let (mut place, mut honoris) = (0, 0);
    for pawn in rounds.iter().map(|round| &round.pawns[player.seat]) {
        assert_eq!(pawn.from, place + pawn.adjusted_steps);
        assert_eq!(pawn.to, (pawn.from + pawn.steps as i32).clamp(-end, end));
        (place, honoris) = (pawn.to, honoris + pawn.adjusted_honoris);
    }
    assert_eq!((player.position, player.adjustment), (place, honoris));
}

fn any_draw(drawer: &Drawer, rng: &mut Rng) -> Move {
    let mut left = [drawer.plain_left, drawer.special_left].map(|left| left.unwrap_or(u32::MAX));
    let kind = |chip: Chip| usize::from(matches!(chip, Chip::Special | Chip::Gold));
    let chips = (0..drawer.count).map(|_| {
        let options: Vec<_> = drawer.chips.iter().filter(|&&chip| left[kind(chip)] > 0).collect();
        let chip = *rng.choice(options).unwrap();
        left[kind(chip)] -= 1;
        chip
    });
    Move::Draw { seat: drawer.seat, chips: chips.collect() }
}

fn any_row(placer: &Placer, rng: &mut Rng) -> Move {
    let stock = placer.stock;
    let mut row: Vec<Spell> = Vec::new();
    for slot in &placer.slots {
        let within_limit = |spell: &&Spell| {
            let used = row.iter().filter(|placed| placed == spell).count();
            match spell {
                Spell::None => slot.may_stay_empty || used < placer.spells_short,
                Spell::Weak => used < stock.weak.into(),
                Spell::Medium => used < stock.medium.into(),
                Spell::Strong => used < stock.strong.into(),
            }
        };
        let mut options: Vec<Spell> = slot.spells.iter().filter(within_limit).copied().collect();
        if options.iter().filter(|spell| **spell != Spell::None).count() > 1 {
            options.retain(|spell| Some(*spell) != slot.avoid);
        }
        row.push(rng.choice(options).unwrap());
    }
    Move::Place { seat: placer.seat, spells: row }
}

fn any_way(director: &Director, rng: &mut Rng) -> Move {
    let towards = director.chips.iter().map(|_| *rng.choice(&director.towards).unwrap());
    Move::Direct { seat: director.seat, towards: towards.collect() }
}

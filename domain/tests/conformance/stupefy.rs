//! Stupefy!: every card turned up is on the table or with its taker, and the rounds add up.

use duelbook_domain::games::stupefy::{
    Awaiting, Cast, Caster, Move, PotionMasterTie, Reward, RewardDeck, Round, Rules, Setup, Spell,
    Stance, State, Stupefy,
};
use duelbook_domain::{Log, Playout, Terms};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::run::{Conformant, Step};

impl Conformant for Stupefy {
    fn setup(rng: &mut Rng) -> Setup {
        let setup = Self::random_setup(&mut |sides| rng.usize(..sides));
        Setup { twins: rng.bool().then(|| vec![rng.usize(..setup.houses.len())]), ..setup }
    }

    fn rules(rng: &mut Rng) -> Rules {
        let scarce = RewardDeck { potion: Some(5), points_40: Some(3), ..RewardDeck::default() };
        Rules {
            favour_table: (0..rng.usize(1..5)).map(|_| rng.u32(..300)).collect(),
            potion_master_points: rng.u32(..200),
            potion_master_tie: rng
                .choice([PotionMasterTie::Nobody, PotionMasterTie::Everyone])
                .unwrap(),
            latecomer_penalty: rng.u32(..80),
            delay_token_penalty: rng.u32(..10),
            time_turner_tokens: rng.u32(..4),
            reward_deck: rng.bool().then_some(scarce),
        }
    }

    fn offered(state: &State, rng: &mut Rng) -> Vec<Move> {
        match &state.awaiting {
            Awaiting::Reveal { counts, rewards } => {
                let reveal = |&count: &usize| {
                    let mut deck = Vec::new();
                    for card in rewards {
                        let copies = card.copies_left.map_or(count, |left| left as usize);
                        deck.extend(vec![card.reward; copies]);
                    }
                    Move::Reveal { rewards: rng.choose_multiple(deck, count) }
                };
                counts.iter().map(reveal).collect()
            }
            Awaiting::Cast { casters } => {
                let spells = |_| casters.iter().map(|caster| any_cast(caster, rng)).collect();
                (0..4).map(spells).map(|spells| Move::Cast { spells }).collect()
            }
            Awaiting::Take { seat, rewards } => {
                rewards.iter().map(|&reward| Move::Take { seat: *seat, reward }).collect()
            }
            Awaiting::Numbers | Awaiting::Nothing => Vec::new(),
        }
    }

    fn add_up(terms: &Terms<Self>, rounds: &[Round]) -> Value {
        let (houses, mut point_cards) = (&terms.setup().houses, json!({}));
        for &house in houses {
            let points: u32 = rounds.iter().map(|round| round.point_cards.of(house)).sum();
            point_cards[house.id()] = points.into();
        }
        // Twins start with a token, which no round shows.
        let dealt = Log::start(terms).state().seats;
        let seats = (0..houses.len()).map(|seat| {
            let gains = || rounds.iter().map(|round| round.seats[seat]);
            json!({
                "potions": gains().map(|gains| gains.potions).sum::<u32>(),
                "favours": gains().map(|gains| gains.favours).sum::<u32>(),
                "delay_tokens": dealt[seat].delay_tokens as i32 + gains().map(|gains| gains.delay_tokens).sum::<i32>(),
            })
        });
        json!({"point_cards": point_cards, "seats": seats.collect::<Value>()})
    }

    fn check_move(_: &Terms<Self>, step: &Step<Self>, rounds: &[Round]) {
        let (before, after) = (&step.before, &step.after);
        match &step.made {
            Move::Reveal { rewards } => assert_eq!(after.table.len(), rewards.len() + 1),
            Move::Cast { spells } => check_spells(spells, before, after),
            Move::Take { seat, reward } => {
                assert_eq!(before.seats[*seat].stance, Stance::Standing);
                assert_eq!(sorted(&before.table), sorted(&[&after.table[..], &[*reward]].concat()));
            }
            Move::DeclareRound { .. } => assert!(rounds.last().unwrap().declared),
        }
        for house in &after.houses {
            assert_eq!(house.score, house.lines.iter().map(|line| line.points).sum::<i64>());
        }
        if matches!(after.awaiting, Awaiting::Reveal { .. } | Awaiting::Nothing) {
            check_rounds_add_up(after, rounds);
        }
        assert_eq!(after.awaiting == Awaiting::Nothing, rounds.len() == 8);
    }
}

fn any_cast(caster: &Caster, rng: &mut Rng) -> Cast {
    let spell = *rng.choice(&caster.spells).unwrap();
    let card = rng.choice(&caster.cards).copied().filter(|_| spell == Spell::Protego);
    Cast { spell, target: rng.choice(&caster.targets).copied(), card }
}

/// Each known card leaves its hand, and each hit is one token.
fn check_spells(spells: &[Cast], before: &State, after: &State) {
    for ((cast, before), after) in spells.iter().zip(&before.seats).zip(&after.seats) {
        let known = cast.spell != Spell::Protego || cast.card.is_some();
        let cards = [before.hand, after.hand].map(|hand| hand.stupefy + hand.misspell);
        assert_eq!(cards[0] - cards[1], u32::from(known));
        let hit = |other: &&Cast| other.spell == Spell::Stupefy && other.target == Some(after.seat);
        let hits = if cast.spell == Spell::Protego { 0 } else { spells.iter().filter(hit).count() };
        assert_eq!(after.delay_tokens, before.delay_tokens + hits as u32);
    }
}

fn check_rounds_add_up(state: &State, rounds: &[Round]) {
    for player in &state.seats {
        let gains = || rounds.iter().map(|round| round.seats[player.seat]);
        assert_eq!(player.potions, gains().map(|gains| gains.potions).sum::<u32>());
        assert_eq!(player.favours, gains().map(|gains| gains.favours).sum::<u32>());
    }
    for house in &state.houses {
        let gained: u32 = rounds.iter().map(|round| round.point_cards.of(house.house)).sum();
        assert_eq!(house.point_cards, gained);
    }
    for round in rounds.iter().filter(|round| !round.declared && round.left_over == 0) {
        let taken: Vec<Reward> = round.picks.iter().map(|pick| pick.reward).collect();
        assert_eq!(sorted(&taken), sorted(&[&round.rewards[..], &[Reward::Prefect]].concat()));
        let count = |kind| taken.iter().filter(|card| **card == kind).count() as u32;
        let points: u32 = state.houses.iter().map(|house| round.point_cards.of(house.house)).sum();
        let tens =
            count(Reward::Points10) + 2 * count(Reward::Points20) + 4 * count(Reward::Points40);
        assert_eq!(points, 10 * tens);
        assert_eq!(round.seats.iter().map(|g| g.potions).sum::<u32>(), count(Reward::Potion));
        assert_eq!(round.seats.iter().map(|g| g.favours).sum::<u32>(), count(Reward::Favour));
    }
}

fn sorted(cards: &[Reward]) -> Vec<Reward> {
    let mut cards = cards.to_vec();
    cards.sort_unstable();
    cards
}

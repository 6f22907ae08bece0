//! Who wins each duel, and what the chips that they win are worth.

use duelbook_messages::msg;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::opponent;
use super::position::Phase;
use super::{Chip, Energy, Position, ROW, Refusal, Report, SEATS, Spell, Terms, Violation};
use crate::Seat;

/// The chips and spells that face each other at one position.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MagistrarDuel)]
pub struct Duel {
    /// By seat.
    #[schema(value_type = Vec<Chip>)]
    pub chips: [Chip; 2],
    /// By seat.
    #[schema(value_type = Vec<Spell>)]
    pub spells: [Spell; 2],
    /// The seats that take their own chip: nobody, one, or both where two special chips face each
    /// other with no spells.
    pub winners: Vec<Seat>,
}

impl Duel {
    fn fought(chips: [Chip; 2], spells: [Spell; 2]) -> Self {
        let outright = |seat: Seat| chips[seat].is_special() && spells[seat] == Spell::None;
        let wins = |&seat: &Seat| {
            outright(seat) || (!outright(opponent(seat)) && spells[seat] > spells[opponent(seat)])
        };
        Self { chips, spells, winners: SEATS.into_iter().filter(wins).collect() }
    }
}

impl Position {
    pub(super) fn direct(
        &mut self,
        terms: &Terms,
        seat: Seat,
        towards: &[Energy],
        report: &mut Report,
    ) -> Result<(), Refusal> {
        self.check_turn(terms, Phase::Direct, seat)?;
        let won = self.specials_won(seat).len();
        if towards.len() != won {
            let detail =
                msg!("magistrar-one-direction-a-chip", seat, count = won, given = towards.len());
            return Err(Refusal::new(Violation::InvalidRow, detail));
        }
        self.mages[seat].turn.towards = towards.to_vec();
        self.resolve_if_complete(terms, report);
        Ok(())
    }

    /// This round's duels, once all four rows are in.
    pub(super) fn duels(&self) -> Vec<Duel> {
        let rows = self.mages.each_ref().map(|mage| mage.turn.chips.zip(mage.turn.spells));
        let [Some(white), Some(black)] = rows else { return Vec::new() };
        let duel = |index: usize| {
            let sides = [white, black];
            Duel::fought(
                sides.map(|(chips, _)| chips[index]),
                sides.map(|(_, spells)| spells[index]),
            )
        };
        (0..ROW).map(duel).collect()
    }

    /// In the row's order.
    pub(super) fn specials_won(&self, seat: Seat) -> Vec<Chip> {
        chips_won(&self.duels(), seat).filter(|chip| chip.is_special()).collect()
    }

    /// Ends the round if its last move is in.
    pub(super) fn resolve_if_complete(&mut self, terms: &Terms, report: &mut Report) {
        if !self.awaited(terms).is_empty() {
            return;
        }
        let duels = self.duels();
        let steps = SEATS.map(|seat| {
            let mage = &mut self.mages[seat];
            let mut towards = mage.turn.towards.iter().map(|energy| energy.sign());
            let (mut steps, mut gold) = (0, 0);
            for chip in chips_won(&duels, seat) {
                match chip {
                    Chip::Light => steps += 1,
                    Chip::Dark => steps -= 1,
                    Chip::Special => steps += towards.next().unwrap_or(0),
                    Chip::Gold => gold += towards.next().unwrap_or(0),
                }
            }
            if terms.knows("gold_steps") {
                return steps + gold * i64::from(terms.rules().gold_steps);
            }
            // Gold chips that go opposite ways in one round cancel, however far each goes.
            mage.uncounted_gold = mage.uncounted_gold.saturating_add(gold.unsigned_abs() as u32);
            steps
        });
        let won = SEATS.map(|seat| chips_won(&duels, seat).count());
        let marker = SEATS.into_iter().find(|&seat| won[seat] > won[opponent(seat)]);
        self.finish_round(terms, steps, marker, report);
    }
}

pub(super) fn chips_won(duels: &[Duel], seat: Seat) -> impl Iterator<Item = Chip> {
    duels.iter().filter(move |duel| duel.winners.contains(&seat)).map(move |duel| duel.chips[seat])
}

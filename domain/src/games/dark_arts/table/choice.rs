//! The steps that a player decides.

use super::Table;
use super::interpreter::{Resolution, Task};
use crate::games::dark_arts::Zone;
use crate::games::dark_arts::cards::effect::{Effect, Whose};
use crate::games::dark_arts::cards::{Card, CardType};
use crate::games::dark_arts::player::Player;
use crate::games::dark_arts::track::raise;

/// A decision that is due.
pub(crate) struct Choice {
    pub chooser: Player,
    /// The card that asks, and its step. None when the choice is which hex to resolve next.
    pub asker: Option<(Card, Effect)>,
    pub picks: Vec<Pick>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Pick {
    Card(Card, Zone),
    Branch(Vec<Effect>),
    /// The hex in hand to resolve next.
    Hex(Card),
    Nothing,
}

impl Pick {
    /// The `option` of the `choose` move.
    pub fn option(&self) -> &'static str {
        match self {
            Self::Card(card, _) | Self::Hex(card) => card.id(),
            Self::Branch(steps) => steps.first().map_or("nothing", Effect::option),
            Self::Nothing => "nothing",
        }
    }

    pub fn zone(&self) -> Option<Zone> {
        match self {
            Self::Card(_, zone) => Some(*zone),
            Self::Hex(_) => Some(Zone::Hand),
            Self::Branch(_) | Self::Nothing => None,
        }
    }
}

impl Table {
    pub fn choice(&self) -> Option<Choice> {
        self.hex_choice().or_else(|| {
            let Some(Task::Resolve(doing)) = self.pending.last() else { return None };
            let step = doing.steps.front()?;
            let picks = self.picks(doing, step)?;
            let whose = if *step == Effect::OpponentDiscards { Whose::Opp } else { Whose::Own };
            let asker = Some((doing.card, step.clone()));
            Some(Choice { chooser: doing.side(whose), asker, picks })
        })
    }

    /// A hex in hand comes before anything but the rest of a draw, and the rest of another hex.
    fn hex_choice(&self) -> Option<Choice> {
        let chooser = self.turn.player?;
        let is_hex = |card: &Card| card.is(CardType::Hex);
        let mut hexes: Vec<_> = self.duellists[chooser].hand.designs().filter(is_hex).collect();
        let is_dealing = matches!(self.pending.last(), Some(Task::Chance(_)));
        if hexes.is_empty() || is_dealing || self.resolving().any(|card| is_hex(&card)) {
            return None;
        }
        // The order cannot matter for a hex that only sets limits, so nobody is asked about it.
        let moves_cards = |step: &Effect| {
            !matches!(step, Effect::Cap(..) | Effect::Surcharge | Effect::BanishSelf)
        };
        if let Some(&quiet) = hexes.iter().find(|hex| !hex.script().holds(moves_cards)) {
            hexes = vec![quiet];
        }
        Some(Choice { chooser, asker: None, picks: hexes.into_iter().map(Pick::Hex).collect() })
    }

    /// The ways to do a step, or `None` if it is not a choice.
    fn picks(&self, doing: &Resolution, step: &Effect) -> Option<Vec<Pick>> {
        let (player, opponent) = (doing.player, doing.player.opponent());
        let of_type = |kind: Option<CardType>| move |card: Card| kind.is_none_or(|k| card.is(k));
        let no_hex = |card: Card| !card.is(CardType::Hex);
        Some(match *step {
            Effect::One(ref branches) => self.branches(doing, branches),
            Effect::May(ref action, _) => {
                let as_branch = || self.branches(doing, &[vec![(**action).clone()]]);
                let mut picks = self.picks(doing, action).unwrap_or_else(as_branch);
                picks.push(Pick::Nothing);
                picks
            }
            Effect::Discard(kind) => {
                self.among(player, Zone::Hand, |card| no_hex(card) && of_type(kind)(card))
            }
            Effect::OpponentDiscards => self.among(opponent, Zone::Hand, no_hex),
            // A card that copies an ally and then discards one means the same ally.
            Effect::DiscardAlly(whose) => self.among(doing.side(whose), Zone::Allies, |ally| {
                doing.copied.is_none_or(|copied| copied == ally)
            }),
            Effect::Banish(ref zones, kind) => {
                zones.iter().flat_map(|&zone| self.among(player, zone, of_type(kind))).collect()
            }
            Effect::Recover(kind) => self.among(player, Zone::Discard, of_type(Some(kind))),
            Effect::GiveDiscard => self.among(player, Zone::Discard, of_type(None)),
            Effect::CopySpell => {
                self.among(player, Zone::Played, |card| card.is(CardType::Spell) && copyable(card))
            }
            Effect::CopyAlly(whose) => self.among(doing.side(whose), Zone::Allies, |ally| {
                copyable(ally) && self.ally_work(player, ally).is_some()
            }),
            _ => return None,
        })
    }

    fn among(&self, owner: Player, zone: Zone, fits: impl Fn(Card) -> bool) -> Vec<Pick> {
        let designs = self.cards(owner, zone).chunk_by(PartialEq::eq).map(|copies| copies[0]);
        designs.filter(|&card| fits(card)).map(|card| Pick::Card(card, zone)).collect()
    }

    /// The branches that would do something. An optional one that would not is a way to do nothing.
    fn branches(&self, doing: &Resolution, branches: &[Vec<Effect>]) -> Vec<Pick> {
        let (open, idle): (Vec<_>, Vec<_>) =
            branches.iter().partition(|branch| self.can_do_any(doing, branch));
        let may_pass = idle.iter().any(|branch| matches!(branch[..], [Effect::May(..)]));
        let open = open.into_iter().cloned().map(Pick::Branch);
        open.chain(may_pass.then_some(Pick::Nothing)).collect()
    }

    fn can_do_any(&self, doing: &Resolution, steps: &[Effect]) -> bool {
        steps.iter().any(|step| self.can_do(doing, step))
    }

    /// Whether a step's condition holds, and it has something to work on.
    pub fn can_do(&self, doing: &Resolution, step: &Effect) -> bool {
        let own = &self.duellists[doing.player];
        match *step {
            Effect::If { count, at_least, ref otherwise, .. } => {
                self.count(doing, count) >= at_least || !otherwise.is_empty()
            }
            Effect::Per(count, _) => self.count(doing, count) > 0,
            Effect::Reveal | Effect::BanishTop | Effect::DiscardTop => own.can_draw(),
            Effect::Store => self.turn.influence > 0 && own.can_save(),
            Effect::TakeStored => own.savings > 0,
            _ => (self.picks(doing, step))
                .is_none_or(|picks| picks.iter().any(|pick| *pick != Pick::Nothing)),
        }
    }

    /// What using or copying an ally would do for a player, unless that is nothing. Whoever uses
    /// an ally that only says "may" has already said yes.
    pub fn ally_work(&self, player: Player, ally: Card) -> Option<Resolution> {
        let steps = self.duellists[player].steps(ally);
        let mut work = Resolution::new(player, ally, Vec::new());
        match &steps[..] {
            _ if !self.can_do_any(&work, &steps) => return None,
            [Effect::May(action, then)] => {
                work.do_next(then);
                work.steps.push_front((**action).clone());
            }
            _ => work.do_next(&steps),
        }
        Some(work)
    }

    /// Answers the choice that is due with one of its picks.
    pub fn pick(&mut self, pick: &Pick) {
        match (pick, self.turn.player) {
            (&Pick::Hex(hex), Some(player)) => {
                self.shift(player, hex, Zone::Hand, Zone::Resolved);
                raise(&mut self.turn.hexes_resolved, 1);
                let steps = self.duellists[player].steps(hex);
                self.pending.push(Task::Resolve(Resolution::new(player, hex, steps)));
            }
            _ => self.next_step(|table, doing, step| table.apply_pick(doing, step, pick)),
        }
    }

    fn apply_pick(&mut self, doing: &mut Resolution, step: &Effect, pick: &Pick) -> Option<Task> {
        match (step, pick) {
            (_, Pick::Nothing | Pick::Hex(_)) => None,
            (Effect::May(action, then), _) => {
                doing.do_next(then);
                self.apply_pick(doing, action, pick)
            }
            (_, Pick::Branch(steps)) => {
                doing.do_next(steps);
                None
            }
            (_, &Pick::Card(card, zone)) => self.apply_to(doing, step, card, zone),
        }
    }

    fn apply_to(
        &mut self,
        doing: &mut Resolution,
        step: &Effect,
        card: Card,
        zone: Zone,
    ) -> Option<Task> {
        let player = doing.player;
        match *step {
            Effect::Discard(_) => Some(self.discard(player, zone, card)),
            Effect::OpponentDiscards => Some(self.discard(player.opponent(), zone, card)),
            Effect::DiscardAlly(whose) => Some(self.discard(doing.side(whose), zone, card)),
            Effect::Banish(..) => self.banish(doing, zone, card),
            Effect::Recover(_) => {
                self.shift(player, card, zone, Zone::Hand);
                None
            }
            Effect::GiveDiscard => {
                self.take(player, zone, card);
                self.put(player.opponent(), Zone::Discard, card);
                None
            }
            Effect::CopySpell => {
                let steps = self.duellists[player].steps(card);
                Some(Task::Resolve(Resolution::new(player, card, steps)))
            }
            Effect::CopyAlly(_) => {
                doing.copied = Some(card);
                self.ally_work(player, card).map(Task::Resolve)
            }
            _ => None,
        }
    }
}

/// A card that copies is never copied, so copies cannot loop. Nothing is lost by that: what it
/// would copy can be picked directly.
fn copyable(card: Card) -> bool {
    !card.script().holds(|step| matches!(step, Effect::CopySpell | Effect::CopyAlly(_)))
}

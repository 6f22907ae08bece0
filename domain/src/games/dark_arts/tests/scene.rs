//! A card-by-card game, set up in the middle of seat 0's turn.

use serde_json::{Value, json};

use crate::games::dark_arts::cards::Card;
use crate::games::dark_arts::player::Player;
use crate::games::dark_arts::{Awaiting, DarkArts, Position, State, Zone};
use crate::{Game, Log, PlayError, Terms};

const GIVEN_ALWAYS: &str = "deck=alohomora,alohomora,wand,reparo,ascendio \
                            opp.deck=alohomora,wand,cauldron,trip_jinx \
                            classroom=accio,aguamenti,butterbeer,lumos";

pub struct Scene {
    terms: Terms<DarkArts>,
    pub position: Position,
    pub warnings: Vec<String>,
}

impl Scene {
    /// A Gryffindor faces a Gryffindor who is 3 spaces back. `given` has words such as
    /// `hand=wand,owl`, `opp.allies=cat`, `deck=`, `house=ravenclaw` and `influence=4`.
    pub fn new(given: &str) -> Self {
        Self::under(json!({}), given)
    }

    pub fn under(rules: Value, given: &str) -> Self {
        let mut scene = Self::unsettled(rules, given);
        scene.settle();
        scene
    }

    pub fn unsettled(rules: Value, given: &str) -> Self {
        let picks = json!({"house": "gryffindor", "pet": "cat"});
        let setup = parse(json!({"seats": [picks, picks], "detail": "cards"}));
        let terms = Terms::<DarkArts>::new(setup, parse(rules), [].into()).unwrap();
        let mut position = DarkArts::start(&terms);
        position.track.spaces_back = [0, 3];
        let table = position.table.as_mut().unwrap();
        table.pending.clear();
        for word in GIVEN_ALWAYS.split_whitespace().chain(given.split_whitespace()) {
            let (name, value) = word.split_once('=').unwrap();
            let player = Player::BOTH[usize::from(name.starts_with("opp."))];
            match name.trim_start_matches("opp.") {
                "house" => table.duellists[player].house = Some(value.parse().unwrap()),
                "savings" => table.duellists[player].savings = value.parse().unwrap(),
                "back" => position.track.spaces_back[player] = value.parse().unwrap(),
                "influence" => table.turn.influence = value.parse().unwrap(),
                zone => {
                    let zone: Zone = parse(json!(zone));
                    for card in table.cards(player, zone).to_vec() {
                        table.take(player, zone, card);
                    }
                    for id in value.split_terminator(',') {
                        table.put(player, zone, Card::find(id).expect(id));
                    }
                }
            }
        }
        duelbook_catalogue::install();
        Self { terms, position, warnings: Vec::new() }
    }

    pub fn settle(&mut self) {
        self.position.table.as_mut().unwrap().settle();
    }

    pub fn state(&self) -> State {
        State::of(&self.terms, &self.position)
    }

    /// The part of the state at a JSON pointer.
    pub fn at(&self, pointer: &str) -> Value {
        json!(self.state()).pointer(pointer).expect(pointer).clone()
    }

    /// The options of the choice that is awaited.
    pub fn options(&self) -> Vec<String> {
        let option = |answer| json!(answer)["move"]["option"].as_str().unwrap().to_owned();
        self.state().answers.into_iter().map(option).collect()
    }

    /// Makes moves in short: `+card` plays, `@ally` uses, `$card` buys, `^card` buys onto the deck,
    /// `=card,card` reports chance, `!attack` is any bare move, and other words choose: `health`,
    /// `wand/hand`, or `opp.wand` for seat 1.
    pub fn then(&mut self, steps: &str) -> &mut Self {
        for step in steps.split_whitespace() {
            self.make(self.spelled_out(step));
        }
        self
    }

    pub fn make(&mut self, next: Value) -> &mut Self {
        self.try_make(&next).unwrap_or_else(|refusal| panic!("{next}: {refusal}"));
        self
    }

    /// The violation and sentence with which a move, in short or as JSON, is refused.
    pub fn refusal(&mut self, next: impl Into<Value>) -> (&'static str, String) {
        let next = match next.into() {
            Value::String(step) => self.spelled_out(&step),
            next => next,
        };
        match self.try_make(&next) {
            Err(PlayError::IllegalMove { violation, detail, .. }) => {
                (violation, detail.to_string())
            }
            other => panic!("{next} is not an illegal move: {other:?}"),
        }
    }

    /// Goes through the stored form of the position, as a stored match does.
    fn try_make(&mut self, next: &Value) -> Result<(), PlayError> {
        let mut log = Log::resume(&self.terms, parse(json!(self.position)), 0);
        let progress = log.play(&[parse(next.clone())])?;
        self.warnings.extend(progress.warnings.into_iter().map(|warning| warning.code));
        self.position = log.position().clone();
        Ok(())
    }

    fn spelled_out(&self, step: &str) -> Value {
        let seat = self.position.table.as_ref().and_then(|table| table.turn.player);
        let seat = seat.map_or(0, Player::seat);
        let (sign, rest) = step.split_at(1);
        let cards: Vec<_> = rest.split_terminator(',').collect();
        match sign {
            "+" => json!({"type": "play", "seat": seat, "cards": cards}),
            "@" => json!({"type": "use_ally", "seat": seat, "card": rest}),
            "$" | "^" => json!({"type": "buy", "seat": seat, "card": rest, "on_top": sign == "^"}),
            "=" => json!({"type": "chance", "cards": cards}),
            "!" => json!({"type": rest, "seat": seat}),
            _ => {
                let seat = if step.starts_with("opp.") { 1 - seat } else { seat };
                let mut parts = step.trim_start_matches("opp.").split('/');
                json!({"type": "choose", "seat": seat, "option": parts.next(), "from": parts.next()})
            }
        }
    }

    pub fn awaits_action(&self) -> bool {
        matches!(self.state().awaiting, Awaiting::Action { .. })
    }

    /// Attack, health and influence in hand.
    pub fn tokens(&self) -> [u32; 3] {
        let turn = self.state().table.unwrap().turn.unwrap();
        [turn.attack, turn.health, turn.influence]
    }
}

fn parse<T: serde::de::DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

/// Every card of a state, as its id and its place: `wand:hand`, `cat:opp.allies`, `books:library`.
pub fn places(state: &State) -> Vec<String> {
    let table = state.table.as_ref().unwrap();
    let mut places = Vec::new();
    let mut list = |owner: &str, zone: &str, ids: &[String]| {
        places.extend(ids.iter().map(|id| [id, ":", owner, zone].concat()));
    };
    for (owner, piles) in ["", "opp."].into_iter().zip(&table.seats) {
        let allies: Vec<_> = piles.allies.iter().map(|ally| ally.card.clone()).collect();
        list(owner, "deck", &piles.deck);
        list(owner, "deck_top", &piles.deck_top);
        list(owner, "hand", &piles.hand);
        list(owner, "played", &piles.played);
        list(owner, "allies", &allies);
        list(owner, "resolved", &piles.resolved);
        list(owner, "discard", &piles.discard);
    }
    list("", "classroom", &table.classroom);
    list("", "library", &table.library);
    list("", "banished", &table.banished);
    list("", "hogwarts_deck", &table.hogwarts_deck.cards);
    list("", "hex_deck", &table.hex_deck.cards);
    places
}

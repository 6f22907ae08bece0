//! Gives each play of a file the key by which a later file finds it again.

use std::collections::HashMap;

use duelbook_messages::{Message, msg};

use crate::collector::Game;
use crate::dates::When;
use crate::{Digest, History, Play, identity};

/// What a source calls a play.
pub(crate) enum Id {
    OfSource(Digest),
    SheetLabel(String),
    /// A label that the same players may have again that day, as "Ann v Ben" or a game's id.
    RepeatingLabel(String),
}

impl Id {
    pub(crate) fn repeating(self) -> Self {
        match self {
            Self::SheetLabel(label) => Self::RepeatingLabel(label),
            other => other,
        }
    }
}

#[derive(Default)]
pub(crate) struct Keys {
    /// The index of the play with each key.
    plays: HashMap<Digest, usize>,
    /// How many plays have had each label, or without one, each result.
    equals: HashMap<Digest, u32>,
}

impl Keys {
    /// For the play that is to follow those of `history`. Refuses a second one with the same id.
    pub(crate) fn give(
        &mut self,
        history: &History,
        play: &mut Play,
        id: Option<Id>,
        when: When,
        game: &Game,
    ) -> Result<(), Message> {
        let History { plays, people, .. } = history;
        let same_id = |first: &usize| msg!("read-same-id", place = plays[*first].place);
        let mut count = |key| *self.equals.entry(key).and_modify(|n| *n += 1).or_insert(1);
        let may_repeat = matches!(id, Some(Id::RepeatingLabel(_)));
        match id {
            Some(Id::OfSource(key)) => play.key = key,
            Some(Id::SheetLabel(label) | Id::RepeatingLabel(label)) => {
                let on = |date| Digest::of_sheet_match(&label, date, &game.key);
                let shared = on(when.date);
                let is_rematch = |first: &&usize| {
                    plays[**first].seats.iter().all(|person| play.seats.contains(person))
                };
                if let Some(first) =
                    self.plays.get(&shared).filter(|it| !may_repeat && is_rematch(it))
                {
                    return Err(same_id(first));
                }
                let nth = count(shared);
                let numbered = |key: Digest| if nth == 1 { key } else { key.nth(nth) };
                (play.key, play.label_key) = (numbered(shared), Some(shared));
                play.key_on_other_date = when.other_date.map(on).map(numbered);
                play.label = Some(label);
            }
            None => {
                let on = |date| identity::of_content(play, date, &game.key, people).0;
                let (result, other) = (on(when.date), when.other_date.map(on));
                let nth = count(result);
                (play.key, play.key_on_other_date) = (result.nth(nth), other.map(|it| it.nth(nth)));
            }
        }
        if let Some(first) = self.plays.get(&play.key) {
            return Err(same_id(first));
        }
        self.plays.insert(play.key, plays.len());
        Ok(())
    }
}

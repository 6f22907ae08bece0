//! A record's sentences. None is stored, but releases before 0.3.0 stored theirs in English.

use std::collections::{HashMap, VecDeque};

use duelbook_messages::{Message, msg};
use serde_json::{Map, Value};

use super::Record;
use crate::{MAX_WARNINGS, Packed, Warning};

impl Record {
    /// The state for a reader, with any prompt and labels in the current language. A running game's
    /// is worked out from its position, which halves what a move has to store.
    pub fn shown_state(&self) -> Option<Packed> {
        let referee = self.referee().ok();
        let fresh = self.unsettled_position().and_then(|it| referee?.state(&self.basis, it).ok());
        let state = fresh.or_else(|| self.state.clone())?;
        if !self.waits() {
            return Some(state);
        }
        let settings =
            Vec::from_iter(self.needs.iter().map(|setting| msg!("play-setting", setting)));
        Some(with_prompt(&state, Some(msg!("play-needs-numbers", settings))))
    }

    /// Replaces sentences with what they can be worked out from, in a record from an export or an
    /// earlier release. `moves` is its whole log. A warning that judging the log no longer gives
    /// keeps its sentence, and no warning is added or taken away.
    pub fn reword(&mut self, moves: &[Value]) {
        let Ok(referee) = self.referee() else { return };
        if let Some(position) = self.unsettled_position()
            && let Ok(resumed) = referee.follow(&self.basis, Some((position, self.move_count)), &[])
        {
            self.state = resumed.final_state;
        }
        if self.waits() {
            self.state = self.state.as_ref().map(|state| with_prompt(state, None));
        }
        if !self.warnings.iter().any(|warning| warning.message.is_verbatim()) {
            return;
        }
        let of_setup = referee.seat(&self.basis).map(|(_, warnings)| warnings).unwrap_or_default();
        let of_moves = referee.follow(&self.basis, None, moves).map(|followed| followed.warnings);
        let of_moves = of_moves.unwrap_or_default();
        let left_out = of_moves.len().saturating_sub(MAX_WARNINGS);
        let mut fresh: HashMap<_, VecDeque<_>> = HashMap::new();
        for Warning { code, move_index, message } in of_setup.into_iter().chain(of_moves) {
            fresh.entry((code, move_index)).or_default().push_back(message);
        }
        // From the end, since it is the earliest warnings of a move that may have been left out.
        for stored in self.warnings.iter_mut().rev() {
            let again = if stored.code == Warning::LEFT_OUT && left_out > 0 {
                Some(Warning::standing_for(left_out, stored.move_index).message)
            } else {
                let alike = fresh.get_mut(&(stored.code.clone(), stored.move_index));
                alike.and_then(VecDeque::pop_back)
            };
            if let Some(message) = again.filter(|_| stored.message.is_verbatim()) {
                stored.message = message;
            }
        }
    }

    /// The position, unless the stored state is the one to show.
    fn unsettled_position(&self) -> Option<&Packed> {
        let is_settled = self.is_over() && !self.referee().ok()?.has_worded_state();
        self.position.as_ref().filter(|_| !is_settled)
    }
}

fn with_prompt(state: &Packed, prompt: Option<Message>) -> Packed {
    let mut fields: Map<String, Value> = state.unpack().unwrap_or_default();
    fields.shift_remove("prompt");
    fields.extend(prompt.map(|prompt| ("prompt".into(), prompt.to_string().into())));
    Packed::of(&fields)
}

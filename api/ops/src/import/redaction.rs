use duelbook_domain::Eraser;
use serde_json::Value;

/// Takes out of imported notes the names that a file still gives to anonymised players.
pub(super) struct Redaction(Vec<Eraser>);

impl Redaction {
    /// `everyone` has all names in the file, of which some may hold an anonymised one.
    pub(super) fn new<'n>(
        anonymised: impl Iterator<Item = &'n str>,
        everyone: impl Iterator<Item = &'n str> + Clone,
    ) -> Self {
        Self(anonymised.map(|name| Eraser::new(name, everyone.clone())).collect())
    }

    pub(super) fn apply(&self, location: &mut Option<String>, notes: &mut Option<String>) {
        [location, notes].into_iter().flatten().for_each(|text| self.erase(text));
    }

    pub(super) fn apply_to_seats(&self, texts: &mut [Option<String>]) {
        texts.iter_mut().flatten().for_each(|text| self.erase(text));
    }

    pub(super) fn apply_to_moves(&self, moves: &mut [Value]) {
        for note in moves.iter_mut().filter_map(|each| each.get_mut("note")) {
            if let Value::String(text) = note {
                self.erase(text);
            }
        }
    }

    pub(super) fn erase(&self, text: &mut String) {
        for eraser in &self.0 {
            if let Some(erased) = eraser.erase(text) {
                *text = erased;
            }
        }
    }
}

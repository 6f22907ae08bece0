//! Between the export's types and the stored ones.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use duelbook_domain::{Basis, Figure, Packed, Record, Settings, Warning, Wins};
use duelbook_messages::{Language, Message, Wording};
use duelbook_readers::Digest;
use model::{Details, Extras, StoredMatch, Version};
use serde_json::Value;

use super::format::{
    ExportedFigure, ExportedMatch, ExportedSource, ExportedVersion, ExportedWarning, SourceHash,
};

/// What other tables than `matches` and `seats` hold of a match.
#[derive(Default)]
pub struct MatchLog {
    pub moves: Vec<Value>,
    pub move_versions: Vec<i32>,
    pub rounds: Vec<Value>,
    pub history: Vec<ExportedVersion>,
    pub sources: Vec<ExportedSource>,
}

impl ExportedMatch {
    pub(super) fn of(stored: StoredMatch, log: MatchLog) -> Self {
        let StoredMatch { details, record, .. } = stored;
        let state = Language::english().speak(|| record.shown_state());
        let Basis { setup, settings, rules_version } = record.basis;
        let figure = |Figure { seat, name, value }| ExportedFigure { seat, name, value };
        Self {
            id: stored.id,
            version: stored.version,
            game: record.game,
            title: record.title,
            played_on: details.played_on,
            played_at: details.played_at,
            players: details.players,
            counts: details.counts,
            voided: stored.voided,
            approval: stored.approval,
            disputes: stored.disputes,
            location: details.location,
            notes: details.notes,
            roles: details.extras.roles,
            guests: details.extras.guests,
            minutes: details.extras.minutes,
            ruleset: stored.ruleset_id,
            rules_version,
            default_rules: settings.defaults,
            ruleset_rules: settings.ruleset,
            own_rules: settings.own,
            setup,
            moves: log.moves,
            move_versions: log.move_versions,
            rounds: log.rounds,
            position: record.position.as_ref().map(Packed::to_value),
            state: state.as_ref().map(Packed::to_value),
            sheet: record.sheet,
            placings: record.placings,
            needs: record.needs,
            outcome: record.outcome,
            warnings: record.warnings.into_iter().map(ExportedWarning::from).collect(),
            figures: record.figures.into_iter().map(figure).collect(),
            created_at: stored.created_at,
            updated_at: stored.updated_at,
            history: log.history,
            sources: log.sources,
        }
    }

    pub fn basis(&self) -> Basis {
        let [defaults, ruleset, own] =
            [&self.default_rules, &self.ruleset_rules, &self.own_rules].map(Clone::clone);
        let settings = Settings { defaults, ruleset, own };
        Basis { setup: self.setup.clone(), settings, rules_version: self.rules_version }
    }

    pub fn into_stored(self) -> (StoredMatch, MatchLog) {
        let basis = self.basis();
        let Self { played_on, played_at, players, counts, location, notes, .. } = self;
        let extras = Extras { roles: self.roles, guests: self.guests, minutes: self.minutes };
        let Self { moves, move_versions, rounds, history, sources, .. } = self;
        let figure = |ExportedFigure { seat, name, value }| Figure { seat, name, value };
        let mut record = Record {
            game: self.game,
            title: self.title,
            basis,
            seat_count: players.len(),
            move_count: moves.len(),
            round_count: rounds.len(),
            position: self.position.as_ref().map(Packed::of),
            state: self.state.as_ref().map(Packed::of),
            sheet: self.sheet,
            placings: self.placings,
            warnings: self.warnings.into_iter().map(Warning::from).collect(),
            needs: self.needs,
            outcome: self.outcome,
            figures: self.figures.into_iter().map(figure).collect(),
        };
        record.shorten_warnings();
        // Version 1 gave a lone side rank 1 even where its placing said that it had lost.
        if record.placings.as_ref().is_some_and(|placings| placings.len() == 1)
            && let Ok(Some(mended)) = record.rerank(Wins::of(&record.basis.settings))
        {
            record = mended;
        }
        let mut stored = StoredMatch {
            id: self.id,
            version: self.version,
            details: Details { played_on, played_at, players, counts, location, notes, extras },
            voided: self.voided,
            approval: self.approval,
            disputes: self.disputes,
            ruleset_id: self.ruleset,
            record,
            created_at: self.created_at,
            updated_at: self.updated_at,
        };
        stored.reword(&moves);
        (stored, MatchLog { moves, move_versions, rounds, history, sources })
    }
}

impl From<Warning> for ExportedWarning {
    fn from(Warning { code, move_index, message }: Warning) -> Self {
        let wording = message.wording();
        Self {
            code,
            move_index,
            message: Language::english().speak(|| message.to_string()),
            wording,
        }
    }
}

/// An export of an earlier release has no wording, and one of a later release may have a new one.
impl From<ExportedWarning> for Warning {
    fn from(ExportedWarning { code, move_index, message, wording }: ExportedWarning) -> Self {
        let message = match wording {
            Some(Wording(coded)) if Language::english().knows(&coded) => coded,
            _ => Message::verbatim(message),
        };
        Self { code, move_index, message }
    }
}

impl ExportedVersion {
    pub(super) fn of(game: &str, version: Version) -> Self {
        let Version {
            number,
            action,
            changed_at,
            token_id,
            move_count,
            before,
            removed_moves,
            reason,
        } = version;
        let game = game.to_owned();
        Self {
            game,
            version: number,
            action,
            changed_at,
            token_id,
            move_count,
            before,
            removed_moves,
            reason,
        }
    }
}

impl From<ExportedVersion> for Version {
    fn from(exported: ExportedVersion) -> Self {
        let ExportedVersion {
            version,
            action,
            changed_at,
            token_id,
            move_count,
            before,
            removed_moves,
            reason,
            ..
        } = exported;
        Self {
            number: version,
            action,
            changed_at,
            token_id,
            move_count,
            before,
            removed_moves,
            reason,
        }
    }
}

impl SourceHash {
    pub(super) fn of(stored: Vec<u8>) -> Option<Self> {
        Some(Self(Digest(stored.try_into().ok()?)))
    }
}

impl From<SourceHash> for String {
    fn from(SourceHash(digest): SourceHash) -> Self {
        BASE64_URL_SAFE_NO_PAD.encode(digest.0)
    }
}

impl TryFrom<String> for SourceHash {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(text).ok();
        bytes.and_then(Self::of).ok_or("a hash is 32 bytes in base64url")
    }
}

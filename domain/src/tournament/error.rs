/// Why a tournament, or a change to one, was refused. Each text names the way out, if there is one.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TournamentError {
    /// `pointer` names the field at fault, as the API spells it.
    #[error("{detail}")]
    Invalid { pointer: String, detail: String },
    /// A result that is needed is missing, or the last round is still a draft.
    #[error("{0}")]
    RoundOpen(String),
    #[error("{0}")]
    Over(String),
    /// Play has gone too far for the change.
    #[error("{0}")]
    TooLate(String),
    /// The entrants have changed since the draft was paired.
    #[error("{0}")]
    DraftOutdated(String),
    /// The table takes no game, or no forfeit, as it stands.
    #[error("{0}")]
    TableClosed(String),
}

impl TournamentError {
    pub(super) fn invalid(pointer: impl Into<String>, detail: impl Into<String>) -> Self {
        Self::Invalid { pointer: pointer.into(), detail: detail.into() }
    }
}

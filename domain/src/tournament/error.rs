use duelbook_messages::Message;

/// Why a tournament, or a change to one, was refused. Each text names the way out, if there is one.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum TournamentError {
    /// `pointer` names the field at fault, as the API spells it.
    #[error("{detail}")]
    Invalid { pointer: String, detail: Message },
    /// A result that is needed is missing, or the last round is still a draft.
    #[error("{0}")]
    RoundOpen(Message),
    #[error("{0}")]
    Over(Message),
    /// Play has gone too far for the change.
    #[error("{0}")]
    TooLate(Message),
    #[error("{0}")]
    Closed(Message),
    /// The entrants or the standings have changed since the draft was paired.
    #[error("{0}")]
    DraftOutdated(Message),
    /// The table takes no game, or no forfeit, as it stands.
    #[error("{0}")]
    TableClosed(Message),
}

impl TournamentError {
    pub(super) fn invalid(pointer: impl Into<String>, detail: Message) -> Self {
        Self::Invalid { pointer: pointer.into(), detail }
    }
}

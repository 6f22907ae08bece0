use duelbook_messages::{Message, named};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// The stable `code` of a failure. Each doc comment is that code's meaning in the spec.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[derive(EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Code {
    /// The body is not JSON, or the query, a cursor or a header is not valid.
    MalformedRequest,
    /// There is no token, or it is unknown, revoked or expired.
    Unauthorized,
    /// The token's role is too low, or a member may not do this to this match.
    Forbidden,
    /// There is no such thing, or it belongs to another club.
    NotFound,
    /// The path takes other methods, which `Allow` lists.
    MethodNotAllowed,
    /// The body came too slowly.
    RequestTimeout,
    /// The match has changed since the version given. `version` is the current one.
    StaleVersion,
    /// The name or slug is in use.
    NameTaken,
    /// The club already has a match with this id.
    IdTaken,
    /// The two players sat in one match. `match_ids` names such matches.
    MergeConflict,
    /// The player has matches, or stands in a season's table. Archive, anonymise or merge them instead.
    PlayerHasMatches,
    /// A match or a season has the title. Merge it into another instead.
    TitleInUse,
    /// The title has another pad. An owner changes it.
    PadExists,
    /// The club has another value for the setting at `pointer`. An owner changes it with a ruleset.
    AlreadyGiven,
    /// A match was entered or rescored under the ruleset.
    RulesetInUse,
    /// The season is closed. Reopen it first.
    SeasonClosed,
    /// The tournament is closed. Reopen it first.
    TournamentClosed,
    /// The club would be left with no owner's token.
    LastOwner,
    /// The match is voided. Restore it first.
    MatchVoided,
    /// The match has no result to confirm or dispute yet.
    NoResult,
    /// Results are disputed, or count only once they are confirmed. `match_ids` names them.
    OpenDisputes,
    /// A result that the tournament needs is missing, or its last round is a draft or is new.
    RoundOpen,
    /// The tournament's last round has been played.
    TournamentOver,
    /// The table takes no game or forfeit as it stands. `match_ids` may name the games that it has.
    TableClosed,
    /// The entrants or the standings have changed since the draft was paired. Pair it again.
    DraftOutdated,
    /// The tournament or the seating has gone too far for this change.
    TooLate,
    /// The database was restored to before this cursor. Read everything again, from no cursor.
    CursorGone,
    /// The body is over the limit.
    TooLarge,
    /// The body's `Content-Type` or `Content-Encoding` is not one that the route takes.
    UnsupportedMediaType,
    /// A field breaks the schema. `pointer` names it.
    InvalidField,
    /// The game cannot be played with this set-up, or it does not seat these players.
    InvalidSetup,
    /// The game cannot be played by these settings.
    InvalidRules,
    /// No game can end with this score sheet.
    InvalidSheet,
    /// The placings do not rank each seat once, in sides that the game allows.
    InvalidPlacings,
    /// The sheet counts something that only a variant gives.
    VariantNotInPlay,
    /// No player has this id or name. `nearest` has the most similar names.
    UnknownPlayer,
    /// One player has two seats.
    DuplicatePlayer,
    /// The moves, the play or the ruleset are of another game than the match.
    WrongGame,
    /// The `Idempotency-Key` came before with another path, query or body.
    IdempotencyKeyReused,
    /// A move breaks a known rule. `violation` names the rule, and `move_index` the move.
    IllegalMove,
    /// The log has fewer moves than were to be taken back.
    NothingToUndo,
    /// The file cannot be read, or is ambiguous. `asks_for` names any parameter that settles it.
    InvalidImport,
    /// Too many requests. Wait for `Retry-After` seconds.
    RateLimited,
    /// A fault in Duelbook. The server's log has the cause under the `X-Request-Id`.
    Internal,
    /// The database does not answer. Try again after `Retry-After` seconds.
    Unavailable,
}

impl Code {
    pub fn as_str(self) -> &'static str {
        self.into()
    }

    pub fn meaning(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }

    pub fn title(self) -> Message {
        named("problem-title", self.as_str())
    }
}

impl Code {
    /// The HTTP status of a problem with this code.
    pub fn status(self) -> u16 {
        use Code::*;
        match self {
            MalformedRequest => 400,
            Unauthorized => 401,
            Forbidden => 403,
            NotFound => 404,
            MethodNotAllowed => 405,
            RequestTimeout => 408,
            StaleVersion | NameTaken | IdTaken | MergeConflict | PlayerHasMatches | TitleInUse
            | PadExists | AlreadyGiven | RulesetInUse | SeasonClosed | LastOwner | MatchVoided => {
                409
            }
            RoundOpen | TournamentOver | TableClosed | DraftOutdated | TooLate => 409,
            NoResult | OpenDisputes | TournamentClosed => 409,
            CursorGone => 410,
            TooLarge => 413,
            UnsupportedMediaType => 415,
            InvalidField | InvalidSetup | InvalidRules | InvalidSheet | InvalidPlacings
            | VariantNotInPlay | UnknownPlayer | DuplicatePlayer | WrongGame
            | IdempotencyKeyReused | IllegalMove | NothingToUndo | InvalidImport => 422,
            RateLimited => 429,
            Internal => 500,
            Unavailable => 503,
        }
    }
}

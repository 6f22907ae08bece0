### Why a request failed.

# The heading of a problem, by its code.
problem-title =
    .malformed_request = Malformed request
    .unauthorized = Unauthorized
    .forbidden = Forbidden
    .not_found = Not found
    .method_not_allowed = Method not allowed
    .request_timeout = Request timeout
    .stale_version = Stale version
    .name_taken = Name taken
    .id_taken = Id taken
    .merge_conflict = Merge conflict
    .player_has_matches = Player has matches
    .title_in_use = Title in use
    .ruleset_in_use = Ruleset in use
    .season_closed = Season closed
    .last_owner = Last owner
    .match_voided = Match voided
    .round_open = Round open
    .tournament_over = Tournament over
    .table_closed = Table closed
    .draft_outdated = Draft outdated
    .too_late = Too late
    .cursor_gone = Cursor gone
    .too_large = Too large
    .unsupported_media_type = Unsupported media type
    .invalid_field = Invalid field
    .invalid_setup = Invalid setup
    .invalid_rules = Invalid rules
    .invalid_sheet = Invalid sheet
    .invalid_placings = Invalid placings
    .variant_not_in_play = Variant not in play
    .unknown_player = Unknown player
    .duplicate_player = Duplicate player
    .wrong_game = Wrong game
    .idempotency_key_reused = Idempotency key reused
    .illegal_move = Illegal move
    .nothing_to_undo = Nothing to undo
    .invalid_import = Invalid import
    .rate_limited = Rate limited
    .internal = Internal
    .unavailable = Unavailable

problem-internal = Duelbook failed. Its log has the cause under this response's X-Request-Id.
problem-unavailable = The database is busy or does not answer. Try again in a moment.
problem-match-voided = The match is voided. Restore it first.
# The match is at $version, and the request has seen $given.
problem-stale-version = The match is at version { $version }, not { $given }. Read it again.

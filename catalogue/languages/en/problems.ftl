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
    .already_given = Already given
    .id_taken = Id taken
    .merge_conflict = Merge conflict
    .player_has_matches = Player has matches
    .title_in_use = Title in use
    .ruleset_in_use = Ruleset in use
    .season_closed = Season closed
    .no_result = No result yet
    .open_disputes = Open disputes
    .tournament_closed = Tournament closed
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

## Who asks.

problem-needs-token = Send a valid token, as `Authorization: Bearer …`.
    .page = Sign in first.
problem-needs-admin = This needs the admin token.
problem-needs-role = This needs the role `{ $needed }`; the token's is `{ $held }`.
    .page =
        { $needed ->
            [owner] Only an owner can do this.
            [scorer] Only a scorer or an owner can do this.
           *[reader] Only a member can do this.
        }
problem-search-needs-token = Only members can search notes and locations. Send a token.

## The request as a whole. $cause is a parser's own words, in English.

problem-not-json-type = Send the body as JSON, with `Content-Type: application/json`.
problem-body-not-json = The body is not JSON: { $cause }.
problem-body-too-large = The body is over the limit of { $limit } MiB.
problem-body-compressed = Send the body uncompressed.
problem-body-cut-short = The body was cut short.
problem-body-too-slow = The body did not arrive within { $limit } s.
problem-query-invalid = The query is not valid: { $cause }.
problem-query-not-utf8 = The query is not UTF-8.
problem-unknown-parameter = `{ $parameter }` is not a parameter of this route. It takes { $known }.
problem-no-parameters = `{ $parameter }` is not a parameter of this route. It takes none.
problem-id-not-uuid = The id in the path is not a UUID.
problem-date-beyond-calendar = A date in the request lies outside the years 0 to 9999.
problem-time-beyond-calendar = The time must fall in the years 1 to 9999.
problem-bad-cursor = `after` is not a cursor of this list.
problem-cursor-gone = The feed no longer has this cursor: the database was restored to before it. Drop your copy, and read the feed from its start.
problem-wrong-method = This path takes { $methods }.
problem-no-such-route = There is no such route. /docs lists them.
problem-key-length = An Idempotency-Key has 1 to { $limit } characters.
problem-key-reused = This Idempotency-Key came before with another request. Use a new one.
problem-key-of-deleted = This request succeeded the first time, and its resource has been deleted since. Nothing is stored again.

## A busy server.

problem-rate-limited = Too many requests. Try again in { $seconds } s.
problem-too-many-bodies = Too many large bodies are being sent at once. Try again in 5 s.
problem-busy-with-imports = The server is busy with other imports. Try again later.
problem-busy-with-exports = The server is busy with other exports. Try again later.
problem-listeners-of-address = There is no room for more listeners from this address. Try again in 30 s.
problem-listeners-of-club = There is no room for more listeners of this club. Try again in 30 s.

## What a request names and the club lacks.

no-such-adjustment = There is no such adjustment.
no-such-club = There is no such club.
no-such-delivery = There is no such delivery.
no-such-entrant = There is no such entrant.
no-such-file = There is no such file.
no-such-month = There is no such month.
no-such-game = There is no such game.
no-such-import = There is no such import.
no-such-match = There is no such match.
no-such-player = There is no such player.
no-such-round = There is no such round.
no-such-ruleset = There is no such ruleset.
no-such-season = There is no such season.
no-such-table = There is no such table.
no-such-title = There is no such title.
no-such-token = There is no such token.
no-such-tournament = There is no such tournament.
no-such-webhook = There is no such webhook.

## A field that does not fit its schema. $subject is one of the first two messages. On a page it is the form's word for the field, such as "The date" or "Ben’s potions".

field-path = `{ $field }`
field-body = The body
field-missing = { $subject } is missing.
field-unknown = { $subject } is not a known field.
    .page = { $subject } is not valid.
# $types is a list of JSON's words, such as string and null. $number is "integer" or "number" if that is among them.
field-wrong-type = { $subject } must be of type { JOIN($types, with: " or ") }.
    .page =
        { $number ->
            [integer] { $subject } must be a whole number.
            [number] { $subject } must be a number.
           *[none] { $subject } is not valid.
        }
field-not-an-option = { $subject } must be one of { $options }.
field-too-small = { $subject } must be { $limit } or more.
field-too-large = { $subject } must be { $limit } or less.
field-empty = { $subject } must not be empty.
field-too-short = { $subject } needs at least { $limit } characters.
field-too-long = { $subject } may have at most { $limit } characters.
field-too-few = { $subject } needs at least { $limit } entries.
field-too-many = { $subject } may have at most { $limit } entries.
field-pattern = { $subject } must match the pattern { $pattern }.
    .page = { $subject } is not valid.
field-not-a-date = { $subject } must be a date, such as 2026-03-14.
field-not-a-time = { $subject } must be an RFC 3339 time, such as 2026-03-14T19:30:00+01:00.
# $format is the name of a format, such as uuid.
field-format = { $subject } must be a { $format }.
# $cause is a parser's own words, in English.
field-invalid = { $subject } is not valid: { $cause }.
    .page = { $subject } is not valid.
field-nul = { $subject } holds a NUL character, which cannot be stored.
field-nul-in-query = `{ $field }` holds a NUL character.
field-name-blank = A name must not be blank.
field-name-too-long = A name has at most { $limit } characters.
field-name-has-controls = A name must not hold line breaks or other control characters.

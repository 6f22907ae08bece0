### Bringing a file's results into a club, and taking them back. Words in backticks are the API's, and stay as they are.

## The options. $cause is a parser's own words, in English.

import-players-not-for-export = { OPTION("players") } is not for Duelbook's own export. Import it, and then merge.
import-stray-title = { OPTION("titles") } has "{ $title }", but the file has no such game.
import-stray-player = { OPTION("players") } has "{ $name }", but the file names nobody so.
import-unknown-player = { OPTION("players") } leads to "{ $name }", who is neither in the club nor new in the file.
import-date-out-of-range = { OPTION("date") } is not within the years 1900 to 2200.
import-bad-option = { OPTION($option) } cannot be read: { $cause }.
import-unknown-layout = A `layout` in { OPTION("reading") } is none of row_per_seat, row_per_match, column_per_player, column_per_match, crosstable and ignore.
import-too-many-columns = { OPTION("reading") } has more columns than a sheet may have.
import-unknown-hidden-rows = `hidden_rows` in { OPTION("reading") } is neither read nor skip.
import-unknown-empty-rows = `empty_rows` in { OPTION("reading") } is neither separate nor ignore.
import-damaged = The file is damaged. Save it again, or as CSV.
import-unreadable = The file cannot be read: { $cause }.
import-mend-or-add = In { $place } is a result of { $title } on { $date }, and the club has another of the same players that is not in this file. Say with { OPTION("repeats") } whether such results `mend` the earlier matches or `add` further ones.

## Remarks on the whole file.

import-namesakes = Its { $name } and this club's become one player, as they have one name. If they are two people, rename one in the other club, and import its new export in place of this.
# $id is an earlier import's.
import-read-otherwise = Import { $id } has already made other matches of this very file. If it read the file wrongly, undo it, or the games count twice.
import-players-renamed = Players who are renamed, archived or anonymised as in the export: { $count }.
import-late-results = Results within a closed season: { $count }. They count for all time, but not in that season's final table unless it is reopened.
import-unusual-dates = Plays dated in the future or before 1950: { $count }. Are they mistyped?
import-mapped-members = Mapped names that are also players of the club: { $count }. The matches that those already have stay theirs, so merge them, or undo the import that made them.

## Remarks on one play. $id is that of a match of the club.

import-one-player-twice = Two of its seats are one and the same player of the club.
import-like-stored = It is new, but match { $id } has the same date, game and players. If they are one game, void either.
import-like-on-other-date = It is new, but was imported as match { $id } with day and month swapped, or in another time zone. If they are one game, undo the import that has the wrong date.
import-number-of-other-players = Match { $id } has its number, date and game, but partly other players, so this is taken for another match. If it is a correction, void that one.
import-changed-but-voided = It has changed, but its match { $id } is voided and stays so.
import-changed-in-both = It has changed in the export, but match { $id } was changed here later, and stays.
import-leaves-its-table = It would change the players, the game or `counts` of match { $id }, which is a tournament's. Take that match off its table first.
import-differs-from-own = It is this club's match { $id } with another result, date, game or players. Correct that match.

## Duelbook's own export, which only a damaged or edited file fails. $cause is a parser's own words, in English.

export-too-new = The export has version { $version }, and this Duelbook reads up to { $limit }. Upgrade it first.
export-lacks-version = The export has no `version` from 1 up.
export-unreadable = The export cannot be read: { $cause }.
export-lacks-list = The export lacks `{ $list }`.
# $detail is one of the sentences that follow, or another refusal.
export-invalid-at = The export is not valid at /{ $list }/{ $index }: { $detail }
export-unparsed = { $cause }.
export-entry-too-large = It is too large for a request. Use `duelbook import`.
export-title-length = A title has 1 to 200 characters.
export-namesakes = Two of the export's players have one name.
export-two-defaults = The export has two default rulesets for one game.
export-id-twice = Two of the export's players, rulesets, titles, seasons or adjustments have one id.
export-title-not-taken = Only `other` has a `title`.
export-player-twice = One player has two seats.
export-one-account = A match has exactly one of `position`, `sheet` and `placings`.
export-lacks-setup = `setup` is missing.
export-lacks-outcome = A result has no `outcome`.
export-seats-differ = The set-up and `players` have different numbers of seats.
export-stray-figure = A figure is of a seat that the match lacks.
export-seats-not-placed = The outcome does not place each seat of `players` once.
export-ranks-out-of-order = The outcome's sides are not in the order of ranks such as 1, 1, 3.
export-score-too-large = A score is beyond ±10¹².
export-bad-history = `history` does not list each version once, in order.
export-bad-move-versions = `move_versions` does not give one of the match's versions for each move.
export-stray-needs = The match has no use for its `needs`.
export-match-twice = An earlier match has the same id.
export-lacks-title = `titles` lacks { $title }.
export-lacks-player = `players` lacks { $id }.
export-lacks-ruleset = `rulesets` lacks { $id }.
export-season-lacks-player = The season { $season } has { $id }, whom `players` lacks.
export-tournament-repeats = It repeats an id, a player, a table or a match.
export-tournament-lacks-game = One of its games is missing, is at another table, or is in the club as another match. If the club has imported the same sheet, undo that import first.

## Why undoing an import leaves something as it is.

# The name of a match in that list.
undo-match-name = { $title } on { $date }
undo-changed = It has been changed since.
undo-players-gone = Its earlier players have been deleted or merged.
undo-at-a-table = A tournament has it.
undo-ruleset-in-use = A match has it.
# "They" is one player.
undo-player-changed = They have been renamed or archived since.
undo-name-taken = Another player has their earlier name.
undo-name-erased = Their earlier name is that of someone who is anonymised or deleted.
undo-player-in-use = A match, a season or a tournament has them.
undo-title-in-use = A match, a season or a tournament has it.
undo-title-replaces = It stands in the place of a title that the export merged away.
undo-game-changed = One of its games has been changed since.
undo-game-elsewhere = Another tournament has one of its earlier games.

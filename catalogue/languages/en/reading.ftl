### Reading a file of results: why it is refused, why a play is skipped, and what is doubtful. Words in backticks are the API's and stay as they are. An argument that English does not put in quotes may bring its own.

## Places in a file. Each stands in a column "Where", or after "in".

read-place-file = the file
read-place-all-rows = all rows
read-place-row = row { $row }
read-place-row-range = rows { $first }-{ $last }
read-place-rows = rows { $rows }
read-place-column = column { $column }
read-place-cell = cell { $column }{ $row }
read-place-sheet = sheet { $name }
# $within is one of the places above.
read-place-in-sheet = sheet { $name }, { $within }
read-place-play = play { $id }
read-place-play-number = play number { $number }
# What a cell holds, and where it is.
read-text-in-place = "{ $text }" in { $place }
# A refusal or a warning, $detail, about one $place.
import-at-place = { $place }: { $detail }

## The file as a whole. $cause is a parser's own words, in English.

read-empty = The file is empty.
read-gzip = The file is packed with gzip. Unpack it first.
read-pdf = The file is a PDF. Send the spreadsheet that it was printed from.
read-picture = The file is a picture. Send the spreadsheet that it shows.
read-not-text = The file is neither text nor a workbook. Save it as xlsx or CSV, and send that.
read-bad-encoding = The file is not valid { $encoding } text. Save it as UTF-8, or set { OPTION("encoding") }.
read-unknown-encoding = { OPTION("encoding") } { $label } is not known. Try utf-8 or windows-1250.
read-too-many =
    .bytes = The file has more than { $limit } bytes, which is the limit.
    .bytes_of_text = The file has more than { $limit } bytes of text, which is the limit.
    .bytes_when_unpacked = The file has more than { $limit } bytes when unpacked, which is the limit.
    .bytes_of_text_when_unpacked = The file has more than { $limit } bytes of text when unpacked, which is the limit.
    .bytes_of_styles_when_unpacked = The file has more than { $limit } bytes of styles when unpacked, which is the limit.
    .bytes_in_one_cell = The file has more than { $limit } bytes in one cell, which is the limit.
    .bytes_in_one_row = The file has more than { $limit } bytes in one row, which is the limit.
    .cells = The file has more than { $limit } cells, which is the limit.
    .cells_in_one_row = The file has more than { $limit } cells in one row, which is the limit.
    .merged_or_hidden_cells = The file has more than { $limit } merged or hidden cells, which is the limit.
    .columns = The file has more than { $limit } columns, which is the limit.
    .rows = The file has more than { $limit } rows, which is the limit.
    .sheets = The file has more than { $limit } sheets, which is the limit.
    .parts = The file has more than { $limit } parts, which is the limit.
    .levels_of_nesting = The file has more than { $limit } levels of nesting, which is the limit.
    .players = The file has more than { $limit } players, which is the limit.
    .plays = The file has more than { $limit } plays, which is the limit.
# $cause may also be one of the phrases that follow.
read-bad-workbook = The file cannot be read as an xlsx, ods or xls workbook: { $cause }. Save it as xlsx without a password, or as CSV.
read-part-too-large = a part is larger when unpacked than it declares
read-part-cut-short = a part ends too soon
read-xls-damaged = it is damaged
read-xls-password = it has a password
read-xls-two-tables = it has two tables of strings
read-row-too-long = Row { $row } is longer than { $limit } bytes, which is the limit. Is a quote left open?
read-quote-left-open = A quote in row { $row } is never closed.
read-cells-out-of-order = The cells around row { $row } are out of order.
read-no-such-sheet = { OPTION("sheet") } is { $given }, but the sheets are { $sheets }.
read-hidden-sheet = It is hidden, and is read only if { OPTION("sheet") } names it.
read-no-cells = The file has no filled cell.
read-sheet-not-read = The sheet is not read.
# $detail is a refusal, in whole sentences.
read-in-sheet = Sheet { $name }: { $detail } To import another sheet alone, set { OPTION("sheet") }.

## BG Stats and BoardGameGeek. $cause is a parser's own words, in English.

read-bad-json = The JSON cannot be read: { $cause }.
read-unknown-json = The JSON is neither Duelbook's export nor one of BG Stats, which has `games` and `plays`.
read-bad-play = The play cannot be read: { $cause }.
read-id-twice = The file uses the id "{ $id }" twice.
read-unknown-id =
    { $what ->
        [game] The file has no game with the id "{ $id }".
        [player] The file has no player with the id "{ $id }".
       *[location] The file has no location with the id "{ $id }".
    }
read-score-left-out = The score "{ $score }" is left out.
read-unknown-scoring = Its `scoringSetting` "{ $scoring }" is not known, so its scores are ranked as its game's are.
read-bad-xml = The XML cannot be read at line { $line }: { $cause }.
read-xml-cut-short = The XML ends before its last `</plays>`.
read-xml-of-other-kind = The XML starts with "{ $element }", not with the `plays` of BoardGameGeek.
read-play-in-play = The XML has a play in a play.
read-pages-missing = It holds { $count } of { $total } plays. Import the other pages too.
read-bad-attribute = An attribute is not well-formed XML.
read-entity = The `{ $attribute }` { $value } holds an entity, and none is expanded.
read-expansion-repeats = This expansion repeats { $place }, so it does not count again.
read-like-other-play = It has the same date, game, players and result as { $place }. If they are one game, void either.
read-reply-of-bgg = The file holds no plays, but this reply of BoardGameGeek: "{ $message }". Check the username, and send a registered application's token as `Authorization: Bearer TOKEN`.

## Any play. $what says whether a game's title or a player's name is meant.

read-name-missing =
    { $what ->
        [game] The game is missing.
       *[name] The name is missing.
    }
read-name-too-long =
    { $what ->
        [game] The game "{ $name }" is longer than { $limit } characters.
       *[name] The name "{ $name }" is longer than { $limit } characters.
    }
read-name-has-controls =
    { $what ->
        [game] The game "{ $name }" holds a control character.
       *[name] The name "{ $name }" holds a control character.
    }
read-name-like-id = The name "{ $name }" is shaped like a UUID.
read-two-seats = { $name } has two seats.
read-too-many-seats = It has more than { $limit } seats.
read-date-missing = The date is missing.
read-date-lacks-year = The date { $text } cannot be read, as it has no year. Set { OPTION("year") }.
read-date-unreadable = The date { $text } cannot be read.
read-text-cut =
    { $what ->
        [location] The location is cut to { $limit } characters.
        [role] A role is cut to { $limit } characters.
       *[comment] The comment is cut to { $limit } characters.
    }
read-same-id = It has the same id as { $place }.
read-team-scores-differ = Team-mates have different scores. Give each the team's score.
read-team-best-taken = Team-mates have different scores or ranks. The best is taken for the team.
read-some-ranks = Only some players have a rank, and none a score, so the play does not count.
read-no-result = It has no result, so it does not count.
read-lowest-wins = The winners of { $title } have the lowest scores, so all its plays are ranked that way. If that is wrong, set { OPTION("scores") } to highest.
read-perhaps-lowest-wins = Its winner has the lowest score, but { $title } is ranked by the highest. If the lowest wins, set { OPTION("scores") } to lowest.
read-winner-has-worst-score = Its winner has the worst score. Check it, and the later plays of { $title }.
read-together-without-result = { $title } is won or lost together, and nothing says which: it does not count.

## What a sheet's columns mean. $column is a header in quotes, or a column's letter. $meaning, $role and $layout are the API's words.

read-bad-columns = { OPTION("columns") } has "{ $given }". Write meaning:header, where the meaning is one of { $meanings }.
read-unknown-meaning = "{ $given }" is no meaning of a column. The meanings are { $meanings }, and some take a side's number, as in score_2.
read-reading-of-other-sheet = { OPTION("reading") } is for a sheet "{ $name }", which is not among those read.
read-no-such-header = { OPTION("columns") } names "{ $name }", but the headers are { $headers }.
read-no-header = No header was found. The formats are CSV, TSV, xlsx, ods, xls, BG Stats JSON, BoardGameGeek XML and Duelbook's export.
read-holds-no-matches = It seems to hold no matches. Confirm the { OPTION("reading") } that leaves it out, or change it.
read-columns-unassigned = These columns are unassigned: { $columns }. Give each a meaning in { OPTION("reading") }, or ignore it.
read-hidden-rows = Rows that are hidden or filtered away: { $count }. Say in { OPTION("reading") } whether they are read.
read-empty-row-in-doubt = Only a gap parts row { $row } from the players above it, so they could be one match or two. Say in { OPTION("reading") } whether an empty row starts a new match.
read-columns-unsure = It is not sure what these columns hold: { $columns }. Confirm the proposed { OPTION("reading") }, or change it.
read-empty-header-row = { OPTION("reading") } has row { $row } for the header, which is empty.
read-meaning-not-in-layout = { $column } is taken for `{ $meaning }`, which `{ $layout }` does not have.
read-too-many-alike = A sheet has at most { $limit } sides, and { $alike } columns of one meaning, but { $column } is taken for `{ $meaning }`.
read-meaning-twice = Both { $one } and { $other } are taken for `{ $meaning }`.
read-holds-no-names = { $column } is taken for `{ $meaning }`, but holds no names.
read-player-without-header = No header names the player of column { $column }.
read-meaning-lacking = `{ $layout }` needs a column that is `{ $role }`, and has none.
read-one-side-only = The sheet never names the loser or the other players: fewer than two sides have a column of names.
read-side-without-player = There is a `{ $role }_{ $side }`, but no `player_{ $side }`.
read-some-sides-only = Only some sides have a `{ $role }`: there is no `{ $role }_{ $side }`. Give team-mates one number.
read-no-result-column = No column is a score, a rank or the winner, so no match has a result.
read-no-date-column = There is no date column. Give the matches' day with { OPTION("date") }.
read-no-game-column = There is no `game` column. Name the game with { OPTION("game") }.
read-second-header = Row { $row } is a second, different header. Import each table by itself.
read-running-needs-columns = { OPTION("scores") } is running, which needs a column per player or a column per match.
# $place is where the first is, and $detail why it cannot be read.
read-mostly-unreadable = { $count } of { $all } plays cannot be read, so the sheet is not what it was taken for. The first is { $place }: { $detail }
read-too-many-rows = With a column per match, a sheet has at most { $limit } rows.
read-column-without-row = "{ $name }" has a column in the crosstable, but no row.
read-hidden-column = It is hidden, and the reading leaves it out.
read-hidden-rows-left-out = Hidden rows that the reading leaves out, from this one on: { $count }.

## How a sheet writes dates and numbers. $cell, $one and $other are each a read-text-in-place.

read-dates-lack-year = The dates have no year. Set { OPTION("year") }.
read-year-turns = The year seems to turn here, but every date without one is put in { $year }.
read-date-orders-differ = The dates { $one } and { $other } put day and month in different orders. Set { OPTION("date_order") } to dmy or mdy.
read-date-order-unsure = The date { $cell } could have its day or its month first. Set { OPTION("date_order") } to dmy or mdy.
read-decimal-unsure = The score { $cell } could have decimals or thousands. Set { OPTION("decimal") } to point or comma.
read-lowest-won-before = Under these headers the lowest score won before, but not every title here is known to be won so. Say which wins with { OPTION("scores") }.
read-numbers-changed-kind = The numbers under these headers were places or running totals before, and do not look so now. Say what they are with { OPTION("scores") }.
read-all-ones = Every number is 1, as in a list of who came. If each match really was a draw, set { OPTION("scores") } to highest.
read-like-totals = The players' numbers run on from row to row, as totals do. Set { OPTION("scores") } to running if that is what they are, or to highest or lowest if they are scores.
read-like-places = The players' numbers run from 1 up in each match, as places do. Set { OPTION("scores") } to places if that is what they are, or to highest or lowest if they are scores.
read-zeros-like-absence = No cell is empty, and each 0 is far from the scores beside it, as if it marked who sat out. Empty those cells, or set { OPTION("scores") } to highest or lowest if they are scores.
read-scores-only-grow = Each player's scores only grow, as running totals do, but they are read as each match's own. Totals can be read only with a column per player.

## A play of a sheet.

read-formula-not-computed = Under "{ $header }" is a formula that was never computed. Open the file in a spreadsheet program and save it first.
read-error-cell = Under "{ $header }" is the error { $cell }, which is not a number, a name or a date.
read-date-in-other-order = The date "{ $text }" has day and month in the other order.
read-bad-score = The score "{ $text }" is not a number within ±10¹².
read-bad-rank = The rank "{ $text }" is no place from 1 up.
read-row-too-wide = Row { $row } has more cells than the header. Put quotes around a cell with a separator.
read-bad-counts = `counts` is "{ $text }", neither yes nor no.
read-one-player = It has one player only, so standings leave it out.
read-all-zero = Every score is 0, so all share the win. Was it played?
read-duel-half-scored = One of its two sides has no score, so its result is not known: it does not count.
read-score-missing = A player has no score, and is ranked last.
read-same-as-row = It is the same as the play in row { $row }, and both count.
read-unknown-winner = The winner "{ $name }" is not one of the players.
read-rows-lie-apart = Rows of one date and game lie apart, so each is a match of one player. Sort the sheet by date and game, or number its matches in a `match` column.
read-row-of-sums = Its numbers are the sums or the averages of the rows above.
# $detail is why a cell of the player $name cannot be read.
read-in-column = Column "{ $name }": { $detail }
read-row-of-no-player = It is not taken for a player's row.
read-bad-crosstable-cell = { $text } is no result, or the opponent's cell disagrees.
read-opponent-disagrees = The opponent has no row that agrees with it, though most have.
read-not-two-players = It does not name two players.
read-opponent-without-result = Nothing says how "{ $name }" did.
# $detail is a doubt, in whole sentences.
read-confirm-doubt = In { $place }: { $detail } If that is right, confirm the { OPTION("reading") }.
read-confirm-winner = In { $place }: The winner has the worst score. Say with { OPTION("titles") } how { $title } is won, or confirm the { OPTION("reading") } if the winner is right.
read-unknown-house = "{ $text }" is none of the four houses, so the house cup leaves it out.
read-total-unreadable = A total before it cannot be read, so what this match added is not known.
read-totals-unchanged = No total changes, so it is not taken for a match.
read-totals-fall = The totals only fall, as when they start again, so it is not taken for a match.
read-marked-as-sum = "{ $text }" marks it as a sum of other rows, or a note on them.
# $doubt is one of the two sentences that follow.
read-number-the-matches = { $doubt } Number the matches in a `match` column to be sure.
read-places-start-again = The places start again within these rows, but they are read as one match.
read-row-copied = Row { $row } is the same as the row above, and is read as another match's.
read-draw-for-name = It has "{ $text }" in place of a player's name.
read-no-winner = It does not name the winner.
read-no-loser = It does not name the loser.
read-place-without-seat = "{ $name }" has a place, but no seat.
read-no-players = It names no players.
read-bad-win-flag = "{ $text }" is neither yes nor no for a win.
read-scores-do-not-fit = The scores "{ $text }" do not go one to each player or team.
read-one-name-or-two = "{ $text }" is taken for one name. For two, write & between them.
read-not-a-set = The result "{ $text }" is not one of several sets.
read-result-lacks-score = The result "{ $text }" does not have a score for each side.

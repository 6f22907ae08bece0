### The page on which an owner imports a file, and undoes an import.

## The file.

upload-about = A spreadsheet (CSV, xlsx, ods or xls), an export of BG Stats or BoardGameGeek, or Duelbook’s own. Importing a file twice adds nothing, and an import can be undone.
upload-file = File
# A button.
upload-preview = Preview
# A button.
upload-import = Import
upload-open-columns = Say what the marked columns are, or ignore the rest.
upload-no-file = Choose a file first.
upload-too-large = The file is over the limit of 64 MiB.
upload-too-many-answers = These answers are too long to send at once. Split the file and import each part, or use the command line.
upload-file-gone = The file has changed or moved. Choose it again.

## The options. The server's advice calls each by its name in the API, which is the end of its id with an underscore for a hyphen, and each value likewise. Where a translation does not look like that name, add it in brackets.

upload-options = More options
upload-automatic = Automatic
upload-option-game = Game
upload-option-date = Date
upload-option-year = Year
upload-option-scores = Scores
upload-scores-highest = Highest wins
upload-scores-lowest = Lowest wins
upload-scores-places = Places
upload-scores-running = Running totals
upload-option-date-order = Date order
upload-order-dmy = Day first (dmy)
upload-order-mdy = Month first (mdy)
upload-option-decimal = Decimal
upload-decimal-point = Point
upload-decimal-comma = Comma
upload-option-encoding = Encoding
upload-option-sheet = Sheet
upload-option-repeats = Repeats
upload-repeats-mend = Mend the earlier matches
upload-repeats-add = Add further matches

## The hints under the options.

upload-game-hint = For rows that name none.
upload-date-hint = For a sheet without dates.
upload-year-hint = For dates without one.
upload-encoding-hint = If accents look wrong. Such as windows-1250.
upload-sheet-hint = The one sheet of a workbook to read.

## A reading: how one sheet is laid out, and what each of its columns holds.

upload-reading = Reading
upload-reading-of = Reading of the sheet { $name }
upload-layout = Layout
upload-layout-row-per-match = A row per match, with names in the cells
upload-layout-row-per-seat = A row per player in each match
upload-layout-column-per-player = A column of scores per player
upload-layout-column-per-match = A column per match, dates across the top
upload-layout-crosstable = A crosstable of everyone against everyone
upload-layout-ignore = Ignore this sheet
upload-header-row = Header row
upload-row = Row { $row }
# The sheet has no header row.
upload-no-header = None
upload-hidden-rows = Hidden rows: { $count }
upload-hidden-read = Read them
upload-hidden-skip = Skip them
upload-empty-rows = An empty row between players
upload-empty-separate = Starts a new match
upload-empty-ignore = Means nothing
upload-columns = Columns
upload-column = Column { $number }
upload-column-headed = Column { $number }, { $header }
# A mark on a column whose meaning is still to be chosen.
upload-mark-open = Open
# A mark on a column whose meaning Duelbook has guessed.
upload-mark-guessed = A guess
# A mark on a column.
upload-mark-hidden = Hidden
upload-columns-cut = Only the first { $count } columns are shown.
upload-say-columns =
    { $count ->
        [one] Say what is in { $count } open column.
       *[other] Say what is in { $count } open columns.
    }
upload-ignore-rest = Ignore the rest
upload-check-guesses = Check the guesses, and the table that they give. Importing confirms them, and the club remembers them.
upload-remembered = This is the reading that the club confirmed before.

## What a column can hold, in a narrow menu.

upload-holds-nothing = Ignore
upload-holds-winner = Winner
upload-holds-loser = Loser
upload-holds-match = Match number
upload-holds-table = Table or round
upload-holds-counts = Counts, yes or no
upload-holds-location = Location
upload-holds-a-match = A match
upload-holds-results-against = Results against this player
upload-holds-scores-of-player = A player’s scores
upload-holds-rank = Rank
upload-holds-team = Team
upload-holds-house = House
upload-holds-opponent = Opponent
upload-holds-opponent-score = Opponent’s score
upload-holds-winner-score = Winner’s score
upload-holds-loser-score = Loser’s score
upload-holds-result = Result, as 3:1, ½ or B+R
upload-holds-draw = Draw, yes or no
upload-holds-players = All the players
upload-holds-scores = All the scores
# The columns of side number $side.
upload-holds-of-side =
    .player = Player { $side }
    .score = Score { $side }
    .place = Finished in place { $side }
    .players = Players of side { $side }
    .rank = Rank of { $side }
    .winner = Whether { $side } won
    .team = Team of { $side }
    .house = House of { $side }

## The report.

upload-previewed = Preview: nothing is stored yet
upload-imported =
    { $count ->
        [one] Imported { $count } new match
       *[other] Imported { $count } new matches
    }
upload-created = New matches
upload-updated = Updated
upload-unchanged = Already here
upload-skipped = Skipped
upload-new-players = New players
upload-played-on = Played on { DATE($date) }.
upload-played-between = Played from { DATE($from) } to { DATE($to) }.
upload-read-as = Read as { $encoding }.
upload-table = The table of this file
# The head of a narrow column: how many games a player has in the file.
upload-table-games = Games
upload-table-wins = Wins
upload-table-cut = These are the first { $count } players.
upload-sample = The first matches, as read
# $title is the game's, in bold, and $sides lists the next message.
upload-sample-match = { $title }, { DATE($date) }: { $sides }
# $title is the game's, in bold, and $sides lists the next message.
upload-sample-uncounted = { $title }, { DATE($date) }: { $sides } (does not count)
# $place is "1.", or one of the next two messages.
upload-sample-side = { $place } { JOIN($names, with: " and ") }
upload-sample-side-scored = { $place } { JOIN($names, with: " and ") } ({ $score })
upload-sample-won = Won:
upload-sample-lost = Lost:
upload-overwritten = Overwritten
upload-would-overwrite = Would be overwritten
# $where is a place in the file, such as "row 3".
upload-match-of = The match of { $where }
upload-warnings = Worth a look

## The titles and players that a file brings. $name is as the file has it, and $other is another name.

upload-new-titles = New titles
upload-how-won = How { $title } is won
upload-highest-wins = The highest score wins
upload-lowest-wins = The lowest score wins
upload-won-together = All win or lose together
upload-similar-title = Is that { $other }? You can merge the two afterwards.
upload-names-and-more = { $names } and more
upload-doubtful = Perhaps not new
upload-similar-player = { $name }: is that { $other }?
upload-same-player = { $name } is { $other }
upload-mapped = Players taken for others
upload-keep-apart = Keep { $name } apart
upload-map = A name is someone else’s
upload-name-in-file = Name in the file
# Over a menu of other names.
upload-name-is = { $name } is

## Earlier imports.

uploads-heading = Earlier imports
uploads-counts =
    { $created ->
        [one] { $created } new match, { $updated } updated
       *[other] { $created } new matches, { $updated } updated
    }
# $time is the day and the time of the import. $source is BG Stats, BoardGameGeek or one of the last two messages.
uploads-origin = { $time }, from { $source }
uploads-origin-of-day = { $time }, from { $source }, played { DATE($date) }
uploads-origin-of-days = { $time }, from { $source }, played { DATE($from) } to { DATE($to) }
uploads-from-export = a Duelbook export
uploads-from-spreadsheet = a spreadsheet
uploads-remembered = The club remembers its reading.
uploads-undone = Undone
uploads-undo = Undo
uploads-undo-rest = Undo the rest
uploads-undo-of = Undo the import of { $time }
uploads-undo-rest-of = Undo the rest of the import of { $time }

## Undoing one. $gone and $back are lists of the counts below, which are the objects of both verbs.

uploads-would-undo = This would remove { AND($gone) } for good, and put back { AND($back) }.
uploads-did-undo = Removed { AND($gone) }, and put back { AND($back) }.
uploads-matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
uploads-overwritten =
    { $count ->
        [one] { $count } overwritten match
       *[other] { $count } overwritten matches
    }
uploads-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
uploads-titles =
    { $count ->
        [one] { $count } title
       *[other] { $count } titles
    }
uploads-seasons =
    { $count ->
        [one] { $count } season
       *[other] { $count } seasons
    }
uploads-tournaments =
    { $count ->
        [one] { $count } tournament
       *[other] { $count } tournaments
    }
uploads-rulesets =
    { $count ->
        [one] { $count } ruleset
       *[other] { $count } rulesets
    }
# $name, in bold, is that of a match, a player or the like. $reason is a whole sentence.
uploads-stays = { $name } stays. { $reason }
uploads-keep = Keep it
uploads-confirm = Undo it

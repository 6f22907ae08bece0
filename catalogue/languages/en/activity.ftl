### Who changed what: the club's activity, a correction's reason, and putting a match back.

## Who did it.

activity-by-admin = The admin token or the command line
activity-by-unknown = Not recorded by whom
activity-by-token = Token “{ $token }”
activity-by-player = { $name }, token “{ $token }”

## What was done, and to what. A match's actions are in `story-action`.

activity-action =
    .created = Added
    .changed = Changed
    .saved = Saved
    .deleted = Deleted
    .merged = Merged
    .anonymised = Anonymised
    .closed = Closed
    .reopened = Reopened
    .round_published = Published a round
    .finished = Finished
    .rescored = Rescored
    .numbers_given = Gave the numbers on the box
    .imported = Imported
    .import_undone = Undid an import
    .revoked = Revoked
    .resumed = Resumed
    .clock_set = Set the clock
activity-match-started = Started
activity-match-finished = Played to the end
activity-kind =
    .club = Club
    .token = Token
    .player = Player
    .season = Season
    .adjustment = Penalty or bonus
    .title = Title
    .ruleset = Ruleset
    .tournament = Tournament
    .seating = Seating
    .webhook = Chat or webhook
    .import = A file
    .embed_link = Link for the website
# $kind is one of `activity-kind`.
activity-subject = { $kind }: { $name }
activity-match = { $title }, { DATE($date) } ({ JOIN($names, with: ", ") })
activity-match-gone = A match that went when its import was undone

## What changed.

activity-field =
    .name = Name
    .players = Players
    .player = Player
    .result = Result
    .played_on = Date
    .played_at = Time
    .game = Game
    .title = Title
    .counts = Counts in the standings
    .moves = Moves
    .setup = Set-up
    .sheet = Score sheet
    .location = Place
    .notes = Notes
    .tournament = Tournament
    .time_zone = Time zone
    .language = Language
    .public = Public
    .role = Role
    .expires_at = Works until
    .archived = Archived
    .merged = Merged with
    .wins = Won by
    .pad = Score pad
    .pad_scoring = Scoring on the pad
    .roles = Roles
    .guests = Guests
    .minutes = Minutes
    .other_names = Other names
    .default = Used for new matches
    .stand_ins = Stand-ins
    .format = Format
    .events = Announces
    .from = First day
    .to = Last day
    .games = Games that count
    .titles = Titles that count
    .points = Points for a win, a draw and a loss
    .points_by_rank = Points by place
    .best_of = Best results that count
    .min_played = Matches needed for a rank
    .tie_breaks = Tie-breaks
    .adjustment = Points
    .reason = Reason
    .rounds = Rounds
    .entrants = Entrants
    .withdrawn = Withdrawn
    .rounds_paired = Rounds paired
    .rounds_published = Rounds published
    .pairings = Pairings
    .forfeits = Did not show
    .let_stand = Games that stand
    .public_name = Public name
    .requires_confirmation = Results need confirming
activity-setting = { CAPITAL(NAME($setting, kind: "setting-name")) }

## Old and new values. The activity stores the ids and the arguments of these, so keep them.

activity-yes = yes
activity-no = no
activity-list = { JOIN($items, with: ", ") }
activity-pad-row = Row { $number } ({ JOIN($items, with: "; ") })
activity-pad-ends-at = Ends at a total of { FIGURE($points) }
activity-pad-last-round = Ends with round { $number }
activity-points = { JOIN(FIGURE($points), with: " / ") }
activity-wins =
    .highest = the highest score
    .lowest = the lowest score
    .together = all together

## Values that are worded when they are read.

activity-table = { JOIN($names, with: " – ") }
activity-time = { DATE($date) }, { $time }
# $side is a place with its players and its score.
activity-side-in-house = { $side } ({ NAME($house, kind: "house") })
activity-voided = voided
# Said of a set-up or a score sheet.
activity-another = changed
activity-tournament-gone = a deleted tournament

## Refusals of a revert.

revert-not-earlier = The match is at version { $version }. Name an earlier one.
revert-player-gone = A player of that version has been deleted since. Correct the match by hand.
revert-only-numbers = Since that version, only the club’s way of scoring the game has changed. To take that back, an owner rescores the matches.
revert-does-not-fit = That version does not fit the match’s game and numbers of today. { $detail }

## The owner's page.

activity-whose-token = Token
activity-whose-player = Done by the player
activity-any = Any
activity-only-corrections = Only corrections
activity-none = No such changes.
activity-older = Show older changes
activity-match-count = Matches changed: { $count }
activity-changed-since = Changed again since

## A correction's reason, and putting a match back.

reason-field = Why, if you want to say
reason-given = Reason: “{ $text }”
revert-action = Put it back
revert-action-named = Put it back: { $change }
revert-question = Put the match back as it was before this change?
revert-question-and-later = Put the match back as it was before this change? What was changed in it later is taken back too.
revert-done = The match is back as it was.
revert-overtaken = The match has been changed meanwhile. Look at it, and try again.

### What the forms share, and the pages that stand outside a club.

## Headings.

# By the page. Those from "players" on are also the links between an owner's pages.
shell-title =
    .calculator = Score a game
    .sign-in = Sign in
    .new-club = Set up a club
    .confirm = Confirm or dispute
    .members = Members’ codes
    .new-match = Start a match
    .table = At the table
    .correct = Correct a match
    .log = The log
    .numbers = The numbers on our box
    .new-tournament = Set up a tournament
    .run = Run the tournament
    .pairing = Your table
    .seating = Seat tonight’s players
    .players = Players
    .tokens = Sign-ins and tokens
    .seasons = Seasons
    .titles = Titles
    .box = The numbers on our box
    .files = Import and export
    .webhooks = Chat and webhooks
    .website = Our website
    .club = The club
    .activity = Who changed what
shell-needs-script = This page needs JavaScript.
shell-how-to-sign-in = Scan the QR code or open the link that an owner shows you, or paste a token.

## The first page.

welcome-heading = The score book for game night
welcome-about = Duelbook checks the game, explains the score, and keeps your club’s standings.
welcome-sign-in = Sign in to your club
welcome-no-account = No account needed, and the server keeps nothing.
qr-code-too-long = A QR code holds at most 1,000 bytes.

## Failures.

connection-lost = No connection. Nothing is lost; trying again…
connection-not-sent = This was not sent.
connection-status = The server answered with the status { $status }.
form-failed = This page failed. Reload it; what you typed is kept.
# $link is form-sign-in-again.
form-signed-out = This sign-in has expired or was revoked. { $link }.
form-sign-in-again = Sign in again

## The field that a refusal is about. On a page, one of these three is the refusal's argument "subject", as in "Ben’s potions must be a whole number."

field-alone = The { $field }
field-of-player = { $name }’s { $field }
field-of-house = { NAME($house, kind: "house") }’s point cards
# What the first two take as their field.
field-name =
    .adjustment = Honoris from cards
    .attack = attack
    .best_of = number of results that count
    .delay_tokens = delay tokens
    .draw = points for a draw
    .entrants = entrants
    .entry = entry
    .events = announcements
    .favours = favours
    .from = first day
    .health = health
    .honoris = Honoris
    .influence = influence
    .location = place
    .loss = points for a loss
    .markers = round markers
    .min_played = number of matches needed
    .name = name
    .names = names
    .note = card’s name
    .notes = notes
    .opponent_health = opponent’s health
    .played_on = date
    .players = players
    .points = points
    .points_by_rank = points by place
    .position = pawn
    .potions = potions
    .rank = place
    .reason = reason
    .rewards = cards
    .rounds = rounds
    .score = score
    .slug = short name
    .steps = steps
    .table_size = table size
    .time_zone = time zone
    .title = title
    .to = last day
    .top = number of qualifiers
    .url = URL
    .win = points for a win

## Two owners change one thing at once.

# $changes lists the two messages below.
edit-clash = Meanwhile someone else changed { AND($changes) }. Save again to put yours in its place.
edit-clash-field = “{ NAME($field, kind: "edit-field") }”
edit-clash-field-to = “{ NAME($field, kind: "edit-field") }” to { $value }
# The fields of a club, a season, a title and a tournament, as their forms call them.
edit-field =
    .name = Name
    .time_zone = Time zone
    .language = Language
    .public = Public
    .from = First day
    .to = Last day
    .games = Games
    .titles = Titles
    .points = Points
    .points_by_rank = Points by place
    .best_of = Best results that count
    .min_played = Matches needed for a rank
    .tie_breaks = Tie-breaks
    .wins = Who wins
    .other_names = Other names
    .rounds = Rounds

## The names of controls, for those who cannot see the page.

# A field's name, and the player or side whose field it is.
control-whose = { $field }, { $name }
# The buttons beside a number. $field is the number's name.
control-less = Less: { $field }
control-more = More: { $field }
# The keys above a phone's number pad, for those who cannot see their signs.
control-plus = Plus
control-minus = Minus

## Entries on their way to the server. $about is what outbox-about gives.

# $what is a form's heading or a game's title, and $names are the players.
outbox-about = { $what } ({ AND($names) })
# What an entry is, if nothing more is known.
outbox-an-entry = An entry
outbox-not-sent = Not sent yet: { $about }
outbox-not-saved = Not saved: { $about }
outbox-sent = Now sent: { $about }
outbox-see-why = See why
# $time is a day and a time of day.
outbox-draft = This is a draft from { $time }. It has not been sent.

## A new club.

# The button beside a token or a link.
secret-copy = Copy
club-form-name = The club’s name
club-form-time-zone = Time zone
club-form-public = Public: anyone may see its players, matches and standings
club-form-short-name = Short name
club-form-short-name-hint = For the club’s address, and never changed: small letters, digits and hyphens.
club-form-admin-token = Admin token
club-form-admin-token-hint = Duelbook printed it on its first start.
club-form-not-admin = That is not this server’s admin token.
club-form-action = Set up the club
# The name that an owner's token gets.
club-form-owner = Owner
club-form-ready = { $name } is ready
club-form-keep-token = You are signed in on this device. Keep the owner’s token somewhere safe: it cannot be shown again.
club-form-owner-token = Owner’s token
club-form-add-players = Add the players

## The calculator on the first page.

# A button that leads to a club. $club is its short name.
calculator-open-club = Open { $club }
calculator-player = Player { $number }
# How many there are.
calculator-players = Players
calculator-clear = Clear the counts
calculator-score = The score
calculator-see-lines = See the lines
calculator-box = The numbers on our box
calculator-remembers = This browser remembers them.
calculator-stand-ins-for-empty = Try it with stand-ins for what is left empty
calculator-stand-ins = Try it with stand-ins
# $numbers is a list such as "points for favours and steps for a gold chip".
calculator-needs = Who won? That takes the { $numbers }, which only your box has.
calculator-needs-short = The score needs numbers from your box

## Choosing who plays.

seating-find = Find a player
seating-more = And { $count } more: type part of a name.
seating-not-found = Nobody here is called “{ $text }”.
seating-not-seated = You typed “{ $text }”, but nobody of that name is seated. Go on without them?
seating-add-guest = Add a guest
seating-everyone = Everyone
seating-someone-new = Someone new?
seating-new-name = New player’s name
seating-add = Add and seat

## The title of a game that Duelbook has no rules for.

title-form-title = Title
title-form-needed = Give the game’s title.
title-form-more = And { $count } more: type part of a title.
title-form-how-won = How is it won?
title-form-highest = Highest score
title-form-lowest = Lowest score
# All play against the game, and win or lose as one.
title-form-together = All together
title-form-new = This title is new to the club, which will remember the answer.
title-form-choose = { $title } is new to the club. Choose how it is won.

## Starting a match.

start-tap-players = Tap the players, clockwise round the table
# $title is the game's.
start-seats-exactly = { $title } takes { $min } players; you have seated { $seated }.
start-seats-between = { $title } takes { $min } to { $max } players; you have seated { $seated }.
start-particulars = Date, place and more
# A menu of the saved sets of a box's numbers.
start-numbers = Numbers
start-usual-numbers = The club’s usual
start-counts = Counts in the standings
start-action = Start the match
entry-save-result = Save the result
start-new-match = A new match
start-back-to-table = Back to the tournament’s table

## A result as places and scores.

placings-title = Who came where?
placings-hint-highest = Give each side its place, or only its score: then the highest wins.
placings-hint-lowest = Give each side its place, or only its score: then the lowest wins.
placings-teams = We played in teams
placings-team-of = { $name }’s team
# First, second and so on.
placings-place = Place
placings-no-place = 0 for none
# In the place of a place: the scores decide it.
placings-by-score = By score
# How it ended for all who played against the game.
placings-won = Won
# How it ended for all who played against the game.
placings-lost = Lost
placings-neither = Neither Won nor Lost is chosen. Save it as won?
placings-all-lost = Nobody has place 1, but this title is not won together. Save it as a draw?
# Each side is one name, or several with commas.
placings-doubt = { $side } has { $score } and place { $rank }, but { $other } has { $other_score } and place { $other_rank }. The places decide. Save it so?

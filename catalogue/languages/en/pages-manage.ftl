### An owner's pages.

## Players.

manage-players-none = No players yet.
manage-players-add-many = Add many at once
manage-players-one-a-line = One name on each line
manage-players-add-all = Add them all
manage-players-added =
    { $count ->
        [one] { $count } player added.
       *[other] { $count } players added.
    }
manage-players-rename = Rename
manage-players-name = Name
# Over a menu of the other players.
manage-players-same-as = The same person as
# $into is the other player's name.
manage-players-merge-question = Give all of { $name }’s matches to { $into }? This cannot be undone.
# $seasons are the names of closed seasons.
manage-players-merge-twice = Both are in a final table, which stays as it was closed: { JOIN($seasons, with: ", ") }. { $name } will stand there twice, perhaps on the podium too, until you reopen the season and close it again.
manage-players-merge-voided = voided
# A button: the player no longer comes, and is no longer offered.
manage-players-archive = Archive
# A button: the reverse of archiving.
manage-players-bring-back = Bring back
manage-players-anonymise = Anonymise

## Anonymising a player.

anonymising-intro = { $name }’s results stay, under a made-up name. This cannot be undone.
anonymising-mentions = These change too. Untick any that mean something else.
# Where a text names the player. A colon and the text follow.
anonymising-place =
    .token = Token
    .season = Season
    .adjustments = Penalties and bonuses
    .ruleset = Ruleset
    .tournament = Tournament
    .notes = Notes
    .location = Location
    .guests = Guests
    .roles = Roles
    .moves = Moves
    .reasons = Reason for a correction
    .activity = Who changed what
anonymising-more = And { $count } more that will change.
anonymising-action = Erase the name

## A link or QR code that signs phones in for a while.

tokens-invite = Let the table in
# Over the next two buttons.
tokens-they-may = They may
tokens-may-score = Enter scores
tokens-may-read = Only read
# Over the next three buttons: for how long.
tokens-for = For
tokens-half-day = 12 hours
tokens-week = A week
tokens-year = A year
tokens-invitation-name = Name in a match’s history
# The name that is offered there.
tokens-game-night = Game night
tokens-show-link = Show a link and QR code
tokens-powers =
    .reader = Whoever has this can only read
    .scorer = Whoever has this can enter scores
    .owner = Whoever has this can do everything
tokens-code = QR code of the sign-in link
tokens-link = Sign-in link
# $time is a day and a time of day.
tokens-link-until = Anyone who has it is signed in until { $time }.
tokens-link-local = This link works only on this computer. For phones, open this page under the computer’s address on your network.

## The list of tokens.

tokens-heading = Tokens
tokens-role =
    .member = Member
    .reader = Reader
    .scorer = Scorer
    .owner = Owner
# $time is a day and a time of day.
tokens-until = until { $time }
# $time is a day and a time of day.
tokens-expired = expired { $time }
tokens-this-device = this device
tokens-revoke = Revoke
tokens-revoke-named = Revoke { $name }
tokens-revoke-question = Revoke “{ $name }”? Whoever holds it is signed out at once.
tokens-revoke-own-question = Revoke “{ $name }”? This device is signed out at once.
# May follow either question.
tokens-last-owner = It is the last owner’s token that does not expire. Without one, only the server’s admin token lets an owner back in.

## A token for an owner or an app.

tokens-lasting = A token that does not expire
tokens-holder = Who or what holds it
# Over "Enter scores", "Only read" and the next button.
tokens-it-may = It may
tokens-may-all = Do everything
tokens-make = Make the token
tokens-secret = The token, shown only this once

## The list of seasons.

seasons-none = No seasons yet. Until there is one, the wall shows all time.
seasons-add = Add a season
seasons-closed = Closed
# A mark on a closed season.
seasons-differs = Results changed since
seasons-final-table = Final table
seasons-final-table-of = Final table of { $name }
seasons-adjust = Adjust or close
seasons-adjust-named = Adjust or close { $name }

## A season's form.

seasons-first-day = First day
seasons-last-day = Last day
seasons-games = Games that count; all, if you tap none
seasons-games-beside-titles = Games that count beside the titles
seasons-some-titles = Only some titles
seasons-only-titles = Only { $titles }
seasons-titles = Titles that count
# Over the numbers 2 to 8. A side is a player or a team.
seasons-points-by-place = Points by place instead, in matches with this many sides
seasons-with-sides = With { $count } sides
# Read out after "Place 1, ", for those who cannot see the page.
seasons-sides = { $count } sides
seasons-best-of = Best results that count
seasons-best-of-hint = 0 for all
seasons-min-played = Matches needed for a rank
seasons-tie-breaks = Tie-breaks, in the order in which you tap them
seasons-closed-hint = The season is closed. Reopen it to change more than its name.
seasons-save = Save the season
seasons-delete-question = Delete this season? Its matches stay.
seasons-delete-with-adjustments = Delete this season? Its matches stay, but its penalties and bonuses ({ $count }) are deleted with it.

## Closing and reopening a season.

# $link is season-table-link.
season-table-open = Open. { $link }
# $time is a day and a time of day, and $link is season-table-link.
season-table-closed = Closed on { $time }. { $link }
season-table-link = See the table
season-table-excel = The table, for Excel
season-table-close = Close the season
season-table-close-question = Keep the table and the house cup as they are now?
season-table-close-waiting-question =
    { $count ->
        [one] { $count } match still waits for the numbers on the box, and would be missing from the final table. Close the season without it?
       *[other] { $count } matches still wait for the numbers on the box, and would be missing from the final table. Close the season without them?
    }
season-table-close-done = The season is closed, and in the honours.
season-table-reopen = Reopen the season
season-table-reopen-question = Let go of the final table? It is then worked out from the results as they are now.
season-table-reopen-done = The season is open again.
season-table-differences = What reopening would change
season-table-no-differences = Only ratings, tie-breaks or duels. Places and points stay.
# Since the season was closed.
season-table-late =
    { $count ->
        [one] { $count } match changed since
       *[other] { $count } matches changed since
    }

## A player's or a house's row of the table, on either side of an arrow.

season-table-row = place { $rank }, { $points } points, { $played } played
season-table-row-unranked = no place, { $points } points, { $played } played
season-table-no-row = no row

## Penalties and bonuses. $points has its sign.

adjustments-heading = Penalties and bonuses
adjustments-none = None in this season.
adjustments-row = { $points } for { $name }
adjustments-remove = Remove { $points } for { $name }
adjustments-remove-question = Take back { $points } for { $name }?
adjustments-hint = Below 0 for a penalty
adjustments-reason = Reason
adjustments-add = Add it

## Titles: the club's games that Duelbook has no rules for.

manage-titles-none = No titles yet. Recording a game of a new title adds it here.
manage-titles-new = New title
manage-titles-who-wins = Who wins
manage-titles-choose = Choose who wins it.
manage-titles-matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
# Under a title: its other names.
manage-titles-also = also { $names }
manage-titles-other-names = Other names that find it
# Over a menu of the other titles.
manage-titles-same-as = The same game as
manage-titles-merge-question = Move all matches of { $title } to { $into }? This cannot be undone.
manage-titles-save = Save the title
manage-titles-would-change =
    { $count ->
        [one] { $count } match would have other places.
       *[other] { $count } matches would have other places.
    }
manage-titles-typed-stay =
    { $count ->
        [one] Places that were typed in stay: { $count } match.
       *[other] Places that were typed in stay: { $count } matches.
    }
manage-titles-skipped =
    { $count ->
        [one] Scores alone do not say won or lost. Correct { $count } match by hand.
       *[other] Scores alone do not say won or lost. Correct { $count } matches by hand.
    }
manage-titles-save-and-rank = Save and rank them again
manage-titles-merge = Merge for good
manage-titles-ranked =
    { $count ->
        [one] { $count } match ranked again.
       *[other] { $count } matches ranked again.
    }

## A new webhook.

webhooks-none = A webhook posts results, pairings and winners to your chat as they happen.
webhooks-new = A new webhook
webhooks-post-to = Post to
# Beside Discord and Slack.
webhooks-app = An app
webhooks-url = The webhook’s URL
webhooks-url-hint = Discord has it in a channel’s settings, under Integrations; Slack under Incoming Webhooks.
# Over the next seven buttons.
webhooks-announce = Announce
webhooks-results = Results
webhooks-corrections = Corrections
webhooks-voided = Voided results
webhooks-seasons = Closed seasons
webhooks-pairings = Pairings
webhooks-winners = Tournament winners
webhooks-imports = Imports
webhooks-add = Add the webhook
webhooks-added = Added. Send a test to see that it works.
webhooks-repeat-question = The club already posts to this URL. Add it again, so that news may arrive there twice?
webhooks-left-out = The chat turned the last message down, so it was left out. Later ones are still posted.

## A webhook's card.

# Such as "Discord at discord.com".
webhooks-title = { $format } at { $host }
webhooks-secret = The signing secret, shown only this once
webhooks-send-test = Send a test
# $outcome is one of webhooks-outcome.
webhooks-tested = Test: { $outcome }.
# $time is a day and a time of day.
webhooks-paused =
    { $count ->
        [one] Paused since { $time }, after { $count } failed attempt. Nothing is posted.
       *[other] Paused since { $time }, after { $count } failed attempts. Nothing is posted.
    }
# $time is a day and a time of day.
webhooks-failing =
    { $count ->
        [one] { $count } failed attempt in a row. The next is due { $time }.
       *[other] { $count } failed attempts in a row. The next is due { $time }.
    }
webhooks-resume = Resume
webhooks-resume-skipping = Resume without what was missed
webhooks-resumed = Resumed.
webhooks-delete-question = Delete the webhook for { $title }? Nothing more is posted there.
webhooks-deliveries = Recent deliveries
webhooks-no-deliveries = None yet.
# What a delivery was about, if it was only a test.
webhooks-test = Test
# How a delivery went.
webhooks-outcome =
    .delivered = Delivered
    .rejected = Turned down with the status { $status }
    .timed_out = No answer in time
    .unreachable = Could not be reached
    .tls_failed = No secure connection
    .not_allowed = This server may not post to that address
    .pending = No outcome yet

## Import and export.

files-import = Import
files-export = Export
files-json = Everything, as JSON
files-csv = The results, as CSV
files-hint = The JSON file has all but the tokens, and restores the club on any server.

### Why a change to a club, its players, seasons, titles, numbers or webhooks is refused.

club-slug-taken = There is already a club with the slug `{ $slug }`.
    .page = There is already a club with the short name “{ $slug }”.
club-unknown-time-zone = `{ $given }` is not an IANA time zone, such as Europe/Warsaw.
    .page = “{ $given }” is not a time zone, such as Europe/Warsaw.
club-erase-needs-slug = To erase the club for good, `confirm` must repeat its slug, `{ $slug }`.
    .page = To erase the club for good, type its short name, “{ $slug }”.
# The name that a new club's first token gets.
token-first-owner = First owner
token-others-expire = The club's other owner's tokens all expire within { $limit } minutes. Make one that lasts longer first.
token-last-owner = This is the club's last owner's token. Make another one first.

## Players. $name is a player's.

player-name-like-id = A player's name must not look like a UUID, since seats take either.
player-name-too-long = The name is too long.
player-name-taken = The club already has a player named { $name }.
player-listed-twice = { $name } is in the list twice. Take one out, or tell the two apart.
# $nearest is the most similar name that the club has.
player-unknown =
    { $nearest ->
        [none] The club has no player "{ $name }". Add them first.
       *[other] The club has no player "{ $name }". Did you mean { $nearest }? Otherwise add them first.
    }
# $nearest is the most similar name that the club has.
player-unknown-in-seat =
    { $nearest ->
        [none] The club has no player "{ $name }". Add them first, or seat a guest with null.
       *[other] The club has no player "{ $name }". Did you mean { $nearest }? Otherwise add them first, or seat a guest with null.
    }
# $unknown is one of the two messages above, about an id.
player-gone = { $unknown }
    .page = One of these players has been merged or deleted.
player-seated-twice = { $name } sits in both { SEAT($earlier) } and { SEAT($seat) }.
    .page = { $name } is seated twice.
player-named-twice = { $name } is named twice.
player-has-matches = { $name } has matches, whose results stay. Archive, anonymise or merge the player instead.
player-in-final-table = { $name } stands in the final table of a closed season. Archive, anonymise or merge the player instead.
player-has-adjustment = { $name } has a penalty or a bonus in a season. Archive, anonymise or merge the player instead.
player-has-entered = { $name } has entered the tournament { $tournament }. Archive, anonymise or merge the player instead.
player-merged-into-self = A player cannot be merged into themselves.
player-merge-shared-matches = { $name } and { $other } sat at the same table in { $count } of the club's matches, counting voided ones. Correct the players of those first.
player-merge-shared-tournament = { $name } and { $other } have both entered the tournament { $tournament }. Take one of them off its list, or delete it.
# The name that an anonymised player gets. $code is eight random letters and digits.
player-anonymous = Anonymous { $code }
player-place-unknown = `{ $parameter }` has "{ $given }". Give a `place` of the dry run, or one of { $kinds }.

## Seasons.

season-is-closed = The season is closed, and keeps its final table. Reopen it first.
season-ends-before-start = The season ends on { $to }, before { $from }.
    .page = The last day, { DATE($to) }, comes before the first, { DATE($from) }.
season-points-key = A key of `points_by_rank` is a number of sides, 2 to { $limit }.
season-adjustment-of-nothing = An adjustment of 0 points changes nothing.
season-adjustment-reason = A reason is one line of 1 to 200 characters.
season-too-many-adjustments = A season has at most { $limit } adjustments.

## Titles: the games that Duelbook has no rules for.

title-merged-into-self = A title cannot be merged into itself.
title-in-use = A season, a tournament or a match, perhaps a voided one, has this title. Merge it into another instead.
# $nearest is the most similar title that the club has.
title-unknown =
    { $nearest ->
        [none] The club has no title "{ $name }". Add it first.
       *[other] The club has no title "{ $name }". Did you mean { $nearest }?
    }
title-name-taken = "{ $name }" already means the title { $title }. If they are one game, merge them.
title-too-many = A club has at most { $limit } titles. Merge or delete some.

## Rulesets: the numbers off a club's own box.

# The name that a club's first ruleset for a game gets.
ruleset-first-name = Our box
ruleset-no-numbers = `rules` needs at least one setting.
    .page = Give at least one number.
ruleset-already-given = The club has already given another `{ $setting }`. An owner can change it, with a new ruleset and a rescore.
    .page = The club has already given another { NAME($setting, kind: "setting-name") }. An owner can change it, with a new ruleset and a rescore.
ruleset-in-use = Matches were entered or rescored with these numbers, so they stay.
ruleset-of-other-game = The ruleset is for `{ $game }`, not for `{ $given }`.
ruleset-reset-unknown = `reset` has "{ $given }". The settings that bear on this game's score are: { $known }.
ruleset-nothing-to-reset = `reset` has "{ $given }". The settings that bear on this game's score are: none.
ruleset-game-not-over = The game is not over. Rescore again once it is.
ruleset-log-does-not-end = By these rules the log does not end the game.

## Webhooks.

# $cause is a parser's own words, in English.
webhook-not-an-address = This is not a web address ({ $cause }). It starts with https:// or http://.
webhook-other-scheme = This is not a web address (another scheme). It starts with https:// or http://.
webhook-host-not-allowed = This server posts only to { $hosts }.
webhook-private-address = { $address } is not a public address. Whoever runs this server can allow its network with DUELBOOK_WEBHOOK_NETWORKS.
webhook-too-many = A club has at most { $limit } webhooks. Delete one first.

### The numbers on a game's box: asking for them, changing them, and saying where they are lacking.

## Their names.

# The games' settings, as they stand within a sentence. With a capital they head their fields.
setting-name =
    .favour_table = favour table
    .potion_master_points = potion master points
    .potion_master_tie = potion master tie
    .latecomer_penalty = latecomer penalty
    .delay_token_penalty = delay token penalty
    .time_turner_tokens = time turner tokens
    .reward_deck = reward deck
    .track_honoris = track Honoris
    .marker_honoris = marker Honoris
    .gold_steps = gold steps
    .equal_spells = equal spells
    .spaces_to_stun = spaces to stun
    .stuns_to_win = stuns to win
    .allies_ready = allies ready

## Notes beside a score.

# $link is numbers-enter-yours.
numbers-assumed = These scores rest on assumed numbers, not the publisher’s: { NAME($settings, kind: "setting-name") }. { $link }.
numbers-enter-yours = Enter the numbers on your box
numbers-assumed-short = Assumed numbers
numbers-enter = Enter the numbers
numbers-give = Give the numbers
numbers-waiting =
    { $count ->
        [one] { $count } match waits for the numbers on the box, and does not count yet.
       *[other] { $count } matches wait for the numbers on the box, and do not count yet.
    }
numbers-missing = This score leaves out numbers from the box: { NAME($settings, kind: "setting-name") }. Nobody wins until they are known.

## The questions about a box.

# What is asked, as it stands within a sentence, after "the". With a capital it heads its field.
numbers-question =
    .favour_table = points for favours
    .potion_master_points = points for the potion master
    .potion_master_tie = rule for a tie in potions
    .latecomer_penalty = points that the latecomer loses
    .delay_token_penalty = points lost for each delay token
    .time_turner_tokens = delay tokens that a time-turner returns
    .track_honoris = Honoris along the track
    .marker_honoris = Honoris for the round markers
    .gold_steps = steps for a gold chip
# Where to look each up.
numbers-where =
    .favour_table = The table on the four-house box. Copy it to its last row.
    .potion_master_points = For most potions. See the rulebook’s final scoring.
    .potion_master_tie = When several have most. See the potion master in the rulebook.
    .latecomer_penalty = For most delay tokens. See the latecomer cards, or the final scoring. 0 if none.
    .delay_token_penalty = See the rulebook’s final scoring. 0 if only the latecomer loses points.
    .time_turner_tokens = See the card, or the rulebook’s list of rewards. 99 if it returns them all.
    .track_honoris = Start at the middle of the track, and copy one side to its very end. More fields appear.
    .marker_honoris = See the five round markers, or the rulebook’s final scoring.
    .gold_steps = Only for the grand mage game. See its part of the rulebook.
numbers-not-known = Not known yet
# $entry is the name of a field, such as "3 favours".
numbers-gap = “{ $entry }” is still empty.
numbers-tie-nobody = Nobody scores
numbers-tie-everyone = Each of them scores
# Over the field for the middle of Magistrar's track.
numbers-track-middle = Middle
# Over a narrow field, for the points that so many favours bring.
numbers-favours =
    { $count ->
        [one] { $count } favour
       *[other] { $count } favours
    }
# Over the field for a space of the track, by its distance from the middle.
numbers-track-steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }

## The form on which a scorer gives them.

numbers-save = Save the numbers
numbers-none-typed = No number is filled in yet.
numbers-spare = Not needed for this game, but for later ones
numbers-leave-out = Leave out what you cannot find. Once a number is saved, only an owner changes it.
# $numbers is one of numbers-question.
numbers-given-meanwhile = Someone has given the { $numbers } meanwhile, with another value. Nothing of yours was saved. An owner can change a number.
numbers-at-end = Who won? Your box decides
numbers-at-end-why = The game is over and saved. Its score needs numbers that only the box has.
numbers-at-start = What does your box say?
numbers-at-start-why = The score needs numbers that only the box has. The club gives them once, now or when the game ends.
numbers-later = Later
# $numbers is a list of numbers-question, and $link is numbers-give-yours.
numbers-left-out = The score so far leaves out the { $numbers }. { $link }.
numbers-give-yours = Give the numbers on your box
# $title is a game's.
numbers-page-title = What does your box of { $title } say?
numbers-page-why = Duelbook does not know these numbers, and names no winner by a guess. The club gives them once.
# $title is a game's.
numbers-page-all-given = The club has given every number of { $title }
numbers-page-complete = Complete
numbers-page-back = Go back
numbers-page-change = Change a number that was given
# $link is numbers-page-matches.
numbers-page-waiting =
    { $count ->
        [one] { $link } is over, and waits for its numbers.
       *[other] { $link } are over, and wait for their numbers.
    }
numbers-page-matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
numbers-page-finished =
    { $count ->
        [one] { $count } match got a result.
       *[other] { $count } matches got a result.
    }

## An owner's form for all of a game's settings.

# Where a setting's value comes from.
box-source =
    .assumed = Assumed
    .reported = From a review
    .printed = As printed
    .club = From our box
# What each setting that has no question is about.
box-about =
    .reward_deck = The copies of each reward card. Reveals are held to it once a club sets it.
    .equal_spells = Whether the second player may answer with equal strength, on which reviews differ: warn, forbidden or allowed.
    .spaces_to_stun = How many spaces back from start a player is stunned.
    .stuns_to_win = How many stuns win the game.
    .allies_ready = Whether an ally works at once or from the next turn. In the rulebook's example it works at once, and at once accepts a game played either way.
# The buttons for the values of equal_spells and allies_ready.
box-option =
    .warn = Warn
    .forbidden = Forbidden
    .allowed = Allowed
    .at_once = At once
    .next_turn = Next turn
box-yes = Yes
box-value = Value
box-given = This is what our box says
# $value is the number, the list of numbers or the rule that is used for want of the box's.
box-stand-in = The stand-in counts: { $value }.
box-not-given = Not given. A match that needs it waits.
box-intro = Copy the numbers from your box. A preview shows what they would change in earlier matches.
box-stand-ins = Use stand-ins for what is left empty
box-stand-ins-hint = They are Duelbook’s guesses, not the publisher’s numbers, and often name another winner.
# The name under which a set of numbers is saved.
box-saved-name = Our box, { DATE($date) }
box-saved = Numbers saved so far
# A mark on the set that new matches use.
box-default = For new matches
box-delete-question = Delete { $name }?
box-delete-named = Delete { $name }

## Scoring earlier matches again with other numbers.

box-preview = Preview the rescore
box-preview-title = What a rescore would do
box-preview-counts =
    { $changed ->
        [one] { $changed } match would change, { $unchanged } would not, and { $skipped } would be skipped.
       *[other] { $changed } matches would change, { $unchanged } would not, and { $skipped } would be skipped.
    }
box-preview-finished =
    { $count ->
        [one] { $count } match would stop waiting, and get a result.
       *[other] { $count } matches would stop waiting, and get a result.
    }
box-preview-waiting =
    { $count ->
        [one] { $count } match would have no result, for want of a number that is left empty.
       *[other] { $count } matches would have no result, for want of a number that is left empty.
    }
box-place-moves = place { $before } → { $after }
box-places-change = Places change
box-skipped = Skipped
box-only-new = Only for new matches
box-rescore = Use them and rescore
box-adopted = New and waiting matches use these numbers.
box-adopted-and-rescored =
    { $count ->
        [one] New and waiting matches use these numbers. { $count } match rescored.
       *[other] New and waiting matches use these numbers. { $count } matches rescored.
    }

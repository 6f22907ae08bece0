### Defence Against the Dark Arts: its refusals, warnings, prompts and moves.

## What the game waits for.

dark-arts-prompt-turn = { SEAT($seat, form: "start") } takes a turn.
dark-arts-prompt-open-round = { SEAT($seat, form: "start") } was stunned, and says who opens the next round.
dark-arts-prompt-over = The game is over.

## The buttons that answer it.

dark-arts-answer-turn = Record the turn
dark-arts-answer-open-round = { SEAT($seat, form: "start") } opens

## A move in the log. $name is the player's.

dark-arts-move-open-round = { $name } opens the round
dark-arts-move-declare-round = { $name } wins the round
# $deeds is a list of the three phrases that follow.
dark-arts-move-turn = { $name } { AND($deeds) }
dark-arts-deed-attacks = attacks with { $count }
dark-arts-deed-heals = heals with { $count }
dark-arts-deed-buys = buys { AND(NAME($cards, kind: "dark-arts-card")) }
dark-arts-move-play = { $name } plays { AND(NAME($cards, kind: "dark-arts-card")) }
dark-arts-move-use-ally = { $name } uses { NAME($card, kind: "dark-arts-card") }
dark-arts-move-buy = { $name } buys { NAME($card, kind: "dark-arts-card") }
dark-arts-move-attack =
    { $count ->
        [none] { $name } attacks
       *[other] { $name } attacks with { $count }
    }
dark-arts-move-heal =
    { $count ->
        [none] { $name } heals
       *[other] { $name } heals with { $count }
    }
# $option is the name of a card, or one of dark-arts-option.
dark-arts-move-choose = { $name } chooses { $option }
dark-arts-move-chance-none = Chance gives no card
dark-arts-move-chance = Chance gives { AND(NAME($cards, kind: "dark-arts-card")) }
dark-arts-move-end-turn = { $name } ends the turn
dark-arts-move-correct-tokens = Correction: { $name }'s tokens
# $from and $to are each a dark-arts-zone.
dark-arts-move-correct-card = Correction: { NAME($card, kind: "dark-arts-card") } goes from { $from } to { $to }
dark-arts-move-skip-step = Correction: the awaited step is skipped
# What a player chose, if it was no card. It follows "chooses".
dark-arts-option =
    .nothing = nothing
    .attack = attack
    .health = health
    .influence = influence
    .draw = draw
    .hex = hex
    .discard = discard
    .discard_ally = discard ally
    .discard_top = discard top
    .opponent_discards = opponent discards
    .opponent_discards_at_random = opponent discards at random
    .banish = banish
    .banish_top = banish top
    .recover = recover
    .give_discard = give discard
    .copy_spell = copy spell
    .copy_own_ally = copy own ally
    .copy_opponent_ally = copy opponent ally
    .store = store
    .take_stored = take stored

## Card by card: what the game waits for.

dark-arts-prompt-action = { SEAT($seat, form: "start") } plays cards, spends tokens or ends the turn.
dark-arts-prompt-opponent-discards = For { NAME($card, kind: "dark-arts-card") }, { SEAT($seat) } chooses a card to discard, other than a hex.
# $step is a phrase of dark-arts-cards.ftl, such as "discard a card".
dark-arts-prompt-choice = For { NAME($card, kind: "dark-arts-card") }, { SEAT($seat) } chooses: { $step }.
# $hexes is a list of the names of hexes.
dark-arts-prompt-hex-order = { SEAT($seat, form: "start") } chooses whether { OR($hexes) } is resolved next.
# $wanted is one of the six phrases that follow. To report is to enter what the shuffled cards gave.
dark-arts-prompt-report-for-card = For { NAME($card, kind: "dark-arts-card") }, report { $wanted }.
# $wanted is one of the six phrases that follow.
dark-arts-prompt-report = Report { $wanted }.
dark-arts-wanted-draw =
    the { $count } { $count ->
        [one] card
       *[other] cards
    } that { SEAT($seat) } draws
dark-arts-wanted-reveal = the top card of { SEAT($seat) }'s deck
dark-arts-wanted-random-discard = the card that { SEAT($seat) } discards at random
dark-arts-wanted-refill =
    the { $count } { $count ->
        [one] card
       *[other] cards
    } dealt to the Classroom
dark-arts-wanted-hex-to-hand =
    the { $count ->
        [one] hex
       *[other] { $count } hexes
    } dealt to { SEAT($seat) }'s hand
dark-arts-wanted-hex-to-discard =
    the { $count ->
        [one] hex
       *[other] { $count } hexes
    } dealt to { SEAT($seat) }'s discard pile

## Card by card: the buttons, and the hints under them.

dark-arts-answer-attack = Attack with { $count }
dark-arts-answer-heal = Heal with { $count }
dark-arts-answer-end-turn = End the turn
dark-arts-answer-play-plain = Play the { $count } cards that only give tokens
dark-arts-answer-play = Play { NAME($card, kind: "dark-arts-card") }
dark-arts-answer-use = Use { NAME($card, kind: "dark-arts-card") }
dark-arts-answer-buy = Buy { NAME($card, kind: "dark-arts-card") } for { $price }
dark-arts-answer-buy-onto-deck = Buy { NAME($card, kind: "dark-arts-card") } for { $price }, onto the deck
dark-arts-answer-card-from = { NAME($card, kind: "dark-arts-card") } from { NAME($zone, kind: "dark-arts-own-zone") }
# $step is a phrase of dark-arts-cards.ftl, such as "gain 2 attack".
dark-arts-answer-step = { CAPITAL($step) }
dark-arts-answer-nothing = Do nothing
# $line is a phrase of dark-arts-cards.ftl: what the card does for that house.
dark-arts-hint-ally = With your { NAME($house, kind: "house") } ally { NAME($card, kind: "dark-arts-card") }, { $line }.
# $line is a phrase of dark-arts-cards.ftl: what the card does for that house.
dark-arts-hint-house = As a { NAME($house, kind: "house") }, { $line }.

## Settings, set-ups and score sheets.

dark-arts-no-spaces-to-stun = `spaces_to_stun` must be at least 1.
    .page = The spaces to a stun must be at least 1.
dark-arts-no-stuns-to-win = `stuns_to_win` must be at least 1.
    .page = The stuns to win must be at least 1.
dark-arts-no-such-seat = There is no { SEAT($seat) }: a duel has seats 0 and 1.
dark-arts-two-seats = A duel has 2 seats, not { $count }.
dark-arts-first-is-no-seat = `first` must be a seat. There is no { SEAT($seat) }: a duel has seats 0 and 1.
dark-arts-needs-house-and-pet = Card by card, { SEAT($seat) } needs a `house` and a `pet`.
    .page = Card by card, { SEAT($seat) } needs a house and a pet.
dark-arts-sheet-round-after-end = The game was won in round { $round }, so no round can follow.
# The score is $left to $right.
dark-arts-sheet-nobody-won = At { $left } to { $right } nobody has won: that takes { $limit } stuns.

## Refusals and warnings about a turn.

dark-arts-kept-by-turns = This log is kept turn by turn: it takes `turn`, `open_round` and `declare_round`.
    .page = This log is kept turn by turn.
dark-arts-kept-by-cards = This log is kept card by card. It takes a `turn` only after a `declare_round`.
    .page = This log is kept card by card. It takes a whole turn only after a round has been declared.
# It is the turn of $other.
dark-arts-out-of-turn = Round { $round }: it is { SEAT($other) }'s turn, not { SEAT($seat) }'s.
dark-arts-round-not-open = Round { $round } is not open yet. The stunned player says who opens it, with `open_round`.
    .page = Round { $round } is not open yet. The stunned player says who opens it.
dark-arts-round-already-open = Round { $round } is already open, and it is { SEAT($seat) }'s turn.
dark-arts-unusual-turn = That is { $count } { NAME($token, kind: "dark-arts-token") } for { SEAT($seat) } in one turn. Is it mistyped?
# $prices is a list of the phrase that follows.
dark-arts-cannot-afford-all = Buying { $prices } takes { $cost } influence, and { SEAT($seat) } has { $influence }.
dark-arts-card-with-price = { NAME($card, kind: "dark-arts-card") } ({ $cost })
dark-arts-too-many-purchases = After round { $round }, a log holds { $limit } purchases in all. Leave out `bought`.
    .page = After round { $round }, a log holds { $limit } purchases in all. Leave out the cards bought.
dark-arts-bought-too-often = { NAME($card, kind: "dark-arts-card") } has been bought { $count } times, and the card list has { $limit }.
dark-arts-unknown-card = No card has the id `{ $id }`.
dark-arts-never-for-sale = { NAME($card, kind: "dark-arts-card") } is not for sale: only Hogwarts cards and Books can be bought.

## Refusals and warnings, card by card. $prompt is a whole sentence that says what the game waits for.

dark-arts-hex-first = A hex is resolved before anything else. { $prompt }
dark-arts-answer-first = Another answer is awaited first. { $prompt }
dark-arts-no-report-awaited = Nothing awaits a report of chance. A step with one possible answer is taken without a move.
dark-arts-no-choice-awaited = Nothing awaits a choice. A step with one possible answer is taken without a move.
dark-arts-wrong-count =
    This reports { $count } { $count ->
        [one] card
       *[other] cards
    }. { $prompt }
dark-arts-book-in-classroom = { NAME($card, kind: "dark-arts-card") } turned up in the Classroom, and not in the Library.
# $pile is a dark-arts-zone.
dark-arts-not-in-pile = { NAME($card, kind: "dark-arts-card") } cannot come from { $pile }, which holds no more of it.
dark-arts-one-copy-more = The card list has { $limit } of { NAME($card, kind: "dark-arts-card") }, and this is one more.
dark-arts-not-in-hand = { NAME($card, kind: "dark-arts-card") } is not in { SEAT($seat) }'s hand.
dark-arts-hex-not-played = { NAME($card, kind: "dark-arts-card") } is not in { SEAT($seat) }'s hand. A hex resolves without a play.
dark-arts-ally-not-in-play = { NAME($card, kind: "dark-arts-card") } is not among { SEAT($seat) }'s allies in play.
dark-arts-ally-not-ready = { NAME($card, kind: "dark-arts-card") } was just played, and works from the next turn.
dark-arts-ally-used = { NAME($card, kind: "dark-arts-card") } has been used, and an ally works once a turn.
# $rule is the card's effect, in whole sentences.
dark-arts-ally-idle = { NAME($card, kind: "dark-arts-card") } can do nothing yet, and stays ready. { $rule }
# $allowed is one of the phrases dark-arts-cap-…, such as "play at most 2 spells".
dark-arts-hexed = { NAME($hex, kind: "dark-arts-card") } lets { SEAT($seat) } { $allowed } this turn, which rules out { NAME($card, kind: "dark-arts-card") }.
# $allowed is one of the phrases dark-arts-cap-…, such as "play at most 2 spells".
dark-arts-perhaps-hexed = { NAME($hex, kind: "dark-arts-card") } lets { SEAT($seat) } { $allowed } this turn. { NAME($card, kind: "dark-arts-card") } fits only if those before it do not count.
dark-arts-not-on-offer = { NAME($card, kind: "dark-arts-card") } is not in the Classroom or the Library.
dark-arts-cannot-topdeck = { NAME($card, kind: "dark-arts-card") } goes to the discard pile: no card played this turn lets a bought { NAME($kind, kind: "dark-arts-card-type") } go on top of the deck.
dark-arts-cannot-afford = { NAME($card, kind: "dark-arts-card") } costs { $price }, and { SEAT($seat) } has { $held } influence.
dark-arts-cannot-afford-hexed = { NAME($card, kind: "dark-arts-card") } costs { $price } with this turn's hexes, and { SEAT($seat) } has { $held } influence.
dark-arts-surcharges-add-up = { NAME($card, kind: "dark-arts-card") } costs { $price } with this turn's hexes, and { SEAT($seat) } has { $held } influence: enough only if surcharges do not add up.
dark-arts-not-enough-tokens = { SEAT($seat, form: "start") } holds { $held } { NAME($token, kind: "dark-arts-token") }, and cannot spend { $amount }.
dark-arts-not-their-choice = This is not { SEAT($seat) }'s choice. { $prompt }
dark-arts-option-in-two-zones = The option `{ $option }` is in two zones, so say which with `from`. { $prompt }
dark-arts-not-an-option = The option `{ $option }` cannot be chosen: the choices are `{ $options }`. { $prompt }
dark-arts-not-an-option-there = The option `{ $option }` cannot be chosen from there: the choices are `{ $options }`. { $prompt }
dark-arts-unspent-tokens = The turn ends with { $count } { NAME($token, kind: "dark-arts-token") } that { SEAT($seat) } did not spend.

## Corrections. $from and $to are each a dark-arts-zone, unless they are numbers.

dark-arts-no-tokens-between-rounds = Between rounds there are no tokens, and both markers are on start.
dark-arts-tokens-of-other = Only { SEAT($seat) } can hold { NAME($token, kind: "dark-arts-token") } this turn.
dark-arts-no-saving-ally = No ally that { SEAT($seat) } has in play saves influence.
dark-arts-too-far-back = This turn { SEAT($seat) } is at most { $limit } spaces back.
dark-arts-empty-correction = A correction of tokens gives at least one figure.
# $changes is a list of the phrase that follows.
dark-arts-corrected-tokens = Corrected for { SEAT($seat) }: { $changes }.
dark-arts-corrected-figure = { NAME($figure, kind: "dark-arts-token") } from { $from } to { $to }
dark-arts-never-in-zone = { NAME($card, kind: "dark-arts-card") } can never be in { $zone }.
dark-arts-not-in-zone = { NAME($card, kind: "dark-arts-card") } is not in { $zone }.
dark-arts-corrected-card = Corrected: { NAME($card, kind: "dark-arts-card") } went from { $from } to { $to }.
dark-arts-hex-not-skipped = To leave a hex unresolved, move it with `correct_card`.
    .page = To leave a hex unresolved, move it with a correction.
dark-arts-nothing-to-skip = No choice or report is awaited, so there is no step to skip.
dark-arts-step-skipped = A step was skipped. { $prompt }

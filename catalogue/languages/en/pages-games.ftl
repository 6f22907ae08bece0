### The forms of the three games, and their moves as the log tells them. $name is a player's.

## Entering a whole round at once.

entry-round-title = What did round { $round } bring?
entry-round-action = Record the round
# A button that keeps what was typed for an earlier round.
entry-round-adopt = Mine are for round { $round }
entry-round-begun = Part of round { $round } was entered by moves. This replaces them, so give all that the round brought.
entry-round-replaces = This replaces the moves already entered for round { $round }. Do your figures cover the whole round?

## Stupefy!: the set-up.

stupefy-form-houses = Houses
stupefy-form-house-of = { $name }’s house
stupefy-form-first-prefect = First prefect
stupefy-form-twins-fold = Twins, to balance an odd table
stupefy-form-say-twins = Say who starts as a twin
stupefy-form-twins = Twins

## Stupefy!: the counts of a round, or of the game's end.

stupefy-form-sheet-title = What does everyone hold at the end?
stupefy-form-point-cards = Point cards
# The heads of three narrow columns.
stupefy-form-column =
    .potions = Potions
    .favours = Favours
    .delay_tokens = Delay tokens
stupefy-form-prefect-after = Prefect after this round
stupefy-form-same-prefect = No change
stupefy-form-gains-hint = Only this round’s gains. Delay tokens that went back count as minus.
stupefy-form-holdings = What each player holds
# The head of a very narrow column of delay tokens.
stupefy-form-delay = Delay
# Beside a player's name.
stupefy-form-mark =
    .prefect = prefect
    .stunned = stunned
    .protected = protected

## Stupefy!: a round, move by move.

# The reward cards, as they stand within a sentence. With a capital they are buttons.
stupefy-form-reward =
    .points_10 = 10 points
    .points_20 = 20 points
    .points_40 = 40 points
    .potion = potion
    .favour = favour
    .private_lesson = private lesson
    .time_turner = time turner
    .prefect = prefect
stupefy-form-reveal-title = Which cards are turned up?
stupefy-form-reveal = Reveal
# $count cards are chosen, and $wanted lists how many there may be.
stupefy-form-revealed = { $count } of { JOIN($wanted, with: " or ") } cards, beside the prefect card
stupefy-form-cast-title = Who cast what?
stupefy-form-cast = Cast
stupefy-form-spell = Spell
# Over the choice of the player at whom Stupefy is cast.
stupefy-form-target = At
# $names lists $count players.
stupefy-form-unaimed = Did { AND($names) } cast Stupefy at nobody?
stupefy-form-take-title = { $name } picks a card
# How many of this card still lie on the table.
stupefy-form-left = { $count } left

## Stupefy!: the log. A move has no full stop, and its parts are joined by semicolons.

# $cards lists the next message.
stupefy-log-reveal = Turned up { $cards }
stupefy-log-copies = { $count } × { NAME($reward, kind: "stupefy-form-reward") }
stupefy-log-cast = { $name } cast { NAME($spell, kind: "stupefy-spell") }
# $target is a player's name.
stupefy-log-cast-at = { $name } cast { NAME($spell, kind: "stupefy-spell") } at { $target }
stupefy-log-cast-at-nobody = { $name } cast Stupefy at nobody
stupefy-log-take = { $name } picked { NAME($reward, kind: "stupefy-form-reward") }
# What a house gained in a round.
stupefy-log-house-gain = { NAME($house, kind: "house") } { $points } points
# What a player gained in a round. $gains lists the three messages below.
stupefy-log-player-gain = { $name } { AND($gains) }
stupefy-count-potions =
    { $count ->
        [one] { $count } potion
       *[other] { $count } potions
    }
stupefy-count-favours =
    { $count ->
        [one] { $count } favour
       *[other] { $count } favours
    }
stupefy-count-delay-tokens =
    { $count ->
        [one] { $count } delay token
       *[other] { $count } delay tokens
    }
stupefy-log-prefect = { $name } is prefect
stupefy-log-no-gains = Nobody gained anything

## Magistrar: the set-up and the score so far.

magistrar-form-colours = { $white } plays white, and { $black } black.
magistrar-form-first = Leads round 1
magistrar-form-variants = Variants
# As they stand within a sentence. With a capital they are buttons.
magistrar-variant =
    .mage_cards = mage cards
    .duel_cards = duel cards
    .grand_mage = grand mage
# $position is 0, or one of the next two messages. $count is the round markers that the player holds.
magistrar-form-standing =
    { $count ->
        [one] Pawn at { $position } · { $count } marker
       *[other] Pawn at { $position } · { $count } markers
    }
# So many steps towards the light end of the track.
magistrar-form-light = { $steps } light
# So many steps towards the dark end of the track.
magistrar-form-dark = { $steps } dark
# $wins has one of the next two messages for each player.
magistrar-form-duels = Round { $round }: { JOIN($wins, with: "; ") }.
# $duels lists their numbers.
magistrar-form-duels-won =
    { $count ->
        [one] { $name } won { $count } duel ({ AND($duels) })
       *[other] { $name } won { $count } duels ({ AND($duels) })
    }
magistrar-form-no-duels-won = { $name } won 0 duels

## Magistrar: a whole round, a card of a variant, or the game's end.

magistrar-form-steps = Steps
magistrar-form-pawn-hint = Light is plus, dark is minus
magistrar-form-marker-taker = Takes the round marker
magistrar-form-card-title = What did the card do?
magistrar-form-card-action = Record the card
magistrar-form-card-target = To whom
magistrar-form-honoris = Honoris
magistrar-form-card-name = The card’s name
magistrar-form-sheet-title = How does the board end?
magistrar-form-pawn = Pawn
magistrar-form-markers = Round markers
magistrar-form-card-honoris = Honoris from cards

## Magistrar: a round, row by row. A row is of chips (draw), of spells (place) or of directions (direct).

magistrar-form-row =
    .draw = Chips
    .place = Spells
    .direct = Directions
magistrar-form-row-of =
    .draw = { $name }’s chips
    .place = { $name }’s spells
    .direct = { $name }’s directions
magistrar-form-row-whose =
    .draw = Whose chips?
    .place = Whose spells?
    .direct = Whose directions?
magistrar-form-row-slot =
    .draw = Chip { $number }
    .place = Spell { $number }
    .direct = Direction { $number }
magistrar-form-row-action =
    .draw = Record the chips
    .place = Place the spells
    .direct = Move the pawn
magistrar-form-row-hint = In the order in which the row is filled.
# Follows a chip: the spell that the opponent has laid in this duel.
magistrar-form-against = against { NAME($spell, kind: "magistrar-spell") }
magistrar-form-against-none = against no spell
magistrar-form-stock = In hand: { $weak } weak, { $medium } medium, { $strong } strong.
magistrar-form-direct-hint = Which way does each special chip that was won move the pawn?
# Buttons, of which three or four share a line.
magistrar-form-chip =
    .light = Light
    .dark = Dark
    .special = Special
    .gold = Gold

## Magistrar: the log. A move has no full stop. $distance is magistrar-form-light or -dark.

magistrar-log-draw = { $name } drew { NAME($chips, kind: "magistrar-chip") }
magistrar-log-place = { $name } placed { NAME($spells, kind: "magistrar-spell") }
magistrar-log-direct = { $name } moved the pawn towards { NAME($towards, kind: "magistrar-chip") }
magistrar-log-moved = { $name }’s pawn moved { $distance }
magistrar-log-stayed = { $name }’s pawn stayed
# $pawn is one of the two messages above, and $card is the card's name or the next message.
magistrar-log-card = { $card }: { $pawn }, with { $honoris } Honoris
magistrar-log-a-card = A card
# $pawns says of each pawn that it moved or stayed.
magistrar-log-round = { JOIN($pawns, with: "; ") }; { $name } took the marker
# $pawns says of each pawn that it moved or stayed.
magistrar-log-round-drawn = { JOIN($pawns, with: "; ") }; nobody took the marker

## Defence Against the Dark Arts: the forms.

dark-arts-form-house = House
dark-arts-form-pet = Pet
dark-arts-form-pets =
    .cat = Cat
    .toad = Toad
    .owl = Owl
dark-arts-form-first = Opens round 1
# How far a player's pawn has been pushed back, of the spaces that stun them.
dark-arts-form-track = { $back } of { $spaces } back
dark-arts-form-turn-title = { $name }’s turn
dark-arts-form-end-turn = End the turn
dark-arts-form-attack = Attack
dark-arts-form-health = Health
dark-arts-form-more = Purchases and more
dark-arts-form-influence = Influence
dark-arts-form-influence-hint = 0 if not counted
# The cards that were bought in this turn.
dark-arts-form-bought = Bought
dark-arts-form-add-card = Add a card…
dark-arts-form-opponent-health = Opponent’s health
dark-arts-form-opponent-health-hint = From cards they had to discard
dark-arts-form-round-title = Who won round { $round }?
dark-arts-form-sheet-title = Who won each round?
dark-arts-form-fewer-rounds = Take off the last round
dark-arts-form-unfinished = Tap each round’s winner, until one has won { $count }.

## Defence Against the Dark Arts: the log. A move has no full stop. $card and $cards are cards' names.

# $parts lists the five messages below.
dark-arts-log-turn = { $name }’s turn: { $parts }
dark-arts-log-turn-attack = { $count } attack
dark-arts-log-turn-health = { $count } health
dark-arts-log-turn-influence = { $count } influence
dark-arts-log-turn-opponent-health = { $count } health for the opponent
dark-arts-log-turn-bought = bought { AND($cards) }
dark-arts-log-open = { $name } opened
dark-arts-log-round = { $name } won the round
dark-arts-log-play = { $name } played { AND($cards) }
dark-arts-log-use = { $name } used { $card }
dark-arts-log-buy = { $name } bought { $card }
dark-arts-log-attack = { $name } attacked
dark-arts-log-attack-for = { $name } attacked for { $count }
dark-arts-log-heal = { $name } healed
dark-arts-log-heal-by = { $name } healed by { $count }
# $option is a card's name, or one of dark-arts-option.
dark-arts-log-choose = { $name } chose { $option }
# Cards that were drawn or turned up.
dark-arts-log-chance = Chance brought { AND($cards) }
dark-arts-log-end-turn = { $name } ended the turn
dark-arts-log-correct-tokens = { $name }’s tokens were corrected
dark-arts-log-correct-card = { $name }’s { $card } was moved from { NAME($from, kind: "dark-arts-log-zone") } to { NAME($to, kind: "dark-arts-log-zone") }
dark-arts-log-zone =
    .deck = deck
    .deck_top = deck top
    .hand = hand
    .played = played
    .allies = allies
    .resolved = resolved
    .discard = discard
    .classroom = classroom
    .library = library
    .hogwarts_deck = Hogwarts deck
    .hex_deck = hex deck
    .banished = banished
dark-arts-log-skip = A step was skipped

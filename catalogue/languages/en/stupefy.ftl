### Stupefy!: its refusals, warnings and moves.

## These follow "Round 2: ".

stupefy-aims-at-self = { SEAT($seat) } cannot aim at themselves. Name another seat, or no target.
stupefy-friendly-fire = { SEAT($seat) } cast Stupefy at { SEAT($target) }, a house-mate.

## A score sheet.

# The figures of the sheet add up to $count cards.
stupefy-sheet-too-many-cards = These counts take at least { $count } cards, but a game turns up only { $limit }.
# $part is "sheet", or "declaration" for a round's gains, where the sentence follows "Round 2: ".
stupefy-entry-for-each-seat =
    { $part ->
        [sheet] The sheet needs an entry in `seats` for each of { $limit } players, not { $count }.
       *[declaration] the declaration needs an entry in `seats` for each of { $limit } players, not { $count }.
    }
stupefy-house-not-playing =
    { $part ->
        [sheet] The sheet lists { NAME($house, kind: "house") }, which is not playing.
       *[declaration] the declaration lists { NAME($house, kind: "house") }, which is not playing.
    }
stupefy-points-not-in-cards =
    { $part ->
        [sheet] The sheet gives { NAME($house, kind: "house") } { $points }, which cards of 10, 20 and 40 cannot make.
       *[declaration] the declaration gives { NAME($house, kind: "house") } { $points }, which cards of 10, 20 and 40 cannot make.
    }
stupefy-sheet-many-tokens = { SEAT($seat, form: "start") } holds { $count } delay tokens, but the others were dealt only { $limit } Stupefy cards.
stupefy-sheet-many-tokens-in-all = The players hold { $count } delay tokens, but were dealt only { $limit } Stupefy cards.
stupefy-sheet-empty = Nobody holds a point card, a potion or a favour. Is the sheet empty?
stupefy-sheet-beyond-deck =
    { $what ->
        [points] The sheet has { $count } points in cards, but the club's deck has only { $limit }.
        [potions] The sheet has { $count } potions, but the club's deck has only { $limit }.
       *[favours] The sheet has { $count } favours, but the club's deck has only { $limit }.
    }

## Names.

# A spell, and the card for it.
stupefy-spell =
    .stupefy = Stupefy
    .misspell = Misspell
    .protego = Protego
# A kind of reward card. It stands before "card", or after "3 ×".
stupefy-reward =
    .points_10 = 10-point
    .points_20 = 20-point
    .points_40 = 40-point
    .potion = potion
    .favour = favour
    .private_lesson = private-lesson
    .time_turner = time-turner
    .prefect = prefect

## These follow "Round 2: " too. $last is the highest number that a seat has.

stupefy-unusual-hand = { SEAT($seat) } has spent more { NAME($card, kind: "stupefy-spell") } cards than the log shows them to have had.
stupefy-card-not-in-hand = { SEAT($seat) } has already spent all { $count } of their { NAME($card, kind: "stupefy-spell") } cards. Check their spell, or declare the round.
stupefy-spell-for-each-seat = give one spell for each of the { $limit } seats, not { $count }.
stupefy-card-without-protego = { SEAT($seat) } cannot cast { NAME($spell, kind: "stupefy-spell") } with a { NAME($card, kind: "stupefy-spell") } card. Give `card` only with Protego.
stupefy-aims-at-no-seat = { SEAT($seat) } aims at { SEAT($target) }, but the seats are numbered 0 to { $last }.
stupefy-declares-too-many-cards = the declaration takes at least { $count } cards, but the table had only { $limit }. Give this round's gains, not the totals.
stupefy-prefect-card-to-no-seat = the declaration gives the prefect card to { SEAT($seat) }, but the seats are numbered 0 to { $last }.
stupefy-many-tokens = { SEAT($seat) } takes { $count } delay tokens, but only { $limit } others cast a spell.
stupefy-many-tokens-in-all = { $count } delay tokens are taken, but only { $limit } spells are cast.
stupefy-stunned-takes-card = { SEAT($seat) } takes a delay token and a card, but a stunned player sits out the draft.
stupefy-stunned-house-takes-points = { NAME($house, kind: "house") } takes point cards, but all its players were stunned.
stupefy-prefect-not-revealed = the prefect card is always on the table. List only the other cards.
# $counts is a list of numbers.
stupefy-reveal-count = list { OR($counts) } reward cards, not { $count }.
stupefy-reward-exhausted =
    this lists { $count } { NAME($card, kind: "stupefy-reward") } { $count ->
        [one] card
       *[other] cards
    }, but the club's `reward_deck` has { $limit } left. Check the cards, or the deck.
    .page =
        this lists { $count } { NAME($card, kind: "stupefy-reward") } { $count ->
            [one] card
           *[other] cards
        }, but the club's reward deck has { $limit } left. Check the cards, or the deck.
stupefy-reward-unavailable = no { NAME($card, kind: "stupefy-reward") } card is on the table. Take a { OR(NAME($cards, kind: "stupefy-reward")) } card.
stupefy-no-such-picker = there is no { SEAT($seat) }. It is { SEAT($picker) }'s pick.
stupefy-stunned-cannot-pick = { SEAT($seat) } is stunned and cannot pick. It is { SEAT($picker) }'s pick.
stupefy-protected-cannot-pick = { SEAT($seat) } cast Protego and cannot pick. It is { SEAT($picker) }'s pick.
stupefy-must-wait = { SEAT($seat) } must wait. It is { SEAT($picker) }'s pick.
stupefy-reveal-first = the rewards are not turned up yet. Record the `reveal` first.
    .page = the rewards are not turned up yet. Record the reveal first.
stupefy-cast-next = the rewards are on the table. Record everyone's `cast` next.
    .page = the rewards are on the table. Record everyone's cast next.
stupefy-draft-is-on = the draft is on. It is { SEAT($seat) }'s pick.

## Settings and set-ups. $last is the highest number that a seat has.

stupefy-empty-favour-table = `favour_table` needs at least the points for one favour.
    .page = The favour table needs at least the points for one favour.
stupefy-seat-count = Stupefy! seats 4 to 8 players, but `houses` lists { $count }.
    .page = Stupefy! seats 4 to 8 players, not { $count }.
stupefy-one-house = Everyone is in { NAME($house, kind: "house") }. Seat at least two houses.
stupefy-prefect-has-no-seat = The prefect has { SEAT($seat) }, but the seats are numbered 0 to { $last }.
stupefy-twin-has-no-seat = A twin has { SEAT($seat) }, but the seats are numbered 0 to { $last }.
stupefy-twin-twice = { SEAT($seat, form: "start") } is listed twice in `twins`.
# $sizes is a list of how many players each house has.
stupefy-unusual-houses = Houses of { AND($sizes) } players are not a usual split, so the game may be uneven.
stupefy-assumed-twins = As the largest house, { NAME($house, kind: "house") } is assumed to start with a delay token a player. Give `twins` to say who took the handicap, or an empty list if nobody did.
    .page = As the largest house, { NAME($house, kind: "house") } is assumed to start with a delay token a player.

## A move in the log. $name and $other are players' names.

# $kinds is a list of the phrase that follows.
stupefy-move-reveal = The rewards are { AND($kinds) }
stupefy-copies = { $count } × { NAME($card, kind: "stupefy-reward") }
# $casts is a list of the three phrases that follow.
stupefy-move-cast = { JOIN($casts, with: "; ") }
stupefy-casts-protego = { $name } casts Protego
stupefy-casts-at = { $name } casts { NAME($spell, kind: "stupefy-spell") } at { $other }
stupefy-casts-at-nobody = { $name } casts { NAME($spell, kind: "stupefy-spell") } at nobody
stupefy-move-take = { $name } takes the { NAME($card, kind: "stupefy-reward") } card
stupefy-move-declare-nothing = The round ends with no gains
# $gains is a list of the three phrases that follow.
stupefy-move-declare-round = The round ends: { JOIN($gains, with: "; ") }
stupefy-house-gains = { NAME($house, kind: "house") } { SIGNED($count) } in points
stupefy-is-prefect = { $name } is prefect
# $gains is a list of the three phrases that follow.
stupefy-player-gains = { $name } { AND($gains) }
stupefy-gains-potions = { SIGNED($count) } in potions
stupefy-gains-favours = { SIGNED($count) } in favours
stupefy-gains-delay-tokens = { SIGNED($count) } in delay tokens

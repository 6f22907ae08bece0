### Magistrar: its refusals, warnings and moves. A pawn's steps count towards light, and below 0 towards dark.

# A kind of chip, and of energy. It stands alone in a list, or before "chips".
magistrar-chip =
    .light = light
    .dark = dark
    .special = special
    .gold = gold
# A spell's strength. It stands alone in a list, or before "spell".
magistrar-spell =
    .none = none
    .weak = weak
    .medium = medium
    .strong = strong

## A move in the log. $name is the player's.

magistrar-move-draw = { $name } draws { AND(NAME($chips, kind: "magistrar-chip")) }
magistrar-move-place = { $name } places { AND(NAME($spells, kind: "magistrar-spell")) }
magistrar-move-direct = { $name } turns special chips to { AND(NAME($towards, kind: "magistrar-chip")) }
# $pawn is one of the three phrases magistrar-pawn-….
magistrar-move-adjust = By a card, { $name } { $pawn } and gets { $honoris } Honoris
# $pawns is a list of magistrar-pawn-of, and $name is who takes the marker.
magistrar-move-declare-round = The round ends: { JOIN($pawns, with: "; ") }; { $name } takes the marker
magistrar-move-declare-drawn-round = The round ends: { JOIN($pawns, with: "; ") }; nobody takes the marker
magistrar-pawn-of = { $name } { $pawn }
magistrar-pawn-stays = stays
magistrar-pawn-to-light = moves { $count } towards light
magistrar-pawn-to-dark = moves { $count } towards dark

## These follow "Round 2: ". $last is the highest number that a seat has.

magistrar-steps-for-each-pawn = give `steps` for each of the 2 pawns, not { $count }.
magistrar-too-many-steps = { SEAT($seat) }'s pawn cannot move { $steps } in { $limit } duels. Give this round's steps, not the pawn's place.
magistrar-marker-to-no-seat = the marker goes to { SEAT($seat) }, but the seats are numbered 0 to { $last }.
magistrar-adjust-needs-cards = `adjust` needs `mage_cards` or `duel_cards` among the set-up's `variants`.
    .page = this entry needs a variant with cards.
magistrar-card-for-no-seat = the card is played for { SEAT($seat) }, but the seats are numbered 0 to { $last }.
magistrar-gold-needs-grand-mage = a gold chip needs `grand_mage` among the set-up's `variants`.
    .page = a gold chip needs the variant Grand mage.
magistrar-too-many-special-chips =
    { SEAT($seat) } draws { $count } special { $count ->
        [one] chip
       *[other] chips
    }, but their bag has { $left } of its { $limit } left.
magistrar-too-many-plain-chips =
    { SEAT($seat) } draws { $count } light or dark { $count ->
        [one] chip
       *[other] chips
    }, but their bag has { $left } of its { $limit } left.
magistrar-unusual-bag = { SEAT($seat) } has now drawn { $count } { NAME($chip, kind: "magistrar-chip") } chips; a bag is assumed to hold { $limit }.
magistrar-one-direction-a-chip =
    { SEAT($seat) } won { $count } special { $count ->
        [one] chip
       *[other] chips
    }. Give one direction a chip, not { $given }.
magistrar-spell-required = { SEAT($seat) } must place a spell in duel { $duel }: neither chip is special, and they have enough spells to fill the row.
magistrar-equal-spell-forbidden = { SEAT($seat) } answers { NAME($spell, kind: "magistrar-spell") } with { NAME($spell, kind: "magistrar-spell") } in duel { $duel }, which the club forbids. Use another strength.
magistrar-equal-spell = { SEAT($seat) } answers { NAME($spell, kind: "magistrar-spell") } with { NAME($spell, kind: "magistrar-spell") } in duel { $duel }, which some accounts of the rules forbid.
magistrar-no-spell-left = { SEAT($seat) } has no { NAME($spell, kind: "magistrar-spell") } spell left for duel { $duel }. Record `none` there.
    .page = { SEAT($seat) } has no { NAME($spell, kind: "magistrar-spell") } spell left for duel { $duel }. Choose “None” there.
magistrar-spell-exhausted = { SEAT($seat) } has no { NAME($spell, kind: "magistrar-spell") } spell left for duel { $duel }. Use a { OR(NAME($strengths, kind: "magistrar-spell")) } one.
magistrar-row-of-chips = a row of chips has { $limit } entries, not { $count }.
magistrar-row-of-spells = a row of spells has { $limit } entries, not { $count }.
magistrar-pawn-beyond-bag = { SEAT($seat) }'s pawn is at { $position }, but a bag is assumed to hold only { $limit } chips that move it that way.
magistrar-steps-and-marker = { $limit } duels cannot move the pawns { $white } and { $black } steps and give the marker to { SEAT($seat) }.
magistrar-steps-and-no-marker = { $limit } duels cannot move the pawns { $white } and { $black } steps and give the marker to nobody.
magistrar-much-honoris = { SEAT($seat) } gets { $honoris } Honoris from one card.
magistrar-pawn-too-far = { SEAT($seat) }'s pawn moves { $steps }, and a whole game has only { $limit } duels.

## These follow "Round 2: " too. $next is the sentence magistrar-next.

magistrar-wrong-phase =
    { $action ->
        [draw] this is not the moment to draw. { $next }
        [place] this is not the moment to place. { $next }
       *[direct] this is not the moment to choose directions. { $next }
    }
magistrar-no-such-seat = { SEAT($seat) } does not exist. { $next }
magistrar-already-drawn = { SEAT($seat) } has already drawn. { $next }
magistrar-already-placed = { SEAT($seat) } has already placed. { $next }
magistrar-answers-later = { SEAT($seat) } answers in this round, after the leader. { $next }
magistrar-no-special-chip = { SEAT($seat) } won no special chip. { $next }
magistrar-already-directed = { SEAT($seat) } has already chosen directions. { $next }
# $action is the type of a move: draw, place or direct.
magistrar-next = Next is a `{ $action }` from { OR(SEAT($seats)) }.
    .page =
        { $action ->
            [draw] Next, { OR(SEAT($seats)) } draws chips.
            [place] Next, { OR(SEAT($seats)) } places spells.
           *[direct] Next, { OR(SEAT($seats)) } chooses directions.
        }

## Settings, set-ups and score sheets.

magistrar-empty-track = `track_honoris` needs at least the Honoris for a pawn at 0.
    .page = The track needs at least the Honoris for a pawn at 0.
magistrar-honoris-for-each-marker = `marker_honoris` needs an entry for each of the { $limit } rounds, not { $count }.
    .page = Give the Honoris for the marker of each of the { $limit } rounds, not { $count }.
magistrar-first-is-no-seat = `first` is { SEAT($seat) }, but the seats are numbered 0 to { $last }.
magistrar-sheet-adjustment-needs-cards = { SEAT($seat, form: "start") }'s `adjustment` needs `mage_cards` or `duel_cards` among the set-up's `variants`.
    .page = { SEAT($seat) }'s entry needs a variant with cards.
magistrar-sheet-two-seats = The sheet needs 2 entries in `seats`, not { $count }.
magistrar-sheet-off-track = { SEAT($seat, form: "start") }'s pawn is at { $position }, but the club's track runs from -{ $limit } to { $limit }.
magistrar-sheet-no-such-marker = There is no marker { $round }: the rounds are 1 to { $limit }.
magistrar-sheet-marker-twice = The marker of round { $round } is given twice.
magistrar-sheet-beyond-reach = { SEAT($seat, form: "start") }'s pawn is at { $position }, but with these round markers the duels take it at most { $limit } from the middle.
magistrar-sheet-beyond-bag = { SEAT($seat, form: "start") }'s pawn is at { $position }, but a bag is assumed to hold only { $limit } chips that move it that way.
magistrar-sheet-much-honoris = { SEAT($seat, form: "start") } has { $honoris } Honoris from cards alone.

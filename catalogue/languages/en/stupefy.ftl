### Stupefy!: its refusals, warnings and moves.

## These follow "Round 2: ".

stupefy-aims-at-self = { SEAT($seat) } cannot aim at themselves. Name another seat, or no target.
stupefy-friendly-fire = { SEAT($seat) } cast Stupefy at { SEAT($target) }, a house-mate.

## A score sheet.

# The figures of the sheet add up to $count cards.
stupefy-sheet-too-many-cards = These counts take at least { $count } cards, but a game turns up only { $limit }.

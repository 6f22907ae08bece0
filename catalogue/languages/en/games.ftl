### The games' titles, their settings, and the figures and records that are kept of them.

game-title =
    .stupefy = Stupefy!
    .dark_arts = Defence Against the Dark Arts
    .magistrar = Magistrar
    .other = Any other game
setting-description =
    .favour_table = A player's points for 1, 2, 3 … favours; the last entry holds for any more. The real table is printed on the four-house box.
    .potion_master_points = The points for the player with most potions.
    .potion_master_tie = Who is potion master when several players have most potions: `nobody`, or `everyone` of them.
    .latecomer_penalty = The points lost for each player with most delay tokens.
    .delay_token_penalty = The points lost for each delay token held at the end.
    .time_turner_tokens = The most delay tokens that a time-turner returns.
    .reward_deck = The copies of each reward card. Reveals are held to it once a club sets it.
    .spaces_to_stun = How many spaces back from start a player is stunned.
    .stuns_to_win = How many stuns win the game.
    .allies_ready = Whether an ally works `at_once` or from the `next_turn`. In the rulebook's example it works at once, and `at_once` accepts a game played either way.
    .track_honoris = The Honoris for a pawn 0, 1, 2 … steps from the middle, the same in both directions. The track ends at the last entry.
    .marker_honoris = The Honoris for the marker of each of the five rounds.
    .gold_steps = How far a gold chip moves the pawn. Only with the `grand_mage` variant.
    .equal_spells = Whether the second player may answer with equal strength, on which reviews differ: `warn`, `forbidden` or `allowed`.
# A heading in a player's statistics.
figure-label =
    .potion_master_titles = Potion master titles
    .latecomer_titles = Times the latecomer
    .potions = Potions
    .favours = Favours
    .delay_tokens = Delay tokens
    .stuns_dealt = Stuns dealt
    .stuns_taken = Stuns taken
    .clean_wins = Wins without being stunned
    .comeback_wins = Wins after losing the first round
    .honoris = Honoris
    .round_markers = Round markers
    .track_distance = Steps from the middle of the track

## The names of a club's records. $figure is a figure-label.

record-best-score = Best score
record-most-wins = Most wins
record-longest-run = Longest run of wins
record-in-one-match = { $figure } in one match
record-in-total = { $figure } in total

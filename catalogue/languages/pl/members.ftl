### member: członek klubu; to confirm: potwierdzić; dispute: zastrzeżenie; disputed: sporny.

token-needs-player = Token członka klubu wymaga pola `player`.
    .page = Wybierz gracza, do którego ma należeć token.
token-player-anonymised = Ten gracz jest zanonimizowany i nie może mieć tokenu.
token-player-is-last-owner = Do tego gracza należy ostatni trwały token gospodarza, który przestałby działać. Najpierw utwórz token gospodarza dla kogoś innego.

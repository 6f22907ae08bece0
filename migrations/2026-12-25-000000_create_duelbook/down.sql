DROP TABLE imported_matches, imported_players, idempotency_keys, changes, feeds, results, history,
    rounds, moves, seats, matches, seasons, rulesets, players, tokens, clubs, admin_token;

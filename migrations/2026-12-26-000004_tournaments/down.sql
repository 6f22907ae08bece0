DELETE FROM changes WHERE kind = 'tournament';
DROP TABLE table_matches, tournament_tables, tournament_rounds, tournament_entrants, tournaments;

DROP INDEX sources_of_players;
DROP TABLE import_steps, imports;

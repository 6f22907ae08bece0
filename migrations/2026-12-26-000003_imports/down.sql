DROP INDEX sources_of_players;
DROP TABLE earlier_states, import_steps, imports;

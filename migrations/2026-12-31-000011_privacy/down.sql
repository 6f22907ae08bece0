DROP TABLE embed_links;
DROP FUNCTION seen_name;
UPDATE players SET name = hidden_name WHERE hidden_name IS NOT NULL;
ALTER TABLE players DROP COLUMN hidden_name, DROP COLUMN earlier_names;

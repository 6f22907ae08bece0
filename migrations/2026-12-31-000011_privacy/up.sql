-- `name` is what anyone may see. Where a player has a public name it is that, and their real name is
-- in `hidden_name`, so a query that knows nothing of this gives nothing away. `name_key` stays the
-- key of the real name. `earlier_names` are kept so that anonymising can find them in free text.
ALTER TABLE players
    ADD COLUMN hidden_name text CHECK (hidden_name <> ''),
    ADD COLUMN earlier_names text[] NOT NULL DEFAULT '{}';

-- A player's name as a connection's audience sees it.
CREATE FUNCTION seen_name(sees_hidden boolean, shown text, hidden text) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS 'SELECT coalesce(CASE WHEN sees_hidden THEN hidden END, shown)';

-- The key stands in the source of a public page, and opens only the standings, so it is not hashed.
CREATE TABLE embed_links (
    club_id uuid PRIMARY KEY REFERENCES clubs,
    key uuid NOT NULL
);

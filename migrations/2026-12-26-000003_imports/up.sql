-- One row for each import that was stored. It holds nothing of the file's text.
CREATE TABLE imports (
    club_id uuid NOT NULL REFERENCES clubs,
    id uuid NOT NULL,
    format text NOT NULL,
    -- Null for Duelbook's own export.
    file_hash bytea,
    created integer NOT NULL DEFAULT 0,
    updated integer NOT NULL DEFAULT 0,
    unchanged integer NOT NULL DEFAULT 0,
    players_created integer NOT NULL DEFAULT 0,
    first_day date,
    last_day date,
    created_at timestamptz NOT NULL,
    undone_at timestamptz,
    PRIMARY KEY (club_id, id)
);

-- What undoing an import needs, a batch of matches to a row. It holds no player's name and no free
-- text, so anonymising need not read it. The rows go when the import is undone.
CREATE TABLE import_steps (
    club_id uuid NOT NULL,
    import_id uuid NOT NULL,
    number integer NOT NULL,
    step json NOT NULL,
    PRIMARY KEY (club_id, import_id, number),
    FOREIGN KEY (club_id, import_id) REFERENCES imports ON DELETE CASCADE
);

-- A player, a season or a tournament as it was before an export replaced it. Free text has columns
-- of its own, which anonymising rewrites. The rows go when the import is undone.
CREATE TABLE earlier_states (
    club_id uuid NOT NULL,
    import_id uuid NOT NULL,
    kind text NOT NULL,
    id uuid NOT NULL,
    -- Null for a player who has been anonymised or deleted.
    name text,
    -- Of a season.
    adjustments json NOT NULL,
    -- Of a player: their own id, and then each one that they have been merged into.
    bearers uuid[] NOT NULL,
    rest json NOT NULL,
    PRIMARY KEY (club_id, import_id, kind, id),
    FOREIGN KEY (club_id, import_id) REFERENCES imports ON DELETE CASCADE
);

-- Deleting a player looks here for their keys.
CREATE INDEX sources_of_players ON imported_players (player_id);

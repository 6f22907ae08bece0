-- Entries that are already there keep nulls: their cause and time were never stored.
ALTER TABLE changes
    ADD COLUMN cause text,
    ADD COLUMN import_id uuid,
    ADD COLUMN round integer,
    ADD COLUMN created_at timestamptz;
ALTER TABLE changes ALTER COLUMN created_at SET DEFAULT clock_timestamp();

-- A tournament's status follows from its games. This is only what the feed was last told.
ALTER TABLE tournaments ADD COLUMN known_finished boolean NOT NULL DEFAULT false;

-- A game that is over may wait for settings that nobody has given. `needs` names them, and is null
-- for every other match. A waiting match is not finished, though it may be a sheet.
ALTER TABLE matches
    ADD COLUMN needs json,
    DROP CONSTRAINT matches_check2,
    ADD CONSTRAINT match_is_finished_open_or_waiting CHECK (
        CASE WHEN needs IS NULL THEN finished OR position IS NOT NULL ELSE NOT finished END);

-- This fails while a sheet waits, which the earlier schema cannot hold.
ALTER TABLE matches
    DROP CONSTRAINT match_is_finished_open_or_waiting,
    DROP COLUMN needs,
    ADD CONSTRAINT matches_check2 CHECK (finished OR position IS NOT NULL);

-- Null while the season's results are known to give this table. Whatever may change that puts a new
-- value here, so a check that has seen an earlier one cannot clear it.
ALTER TABLE final_tables ADD COLUMN doubt uuid DEFAULT gen_random_uuid();

-- The entrants who have won, as the last write worked them out. Null while the tournament is not
-- finished, and after a write that may have changed them without loading it.
ALTER TABLE tournaments ADD COLUMN winners integer[];

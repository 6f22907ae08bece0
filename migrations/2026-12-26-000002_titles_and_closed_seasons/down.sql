DROP FUNCTION accounts_differ;
DROP TABLE late_matches, final_rows, final_tables, adjustments, title_spellings, titles;

ALTER TABLE seasons DROP COLUMN titles, DROP COLUMN closed_at, DROP COLUMN updated_at;

DELETE FROM results WHERE cardinality(ranks) = 1;
ALTER TABLE results DROP CONSTRAINT results_ranks_check,
    ADD CONSTRAINT results_ranks_check CHECK (cardinality(ranks) >= 2 AND 1 <= ALL (ranks));

DELETE FROM changes WHERE kind = 'title';
ALTER TABLE changes DROP CONSTRAINT IF EXISTS changes_kind_check,
    ADD CONSTRAINT changes_kind_check CHECK (kind IN ('player', 'result', 'season', 'ruleset'));

-- The schema is unchanged, and an earlier program reads the shorter lists as they are.
SELECT;

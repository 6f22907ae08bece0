-- A title's score pad. A match keeps its own copy, in `basis`.
ALTER TABLE titles ADD COLUMN pad json;

-- A match's roles and guests' names by seat, and its minutes. Null where it has none of them.
ALTER TABLE matches ADD COLUMN extras json;
ALTER TABLE results ADD COLUMN roles json;

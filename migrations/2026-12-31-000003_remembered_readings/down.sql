ALTER TABLE imports DROP COLUMN readings;

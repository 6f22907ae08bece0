DROP TABLE activity;
ALTER TABLE history DROP COLUMN reason;

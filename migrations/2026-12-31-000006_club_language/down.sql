ALTER TABLE clubs DROP COLUMN language;

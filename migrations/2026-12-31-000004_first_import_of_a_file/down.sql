ALTER TABLE imported_matches DROP COLUMN first_import;

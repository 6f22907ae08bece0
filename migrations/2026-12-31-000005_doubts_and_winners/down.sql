ALTER TABLE final_tables DROP COLUMN doubt;
ALTER TABLE tournaments DROP COLUMN winners;

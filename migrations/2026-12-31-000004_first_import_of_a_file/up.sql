-- The import that first brought the file which this play is in. Later versions of a file share it,
-- which tells a row that is gone from a row of another file. Null for an export's match.
ALTER TABLE imported_matches ADD COLUMN first_import uuid;

UPDATE imported_matches AS known
SET first_import = made.import_id
FROM (
    SELECT s.club_id, s.import_id, (entry ->> 0)::uuid AS match_id
    FROM import_steps s
    JOIN imports i ON i.club_id = s.club_id AND i.id = s.import_id AND i.format <> 'duelbook'
    CROSS JOIN json_array_elements(s.step -> 'created') AS listed (entry)
) AS made
WHERE known.club_id = made.club_id AND known.match_id = made.match_id;

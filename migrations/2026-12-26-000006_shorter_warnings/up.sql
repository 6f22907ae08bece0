-- A match keeps the latest 200 warnings of its moves. One more, in the place of the first that is
-- left out, counts the rest.
UPDATE matches
SET warnings = (
    WITH listed AS (
        SELECT warning, place, (warning ->> 'move_index')::integer AS move_index
        FROM json_array_elements(warnings) WITH ORDINALITY AS each (warning, place)
    ), left_out AS (
        SELECT place, move_index FROM listed WHERE move_index IS NOT NULL
        ORDER BY place DESC OFFSET 200
    )
    SELECT json_agg(warning ORDER BY place)
    FROM (
        SELECT warning, place FROM listed
        WHERE move_index IS NULL OR place > (SELECT coalesce(max(place), 0) FROM left_out)
        UNION ALL
        SELECT json_build_object(
                   'code', 'warnings_left_out',
                   'move_index', max(move_index),
                   'message', 'Only the latest 200 warnings are kept. Left out: ' || count(*) || '.'),
               min(place)
        FROM left_out HAVING count(*) > 0
    ) AS kept
)
WHERE json_array_length(warnings) > 200;

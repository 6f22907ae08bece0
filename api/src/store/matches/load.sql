       (SELECT json_agg(json_build_array(
                   s.seat, s.player_id,
                   (SELECT name FROM players p WHERE p.club_id = s.club_id AND p.id = s.player_id)))
        FROM seats s
        WHERE s.club_id = m.club_id AND s.match_id = m.id) AS seated,
       (SELECT json_agg(r.summary ORDER BY r.number)
        FROM rounds r
        WHERE m.round_count > 0 AND r.club_id = m.club_id AND r.match_id = m.id) AS rounds,
       (SELECT (SELECT alike.match_id
                FROM results alike
                WHERE alike.fingerprint = own.fingerprint AND alike.entry < own.entry
                ORDER BY alike.entry
                LIMIT 1)
        FROM results own
        WHERE m.finished AND own.club_id = m.club_id AND own.match_id = m.id) AS duplicate_of
FROM matches m
WHERE m.club_id = $1

       (SELECT json_agg(json_build_array(
                   s.seat, s.player_id,
                   (SELECT seen_name($3, name, hidden_name)
                    FROM players p WHERE p.club_id = s.club_id AND p.id = s.player_id)))
        FROM seats s
        WHERE s.club_id = m.club_id AND s.match_id = m.id) AS seated,
       (SELECT json_agg(r.summary ORDER BY r.number)
        FROM rounds r
        WHERE m.round_count > 0 AND r.club_id = m.club_id AND r.match_id = m.id) AS rounds,
       (SELECT (SELECT alike.match_id
                -- No club has more equal results on one day, and the limit bounds the cost.
                FROM (SELECT match_id, entry, array_remove(scores, NULL) AS scores
                      FROM results
                      WHERE fingerprint = own.fingerprint AND entry < own.entry
                      ORDER BY entry
                      LIMIT 16) AS alike
                WHERE CASE WHEN alike.scores @> array_remove(own.scores, NULL) OR alike.scores <@ own.scores
                           THEN m.placings IS NOT NULL OR NOT accounts_differ(m.club_id, m.id, alike.match_id)
                      END
                ORDER BY alike.entry
                LIMIT 1)
        FROM results own
        WHERE m.finished AND own.club_id = m.club_id AND own.match_id = m.id) AS duplicate_of,
       (SELECT late.season_id
        FROM late_matches late
        WHERE late.match_id = m.id AND late.club_id = m.club_id
        ORDER BY late.season_id
        LIMIT 1) AS late_in,
       (SELECT json_build_object('tournament', link.tournament_id, 'table', link.table_id)
        FROM table_matches link
        WHERE link.match_id = m.id AND link.club_id = m.club_id) AS at_table
FROM matches m
WHERE m.club_id = $1

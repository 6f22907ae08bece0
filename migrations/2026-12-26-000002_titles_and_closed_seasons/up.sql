-- A game that a club plays and Duelbook has no rules for. Its matches and results have its
-- name_key as their title_key.
CREATE TABLE titles (
    club_id uuid NOT NULL REFERENCES clubs,
    id uuid NOT NULL,
    name text NOT NULL CHECK (name <> ''),
    name_key text COLLATE "C" NOT NULL,
    wins text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    updated_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (club_id, id)
);

-- Every name that leads to a title: its own, and those from before a rename or a merge.
CREATE TABLE title_spellings (
    club_id uuid NOT NULL,
    -- SHA-256 of the spelling's key, which itself can be too long for an index.
    key_hash bytea NOT NULL,
    spelling text NOT NULL,
    title_id uuid NOT NULL,
    PRIMARY KEY (club_id, key_hash),
    FOREIGN KEY (club_id, title_id) REFERENCES titles ON DELETE CASCADE
);
CREATE INDEX spellings_of_titles ON title_spellings (title_id);

-- Each stored title, as its latest match spells it.
INSERT INTO titles (club_id, id, name, name_key, wins, created_at)
SELECT DISTINCT ON (club_id, title_key)
       club_id, gen_random_uuid(), title, title_key, 'highest',
       min(created_at) OVER (PARTITION BY club_id, title_key)
FROM matches
WHERE title IS NOT NULL
ORDER BY club_id, title_key, voided, played_on DESC, played_at DESC NULLS LAST, entry DESC;

INSERT INTO title_spellings (club_id, key_hash, spelling, title_id)
SELECT club_id, sha256(convert_to(name_key, 'UTF8')), name, id FROM titles;

-- The program's own type decides which kinds there are.
ALTER TABLE changes DROP CONSTRAINT IF EXISTS changes_kind_check;

-- A lone side that was entered as having lost had rank 1 in its outcome.
UPDATE matches
SET outcome = jsonb_set(outcome::jsonb, '{sides,0,rank}', '2')::json
WHERE json_array_length(placings) = 1 AND (placings -> 0 ->> 'rank')::integer > 1;

-- Co-operative games, which have one side, have a result too. Tables and ratings pass over them.
ALTER TABLE results DROP CONSTRAINT results_ranks_check,
    ADD CONSTRAINT results_ranks_check CHECK (cardinality(ranks) >= 1 AND 1 <= ALL (ranks));

INSERT INTO results (club_id, match_id, played_on, played_at, entry, game, title_key,
                     players, sides, ranks, scores, houses, assumed, figures)
SELECT m.club_id, m.id, m.played_on, m.played_at, m.entry, m.game, m.title_key,
       ARRAY(SELECT s.player_id
             FROM generate_series(0, m.seat_count - 1) AS place (seat)
             LEFT JOIN seats s ON s.club_id = m.club_id AND s.match_id = m.id AND s.seat = place.seat
             ORDER BY place.seat),
       array_fill(0::smallint, ARRAY[m.seat_count]),
       ARRAY[(m.outcome #>> '{sides,0,rank}')::smallint],
       ARRAY[(m.outcome #>> '{sides,0,score}')::double precision],
       ARRAY[m.outcome #>> '{sides,0,house}'],
       '{}', m.figures
FROM matches m
WHERE m.counts AND NOT m.voided AND json_array_length(m.outcome -> 'sides') = 1;

ALTER TABLE seasons
    -- The present names of the titles that count. Null for no limit.
    ADD COLUMN titles text[],
    -- Set exactly while the season has a row in final_tables.
    ADD COLUMN closed_at timestamptz,
    -- Of its settings, its adjustments or its closing.
    ADD COLUMN updated_at timestamptz NOT NULL DEFAULT now();

-- A penalty or a bonus in a season's table.
CREATE TABLE adjustments (
    club_id uuid NOT NULL,
    id uuid NOT NULL,
    season_id uuid NOT NULL,
    player_id uuid NOT NULL,
    points double precision NOT NULL,
    reason text NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (club_id, id),
    FOREIGN KEY (club_id, season_id) REFERENCES seasons ON DELETE CASCADE,
    FOREIGN KEY (club_id, player_id) REFERENCES players
);
CREATE INDEX adjustments_of_seasons ON adjustments (season_id, id);
CREATE INDEX adjustments_of_players ON adjustments (player_id);

-- What closing a season keeps. Reopening deletes the row, and those below with it.
CREATE TABLE final_tables (
    club_id uuid NOT NULL,
    season_id uuid NOT NULL,
    assumed json NOT NULL,
    house_cup json NOT NULL,
    PRIMARY KEY (club_id, season_id),
    FOREIGN KEY (club_id, season_id) REFERENCES seasons ON DELETE CASCADE
);

-- After a merge, one player may have two rows.
CREATE TABLE final_rows (
    club_id uuid NOT NULL,
    season_id uuid NOT NULL,
    place integer NOT NULL,
    player_id uuid NOT NULL,
    -- The rank, record, points, rating and tie-breaks. It holds no name.
    figures json NOT NULL,
    PRIMARY KEY (club_id, season_id, place),
    FOREIGN KEY (club_id, season_id) REFERENCES final_tables ON DELETE CASCADE,
    FOREIGN KEY (club_id, player_id) REFERENCES players
);
CREATE INDEX final_rows_of_players ON final_rows (player_id);

-- The matches whose result has entered, left or changed within a season since it was closed.
CREATE TABLE late_matches (
    club_id uuid NOT NULL,
    match_id uuid NOT NULL,
    season_id uuid NOT NULL,
    -- The start of the transaction that made the latest such change.
    changed_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (match_id, club_id, season_id),
    FOREIGN KEY (club_id, season_id) REFERENCES final_tables ON DELETE CASCADE,
    FOREIGN KEY (club_id, match_id) REFERENCES matches ON DELETE CASCADE
);
CREATE INDEX late_matches_of_seasons ON late_matches (club_id, season_id);

-- Whether two matches both have a sheet, or both a log, and those differ by more than their notes.
-- It is a function so that reading a match, which seldom needs it, does not have to set it up.
CREATE FUNCTION accounts_differ(club uuid, one uuid, other uuid) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT count(account) = 2 AND count(DISTINCT has_sheet) = 1 AND count(DISTINCT account) = 2
    FROM (
        SELECT m.sheet IS NOT NULL AS has_sheet,
               CASE WHEN m.position IS NULL THEN m.sheet::jsonb ELSE (
                   SELECT jsonb_agg(body::jsonb - 'note' ORDER BY move_index)
                   FROM (SELECT DISTINCT ON (move_index) move_index, body
                         FROM moves
                         WHERE club_id = club AND match_id = m.id AND move_index < m.move_count
                         ORDER BY move_index, version DESC) AS newest
               ) END AS account
        FROM matches m
        WHERE m.club_id = club AND m.id IN (one, other)
    ) AS told
$$;

ALTER TABLE history ADD COLUMN reason text;

-- Who changed what: one row for each thing that somebody did, and none for what followed from it.
CREATE TABLE activity (
    club_id uuid NOT NULL REFERENCES clubs,
    number bigint NOT NULL,
    changed_at timestamptz NOT NULL,
    -- Null for the admin token and the command line. An id that no token has stands for "unknown".
    token_id uuid,
    kind text NOT NULL,
    -- No reference: a row outlasts its subject.
    subject_id uuid NOT NULL,
    action text NOT NULL,
    -- Of a match, whose old and new values are in its history.
    version integer,
    correction boolean NOT NULL,
    -- How many matches changed with a subject that is no match.
    match_count integer NOT NULL,
    facts json,
    PRIMARY KEY (club_id, number)
);
CREATE INDEX activity_of_players ON activity (club_id, subject_id) WHERE kind = 'player';

-- Earlier releases kept a history of each match, and a feed that has neither tokens nor values.
-- The entries of one write share a stamp. Those of release 0.1.0 have no time of their own.
WITH entries AS (
    SELECT c.*, h.action AS made_by, h.token_id, coalesce(c.created_at, h.changed_at) AS changed_at
    FROM changes c LEFT JOIN history h
        ON c.kind = 'result' AND (h.club_id, h.match_id, h.version) = (c.club_id, c.id, c.version)
), writes AS (
    SELECT club_id, stamp, min(seq) AS seq, min(changed_at) AS changed_at,
           (array_agg(token_id) FILTER (WHERE made_by IS NOT NULL))[1] AS token_id,
           bool_or(made_by IS NOT NULL) AS has_token,
           (array_agg(import_id) FILTER (WHERE import_id IS NOT NULL))[1] AS import_id,
           count(DISTINCT id) FILTER (WHERE kind = 'result') AS match_count,
           CASE WHEN bool_or(cause = 'import_undone') THEN 'import_undone'
                WHEN bool_or(cause = 'imported' OR made_by = 'imported') THEN 'imported'
                WHEN bool_and(coalesce(made_by = 'rescored', false)) THEN 'rescored'
           END AS whole,
           bool_or(made_by IN ('created', 'moves_added', 'undone', 'play_replaced', 'result_set',
                               'edited', 'voided', 'restored')) AS is_of_a_match
    FROM entries GROUP BY club_id, stamp
), authored AS (
    SELECT writes.*,
           CASE WHEN has_token THEN token_id ELSE '00000000-0000-0000-0000-000000000000' END AS author
    FROM writes WHERE changed_at IS NOT NULL
), lines (club_id, changed_at, place, token_id, kind, subject_id, action, version, correction, match_count) AS (
    SELECT h.club_id, h.changed_at, h.version::bigint, h.token_id, 'match', h.match_id, h.action, h.version,
           h.action IN ('edited', 'voided', 'restored') OR h.before ->> 'outcome' IS NOT NULL
               OR coalesce(c.cause = 'corrected', false),
           0::bigint
    FROM history h LEFT JOIN changes c
        ON c.kind = 'result' AND (h.club_id, h.match_id, h.version) = (c.club_id, c.id, c.version)
    WHERE (h.action IN ('created', 'play_replaced', 'result_set', 'edited', 'voided', 'restored')
           OR h.action IN ('moves_added', 'undone') AND c.seq IS NOT NULL)
      -- The versions that a match brought along in an export belong to the import's one line.
      AND NOT EXISTS (
          SELECT FROM (SELECT DISTINCT ON (club_id, id) club_id, id, version, cause
                       FROM changes WHERE kind = 'result' ORDER BY club_id, id, seq) AS first
          WHERE (first.club_id, first.id) = (h.club_id, h.match_id)
            AND first.cause = 'imported' AND first.version >= h.version)
    UNION ALL
    SELECT club_id, changed_at, seq, author, CASE whole WHEN 'rescored' THEN 'club' ELSE 'import' END,
           CASE whole WHEN 'rescored' THEN club_id ELSE coalesce(import_id, stamp) END,
           whole, NULL, false, match_count
    FROM authored WHERE whole IS NOT NULL
    UNION ALL (
        SELECT DISTINCT ON (c.club_id, c.stamp, c.id)
               c.club_id, w.changed_at, c.seq, w.author, c.kind, coalesce(c.merged_into, c.id),
               coalesce(c.cause, 'saved'), NULL::integer, false,
               CASE WHEN c.kind IN ('player', 'title') AND c.cause <> 'deleted' THEN w.match_count ELSE 0 END
        FROM changes c JOIN authored w USING (club_id, stamp)
        WHERE c.kind <> 'result' AND w.whole IS NULL AND w.is_of_a_match IS NOT TRUE
        ORDER BY c.club_id, c.stamp, c.id, c.cause = 'saved', c.seq)
    UNION ALL
    SELECT club_id, changed_at, 0, '00000000-0000-0000-0000-000000000000', 'token', id, action, NULL, false, 0
    FROM tokens, LATERAL (VALUES (created_at, 'created'), (revoked_at, 'revoked')) AS done (changed_at, action)
    WHERE changed_at IS NOT NULL
)
INSERT INTO activity
SELECT club_id, row_number() OVER (PARTITION BY club_id ORDER BY changed_at, place, subject_id),
       changed_at, token_id, kind, subject_id, action, version, correction, match_count, NULL
FROM lines;

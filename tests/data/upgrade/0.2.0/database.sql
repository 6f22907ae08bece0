SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.accounts_differ(club uuid, one uuid, other uuid) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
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
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.__diesel_schema_migrations (
    version character varying(50) NOT NULL,
    run_on timestamp without time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
CREATE TABLE public.adjustments (
    club_id uuid NOT NULL,
    id uuid NOT NULL,
    season_id uuid NOT NULL,
    player_id uuid NOT NULL,
    points double precision NOT NULL,
    reason text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.admin_token (
    only_one boolean DEFAULT true NOT NULL,
    hash bytea NOT NULL,
    CONSTRAINT admin_token_hash_check CHECK ((length(hash) = 32)),
    CONSTRAINT admin_token_only_one_check CHECK (only_one)
);
CREATE TABLE public.changes (
    club_id uuid NOT NULL,
    seq bigint NOT NULL,
    stamp uuid NOT NULL,
    kind text NOT NULL,
    id uuid NOT NULL,
    action text NOT NULL,
    version integer,
    merged_into uuid,
    cause text,
    import_id uuid,
    round integer,
    created_at timestamp with time zone DEFAULT clock_timestamp(),
    CONSTRAINT changes_action_check CHECK ((action = ANY (ARRAY['changed'::text, 'removed'::text, 'merged'::text]))),
    CONSTRAINT changes_check CHECK (((merged_into IS NOT NULL) = (action = 'merged'::text)))
);
CREATE TABLE public.clubs (
    id uuid NOT NULL,
    slug text NOT NULL,
    name text NOT NULL,
    time_zone text NOT NULL,
    public boolean NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT clubs_name_check CHECK ((name <> ''::text))
);
CREATE TABLE public.earlier_states (
    club_id uuid NOT NULL,
    import_id uuid NOT NULL,
    kind text NOT NULL,
    id uuid NOT NULL,
    name text,
    adjustments json NOT NULL,
    bearers uuid[] NOT NULL,
    rest json NOT NULL
);
CREATE TABLE public.feeds (
    club_id uuid NOT NULL,
    seq bigint DEFAULT 0 NOT NULL,
    stamp uuid NOT NULL
);
CREATE TABLE public.final_rows (
    club_id uuid NOT NULL,
    season_id uuid NOT NULL,
    place integer NOT NULL,
    player_id uuid NOT NULL,
    figures json NOT NULL
);
CREATE TABLE public.final_tables (
    club_id uuid NOT NULL,
    season_id uuid NOT NULL,
    assumed json NOT NULL,
    house_cup json NOT NULL
);
CREATE TABLE public.history (
    club_id uuid NOT NULL,
    match_id uuid NOT NULL,
    version integer NOT NULL,
    action text NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    token_id uuid,
    move_count integer NOT NULL,
    before json,
    removed_moves json
);
CREATE TABLE public.idempotency_keys (
    club_id uuid NOT NULL,
    key_hash bytea NOT NULL,
    request_hash bytea NOT NULL,
    receipt json,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.import_steps (
    club_id uuid NOT NULL,
    import_id uuid NOT NULL,
    number integer NOT NULL,
    step json NOT NULL
);
CREATE TABLE public.imported_matches (
    club_id uuid NOT NULL,
    source_hash bytea NOT NULL,
    content_hash bytea NOT NULL,
    match_id uuid NOT NULL
);
CREATE TABLE public.imported_players (
    club_id uuid NOT NULL,
    source_hash bytea NOT NULL,
    player_id uuid NOT NULL
);
CREATE TABLE public.imports (
    club_id uuid NOT NULL,
    id uuid NOT NULL,
    format text NOT NULL,
    file_hash bytea,
    created integer DEFAULT 0 NOT NULL,
    updated integer DEFAULT 0 NOT NULL,
    unchanged integer DEFAULT 0 NOT NULL,
    players_created integer DEFAULT 0 NOT NULL,
    first_day date,
    last_day date,
    created_at timestamp with time zone NOT NULL,
    undone_at timestamp with time zone
);
CREATE TABLE public.late_matches (
    club_id uuid NOT NULL,
    match_id uuid NOT NULL,
    season_id uuid NOT NULL,
    changed_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.matches (
    club_id uuid NOT NULL,
    id uuid NOT NULL,
    entry bigint NOT NULL,
    version integer NOT NULL,
    played_on date NOT NULL,
    played_at timestamp with time zone,
    counts boolean NOT NULL,
    location text,
    notes text,
    voided boolean NOT NULL,
    ruleset_id uuid,
    game text NOT NULL,
    title text,
    title_key text,
    basis json NOT NULL,
    seat_count integer NOT NULL,
    move_count integer NOT NULL,
    round_count integer NOT NULL,
    "position" json,
    state json,
    sheet json,
    placings json,
    warnings json NOT NULL,
    outcome json,
    figures json NOT NULL,
    finished boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT matches_check CHECK ((num_nonnulls("position", sheet, placings) = 1)),
    CONSTRAINT matches_check1 CHECK ((finished = (outcome IS NOT NULL))),
    CONSTRAINT matches_check2 CHECK ((finished OR ("position" IS NOT NULL))),
    CONSTRAINT matches_check3 CHECK (((title IS NULL) = (title_key IS NULL))),
    CONSTRAINT matches_move_count_check CHECK (((move_count >= 0) AND (move_count <= 5000))),
    CONSTRAINT matches_round_count_check CHECK ((round_count >= 0)),
    CONSTRAINT matches_seat_count_check CHECK (((seat_count >= 0) AND (seat_count <= 64))),
    CONSTRAINT matches_version_check CHECK ((version >= 1))
)
WITH (fillfactor='80', toast_tuple_target='8160');
ALTER TABLE public.matches ALTER COLUMN entry ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.matches_entry_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.moves (
    club_id uuid NOT NULL,
    match_id uuid NOT NULL,
    move_index integer NOT NULL,
    version integer NOT NULL,
    body json NOT NULL,
    CONSTRAINT moves_move_index_check CHECK (((move_index >= 0) AND (move_index <= 4999)))
);
CREATE TABLE public.players (
    club_id uuid NOT NULL,
    id uuid NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL COLLATE pg_catalog."C",
    archived boolean DEFAULT false NOT NULL,
    anonymised boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT players_name_check CHECK ((name <> ''::text))
);
CREATE TABLE public.results (
    club_id uuid NOT NULL,
    match_id uuid NOT NULL,
    played_on date NOT NULL,
    played_at timestamp with time zone,
    entry bigint NOT NULL,
    game text NOT NULL,
    title_key text,
    players uuid[] NOT NULL,
    sides smallint[] NOT NULL,
    ranks smallint[] NOT NULL,
    scores double precision[] NOT NULL,
    houses text[] NOT NULL,
    assumed text[] NOT NULL,
    figures json NOT NULL,
    fingerprint bigint,
    CONSTRAINT results_check CHECK ((cardinality(players) = cardinality(sides))),
    CONSTRAINT results_ranks_check CHECK (((cardinality(ranks) >= 1) AND (1 <= ALL (ranks))))
);
CREATE TABLE public.rounds (
    club_id uuid NOT NULL,
    match_id uuid NOT NULL,
    number integer NOT NULL,
    summary json NOT NULL,
    CONSTRAINT rounds_number_check CHECK ((number >= 1))
);
CREATE TABLE public.rulesets (
    club_id uuid NOT NULL,
    id uuid NOT NULL,
    game text NOT NULL,
    name text NOT NULL,
    rules json NOT NULL,
    is_default boolean NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.seasons (
    club_id uuid NOT NULL,
    id uuid NOT NULL,
    name text NOT NULL,
    first_day date NOT NULL,
    last_day date NOT NULL,
    games text[],
    scoring json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    titles text[],
    closed_at timestamp with time zone,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT seasons_check CHECK ((first_day <= last_day))
);
CREATE TABLE public.seats (
    club_id uuid NOT NULL,
    match_id uuid NOT NULL,
    seat integer NOT NULL,
    player_id uuid NOT NULL,
    CONSTRAINT seats_seat_check CHECK (((seat >= 0) AND (seat <= 63)))
);
CREATE TABLE public.table_matches (
    club_id uuid NOT NULL,
    match_id uuid NOT NULL,
    table_id uuid NOT NULL,
    tournament_id uuid NOT NULL
);
CREATE TABLE public.title_spellings (
    club_id uuid NOT NULL,
    key_hash bytea NOT NULL,
    spelling text NOT NULL,
    title_id uuid NOT NULL
);
CREATE TABLE public.titles (
    club_id uuid NOT NULL,
    id uuid NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL COLLATE pg_catalog."C",
    wins text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT titles_name_check CHECK ((name <> ''::text))
);
CREATE TABLE public.tokens (
    club_id uuid NOT NULL,
    id uuid NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    hash bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone,
    revoked_at timestamp with time zone,
    CONSTRAINT tokens_hash_check CHECK ((length(hash) = 32)),
    CONSTRAINT tokens_role_check CHECK ((role = ANY (ARRAY['reader'::text, 'scorer'::text, 'owner'::text])))
);
CREATE TABLE public.tournament_entrants (
    club_id uuid NOT NULL,
    tournament_id uuid NOT NULL,
    entrant integer NOT NULL,
    player_id uuid NOT NULL,
    withdrawn boolean NOT NULL,
    CONSTRAINT tournament_entrants_entrant_check CHECK ((entrant >= 0))
);
CREATE TABLE public.tournament_rounds (
    club_id uuid NOT NULL,
    tournament_id uuid NOT NULL,
    number integer NOT NULL,
    pairings json NOT NULL,
    CONSTRAINT tournament_rounds_number_check CHECK ((number >= 1))
);
CREATE TABLE public.tournament_tables (
    club_id uuid NOT NULL,
    id uuid NOT NULL,
    tournament_id uuid NOT NULL,
    round integer NOT NULL,
    number integer NOT NULL,
    CONSTRAINT tournament_tables_number_check CHECK ((number >= 1))
);
CREATE TABLE public.tournaments (
    club_id uuid NOT NULL,
    id uuid NOT NULL,
    name text NOT NULL,
    game text NOT NULL,
    title text,
    counts boolean NOT NULL,
    rules json NOT NULL,
    seed bigint NOT NULL,
    plan json NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    known_finished boolean DEFAULT false NOT NULL
);
CREATE TABLE public.webhook_deliveries (
    club_id uuid NOT NULL,
    webhook_id uuid NOT NULL,
    id uuid NOT NULL,
    message_id text NOT NULL,
    event text NOT NULL,
    outcome text NOT NULL,
    status integer,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.webhooks (
    club_id uuid NOT NULL,
    id uuid NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    format text NOT NULL,
    events text[] NOT NULL,
    created_at timestamp with time zone NOT NULL,
    seq bigint NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    paused_at timestamp with time zone,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    lease uuid
);
INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000000', '2026-12-29 04:05:46.610022');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261226000002', '2026-12-29 04:05:46.610022');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261226000003', '2026-12-29 04:05:46.610022');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261226000004', '2026-12-29 04:05:46.610022');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261226000005', '2026-12-29 04:05:46.610022');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261226000006', '2026-12-29 04:05:46.610022');
INSERT INTO public.adjustments VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cd59-7717-ade7-c4e7266d8446', '01a2bff9-cd51-74c7-b732-0dc3a29fb68b', '01a2bff9-c580-7329-a88d-dbb10a8c0029', -0.5, 'Late', '2026-12-29 04:05:49.019824+00');
INSERT INTO public.admin_token VALUES (true, '\xb139be2966b65c423ac32a8a36637c862e2ab8539b47302251f5fcfbc56319ce');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 1, '77884317-347b-4b00-9729-a89e59ef635e', 'player', '01a2bff9-c580-7329-a88d-dbb10a8c0029', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:47.01104+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 2, '4619dc86-82f0-4afa-a424-49459406921a', 'player', '01a2bff9-c59e-70e5-b785-c38cd386febf', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:47.042101+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 3, 'a766b605-1e4f-41fa-b280-3535eac01e08', 'player', '01a2bff9-c5aa-73d5-a2b6-cade47eb1909', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:47.051757+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 4, 'ddf144b7-045c-423d-983a-41b8b030d920', 'player', '01a2bff9-c5b1-757d-9a19-398598149ca2', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:47.058918+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 5, '157b829a-bab8-4b1c-ade0-a271ecd0802b', 'player', '01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:47.068172+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 6, 'ef60eeb0-63ed-4886-b2e3-3874e41cb76a', 'player', '01a2bff9-c5c2-7526-bafe-0587d2898b8d', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:47.075317+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 7, '1db1c2d2-e2b9-434d-b392-7a10a28eb7cd', 'player', '01a2bff9-c5c8-76ea-893a-fb3b34c4e626', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:47.081786+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 8, '1211b515-5442-4ade-a49f-d80f7b208e87', 'player', '01a2bff9-c5cf-751c-8e5b-f223623b1a2e', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:47.088124+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 9, '59c0d20b-3f3f-4f19-b10e-03f174cb4480', 'season', '01a2bff9-c5fb-761c-9cff-0ded0c693a23', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:47.133152+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 10, 'a499b267-9c3b-4759-b9f3-c54e54e9f6d9', 'result', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:47.207289+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 11, 'ca269dbd-e9f1-4bd8-abca-c264f75b95fa', 'result', '01a2bff9-c67d-7165-ae8d-ed475d402cd8', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:47.279545+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 12, '14a7acdf-43dc-430b-b161-b3c37a77b9c8', 'result', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:47.312671+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 13, '61a8b46a-1d2a-44b1-8a42-ba6519cb4104', 'result', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 'removed', 2, NULL, 'reopened', NULL, NULL, '2026-12-29 04:05:47.348528+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 14, '68b29e12-8a9a-4d74-a9a9-26bbc9c12391', 'result', '01a2bff9-c6dc-70a8-a898-39e086634c32', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:47.364667+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 15, 'f55375c7-33c6-49de-9772-98e50e817a9b', 'result', '01a2bff9-c6ec-757a-8ef0-c11d01bbc7ad', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:47.376017+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 16, '74636ae2-7976-405c-a821-a86546502a15', 'result', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:47.391998+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 17, '54e4f717-aa04-4250-82b8-421f8c4c1a0e', 'result', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 'removed', 2, NULL, 'reopened', NULL, NULL, '2026-12-29 04:05:47.412511+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 18, 'ec7f8d7d-e4d1-4e40-bf9c-4c4581a5472c', 'result', '01a2bff9-c721-728b-96f9-50a467816474', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:47.440073+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 19, 'c2dfc52b-a343-4847-930c-e92c34366e4e', 'result', '01a2bff9-c739-73f1-a3aa-845a9a7d5f46', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:47.454651+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 20, '8d1009ee-eab6-4aae-bdb9-485393f1cfcb', 'result', '01a2bff9-c748-764c-bec3-025d8bd451b8', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:47.471017+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 21, '62b80c90-5ef7-4709-951c-7382d9285f95', 'result', '01a2bff9-c748-764c-bec3-025d8bd451b8', 'removed', 2, NULL, 'reopened', NULL, NULL, '2026-12-29 04:05:47.484055+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 22, '003e5d28-8994-42a0-a7a2-df59ab5e68d8', 'result', '01a2bff9-c903-713f-b87f-72c9a0aed902', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:47.918334+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 23, '792121e1-667b-4b75-bc22-052720cc595b', 'result', '01a2bff9-c903-713f-b87f-72c9a0aed902', 'changed', 2, NULL, 'corrected', NULL, NULL, '2026-12-29 04:05:47.951568+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 24, 'b2f01e5b-bad8-493b-814e-3425fda76f7c', 'result', '01a2bff9-c903-713f-b87f-72c9a0aed902', 'changed', 3, NULL, 'corrected', NULL, NULL, '2026-12-29 04:05:47.96792+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 25, '2046b800-296e-4334-b495-49a04ccf2bbd', 'result', '01a2bff9-c903-713f-b87f-72c9a0aed902', 'removed', 4, NULL, 'voided', NULL, NULL, '2026-12-29 04:05:47.977229+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 26, '99a7f4e7-ee47-4285-8f36-a188a29eef09', 'result', '01a2bff9-c903-713f-b87f-72c9a0aed902', 'changed', 5, NULL, 'restored', NULL, NULL, '2026-12-29 04:05:47.98723+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 27, 'ba8e447b-78a6-4185-9b8d-b385409b8abb', 'result', '01a2bff9-c958-724c-988d-fc1639e658e1', 'changed', 2, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:48.027221+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 28, '0e291389-5d07-4897-b7c6-583419443a77', 'result', '01a2bff9-c980-7552-9fce-98cb76cfa8b4', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:48.036492+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 29, 'dc0d4f37-44ad-4045-aee9-b0138ca8e630', 'result', '01a2bff9-c980-7552-9fce-98cb76cfa8b4', 'removed', 2, NULL, 'voided', NULL, NULL, '2026-12-29 04:05:48.050632+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 30, 'dd995a55-30a3-4b60-a90d-3853e023ef5e', 'result', '01a2bff9-c99a-7501-a9fe-8cb58c0a1f2e', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:48.064887+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 31, 'dbd49e87-841d-4788-9863-e3000e144841', 'result', '01a2bff9-c99a-7501-a9fe-8cb58c0a1f2e', 'changed', 2, NULL, 'corrected', NULL, NULL, '2026-12-29 04:05:48.079725+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 32, '0a3b5a2c-051b-4a3b-831d-ff2343be76ac', 'ruleset', '01a2bff9-c9b9-7505-bf90-98265a8fc643', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.091806+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 33, '255366cc-5383-42ce-93a8-8a438bb753d1', 'result', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 'changed', 2, NULL, 'rescored', NULL, NULL, '2026-12-29 04:05:48.149493+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 34, '255366cc-5383-42ce-93a8-8a438bb753d1', 'result', '01a2bff9-c67d-7165-ae8d-ed475d402cd8', 'changed', 2, NULL, 'rescored', NULL, NULL, '2026-12-29 04:05:48.149529+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 35, 'f3cd8faa-6beb-4ef7-8e91-b9f2806bf8fc', 'player', '01a2bff9-ca1d-752c-908a-65da07e69048', 'changed', NULL, NULL, 'imported', '01a2bff9-ca19-75eb-bee0-38407ca61405', NULL, '2026-12-29 04:05:48.213431+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 36, 'f3cd8faa-6beb-4ef7-8e91-b9f2806bf8fc', 'result', '01a2bff9-ca2a-7586-9098-43d1dbe21453', 'changed', 1, NULL, 'imported', '01a2bff9-ca19-75eb-bee0-38407ca61405', NULL, '2026-12-29 04:05:48.213467+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 37, '8541fb2a-d6e5-4782-9b5b-5a49d0e8d93b', 'player', '01a2bff9-ca5b-71b5-b8dc-087ed2a51545', 'changed', NULL, NULL, 'imported', '01a2bff9-ca58-7476-9271-008a9b2cf39c', NULL, '2026-12-29 04:05:48.271768+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 38, '8541fb2a-d6e5-4782-9b5b-5a49d0e8d93b', 'result', '01a2bff9-ca66-739f-86ed-327e9d3dfbdd', 'changed', 1, NULL, 'imported', '01a2bff9-ca58-7476-9271-008a9b2cf39c', NULL, '2026-12-29 04:05:48.271802+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 39, 'b53b3e00-185f-45ba-9c3a-52e658c8307c', 'tournament', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.293994+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 40, '03ec0f51-54c7-49f3-a530-eee265927a96', 'tournament', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 'changed', NULL, NULL, 'round_published', NULL, 1, '2026-12-29 04:05:48.34156+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 41, 'd823a424-8b18-4fc8-853a-987e8f0da739', 'result', '01a2bff9-cad5-70be-9d97-0a6ef3ba0fc6', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:48.390108+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 42, 'd823a424-8b18-4fc8-853a-987e8f0da739', 'tournament', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.390146+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 43, '3852e6a9-3654-498d-a44d-973b0e762b16', 'tournament', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.407038+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 44, 'e2f6916c-30aa-4458-a43d-9a593ae18d3c', 'result', '01a2bff9-cb13-75d1-a57a-f5863ffc0485', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:48.448289+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 45, 'e2f6916c-30aa-4458-a43d-9a593ae18d3c', 'tournament', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.448326+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 46, 'a5dfbc60-50d8-4403-ad48-bac65db18dc9', 'tournament', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.463699+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 47, 'ac6a9bcd-0aa4-4d72-bd58-062c8e91526b', 'tournament', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.486006+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 48, 'cf3a8b97-4247-4289-ad62-32236e60af59', 'tournament', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.49951+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 49, '1cc6a94c-ec41-4b4b-b385-ef69ab36328a', 'tournament', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 'changed', NULL, NULL, 'round_published', NULL, 1, '2026-12-29 04:05:48.515853+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 50, '0008c44b-9a67-4107-b97b-53a218e40439', 'result', '01a2bff9-cb6a-71a2-a8ac-00acd0298641', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:48.537326+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 51, '0008c44b-9a67-4107-b97b-53a218e40439', 'tournament', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.537364+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 52, '745dbc84-9043-4e44-a4e3-1602a6e3be2f', 'tournament', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.554074+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 53, 'b057f667-90a4-4a04-8017-66ec08eade47', 'result', '01a2bff9-cb8f-7680-b03f-3bfbc8c9b9f8', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:48.572584+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 54, 'b057f667-90a4-4a04-8017-66ec08eade47', 'tournament', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.572621+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 55, 'fc6ed513-fbe6-40d3-bef1-64e0045763b1', 'tournament', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.591453+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 56, 'be9749fc-ffea-4e1f-954c-d87d9b4666f4', 'tournament', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.608116+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 57, 'd5c29f89-27e2-4971-a209-86d20b54ec7d', 'tournament', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.62102+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 58, '412f95ef-875c-41af-9ae4-86f1043d814a', 'tournament', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 'changed', NULL, NULL, 'round_published', NULL, 1, '2026-12-29 04:05:48.637272+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 59, '7ef0744d-15c2-4014-a491-52ce957c536b', 'result', '01a2bff9-cbe4-7410-bdc9-9f8da64697ef', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:48.657716+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 60, '7ef0744d-15c2-4014-a491-52ce957c536b', 'tournament', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.657756+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 61, 'd591d9ef-f65e-4bb1-842f-af841c5a4008', 'tournament', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.675164+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 62, 'adcccb2d-8a88-4f10-a1f8-37b6b7ac1dc6', 'result', '01a2bff9-cc08-749e-8ec3-663c6fc74811', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:48.693837+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 63, 'adcccb2d-8a88-4f10-a1f8-37b6b7ac1dc6', 'tournament', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.694056+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 65, '17079229-f89a-4aaa-a9a2-fea2d0c8ad53', 'tournament', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.727722+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 67, 'a9deb63d-44a0-4305-8319-8619ae71119b', 'tournament', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 'changed', NULL, NULL, 'round_published', NULL, 1, '2026-12-29 04:05:48.757487+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 70, '314cbfc5-2c75-460a-b48f-70f6f4c0a9a7', 'tournament', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.800025+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 73, '8a3448a6-ef53-4c7f-ab37-78e098ec9601', 'tournament', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.843231+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 75, 'ac06376a-336f-422e-940d-20b8350ab413', 'tournament', '01a2bff9-ccc5-7426-a120-3c075d3226b8', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.875789+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 77, 'dafa4384-bbf0-4456-bb80-fba5f4fa3b5f', 'result', '01a2bff9-cd01-7124-b101-77daead0773a', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:48.941702+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 78, 'dafa4384-bbf0-4456-bb80-fba5f4fa3b5f', 'tournament', '01a2bff9-ccc5-7426-a120-3c075d3226b8', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.941747+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 80, 'bdc7d5b9-8633-4d4a-8db3-cc38cb429226', 'tournament', '01a2bff9-ccc5-7426-a120-3c075d3226b8', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.972958+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 82, '3efaf727-d2c0-46bd-aac9-92c7c7eceb80', 'season', '01a2bff9-cd51-74c7-b732-0dc3a29fb68b', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:49.010802+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 84, '42b8a20b-e090-420f-9bb1-d5a021b50822', 'season', '01a2bff9-cd51-74c7-b732-0dc3a29fb68b', 'changed', NULL, NULL, 'closed', NULL, NULL, '2026-12-29 04:05:49.064231+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 91, '062050f3-2712-4a2c-bd53-d331ff33a16b', 'player', '01a2bff9-ca5b-71b5-b8dc-087ed2a51545', 'changed', NULL, NULL, 'anonymised', NULL, NULL, '2026-12-29 04:05:49.485281+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 64, 'e3c2dfb7-3179-4930-a588-658cf0a697c6', 'tournament', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.708841+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 66, 'c7403e0b-0183-47a0-b621-388760049734', 'tournament', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.740986+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 68, '036df7dc-a9b9-40ff-9735-cf2b78168bc8', 'result', '01a2bff9-cc5c-76c2-abaa-278b1fe3d82a', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:48.778293+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 69, '036df7dc-a9b9-40ff-9735-cf2b78168bc8', 'tournament', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.778335+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 71, '435d8c55-f6a8-4352-8dc4-b417918241b6', 'result', '01a2bff9-cc85-7661-afe9-464f3e86ce2a', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:48.822412+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 72, '435d8c55-f6a8-4352-8dc4-b417918241b6', 'tournament', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.822449+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 74, 'a249ffbe-0d2f-4052-bcd1-ba01e7aefe20', 'tournament', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.862666+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 76, '5aa79dae-a254-44e6-a686-793f1194621f', 'tournament', '01a2bff9-ccc5-7426-a120-3c075d3226b8', 'changed', NULL, NULL, 'round_published', NULL, 1, '2026-12-29 04:05:48.922448+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 79, 'b652e745-081e-4bd2-81e3-672c0e24fe3f', 'tournament', '01a2bff9-ccc5-7426-a120-3c075d3226b8', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:48.95878+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 81, '3110010c-68e7-446f-b55b-cbd1262068d2', 'tournament', '01a2bff9-ccc5-7426-a120-3c075d3226b8', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:49.000703+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 83, '7710a026-d94d-449b-bd61-4638280d0d03', 'season', '01a2bff9-cd51-74c7-b732-0dc3a29fb68b', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:49.02294+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 85, 'ac8fae6c-e955-463b-a47a-70a8f8548b7b', 'result', '01a2bff9-cd99-76cf-a147-854eebb27d3a', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:49.097303+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 86, '5b46a784-6f53-448f-b5df-6fe8ddf0cc5d', 'season', '01a2bff9-c5fb-761c-9cff-0ded0c693a23', 'removed', NULL, NULL, 'imported', '01a2bff9-ce4f-7430-8b8b-6a9d47c411cc', NULL, '2026-12-29 04:05:49.407004+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 87, '5b46a784-6f53-448f-b5df-6fe8ddf0cc5d', 'season', '01a2bff9-c5fb-761c-9cff-0ded0c693a23', 'changed', NULL, NULL, 'imported', '01a2bff9-ce4f-7430-8b8b-6a9d47c411cc', NULL, '2026-12-29 04:05:49.407037+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 88, '5b46a784-6f53-448f-b5df-6fe8ddf0cc5d', 'season', '01a2bff9-c5fb-761c-9cff-0ded0c693a23', 'changed', NULL, NULL, 'imported', '01a2bff9-ce4f-7430-8b8b-6a9d47c411cc', NULL, '2026-12-29 04:05:49.407041+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 89, 'a97caa25-8ced-47cb-a823-7f52382fe817', 'result', '01a2bff9-ca2a-7586-9098-43d1dbe21453', 'changed', 2, NULL, 'merged', NULL, NULL, '2026-12-29 04:05:49.455024+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 90, 'a97caa25-8ced-47cb-a823-7f52382fe817', 'player', '01a2bff9-ca1d-752c-908a-65da07e69048', 'merged', NULL, '01a2bff9-c5cf-751c-8e5b-f223623b1a2e', 'merged', NULL, NULL, '2026-12-29 04:05:49.45506+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 92, '54c8abff-6a49-44bd-a520-9fa443edf8a4', 'player', '01a2bff9-c5c2-7526-bafe-0587d2898b8d', 'changed', NULL, NULL, 'saved', NULL, NULL, '2026-12-29 04:05:49.514523+00');
INSERT INTO public.changes VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 93, '487af226-c554-4515-a0d2-523dff0cb68b', 'result', '01a2bff9-d004-712e-b181-519473c44f3b', 'changed', 1, NULL, 'entered', NULL, NULL, '2026-12-29 04:05:49.713482+00');
INSERT INTO public.clubs VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 'club-c18daaa3ce50424493d1069207142ac7', 'Owls', 'Europe/Warsaw', true, '2026-12-29 04:05:46.894447+00');
INSERT INTO public.earlier_states VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ce4f-7430-8b8b-6a9d47c411cc', 'season', '01a2bff9-c5fb-761c-9cff-0ded0c693a23', 'Spring', '[]', '{}', '{"id":"01a2bff9-c5fb-761c-9cff-0ded0c693a23","name":"","from":"2026-03-01","to":"2026-05-31","games":["stupefy","magistrar"],"points":{"win":3,"draw":1,"loss":0},"points_by_rank":{"4":[5,3,1,0]},"best_of":5,"min_played":2,"tie_breaks":["wins","head_to_head"],"created_at":"2026-12-29T04:05:47.131140Z","updated_at":"2026-12-29T04:05:47.131140Z","titles":null,"adjustments":[],"final_table":null,"late_matches":[]}');
INSERT INTO public.feeds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', 93, '487af226-c554-4515-a0d2-523dff0cb68b');
INSERT INTO public.final_rows VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cd51-74c7-b732-0dc3a29fb68b', 0, '01a2bff9-c5c8-76ea-893a-fb3b34c4e626', '{"rank":1,"record":{"played":1,"won":0,"drawn":0,"lost":1},"points":0,"adjustment":0,"rating":{"mu":22.36476861652635,"sigma":8.065506316323548,"ordinal":-1.8317503324442903},"tie_breaks":{"wins":0,"head_to_head":0},"decided_by":null}');
INSERT INTO public.final_rows VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cd51-74c7-b732-0dc3a29fb68b', 1, '01a2bff9-c580-7329-a88d-dbb10a8c0029', '{"rank":2,"record":{"played":0,"won":0,"drawn":0,"lost":0},"points":-0.5,"adjustment":-0.5,"rating":{"mu":25.0,"sigma":8.333333333333334,"ordinal":0.0},"tie_breaks":{"wins":0,"head_to_head":0},"decided_by":null}');
INSERT INTO public.final_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cd51-74c7-b732-0dc3a29fb68b', '[]', '{"rows":[{"rank":1,"house":"gryffindor","played":0,"won":0,"total_points":0,"mean_points":null,"duels":{"played":0,"won":0,"drawn":0,"lost":0}},{"rank":1,"house":"hufflepuff","played":0,"won":0,"total_points":0,"mean_points":null,"duels":{"played":0,"won":0,"drawn":0,"lost":0}},{"rank":1,"house":"ravenclaw","played":0,"won":0,"total_points":0,"mean_points":null,"duels":{"played":0,"won":0,"drawn":0,"lost":0}},{"rank":1,"house":"slytherin","played":0,"won":0,"total_points":0,"mean_points":null,"duels":{"played":0,"won":0,"drawn":0,"lost":0}}],"assumed":[]}');
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 1, 'created', '2026-12-29 04:05:47.183344+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 88, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c67d-7165-ae8d-ed475d402cd8', 1, 'created', '2026-12-29 04:05:47.273146+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 1, 'created', '2026-12-29 04:05:47.301595+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 88, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 2, 'undone', '2026-12-29 04:05:47.333273+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 44, '{"played_on":"2026-03-21","played_at":null,"players":["01a2bff9-c580-7329-a88d-dbb10a8c0029","01a2bff9-c59e-70e5-b785-c38cd386febf","01a2bff9-c5aa-73d5-a2b6-cade47eb1909","01a2bff9-c5b1-757d-9a19-398598149ca2","01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca"],"counts":true,"voided":false,"location":null,"notes":null,"ruleset":null,"play":{"game":"stupefy","setup":{"houses":["gryffindor","ravenclaw","slytherin","gryffindor","hufflepuff"],"prefect":4},"rules":{"favour_table":[48,71,126,165],"potion_master_points":83,"potion_master_tie":"everyone","latecomer_penalty":37,"delay_token_penalty":0,"time_turner_tokens":24}},"outcome":{"sides":[{"name":"gryffindor","seats":[0,3],"rank":1,"score":808,"house":"gryffindor","lines":[{"kind":"point_cards","points":560},{"kind":"favours","seat":0,"count":4,"points":165},{"kind":"potion_master","seat":3,"count":3,"points":83}]},{"name":"ravenclaw","seats":[1],"rank":2,"score":325,"house":"ravenclaw","lines":[{"kind":"point_cards","points":160},{"kind":"favours","seat":1,"count":4,"points":165}]},{"name":"slytherin","seats":[2],"rank":3,"score":118,"house":"slytherin","lines":[{"kind":"point_cards","points":70},{"kind":"favours","seat":2,"count":1,"points":48}]},{"name":"hufflepuff","seats":[4],"rank":4,"score":71,"house":"hufflepuff","lines":[{"kind":"point_cards","points":60},{"kind":"favours","seat":4,"count":1,"points":48},{"kind":"latecomer","seat":4,"count":2,"points":-37}]}],"assumed":[]}}', '[{"type":"reveal","rewards":["time_turner","points_20","points_40","points_20","favour","points_20","potion","points_10"]},{"type":"cast","spells":[{"spell":"stupefy","target":1},{"spell":"misspell","target":2},{"spell":"stupefy","target":4},{"spell":"misspell","target":2},{"spell":"misspell","target":1}]},{"type":"take","seat":0,"reward":"prefect"},{"type":"take","seat":2,"reward":"time_turner"},{"type":"take","seat":3,"reward":"points_20"},{"type":"take","seat":0,"reward":"points_20"},{"type":"take","seat":2,"reward":"potion"},{"type":"take","seat":3,"reward":"points_20"},{"type":"take","seat":0,"reward":"points_10"},{"type":"take","seat":2,"reward":"favour"},{"type":"take","seat":3,"reward":"points_40"},{"type":"reveal","rewards":["favour","potion","points_40","private_lesson","points_40","points_20","points_10","time_turner"]},{"type":"cast","spells":[{"spell":"misspell","target":4},{"spell":"stupefy","target":2},{"spell":"stupefy","target":4},{"spell":"stupefy","target":4},{"spell":"protego"}]},{"type":"take","seat":0,"reward":"points_40"},{"type":"take","seat":1,"reward":"private_lesson"},{"type":"take","seat":3,"reward":"potion"},{"type":"take","seat":0,"reward":"favour"},{"type":"take","seat":1,"reward":"points_10"},{"type":"take","seat":3,"reward":"points_40"},{"type":"take","seat":0,"reward":"prefect"},{"type":"take","seat":1,"reward":"time_turner"},{"type":"take","seat":3,"reward":"points_20"},{"type":"reveal","rewards":["points_10","points_20","points_10","points_10","points_20","favour","potion","favour"]},{"type":"cast","spells":[{"spell":"misspell","target":4},{"spell":"protego"},{"spell":"stupefy","target":1},{"spell":"misspell","target":4},{"spell":"misspell","target":0}]},{"type":"take","seat":0,"reward":"points_10"},{"type":"take","seat":2,"reward":"prefect"},{"type":"take","seat":3,"reward":"points_10"},{"type":"take","seat":4,"reward":"points_20"},{"type":"take","seat":0,"reward":"potion"},{"type":"take","seat":2,"reward":"points_20"},{"type":"take","seat":3,"reward":"points_10"},{"type":"take","seat":4,"reward":"favour"},{"type":"take","seat":0,"reward":"favour"},{"type":"reveal","rewards":["points_20","points_40","points_10","points_20","points_10","potion","points_40","points_40"]},{"type":"cast","spells":[{"spell":"misspell","target":4},{"spell":"protego"},{"spell":"misspell","target":0},{"spell":"misspell","target":1},{"spell":"misspell","target":0}]},{"type":"take","seat":2,"reward":"points_10"},{"type":"take","seat":3,"reward":"points_40"},{"type":"take","seat":4,"reward":"points_20"},{"type":"take","seat":0,"reward":"points_40"},{"type":"take","seat":2,"reward":"prefect"},{"type":"take","seat":3,"reward":"points_20"},{"type":"take","seat":4,"reward":"potion"},{"type":"take","seat":0,"reward":"points_10"},{"type":"take","seat":2,"reward":"points_40"}]');
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 1, 'created', '2026-12-29 04:05:47.359522+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 20, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6ec-757a-8ef0-c11d01bbc7ad', 1, 'created', '2026-12-29 04:05:47.374051+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 1, 'created', '2026-12-29 04:05:47.386051+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 20, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 2, 'undone', '2026-12-29 04:05:47.407319+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 10, '{"played_on":"2026-03-21","played_at":null,"players":["01a2bff9-c580-7329-a88d-dbb10a8c0029","01a2bff9-c59e-70e5-b785-c38cd386febf"],"counts":true,"voided":false,"location":null,"notes":null,"ruleset":null,"play":{"game":"magistrar","setup":{"first":0,"variants":[]}},"outcome":{"sides":[{"name":"black","seats":[1],"rank":1,"score":7,"house":null,"lines":[{"kind":"track","count":1,"points":1},{"kind":"round_marker","round":2,"points":2},{"kind":"round_marker","round":4,"points":2},{"kind":"round_marker","round":5,"points":2}]},{"name":"white","seats":[0],"rank":2,"score":4,"house":null,"lines":[{"kind":"track","count":0,"points":0},{"kind":"round_marker","round":1,"points":2},{"kind":"round_marker","round":3,"points":2}]}],"assumed":["marker_honoris","track_honoris"]}}', '[{"type":"place","seat":0,"spells":["weak","weak","strong","medium","medium","strong"]},{"type":"place","seat":1,"spells":["weak","strong","weak","weak","medium","weak"]},{"type":"draw","seat":0,"chips":["light","special","dark","dark","dark","dark"]},{"type":"draw","seat":1,"chips":["dark","dark","special","dark","dark","dark"]},{"type":"place","seat":1,"spells":["medium","medium","weak","medium","strong","medium"]},{"type":"place","seat":0,"spells":["weak","weak","weak","medium","medium","medium"]},{"type":"draw","seat":0,"chips":["light","light","light","dark","light","light"]},{"type":"draw","seat":1,"chips":["dark","dark","dark","dark","dark","light"]},{"type":"place","seat":0,"spells":["weak","medium","medium","medium","none","none"]},{"type":"place","seat":1,"spells":["weak","medium","strong","medium","none","none"]}]');
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 1, 'created', '2026-12-29 04:05:47.432983+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 45, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c739-73f1-a3aa-845a9a7d5f46', 1, 'created', '2026-12-29 04:05:47.451946+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 1, 'created', '2026-12-29 04:05:47.466417+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 45, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 2, 'undone', '2026-12-29 04:05:47.480505+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 23, '{"played_on":"2026-03-21","played_at":null,"players":["01a2bff9-c580-7329-a88d-dbb10a8c0029","01a2bff9-c59e-70e5-b785-c38cd386febf"],"counts":true,"voided":false,"location":null,"notes":null,"ruleset":null,"play":{"game":"dark_arts","setup":{"seats":[{"house":"ravenclaw","pet":"owl"},{"house":"hufflepuff","pet":"owl"}],"first":0,"detail":"turns"}},"outcome":{"sides":[{"name":"seat 1","seats":[1],"rank":1,"score":3,"house":"hufflepuff","lines":[{"kind":"stuns","count":3,"points":3}]},{"name":"seat 0","seats":[0],"rank":2,"score":2,"house":"ravenclaw","lines":[{"kind":"stuns","count":2,"points":2}]}],"assumed":[]}}', '[{"type":"turn","seat":0,"attack":0,"health":0,"influence":1},{"type":"turn","seat":1,"attack":2,"health":0,"influence":7},{"type":"open_round","first":0},{"type":"turn","seat":0,"attack":0,"health":0,"influence":5},{"type":"turn","seat":1,"attack":0,"health":0,"influence":0},{"type":"turn","seat":0,"attack":2,"health":0,"influence":6},{"type":"turn","seat":1,"attack":3,"health":0,"influence":1},{"type":"turn","seat":0,"attack":4,"health":2,"influence":5},{"type":"turn","seat":1,"attack":1,"health":1,"influence":2},{"type":"turn","seat":0,"attack":0,"health":2,"influence":2},{"type":"turn","seat":1,"attack":1,"health":1,"influence":2},{"type":"declare_round","winner":0},{"type":"open_round","first":0},{"type":"turn","seat":0,"attack":3,"health":0,"influence":5},{"type":"turn","seat":1,"attack":4,"health":0,"influence":6},{"type":"turn","seat":0,"attack":1,"health":0,"influence":7},{"type":"turn","seat":1,"attack":5,"health":1,"influence":3},{"type":"open_round","first":0},{"type":"turn","seat":0,"attack":6,"health":1,"influence":1},{"type":"turn","seat":1,"attack":6,"health":0,"influence":6},{"type":"turn","seat":0,"attack":0,"health":1,"influence":3},{"type":"turn","seat":1,"attack":6,"health":0,"influence":3}]');
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 1, 'created', '2026-12-29 04:05:47.497121+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 2, 'moves_added', '2026-12-29 04:05:47.521058+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 1, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 3, 'moves_added', '2026-12-29 04:05:47.547348+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 2, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 4, 'moves_added', '2026-12-29 04:05:47.556638+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 3, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 5, 'moves_added', '2026-12-29 04:05:47.565855+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 4, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 6, 'moves_added', '2026-12-29 04:05:47.575111+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 5, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 7, 'moves_added', '2026-12-29 04:05:47.584352+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 6, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 8, 'moves_added', '2026-12-29 04:05:47.593733+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 7, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 9, 'moves_added', '2026-12-29 04:05:47.603346+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 8, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 10, 'moves_added', '2026-12-29 04:05:47.613735+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 9, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 11, 'moves_added', '2026-12-29 04:05:47.622416+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 10, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 12, 'moves_added', '2026-12-29 04:05:47.632605+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 11, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 13, 'moves_added', '2026-12-29 04:05:47.643274+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 12, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 14, 'moves_added', '2026-12-29 04:05:47.653253+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 13, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 15, 'moves_added', '2026-12-29 04:05:47.662767+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 14, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 16, 'moves_added', '2026-12-29 04:05:47.671338+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 15, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 17, 'moves_added', '2026-12-29 04:05:47.679818+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 16, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 18, 'moves_added', '2026-12-29 04:05:47.688359+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 17, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 19, 'moves_added', '2026-12-29 04:05:47.696546+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 18, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 20, 'moves_added', '2026-12-29 04:05:47.706628+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 19, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 21, 'moves_added', '2026-12-29 04:05:47.715717+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 20, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 22, 'moves_added', '2026-12-29 04:05:47.72362+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 21, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 23, 'moves_added', '2026-12-29 04:05:47.731745+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 22, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 24, 'moves_added', '2026-12-29 04:05:47.73991+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 23, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 25, 'moves_added', '2026-12-29 04:05:47.748664+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 24, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 26, 'moves_added', '2026-12-29 04:05:47.756225+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 25, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 27, 'moves_added', '2026-12-29 04:05:47.764717+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 26, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 28, 'moves_added', '2026-12-29 04:05:47.775036+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 27, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 29, 'moves_added', '2026-12-29 04:05:47.784002+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 28, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 30, 'moves_added', '2026-12-29 04:05:47.797041+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 29, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 31, 'moves_added', '2026-12-29 04:05:47.806164+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 30, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 32, 'moves_added', '2026-12-29 04:05:47.813916+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 31, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 33, 'moves_added', '2026-12-29 04:05:47.822394+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 32, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 34, 'moves_added', '2026-12-29 04:05:47.831121+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 33, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 35, 'moves_added', '2026-12-29 04:05:47.839357+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 34, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 36, 'moves_added', '2026-12-29 04:05:47.847442+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 35, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 37, 'moves_added', '2026-12-29 04:05:47.858968+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 36, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 38, 'moves_added', '2026-12-29 04:05:47.867848+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 37, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 39, 'moves_added', '2026-12-29 04:05:47.876869+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 38, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 40, 'moves_added', '2026-12-29 04:05:47.891143+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 39, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 41, 'moves_added', '2026-12-29 04:05:47.900051+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 40, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cf50-721a-8646-f57c67060d77', 2, 'moves_added', '2026-12-29 04:05:49.721828+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 1, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c903-713f-b87f-72c9a0aed902', 1, 'created', '2026-12-29 04:05:47.914937+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c903-713f-b87f-72c9a0aed902', 3, 'edited', '2026-12-29 04:05:47.963731+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, '{"played_on":"2026-03-14","played_at":"2026-03-14T18:30:00.250Z","players":["01a2bff9-c580-7329-a88d-dbb10a8c0029","01a2bff9-c59e-70e5-b785-c38cd386febf"],"counts":true,"voided":false,"location":"The \"Three Owls\"","notes":"Two lines,\nand an owl: 🦉","ruleset":null,"play":{"game":"other","title":"Azul","placings":[{"seats":[0],"score":61.5},{"seats":[1],"score":70}]},"outcome":{"sides":[{"name":"seat 1","seats":[1],"rank":1,"score":70,"house":null,"lines":[]},{"name":"seat 0","seats":[0],"rank":2,"score":61.5,"house":null,"lines":[]}],"assumed":[]}}', NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c903-713f-b87f-72c9a0aed902', 5, 'restored', '2026-12-29 04:05:47.983603+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, '{"played_on":"2026-03-15","played_at":"2026-03-14T18:30:00.250Z","players":["01a2bff9-c5c8-76ea-893a-fb3b34c4e626",null],"counts":true,"voided":true,"location":"The \"Three Owls\"","notes":"Two lines,\nand an owl: 🦉","ruleset":null,"play":{"game":"other","title":"Azul","placings":[{"seats":[0],"score":61.5},{"seats":[1],"score":70}]},"outcome":{"sides":[{"name":"seat 1","seats":[1],"rank":1,"score":70,"house":null,"lines":[]},{"name":"seat 0","seats":[0],"rank":2,"score":61.5,"house":null,"lines":[]}],"assumed":[]}}', NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c958-724c-988d-fc1639e658e1', 2, 'result_set', '2026-12-29 04:05:48.022925+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, '{"played_on":"2026-03-14","played_at":null,"players":["01a2bff9-c580-7329-a88d-dbb10a8c0029","01a2bff9-c59e-70e5-b785-c38cd386febf"],"counts":true,"voided":false,"location":null,"notes":null,"ruleset":null,"play":{"game":"dark_arts","setup":{"seats":[{},{}],"first":0,"detail":"turns"}},"outcome":null}', NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c980-7552-9fce-98cb76cfa8b4', 2, 'voided', '2026-12-29 04:05:48.046886+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, '{"played_on":"2026-03-14","played_at":null,"players":["01a2bff9-c580-7329-a88d-dbb10a8c0029","01a2bff9-c59e-70e5-b785-c38cd386febf"],"counts":true,"voided":false,"location":null,"notes":null,"ruleset":null,"play":{"game":"other","title":"Azul","placings":[{"seats":[0],"rank":1},{"seats":[1],"rank":2}]},"outcome":{"sides":[{"name":"seat 0","seats":[0],"rank":1,"score":null,"house":null,"lines":[]},{"name":"seat 1","seats":[1],"rank":2,"score":null,"house":null,"lines":[]}],"assumed":[]}}', NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c99a-7501-a9fe-8cb58c0a1f2e', 2, 'edited', '2026-12-29 04:05:48.076191+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, '{"played_on":"2026-03-14","played_at":null,"players":["01a2bff9-c580-7329-a88d-dbb10a8c0029","01a2bff9-c59e-70e5-b785-c38cd386febf"],"counts":true,"voided":false,"location":null,"notes":null,"ruleset":null,"play":{"game":"other","title":"Azul","placings":[{"seats":[0],"rank":1},{"seats":[1],"rank":2}]},"outcome":{"sides":[{"name":"seat 0","seats":[0],"rank":1,"score":null,"house":null,"lines":[]},{"name":"seat 1","seats":[1],"rank":2,"score":null,"house":null,"lines":[]}],"assumed":[]}}', NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 2, 'rescored', '2026-12-29 04:05:48.131817+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 88, '{"played_on":"2026-03-07","played_at":null,"players":["01a2bff9-c580-7329-a88d-dbb10a8c0029","01a2bff9-c59e-70e5-b785-c38cd386febf","01a2bff9-c5aa-73d5-a2b6-cade47eb1909","01a2bff9-c5b1-757d-9a19-398598149ca2","01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca"],"counts":true,"voided":false,"location":null,"notes":null,"ruleset":null,"play":{"game":"stupefy","setup":{"houses":["gryffindor","ravenclaw","slytherin","gryffindor","hufflepuff"],"prefect":4},"rules":{"favour_table":[48,71,126,165],"potion_master_points":83,"potion_master_tie":"everyone","latecomer_penalty":37,"delay_token_penalty":0,"time_turner_tokens":24}},"outcome":{"sides":[{"name":"gryffindor","seats":[0,3],"rank":1,"score":808,"house":"gryffindor","lines":[{"kind":"point_cards","points":560},{"kind":"favours","seat":0,"count":4,"points":165},{"kind":"potion_master","seat":3,"count":3,"points":83}]},{"name":"ravenclaw","seats":[1],"rank":2,"score":325,"house":"ravenclaw","lines":[{"kind":"point_cards","points":160},{"kind":"favours","seat":1,"count":4,"points":165}]},{"name":"slytherin","seats":[2],"rank":3,"score":118,"house":"slytherin","lines":[{"kind":"point_cards","points":70},{"kind":"favours","seat":2,"count":1,"points":48}]},{"name":"hufflepuff","seats":[4],"rank":4,"score":71,"house":"hufflepuff","lines":[{"kind":"point_cards","points":60},{"kind":"favours","seat":4,"count":1,"points":48},{"kind":"latecomer","seat":4,"count":2,"points":-37}]}],"assumed":[]}}', NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c67d-7165-ae8d-ed475d402cd8', 2, 'rescored', '2026-12-29 04:05:48.132163+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, '{"played_on":"2026-03-14","played_at":null,"players":["01a2bff9-c580-7329-a88d-dbb10a8c0029","01a2bff9-c59e-70e5-b785-c38cd386febf","01a2bff9-c5aa-73d5-a2b6-cade47eb1909","01a2bff9-c5b1-757d-9a19-398598149ca2","01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca"],"counts":true,"voided":false,"location":null,"notes":null,"ruleset":null,"play":{"game":"stupefy","setup":{"houses":["gryffindor","ravenclaw","slytherin","gryffindor","hufflepuff"],"prefect":4},"rules":{"favour_table":[48,71,126,165],"potion_master_points":83,"potion_master_tie":"everyone","latecomer_penalty":37,"delay_token_penalty":0,"time_turner_tokens":24},"sheet":{"point_cards":{"gryffindor":560,"ravenclaw":160,"hufflepuff":60,"slytherin":70},"seats":[{"potions":2,"favours":4,"delay_tokens":1},{"potions":1,"favours":4,"delay_tokens":0},{"potions":1,"favours":1,"delay_tokens":1},{"potions":3,"favours":0,"delay_tokens":1},{"potions":2,"favours":1,"delay_tokens":2}]}},"outcome":{"sides":[{"name":"gryffindor","seats":[0,3],"rank":1,"score":808,"house":"gryffindor","lines":[{"kind":"point_cards","points":560},{"kind":"favours","seat":0,"count":4,"points":165},{"kind":"potion_master","seat":3,"count":3,"points":83}]},{"name":"ravenclaw","seats":[1],"rank":2,"score":325,"house":"ravenclaw","lines":[{"kind":"point_cards","points":160},{"kind":"favours","seat":1,"count":4,"points":165}]},{"name":"slytherin","seats":[2],"rank":3,"score":118,"house":"slytherin","lines":[{"kind":"point_cards","points":70},{"kind":"favours","seat":2,"count":1,"points":48}]},{"name":"hufflepuff","seats":[4],"rank":4,"score":71,"house":"hufflepuff","lines":[{"kind":"point_cards","points":60},{"kind":"favours","seat":4,"count":1,"points":48},{"kind":"latecomer","seat":4,"count":2,"points":-37}]}],"assumed":[]}}', NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca66-739f-86ed-327e9d3dfbdd', 1, 'imported', '2026-12-29 04:05:48.262328+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb6a-71a2-a8ac-00acd0298641', 1, 'created', '2026-12-29 04:05:48.524635+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb8f-7680-b03f-3bfbc8c9b9f8', 1, 'created', '2026-12-29 04:05:48.561932+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc5c-76c2-abaa-278b1fe3d82a', 1, 'created', '2026-12-29 04:05:48.767224+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc85-7661-afe9-464f3e86ce2a', 1, 'created', '2026-12-29 04:05:48.811509+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cd99-76cf-a147-854eebb27d3a', 1, 'created', '2026-12-29 04:05:49.092307+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca2a-7586-9098-43d1dbe21453', 2, 'players_merged', '2026-12-29 04:05:49.445631+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, '{"played_on":"2025-11-01","played_at":null,"players":["01a2bff9-c580-7329-a88d-dbb10a8c0029","01a2bff9-ca1d-752c-908a-65da07e69048"],"counts":true,"voided":false,"location":null,"notes":null,"ruleset":null,"play":{"game":"other","title":"Wingspan","placings":[{"seats":[0],"score":80},{"seats":[1],"score":92}]},"outcome":{"sides":[{"name":"seat 1","seats":[1],"rank":1,"score":92,"house":null,"lines":[]},{"name":"seat 0","seats":[0],"rank":2,"score":80,"house":null,"lines":[]}],"assumed":[]}}', NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-d004-712e-b181-519473c44f3b', 1, 'created', '2026-12-29 04:05:49.707556+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c903-713f-b87f-72c9a0aed902', 2, 'play_replaced', '2026-12-29 04:05:47.946165+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, '{"played_on":"2026-03-14","played_at":"2026-03-14T18:30:00.250Z","players":["01a2bff9-c580-7329-a88d-dbb10a8c0029","01a2bff9-c59e-70e5-b785-c38cd386febf"],"counts":true,"voided":false,"location":"The \"Three Owls\"","notes":"Two lines,\nand an owl: 🦉","ruleset":null,"play":{"game":"other","title":"Azul","placings":[{"seats":[0],"rank":1},{"seats":[1],"rank":2}]},"outcome":{"sides":[{"name":"seat 0","seats":[0],"rank":1,"score":null,"house":null,"lines":[]},{"name":"seat 1","seats":[1],"rank":2,"score":null,"house":null,"lines":[]}],"assumed":[]}}', NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c903-713f-b87f-72c9a0aed902', 4, 'voided', '2026-12-29 04:05:47.974175+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, '{"played_on":"2026-03-15","played_at":"2026-03-14T18:30:00.250Z","players":["01a2bff9-c5c8-76ea-893a-fb3b34c4e626",null],"counts":true,"voided":false,"location":"The \"Three Owls\"","notes":"Two lines,\nand an owl: 🦉","ruleset":null,"play":{"game":"other","title":"Azul","placings":[{"seats":[0],"score":61.5},{"seats":[1],"score":70}]},"outcome":{"sides":[{"name":"seat 1","seats":[1],"rank":1,"score":70,"house":null,"lines":[]},{"name":"seat 0","seats":[0],"rank":2,"score":61.5,"house":null,"lines":[]}],"assumed":[]}}', NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c958-724c-988d-fc1639e658e1', 1, 'created', '2026-12-29 04:05:47.995662+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca2a-7586-9098-43d1dbe21453', 1, 'imported', '2026-12-29 04:05:48.202808+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cad5-70be-9d97-0a6ef3ba0fc6', 1, 'created', '2026-12-29 04:05:48.376619+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb13-75d1-a57a-f5863ffc0485', 1, 'created', '2026-12-29 04:05:48.437795+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbe4-7410-bdc9-9f8da64697ef', 1, 'created', '2026-12-29 04:05:48.646711+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc08-749e-8ec3-663c6fc74811', 1, 'created', '2026-12-29 04:05:48.682639+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cd01-7124-b101-77daead0773a', 1, 'created', '2026-12-29 04:05:48.931332+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cf50-721a-8646-f57c67060d77', 1, 'created', '2026-12-29 04:05:49.52625+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c980-7552-9fce-98cb76cfa8b4', 1, 'created', '2026-12-29 04:05:48.034697+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.history VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c99a-7501-a9fe-8cb58c0a1f2e', 1, 'created', '2026-12-29 04:05:48.063241+00', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 0, NULL, NULL);
INSERT INTO public.idempotency_keys VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '\x86d4611a45cd19b38bb95abcf0bfff8a0046d9fc1647481235a4de2406644b06', '\x071670a4af49df8c993fbb09438938625a21ed3ad9cfa31c5045418fee980ac4', '"01a2bff9-c903-713f-b87f-72c9a0aed902"', '2026-12-29 04:05:47.909329+00');
INSERT INTO public.idempotency_keys VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '\x7b50857ead4c8574e954c9e6a140e84f63d8afbc68c17d6c8a7cbb3715b2d181', '\x96774401f4ebc69bd3c6e1180f2e5a725a42e1ea2944275b6f4978ce01f9de8c', '"01a2bff9-d004-712e-b181-519473c44f3b"', '2026-12-29 04:05:49.705166+00');
INSERT INTO public.idempotency_keys VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '\x159b2aab5dff0a06255ff193d51d52092c67f3e8ece469a075fdb3b5a56850b3', '\xf5bab37abe182a31f3973c1d1b7c4745ebd454b637e7d46b34bd65dae046cd4d', '"01a2bff9-cf50-721a-8646-f57c67060d77"', '2026-12-29 04:05:49.722649+00');
INSERT INTO public.import_steps VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca19-75eb-bee0-38407ca61405', 0, '{"players":[{"id":"01a2bff9-ca1d-752c-908a-65da07e69048","name":"f4l2OyJ8z-mzY611WQKCa-0fnYfOSN9W44pzE0567qY","archived":false}]}');
INSERT INTO public.import_steps VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca19-75eb-bee0-38407ca61405', 1, '{"player_keys":[{"key":"6oBYPPEu9JNSmROSUaLnSQ2FEr7lwLPrAT6gShqlMU8","player":"01a2bff9-c580-7329-a88d-dbb10a8c0029","before":null}]}');
INSERT INTO public.import_steps VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca19-75eb-bee0-38407ca61405', 2, '{"created":[["01a2bff9-ca2a-7586-9098-43d1dbe21453",1]]}');
INSERT INTO public.import_steps VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca19-75eb-bee0-38407ca61405', 3, '{"titles":[["01a2bff9-ca26-770f-9a1e-1be87ab4cbdc","2026-12-29T04:05:48.198987Z"]]}');
INSERT INTO public.import_steps VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca58-7476-9271-008a9b2cf39c', 0, '{"players":[{"id":"01a2bff9-ca5b-71b5-b8dc-087ed2a51545","name":"aUCEkYs9zkWkAL1tWRUJ5Sfdilqoyd1RE9J0SapdmwI","archived":false}]}');
INSERT INTO public.import_steps VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca58-7476-9271-008a9b2cf39c', 1, '{"player_keys":[{"key":"iu1SSJmEyRnq6bliPcZ4VtxJnbnO8_Dl3q2AB2unkbk","player":"01a2bff9-c59e-70e5-b785-c38cd386febf","before":null},{"key":"zSjTN_BfShNs032LpKqenzJNlEpucJABQ74PAfSf4Z4","player":"01a2bff9-c59e-70e5-b785-c38cd386febf","before":null}]}');
INSERT INTO public.import_steps VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca58-7476-9271-008a9b2cf39c', 2, '{"created":[["01a2bff9-ca66-739f-86ed-327e9d3dfbdd",1]]}');
INSERT INTO public.import_steps VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca58-7476-9271-008a9b2cf39c', 3, '{"titles":[["01a2bff9-ca63-746d-9acf-ab6e71865f47","2026-12-29T04:05:48.259078Z"]]}');
INSERT INTO public.import_steps VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ce4f-7430-8b8b-6a9d47c411cc', 0, '{"replaced":[["season","01a2bff9-c5fb-761c-9cff-0ded0c693a23","foNRFEJ2LVaYCXWMhqwyyv2GKzZEt3ZKew+Mz205hso="]]}');
INSERT INTO public.imported_matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '\x4ab194fb8f91fa21fe400807edbddcae0cd47dc0cd2550004758de65cfbcc8e9', '\x944ce808e6ee247eff230344f3fd0560d7e02562a9262c95a33fa0eb183b3911', '01a2bff9-ca2a-7586-9098-43d1dbe21453');
INSERT INTO public.imported_matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '\x7b7a06b5460f20a2fb719480b7274de6ced60169b679122a1353b094f9d1ab89', '\x5bc1432010a4d16c457521b1b73fbd07446a32d75ed3b3ca9b45efdc6a9bd64e', '01a2bff9-ca66-739f-86ed-327e9d3dfbdd');
INSERT INTO public.imported_players VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '\xea80583cf12ef4935299139251a2e7490d8512bee5c0b3eb013ea04a1aa5314f', '01a2bff9-c580-7329-a88d-dbb10a8c0029');
INSERT INTO public.imported_players VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '\x8aed52489984c919eae9b9623dc67856dc499db9cef3f0e5dead80076ba791b9', '01a2bff9-c59e-70e5-b785-c38cd386febf');
INSERT INTO public.imported_players VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '\x1e559f147a011c1ea9b676938f538f99caf37b446184036887956e5af8aee751', '01a2bff9-ca5b-71b5-b8dc-087ed2a51545');
INSERT INTO public.imported_players VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '\xcd28d337f05f4a136cd37d8ba4aa9e9f324d944a6e70900143be0f01f49fe19e', '01a2bff9-c59e-70e5-b785-c38cd386febf');
INSERT INTO public.imported_players VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '\x7f89763b227ccfe9b363ad755902826bed1f9d87ce48df56e38a73134e7aeea6', '01a2bff9-c5cf-751c-8e5b-f223623b1a2e');
INSERT INTO public.imported_players VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '\x694084918b3dce45a400bd6d591509e527dd8a5aa8c9dd5113d27449aa5d9b02', '01a2bff9-ca5b-71b5-b8dc-087ed2a51545');
INSERT INTO public.imports VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca19-75eb-bee0-38407ca61405', 'csv', '\xf8995b818ed6bf8431fdf85d3522a3236c4bb61f3bc0ea4fe54f40e93700249f', 1, 0, 0, 1, '2025-11-01', '2025-11-01', '2026-12-29 04:05:48.185759+00', NULL);
INSERT INTO public.imports VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca58-7476-9271-008a9b2cf39c', 'bgstats', '\xf313f35a10284eec3276c710a902e0c60c9cc6cf1db62ce7259b2ee9a112efbd', 1, 0, 0, 1, '2025-12-06', '2025-12-06', '2026-12-29 04:05:48.248554+00', NULL);
INSERT INTO public.imports VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ce4f-7430-8b8b-6a9d47c411cc', 'duelbook', NULL, 0, 0, 26, 0, '2025-11-01', '2026-04-04', '2026-12-29 04:05:49.263581+00', NULL);
INSERT INTO public.late_matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cd99-76cf-a147-854eebb27d3a', '01a2bff9-cd51-74c7-b732-0dc3a29fb68b', '2026-12-29 04:05:49.090542+00');
INSERT INTO public.late_matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-d004-712e-b181-519473c44f3b', '01a2bff9-cd51-74c7-b732-0dc3a29fb68b', '2026-12-29 04:05:49.705166+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6ec-757a-8ef0-c11d01bbc7ad', 6, 1, '2026-03-14', NULL, true, NULL, NULL, false, NULL, 'magistrar', NULL, NULL, '{"setup":{"first":0,"variants":[]},"settings":{"defaults":{"track_honoris":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30],"marker_honoris":[2,2,2,2,2],"gold_steps":2,"equal_spells":"warn"},"ruleset":{},"own":{}},"rules_version":1}', 2, 0, 0, NULL, NULL, '{"seats":[{"position":0,"markers":[1,3]},{"position":1,"markers":[2,4,5]}]}', NULL, '[]', '{"sides":[{"name":"black","seats":[1],"rank":1,"score":7,"house":null,"lines":[{"kind":"track","count":1,"points":1},{"kind":"round_marker","round":2,"points":2},{"kind":"round_marker","round":4,"points":2},{"kind":"round_marker","round":5,"points":2}]},{"name":"white","seats":[0],"rank":2,"score":4,"house":null,"lines":[{"kind":"track","count":0,"points":0},{"kind":"round_marker","round":1,"points":2},{"kind":"round_marker","round":3,"points":2}]}],"assumed":["marker_honoris","track_honoris"]}', '[{"seat":0,"name":"honoris","value":4},{"seat":0,"name":"round_markers","value":2},{"seat":0,"name":"track_distance","value":0},{"seat":1,"name":"honoris","value":7},{"seat":1,"name":"round_markers","value":3},{"seat":1,"name":"track_distance","value":1}]', true, '2026-12-29 04:05:47.374051+00', '2026-12-29 04:05:47.374051+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c739-73f1-a3aa-845a9a7d5f46', 10, 1, '2026-03-14', NULL, true, NULL, NULL, false, NULL, 'dark_arts', NULL, NULL, '{"setup":{"seats":[{"house":"ravenclaw","pet":"owl"},{"house":"hufflepuff","pet":"owl"}],"first":0,"detail":"turns"},"settings":{"defaults":{"spaces_to_stun":7,"stuns_to_win":3,"allies_ready":"at_once"},"ruleset":{},"own":{}},"rules_version":1}', 2, 0, 0, NULL, NULL, '{"round_winners":[0,1,0,1,1]}', NULL, '[]', '{"sides":[{"name":"seat 1","seats":[1],"rank":1,"score":3,"house":"hufflepuff","lines":[{"kind":"stuns","count":3,"points":3}]},{"name":"seat 0","seats":[0],"rank":2,"score":2,"house":"ravenclaw","lines":[{"kind":"stuns","count":2,"points":2}]}],"assumed":[]}', '[{"seat":0,"name":"stuns_dealt","value":2},{"seat":0,"name":"stuns_taken","value":3},{"seat":0,"name":"clean_wins","value":0},{"seat":0,"name":"comeback_wins","value":0},{"seat":1,"name":"stuns_dealt","value":3},{"seat":1,"name":"stuns_taken","value":2},{"seat":1,"name":"clean_wins","value":0},{"seat":1,"name":"comeback_wins","value":1}]', true, '2026-12-29 04:05:47.451946+00', '2026-12-29 04:05:47.451946+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c980-7552-9fce-98cb76cfa8b4', 21, 2, '2026-03-14', NULL, true, NULL, NULL, true, NULL, 'other', 'Azul', 'azul', '{"setup":null,"settings":{"defaults":{},"ruleset":{},"own":{}},"rules_version":1}', 2, 0, 0, NULL, NULL, NULL, '[{"seats":[0],"rank":1},{"seats":[1],"rank":2}]', '[]', '{"sides":[{"name":"seat 0","seats":[0],"rank":1,"score":null,"house":null,"lines":[]},{"name":"seat 1","seats":[1],"rank":2,"score":null,"house":null,"lines":[]}],"assumed":[]}', '[]', true, '2026-12-29 04:05:48.034697+00', '2026-12-29 04:05:48.046886+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 3, 2, '2026-03-21', NULL, true, NULL, NULL, false, NULL, 'stupefy', NULL, NULL, '{"setup":{"houses":["gryffindor","ravenclaw","slytherin","gryffindor","hufflepuff"],"prefect":4},"settings":{"defaults":{"favour_table":[10,20,60,120,200,300,400,600,800,1000],"potion_master_points":120,"potion_master_tie":"nobody","latecomer_penalty":50,"delay_token_penalty":0,"time_turner_tokens":24,"reward_deck":null},"ruleset":{},"own":{"favour_table":[48,71,126,165],"potion_master_points":83,"potion_master_tie":"everyone","latecomer_penalty":37,"delay_token_penalty":0,"time_turner_tokens":24}},"rules_version":1}', 5, 44, 4, '{"rounds_played":4,"phase":{"type":"reveal"},"ledger":{"prefect":0,"point_cards":{"gryffindor":210,"hufflepuff":20,"ravenclaw":150},"players":[{"held":{"potions":1,"favours":2,"delay_tokens":1},"stupefies_spent":1,"misspells_spent":2,"lessons":1},{"held":{"potions":1,"favours":4,"delay_tokens":0},"stupefies_spent":1,"misspells_spent":2,"lessons":0},{"held":{"potions":0,"favours":0,"delay_tokens":2},"stupefies_spent":0,"misspells_spent":2,"lessons":0},{"held":{"potions":2,"favours":0,"delay_tokens":1},"stupefies_spent":1,"misspells_spent":2,"lessons":1},{"held":{"potions":1,"favours":0,"delay_tokens":1},"stupefies_spent":1,"misspells_spent":1,"lessons":0}],"taken":{"points_10":8,"points_20":7,"points_40":4,"potion":5,"favour":6,"private_lesson":2,"prefect":4}},"opening":{"prefect":0,"point_cards":{"gryffindor":210,"hufflepuff":20,"ravenclaw":150},"players":[{"held":{"potions":1,"favours":2,"delay_tokens":1},"stupefies_spent":1,"misspells_spent":2,"lessons":1},{"held":{"potions":1,"favours":4,"delay_tokens":0},"stupefies_spent":1,"misspells_spent":2,"lessons":0},{"held":{"potions":0,"favours":0,"delay_tokens":2},"stupefies_spent":0,"misspells_spent":2,"lessons":0},{"held":{"potions":2,"favours":0,"delay_tokens":1},"stupefies_spent":1,"misspells_spent":2,"lessons":1},{"held":{"potions":1,"favours":0,"delay_tokens":1},"stupefies_spent":1,"misspells_spent":1,"lessons":0}],"taken":{"points_10":8,"points_20":7,"points_40":4,"potion":5,"favour":6,"private_lesson":2,"prefect":4}},"left_over":0,"any_declared":false,"revealed":[],"spells":[],"picks":[]}', '{"round":5,"last_round":8,"prefect":0,"awaiting":{"type":"reveal","counts":[8],"rewards":[{"reward":"points_10","copies_left":null},{"reward":"points_20","copies_left":null},{"reward":"points_40","copies_left":null},{"reward":"potion","copies_left":null},{"reward":"favour","copies_left":null},{"reward":"private_lesson","copies_left":null},{"reward":"time_turner","copies_left":null}]},"table":[],"seats":[{"seat":0,"house":"gryffindor","stance":"standing","potions":1,"favours":2,"delay_tokens":1,"private_lessons":1,"hand":{"stupefy":3,"misspell":4}},{"seat":1,"house":"ravenclaw","stance":"standing","potions":1,"favours":4,"delay_tokens":0,"private_lessons":0,"hand":{"stupefy":2,"misspell":3}},{"seat":2,"house":"slytherin","stance":"standing","potions":0,"favours":0,"delay_tokens":2,"private_lessons":0,"hand":{"stupefy":3,"misspell":3}},{"seat":3,"house":"gryffindor","stance":"standing","potions":2,"favours":0,"delay_tokens":1,"private_lessons":1,"hand":{"stupefy":3,"misspell":4}},{"seat":4,"house":"hufflepuff","stance":"standing","potions":1,"favours":0,"delay_tokens":1,"private_lessons":0,"hand":{"stupefy":2,"misspell":4}}],"houses":[{"house":"gryffindor","seats":[0,3],"point_cards":210,"score":364,"lines":[{"kind":"point_cards","points":210},{"kind":"favours","seat":0,"count":2,"points":71},{"kind":"potion_master","seat":3,"count":2,"points":83}]},{"house":"ravenclaw","seats":[1],"point_cards":150,"score":315,"lines":[{"kind":"point_cards","points":150},{"kind":"favours","seat":1,"count":4,"points":165}]},{"house":"slytherin","seats":[2],"point_cards":0,"score":-37,"lines":[{"kind":"point_cards","points":0},{"kind":"latecomer","seat":2,"count":2,"points":-37}]},{"house":"hufflepuff","seats":[4],"point_cards":20,"score":20,"lines":[{"kind":"point_cards","points":20}]}]}', NULL, NULL, '[{"code":"assumed_twins","move_index":null,"message":"As the largest house, Gryffindor is assumed to start with a delay token a player. Give `twins` to say who took the handicap, or an empty list if nobody did."}]', NULL, '[]', false, '2026-12-29 04:05:47.301595+00', '2026-12-29 04:05:47.333273+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c903-713f-b87f-72c9a0aed902', 14, 5, '2026-03-15', '2026-03-14 18:30:00.25+00', true, 'The "Three Owls"', 'Two lines,
and an owl: 🦉', false, NULL, 'other', 'Azul', 'azul', '{"setup":null,"settings":{"defaults":{},"ruleset":{},"own":{}},"rules_version":1}', 2, 0, 0, NULL, NULL, NULL, '[{"seats":[0],"score":61.5},{"seats":[1],"score":70}]', '[]', '{"sides":[{"name":"seat 1","seats":[1],"rank":1,"score":70,"house":null,"lines":[]},{"name":"seat 0","seats":[0],"rank":2,"score":61.5,"house":null,"lines":[]}],"assumed":[]}', '[]', true, '2026-12-29 04:05:47.914937+00', '2026-12-29 04:05:47.983603+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 5, 1, '2026-03-07', NULL, true, NULL, NULL, false, NULL, 'magistrar', NULL, NULL, '{"setup":{"first":0,"variants":[]},"settings":{"defaults":{"track_honoris":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30],"marker_honoris":[2,2,2,2,2],"gold_steps":2,"equal_spells":"warn"},"ruleset":{},"own":{}},"rules_version":1}', 2, 20, 5, '{"rounds_played":5,"any_declared":false,"mages":[{"held":{"position":0,"markers":[1,3],"adjustment":0},"spells":{"weak":0,"medium":0,"strong":0},"drawn":{"light":14,"dark":14,"special":2},"turn":{"chips":null,"spells":null,"towards":[],"adjusted_steps":0,"adjusted_honoris":0}},{"held":{"position":1,"markers":[2,4,5],"adjustment":0},"spells":{"weak":0,"medium":0,"strong":0},"drawn":{"light":14,"dark":14,"special":2},"turn":{"chips":null,"spells":null,"towards":[],"adjusted_steps":0,"adjusted_honoris":0}}]}', '{"round":5,"last_round":5,"leader":null,"awaiting":{"type":"nothing"},"may_adjust":false,"most_declared_steps":6,"track_end":30,"stocks_known":true,"duels":[],"seats":[{"seat":0,"position":0,"markers":[1,3],"adjustment":0,"score":4,"lines":[{"kind":"track","count":0,"points":0},{"kind":"round_marker","round":1,"points":2},{"kind":"round_marker","round":3,"points":2}],"spells_left":{"weak":0,"medium":0,"strong":0},"chips_drawn":{"light":14,"dark":14,"special":2},"chips":[],"spells":[]},{"seat":1,"position":1,"markers":[2,4,5],"adjustment":0,"score":7,"lines":[{"kind":"track","count":1,"points":1},{"kind":"round_marker","round":2,"points":2},{"kind":"round_marker","round":4,"points":2},{"kind":"round_marker","round":5,"points":2}],"spells_left":{"weak":0,"medium":0,"strong":0},"chips_drawn":{"light":14,"dark":14,"special":2},"chips":[],"spells":[]}]}', NULL, NULL, '[{"code":"equal_spell","move_index":3,"message":"Round 1: seat 1 answers weak with weak in duel 1, which some accounts of the rules forbid."},{"code":"equal_spell","move_index":3,"message":"Round 1: seat 1 answers weak with weak in duel 5, which some accounts of the rules forbid."},{"code":"equal_spell","move_index":7,"message":"Round 2: seat 0 answers medium with medium in duel 6, which some accounts of the rules forbid."},{"code":"equal_spell","move_index":11,"message":"Round 3: seat 1 answers weak with weak in duel 1, which some accounts of the rules forbid."},{"code":"equal_spell","move_index":11,"message":"Round 3: seat 1 answers medium with medium in duel 5, which some accounts of the rules forbid."},{"code":"equal_spell","move_index":15,"message":"Round 4: seat 0 answers weak with weak in duel 3, which some accounts of the rules forbid."},{"code":"equal_spell","move_index":15,"message":"Round 4: seat 0 answers medium with medium in duel 4, which some accounts of the rules forbid."},{"code":"equal_spell","move_index":15,"message":"Round 4: seat 0 answers medium with medium in duel 6, which some accounts of the rules forbid."}]', '{"sides":[{"name":"black","seats":[1],"rank":1,"score":7,"house":null,"lines":[{"kind":"track","count":1,"points":1},{"kind":"round_marker","round":2,"points":2},{"kind":"round_marker","round":4,"points":2},{"kind":"round_marker","round":5,"points":2}]},{"name":"white","seats":[0],"rank":2,"score":4,"house":null,"lines":[{"kind":"track","count":0,"points":0},{"kind":"round_marker","round":1,"points":2},{"kind":"round_marker","round":3,"points":2}]}],"assumed":["marker_honoris","track_honoris"]}', '[{"seat":0,"name":"honoris","value":4},{"seat":0,"name":"round_markers","value":2},{"seat":0,"name":"track_distance","value":0},{"seat":1,"name":"honoris","value":7},{"seat":1,"name":"round_markers","value":3},{"seat":1,"name":"track_distance","value":1}]', true, '2026-12-29 04:05:47.359522+00', '2026-12-29 04:05:47.359522+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 9, 1, '2026-03-07', NULL, true, NULL, NULL, false, NULL, 'dark_arts', NULL, NULL, '{"setup":{"seats":[{"house":"ravenclaw","pet":"owl"},{"house":"hufflepuff","pet":"owl"}],"first":0,"detail":"turns"},"settings":{"defaults":{"spaces_to_stun":7,"stuns_to_win":3,"allies_ready":"at_once"},"ruleset":{},"own":{}},"rules_version":1}', 2, 45, 5, '{"track":{"phase":"over","winners":[0,1,0,1,1],"spaces_back":[7,6],"first":0,"deeds":[{"turns":0,"pushed":0,"healed":0,"bought":{}},{"turns":0,"pushed":0,"healed":0,"bought":{}}],"bought":{"books":2}}}', '{"detail":"turns","round":5,"spaces_to_stun":7,"stuns_to_win":3,"seats":[{"seat":0,"house":"ravenclaw","pet":"owl","stuns":2,"spaces_back":7},{"seat":1,"house":"hufflepuff","pet":"owl","stuns":3,"spaces_back":6}],"table":null,"awaiting":{"type":"nothing"},"prompt":"The game is over.","answers":[]}', NULL, NULL, '[]', '{"sides":[{"name":"seat 1","seats":[1],"rank":1,"score":3,"house":"hufflepuff","lines":[{"kind":"stuns","count":3,"points":3}]},{"name":"seat 0","seats":[0],"rank":2,"score":2,"house":"ravenclaw","lines":[{"kind":"stuns","count":2,"points":2}]}],"assumed":[]}', '[{"seat":0,"name":"stuns_dealt","value":2},{"seat":0,"name":"stuns_taken","value":3},{"seat":0,"name":"clean_wins","value":0},{"seat":0,"name":"comeback_wins","value":0},{"seat":1,"name":"stuns_dealt","value":3},{"seat":1,"name":"stuns_taken","value":2},{"seat":1,"name":"clean_wins","value":0},{"seat":1,"name":"comeback_wins","value":1}]', true, '2026-12-29 04:05:47.432983+00', '2026-12-29 04:05:47.432983+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 7, 2, '2026-03-21', NULL, true, NULL, NULL, false, NULL, 'magistrar', NULL, NULL, '{"setup":{"first":0,"variants":[]},"settings":{"defaults":{"track_honoris":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30],"marker_honoris":[2,2,2,2,2],"gold_steps":2,"equal_spells":"warn"},"ruleset":{},"own":{}},"rules_version":1}', 2, 10, 2, '{"rounds_played":2,"any_declared":false,"mages":[{"held":{"position":1,"markers":[1],"adjustment":0},"spells":{"weak":6,"medium":8,"strong":2},"drawn":{"light":6,"dark":5,"special":1},"turn":{"chips":["dark","light","light","dark","dark","dark"],"spells":null,"towards":[],"adjusted_steps":0,"adjusted_honoris":0}},{"held":{"position":4,"markers":[2],"adjustment":0},"spells":{"weak":6,"medium":7,"strong":3},"drawn":{"light":9,"dark":2,"special":1},"turn":{"chips":["dark","light","light","light","dark","light"],"spells":null,"towards":[],"adjusted_steps":0,"adjusted_honoris":0}}]}', '{"round":3,"last_round":5,"leader":0,"awaiting":{"type":"place","placers":[{"seat":0,"stock":{"weak":6,"medium":8,"strong":2},"spells_short":0,"slots":[{"chip":"dark","facing_chip":"dark","facing_spell":null,"spells":["weak","medium","strong"],"may_stay_empty":false,"avoid":null},{"chip":"light","facing_chip":"light","facing_spell":null,"spells":["weak","medium","strong"],"may_stay_empty":false,"avoid":null},{"chip":"light","facing_chip":"light","facing_spell":null,"spells":["weak","medium","strong"],"may_stay_empty":false,"avoid":null},{"chip":"dark","facing_chip":"light","facing_spell":null,"spells":["weak","medium","strong"],"may_stay_empty":false,"avoid":null},{"chip":"dark","facing_chip":"dark","facing_spell":null,"spells":["weak","medium","strong"],"may_stay_empty":false,"avoid":null},{"chip":"dark","facing_chip":"light","facing_spell":null,"spells":["weak","medium","strong"],"may_stay_empty":false,"avoid":null}]}]},"may_adjust":false,"most_declared_steps":6,"track_end":30,"stocks_known":true,"duels":[],"seats":[{"seat":0,"position":1,"markers":[1],"adjustment":0,"score":3,"lines":[{"kind":"track","count":1,"points":1},{"kind":"round_marker","round":1,"points":2}],"spells_left":{"weak":6,"medium":8,"strong":2},"chips_drawn":{"light":8,"dark":9,"special":1},"chips":["dark","light","light","dark","dark","dark"],"spells":[]},{"seat":1,"position":4,"markers":[2],"adjustment":0,"score":6,"lines":[{"kind":"track","count":4,"points":4},{"kind":"round_marker","round":2,"points":2}],"spells_left":{"weak":6,"medium":7,"strong":3},"chips_drawn":{"light":13,"dark":4,"special":1},"chips":["dark","light","light","light","dark","light"],"spells":[]}]}', NULL, NULL, '[{"code":"equal_spell","move_index":3,"message":"Round 1: seat 1 answers weak with weak in duel 1, which some accounts of the rules forbid."},{"code":"equal_spell","move_index":3,"message":"Round 1: seat 1 answers weak with weak in duel 5, which some accounts of the rules forbid."},{"code":"equal_spell","move_index":7,"message":"Round 2: seat 0 answers medium with medium in duel 6, which some accounts of the rules forbid."}]', NULL, '[]', false, '2026-12-29 04:05:47.386051+00', '2026-12-29 04:05:47.407319+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 11, 2, '2026-03-21', NULL, true, NULL, NULL, false, NULL, 'dark_arts', NULL, NULL, '{"setup":{"seats":[{"house":"ravenclaw","pet":"owl"},{"house":"hufflepuff","pet":"owl"}],"first":0,"detail":"turns"},"settings":{"defaults":{"spaces_to_stun":7,"stuns_to_win":3,"allies_ready":"at_once"},"ruleset":{},"own":{}},"rules_version":1}', 2, 23, 1, '{"track":{"phase":{"turn":0},"winners":[0],"spaces_back":[6,0],"first":1,"deeds":[{"turns":6,"pushed":5,"healed":2,"bought":{}},{"turns":7,"pushed":8,"healed":5,"bought":{"books":2}}],"bought":{"books":2}}}', '{"detail":"turns","round":2,"spaces_to_stun":7,"stuns_to_win":3,"seats":[{"seat":0,"house":"ravenclaw","pet":"owl","stuns":1,"spaces_back":6},{"seat":1,"house":"hufflepuff","pet":"owl","stuns":0,"spaces_back":0}],"table":null,"awaiting":{"type":"turn","seat":0},"prompt":"Seat 0 takes a turn.","answers":[{"label":"Record the turn","move":{"type":"turn","seat":0,"attack":0,"health":0}}]}', NULL, NULL, '[]', NULL, '[]', false, '2026-12-29 04:05:47.466417+00', '2026-12-29 04:05:47.480505+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c99a-7501-a9fe-8cb58c0a1f2e', 23, 2, '2026-03-14', NULL, false, NULL, NULL, false, NULL, 'other', 'Azul', 'azul', '{"setup":null,"settings":{"defaults":{},"ruleset":{},"own":{}},"rules_version":1}', 2, 0, 0, NULL, NULL, NULL, '[{"seats":[0],"rank":1},{"seats":[1],"rank":2}]', '[]', '{"sides":[{"name":"seat 0","seats":[0],"rank":1,"score":null,"house":null,"lines":[]},{"name":"seat 1","seats":[1],"rank":2,"score":null,"house":null,"lines":[]}],"assumed":[]}', '[]', true, '2026-12-29 04:05:48.063241+00', '2026-12-29 04:05:48.076191+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c958-724c-988d-fc1639e658e1', 19, 2, '2026-03-14', NULL, true, NULL, NULL, false, NULL, 'dark_arts', NULL, NULL, '{"setup":{"seats":[{},{}],"first":0,"detail":"turns"},"settings":{"defaults":{"spaces_to_stun":7,"stuns_to_win":3,"allies_ready":"at_once"},"ruleset":{},"own":{}},"rules_version":1}', 2, 0, 0, NULL, NULL, NULL, '[{"seats":[1],"rank":1},{"seats":[0],"rank":2}]', '[]', '{"sides":[{"name":"seat 1","seats":[1],"rank":1,"score":null,"house":null,"lines":[]},{"name":"seat 0","seats":[0],"rank":2,"score":null,"house":null,"lines":[]}],"assumed":[]}', '[]', true, '2026-12-29 04:05:47.995662+00', '2026-12-29 04:05:48.022925+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cad5-70be-9d97-0a6ef3ba0fc6', 29, 1, '2026-04-04', NULL, true, NULL, NULL, false, NULL, 'other', 'Azul', 'azul', '{"setup":null,"settings":{"defaults":{},"ruleset":{},"own":{}},"rules_version":1}', 2, 0, 0, NULL, NULL, NULL, '[{"seats":[0],"rank":1},{"seats":[1],"rank":2}]', '[]', '{"sides":[{"name":"seat 0","seats":[0],"rank":1,"score":null,"house":null,"lines":[]},{"name":"seat 1","seats":[1],"rank":2,"score":null,"house":null,"lines":[]}],"assumed":[]}', '[]', true, '2026-12-29 04:05:48.376619+00', '2026-12-29 04:05:48.376619+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb13-75d1-a57a-f5863ffc0485', 30, 1, '2026-04-04', NULL, true, NULL, NULL, false, NULL, 'other', 'Azul', 'azul', '{"setup":null,"settings":{"defaults":{},"ruleset":{},"own":{}},"rules_version":1}', 2, 0, 0, NULL, NULL, NULL, '[{"seats":[0],"rank":1},{"seats":[1],"rank":2}]', '[]', '{"sides":[{"name":"seat 0","seats":[0],"rank":1,"score":null,"house":null,"lines":[]},{"name":"seat 1","seats":[1],"rank":2,"score":null,"house":null,"lines":[]}],"assumed":[]}', '[]', true, '2026-12-29 04:05:48.437795+00', '2026-12-29 04:05:48.437795+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbe4-7410-bdc9-9f8da64697ef', 33, 1, '2026-04-04', NULL, true, NULL, NULL, false, NULL, 'other', 'Azul', 'azul', '{"setup":null,"settings":{"defaults":{},"ruleset":{},"own":{}},"rules_version":1}', 2, 0, 0, NULL, NULL, NULL, '[{"seats":[0],"rank":1},{"seats":[1],"rank":2}]', '[]', '{"sides":[{"name":"seat 0","seats":[0],"rank":1,"score":null,"house":null,"lines":[]},{"name":"seat 1","seats":[1],"rank":2,"score":null,"house":null,"lines":[]}],"assumed":[]}', '[]', true, '2026-12-29 04:05:48.646711+00', '2026-12-29 04:05:48.646711+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc08-749e-8ec3-663c6fc74811', 34, 1, '2026-04-04', NULL, true, NULL, NULL, false, NULL, 'other', 'Azul', 'azul', '{"setup":null,"settings":{"defaults":{},"ruleset":{},"own":{}},"rules_version":1}', 2, 0, 0, NULL, NULL, NULL, '[{"seats":[0],"rank":1},{"seats":[1],"rank":2}]', '[]', '{"sides":[{"name":"seat 0","seats":[0],"rank":1,"score":null,"house":null,"lines":[]},{"name":"seat 1","seats":[1],"rank":2,"score":null,"house":null,"lines":[]}],"assumed":[]}', '[]', true, '2026-12-29 04:05:48.682639+00', '2026-12-29 04:05:48.682639+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cd01-7124-b101-77daead0773a', 37, 1, '2026-04-04', NULL, true, NULL, NULL, false, NULL, 'other', 'Azul', 'azul', '{"setup":null,"settings":{"defaults":{},"ruleset":{},"own":{}},"rules_version":1}', 4, 0, 0, NULL, NULL, NULL, '[{"seats":[0],"rank":1},{"seats":[1],"rank":2},{"seats":[2],"rank":3},{"seats":[3],"rank":4}]', '[]', '{"sides":[{"name":"seat 0","seats":[0],"rank":1,"score":null,"house":null,"lines":[]},{"name":"seat 1","seats":[1],"rank":2,"score":null,"house":null,"lines":[]},{"name":"seat 2","seats":[2],"rank":3,"score":null,"house":null,"lines":[]},{"name":"seat 3","seats":[3],"rank":4,"score":null,"house":null,"lines":[]}],"assumed":[]}', '[]', true, '2026-12-29 04:05:48.931332+00', '2026-12-29 04:05:48.931332+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca2a-7586-9098-43d1dbe21453', 27, 2, '2025-11-01', NULL, true, NULL, NULL, false, NULL, 'other', 'Wingspan', 'wingspan', '{"setup":null,"settings":{"defaults":{},"ruleset":{},"own":{}},"rules_version":1}', 2, 0, 0, NULL, NULL, NULL, '[{"seats":[0],"score":80},{"seats":[1],"score":92}]', '[]', '{"sides":[{"name":"seat 1","seats":[1],"rank":1,"score":92,"house":null,"lines":[]},{"name":"seat 0","seats":[0],"rank":2,"score":80,"house":null,"lines":[]}],"assumed":[]}', '[]', true, '2026-12-29 04:05:48.202808+00', '2026-12-29 04:05:49.445631+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cf50-721a-8646-f57c67060d77', 41, 2, '2026-03-14', NULL, true, NULL, NULL, false, NULL, 'dark_arts', NULL, NULL, '{"setup":{"seats":[{},{}],"first":0,"detail":"turns"},"settings":{"defaults":{"spaces_to_stun":7,"stuns_to_win":3,"allies_ready":"at_once"},"ruleset":{},"own":{}},"rules_version":1}', 2, 1, 0, '{"track":{"phase":{"turn":1},"winners":[],"spaces_back":[0,0],"first":0,"deeds":[{"turns":1,"pushed":0,"healed":0,"bought":{}},{"turns":0,"pushed":0,"healed":0,"bought":{}}],"bought":{}}}', '{"detail":"turns","round":1,"spaces_to_stun":7,"stuns_to_win":3,"seats":[{"seat":0,"house":null,"pet":null,"stuns":0,"spaces_back":0},{"seat":1,"house":null,"pet":null,"stuns":0,"spaces_back":0}],"table":null,"awaiting":{"type":"turn","seat":1},"prompt":"Seat 1 takes a turn.","answers":[{"label":"Record the turn","move":{"type":"turn","seat":1,"attack":0,"health":0}}]}', NULL, NULL, '[]', NULL, '[]', false, '2026-12-29 04:05:49.52625+00', '2026-12-29 04:05:49.721828+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 13, 41, '2026-03-28', NULL, true, NULL, NULL, false, NULL, 'dark_arts', NULL, NULL, '{"setup":{"seats":[{"house":"ravenclaw","pet":"owl"},{"house":"slytherin","pet":"cat"}],"first":0,"detail":"cards"},"settings":{"defaults":{"spaces_to_stun":7,"stuns_to_win":3,"allies_ready":"at_once"},"ruleset":{},"own":{}},"rules_version":1}', 2, 40, 0, '{"track":{"phase":{"turn":1},"winners":[],"spaces_back":[2,1],"first":0,"deeds":[{"turns":3,"pushed":1,"healed":0,"bought":{"accio":1,"books":1,"cho_chang":1}},{"turns":2,"pushed":2,"healed":0,"bought":{"wingardium_leviosa":1}}],"bought":{"accio":1,"books":1,"cho_chang":1,"wingardium_leviosa":1}},"table":{"duellists":[{"house":"ravenclaw","deck":[],"deck_top":[],"hand":["alohomora","alohomora","alohomora","cauldron","wand"],"played":[],"allies":["owl"],"resolved":[],"discard":["accio","alohomora","alohomora","alohomora","alohomora","cho_chang"],"savings":0},{"house":"slytherin","deck":["alohomora","alohomora","alohomora","alohomora","alohomora"],"deck_top":[],"hand":["alohomora","alohomora","cauldron","wand","wingardium_leviosa"],"played":[],"allies":["cat"],"resolved":[],"discard":[],"savings":0}],"classroom":["ernie_macmillan","stupefy","wingardium_leviosa","wingardium_leviosa"],"library":["books","books","books","books","books","books","books","books"],"banished":[],"hogwarts_deck":{"count":114,"cards":["accio","aguamenti","aguamenti","albus_dumbledore","arresto_momentum","ascendio","ascendio","bombarda","bombarda","butterbeer","butterbeer","cave_inimicum","cave_inimicum","cedric_diggory","chocolate_frog","chocolate_frog","crucio","crystal_ball","crystal_ball","densaugeo","densaugeo","descendo","descendo","diffindo","diffindo","draco_malfoy","engorgio","engorgio","essence_of_dittany","expecto_patronum","expecto_patronum","expelliarmus","expelliarmus","expelliarmus","feather","feather","filius_flitwick","fizzing_whizbees","flagrante","flagrante","flipendo","gilderoy_lockhart","ginny_weasley","gregory_goyle","harry_potter","hermione_granger","impedimenta","imperio","imperio","imperio","incendio","incendio","langlock","langlock","locomotor","locomotor","lumos","luna_lovegood","mad_eye_moody","mandrake","mandrake","minerva_mcgonagall","muffliato","neville_longbottom","nymphadora_tonks","obliviate","obliviate","oppugno","oppugno","oppugno","peruvian_instant_darkness_powder","peruvian_instant_darkness_powder","petrificus_totalus","petrificus_totalus","petrificus_totalus","petrificus_totalus","polyjuice_potion","polyjuice_potion","pomona_sprout","potions_kit","potions_kit","priori_incantatem","protego","protego","protego","quick_quotes_quill","quick_quotes_quill","relashio","relashio","remus_lupin","reparo","reparo","revelio","revelio","rictusempra","rictusempra","ron_weasley","rubeus_hagrid","scourgify","scourgify","severus_snape","shrunken_head","sleeping_draught","sleeping_draught","sonorus","sonorus","sonorus","spellotape","spellotape","stupefy","sugared_butterfly_wings","sugared_butterfly_wings","tarantallegra","vincent_crabbe"]},"hex_deck":{"count":31,"cards":["bat_bogey_hex","bat_bogey_hex","bat_bogey_hex","confundus","confundus","conjunctivitis","conjunctivitis","furnunculas","furnunculas","furnunculas","geminio","geminio","jelly_brain_jinx","jelly_brain_jinx","jelly_brain_jinx","levicorpus","levicorpus","levicorpus","levicorpus","sectumsempra","sectumsempra","slugulus_eructo","slugulus_eructo","stinging_jinx","stinging_jinx","toenail_growing_hex","toenail_growing_hex","trip_jinx","trip_jinx","trip_jinx","trip_jinx"]},"turn":{"player":1,"attack":0,"health":0,"influence":0,"opponent_health":0,"so_far":{},"hexes_resolved":0,"caps":[],"surcharge":0,"topdeck":[],"used_allies":[],"waiting_allies":[]},"pending":[]}}', '{"detail":"cards","round":1,"spaces_to_stun":7,"stuns_to_win":3,"seats":[{"seat":0,"house":"ravenclaw","pet":"owl","stuns":0,"spaces_back":2},{"seat":1,"house":"slytherin","pet":"cat","stuns":0,"spaces_back":1}],"table":{"seats":[{"seat":0,"deck":[],"deck_top":[],"hand":["alohomora","alohomora","alohomora","cauldron","wand"],"played":[],"allies":[{"card":"owl","ready":false}],"resolved":[],"discard":["accio","alohomora","alohomora","alohomora","alohomora","cho_chang"],"savings":0,"houses":["ravenclaw"]},{"seat":1,"deck":["alohomora","alohomora","alohomora","alohomora","alohomora"],"deck_top":[],"hand":["alohomora","alohomora","cauldron","wand","wingardium_leviosa"],"played":[],"allies":[{"card":"cat","ready":true}],"resolved":[],"discard":[],"savings":0,"houses":["slytherin"]}],"classroom":["ernie_macmillan","stupefy","wingardium_leviosa","wingardium_leviosa"],"library":["books","books","books","books","books","books","books","books"],"banished":[],"hogwarts_deck":{"count":114,"cards":["accio","aguamenti","aguamenti","albus_dumbledore","arresto_momentum","ascendio","ascendio","bombarda","bombarda","butterbeer","butterbeer","cave_inimicum","cave_inimicum","cedric_diggory","chocolate_frog","chocolate_frog","crucio","crystal_ball","crystal_ball","densaugeo","densaugeo","descendo","descendo","diffindo","diffindo","draco_malfoy","engorgio","engorgio","essence_of_dittany","expecto_patronum","expecto_patronum","expelliarmus","expelliarmus","expelliarmus","feather","feather","filius_flitwick","fizzing_whizbees","flagrante","flagrante","flipendo","gilderoy_lockhart","ginny_weasley","gregory_goyle","harry_potter","hermione_granger","impedimenta","imperio","imperio","imperio","incendio","incendio","langlock","langlock","locomotor","locomotor","lumos","luna_lovegood","mad_eye_moody","mandrake","mandrake","minerva_mcgonagall","muffliato","neville_longbottom","nymphadora_tonks","obliviate","obliviate","oppugno","oppugno","oppugno","peruvian_instant_darkness_powder","peruvian_instant_darkness_powder","petrificus_totalus","petrificus_totalus","petrificus_totalus","petrificus_totalus","polyjuice_potion","polyjuice_potion","pomona_sprout","potions_kit","potions_kit","priori_incantatem","protego","protego","protego","quick_quotes_quill","quick_quotes_quill","relashio","relashio","remus_lupin","reparo","reparo","revelio","revelio","rictusempra","rictusempra","ron_weasley","rubeus_hagrid","scourgify","scourgify","severus_snape","shrunken_head","sleeping_draught","sleeping_draught","sonorus","sonorus","sonorus","spellotape","spellotape","stupefy","sugared_butterfly_wings","sugared_butterfly_wings","tarantallegra","vincent_crabbe"]},"hex_deck":{"count":31,"cards":["bat_bogey_hex","bat_bogey_hex","bat_bogey_hex","confundus","confundus","conjunctivitis","conjunctivitis","furnunculas","furnunculas","furnunculas","geminio","geminio","jelly_brain_jinx","jelly_brain_jinx","jelly_brain_jinx","levicorpus","levicorpus","levicorpus","levicorpus","sectumsempra","sectumsempra","slugulus_eructo","slugulus_eructo","stinging_jinx","stinging_jinx","toenail_growing_hex","toenail_growing_hex","trip_jinx","trip_jinx","trip_jinx","trip_jinx"]},"turn":{"seat":1,"attack":0,"health":0,"influence":0,"spells_played":0,"items_played":0,"hexes_resolved":0,"limits":[],"surcharge":0,"topdeck":[]}},"awaiting":{"type":"action","seat":1},"prompt":"Seat 1 plays cards, spends tokens or ends the turn.","answers":[{"label":"Play the 3 cards that only give tokens","move":{"type":"play","seat":1,"cards":["alohomora","alohomora","wand"]}},{"label":"Play Alohomora!","hint":"Gain 1 influence.","move":{"type":"play","seat":1,"cards":["alohomora"]}},{"label":"Play Cauldron","hint":"Pick one: gain 1 influence; or gain 1 health.","move":{"type":"play","seat":1,"cards":["cauldron"]}},{"label":"Play Wand","hint":"Gain 1 attack.","move":{"type":"play","seat":1,"cards":["wand"]}},{"label":"Play Wingardium Leviosa!","hint":"Gain 2 influence. Each item that you buy this turn may go on top of your deck.","move":{"type":"play","seat":1,"cards":["wingardium_leviosa"]}},{"label":"End the turn","move":{"type":"end_turn","seat":1}}]}', NULL, NULL, '[]', NULL, '[]', false, '2026-12-29 04:05:47.497121+00', '2026-12-29 04:05:47.900051+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 1, 2, '2026-03-07', NULL, true, NULL, NULL, false, '01a2bff9-c9b9-7505-bf90-98265a8fc643', 'stupefy', NULL, NULL, '{"setup":{"houses":["gryffindor","ravenclaw","slytherin","gryffindor","hufflepuff"],"prefect":4},"settings":{"defaults":{"favour_table":[10,20,60,120,200,300,400,600,800,1000],"potion_master_points":120,"potion_master_tie":"nobody","latecomer_penalty":50,"delay_token_penalty":0,"time_turner_tokens":24,"reward_deck":null},"ruleset":{"latecomer_penalty":5},"own":{"favour_table":[48,71,126,165],"potion_master_points":83,"potion_master_tie":"everyone","latecomer_penalty":37,"delay_token_penalty":0,"time_turner_tokens":24}},"rules_version":1}', 5, 88, 8, '{"rounds_played":8,"phase":{"type":"reveal"},"ledger":{"prefect":2,"point_cards":{"gryffindor":560,"hufflepuff":60,"ravenclaw":160,"slytherin":70},"players":[{"held":{"potions":2,"favours":4,"delay_tokens":1},"stupefies_spent":2,"misspells_spent":5,"lessons":1},{"held":{"potions":1,"favours":4,"delay_tokens":0},"stupefies_spent":2,"misspells_spent":3,"lessons":1},{"held":{"potions":1,"favours":1,"delay_tokens":1},"stupefies_spent":3,"misspells_spent":3,"lessons":0},{"held":{"potions":3,"favours":0,"delay_tokens":1},"stupefies_spent":2,"misspells_spent":5,"lessons":1},{"held":{"potions":2,"favours":1,"delay_tokens":2},"stupefies_spent":1,"misspells_spent":4,"lessons":0}],"taken":{"points_10":15,"points_20":15,"points_40":10,"potion":9,"favour":10,"private_lesson":3,"time_turner":2,"prefect":8}},"opening":{"prefect":2,"point_cards":{"gryffindor":560,"hufflepuff":60,"ravenclaw":160,"slytherin":70},"players":[{"held":{"potions":2,"favours":4,"delay_tokens":1},"stupefies_spent":2,"misspells_spent":5,"lessons":1},{"held":{"potions":1,"favours":4,"delay_tokens":0},"stupefies_spent":2,"misspells_spent":3,"lessons":1},{"held":{"potions":1,"favours":1,"delay_tokens":1},"stupefies_spent":3,"misspells_spent":3,"lessons":0},{"held":{"potions":3,"favours":0,"delay_tokens":1},"stupefies_spent":2,"misspells_spent":5,"lessons":1},{"held":{"potions":2,"favours":1,"delay_tokens":2},"stupefies_spent":1,"misspells_spent":4,"lessons":0}],"taken":{"points_10":15,"points_20":15,"points_40":10,"potion":9,"favour":10,"private_lesson":3,"time_turner":2,"prefect":8}},"left_over":0,"any_declared":false,"revealed":[],"spells":[],"picks":[]}', '{"round":8,"last_round":8,"prefect":2,"awaiting":{"type":"nothing"},"table":[],"seats":[{"seat":0,"house":"gryffindor","stance":"standing","potions":2,"favours":4,"delay_tokens":1,"private_lessons":1,"hand":{"stupefy":2,"misspell":1}},{"seat":1,"house":"ravenclaw","stance":"standing","potions":1,"favours":4,"delay_tokens":0,"private_lessons":1,"hand":{"stupefy":2,"misspell":2}},{"seat":2,"house":"slytherin","stance":"standing","potions":1,"favours":1,"delay_tokens":1,"private_lessons":0,"hand":{"stupefy":0,"misspell":2}},{"seat":3,"house":"gryffindor","stance":"standing","potions":3,"favours":0,"delay_tokens":1,"private_lessons":1,"hand":{"stupefy":2,"misspell":1}},{"seat":4,"house":"hufflepuff","stance":"standing","potions":2,"favours":1,"delay_tokens":2,"private_lessons":0,"hand":{"stupefy":2,"misspell":1}}],"houses":[{"house":"gryffindor","seats":[0,3],"point_cards":560,"score":808,"lines":[{"kind":"point_cards","points":560},{"kind":"favours","seat":0,"count":4,"points":165},{"kind":"potion_master","seat":3,"count":3,"points":83}]},{"house":"ravenclaw","seats":[1],"point_cards":160,"score":325,"lines":[{"kind":"point_cards","points":160},{"kind":"favours","seat":1,"count":4,"points":165}]},{"house":"slytherin","seats":[2],"point_cards":70,"score":118,"lines":[{"kind":"point_cards","points":70},{"kind":"favours","seat":2,"count":1,"points":48}]},{"house":"hufflepuff","seats":[4],"point_cards":60,"score":71,"lines":[{"kind":"point_cards","points":60},{"kind":"favours","seat":4,"count":1,"points":48},{"kind":"latecomer","seat":4,"count":2,"points":-37}]}]}', NULL, NULL, '[{"code":"assumed_twins","move_index":null,"message":"As the largest house, Gryffindor is assumed to start with a delay token a player. Give `twins` to say who took the handicap, or an empty list if nobody did."}]', '{"sides":[{"name":"gryffindor","seats":[0,3],"rank":1,"score":808,"house":"gryffindor","lines":[{"kind":"point_cards","points":560},{"kind":"favours","seat":0,"count":4,"points":165},{"kind":"potion_master","seat":3,"count":3,"points":83}]},{"name":"ravenclaw","seats":[1],"rank":2,"score":325,"house":"ravenclaw","lines":[{"kind":"point_cards","points":160},{"kind":"favours","seat":1,"count":4,"points":165}]},{"name":"slytherin","seats":[2],"rank":3,"score":118,"house":"slytherin","lines":[{"kind":"point_cards","points":70},{"kind":"favours","seat":2,"count":1,"points":48}]},{"name":"hufflepuff","seats":[4],"rank":4,"score":71,"house":"hufflepuff","lines":[{"kind":"point_cards","points":60},{"kind":"favours","seat":4,"count":1,"points":48},{"kind":"latecomer","seat":4,"count":2,"points":-37}]}],"assumed":[]}', '[{"seat":0,"name":"potion_master_titles","value":0},{"seat":0,"name":"latecomer_titles","value":0},{"seat":0,"name":"potions","value":2},{"seat":0,"name":"favours","value":4},{"seat":0,"name":"delay_tokens","value":1},{"seat":1,"name":"potion_master_titles","value":0},{"seat":1,"name":"latecomer_titles","value":0},{"seat":1,"name":"potions","value":1},{"seat":1,"name":"favours","value":4},{"seat":1,"name":"delay_tokens","value":0},{"seat":2,"name":"potion_master_titles","value":0},{"seat":2,"name":"latecomer_titles","value":0},{"seat":2,"name":"potions","value":1},{"seat":2,"name":"favours","value":1},{"seat":2,"name":"delay_tokens","value":1},{"seat":3,"name":"potion_master_titles","value":1},{"seat":3,"name":"latecomer_titles","value":0},{"seat":3,"name":"potions","value":3},{"seat":3,"name":"favours","value":0},{"seat":3,"name":"delay_tokens","value":1},{"seat":4,"name":"potion_master_titles","value":0},{"seat":4,"name":"latecomer_titles","value":1},{"seat":4,"name":"potions","value":2},{"seat":4,"name":"favours","value":1},{"seat":4,"name":"delay_tokens","value":2}]', true, '2026-12-29 04:05:47.183344+00', '2026-12-29 04:05:48.131817+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c67d-7165-ae8d-ed475d402cd8', 2, 2, '2026-03-14', NULL, true, NULL, NULL, false, '01a2bff9-c9b9-7505-bf90-98265a8fc643', 'stupefy', NULL, NULL, '{"setup":{"houses":["gryffindor","ravenclaw","slytherin","gryffindor","hufflepuff"],"prefect":4},"settings":{"defaults":{"favour_table":[10,20,60,120,200,300,400,600,800,1000],"potion_master_points":120,"potion_master_tie":"nobody","latecomer_penalty":50,"delay_token_penalty":0,"time_turner_tokens":24,"reward_deck":null},"ruleset":{"latecomer_penalty":5},"own":{"favour_table":[48,71,126,165],"potion_master_points":83,"potion_master_tie":"everyone","latecomer_penalty":37,"delay_token_penalty":0,"time_turner_tokens":24}},"rules_version":1}', 5, 0, 0, NULL, NULL, '{"point_cards":{"gryffindor":560,"ravenclaw":160,"hufflepuff":60,"slytherin":70},"seats":[{"potions":2,"favours":4,"delay_tokens":1},{"potions":1,"favours":4,"delay_tokens":0},{"potions":1,"favours":1,"delay_tokens":1},{"potions":3,"favours":0,"delay_tokens":1},{"potions":2,"favours":1,"delay_tokens":2}]}', NULL, '[{"code":"assumed_twins","move_index":null,"message":"As the largest house, Gryffindor is assumed to start with a delay token a player. Give `twins` to say who took the handicap, or an empty list if nobody did."}]', '{"sides":[{"name":"gryffindor","seats":[0,3],"rank":1,"score":808,"house":"gryffindor","lines":[{"kind":"point_cards","points":560},{"kind":"favours","seat":0,"count":4,"points":165},{"kind":"potion_master","seat":3,"count":3,"points":83}]},{"name":"ravenclaw","seats":[1],"rank":2,"score":325,"house":"ravenclaw","lines":[{"kind":"point_cards","points":160},{"kind":"favours","seat":1,"count":4,"points":165}]},{"name":"slytherin","seats":[2],"rank":3,"score":118,"house":"slytherin","lines":[{"kind":"point_cards","points":70},{"kind":"favours","seat":2,"count":1,"points":48}]},{"name":"hufflepuff","seats":[4],"rank":4,"score":71,"house":"hufflepuff","lines":[{"kind":"point_cards","points":60},{"kind":"favours","seat":4,"count":1,"points":48},{"kind":"latecomer","seat":4,"count":2,"points":-37}]}],"assumed":[]}', '[{"seat":0,"name":"potion_master_titles","value":0},{"seat":0,"name":"latecomer_titles","value":0},{"seat":0,"name":"potions","value":2},{"seat":0,"name":"favours","value":4},{"seat":0,"name":"delay_tokens","value":1},{"seat":1,"name":"potion_master_titles","value":0},{"seat":1,"name":"latecomer_titles","value":0},{"seat":1,"name":"potions","value":1},{"seat":1,"name":"favours","value":4},{"seat":1,"name":"delay_tokens","value":0},{"seat":2,"name":"potion_master_titles","value":0},{"seat":2,"name":"latecomer_titles","value":0},{"seat":2,"name":"potions","value":1},{"seat":2,"name":"favours","value":1},{"seat":2,"name":"delay_tokens","value":1},{"seat":3,"name":"potion_master_titles","value":1},{"seat":3,"name":"latecomer_titles","value":0},{"seat":3,"name":"potions","value":3},{"seat":3,"name":"favours","value":0},{"seat":3,"name":"delay_tokens","value":1},{"seat":4,"name":"potion_master_titles","value":0},{"seat":4,"name":"latecomer_titles","value":1},{"seat":4,"name":"potions","value":2},{"seat":4,"name":"favours","value":1},{"seat":4,"name":"delay_tokens","value":2}]', true, '2026-12-29 04:05:47.273146+00', '2026-12-29 04:05:48.132163+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca66-739f-86ed-327e9d3dfbdd', 28, 1, '2025-12-06', '2025-12-06 19:00:00+00', true, NULL, NULL, false, NULL, 'other', 'Cascadia', 'cascadia', '{"setup":null,"settings":{"defaults":{},"ruleset":{},"own":{}},"rules_version":1}', 2, 0, 0, NULL, NULL, NULL, '[{"seats":[0],"rank":1,"score":94},{"seats":[1],"rank":2,"score":88}]', '[]', '{"sides":[{"name":"seat 0","seats":[0],"rank":1,"score":94,"house":null,"lines":[]},{"name":"seat 1","seats":[1],"rank":2,"score":88,"house":null,"lines":[]}],"assumed":[]}', '[]', true, '2026-12-29 04:05:48.262328+00', '2026-12-29 04:05:48.262328+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb6a-71a2-a8ac-00acd0298641', 31, 1, '2026-04-04', NULL, true, NULL, NULL, false, NULL, 'other', 'Azul', 'azul', '{"setup":null,"settings":{"defaults":{},"ruleset":{},"own":{}},"rules_version":1}', 2, 0, 0, NULL, NULL, NULL, '[{"seats":[0],"rank":1},{"seats":[1],"rank":2}]', '[]', '{"sides":[{"name":"seat 0","seats":[0],"rank":1,"score":null,"house":null,"lines":[]},{"name":"seat 1","seats":[1],"rank":2,"score":null,"house":null,"lines":[]}],"assumed":[]}', '[]', true, '2026-12-29 04:05:48.524635+00', '2026-12-29 04:05:48.524635+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb8f-7680-b03f-3bfbc8c9b9f8', 32, 1, '2026-04-04', NULL, true, NULL, NULL, false, NULL, 'other', 'Azul', 'azul', '{"setup":null,"settings":{"defaults":{},"ruleset":{},"own":{}},"rules_version":1}', 2, 0, 0, NULL, NULL, NULL, '[{"seats":[0],"rank":1},{"seats":[1],"rank":2}]', '[]', '{"sides":[{"name":"seat 0","seats":[0],"rank":1,"score":null,"house":null,"lines":[]},{"name":"seat 1","seats":[1],"rank":2,"score":null,"house":null,"lines":[]}],"assumed":[]}', '[]', true, '2026-12-29 04:05:48.561932+00', '2026-12-29 04:05:48.561932+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc5c-76c2-abaa-278b1fe3d82a', 35, 1, '2026-04-04', NULL, true, NULL, NULL, false, NULL, 'other', 'Azul', 'azul', '{"setup":null,"settings":{"defaults":{},"ruleset":{},"own":{}},"rules_version":1}', 2, 0, 0, NULL, NULL, NULL, '[{"seats":[0],"rank":1},{"seats":[1],"rank":2}]', '[]', '{"sides":[{"name":"seat 0","seats":[0],"rank":1,"score":null,"house":null,"lines":[]},{"name":"seat 1","seats":[1],"rank":2,"score":null,"house":null,"lines":[]}],"assumed":[]}', '[]', true, '2026-12-29 04:05:48.767224+00', '2026-12-29 04:05:48.767224+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc85-7661-afe9-464f3e86ce2a', 36, 1, '2026-04-04', NULL, true, NULL, NULL, false, NULL, 'other', 'Azul', 'azul', '{"setup":null,"settings":{"defaults":{},"ruleset":{},"own":{}},"rules_version":1}', 2, 0, 0, NULL, NULL, NULL, '[{"seats":[0],"rank":1},{"seats":[1],"rank":2}]', '[]', '{"sides":[{"name":"seat 0","seats":[0],"rank":1,"score":null,"house":null,"lines":[]},{"name":"seat 1","seats":[1],"rank":2,"score":null,"house":null,"lines":[]}],"assumed":[]}', '[]', true, '2026-12-29 04:05:48.811509+00', '2026-12-29 04:05:48.811509+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cd99-76cf-a147-854eebb27d3a', 39, 1, '2026-03-30', NULL, true, NULL, NULL, false, NULL, 'other', 'Azul', 'azul', '{"setup":null,"settings":{"defaults":{},"ruleset":{},"own":{}},"rules_version":1}', 2, 0, 0, NULL, NULL, NULL, '[{"seats":[0],"rank":1},{"seats":[1],"rank":2}]', '[]', '{"sides":[{"name":"seat 0","seats":[0],"rank":1,"score":null,"house":null,"lines":[]},{"name":"seat 1","seats":[1],"rank":2,"score":null,"house":null,"lines":[]}],"assumed":[]}', '[]', true, '2026-12-29 04:05:49.092307+00', '2026-12-29 04:05:49.092307+00');
INSERT INTO public.matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-d004-712e-b181-519473c44f3b', 43, 1, '2026-03-14', NULL, true, NULL, NULL, false, NULL, 'other', 'Azul', 'azul', '{"setup":null,"settings":{"defaults":{},"ruleset":{},"own":{}},"rules_version":1}', 2, 0, 0, NULL, NULL, NULL, '[{"seats":[0],"rank":1},{"seats":[1],"rank":2}]', '[]', '{"sides":[{"name":"seat 0","seats":[0],"rank":1,"score":null,"house":null,"lines":[]},{"name":"seat 1","seats":[1],"rank":2,"score":null,"house":null,"lines":[]}],"assumed":[]}', '[]', true, '2026-12-29 04:05:49.707556+00', '2026-12-29 04:05:49.707556+00');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 0, 1, '{"type":"reveal","rewards":["potion","potion","potion","potion","points_40","points_40","points_40","favour"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 1, 1, '{"type":"cast","spells":[{"spell":"misspell","target":1},{"spell":"misspell","target":3},{"spell":"protego"},{"spell":"misspell","target":2},{"spell":"protego"}]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 2, 1, '{"type":"take","seat":0,"reward":"points_40"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 3, 1, '{"type":"take","seat":1,"reward":"prefect"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 4, 1, '{"type":"take","seat":3,"reward":"potion"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 5, 1, '{"type":"take","seat":0,"reward":"potion"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 6, 1, '{"type":"take","seat":1,"reward":"points_40"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 7, 1, '{"type":"take","seat":3,"reward":"points_40"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 8, 1, '{"type":"take","seat":0,"reward":"favour"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 9, 1, '{"type":"take","seat":1,"reward":"potion"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 10, 1, '{"type":"take","seat":3,"reward":"potion"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 11, 1, '{"type":"reveal","rewards":["points_40","private_lesson","points_20","points_10","points_10","favour","favour","points_20"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 12, 1, '{"type":"cast","spells":[{"spell":"stupefy","target":4},{"spell":"stupefy","target":3},{"spell":"misspell","target":4},{"spell":"protego"},{"spell":"stupefy","target":2}]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 13, 1, '{"type":"take","seat":1,"reward":"favour"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 14, 1, '{"type":"take","seat":0,"reward":"private_lesson"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 15, 1, '{"type":"take","seat":1,"reward":"favour"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 16, 1, '{"type":"take","seat":0,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 17, 1, '{"type":"take","seat":1,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 18, 1, '{"type":"take","seat":0,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 19, 1, '{"type":"take","seat":1,"reward":"points_40"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 20, 1, '{"type":"take","seat":0,"reward":"prefect"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 21, 1, '{"type":"take","seat":1,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 22, 1, '{"type":"reveal","rewards":["favour","favour","points_20","points_20","points_10","points_10","private_lesson","points_20"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 23, 1, '{"type":"cast","spells":[{"spell":"protego"},{"spell":"misspell","target":0},{"spell":"protego"},{"spell":"misspell","target":1},{"spell":"protego"}]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 24, 1, '{"type":"take","seat":1,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 25, 1, '{"type":"take","seat":3,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 26, 1, '{"type":"take","seat":1,"reward":"favour"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 27, 1, '{"type":"take","seat":3,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 28, 1, '{"type":"take","seat":1,"reward":"favour"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 29, 1, '{"type":"take","seat":3,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 30, 1, '{"type":"take","seat":1,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 31, 1, '{"type":"take","seat":3,"reward":"private_lesson"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 32, 1, '{"type":"take","seat":1,"reward":"prefect"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 33, 1, '{"type":"reveal","rewards":["points_10","favour","points_10","points_10","points_10","potion","points_20","points_20"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 34, 1, '{"type":"cast","spells":[{"spell":"misspell","target":4},{"spell":"protego"},{"spell":"misspell","target":0},{"spell":"stupefy","target":2},{"spell":"misspell","target":0}]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 35, 1, '{"type":"take","seat":3,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 36, 1, '{"type":"take","seat":4,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 37, 1, '{"type":"take","seat":0,"reward":"prefect"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 38, 1, '{"type":"take","seat":3,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 39, 1, '{"type":"take","seat":4,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 40, 1, '{"type":"take","seat":0,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 41, 1, '{"type":"take","seat":3,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 42, 1, '{"type":"take","seat":4,"reward":"potion"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 43, 1, '{"type":"take","seat":0,"reward":"favour"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 44, 1, '{"type":"reveal","rewards":["time_turner","points_20","points_40","points_20","favour","points_20","potion","points_10"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 45, 1, '{"type":"cast","spells":[{"spell":"stupefy","target":1},{"spell":"misspell","target":2},{"spell":"stupefy","target":4},{"spell":"misspell","target":2},{"spell":"misspell","target":1}]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 46, 1, '{"type":"take","seat":0,"reward":"prefect"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 47, 1, '{"type":"take","seat":2,"reward":"time_turner"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 48, 1, '{"type":"take","seat":3,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 49, 1, '{"type":"take","seat":0,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 50, 1, '{"type":"take","seat":2,"reward":"potion"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 51, 1, '{"type":"take","seat":3,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 52, 1, '{"type":"take","seat":0,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 53, 1, '{"type":"take","seat":2,"reward":"favour"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 54, 1, '{"type":"take","seat":3,"reward":"points_40"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 55, 1, '{"type":"reveal","rewards":["favour","potion","points_40","private_lesson","points_40","points_20","points_10","time_turner"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 56, 1, '{"type":"cast","spells":[{"spell":"misspell","target":4},{"spell":"stupefy","target":2},{"spell":"stupefy","target":4},{"spell":"stupefy","target":4},{"spell":"protego"}]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 57, 1, '{"type":"take","seat":0,"reward":"points_40"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 58, 1, '{"type":"take","seat":1,"reward":"private_lesson"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 59, 1, '{"type":"take","seat":3,"reward":"potion"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 60, 1, '{"type":"take","seat":0,"reward":"favour"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 61, 1, '{"type":"take","seat":1,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 62, 1, '{"type":"take","seat":3,"reward":"points_40"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 63, 1, '{"type":"take","seat":0,"reward":"prefect"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 64, 1, '{"type":"take","seat":1,"reward":"time_turner"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 65, 1, '{"type":"take","seat":3,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 66, 1, '{"type":"reveal","rewards":["points_10","points_20","points_10","points_10","points_20","favour","potion","favour"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 67, 1, '{"type":"cast","spells":[{"spell":"misspell","target":4},{"spell":"protego"},{"spell":"stupefy","target":1},{"spell":"misspell","target":4},{"spell":"misspell","target":0}]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 68, 1, '{"type":"take","seat":0,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 69, 1, '{"type":"take","seat":2,"reward":"prefect"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 70, 1, '{"type":"take","seat":3,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 71, 1, '{"type":"take","seat":4,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 72, 1, '{"type":"take","seat":0,"reward":"potion"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 73, 1, '{"type":"take","seat":2,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 74, 1, '{"type":"take","seat":3,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 75, 1, '{"type":"take","seat":4,"reward":"favour"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 76, 1, '{"type":"take","seat":0,"reward":"favour"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 77, 1, '{"type":"reveal","rewards":["points_20","points_40","points_10","points_20","points_10","potion","points_40","points_40"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 78, 1, '{"type":"cast","spells":[{"spell":"misspell","target":4},{"spell":"protego"},{"spell":"misspell","target":0},{"spell":"misspell","target":1},{"spell":"misspell","target":0}]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 79, 1, '{"type":"take","seat":2,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 80, 1, '{"type":"take","seat":3,"reward":"points_40"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 81, 1, '{"type":"take","seat":4,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 82, 1, '{"type":"take","seat":0,"reward":"points_40"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 83, 1, '{"type":"take","seat":2,"reward":"prefect"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 84, 1, '{"type":"take","seat":3,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 85, 1, '{"type":"take","seat":4,"reward":"potion"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 86, 1, '{"type":"take","seat":0,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 87, 1, '{"type":"take","seat":2,"reward":"points_40"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 0, 1, '{"type":"reveal","rewards":["potion","potion","potion","potion","points_40","points_40","points_40","favour"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 1, 1, '{"type":"cast","spells":[{"spell":"misspell","target":1},{"spell":"misspell","target":3},{"spell":"protego"},{"spell":"misspell","target":2},{"spell":"protego"}]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 2, 1, '{"type":"take","seat":0,"reward":"points_40"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 3, 1, '{"type":"take","seat":1,"reward":"prefect"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 4, 1, '{"type":"take","seat":3,"reward":"potion"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 5, 1, '{"type":"take","seat":0,"reward":"potion"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 6, 1, '{"type":"take","seat":1,"reward":"points_40"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 7, 1, '{"type":"take","seat":3,"reward":"points_40"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 8, 1, '{"type":"take","seat":0,"reward":"favour"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 9, 1, '{"type":"take","seat":1,"reward":"potion"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 10, 1, '{"type":"take","seat":3,"reward":"potion"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 11, 1, '{"type":"reveal","rewards":["points_40","private_lesson","points_20","points_10","points_10","favour","favour","points_20"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 12, 1, '{"type":"cast","spells":[{"spell":"stupefy","target":4},{"spell":"stupefy","target":3},{"spell":"misspell","target":4},{"spell":"protego"},{"spell":"stupefy","target":2}]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 13, 1, '{"type":"take","seat":1,"reward":"favour"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 14, 1, '{"type":"take","seat":0,"reward":"private_lesson"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 15, 1, '{"type":"take","seat":1,"reward":"favour"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 16, 1, '{"type":"take","seat":0,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 17, 1, '{"type":"take","seat":1,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 18, 1, '{"type":"take","seat":0,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 19, 1, '{"type":"take","seat":1,"reward":"points_40"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 20, 1, '{"type":"take","seat":0,"reward":"prefect"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 21, 1, '{"type":"take","seat":1,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 22, 1, '{"type":"reveal","rewards":["favour","favour","points_20","points_20","points_10","points_10","private_lesson","points_20"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 23, 1, '{"type":"cast","spells":[{"spell":"protego"},{"spell":"misspell","target":0},{"spell":"protego"},{"spell":"misspell","target":1},{"spell":"protego"}]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 24, 1, '{"type":"take","seat":1,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 25, 1, '{"type":"take","seat":3,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 26, 1, '{"type":"take","seat":1,"reward":"favour"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 27, 1, '{"type":"take","seat":3,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 28, 1, '{"type":"take","seat":1,"reward":"favour"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 29, 1, '{"type":"take","seat":3,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 30, 1, '{"type":"take","seat":1,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 31, 1, '{"type":"take","seat":3,"reward":"private_lesson"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 32, 1, '{"type":"take","seat":1,"reward":"prefect"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 33, 1, '{"type":"reveal","rewards":["points_10","favour","points_10","points_10","points_10","potion","points_20","points_20"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 34, 1, '{"type":"cast","spells":[{"spell":"misspell","target":4},{"spell":"protego"},{"spell":"misspell","target":0},{"spell":"stupefy","target":2},{"spell":"misspell","target":0}]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 35, 1, '{"type":"take","seat":3,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 36, 1, '{"type":"take","seat":4,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 37, 1, '{"type":"take","seat":0,"reward":"prefect"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 38, 1, '{"type":"take","seat":3,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 39, 1, '{"type":"take","seat":4,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 40, 1, '{"type":"take","seat":0,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 41, 1, '{"type":"take","seat":3,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 42, 1, '{"type":"take","seat":4,"reward":"potion"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 43, 1, '{"type":"take","seat":0,"reward":"favour"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 44, 1, '{"type":"reveal","rewards":["time_turner","points_20","points_40","points_20","favour","points_20","potion","points_10"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 45, 1, '{"type":"cast","spells":[{"spell":"stupefy","target":1},{"spell":"misspell","target":2},{"spell":"stupefy","target":4},{"spell":"misspell","target":2},{"spell":"misspell","target":1}]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 46, 1, '{"type":"take","seat":0,"reward":"prefect"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 47, 1, '{"type":"take","seat":2,"reward":"time_turner"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 48, 1, '{"type":"take","seat":3,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 49, 1, '{"type":"take","seat":0,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 50, 1, '{"type":"take","seat":2,"reward":"potion"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 51, 1, '{"type":"take","seat":3,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 52, 1, '{"type":"take","seat":0,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 53, 1, '{"type":"take","seat":2,"reward":"favour"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 54, 1, '{"type":"take","seat":3,"reward":"points_40"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 55, 1, '{"type":"reveal","rewards":["favour","potion","points_40","private_lesson","points_40","points_20","points_10","time_turner"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 56, 1, '{"type":"cast","spells":[{"spell":"misspell","target":4},{"spell":"stupefy","target":2},{"spell":"stupefy","target":4},{"spell":"stupefy","target":4},{"spell":"protego"}]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 57, 1, '{"type":"take","seat":0,"reward":"points_40"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 58, 1, '{"type":"take","seat":1,"reward":"private_lesson"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 59, 1, '{"type":"take","seat":3,"reward":"potion"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 60, 1, '{"type":"take","seat":0,"reward":"favour"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 61, 1, '{"type":"take","seat":1,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 62, 1, '{"type":"take","seat":3,"reward":"points_40"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 63, 1, '{"type":"take","seat":0,"reward":"prefect"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 64, 1, '{"type":"take","seat":1,"reward":"time_turner"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 65, 1, '{"type":"take","seat":3,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 66, 1, '{"type":"reveal","rewards":["points_10","points_20","points_10","points_10","points_20","favour","potion","favour"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 67, 1, '{"type":"cast","spells":[{"spell":"misspell","target":4},{"spell":"protego"},{"spell":"stupefy","target":1},{"spell":"misspell","target":4},{"spell":"misspell","target":0}]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 68, 1, '{"type":"take","seat":0,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 69, 1, '{"type":"take","seat":2,"reward":"prefect"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 70, 1, '{"type":"take","seat":3,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 71, 1, '{"type":"take","seat":4,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 72, 1, '{"type":"take","seat":0,"reward":"potion"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 73, 1, '{"type":"take","seat":2,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 74, 1, '{"type":"take","seat":3,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 75, 1, '{"type":"take","seat":4,"reward":"favour"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 76, 1, '{"type":"take","seat":0,"reward":"favour"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 77, 1, '{"type":"reveal","rewards":["points_20","points_40","points_10","points_20","points_10","potion","points_40","points_40"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 78, 1, '{"type":"cast","spells":[{"spell":"misspell","target":4},{"spell":"protego"},{"spell":"misspell","target":0},{"spell":"misspell","target":1},{"spell":"misspell","target":0}]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 79, 1, '{"type":"take","seat":2,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 80, 1, '{"type":"take","seat":3,"reward":"points_40"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 81, 1, '{"type":"take","seat":4,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 82, 1, '{"type":"take","seat":0,"reward":"points_40"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 83, 1, '{"type":"take","seat":2,"reward":"prefect"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 84, 1, '{"type":"take","seat":3,"reward":"points_20"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 85, 1, '{"type":"take","seat":4,"reward":"potion"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 86, 1, '{"type":"take","seat":0,"reward":"points_10"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 87, 1, '{"type":"take","seat":2,"reward":"points_40"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 0, 1, '{"type":"draw","seat":0,"chips":["special","dark","light","dark","dark","light"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 1, 1, '{"type":"draw","seat":1,"chips":["light","light","dark","light","light","light"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 2, 1, '{"type":"place","seat":0,"spells":["weak","strong","medium","strong","weak","medium"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 18, 1, '{"type":"turn","seat":1,"attack":2,"health":2,"influence":1}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 3, 1, '{"type":"place","seat":1,"spells":["weak","medium","weak","medium","weak","strong"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 4, 1, '{"type":"draw","seat":0,"chips":["light","dark","light","light","dark","light"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 5, 1, '{"type":"draw","seat":1,"chips":["light","light","special","light","light","dark"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 6, 1, '{"type":"place","seat":1,"spells":["medium","medium","medium","weak","strong","medium"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 7, 1, '{"type":"place","seat":0,"spells":["weak","weak","strong","medium","medium","medium"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 8, 1, '{"type":"draw","seat":1,"chips":["dark","light","light","light","dark","light"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 9, 1, '{"type":"draw","seat":0,"chips":["dark","light","light","dark","dark","dark"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 10, 1, '{"type":"place","seat":0,"spells":["weak","weak","strong","medium","medium","strong"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 11, 1, '{"type":"place","seat":1,"spells":["weak","strong","weak","weak","medium","weak"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 12, 1, '{"type":"draw","seat":0,"chips":["light","special","dark","dark","dark","dark"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 13, 1, '{"type":"draw","seat":1,"chips":["dark","dark","special","dark","dark","dark"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 14, 1, '{"type":"place","seat":1,"spells":["medium","medium","weak","medium","strong","medium"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 15, 1, '{"type":"place","seat":0,"spells":["weak","weak","weak","medium","medium","medium"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 16, 1, '{"type":"draw","seat":0,"chips":["light","light","light","dark","light","light"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 17, 1, '{"type":"draw","seat":1,"chips":["dark","dark","dark","dark","dark","light"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 18, 1, '{"type":"place","seat":0,"spells":["weak","medium","medium","medium","none","none"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 19, 1, '{"type":"place","seat":1,"spells":["weak","medium","strong","medium","none","none"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 0, 1, '{"type":"draw","seat":0,"chips":["special","dark","light","dark","dark","light"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 1, 1, '{"type":"draw","seat":1,"chips":["light","light","dark","light","light","light"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 2, 1, '{"type":"place","seat":0,"spells":["weak","strong","medium","strong","weak","medium"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 3, 1, '{"type":"place","seat":1,"spells":["weak","medium","weak","medium","weak","strong"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 4, 1, '{"type":"draw","seat":0,"chips":["light","dark","light","light","dark","light"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 5, 1, '{"type":"draw","seat":1,"chips":["light","light","special","light","light","dark"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 6, 1, '{"type":"place","seat":1,"spells":["medium","medium","medium","weak","strong","medium"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 7, 1, '{"type":"place","seat":0,"spells":["weak","weak","strong","medium","medium","medium"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 8, 1, '{"type":"draw","seat":1,"chips":["dark","light","light","light","dark","light"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 9, 1, '{"type":"draw","seat":0,"chips":["dark","light","light","dark","dark","dark"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 10, 1, '{"type":"place","seat":0,"spells":["weak","weak","strong","medium","medium","strong"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 11, 1, '{"type":"place","seat":1,"spells":["weak","strong","weak","weak","medium","weak"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 12, 1, '{"type":"draw","seat":0,"chips":["light","special","dark","dark","dark","dark"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 13, 1, '{"type":"draw","seat":1,"chips":["dark","dark","special","dark","dark","dark"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 14, 1, '{"type":"place","seat":1,"spells":["medium","medium","weak","medium","strong","medium"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 15, 1, '{"type":"place","seat":0,"spells":["weak","weak","weak","medium","medium","medium"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 16, 1, '{"type":"draw","seat":0,"chips":["light","light","light","dark","light","light"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 17, 1, '{"type":"draw","seat":1,"chips":["dark","dark","dark","dark","dark","light"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 18, 1, '{"type":"place","seat":0,"spells":["weak","medium","medium","medium","none","none"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 19, 1, '{"type":"place","seat":1,"spells":["weak","medium","strong","medium","none","none"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 0, 1, '{"type":"turn","seat":0,"attack":1,"health":2,"influence":2}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 1, 1, '{"type":"turn","seat":1,"attack":1,"health":0,"influence":5}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 2, 1, '{"type":"turn","seat":0,"attack":2,"health":1,"influence":7}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 3, 1, '{"type":"turn","seat":1,"attack":0,"health":0,"influence":7}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 4, 1, '{"type":"turn","seat":0,"attack":2,"health":2,"influence":0}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 5, 1, '{"type":"turn","seat":1,"attack":0,"health":1,"influence":5}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 6, 1, '{"type":"turn","seat":0,"attack":1,"health":1,"influence":6}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 7, 1, '{"type":"turn","seat":1,"attack":2,"health":0,"influence":7}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 8, 1, '{"type":"turn","seat":0,"attack":2,"health":0,"influence":0}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 9, 1, '{"type":"open_round","first":1}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 10, 1, '{"type":"turn","seat":1,"attack":1,"health":1,"influence":1}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 11, 1, '{"type":"turn","seat":0,"attack":1,"health":1,"influence":3}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 12, 1, '{"type":"turn","seat":1,"attack":1,"health":2,"influence":6}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 13, 1, '{"type":"turn","seat":0,"attack":2,"health":0,"influence":7}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 14, 1, '{"type":"turn","seat":1,"attack":1,"health":0,"influence":4}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 15, 1, '{"type":"turn","seat":0,"attack":1,"health":0,"influence":3}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 16, 1, '{"type":"turn","seat":1,"attack":1,"health":1,"influence":5,"bought":["books"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 17, 1, '{"type":"turn","seat":0,"attack":0,"health":0,"influence":1}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 19, 1, '{"type":"turn","seat":0,"attack":1,"health":0,"influence":0}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 20, 1, '{"type":"turn","seat":1,"attack":0,"health":0,"influence":4}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 21, 1, '{"type":"turn","seat":0,"attack":0,"health":1,"influence":5}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 22, 1, '{"type":"turn","seat":1,"attack":2,"health":2,"influence":5,"bought":["books"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 23, 1, '{"type":"turn","seat":0,"attack":0,"health":0,"influence":1}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 24, 1, '{"type":"turn","seat":1,"attack":2,"health":0,"influence":7}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 25, 1, '{"type":"open_round","first":0}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 26, 1, '{"type":"turn","seat":0,"attack":0,"health":0,"influence":5}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 27, 1, '{"type":"turn","seat":1,"attack":0,"health":0,"influence":0}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 28, 1, '{"type":"turn","seat":0,"attack":2,"health":0,"influence":6}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 29, 1, '{"type":"turn","seat":1,"attack":3,"health":0,"influence":1}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 30, 1, '{"type":"turn","seat":0,"attack":4,"health":2,"influence":5}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 31, 1, '{"type":"turn","seat":1,"attack":1,"health":1,"influence":2}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 32, 1, '{"type":"turn","seat":0,"attack":0,"health":2,"influence":2}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 33, 1, '{"type":"turn","seat":1,"attack":1,"health":1,"influence":2}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 34, 1, '{"type":"declare_round","winner":0}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 35, 1, '{"type":"open_round","first":0}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 36, 1, '{"type":"turn","seat":0,"attack":3,"health":0,"influence":5}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 37, 1, '{"type":"turn","seat":1,"attack":4,"health":0,"influence":6}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 38, 1, '{"type":"turn","seat":0,"attack":1,"health":0,"influence":7}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 39, 1, '{"type":"turn","seat":1,"attack":5,"health":1,"influence":3}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 40, 1, '{"type":"open_round","first":0}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 41, 1, '{"type":"turn","seat":0,"attack":6,"health":1,"influence":1}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 42, 1, '{"type":"turn","seat":1,"attack":6,"health":0,"influence":6}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 43, 1, '{"type":"turn","seat":0,"attack":0,"health":1,"influence":3}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 44, 1, '{"type":"turn","seat":1,"attack":6,"health":0,"influence":3}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 0, 1, '{"type":"turn","seat":0,"attack":1,"health":2,"influence":2}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 1, 1, '{"type":"turn","seat":1,"attack":1,"health":0,"influence":5}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 2, 1, '{"type":"turn","seat":0,"attack":2,"health":1,"influence":7}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 3, 1, '{"type":"turn","seat":1,"attack":0,"health":0,"influence":7}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 4, 1, '{"type":"turn","seat":0,"attack":2,"health":2,"influence":0}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 5, 1, '{"type":"turn","seat":1,"attack":0,"health":1,"influence":5}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 6, 1, '{"type":"turn","seat":0,"attack":1,"health":1,"influence":6}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 7, 1, '{"type":"turn","seat":1,"attack":2,"health":0,"influence":7}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 8, 1, '{"type":"turn","seat":0,"attack":2,"health":0,"influence":0}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 9, 1, '{"type":"open_round","first":1}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 10, 1, '{"type":"turn","seat":1,"attack":1,"health":1,"influence":1}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 11, 1, '{"type":"turn","seat":0,"attack":1,"health":1,"influence":3}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 12, 1, '{"type":"turn","seat":1,"attack":1,"health":2,"influence":6}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 13, 1, '{"type":"turn","seat":0,"attack":2,"health":0,"influence":7}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 14, 1, '{"type":"turn","seat":1,"attack":1,"health":0,"influence":4}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 15, 1, '{"type":"turn","seat":0,"attack":1,"health":0,"influence":3}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 16, 1, '{"type":"turn","seat":1,"attack":1,"health":1,"influence":5,"bought":["books"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 17, 1, '{"type":"turn","seat":0,"attack":0,"health":0,"influence":1}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 18, 1, '{"type":"turn","seat":1,"attack":2,"health":2,"influence":1}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 19, 1, '{"type":"turn","seat":0,"attack":1,"health":0,"influence":0}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 20, 1, '{"type":"turn","seat":1,"attack":0,"health":0,"influence":4}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 21, 1, '{"type":"turn","seat":0,"attack":0,"health":1,"influence":5}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 22, 1, '{"type":"turn","seat":1,"attack":2,"health":2,"influence":5,"bought":["books"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 23, 1, '{"type":"turn","seat":0,"attack":0,"health":0,"influence":1}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 24, 1, '{"type":"turn","seat":1,"attack":2,"health":0,"influence":7}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 25, 1, '{"type":"open_round","first":0}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 26, 1, '{"type":"turn","seat":0,"attack":0,"health":0,"influence":5}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 27, 1, '{"type":"turn","seat":1,"attack":0,"health":0,"influence":0}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 28, 1, '{"type":"turn","seat":0,"attack":2,"health":0,"influence":6}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 29, 1, '{"type":"turn","seat":1,"attack":3,"health":0,"influence":1}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 30, 1, '{"type":"turn","seat":0,"attack":4,"health":2,"influence":5}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 31, 1, '{"type":"turn","seat":1,"attack":1,"health":1,"influence":2}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 32, 1, '{"type":"turn","seat":0,"attack":0,"health":2,"influence":2}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 33, 1, '{"type":"turn","seat":1,"attack":1,"health":1,"influence":2}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 34, 1, '{"type":"declare_round","winner":0}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 35, 1, '{"type":"open_round","first":0}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 36, 1, '{"type":"turn","seat":0,"attack":3,"health":0,"influence":5}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 37, 1, '{"type":"turn","seat":1,"attack":4,"health":0,"influence":6}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 38, 1, '{"type":"turn","seat":0,"attack":1,"health":0,"influence":7}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 39, 1, '{"type":"turn","seat":1,"attack":5,"health":1,"influence":3}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 40, 1, '{"type":"open_round","first":0}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 41, 1, '{"type":"turn","seat":0,"attack":6,"health":1,"influence":1}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 42, 1, '{"type":"turn","seat":1,"attack":6,"health":0,"influence":6}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 43, 1, '{"type":"turn","seat":0,"attack":0,"health":1,"influence":3}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 44, 1, '{"type":"turn","seat":1,"attack":6,"health":0,"influence":3}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 0, 2, '{"type":"chance","cards":["accio","wingardium_leviosa","wingardium_leviosa","wingardium_leviosa"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 1, 3, '{"type":"chance","cards":["alohomora","alohomora","cauldron","alohomora","wand"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 2, 4, '{"type":"chance","cards":["alohomora","cauldron","alohomora","cat","wand"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 3, 5, '{"type":"play","seat":0,"cards":["alohomora","alohomora","alohomora","wand"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 4, 6, '{"type":"play","seat":0,"cards":["cauldron"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 5, 7, '{"type":"choose","seat":0,"option":"health"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 6, 8, '{"type":"attack","seat":0}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 7, 9, '{"type":"buy","seat":0,"card":"accio"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 8, 10, '{"type":"chance","cards":["cho_chang"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 9, 11, '{"type":"end_turn","seat":0}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 10, 12, '{"type":"play","seat":1,"cards":["alohomora","alohomora","wand"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 11, 13, '{"type":"play","seat":1,"cards":["cat"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 12, 14, '{"type":"play","seat":1,"cards":["cauldron"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 13, 15, '{"type":"choose","seat":1,"option":"health"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 14, 16, '{"type":"attack","seat":1}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 15, 17, '{"type":"end_turn","seat":1}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 16, 18, '{"type":"play","seat":0,"cards":["alohomora","alohomora","alohomora","alohomora"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 17, 19, '{"type":"play","seat":0,"cards":["owl"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 18, 20, '{"type":"use_ally","seat":0,"card":"owl"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 19, 21, '{"type":"buy","seat":0,"card":"books"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 20, 22, '{"type":"end_turn","seat":0}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 21, 23, '{"type":"chance","cards":["alohomora","alohomora","alohomora","books","accio"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 22, 24, '{"type":"play","seat":1,"cards":["alohomora","alohomora","alohomora","alohomora","alohomora"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 23, 25, '{"type":"use_ally","seat":1,"card":"cat"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 24, 26, '{"type":"attack","seat":1}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 25, 27, '{"type":"buy","seat":1,"card":"wingardium_leviosa"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 26, 28, '{"type":"chance","cards":["stupefy"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 27, 29, '{"type":"end_turn","seat":1}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 28, 30, '{"type":"chance","cards":["wand","alohomora","wingardium_leviosa","alohomora","cauldron"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 29, 31, '{"type":"play","seat":0,"cards":["alohomora","alohomora","alohomora"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 30, 32, '{"type":"play","seat":0,"cards":["accio"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 31, 33, '{"type":"play","seat":0,"cards":["books"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 32, 34, '{"type":"choose","seat":0,"option":"draw"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 33, 35, '{"type":"chance","cards":["alohomora"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 34, 36, '{"type":"play","seat":0,"cards":["alohomora"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 35, 37, '{"type":"use_ally","seat":0,"card":"owl"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 36, 38, '{"type":"choose","seat":0,"option":"take_stored"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 37, 39, '{"type":"buy","seat":0,"card":"cho_chang"}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 38, 40, '{"type":"chance","cards":["ernie_macmillan"]}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 39, 41, '{"type":"end_turn","seat":0}');
INSERT INTO public.moves VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cf50-721a-8646-f57c67060d77', 0, 2, '{"type":"turn","seat":0,"attack":0}');
INSERT INTO public.players VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c580-7329-a88d-dbb10a8c0029', 'Ann', 'ann', false, false, '2026-12-29 04:05:47.007729+00');
INSERT INTO public.players VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c59e-70e5-b785-c38cd386febf', 'Ben', 'ben', false, false, '2026-12-29 04:05:47.038177+00');
INSERT INTO public.players VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c5aa-73d5-a2b6-cade47eb1909', 'Jörg', 'jörg', false, false, '2026-12-29 04:05:47.05038+00');
INSERT INTO public.players VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c5b1-757d-9a19-398598149ca2', 'Żaneta', 'żaneta', false, false, '2026-12-29 04:05:47.057493+00');
INSERT INTO public.players VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca', 'Eva', 'eva', false, false, '2026-12-29 04:05:47.066696+00');
INSERT INTO public.players VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c5c8-76ea-893a-fb3b34c4e626', 'Gus', 'gus', false, false, '2026-12-29 04:05:47.080546+00');
INSERT INTO public.players VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c5cf-751c-8e5b-f223623b1a2e', 'Hana', 'hana', false, false, '2026-12-29 04:05:47.086924+00');
INSERT INTO public.players VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca5b-71b5-b8dc-087ed2a51545', 'Anonymous 7f106570', 'anonymous 7f106570', false, true, '2026-12-29 04:05:48.25601+00');
INSERT INTO public.players VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c5c2-7526-bafe-0587d2898b8d', 'Finn', 'finn', true, false, '2026-12-29 04:05:47.074057+00');
INSERT INTO public.results VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', '2026-03-07', NULL, 5, 'magistrar', NULL, '{01a2bff9-c580-7329-a88d-dbb10a8c0029,01a2bff9-c59e-70e5-b785-c38cd386febf}', '{1,0}', '{1,2}', '{7,4}', '{NULL,NULL}', '{marker_honoris,track_honoris}', '[{"seat":0,"name":"honoris","value":4},{"seat":0,"name":"round_markers","value":2},{"seat":0,"name":"track_distance","value":0},{"seat":1,"name":"honoris","value":7},{"seat":1,"name":"round_markers","value":3},{"seat":1,"name":"track_distance","value":1}]', -6240056827572281696);
INSERT INTO public.results VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6ec-757a-8ef0-c11d01bbc7ad', '2026-03-14', NULL, 6, 'magistrar', NULL, '{01a2bff9-c580-7329-a88d-dbb10a8c0029,01a2bff9-c59e-70e5-b785-c38cd386febf}', '{1,0}', '{1,2}', '{7,4}', '{NULL,NULL}', '{marker_honoris,track_honoris}', '[{"seat":0,"name":"honoris","value":4},{"seat":0,"name":"round_markers","value":2},{"seat":0,"name":"track_distance","value":0},{"seat":1,"name":"honoris","value":7},{"seat":1,"name":"round_markers","value":3},{"seat":1,"name":"track_distance","value":1}]', 4728300689335057973);
INSERT INTO public.results VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', '2026-03-07', NULL, 9, 'dark_arts', NULL, '{01a2bff9-c580-7329-a88d-dbb10a8c0029,01a2bff9-c59e-70e5-b785-c38cd386febf}', '{1,0}', '{1,2}', '{3,2}', '{hufflepuff,ravenclaw}', '{}', '[{"seat":0,"name":"stuns_dealt","value":2},{"seat":0,"name":"stuns_taken","value":3},{"seat":0,"name":"clean_wins","value":0},{"seat":0,"name":"comeback_wins","value":0},{"seat":1,"name":"stuns_dealt","value":3},{"seat":1,"name":"stuns_taken","value":2},{"seat":1,"name":"clean_wins","value":0},{"seat":1,"name":"comeback_wins","value":1}]', 586523356234342179);
INSERT INTO public.results VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c739-73f1-a3aa-845a9a7d5f46', '2026-03-14', NULL, 10, 'dark_arts', NULL, '{01a2bff9-c580-7329-a88d-dbb10a8c0029,01a2bff9-c59e-70e5-b785-c38cd386febf}', '{1,0}', '{1,2}', '{3,2}', '{hufflepuff,ravenclaw}', '{}', '[{"seat":0,"name":"stuns_dealt","value":2},{"seat":0,"name":"stuns_taken","value":3},{"seat":0,"name":"clean_wins","value":0},{"seat":0,"name":"comeback_wins","value":0},{"seat":1,"name":"stuns_dealt","value":3},{"seat":1,"name":"stuns_taken","value":2},{"seat":1,"name":"clean_wins","value":0},{"seat":1,"name":"comeback_wins","value":1}]', -6403187484019957728);
INSERT INTO public.results VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c903-713f-b87f-72c9a0aed902', '2026-03-15', '2026-03-14 18:30:00.25+00', 14, 'other', 'azul', '{01a2bff9-c5c8-76ea-893a-fb3b34c4e626,NULL}', '{1,0}', '{1,2}', '{70,61.5}', '{NULL,NULL}', '{}', '[]', 7172869341998040935);
INSERT INTO public.results VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c958-724c-988d-fc1639e658e1', '2026-03-14', NULL, 19, 'dark_arts', NULL, '{01a2bff9-c580-7329-a88d-dbb10a8c0029,01a2bff9-c59e-70e5-b785-c38cd386febf}', '{1,0}', '{1,2}', '{NULL,NULL}', '{NULL,NULL}', '{}', '[]', -6403187484019957728);
INSERT INTO public.results VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', '2026-03-07', NULL, 1, 'stupefy', NULL, '{01a2bff9-c580-7329-a88d-dbb10a8c0029,01a2bff9-c59e-70e5-b785-c38cd386febf,01a2bff9-c5aa-73d5-a2b6-cade47eb1909,01a2bff9-c5b1-757d-9a19-398598149ca2,01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca}', '{0,1,2,0,3}', '{1,2,3,4}', '{808,325,118,71}', '{gryffindor,ravenclaw,slytherin,hufflepuff}', '{}', '[{"seat":0,"name":"potion_master_titles","value":0},{"seat":0,"name":"latecomer_titles","value":0},{"seat":0,"name":"potions","value":2},{"seat":0,"name":"favours","value":4},{"seat":0,"name":"delay_tokens","value":1},{"seat":1,"name":"potion_master_titles","value":0},{"seat":1,"name":"latecomer_titles","value":0},{"seat":1,"name":"potions","value":1},{"seat":1,"name":"favours","value":4},{"seat":1,"name":"delay_tokens","value":0},{"seat":2,"name":"potion_master_titles","value":0},{"seat":2,"name":"latecomer_titles","value":0},{"seat":2,"name":"potions","value":1},{"seat":2,"name":"favours","value":1},{"seat":2,"name":"delay_tokens","value":1},{"seat":3,"name":"potion_master_titles","value":1},{"seat":3,"name":"latecomer_titles","value":0},{"seat":3,"name":"potions","value":3},{"seat":3,"name":"favours","value":0},{"seat":3,"name":"delay_tokens","value":1},{"seat":4,"name":"potion_master_titles","value":0},{"seat":4,"name":"latecomer_titles","value":1},{"seat":4,"name":"potions","value":2},{"seat":4,"name":"favours","value":1},{"seat":4,"name":"delay_tokens","value":2}]', 639600834751684759);
INSERT INTO public.results VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c67d-7165-ae8d-ed475d402cd8', '2026-03-14', NULL, 2, 'stupefy', NULL, '{01a2bff9-c580-7329-a88d-dbb10a8c0029,01a2bff9-c59e-70e5-b785-c38cd386febf,01a2bff9-c5aa-73d5-a2b6-cade47eb1909,01a2bff9-c5b1-757d-9a19-398598149ca2,01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca}', '{0,1,2,0,3}', '{1,2,3,4}', '{808,325,118,71}', '{gryffindor,ravenclaw,slytherin,hufflepuff}', '{}', '[{"seat":0,"name":"potion_master_titles","value":0},{"seat":0,"name":"latecomer_titles","value":0},{"seat":0,"name":"potions","value":2},{"seat":0,"name":"favours","value":4},{"seat":0,"name":"delay_tokens","value":1},{"seat":1,"name":"potion_master_titles","value":0},{"seat":1,"name":"latecomer_titles","value":0},{"seat":1,"name":"potions","value":1},{"seat":1,"name":"favours","value":4},{"seat":1,"name":"delay_tokens","value":0},{"seat":2,"name":"potion_master_titles","value":0},{"seat":2,"name":"latecomer_titles","value":0},{"seat":2,"name":"potions","value":1},{"seat":2,"name":"favours","value":1},{"seat":2,"name":"delay_tokens","value":1},{"seat":3,"name":"potion_master_titles","value":1},{"seat":3,"name":"latecomer_titles","value":0},{"seat":3,"name":"potions","value":3},{"seat":3,"name":"favours","value":0},{"seat":3,"name":"delay_tokens","value":1},{"seat":4,"name":"potion_master_titles","value":0},{"seat":4,"name":"latecomer_titles","value":1},{"seat":4,"name":"potions","value":2},{"seat":4,"name":"favours","value":1},{"seat":4,"name":"delay_tokens","value":2}]', 4893015354021355453);
INSERT INTO public.results VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca66-739f-86ed-327e9d3dfbdd', '2025-12-06', '2025-12-06 19:00:00+00', 28, 'other', 'cascadia', '{01a2bff9-c59e-70e5-b785-c38cd386febf,01a2bff9-ca5b-71b5-b8dc-087ed2a51545}', '{0,1}', '{1,2}', '{94,88}', '{NULL,NULL}', '{}', '[]', 6582130965776018953);
INSERT INTO public.results VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cad5-70be-9d97-0a6ef3ba0fc6', '2026-04-04', NULL, 29, 'other', 'azul', '{01a2bff9-c580-7329-a88d-dbb10a8c0029,01a2bff9-c5b1-757d-9a19-398598149ca2}', '{0,1}', '{1,2}', '{NULL,NULL}', '{NULL,NULL}', '{}', '[]', -426423818422877078);
INSERT INTO public.results VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb13-75d1-a57a-f5863ffc0485', '2026-04-04', NULL, 30, 'other', 'azul', '{01a2bff9-c5aa-73d5-a2b6-cade47eb1909,01a2bff9-c5c2-7526-bafe-0587d2898b8d}', '{0,1}', '{1,2}', '{NULL,NULL}', '{NULL,NULL}', '{}', '[]', 4704933221140232388);
INSERT INTO public.results VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb6a-71a2-a8ac-00acd0298641', '2026-04-04', NULL, 31, 'other', 'azul', '{01a2bff9-c59e-70e5-b785-c38cd386febf,01a2bff9-c5c8-76ea-893a-fb3b34c4e626}', '{0,1}', '{1,2}', '{NULL,NULL}', '{NULL,NULL}', '{}', '[]', 5176259020152307891);
INSERT INTO public.results VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb8f-7680-b03f-3bfbc8c9b9f8', '2026-04-04', NULL, 32, 'other', 'azul', '{01a2bff9-c5b1-757d-9a19-398598149ca2,01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca}', '{0,1}', '{1,2}', '{NULL,NULL}', '{NULL,NULL}', '{}', '[]', 610178847220268450);
INSERT INTO public.results VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbe4-7410-bdc9-9f8da64697ef', '2026-04-04', NULL, 33, 'other', 'azul', '{01a2bff9-c5b1-757d-9a19-398598149ca2,01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca}', '{0,1}', '{1,2}', '{NULL,NULL}', '{NULL,NULL}', '{}', '[]', 610178847220268450);
INSERT INTO public.results VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc08-749e-8ec3-663c6fc74811', '2026-04-04', NULL, 34, 'other', 'azul', '{01a2bff9-c5aa-73d5-a2b6-cade47eb1909,01a2bff9-c5c2-7526-bafe-0587d2898b8d}', '{0,1}', '{1,2}', '{NULL,NULL}', '{NULL,NULL}', '{}', '[]', 4704933221140232388);
INSERT INTO public.results VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc5c-76c2-abaa-278b1fe3d82a', '2026-04-04', NULL, 35, 'other', 'azul', '{01a2bff9-c5b1-757d-9a19-398598149ca2,01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca}', '{0,1}', '{1,2}', '{NULL,NULL}', '{NULL,NULL}', '{}', '[]', 610178847220268450);
INSERT INTO public.results VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc85-7661-afe9-464f3e86ce2a', '2026-04-04', NULL, 36, 'other', 'azul', '{01a2bff9-c5aa-73d5-a2b6-cade47eb1909,01a2bff9-c5c2-7526-bafe-0587d2898b8d}', '{0,1}', '{1,2}', '{NULL,NULL}', '{NULL,NULL}', '{}', '[]', 4704933221140232388);
INSERT INTO public.results VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cd01-7124-b101-77daead0773a', '2026-04-04', NULL, 37, 'other', 'azul', '{01a2bff9-c5c2-7526-bafe-0587d2898b8d,01a2bff9-c5c8-76ea-893a-fb3b34c4e626,01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca,01a2bff9-c5b1-757d-9a19-398598149ca2}', '{0,1,2,3}', '{1,2,3,4}', '{NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL}', '{}', '[]', 6722340897464830302);
INSERT INTO public.results VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cd99-76cf-a147-854eebb27d3a', '2026-03-30', NULL, 39, 'other', 'azul', '{01a2bff9-c59e-70e5-b785-c38cd386febf,01a2bff9-c580-7329-a88d-dbb10a8c0029}', '{0,1}', '{1,2}', '{NULL,NULL}', '{NULL,NULL}', '{}', '[]', -6606332116100170428);
INSERT INTO public.results VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca2a-7586-9098-43d1dbe21453', '2025-11-01', NULL, 27, 'other', 'wingspan', '{01a2bff9-c580-7329-a88d-dbb10a8c0029,01a2bff9-c5cf-751c-8e5b-f223623b1a2e}', '{1,0}', '{1,2}', '{92,80}', '{NULL,NULL}', '{}', '[]', 784790938611140895);
INSERT INTO public.results VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-d004-712e-b181-519473c44f3b', '2026-03-14', NULL, 43, 'other', 'azul', '{01a2bff9-c580-7329-a88d-dbb10a8c0029,01a2bff9-c59e-70e5-b785-c38cd386febf}', '{0,1}', '{1,2}', '{NULL,NULL}', '{NULL,NULL}', '{}', '[]', -4713674425528656779);
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 1, '{"round":1,"declared":false,"rewards":["potion","potion","potion","potion","points_40","points_40","points_40","favour"],"spells":[{"spell":"misspell","target":1},{"spell":"misspell","target":3},{"spell":"protego"},{"spell":"misspell","target":2},{"spell":"protego"}],"stunned":[],"protected":[2,4],"picks":[{"seat":0,"reward":"points_40"},{"seat":1,"reward":"prefect"},{"seat":3,"reward":"potion"},{"seat":0,"reward":"potion"},{"seat":1,"reward":"points_40"},{"seat":3,"reward":"points_40"},{"seat":0,"reward":"favour"},{"seat":1,"reward":"potion"},{"seat":3,"reward":"potion"}],"point_cards":{"gryffindor":80,"hufflepuff":0,"ravenclaw":40,"slytherin":0},"seats":[{"potions":1,"favours":1,"delay_tokens":0},{"potions":1,"favours":0,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":0},{"potions":2,"favours":0,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":0}],"prefect":1,"left_over":0}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 2, '{"round":2,"declared":false,"rewards":["points_40","private_lesson","points_20","points_10","points_10","favour","favour","points_20"],"spells":[{"spell":"stupefy","target":4},{"spell":"stupefy","target":3},{"spell":"misspell","target":4},{"spell":"protego"},{"spell":"stupefy","target":2}],"stunned":[2,4],"protected":[3],"picks":[{"seat":1,"reward":"favour"},{"seat":0,"reward":"private_lesson"},{"seat":1,"reward":"favour"},{"seat":0,"reward":"points_20"},{"seat":1,"reward":"points_20"},{"seat":0,"reward":"points_10"},{"seat":1,"reward":"points_40"},{"seat":0,"reward":"prefect"},{"seat":1,"reward":"points_10"}],"point_cards":{"gryffindor":30,"hufflepuff":0,"ravenclaw":70,"slytherin":0},"seats":[{"potions":0,"favours":0,"delay_tokens":0},{"potions":0,"favours":2,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":1},{"potions":0,"favours":0,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":1}],"prefect":0,"left_over":0}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 3, '{"round":3,"declared":false,"rewards":["favour","favour","points_20","points_20","points_10","points_10","private_lesson","points_20"],"spells":[{"spell":"protego"},{"spell":"misspell","target":0},{"spell":"protego"},{"spell":"misspell","target":1},{"spell":"protego"}],"stunned":[],"protected":[0,2,4],"picks":[{"seat":1,"reward":"points_20"},{"seat":3,"reward":"points_10"},{"seat":1,"reward":"favour"},{"seat":3,"reward":"points_20"},{"seat":1,"reward":"favour"},{"seat":3,"reward":"points_10"},{"seat":1,"reward":"points_20"},{"seat":3,"reward":"private_lesson"},{"seat":1,"reward":"prefect"}],"point_cards":{"gryffindor":40,"hufflepuff":0,"ravenclaw":40,"slytherin":0},"seats":[{"potions":0,"favours":0,"delay_tokens":0},{"potions":0,"favours":2,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":0}],"prefect":1,"left_over":0}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 4, '{"round":4,"declared":false,"rewards":["points_10","favour","points_10","points_10","points_10","potion","points_20","points_20"],"spells":[{"spell":"misspell","target":4},{"spell":"protego"},{"spell":"misspell","target":0},{"spell":"stupefy","target":2},{"spell":"misspell","target":0}],"stunned":[2],"protected":[1],"picks":[{"seat":3,"reward":"points_10"},{"seat":4,"reward":"points_10"},{"seat":0,"reward":"prefect"},{"seat":3,"reward":"points_10"},{"seat":4,"reward":"points_10"},{"seat":0,"reward":"points_20"},{"seat":3,"reward":"points_20"},{"seat":4,"reward":"potion"},{"seat":0,"reward":"favour"}],"point_cards":{"gryffindor":60,"hufflepuff":20,"ravenclaw":0,"slytherin":0},"seats":[{"potions":0,"favours":1,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":1},{"potions":0,"favours":0,"delay_tokens":0},{"potions":1,"favours":0,"delay_tokens":0}],"prefect":0,"left_over":0}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 1, '{"round":1,"declared":false,"leader":0,"duels":[{"chips":["special","light"],"spells":["weak","weak"],"winners":[]},{"chips":["dark","light"],"spells":["strong","medium"],"winners":[0]},{"chips":["light","dark"],"spells":["medium","weak"],"winners":[0]},{"chips":["dark","light"],"spells":["strong","medium"],"winners":[0]},{"chips":["dark","light"],"spells":["weak","weak"],"winners":[]},{"chips":["light","light"],"spells":["medium","strong"],"winners":[1]}],"pawns":[{"seat":0,"duels_won":3,"towards":[],"from":0,"steps":-1,"to":-1,"adjusted_steps":0,"adjusted_honoris":0},{"seat":1,"duels_won":1,"towards":[],"from":0,"steps":1,"to":1,"adjusted_steps":0,"adjusted_honoris":0}],"marker":0}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 2, '{"round":2,"declared":false,"leader":1,"duels":[{"chips":["light","light"],"spells":["weak","medium"],"winners":[1]},{"chips":["dark","light"],"spells":["weak","medium"],"winners":[1]},{"chips":["light","special"],"spells":["strong","medium"],"winners":[0]},{"chips":["light","light"],"spells":["medium","weak"],"winners":[0]},{"chips":["dark","light"],"spells":["medium","strong"],"winners":[1]},{"chips":["light","dark"],"spells":["medium","medium"],"winners":[]}],"pawns":[{"seat":0,"duels_won":2,"towards":[],"from":-1,"steps":2,"to":1,"adjusted_steps":0,"adjusted_honoris":0},{"seat":1,"duels_won":3,"towards":[],"from":1,"steps":3,"to":4,"adjusted_steps":0,"adjusted_honoris":0}],"marker":1}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 3, '{"round":3,"declared":false,"leader":0,"duels":[{"chips":["dark","dark"],"spells":["weak","weak"],"winners":[]},{"chips":["light","light"],"spells":["weak","strong"],"winners":[1]},{"chips":["light","light"],"spells":["strong","weak"],"winners":[0]},{"chips":["dark","light"],"spells":["medium","weak"],"winners":[0]},{"chips":["dark","dark"],"spells":["medium","medium"],"winners":[]},{"chips":["dark","light"],"spells":["strong","weak"],"winners":[0]}],"pawns":[{"seat":0,"duels_won":3,"towards":[],"from":1,"steps":-1,"to":0,"adjusted_steps":0,"adjusted_honoris":0},{"seat":1,"duels_won":1,"towards":[],"from":4,"steps":1,"to":5,"adjusted_steps":0,"adjusted_honoris":0}],"marker":0}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 4, '{"round":4,"declared":false,"leader":1,"duels":[{"chips":["light","dark"],"spells":["weak","medium"],"winners":[1]},{"chips":["special","dark"],"spells":["weak","medium"],"winners":[1]},{"chips":["dark","special"],"spells":["weak","weak"],"winners":[]},{"chips":["dark","dark"],"spells":["medium","medium"],"winners":[]},{"chips":["dark","dark"],"spells":["medium","strong"],"winners":[1]},{"chips":["dark","dark"],"spells":["medium","medium"],"winners":[]}],"pawns":[{"seat":0,"duels_won":0,"towards":[],"from":0,"steps":0,"to":0,"adjusted_steps":0,"adjusted_honoris":0},{"seat":1,"duels_won":3,"towards":[],"from":5,"steps":-3,"to":2,"adjusted_steps":0,"adjusted_honoris":0}],"marker":1}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 5, '{"round":5,"declared":false,"leader":null,"duels":[{"chips":["light","dark"],"spells":["weak","weak"],"winners":[]},{"chips":["light","dark"],"spells":["medium","medium"],"winners":[]},{"chips":["light","dark"],"spells":["medium","strong"],"winners":[1]},{"chips":["dark","dark"],"spells":["medium","medium"],"winners":[]},{"chips":["light","dark"],"spells":["none","none"],"winners":[]},{"chips":["light","light"],"spells":["none","none"],"winners":[]}],"pawns":[{"seat":0,"duels_won":0,"towards":[],"from":0,"steps":0,"to":0,"adjusted_steps":0,"adjusted_honoris":0},{"seat":1,"duels_won":1,"towards":[],"from":2,"steps":-1,"to":1,"adjusted_steps":0,"adjusted_honoris":0}],"marker":1}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 1, '{"round":1,"declared":false,"leader":0,"duels":[{"chips":["special","light"],"spells":["weak","weak"],"winners":[]},{"chips":["dark","light"],"spells":["strong","medium"],"winners":[0]},{"chips":["light","dark"],"spells":["medium","weak"],"winners":[0]},{"chips":["dark","light"],"spells":["strong","medium"],"winners":[0]},{"chips":["dark","light"],"spells":["weak","weak"],"winners":[]},{"chips":["light","light"],"spells":["medium","strong"],"winners":[1]}],"pawns":[{"seat":0,"duels_won":3,"towards":[],"from":0,"steps":-1,"to":-1,"adjusted_steps":0,"adjusted_honoris":0},{"seat":1,"duels_won":1,"towards":[],"from":0,"steps":1,"to":1,"adjusted_steps":0,"adjusted_honoris":0}],"marker":0}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 2, '{"round":2,"declared":false,"leader":1,"duels":[{"chips":["light","light"],"spells":["weak","medium"],"winners":[1]},{"chips":["dark","light"],"spells":["weak","medium"],"winners":[1]},{"chips":["light","special"],"spells":["strong","medium"],"winners":[0]},{"chips":["light","light"],"spells":["medium","weak"],"winners":[0]},{"chips":["dark","light"],"spells":["medium","strong"],"winners":[1]},{"chips":["light","dark"],"spells":["medium","medium"],"winners":[]}],"pawns":[{"seat":0,"duels_won":2,"towards":[],"from":-1,"steps":2,"to":1,"adjusted_steps":0,"adjusted_honoris":0},{"seat":1,"duels_won":3,"towards":[],"from":1,"steps":3,"to":4,"adjusted_steps":0,"adjusted_honoris":0}],"marker":1}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 1, '{"round":1,"winner":0,"stunned":1,"declared":false,"first":0,"stuns":[1,0],"seats":[{"seat":0,"turns":5,"pushed":8,"healed":1,"bought":[]},{"seat":1,"turns":4,"pushed":3,"healed":1,"bought":[]}]}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 2, '{"round":2,"winner":1,"stunned":0,"declared":false,"first":1,"stuns":[1,1],"seats":[{"seat":0,"turns":7,"pushed":5,"healed":2,"bought":[]},{"seat":1,"turns":8,"pushed":9,"healed":5,"bought":[{"card":"books","copies":2}]}]}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 3, '{"round":3,"winner":0,"stunned":1,"declared":true,"first":null,"stuns":[2,1],"seats":[]}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 4, '{"round":4,"winner":1,"stunned":0,"declared":false,"first":0,"stuns":[2,2],"seats":[{"seat":0,"turns":2,"pushed":4,"healed":0,"bought":[]},{"seat":1,"turns":2,"pushed":7,"healed":1,"bought":[]}]}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 5, '{"round":5,"winner":1,"stunned":0,"declared":false,"first":0,"stuns":[2,3],"seats":[{"seat":0,"turns":2,"pushed":6,"healed":1,"bought":[]},{"seat":1,"turns":2,"pushed":8,"healed":0,"bought":[]}]}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 1, '{"round":1,"winner":0,"stunned":1,"declared":false,"first":0,"stuns":[1,0],"seats":[{"seat":0,"turns":5,"pushed":8,"healed":1,"bought":[]},{"seat":1,"turns":4,"pushed":3,"healed":1,"bought":[]}]}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 1, '{"round":1,"declared":false,"rewards":["potion","potion","potion","potion","points_40","points_40","points_40","favour"],"spells":[{"spell":"misspell","target":1},{"spell":"misspell","target":3},{"spell":"protego"},{"spell":"misspell","target":2},{"spell":"protego"}],"stunned":[],"protected":[2,4],"picks":[{"seat":0,"reward":"points_40"},{"seat":1,"reward":"prefect"},{"seat":3,"reward":"potion"},{"seat":0,"reward":"potion"},{"seat":1,"reward":"points_40"},{"seat":3,"reward":"points_40"},{"seat":0,"reward":"favour"},{"seat":1,"reward":"potion"},{"seat":3,"reward":"potion"}],"point_cards":{"gryffindor":80,"hufflepuff":0,"ravenclaw":40,"slytherin":0},"seats":[{"potions":1,"favours":1,"delay_tokens":0},{"potions":1,"favours":0,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":0},{"potions":2,"favours":0,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":0}],"prefect":1,"left_over":0}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 2, '{"round":2,"declared":false,"rewards":["points_40","private_lesson","points_20","points_10","points_10","favour","favour","points_20"],"spells":[{"spell":"stupefy","target":4},{"spell":"stupefy","target":3},{"spell":"misspell","target":4},{"spell":"protego"},{"spell":"stupefy","target":2}],"stunned":[2,4],"protected":[3],"picks":[{"seat":1,"reward":"favour"},{"seat":0,"reward":"private_lesson"},{"seat":1,"reward":"favour"},{"seat":0,"reward":"points_20"},{"seat":1,"reward":"points_20"},{"seat":0,"reward":"points_10"},{"seat":1,"reward":"points_40"},{"seat":0,"reward":"prefect"},{"seat":1,"reward":"points_10"}],"point_cards":{"gryffindor":30,"hufflepuff":0,"ravenclaw":70,"slytherin":0},"seats":[{"potions":0,"favours":0,"delay_tokens":0},{"potions":0,"favours":2,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":1},{"potions":0,"favours":0,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":1}],"prefect":0,"left_over":0}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 3, '{"round":3,"declared":false,"rewards":["favour","favour","points_20","points_20","points_10","points_10","private_lesson","points_20"],"spells":[{"spell":"protego"},{"spell":"misspell","target":0},{"spell":"protego"},{"spell":"misspell","target":1},{"spell":"protego"}],"stunned":[],"protected":[0,2,4],"picks":[{"seat":1,"reward":"points_20"},{"seat":3,"reward":"points_10"},{"seat":1,"reward":"favour"},{"seat":3,"reward":"points_20"},{"seat":1,"reward":"favour"},{"seat":3,"reward":"points_10"},{"seat":1,"reward":"points_20"},{"seat":3,"reward":"private_lesson"},{"seat":1,"reward":"prefect"}],"point_cards":{"gryffindor":40,"hufflepuff":0,"ravenclaw":40,"slytherin":0},"seats":[{"potions":0,"favours":0,"delay_tokens":0},{"potions":0,"favours":2,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":0}],"prefect":1,"left_over":0}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 4, '{"round":4,"declared":false,"rewards":["points_10","favour","points_10","points_10","points_10","potion","points_20","points_20"],"spells":[{"spell":"misspell","target":4},{"spell":"protego"},{"spell":"misspell","target":0},{"spell":"stupefy","target":2},{"spell":"misspell","target":0}],"stunned":[2],"protected":[1],"picks":[{"seat":3,"reward":"points_10"},{"seat":4,"reward":"points_10"},{"seat":0,"reward":"prefect"},{"seat":3,"reward":"points_10"},{"seat":4,"reward":"points_10"},{"seat":0,"reward":"points_20"},{"seat":3,"reward":"points_20"},{"seat":4,"reward":"potion"},{"seat":0,"reward":"favour"}],"point_cards":{"gryffindor":60,"hufflepuff":20,"ravenclaw":0,"slytherin":0},"seats":[{"potions":0,"favours":1,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":1},{"potions":0,"favours":0,"delay_tokens":0},{"potions":1,"favours":0,"delay_tokens":0}],"prefect":0,"left_over":0}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 5, '{"round":5,"declared":false,"rewards":["time_turner","points_20","points_40","points_20","favour","points_20","potion","points_10"],"spells":[{"spell":"stupefy","target":1},{"spell":"misspell","target":2},{"spell":"stupefy","target":4},{"spell":"misspell","target":2},{"spell":"misspell","target":1}],"stunned":[1,4],"protected":[],"picks":[{"seat":0,"reward":"prefect"},{"seat":2,"reward":"time_turner"},{"seat":3,"reward":"points_20"},{"seat":0,"reward":"points_20"},{"seat":2,"reward":"potion"},{"seat":3,"reward":"points_20"},{"seat":0,"reward":"points_10"},{"seat":2,"reward":"favour"},{"seat":3,"reward":"points_40"}],"point_cards":{"gryffindor":110,"hufflepuff":0,"ravenclaw":0,"slytherin":0},"seats":[{"potions":0,"favours":0,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":1},{"potions":1,"favours":1,"delay_tokens":-2},{"potions":0,"favours":0,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":1}],"prefect":0,"left_over":0}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 6, '{"round":6,"declared":false,"rewards":["favour","potion","points_40","private_lesson","points_40","points_20","points_10","time_turner"],"spells":[{"spell":"misspell","target":4},{"spell":"stupefy","target":2},{"spell":"stupefy","target":4},{"spell":"stupefy","target":4},{"spell":"protego"}],"stunned":[2],"protected":[4],"picks":[{"seat":0,"reward":"points_40"},{"seat":1,"reward":"private_lesson"},{"seat":3,"reward":"potion"},{"seat":0,"reward":"favour"},{"seat":1,"reward":"points_10"},{"seat":3,"reward":"points_40"},{"seat":0,"reward":"prefect"},{"seat":1,"reward":"time_turner"},{"seat":3,"reward":"points_20"}],"point_cards":{"gryffindor":100,"hufflepuff":0,"ravenclaw":10,"slytherin":0},"seats":[{"potions":0,"favours":1,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":-1},{"potions":0,"favours":0,"delay_tokens":1},{"potions":1,"favours":0,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":0}],"prefect":0,"left_over":0}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 7, '{"round":7,"declared":false,"rewards":["points_10","points_20","points_10","points_10","points_20","favour","potion","favour"],"spells":[{"spell":"misspell","target":4},{"spell":"protego"},{"spell":"stupefy","target":1},{"spell":"misspell","target":4},{"spell":"misspell","target":0}],"stunned":[],"protected":[1],"picks":[{"seat":0,"reward":"points_10"},{"seat":2,"reward":"prefect"},{"seat":3,"reward":"points_10"},{"seat":4,"reward":"points_20"},{"seat":0,"reward":"potion"},{"seat":2,"reward":"points_20"},{"seat":3,"reward":"points_10"},{"seat":4,"reward":"favour"},{"seat":0,"reward":"favour"}],"point_cards":{"gryffindor":30,"hufflepuff":20,"ravenclaw":0,"slytherin":20},"seats":[{"potions":1,"favours":1,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":0},{"potions":0,"favours":1,"delay_tokens":0}],"prefect":2,"left_over":0}');
INSERT INTO public.rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 8, '{"round":8,"declared":false,"rewards":["points_20","points_40","points_10","points_20","points_10","potion","points_40","points_40"],"spells":[{"spell":"misspell","target":4},{"spell":"protego"},{"spell":"misspell","target":0},{"spell":"misspell","target":1},{"spell":"misspell","target":0}],"stunned":[],"protected":[1],"picks":[{"seat":2,"reward":"points_10"},{"seat":3,"reward":"points_40"},{"seat":4,"reward":"points_20"},{"seat":0,"reward":"points_40"},{"seat":2,"reward":"prefect"},{"seat":3,"reward":"points_20"},{"seat":4,"reward":"potion"},{"seat":0,"reward":"points_10"},{"seat":2,"reward":"points_40"}],"point_cards":{"gryffindor":110,"hufflepuff":20,"ravenclaw":0,"slytherin":50},"seats":[{"potions":0,"favours":0,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":0},{"potions":0,"favours":0,"delay_tokens":0},{"potions":1,"favours":0,"delay_tokens":0}],"prefect":2,"left_over":0}');
INSERT INTO public.rulesets VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c9b9-7505-bf90-98265a8fc643', 'stupefy', 'Our box', '{"latecomer_penalty":5}', true, '2026-12-29 04:05:48.089475+00');
INSERT INTO public.seasons VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cd51-74c7-b732-0dc3a29fb68b', 'Azul', '2026-03-01', '2026-03-31', NULL, '{"points":{"win":3,"draw":1,"loss":0},"points_by_rank":{},"best_of":null,"min_played":0,"tie_breaks":["wins","head_to_head"]}', '2026-12-29 04:05:49.009171+00', '{Azul}', '2026-12-29 04:05:49.059709+00', '2026-12-29 04:05:49.062246+00');
INSERT INTO public.seasons VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c5fb-761c-9cff-0ded0c693a23', 'Spring', '2026-03-01', '2026-05-31', '{stupefy,magistrar}', '{"points":{"win":3,"draw":1,"loss":0},"points_by_rank":{"4":[5,3,1,0]},"best_of":6,"min_played":2,"tie_breaks":["wins","head_to_head"]}', '2026-12-29 04:05:47.13114+00', NULL, NULL, '2999-01-01 00:00:00+00');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 1, '01a2bff9-c59e-70e5-b785-c38cd386febf');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 2, '01a2bff9-c5aa-73d5-a2b6-cade47eb1909');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 3, '01a2bff9-c5b1-757d-9a19-398598149ca2');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c62a-73a8-bee1-5dc1581b20dc', 4, '01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c67d-7165-ae8d-ed475d402cd8', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c67d-7165-ae8d-ed475d402cd8', 1, '01a2bff9-c59e-70e5-b785-c38cd386febf');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c67d-7165-ae8d-ed475d402cd8', 2, '01a2bff9-c5aa-73d5-a2b6-cade47eb1909');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c67d-7165-ae8d-ed475d402cd8', 3, '01a2bff9-c5b1-757d-9a19-398598149ca2');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c67d-7165-ae8d-ed475d402cd8', 4, '01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 1, '01a2bff9-c59e-70e5-b785-c38cd386febf');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 2, '01a2bff9-c5aa-73d5-a2b6-cade47eb1909');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 3, '01a2bff9-c5b1-757d-9a19-398598149ca2');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6a2-725d-89b3-4689bff0e323', 4, '01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6dc-70a8-a898-39e086634c32', 1, '01a2bff9-c59e-70e5-b785-c38cd386febf');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6ec-757a-8ef0-c11d01bbc7ad', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6ec-757a-8ef0-c11d01bbc7ad', 1, '01a2bff9-c59e-70e5-b785-c38cd386febf');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c6f7-7389-aec1-58b88e5584a2', 1, '01a2bff9-c59e-70e5-b785-c38cd386febf');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c721-728b-96f9-50a467816474', 1, '01a2bff9-c59e-70e5-b785-c38cd386febf');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c739-73f1-a3aa-845a9a7d5f46', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c739-73f1-a3aa-845a9a7d5f46', 1, '01a2bff9-c59e-70e5-b785-c38cd386febf');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c748-764c-bec3-025d8bd451b8', 1, '01a2bff9-c59e-70e5-b785-c38cd386febf');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c762-703b-949f-3cd04e6aa3d2', 1, '01a2bff9-c59e-70e5-b785-c38cd386febf');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c903-713f-b87f-72c9a0aed902', 0, '01a2bff9-c5c8-76ea-893a-fb3b34c4e626');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c958-724c-988d-fc1639e658e1', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c958-724c-988d-fc1639e658e1', 1, '01a2bff9-c59e-70e5-b785-c38cd386febf');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c980-7552-9fce-98cb76cfa8b4', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c980-7552-9fce-98cb76cfa8b4', 1, '01a2bff9-c59e-70e5-b785-c38cd386febf');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c99a-7501-a9fe-8cb58c0a1f2e', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c99a-7501-a9fe-8cb58c0a1f2e', 1, '01a2bff9-c59e-70e5-b785-c38cd386febf');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca66-739f-86ed-327e9d3dfbdd', 0, '01a2bff9-c59e-70e5-b785-c38cd386febf');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca66-739f-86ed-327e9d3dfbdd', 1, '01a2bff9-ca5b-71b5-b8dc-087ed2a51545');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cad5-70be-9d97-0a6ef3ba0fc6', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cad5-70be-9d97-0a6ef3ba0fc6', 1, '01a2bff9-c5b1-757d-9a19-398598149ca2');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb13-75d1-a57a-f5863ffc0485', 0, '01a2bff9-c5aa-73d5-a2b6-cade47eb1909');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb13-75d1-a57a-f5863ffc0485', 1, '01a2bff9-c5c2-7526-bafe-0587d2898b8d');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb6a-71a2-a8ac-00acd0298641', 0, '01a2bff9-c59e-70e5-b785-c38cd386febf');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb6a-71a2-a8ac-00acd0298641', 1, '01a2bff9-c5c8-76ea-893a-fb3b34c4e626');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb8f-7680-b03f-3bfbc8c9b9f8', 0, '01a2bff9-c5b1-757d-9a19-398598149ca2');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb8f-7680-b03f-3bfbc8c9b9f8', 1, '01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbe4-7410-bdc9-9f8da64697ef', 0, '01a2bff9-c5b1-757d-9a19-398598149ca2');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbe4-7410-bdc9-9f8da64697ef', 1, '01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc08-749e-8ec3-663c6fc74811', 0, '01a2bff9-c5aa-73d5-a2b6-cade47eb1909');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc08-749e-8ec3-663c6fc74811', 1, '01a2bff9-c5c2-7526-bafe-0587d2898b8d');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc5c-76c2-abaa-278b1fe3d82a', 0, '01a2bff9-c5b1-757d-9a19-398598149ca2');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc5c-76c2-abaa-278b1fe3d82a', 1, '01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc85-7661-afe9-464f3e86ce2a', 0, '01a2bff9-c5aa-73d5-a2b6-cade47eb1909');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc85-7661-afe9-464f3e86ce2a', 1, '01a2bff9-c5c2-7526-bafe-0587d2898b8d');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cd01-7124-b101-77daead0773a', 0, '01a2bff9-c5c2-7526-bafe-0587d2898b8d');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cd01-7124-b101-77daead0773a', 1, '01a2bff9-c5c8-76ea-893a-fb3b34c4e626');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cd01-7124-b101-77daead0773a', 2, '01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cd01-7124-b101-77daead0773a', 3, '01a2bff9-c5b1-757d-9a19-398598149ca2');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cd99-76cf-a147-854eebb27d3a', 0, '01a2bff9-c59e-70e5-b785-c38cd386febf');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cd99-76cf-a147-854eebb27d3a', 1, '01a2bff9-c580-7329-a88d-dbb10a8c0029');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca2a-7586-9098-43d1dbe21453', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca2a-7586-9098-43d1dbe21453', 1, '01a2bff9-c5cf-751c-8e5b-f223623b1a2e');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cf50-721a-8646-f57c67060d77', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cf50-721a-8646-f57c67060d77', 1, '01a2bff9-c59e-70e5-b785-c38cd386febf');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-d004-712e-b181-519473c44f3b', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029');
INSERT INTO public.seats VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-d004-712e-b181-519473c44f3b', 1, '01a2bff9-c59e-70e5-b785-c38cd386febf');
INSERT INTO public.table_matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cad5-70be-9d97-0a6ef3ba0fc6', '01a2bff9-caad-7116-bf1c-d43fbb355e8a', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1');
INSERT INTO public.table_matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb13-75d1-a57a-f5863ffc0485', '01a2bff9-caad-7116-bf1c-d441df45852f', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1');
INSERT INTO public.table_matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb6a-71a2-a8ac-00acd0298641', '01a2bff9-cb5d-7476-85ad-b4b9d0848905', '01a2bff9-cb4c-7166-8308-7d6bf888c834');
INSERT INTO public.table_matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb8f-7680-b03f-3bfbc8c9b9f8', '01a2bff9-cb5d-7476-85ad-b4bbe206ef88', '01a2bff9-cb4c-7166-8308-7d6bf888c834');
INSERT INTO public.table_matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbe4-7410-bdc9-9f8da64697ef', '01a2bff9-cbd6-76d8-afe8-db10b01b1623', '01a2bff9-cbc7-76ed-a09b-88addaf1b448');
INSERT INTO public.table_matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc08-749e-8ec3-663c6fc74811', '01a2bff9-cbd6-76d8-afe8-db12693ac068', '01a2bff9-cbc7-76ed-a09b-88addaf1b448');
INSERT INTO public.table_matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc5c-76c2-abaa-278b1fe3d82a', '01a2bff9-cc4f-7279-8039-9a3798b5c278', '01a2bff9-cc3e-73a2-833b-a4e806f43a15');
INSERT INTO public.table_matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc85-7661-afe9-464f3e86ce2a', '01a2bff9-cc4f-7279-8039-9a39b4337fc7', '01a2bff9-cc3e-73a2-833b-a4e806f43a15');
INSERT INTO public.table_matches VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cd01-7124-b101-77daead0773a', '01a2bff9-ccf3-723e-b72d-ff635191315f', '01a2bff9-ccc5-7426-a120-3c075d3226b8');
INSERT INTO public.title_spellings VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '\xa4bd1d3a69aa0ea6ffb1298c8c26be4b333526cae7d27f2362f89857157701ce', 'Azul', '01a2bff9-c909-74f1-be35-e612cb7fe9cd');
INSERT INTO public.title_spellings VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '\x7e3e1d2c5b56efc645804615d3ad00ea2a7d142ac74bd7b3b34eaff6507bc6ef', 'Wingspan', '01a2bff9-ca26-770f-9a1e-1be87ab4cbdc');
INSERT INTO public.title_spellings VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '\xf1e7e250a6b373d52a2b55eee8dd95192632a2c8c5949c06cc75717e5e6b7b99', 'Cascadia', '01a2bff9-ca63-746d-9acf-ab6e71865f47');
INSERT INTO public.titles VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c909-74f1-be35-e612cb7fe9cd', 'Azul', 'azul', 'highest', '2026-12-29 04:05:47.913616+00', '2026-12-29 04:05:47.913616+00');
INSERT INTO public.titles VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca26-770f-9a1e-1be87ab4cbdc', 'Wingspan', 'wingspan', 'highest', '2026-12-29 04:05:48.198987+00', '2026-12-29 04:05:48.198987+00');
INSERT INTO public.titles VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca63-746d-9acf-ab6e71865f47', 'Cascadia', 'cascadia', 'highest', '2026-12-29 04:05:48.259078+00', '2026-12-29 04:05:48.259078+00');
INSERT INTO public.tokens VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-c511-7412-8445-ea2b21fb96b9', 'First owner', 'owner', '\xa872c329d78e4f8dff2b668ca88fc6796127162c71ba43e6503d9b780517888f', '2026-12-29 04:05:46.894793+00', NULL, NULL);
INSERT INTO public.tokens VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cfd4-70ae-8aaa-08ad784f49a9', 'Lost phone', 'owner', '\xeac3cc41b053a047d71a3d9addf55a18cae6690ade1183f3665f7559a304a6ff', '2026-12-29 04:05:49.651918+00', NULL, '2026-12-29 04:05:49.681931+00');
INSERT INTO public.tokens VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cff8-748d-8900-7a2104c0bef7', 'Wall', 'reader', '\xb11863844e4df180b7fb98c41666d9db029ecd279c0ca1bce144c29ebfc898ab', '2026-12-29 04:05:49.688406+00', '2999-01-01 00:00:00+00', NULL);
INSERT INTO public.tokens VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cffd-70f7-a0fa-827f85103944', 'scorer', 'scorer', '\x706a87a19fd7210a9884e2793ba6d925543b6a8c3de130293c7aca0ab1214554', '2026-12-29 04:05:49.692898+00', NULL, NULL);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 2, '01a2bff9-c5aa-73d5-a2b6-cade47eb1909', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 3, '01a2bff9-c5b1-757d-9a19-398598149ca2', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 4, '01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 5, '01a2bff9-c5c2-7526-bafe-0587d2898b8d', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 6, '01a2bff9-c5c8-76ea-893a-fb3b34c4e626', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 1, '01a2bff9-c59e-70e5-b785-c38cd386febf', true);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 2, '01a2bff9-c5aa-73d5-a2b6-cade47eb1909', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 3, '01a2bff9-c5b1-757d-9a19-398598149ca2', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 4, '01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 5, '01a2bff9-c5c2-7526-bafe-0587d2898b8d', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 6, '01a2bff9-c5c8-76ea-893a-fb3b34c4e626', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 1, '01a2bff9-c59e-70e5-b785-c38cd386febf', true);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 2, '01a2bff9-c5aa-73d5-a2b6-cade47eb1909', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 3, '01a2bff9-c5b1-757d-9a19-398598149ca2', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 4, '01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 5, '01a2bff9-c5c2-7526-bafe-0587d2898b8d', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 6, '01a2bff9-c5c8-76ea-893a-fb3b34c4e626', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 1, '01a2bff9-c59e-70e5-b785-c38cd386febf', true);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 2, '01a2bff9-c5aa-73d5-a2b6-cade47eb1909', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 3, '01a2bff9-c5b1-757d-9a19-398598149ca2', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 4, '01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 5, '01a2bff9-c5c2-7526-bafe-0587d2898b8d', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 6, '01a2bff9-c5c8-76ea-893a-fb3b34c4e626', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 1, '01a2bff9-c59e-70e5-b785-c38cd386febf', true);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ccc5-7426-a120-3c075d3226b8', 0, '01a2bff9-c580-7329-a88d-dbb10a8c0029', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ccc5-7426-a120-3c075d3226b8', 2, '01a2bff9-c5aa-73d5-a2b6-cade47eb1909', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ccc5-7426-a120-3c075d3226b8', 3, '01a2bff9-c5b1-757d-9a19-398598149ca2', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ccc5-7426-a120-3c075d3226b8', 4, '01a2bff9-c5bb-7188-bd83-f81f5fc8e8ca', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ccc5-7426-a120-3c075d3226b8', 5, '01a2bff9-c5c2-7526-bafe-0587d2898b8d', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ccc5-7426-a120-3c075d3226b8', 6, '01a2bff9-c5c8-76ea-893a-fb3b34c4e626', false);
INSERT INTO public.tournament_entrants VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ccc5-7426-a120-3c075d3226b8', 1, '01a2bff9-c59e-70e5-b785-c38cd386febf', true);
INSERT INTO public.tournament_rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 1, '{"published":true,"tables":[{"players":[0,3],"fixture":null,"houses":[],"forfeits":[],"standing":[]},{"players":[4,1],"fixture":null,"houses":[],"forfeits":[1],"standing":[]},{"players":[2,5],"fixture":null,"houses":[],"forfeits":[],"standing":[]}],"byes":[6],"excused":[],"absent":[]}');
INSERT INTO public.tournament_rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 2, '{"published":false,"tables":[{"players":[4,0],"fixture":null,"houses":[],"forfeits":[],"standing":[]},{"players":[6,2],"fixture":null,"houses":[],"forfeits":[],"standing":[]},{"players":[3,5],"fixture":null,"houses":[],"forfeits":[],"standing":[]}],"byes":[],"excused":[],"absent":[1]}');
INSERT INTO public.tournament_rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 1, '{"published":true,"tables":[{"players":[1,6],"fixture":null,"houses":[],"forfeits":[],"standing":[]},{"players":[2,5],"fixture":null,"houses":[],"forfeits":[5],"standing":[]},{"players":[3,4],"fixture":null,"houses":[],"forfeits":[],"standing":[]}],"byes":[0],"excused":[],"absent":[]}');
INSERT INTO public.tournament_rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 2, '{"published":false,"tables":[{"players":[5,3],"fixture":null,"houses":[],"forfeits":[],"standing":[]},{"players":[6,2],"fixture":null,"houses":[],"forfeits":[],"standing":[]},{"players":[0,1],"fixture":null,"houses":[],"forfeits":[],"standing":[]}],"byes":[4],"excused":[],"absent":[1]}');
INSERT INTO public.tournament_rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 1, '{"published":true,"tables":[{"players":[],"fixture":1,"houses":[],"forfeits":[],"standing":[]},{"players":[],"fixture":2,"houses":[],"forfeits":[6],"standing":[]},{"players":[],"fixture":3,"houses":[],"forfeits":[],"standing":[]}],"byes":[],"excused":[],"absent":[]}');
INSERT INTO public.tournament_rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 2, '{"published":false,"tables":[{"players":[],"fixture":4,"houses":[],"forfeits":[],"standing":[]},{"players":[],"fixture":5,"houses":[],"forfeits":[],"standing":[]}],"byes":[],"excused":[],"absent":[1]}');
INSERT INTO public.tournament_rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 1, '{"published":true,"tables":[{"players":[],"fixture":1,"houses":[],"forfeits":[],"standing":[]},{"players":[],"fixture":2,"houses":[],"forfeits":[6],"standing":[]},{"players":[],"fixture":3,"houses":[],"forfeits":[],"standing":[]}],"byes":[],"excused":[],"absent":[]}');
INSERT INTO public.tournament_rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 2, '{"published":false,"tables":[{"players":[],"fixture":4,"houses":[],"forfeits":[],"standing":[]},{"players":[],"fixture":5,"houses":[],"forfeits":[],"standing":[]},{"players":[],"fixture":8,"houses":[],"forfeits":[],"standing":[]}],"byes":[],"excused":[],"absent":[1]}');
INSERT INTO public.tournament_rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ccc5-7426-a120-3c075d3226b8', 1, '{"published":true,"tables":[{"players":[5,6,4,3],"fixture":null,"houses":[],"forfeits":[],"standing":[]},{"players":[0,1,2],"fixture":null,"houses":[],"forfeits":[1,2],"standing":[]}],"byes":[],"excused":[],"absent":[]}');
INSERT INTO public.tournament_rounds VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ccc5-7426-a120-3c075d3226b8', 2, '{"published":false,"tables":[{"players":[4,2,5],"fixture":null,"houses":[],"forfeits":[],"standing":[]},{"players":[0,3,6],"fixture":null,"houses":[],"forfeits":[],"standing":[]}],"byes":[],"excused":[],"absent":[1]}');
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-caad-7116-bf1c-d43fbb355e8a', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 1, 1);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-caad-7116-bf1c-d4404b76535c', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 1, 2);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-caad-7116-bf1c-d441df45852f', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 1, 3);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb3e-776b-b29b-55e74e9a710a', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 2, 1);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb3e-776b-b29b-55e83dec863b', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 2, 2);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb3e-776b-b29b-55e924faff05', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 2, 3);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb5d-7476-85ad-b4b9d0848905', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 1, 1);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb5d-7476-85ad-b4ba5ffcbdcd', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 1, 2);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb5d-7476-85ad-b4bbe206ef88', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 1, 3);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbb9-7472-b7f9-d95a66635019', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 2, 1);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbb9-7472-b7f9-d95be489d849', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 2, 2);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbb9-7472-b7f9-d95c644e846a', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 2, 3);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbd6-76d8-afe8-db10b01b1623', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 1, 1);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbd6-76d8-afe8-db111cd0941b', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 1, 2);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbd6-76d8-afe8-db12693ac068', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 1, 3);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc31-732e-a295-ab0cae61011e', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 2, 1);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc31-732e-a295-ab0da9c91021', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 2, 2);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc4f-7279-8039-9a3798b5c278', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 1, 1);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc4f-7279-8039-9a38d5a6a52c', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 1, 2);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc4f-7279-8039-9a39b4337fc7', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 1, 3);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ccb7-7498-b4bf-3e1ed88018e3', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 2, 1);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ccb7-7498-b4bf-3e1f9f251474', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 2, 2);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ccb7-7498-b4bf-3e20c273b7e6', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 2, 3);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ccf3-723e-b72d-ff635191315f', '01a2bff9-ccc5-7426-a120-3c075d3226b8', 1, 1);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ccf3-723e-b72d-ff64fe7c7fe1', '01a2bff9-ccc5-7426-a120-3c075d3226b8', 1, 2);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cd41-71b7-b723-da0d915973a4', '01a2bff9-ccc5-7426-a120-3c075d3226b8', 2, 1);
INSERT INTO public.tournament_tables VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cd41-71b7-b723-da0e7de66200', '01a2bff9-ccc5-7426-a120-3c075d3226b8', 2, 2);
INSERT INTO public.tournaments VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cbc7-76ed-a09b-88addaf1b448', 'knockout', 'other', 'Azul', true, '{"format":"knockout","rounds":null,"legs":null,"table_size":2,"pairing":null,"best_of":1,"third_place":false,"grand_final_reset":null,"points":{"win":1,"draw":0.5,"loss":0},"points_by_rank":{},"tie_breaks":[]}', 1, '{"field":[],"rounds":[],"first":0}', '2026-12-29 04:05:48.614995+00', '2026-12-29 04:05:48.721344+00', false);
INSERT INTO public.tournaments VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ca7a-7363-ad3f-c1ee783db1a1', 'swiss', 'other', 'Azul', true, '{"format":"swiss","rounds":3,"legs":null,"table_size":2,"pairing":null,"best_of":1,"third_place":false,"grand_final_reset":null,"points":{"win":1,"draw":0.5,"loss":0},"points_by_rank":{},"tie_breaks":["buchholz_cut_1","buchholz","sonneborn_berger"]}', 1, '{"field":[],"rounds":[],"first":0}', '2026-12-29 04:05:48.28253+00', '2026-12-29 04:05:48.478932+00', false);
INSERT INTO public.tournaments VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cc3e-73a2-833b-a4e806f43a15', 'double_knockout', 'other', 'Azul', true, '{"format":"double_knockout","rounds":null,"legs":null,"table_size":2,"pairing":null,"best_of":1,"third_place":false,"grand_final_reset":true,"points":{"win":1,"draw":0.5,"loss":0},"points_by_rank":{},"tie_breaks":[]}', 1, '{"field":[],"rounds":[],"first":0}', '2026-12-29 04:05:48.73441+00', '2026-12-29 04:05:48.855834+00', false);
INSERT INTO public.tournaments VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cb4c-7166-8308-7d6bf888c834', 'round_robin', 'other', 'Azul', true, '{"format":"round_robin","rounds":null,"legs":1,"table_size":2,"pairing":null,"best_of":1,"third_place":false,"grand_final_reset":null,"points":{"win":1,"draw":0.5,"loss":0},"points_by_rank":{},"tie_breaks":["head_to_head","sonneborn_berger"]}', 1, '{"field":[],"rounds":[],"first":0}', '2026-12-29 04:05:48.492949+00', '2026-12-29 04:05:48.60175+00', false);
INSERT INTO public.tournaments VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-ccc5-7426-a120-3c075d3226b8', 'tables', 'other', 'Azul', true, '{"format":"tables","rounds":3,"legs":null,"table_size":4,"pairing":"mix","best_of":1,"third_place":false,"grand_final_reset":null,"points":{"win":1,"draw":0.5,"loss":0},"points_by_rank":{},"tie_breaks":["wins","score"]}', 1, '{"field":[0,2,3,4,5,6],"rounds":[[[5,6,4,3],[0,1,2]],[[4,2,5],[0,3,6]],[[0,3,5],[4,2,6]]],"first":1}', '2026-12-29 04:05:48.869684+00', '2026-12-29 04:05:48.993383+00', false);
INSERT INTO public.webhook_deliveries VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cf61-72e1-aaf2-d9e93395cbad', '01a2bff9-cf84-71f9-954a-96b3ca1ce2b4', 'msg_Tudg8jjyjG5gOV3RIgkBIgo9', 'webhook.test', 'delivered', 204, '2026-12-29 04:05:49.572418+00');
INSERT INTO public.webhooks VALUES ('01a2bff9-c50e-71ef-8c8a-e78be142f436', '01a2bff9-cf61-72e1-aaf2-d9e93395cbad', 'http://127.0.0.1:32801/hooks/70d818d6884448388d8664b3f43db6fc', 'whsec_xQCoFgn+clP9t3/bcPagIQ8LCQLwHpIVerHbt0EhINE=', 'standard', '{season.closed}', '2026-12-29 04:05:49.537952+00', 93, 0, NULL, '2026-12-29 04:05:49.843758+00', NULL);
SELECT pg_catalog.setval('public.matches_entry_seq', 43, true);
ALTER TABLE ONLY public.__diesel_schema_migrations
    ADD CONSTRAINT __diesel_schema_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.adjustments
    ADD CONSTRAINT adjustments_pkey PRIMARY KEY (club_id, id);
ALTER TABLE ONLY public.admin_token
    ADD CONSTRAINT admin_token_pkey PRIMARY KEY (only_one);
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (club_id, seq);
ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT club_slug_is_free UNIQUE (slug);
ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT clubs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.earlier_states
    ADD CONSTRAINT earlier_states_pkey PRIMARY KEY (club_id, import_id, kind, id);
ALTER TABLE ONLY public.feeds
    ADD CONSTRAINT feeds_pkey PRIMARY KEY (club_id);
ALTER TABLE ONLY public.final_rows
    ADD CONSTRAINT final_rows_pkey PRIMARY KEY (club_id, season_id, place);
ALTER TABLE ONLY public.final_tables
    ADD CONSTRAINT final_tables_pkey PRIMARY KEY (club_id, season_id);
ALTER TABLE ONLY public.history
    ADD CONSTRAINT history_pkey PRIMARY KEY (club_id, match_id, version);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (club_id, key_hash);
ALTER TABLE ONLY public.import_steps
    ADD CONSTRAINT import_steps_pkey PRIMARY KEY (club_id, import_id, number);
ALTER TABLE ONLY public.imported_matches
    ADD CONSTRAINT imported_matches_pkey PRIMARY KEY (source_hash, club_id);
ALTER TABLE ONLY public.imported_players
    ADD CONSTRAINT imported_players_pkey PRIMARY KEY (club_id, source_hash);
ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_pkey PRIMARY KEY (club_id, id);
ALTER TABLE ONLY public.late_matches
    ADD CONSTRAINT late_matches_pkey PRIMARY KEY (match_id, club_id, season_id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT match_id_is_free PRIMARY KEY (club_id, id);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (club_id, match_id, move_index, version);
ALTER TABLE ONLY public.tournament_entrants
    ADD CONSTRAINT one_entry_a_player UNIQUE (player_id, club_id, tournament_id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT one_seat_a_player UNIQUE (player_id, club_id, match_id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT player_name_is_free UNIQUE (club_id, name_key);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (club_id, id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (match_id, club_id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (club_id, match_id, number);
ALTER TABLE ONLY public.rulesets
    ADD CONSTRAINT rulesets_pkey PRIMARY KEY (club_id, id);
ALTER TABLE ONLY public.seasons
    ADD CONSTRAINT seasons_pkey PRIMARY KEY (club_id, id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (match_id, club_id, seat);
ALTER TABLE ONLY public.table_matches
    ADD CONSTRAINT table_matches_pkey PRIMARY KEY (match_id, club_id);
ALTER TABLE ONLY public.title_spellings
    ADD CONSTRAINT title_spellings_pkey PRIMARY KEY (club_id, key_hash);
ALTER TABLE ONLY public.titles
    ADD CONSTRAINT titles_pkey PRIMARY KEY (club_id, id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (club_id, id);
ALTER TABLE ONLY public.tournament_entrants
    ADD CONSTRAINT tournament_entrants_pkey PRIMARY KEY (club_id, tournament_id, entrant);
ALTER TABLE ONLY public.tournament_rounds
    ADD CONSTRAINT tournament_rounds_pkey PRIMARY KEY (club_id, tournament_id, number);
ALTER TABLE ONLY public.tournament_tables
    ADD CONSTRAINT tournament_tables_club_id_tournament_id_round_number_key UNIQUE (club_id, tournament_id, round, number);
ALTER TABLE ONLY public.tournament_tables
    ADD CONSTRAINT tournament_tables_pkey PRIMARY KEY (id, club_id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (club_id, id);
ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_pkey PRIMARY KEY (club_id, webhook_id, id);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (club_id, id);
CREATE INDEX adjustments_of_players ON public.adjustments USING btree (player_id);
CREATE INDEX adjustments_of_seasons ON public.adjustments USING btree (season_id, id);
CREATE INDEX final_rows_of_players ON public.final_rows USING btree (player_id);
CREATE INDEX idempotency_keys_by_age ON public.idempotency_keys USING btree (created_at);
CREATE INDEX late_matches_of_seasons ON public.late_matches USING btree (club_id, season_id);
CREATE INDEX matches_in_order ON public.matches USING btree (club_id, played_on, COALESCE(played_at, '-infinity'::timestamp with time zone), entry) WHERE (NOT voided);
CREATE INDEX matches_of_tables ON public.table_matches USING btree (table_id);
CREATE INDEX matches_of_tournaments ON public.table_matches USING btree (tournament_id);
CREATE INDEX merges ON public.changes USING btree (club_id, id) WHERE (merged_into IS NOT NULL);
CREATE UNIQUE INDEX one_default_ruleset ON public.rulesets USING btree (club_id, game) WHERE is_default;
CREATE INDEX results_alike ON public.results USING btree (fingerprint, entry);
CREATE INDEX results_in_order ON public.results USING btree (club_id, played_on, played_at NULLS FIRST, entry);
CREATE INDEX running_matches ON public.matches USING btree (club_id) WHERE ((NOT finished) AND (NOT voided));
CREATE INDEX sources_of_matches ON public.imported_matches USING btree (match_id);
CREATE INDEX sources_of_players ON public.imported_players USING btree (player_id);
CREATE INDEX spellings_of_titles ON public.title_spellings USING btree (title_id);
CREATE INDEX voided_matches_in_order ON public.matches USING btree (club_id, played_on, COALESCE(played_at, '-infinity'::timestamp with time zone), entry) WHERE voided;
ALTER TABLE ONLY public.adjustments
    ADD CONSTRAINT adjustments_club_id_player_id_fkey FOREIGN KEY (club_id, player_id) REFERENCES public.players(club_id, id);
ALTER TABLE ONLY public.adjustments
    ADD CONSTRAINT adjustments_club_id_season_id_fkey FOREIGN KEY (club_id, season_id) REFERENCES public.seasons(club_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.earlier_states
    ADD CONSTRAINT earlier_states_club_id_import_id_fkey FOREIGN KEY (club_id, import_id) REFERENCES public.imports(club_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.feeds
    ADD CONSTRAINT feeds_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.final_rows
    ADD CONSTRAINT final_rows_club_id_player_id_fkey FOREIGN KEY (club_id, player_id) REFERENCES public.players(club_id, id);
ALTER TABLE ONLY public.final_rows
    ADD CONSTRAINT final_rows_club_id_season_id_fkey FOREIGN KEY (club_id, season_id) REFERENCES public.final_tables(club_id, season_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.final_tables
    ADD CONSTRAINT final_tables_club_id_season_id_fkey FOREIGN KEY (club_id, season_id) REFERENCES public.seasons(club_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.history
    ADD CONSTRAINT history_club_id_match_id_fkey FOREIGN KEY (club_id, match_id) REFERENCES public.matches(club_id, id);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.import_steps
    ADD CONSTRAINT import_steps_club_id_import_id_fkey FOREIGN KEY (club_id, import_id) REFERENCES public.imports(club_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.imported_matches
    ADD CONSTRAINT imported_matches_club_id_match_id_fkey FOREIGN KEY (club_id, match_id) REFERENCES public.matches(club_id, id);
ALTER TABLE ONLY public.imported_players
    ADD CONSTRAINT imported_players_club_id_player_id_fkey FOREIGN KEY (club_id, player_id) REFERENCES public.players(club_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.late_matches
    ADD CONSTRAINT late_matches_club_id_match_id_fkey FOREIGN KEY (club_id, match_id) REFERENCES public.matches(club_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.late_matches
    ADD CONSTRAINT late_matches_club_id_season_id_fkey FOREIGN KEY (club_id, season_id) REFERENCES public.final_tables(club_id, season_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_club_id_ruleset_id_fkey FOREIGN KEY (club_id, ruleset_id) REFERENCES public.rulesets(club_id, id);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_club_id_match_id_fkey FOREIGN KEY (club_id, match_id) REFERENCES public.matches(club_id, id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_club_id_match_id_fkey FOREIGN KEY (club_id, match_id) REFERENCES public.matches(club_id, id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_club_id_match_id_fkey FOREIGN KEY (club_id, match_id) REFERENCES public.matches(club_id, id);
ALTER TABLE ONLY public.rulesets
    ADD CONSTRAINT rulesets_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.seasons
    ADD CONSTRAINT seasons_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_club_id_match_id_fkey FOREIGN KEY (club_id, match_id) REFERENCES public.matches(club_id, id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_club_id_player_id_fkey FOREIGN KEY (club_id, player_id) REFERENCES public.players(club_id, id);
ALTER TABLE ONLY public.table_matches
    ADD CONSTRAINT table_matches_club_id_match_id_fkey FOREIGN KEY (club_id, match_id) REFERENCES public.matches(club_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.table_matches
    ADD CONSTRAINT table_matches_table_id_club_id_fkey FOREIGN KEY (table_id, club_id) REFERENCES public.tournament_tables(id, club_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.title_spellings
    ADD CONSTRAINT title_spellings_club_id_title_id_fkey FOREIGN KEY (club_id, title_id) REFERENCES public.titles(club_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.titles
    ADD CONSTRAINT titles_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.tournament_entrants
    ADD CONSTRAINT tournament_entrants_club_id_player_id_fkey FOREIGN KEY (club_id, player_id) REFERENCES public.players(club_id, id);
ALTER TABLE ONLY public.tournament_entrants
    ADD CONSTRAINT tournament_entrants_club_id_tournament_id_fkey FOREIGN KEY (club_id, tournament_id) REFERENCES public.tournaments(club_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tournament_rounds
    ADD CONSTRAINT tournament_rounds_club_id_tournament_id_fkey FOREIGN KEY (club_id, tournament_id) REFERENCES public.tournaments(club_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tournament_tables
    ADD CONSTRAINT tournament_tables_club_id_tournament_id_round_fkey FOREIGN KEY (club_id, tournament_id, round) REFERENCES public.tournament_rounds(club_id, tournament_id, number) ON DELETE CASCADE;
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_club_id_webhook_id_fkey FOREIGN KEY (club_id, webhook_id) REFERENCES public.webhooks(club_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id) ON DELETE CASCADE;

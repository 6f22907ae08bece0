-- A tournament stores who has entered and who was paired with whom. Its results, standings and
-- bracket are worked out from the matches at its tables.
CREATE TABLE tournaments (
    club_id uuid NOT NULL REFERENCES clubs,
    id uuid NOT NULL,
    name text NOT NULL,
    game text NOT NULL,
    -- Any spelling of the title, which may have been renamed since.
    title text,
    counts boolean NOT NULL,
    rules json NOT NULL,
    seed bigint NOT NULL,
    -- The tables that have been chosen for the rounds to come.
    plan json NOT NULL,
    created_at timestamptz NOT NULL,
    updated_at timestamptz NOT NULL,
    PRIMARY KEY (club_id, id)
);

CREATE TABLE tournament_entrants (
    club_id uuid NOT NULL,
    tournament_id uuid NOT NULL,
    -- The place in the seeding, from 0. Rounds name an entrant by this alone.
    entrant integer NOT NULL CHECK (entrant >= 0),
    player_id uuid NOT NULL,
    withdrawn boolean NOT NULL,
    PRIMARY KEY (club_id, tournament_id, entrant),
    CONSTRAINT one_entry_a_player UNIQUE (player_id, club_id, tournament_id),
    FOREIGN KEY (club_id, tournament_id) REFERENCES tournaments ON DELETE CASCADE,
    FOREIGN KEY (club_id, player_id) REFERENCES players
);

CREATE TABLE tournament_rounds (
    club_id uuid NOT NULL,
    tournament_id uuid NOT NULL,
    number integer NOT NULL CHECK (number >= 1),
    -- Its tables with their forfeits, its byes, and who was away.
    pairings json NOT NULL,
    PRIMARY KEY (club_id, tournament_id, number),
    FOREIGN KEY (club_id, tournament_id) REFERENCES tournaments ON DELETE CASCADE
);

-- An id for each table of a round's pairings. A round that is paired again gets new ones.
CREATE TABLE tournament_tables (
    club_id uuid NOT NULL,
    id uuid NOT NULL,
    tournament_id uuid NOT NULL,
    round integer NOT NULL,
    number integer NOT NULL CHECK (number >= 1),
    PRIMARY KEY (id, club_id),
    UNIQUE (club_id, tournament_id, round, number),
    FOREIGN KEY (club_id, tournament_id, round) REFERENCES tournament_rounds ON DELETE CASCADE
);

-- The table at which a match was played. A voided match keeps its row, and is passed over.
CREATE TABLE table_matches (
    club_id uuid NOT NULL,
    match_id uuid NOT NULL,
    table_id uuid NOT NULL,
    tournament_id uuid NOT NULL,
    PRIMARY KEY (match_id, club_id),
    FOREIGN KEY (club_id, match_id) REFERENCES matches ON DELETE CASCADE,
    FOREIGN KEY (table_id, club_id) REFERENCES tournament_tables ON DELETE CASCADE
);
CREATE INDEX matches_of_tables ON table_matches (table_id);
CREATE INDEX matches_of_tournaments ON table_matches (tournament_id);

ALTER TABLE changes DROP CONSTRAINT IF EXISTS changes_kind_check;

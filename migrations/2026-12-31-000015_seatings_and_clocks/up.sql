-- One round of tables for a game night. It never changes: seating again makes another.
CREATE TABLE seatings (
    club_id uuid NOT NULL REFERENCES clubs,
    id uuid NOT NULL,
    game text NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (club_id, id)
);
CREATE INDEX seatings_in_order ON seatings (club_id, created_at, id);

CREATE TABLE seating_places (
    club_id uuid NOT NULL,
    seating_id uuid NOT NULL,
    player_id uuid NOT NULL,
    -- Null for a player who sits out.
    table_number integer CHECK (table_number >= 1),
    seat integer NOT NULL CHECK (seat >= 0),
    house text,
    PRIMARY KEY (club_id, seating_id, player_id),
    FOREIGN KEY (club_id, seating_id) REFERENCES seatings ON DELETE CASCADE,
    FOREIGN KEY (club_id, player_id) REFERENCES players ON DELETE CASCADE
);
CREATE INDEX places_of_players ON seating_places (player_id);

-- The table for which a match was entered. A voided match keeps its row, and is passed over.
CREATE TABLE seating_matches (
    club_id uuid NOT NULL,
    match_id uuid NOT NULL,
    seating_id uuid NOT NULL,
    table_number integer NOT NULL CHECK (table_number >= 1),
    PRIMARY KEY (match_id, club_id),
    FOREIGN KEY (club_id, match_id) REFERENCES matches ON DELETE CASCADE,
    FOREIGN KEY (club_id, seating_id) REFERENCES seatings ON DELETE CASCADE
);
CREATE INDEX matches_of_seatings ON seating_matches (seating_id);

CREATE TABLE round_clocks (
    club_id uuid NOT NULL,
    tournament_id uuid NOT NULL,
    round integer NOT NULL,
    -- As of `running_since`.
    milliseconds_left bigint NOT NULL CHECK (milliseconds_left >= 0),
    -- Null while it is paused.
    running_since timestamptz,
    PRIMARY KEY (club_id, tournament_id, round),
    FOREIGN KEY (club_id, tournament_id, round) REFERENCES tournament_rounds ON DELETE CASCADE
);

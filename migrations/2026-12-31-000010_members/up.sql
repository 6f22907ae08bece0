-- A token may be a person's. A member's is, for as long as it works.
ALTER TABLE tokens
    ADD COLUMN player_id uuid,
    ADD FOREIGN KEY (club_id, player_id) REFERENCES players,
    DROP CONSTRAINT tokens_role_check,
    ADD CONSTRAINT tokens_role_check CHECK (role IN ('reader', 'member', 'scorer', 'owner')),
    ADD CONSTRAINT member_is_a_player CHECK (
        role <> 'member' OR player_id IS NOT NULL OR revoked_at IS NOT NULL);

ALTER TABLE clubs ADD COLUMN requires_confirmation boolean NOT NULL DEFAULT false;

-- Both name people by their seats, and are null for a match that has nothing to note.
ALTER TABLE matches ADD COLUMN approval json, ADD COLUMN disputes json;
CREATE INDEX disputed_matches ON matches (club_id) WHERE disputes IS NOT NULL;
CREATE INDEX unconfirmed_matches ON matches (club_id)
    WHERE approval ->> 'confirmation' IN ('awaited', 'required');

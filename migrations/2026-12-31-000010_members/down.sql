ALTER TABLE matches DROP COLUMN approval, DROP COLUMN disputes;
ALTER TABLE clubs DROP COLUMN requires_confirmation;
DELETE FROM tokens WHERE role = 'member';
ALTER TABLE tokens
    DROP COLUMN player_id,
    DROP CONSTRAINT tokens_role_check,
    ADD CONSTRAINT tokens_role_check CHECK (role IN ('reader', 'scorer', 'owner'));

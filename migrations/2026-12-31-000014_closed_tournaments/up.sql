ALTER TABLE tournaments
    -- Null while it is open.
    ADD COLUMN closed_at timestamptz,
    -- How its title was won when it was closed, which its tie-breaks by score go on following.
    -- Null while it is open.
    ADD COLUMN lowest_score_wins boolean,
    -- Its penalties and bonuses, the oldest first.
    ADD COLUMN adjustments json NOT NULL DEFAULT '[]',
    -- The tournaments from which its entrants have qualified, and how many from each.
    ADD COLUMN earlier_stages json NOT NULL DEFAULT '[]';

-- The season's only players. Null for everyone.
ALTER TABLE seasons ADD COLUMN players uuid[];

ALTER TABLE seasons DROP COLUMN players;
ALTER TABLE tournaments
    DROP COLUMN closed_at, DROP COLUMN lowest_score_wins, DROP COLUMN adjustments, DROP COLUMN earlier_stages;

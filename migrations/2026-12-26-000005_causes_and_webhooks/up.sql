-- Entries that are already there keep nulls: their cause and time were never stored.
ALTER TABLE changes
    ADD COLUMN cause text,
    ADD COLUMN import_id uuid,
    ADD COLUMN round integer,
    ADD COLUMN created_at timestamptz;
ALTER TABLE changes ALTER COLUMN created_at SET DEFAULT clock_timestamp();

-- A tournament's status follows from its games. This is only what the feed was last told.
ALTER TABLE tournaments ADD COLUMN known_finished boolean NOT NULL DEFAULT false;

CREATE TABLE webhooks (
    club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    id uuid NOT NULL,
    url text NOT NULL,
    -- In the clear, since it signs each message.
    secret text NOT NULL,
    format text NOT NULL,
    events text[] NOT NULL,
    created_at timestamptz NOT NULL,
    -- The entry of the club's feed up to which all has been delivered. Messages are not stored.
    seq bigint NOT NULL,
    -- Attempts in a row that failed.
    failures integer NOT NULL DEFAULT 0,
    paused_at timestamptz,
    -- No process takes the webhook before this: the end of a back-off, or of another's lease.
    due_at timestamptz NOT NULL DEFAULT now(),
    lease uuid,
    PRIMARY KEY (club_id, id)
);

-- The last attempts of each webhook. Nothing of a message's text or of a reply's is kept.
CREATE TABLE webhook_deliveries (
    club_id uuid NOT NULL,
    webhook_id uuid NOT NULL,
    id uuid NOT NULL,
    message_id text NOT NULL,
    event text NOT NULL,
    outcome text NOT NULL,
    status integer,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (club_id, webhook_id, id),
    FOREIGN KEY (club_id, webhook_id) REFERENCES webhooks ON DELETE CASCADE
);

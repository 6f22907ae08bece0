-- The language of a club's television and chat messages, as a tag of BCP 47.
ALTER TABLE clubs ADD COLUMN language text NOT NULL DEFAULT 'en';

-- The readings of sheets that the club confirmed with this import, each under a hash of its sheet's
-- headers. They hold nothing of the file's text, and go when the import is undone.
ALTER TABLE imports ADD COLUMN readings json NOT NULL DEFAULT '[]';

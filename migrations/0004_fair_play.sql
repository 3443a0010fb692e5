-- The puzzle's difficulty, for the times on a player's card.
ALTER TABLE solves ADD COLUMN difficulty TEXT NOT NULL DEFAULT 'unknown';

-- The daily cap on points takes the place of the count of rounds that nobody else tried.
DELETE FROM scores WHERE board = 'lone';

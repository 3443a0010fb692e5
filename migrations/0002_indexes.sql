-- So that exporting or deleting a player's data reads only that player's rows.
CREATE INDEX scores_player ON scores (player);
CREATE INDEX rated_duels_low_player ON rated_duels (low_player);
CREATE INDEX rated_duels_high_player ON rated_duels (high_player);

-- So that looking for deadlines passes over ended games.
CREATE INDEX games_open_due ON games (due) WHERE ended = 0;

-- So that a lookup finds the games of any server that have its numbers in play.
CREATE INDEX locks_numbers ON locks (numbers) WHERE is_public = 1;
CREATE INDEX locks_in_part ON locks (game) WHERE is_public = 1 AND numbers LIKE '% in part';

-- The role that was the player's team when they last moved in the game. Until now results went by the latest one.
ALTER TABLE parts ADD COLUMN team BIGINT;
UPDATE parts SET team = (SELECT team FROM names WHERE names.player = parts.player AND names.server = parts.server);

-- Whom to tell if something that runs by itself goes wrong.
CREATE TABLE hosts (
    server BIGINT NOT NULL,
    -- A scheduled game's id, or 0 for the server's seasons.
    subject BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (server, subject)
);
CREATE INDEX hosts_player ON hosts (player);

-- So that one server's waiting games are counted without reading the others'.
CREATE INDEX schedule_server ON schedule (server);

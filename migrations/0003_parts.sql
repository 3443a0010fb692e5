-- Format 1 held every player in the game's own state. Such games are converted when the database is opened.
ALTER TABLE games ADD COLUMN format BIGINT NOT NULL DEFAULT 1;
CREATE INDEX games_outdated ON games (id) WHERE format < 2;

-- Each player's part in a game. The totals are there to rank by.
CREATE TABLE parts (
    game BIGINT NOT NULL,
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    -- The latest request that showed the player the game.
    seen BIGINT,
    points BIGINT NOT NULL,
    solves BIGINT NOT NULL,
    millis BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (game, player)
);
CREATE INDEX parts_player ON parts (player);

-- The numbers that lookups leave alone: for a game's players anywhere, and if it is public for its whole server.
DROP TABLE locks;
CREATE TABLE locks (
    game BIGINT NOT NULL,
    numbers TEXT NOT NULL,
    server BIGINT NOT NULL,
    is_public BIGINT NOT NULL,
    PRIMARY KEY (game, numbers)
);
CREATE INDEX locks_public ON locks (server, numbers) WHERE is_public = 1;

-- The interaction whose reply carries the notice. The post goes out only if that reply is lost.
ALTER TABLE outbox ADD COLUMN reply BIGINT;

-- The easiest solutions. NULL in a daily that was drawn before there was this column.
ALTER TABLE dailies ADD COLUMN solutions TEXT;

CREATE TABLE names (
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (player, server)
);

-- What a player had used up today when they deleted their data, under a salted hash.
CREATE TABLE traces (
    pseudonym BIGINT PRIMARY KEY,
    server BIGINT NOT NULL,
    uses BIGINT NOT NULL,
    expires BIGINT NOT NULL
);

-- Stored values that could not be read, kept for a while so that the host can look into them.
CREATE TABLE unreadable (
    origin TEXT NOT NULL,
    server BIGINT NOT NULL,
    contents TEXT NOT NULL,
    expires BIGINT
);

-- What the processes that share this database tell each other. It is no part of a backup.
CREATE TABLE bookkeeping (name TEXT PRIMARY KEY, value BIGINT NOT NULL);
INSERT INTO bookkeeping (name, value) VALUES ('identifying', 0), ('pruned', 0), ('probes', 0), ('deletions', 1);

-- Servers that had the commands without the bot were marked, though in use. The next start marks the rest anew.
UPDATE servers SET removed = NULL;

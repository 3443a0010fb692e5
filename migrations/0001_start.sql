-- One text serves SQLite and PostgreSQL, so there are only BIGINT and TEXT. Moments are milliseconds since 1970.

CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    server BIGINT NOT NULL,
    scope TEXT NOT NULL,
    -- 0 while the game is open, and then its id: so a scope has one open game, and any number of ended ones.
    ended BIGINT NOT NULL,
    version BIGINT NOT NULL,
    -- An open game's next deadline, or when an ended one is forgotten.
    due BIGINT NOT NULL,
    state TEXT NOT NULL,
    UNIQUE (server, scope, ended)
);
CREATE INDEX games_due ON games (due);

-- The numbers that /24 leaves alone: for a player anywhere, or with player 0 for everyone in the server.
CREATE TABLE locks (
    numbers TEXT NOT NULL,
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    game BIGINT NOT NULL,
    PRIMARY KEY (numbers, player, server, game)
);

-- The interactions that have changed a game, so that one delivered twice counts once.
CREATE TABLE handled (id BIGINT PRIMARY KEY);

CREATE TABLE outbox (
    -- A game's id, or for a recap the server's.
    source BIGINT NOT NULL,
    sequence BIGINT NOT NULL,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    made BIGINT NOT NULL,
    due BIGINT NOT NULL,
    tries BIGINT NOT NULL,
    notice TEXT NOT NULL,
    PRIMARY KEY (source, sequence)
);
CREATE INDEX outbox_channel ON outbox (channel);

-- Running totals, so that no board adds up answers.
CREATE TABLE scores (
    server BIGINT NOT NULL,
    board TEXT NOT NULL,
    period TEXT NOT NULL,
    player BIGINT NOT NULL,
    score BIGINT NOT NULL,
    detail BIGINT NOT NULL,
    PRIMARY KEY (server, board, period, player)
);
CREATE INDEX scores_ranked ON scores (server, board, period, score DESC, detail DESC, player);

CREATE TABLE solves (
    server BIGINT NOT NULL,
    player BIGINT NOT NULL,
    moment BIGINT NOT NULL,
    millis BIGINT NOT NULL
);
CREATE INDEX solves_latest ON solves (player, server, moment DESC, millis);

CREATE TABLE players (
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    solves BIGINT NOT NULL,
    best_millis BIGINT NOT NULL,
    streak BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    last_daily BIGINT NOT NULL,
    PRIMARY KEY (player, server)
);

CREATE TABLE practice_bests (
    player BIGINT NOT NULL,
    kind TEXT NOT NULL,
    millis BIGINT NOT NULL,
    PRIMARY KEY (player, kind)
);

CREATE TABLE rated_duels (
    server BIGINT NOT NULL,
    day TEXT NOT NULL,
    low_player BIGINT NOT NULL,
    high_player BIGINT NOT NULL,
    duels BIGINT NOT NULL,
    PRIMARY KEY (server, day, low_player, high_player)
);

CREATE TABLE dailies (
    server BIGINT NOT NULL,
    number BIGINT NOT NULL,
    day TEXT NOT NULL,
    hand TEXT NOT NULL,
    -- When its recap is due; NULL once that is done.
    due BIGINT,
    PRIMARY KEY (server, number)
);
CREATE INDEX dailies_due ON dailies (due);

CREATE TABLE servers (
    server BIGINT PRIMARY KEY,
    settings TEXT NOT NULL,
    event_due BIGINT,
    removed BIGINT
);
CREATE INDEX servers_event_due ON servers (event_due);

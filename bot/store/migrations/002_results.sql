-- One row for each member in each finished game, clustered so that a profile is one range.
-- `number` is the order in which a server's games finished, and so the order of rating.
CREATE TABLE results (
    guild_id         INTEGER NOT NULL,
    user_id          INTEGER NOT NULL,
    number           INTEGER NOT NULL,
    game_id          INTEGER NOT NULL,
    opponent_user_id INTEGER NOT NULL,
    ended_at         REAL    NOT NULL,
    season           INTEGER NOT NULL,
    won              INTEGER NOT NULL,
    value            INTEGER NOT NULL,
    voles            INTEGER NOT NULL,
    kings            INTEGER NOT NULL,
    stood            INTEGER NOT NULL,
    stood_paid       INTEGER NOT NULL,
    refused          INTEGER NOT NULL,
    refused_paid     INTEGER NOT NULL,
    mu               REAL,                     -- the rating after the game; null if unrated
    sigma            REAL,
    change           INTEGER,
    PRIMARY KEY (guild_id, user_id, number)
) WITHOUT ROWID;
CREATE INDEX results_in_order ON results (guild_id, number);
CREATE INDEX results_by_game ON results (game_id);
CREATE INDEX results_by_pair ON results (guild_id, opponent_user_id, user_id, won);

-- After a void, a server's games above this number are still to be rated again.
CREATE TABLE reratings (
    guild_id INTEGER PRIMARY KEY,
    number   INTEGER NOT NULL
);

-- Onlookers who backed a seat.
CREATE TABLE backings (
    game_id  INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE INDEX backings_by_member ON backings (guild_id, user_id);

-- Every leaderboard, derived from results and backings. The index covers ranking and counting,
-- which is why `listed` and `last_played` are copied here.
CREATE TABLE scores (
    guild_id    INTEGER NOT NULL,
    user_id     INTEGER NOT NULL,
    period      TEXT    NOT NULL,              -- 'all', '2026-01' or 'season 1'
    board       TEXT    NOT NULL,
    score       REAL    NOT NULL,              -- what the board is sorted by
    games       INTEGER NOT NULL,
    extra       REAL    NOT NULL,              -- the board's second figure
    last_played REAL    NOT NULL,
    listed      INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, period, board)
) WITHOUT ROWID;
CREATE INDEX scores_ranked ON scores (guild_id, period, board, listed, score, user_id, last_played);

-- Positions of practice games at which a hint was taken. They do not count toward a member's progress.
CREATE TABLE hints (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    game_id  INTEGER NOT NULL,
    position INTEGER NOT NULL,                 -- -1: the game is from before hints were noted
    PRIMARY KEY (guild_id, user_id, game_id, position)
) WITHOUT ROWID;
INSERT INTO hints SELECT guild_id, host_user_id, id, -1 FROM games WHERE level NOT NULL AND host_user_id > 0;

-- A member's mistakes that the drill has dealt back to them.
CREATE TABLE drills (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    game_id  INTEGER NOT NULL,
    position INTEGER NOT NULL,
    tries    INTEGER NOT NULL,
    solved   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, game_id, position)
) WITHOUT ROWID;

-- A server's daily deals are made once and kept. They hold hidden cards, and name no member.
CREATE TABLE dailies (
    guild_id INTEGER NOT NULL,
    day      INTEGER NOT NULL,                 -- since 1970, in the server's time zone
    streak   INTEGER NOT NULL DEFAULT 0,       -- days in a row on which someone finished; 0 until someone does
    deals    TEXT    NOT NULL,                 -- JSON
    PRIMARY KEY (guild_id, day)
);

CREATE TABLE daily_tries (
    guild_id    INTEGER NOT NULL,
    user_id     INTEGER NOT NULL,
    day         INTEGER NOT NULL,
    suits       TEXT    NOT NULL,              -- what spades, hearts, diamonds and clubs are for this member
    given_away  REAL,                          -- winning chance; null until all the deals are judged
    points      INTEGER,                       -- the member's less the master's
    finished_at REAL,
    shared      INTEGER NOT NULL,
    deals       TEXT    NOT NULL,              -- JSON: the record of each deal begun, and its decisions once judged
    PRIMARY KEY (guild_id, user_id, day)
);
CREATE INDEX daily_tries_by_day ON daily_tries (guild_id, day, given_away);
CREATE INDEX daily_tries_open ON daily_tries (user_id, day) WHERE finished_at IS NULL;

ALTER TABLE puzzle_tries ADD shared INTEGER NOT NULL DEFAULT 0;
ALTER TABLE erasures ADD daily_day INTEGER;    -- of their last try

-- Games waiting for a review. A row goes when its review is stored, or has failed too often.
CREATE TABLE review_queue (
    game_id   INTEGER PRIMARY KEY,
    guild_id  INTEGER NOT NULL,
    requested INTEGER NOT NULL,                -- a member is waiting for it
    due_at    REAL    NOT NULL,
    attempts  INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX review_queue_in_order ON review_queue (requested DESC, due_at);

-- A review speaks of seats and never of members, so erasing one leaves nothing to change here.
CREATE TABLE reviews (
    game_id  INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    review   TEXT    NOT NULL                  -- JSON
);

-- One row for each member in each reviewed rated game. The accuracy boards derive from these.
CREATE TABLE marks (
    guild_id  INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,
    game_id   INTEGER NOT NULL,
    ended_at  REAL    NOT NULL,
    season    INTEGER NOT NULL,
    earned    REAL    NOT NULL,                -- up to 1 for each decision
    decisions INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, game_id)
) WITHOUT ROWID;

-- A day's puzzle is made once and kept, so that an upgrade at noon cannot change it.
CREATE TABLE puzzles (
    day    INTEGER PRIMARY KEY,                -- since 1970, in UTC
    puzzle TEXT NOT NULL                       -- JSON
);

CREATE TABLE puzzle_tries (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    day      INTEGER NOT NULL,
    action   TEXT    NOT NULL,
    streak   INTEGER NOT NULL,                 -- days solved in a row, up to this one; 0 if it was missed
    PRIMARY KEY (guild_id, user_id, day)
) WITHOUT ROWID;

-- Members who finished the tutorial, and are no longer pointed to it.
CREATE TABLE learners (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

ALTER TABLE games ADD recalls INTEGER NOT NULL DEFAULT 0;  -- how often a seated player was called back
ALTER TABLE games ADD gifts INTEGER NOT NULL DEFAULT 0;    -- how often more time was given
ALTER TABLE games ADD left_by INTEGER;                     -- the seat that withdrew before the deal

-- One row for each erasure, kept for 30 days, so that erasing resets no limit.
CREATE TABLE erasures (
    guild_id     INTEGER NOT NULL,
    anonymous_id INTEGER NOT NULL,             -- who took the member's place
    digest       TEXT    NOT NULL,             -- a keyed hash of the server's and the member's ids
    hidden       INTEGER NOT NULL,             -- by a moderator
    puzzle_day   INTEGER,                      -- of their last try
    expires_at   REAL    NOT NULL,
    PRIMARY KEY (guild_id, anonymous_id)
) WITHOUT ROWID;
CREATE INDEX erasures_by_digest ON erasures (digest);

-- Someone who erased a rating below a newcomer's, and came back within those 30 days, starts from it.
CREATE TABLE first_ratings (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    mu       REAL    NOT NULL,
    sigma    REAL    NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

-- The opponent is one whom this member had met before that opponent's erasure, and so is not a new one.
ALTER TABLE results ADD met_before INTEGER NOT NULL DEFAULT 0;

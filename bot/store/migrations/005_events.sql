-- A rubber, a pool or a knockout. Its bracket is not stored: it derives from the two tables below.
CREATE TABLE events (
    id                INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id          INTEGER NOT NULL,
    channel_id        INTEGER NOT NULL,
    language          TEXT    NOT NULL,
    poster_id         INTEGER,                 -- its one public message
    kind              TEXT    NOT NULL,
    stage             TEXT    NOT NULL,
    organiser_user_id INTEGER NOT NULL,
    places            INTEGER NOT NULL,
    rubbers           INTEGER NOT NULL,
    code              TEXT    NOT NULL,
    trumping_optional INTEGER NOT NULL,
    target            INTEGER NOT NULL,
    pace              TEXT    NOT NULL,
    casual            INTEGER NOT NULL,
    deadline          REAL,                    -- when the sign-up closes; null once it has
    winner            INTEGER,                 -- an entrant's number
    revision          INTEGER NOT NULL DEFAULT 0,
    drawn             INTEGER NOT NULL DEFAULT 0   -- the revision that the poster is known to show
);
CREATE INDEX events_by_stage ON events (guild_id, stage);
CREATE INDEX events_due ON events (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX events_undrawn ON events (id) WHERE revision > drawn;

-- An erased member's row passes to an anonymous player, so that the bracket keeps its shape.
CREATE TABLE entrants (
    event_id  INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,
    guild_id  INTEGER NOT NULL,
    number    INTEGER NOT NULL,                -- the order of joining; from the start, of seeding
    cut       TEXT,                            -- the card he cut, in a pool
    withdrawn INTEGER NOT NULL,
    PRIMARY KEY (event_id, user_id)
) WITHOUT ROWID;
CREATE INDEX entrants_by_member ON entrants (guild_id, user_id);

-- Each game that an event called, and what it decided there. That is kept apart from the game's
-- own result, which a moderator can void after later rounds were built on it.
CREATE TABLE pairings (
    id       INTEGER PRIMARY KEY,
    event_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    first    INTEGER NOT NULL,                 -- entrants' numbers, by seat
    second   INTEGER NOT NULL,
    game_id  INTEGER,                          -- null for a walkover
    decision TEXT,                             -- null while the game is live
    winner   INTEGER
);
CREATE INDEX pairings_by_event ON pairings (event_id);

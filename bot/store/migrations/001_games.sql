-- Two conventions let /privacy find everything without a list to keep in step:
-- every table that holds a server's data has a guild_id, and every column that names a member
-- ends in user_id. Times are Unix seconds.

CREATE TABLE notes (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE servers (
    guild_id   INTEGER PRIMARY KEY,
    channels   TEXT    NOT NULL DEFAULT '[]',  -- JSON list; empty means anywhere
    threads    INTEGER NOT NULL DEFAULT 0,
    code       TEXT    NOT NULL DEFAULT 'club',
    pace       TEXT    NOT NULL DEFAULT 'normal',
    language   TEXT,                           -- null: as Discord has it
    season     INTEGER NOT NULL DEFAULT 1,
    removed_at REAL                            -- when the bot left
);

-- An erased member lives on as a negative user_id with no name, so that ratings can be rebuilt.
CREATE TABLE members (
    guild_id     INTEGER NOT NULL,
    user_id      INTEGER NOT NULL,
    name         TEXT    NOT NULL DEFAULT '',
    hidden       INTEGER NOT NULL DEFAULT 0,
    pings        INTEGER NOT NULL DEFAULT 1,
    text_only    INTEGER NOT NULL DEFAULT 0,
    four_colours INTEGER NOT NULL DEFAULT 1,
    challengers  TEXT    NOT NULL DEFAULT 'anyone',
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

-- A challenge and the game that it becomes are one row. The host has seat 0.
-- AUTOINCREMENT: an old button must never meet a new game under the same id.
CREATE TABLE games (
    id                INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id          INTEGER NOT NULL,
    channel_id        INTEGER NOT NULL,
    table_id          INTEGER,
    status            TEXT    NOT NULL,
    host_user_id      INTEGER NOT NULL,
    guest_user_id     INTEGER,                 -- null: an open seat; 0: the computer
    code              TEXT    NOT NULL,
    trumping_optional INTEGER NOT NULL,
    target            INTEGER NOT NULL,
    pace              TEXT    NOT NULL,
    casual            INTEGER NOT NULL,
    unrated           TEXT,                    -- the reason; null for a rated game
    level             TEXT,
    private           INTEGER NOT NULL,
    event_id          INTEGER,
    first_dealer      INTEGER,                 -- null: by the cut
    rematch_of        INTEGER,
    language          TEXT    NOT NULL,
    seed              TEXT    NOT NULL,
    click             TEXT,
    host_ready        INTEGER NOT NULL,
    guest_ready       INTEGER NOT NULL,
    host_shows        INTEGER NOT NULL,
    guest_shows       INTEGER NOT NULL,
    host_backers      INTEGER NOT NULL,
    guest_backers     INTEGER NOT NULL,
    king_hidden_in    INTEGER NOT NULL,        -- the deal whose king is to stay hidden, or 0
    deadline          REAL,
    reminded          INTEGER NOT NULL,
    paused            TEXT,
    wake_at           REAL,                    -- when the clock next has work here
    created_at        REAL    NOT NULL,
    ended_at          REAL,
    revision          INTEGER NOT NULL,
    drawn             INTEGER NOT NULL DEFAULT 0,  -- the revision that the table is known to show
    record            TEXT                     -- the deals and actions, as a game record
);
CREATE INDEX games_by_host ON games (guild_id, host_user_id, guest_user_id, created_at);
CREATE INDEX games_by_guest ON games (guild_id, guest_user_id);
CREATE INDEX games_live ON games (guild_id, host_user_id, guest_user_id) WHERE ended_at IS NULL;
CREATE INDEX games_due ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_undrawn ON games (id) WHERE revision > drawn AND NOT private;
CREATE INDEX games_by_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX games_by_event ON games (event_id) WHERE event_id IS NOT NULL;

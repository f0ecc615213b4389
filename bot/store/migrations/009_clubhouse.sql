ALTER TABLE servers ADD time_zone TEXT NOT NULL DEFAULT 'UTC';
ALTER TABLE servers ADD digest INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD season_length TEXT NOT NULL DEFAULT 'manual';
ALTER TABLE servers ADD champion_role_id INTEGER;
ALTER TABLE servers ADD greeted INTEGER NOT NULL DEFAULT 0;

ALTER TABLE members ADD direct INTEGER NOT NULL DEFAULT 0;     -- turns come by direct message
ALTER TABLE members ADD language TEXT;                         -- for those messages
ALTER TABLE members ADD notify_until REAL NOT NULL DEFAULT 0;  -- they want to hear of open seats until then
ALTER TABLE members ADD called_at REAL NOT NULL DEFAULT 0;     -- when they last did
CREATE INDEX members_to_notify ON members (guild_id, notify_until) WHERE notify_until > 0;

ALTER TABLE games ADD ping_channel_id INTEGER;  -- null: the game's own
ALTER TABLE games ADD paired_into INTEGER;      -- an open seat that was given up for this game

CREATE TABLE clubhouses (
    guild_id   INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    language   TEXT    NOT NULL,
    message_id INTEGER
);

-- What a moderator has barred a member from. After an erasure, the row passes to the anonymous player.
CREATE TABLE bars (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    activity TEXT    NOT NULL,  -- 'playing' or 'organising'
    PRIMARY KEY (guild_id, user_id, activity)
) WITHOUT ROWID;

-- Entrants whom an organiser has dropped, and who may not join that event again.
CREATE TABLE drops (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    event_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, event_id)
) WITHOUT ROWID;

-- When each server's next digest or season's end is due, and when its last was.
CREATE TABLE rhythms (
    guild_id INTEGER NOT NULL,
    kind     TEXT    NOT NULL,
    due_at   REAL,
    last_at  REAL    NOT NULL,
    PRIMARY KEY (guild_id, kind)
) WITHOUT ROWID;
CREATE INDEX rhythms_due ON rhythms (due_at) WHERE due_at IS NOT NULL;

-- What is still to be done on Discord. A row is written with the change that calls for it, so none is lost.
CREATE TABLE outbox (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    kind     TEXT    NOT NULL,
    season   INTEGER NOT NULL,
    since    REAL    NOT NULL,
    until    REAL    NOT NULL
);

-- Whom the bot has given the champion's role, so that it can take it back.
CREATE TABLE role_holders (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    role_id  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
) WITHOUT ROWID;

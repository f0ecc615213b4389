-- Who has been shown their cards. Only a friendly game is dealt to a player who is not there.
ALTER TABLE games ADD host_looked INTEGER NOT NULL DEFAULT 1;
ALTER TABLE games ADD guest_looked INTEGER NOT NULL DEFAULT 1;
ALTER TABLE games ADD marked TEXT NOT NULL DEFAULT '';            -- cards tapped for the next discard
ALTER TABLE games ADD marks_confirmed INTEGER NOT NULL DEFAULT 0;  -- they go if the proposal is accepted

ALTER TABLE members ADD forced_cards INTEGER;  -- an only legal card is played for them; null until offered

-- A server with no row starts at friendly pace, so one that the bot is already in gets a row.
INSERT OR IGNORE INTO servers (guild_id) SELECT guild_id FROM memberships;

-- What is still to be done on Discord. A row is written with the change that calls for it, so none is lost.
CREATE TABLE owed (
    guild_id INTEGER NOT NULL,
    kind     TEXT    NOT NULL,
    subject  INTEGER NOT NULL,
    detail   INTEGER NOT NULL,
    user_id  INTEGER NOT NULL DEFAULT 0,
    version  INTEGER NOT NULL DEFAULT 0,
    owed_at  REAL    NOT NULL,
    due_at   REAL    NOT NULL,
    tries    INTEGER NOT NULL DEFAULT 0,
    problem  TEXT,                        -- JSON
    PRIMARY KEY (guild_id, kind, subject, detail, user_id)
) WITHOUT ROWID;
CREATE INDEX owed_due ON owed (due_at);

-- A turn at daily pace that has no ping may never have been told.
INSERT INTO owed (guild_id, kind, subject, detail, owed_at, due_at)
SELECT guild_id, 'ping', id, 0, deadline - 86400, 0 FROM games
WHERE status = 'playing' AND pace = 'daily' AND level IS NULL AND ping_id IS NULL AND paused IS NULL
  AND deadline NOT NULL AND NOT reminded;

INSERT OR IGNORE INTO owed (guild_id, kind, subject, detail, owed_at, due_at)
SELECT guild_id, kind, iif(kind = 'digest', CAST(since AS INTEGER), season), CAST(until AS INTEGER),
       iif(kind = 'digest', until, CAST(strftime('%s') AS REAL)), 0
FROM outbox;
DELETE FROM outbox;  -- no longer used

-- The champion's role is checked against Discord every day.
INSERT OR IGNORE INTO owed (guild_id, kind, subject, detail, owed_at, due_at)
SELECT guild_id, 'role', 0, 0, 0, 0 FROM servers WHERE champion_role_id NOT NULL;

ALTER TABLE members ADD called_for INTEGER;  -- the open seat that they last heard of

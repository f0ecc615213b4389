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

ALTER TABLE games ADD parent_channel_id INTEGER;  -- of the thread that the bot opened for it
ALTER TABLE games ADD moved_at REAL;              -- when its position last changed

ALTER TABLE servers ADD daily_post INTEGER NOT NULL DEFAULT 1;
-- A change of time zone leaves the day that is under way as it was.
ALTER TABLE servers ADD held_day INTEGER;
ALTER TABLE servers ADD held_from REAL NOT NULL DEFAULT 0;
ALTER TABLE servers ADD held_until REAL NOT NULL DEFAULT 0;

ALTER TABLE dailies ADD channel_id INTEGER;  -- of the day's post
ALTER TABLE dailies ADD language TEXT;
ALTER TABLE dailies ADD message_id INTEGER;

ALTER TABLE events ADD season INTEGER;           -- in which it ended
ALTER TABLE events ADD series_id INTEGER;        -- the first event of its weekly series, unless it is that one
ALTER TABLE events ADD next_channel_id INTEGER;  -- where next week's is to be, if not here
UPDATE events SET season = placed.season
FROM (SELECT event_id, max(season) AS season FROM placings GROUP BY event_id) placed WHERE placed.event_id = id;

ALTER TABLE drops ADD by_bar INTEGER NOT NULL DEFAULT 0;  -- so it ends with the bar

CREATE TABLE muted_series (
    guild_id  INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,
    series_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, series_id)
) WITHOUT ROWID;

-- Who was barred when a season closed, and so cannot have its title.
CREATE TABLE passed_over (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    season   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, season)
) WITHOUT ROWID;

CREATE TABLE disqualifications (
    id       INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    season   INTEGER NOT NULL,
    games    INTEGER NOT NULL   -- that were voided
);

-- Only rated games that still count score in the league.
UPDATE placings SET points = (
    SELECT CAST(total(value) AS INTEGER) FROM entrants
    JOIN pairings ON (pairings.event_id, pairings.winner) = (entrants.event_id, number)
    JOIN games ON games.id = game_id
    WHERE (entrants.event_id, entrants.user_id) = (placings.event_id, placings.user_id)
      AND status = 'finished' AND unrated IS NULL
) WHERE points NOT NULL;

-- In a server of two or three, ten games against everyone else establish a rating.
UPDATE scores SET score = extra FROM (
    SELECT guild_id, user_id, max(ended_at) AS ended_at FROM results
    JOIN (SELECT guild_id, count(*) AS players FROM scores
          WHERE period = 'all' AND board = 'rating' AND user_id > 0 GROUP BY guild_id HAVING players <= 3)
        USING (guild_id)
    WHERE mu NOT NULL GROUP BY guild_id, user_id
    HAVING count(*) >= 10 AND count(DISTINCT iif(met_before, NULL, opponent_user_id)) >= max(players) - 1
) established
WHERE (scores.guild_id, scores.user_id, board, last_played)
    = (established.guild_id, established.user_id, 'rating', established.ended_at);

-- A match gets one stored state in the place of its flags, a record of what has reached each player, and
-- each player's plans for the deal. The table is made anew, since SQLite before 3.35 cannot drop a column.
CREATE TABLE new_games (
    id                INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id          INTEGER NOT NULL,
    channel_id        INTEGER NOT NULL,
    parent_channel_id INTEGER,                 -- of a public thread
    table_id          INTEGER,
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
    tableless         INTEGER NOT NULL DEFAULT 0,
    event_id          INTEGER,
    first_dealer      INTEGER,                 -- null: by the cut
    rematch_of        INTEGER,
    paired_into       INTEGER,
    language          TEXT    NOT NULL,
    seed              TEXT    NOT NULL,
    click             TEXT,
    status            TEXT    NOT NULL,        -- follows from state and reason, for queries
    state             TEXT    NOT NULL,
    seats             INTEGER NOT NULL DEFAULT 0,  -- a bit for each who is waited for, or blamed for the end
    deadline          REAL,
    wake_at           REAL,                    -- when the clock next has work here
    wait_number       INTEGER NOT NULL DEFAULT 1,
    reason            TEXT,                    -- why it ended
    gifts             INTEGER NOT NULL DEFAULT 0,
    host_shows        INTEGER NOT NULL DEFAULT 0,
    guest_shows       INTEGER NOT NULL DEFAULT 0,
    host_backers      INTEGER NOT NULL DEFAULT 0,
    guest_backers     INTEGER NOT NULL DEFAULT 0,
    shared            INTEGER NOT NULL DEFAULT 0,
    went_back_in      INTEGER,                 -- the deal to which a restore took it back; 0 if none was dealt
    created_at        REAL    NOT NULL,
    moved_at          REAL,
    ended_at          REAL,
    revision          INTEGER NOT NULL,
    drawn             INTEGER NOT NULL DEFAULT 0,  -- the revision that the table is known to show
    told              TEXT    NOT NULL DEFAULT '[[],[]]',  -- JSON: a `Told` for each seat
    plans             TEXT    NOT NULL DEFAULT '[[[],0,[],0],[[],0,[],0]]',  -- and a `Plan`
    record            TEXT                     -- the deals and actions, as a game record
);

INSERT INTO new_games (
    id, guild_id, channel_id, parent_channel_id, table_id, host_user_id, guest_user_id, code, trumping_optional,
    target, pace, casual, unrated, level, private, tableless, event_id, first_dealer, rematch_of, paired_into,
    language, seed, click, status, deadline, gifts, host_shows, guest_shows, host_backers, guest_backers, shared,
    went_back_in, created_at, moved_at, ended_at, revision, drawn, record, wake_at, state, reason, seats, told)
SELECT
    id, guild_id, channel_id, parent_channel_id, table_id, host_user_id, guest_user_id, code, trumping_optional,
    target, pace, casual, unrated, level, private, tableless, event_id, first_dealer, rematch_of, paired_into,
    language, seed, click, status, deadline, gifts, host_shows, guest_shows, host_backers, guest_backers, shared,
    went_back_in, created_at, moved_at, ended_at, revision, drawn, record,
    iif(paused = 'overdue', deadline - 3 * 86400, wake_at),
    CASE
        WHEN status NOT IN ('offered', 'seating', 'playing') THEN 'over'
        WHEN recalls AND (paused = 'called' OR paused IS NULL AND status = 'seating') THEN 'recalled'
        WHEN paused NOT NULL THEN paused
        WHEN status = 'playing' THEN iif(reminded, 'warned', 'turn')
        ELSE status
    END,
    CASE
        WHEN status IN ('offered', 'seating', 'playing') THEN NULL
        WHEN status = 'finished' THEN 'played'
        WHEN status = 'unattended' THEN iif(left_by IS NULL, 'absent', 'withdrew')
        WHEN status = 'abandoned' AND left_by IS NULL THEN 'unfinished'
        WHEN status = 'abandoned' THEN iif(iif(left_by, guest_looked, host_looked), 'timed-out', 'unopened')
        ELSE status
    END,
    CASE  -- 0 while a move is due, since only the record can tell whose it is
        WHEN status IN ('unattended', 'abandoned') AND left_by NOT NULL THEN 1 << left_by
        WHEN paused IN ('outage', 'no-channel') THEN 3
        WHEN paused = 'called' OR status IN ('seating', 'unattended') THEN (NOT host_ready) + 2 * (NOT guest_ready)
        ELSE iif(status = 'offered' AND guest_user_id NOT NULL, 2, 0)
    END,
    '[[' || (host_looked - 1) || '],[' || (guest_looked - 1) || ']]'
FROM games;

-- In an unfinished game, a turn has reached its player unless the outbox shows that it has not.
CREATE TEMPORARY TABLE unfinished AS
SELECT id, host_looked, guest_looked, record NOT NULL AS dealt, iif(ping_id, 1, -1) AS wait,
       coalesce(ping_id, 0) AS ping_id, coalesce(ping_channel_id, channel_id) AS ping_channel_id,
       (SELECT coalesce(sum(json_array_length(value, '$.actions')), 0) FROM json_each(record, '$.deals')) AS moves,
       NOT EXISTS (SELECT 1 FROM owed WHERE (owed.guild_id, kind, subject) = (games.guild_id, 'ping', games.id)
                   AND (tries OR NOT reminded)) AS reached,
       king_hidden_in IS json_array_length(record, '$.deals') AS hides_king,
       iif(marked = '', '[]', '["' || replace(marked, ' ', '","') || '"]') AS marked, marks_confirmed,
       -- The marks are the dealer's after the other's discard, and else the non-dealer's.
       (json_extract(record, '$.dealer') + json_array_length(record, '$.deals')
        + coalesce(json_extract(record, '$.deals[#-1].actions[#-1]') LIKE 'discard%', 0)) % 2 AS marker
FROM games WHERE ended_at IS NULL;

UPDATE new_games SET (told, plans) = (
    SELECT json_array(
               json_array(iif(dealt AND host_looked, max(moves - 1, 0), -1), iif(dealt AND reached, moves, -1),
                          wait, ping_id, ping_channel_id),
               json_array(iif(dealt AND guest_looked, max(moves - 1, 0), -1), iif(dealt AND reached, moves, -1),
                          wait)),
           json_array(
               json_array(json(iif(marker IS 0, marked, '[]')), marker IS 0 AND marks_confirmed, json('[]'), hides_king),
               json_array(json(iif(marker IS 1, marked, '[]')), marker IS 1 AND marks_confirmed, json('[]'), hides_king))
    FROM unfinished WHERE unfinished.id = new_games.id)
WHERE ended_at IS NULL;
DROP TABLE unfinished;

DELETE FROM sqlite_sequence WHERE name = 'new_games';
UPDATE sqlite_sequence SET name = 'new_games' WHERE name = 'games';  -- so that no number is given out again
DROP TABLE games;
ALTER TABLE new_games RENAME TO games;

CREATE INDEX games_by_host ON games (guild_id, host_user_id, guest_user_id, created_at);
CREATE INDEX games_by_guest ON games (guild_id, guest_user_id);
CREATE INDEX games_live ON games (guild_id, host_user_id, guest_user_id) WHERE ended_at IS NULL;
CREATE INDEX games_due ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_undrawn ON games (id) WHERE revision > drawn AND NOT private;
CREATE INDEX games_by_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX games_by_event ON games (event_id) WHERE event_id IS NOT NULL;
CREATE INDEX games_unplayed ON games (ended_at)
WHERE record IS NULL AND status IN ('declined', 'cancelled', 'expired', 'unattended', 'abandoned');

-- Plain replies keep the column forced_cards, in which 0 is a member's no.
ALTER TABLE members ADD plain_replies_explained INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD sounds INTEGER NOT NULL DEFAULT 1;
ALTER TABLE members ADD sounded_at REAL NOT NULL DEFAULT 0;     -- when a ping last made a sound
ALTER TABLE members ADD visited_at REAL NOT NULL DEFAULT 0;     -- when their latest visit began
ALTER TABLE members ADD visit_hours TEXT NOT NULL DEFAULT '';   -- the hour (UTC) of each of the last twenty

ALTER TABLE servers ADD follows_chat INTEGER NOT NULL DEFAULT 1;
-- Before there was a friendly pace, every server started at normal pace.
ALTER TABLE servers ADD offer_friendly INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET offer_friendly = pace = 'normal';

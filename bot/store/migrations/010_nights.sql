-- From here on, an event's `deadline` is whenever it next has something to do.
ALTER TABLE events ADD minutes INTEGER;                          -- how long an arena runs
ALTER TABLE events ADD ends_at REAL;                             -- its bell; null before the start, and once rung
ALTER TABLE events ADD starts_at REAL;                           -- null unless it was scheduled
ALTER TABLE events ADD reminded INTEGER NOT NULL DEFAULT 0;      -- and so checking in has begun
ALTER TABLE events ADD weekly TEXT;                              -- this week's local date and time, if it repeats
ALTER TABLE events ADD empty_nights INTEGER NOT NULL DEFAULT 0;  -- in a row, before this one

ALTER TABLE entrants ADD present INTEGER NOT NULL DEFAULT 1;     -- checked in, and not resting
ALTER TABLE entrants ADD waiting_since REAL NOT NULL DEFAULT 0;

ALTER TABLE pairings ADD value INTEGER NOT NULL DEFAULT 0;       -- single, double or treble
ALTER TABLE pairings ADD comeback INTEGER NOT NULL DEFAULT 0;    -- the most points by which the winner trailed

ALTER TABLE games ADD tableless INTEGER NOT NULL DEFAULT 0;      -- public, but it posts no table

-- Where each entrant finished: a podium place, or any place in a night that counts toward the league.
CREATE TABLE placings (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    event_id INTEGER NOT NULL,
    season   INTEGER NOT NULL,
    place    INTEGER NOT NULL,
    points   INTEGER,  -- for the league
    PRIMARY KEY (guild_id, user_id, event_id)
) WITHOUT ROWID;
CREATE INDEX placings_in_league ON placings (guild_id, season) WHERE points IS NOT NULL;
INSERT INTO placings
SELECT events.guild_id, user_id, id, 0, 1, NULL FROM events JOIN entrants ON (event_id, number) = (id, winner);

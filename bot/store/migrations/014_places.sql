-- Who decided about a member in an event, so that an organiser cannot overrule a moderator.
-- An earlier drop may have been a moderator's. `by_bar` is no longer read.
ALTER TABLE drops ADD ruling TEXT NOT NULL DEFAULT 'moderator';
UPDATE drops SET ruling = 'bar' WHERE by_bar;

-- A medal was any place up to the third, so an arena's player with no points was stored as fourth at best.
ALTER TABLE placings ADD medal INTEGER NOT NULL DEFAULT 0;
UPDATE placings SET medal = 1 WHERE place <= 3;
UPDATE placings SET place = ranked.place FROM (
    SELECT event_id, user_id, row_number() OVER (
        PARTITION BY event_id ORDER BY place, (
            SELECT count(*) FROM pairings
            WHERE pairings.event_id = entrants.event_id AND number IN (first, second) AND decision = 'played'
        ), number) AS place
    FROM placings JOIN entrants USING (event_id, user_id) JOIN events ON id = event_id WHERE kind = 'arena'
) ranked
WHERE (ranked.event_id, ranked.user_id) = (placings.event_id, placings.user_id) AND placings.place = 4;

-- The winner whom an event's result last named (0 for nobody), and the messages that give its result.
ALTER TABLE events ADD announced INTEGER;
ALTER TABLE events ADD result_ids TEXT NOT NULL DEFAULT '[]';
UPDATE events SET announced = coalesce(winner, 0)
WHERE stage NOT IN ('offered', 'sign-up', 'running') AND id NOT IN (SELECT subject FROM owed WHERE kind = 'event-end');

-- A bar now ends its member's weekly events at once.
UPDATE events SET weekly = NULL, revision = revision + 1
WHERE weekly NOT NULL AND stage IN ('sign-up', 'running')
  AND (guild_id, organiser_user_id) IN (SELECT guild_id, user_id FROM bars);

-- A restored or emptied database gives out numbers that old buttons still carry. So each game and event
-- keeps a Discord id from before its making, and a message that was last written before that is not its own.
ALTER TABLE games ADD buttons_from INTEGER NOT NULL DEFAULT 0;
ALTER TABLE events ADD buttons_from INTEGER NOT NULL DEFAULT 0;

-- Which application was seen in each server as a member. Only that one's absence shows a removal: another
-- token on the same database, or a server that has the commands alone, shows nothing.
CREATE TABLE memberships (
    guild_id       INTEGER PRIMARY KEY,
    application_id INTEGER NOT NULL
);
INSERT INTO memberships
SELECT guild_id, CAST(substr(key, length('commands of ') + 1) AS INTEGER) FROM servers, notes
WHERE removed_at IS NULL AND key GLOB 'commands of *'
  AND (SELECT count(*) FROM notes WHERE key GLOB 'commands of *') = 1;

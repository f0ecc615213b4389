-- Spectators who have asked to be told a game's result. A row goes when they have been told.
CREATE TABLE followers (
    game_id  INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE INDEX followers_by_member ON followers (guild_id, user_id);

-- Whether the win put its winner at the top of the ratings. Later results could not tell.
ALTER TABLE games ADD took_lead INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_took_lead ON games (guild_id, ended_at) WHERE took_lead;

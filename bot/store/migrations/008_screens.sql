ALTER TABLE members ADD emoji_cards INTEGER NOT NULL DEFAULT 0;  -- emojis in place of pictures
ALTER TABLE games ADD ping_id INTEGER;                           -- the message that calls a player, until answered
ALTER TABLE games ADD shared INTEGER NOT NULL DEFAULT 0;         -- its result was posted with Share

-- The top of each board as it stood when the week began, and which week that is for each server.
CREATE TABLE past_places (
    guild_id INTEGER NOT NULL,
    period   TEXT    NOT NULL,
    board    TEXT    NOT NULL,
    user_id  INTEGER NOT NULL,
    place    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, period, board, user_id)
) WITHOUT ROWID;
CREATE TABLE weeks (
    guild_id INTEGER PRIMARY KEY,
    began_at REAL NOT NULL
);

-- Who won each closed season. Kept apart from the boards, so that hiding a member later, or an
-- erasure, hands the title to nobody else.
CREATE TABLE titles (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    season   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, season)
) WITHOUT ROWID;

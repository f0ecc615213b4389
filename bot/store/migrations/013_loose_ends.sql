-- How many posts of an owed item may have arrived, where the bot cannot look for them.
ALTER TABLE owed ADD COLUMN unsure_posts INTEGER NOT NULL DEFAULT 0;

-- 1.1.0 stored a typed GMT+1 as Etc/GMT+1, which is west of Greenwich. Only a moderator knows what was meant.
-- No zone is 13 or 14 hours west, so those two cannot be mistakes.
ALTER TABLE servers ADD COLUMN zone_in_doubt INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET zone_in_doubt = 1
WHERE time_zone GLOB 'Etc/GMT[+-][1-9]*' AND time_zone NOT IN ('Etc/GMT-13', 'Etc/GMT-14');

-- Challenges that came to nothing, which are deleted in time.
CREATE INDEX games_unplayed ON games (ended_at)
WHERE record IS NULL AND status IN ('declined', 'cancelled', 'expired', 'unattended', 'abandoned');
ALTER TABLE games ADD went_back_in INTEGER;  -- the deal to which a restore took it back; 0 if none was dealt

-- Schema version 2. To change it, raise user_version and migrate older files in Store::open.
CREATE TABLE entries (
    day             TEXT NOT NULL,    -- YYYY-MM-DD
    engine_revision INTEGER NOT NULL, -- of the server that verified the game
    player          TEXT NOT NULL,    -- the nickname, without case or invisible characters
    nickname        TEXT NOT NULL,
    half_points     INTEGER NOT NULL,
    result          TEXT NOT NULL,
    submitted       INTEGER NOT NULL, -- Unix time
    session         TEXT NOT NULL,    -- the saved session, for `go9 verify`
    PRIMARY KEY (day, engine_revision, player)
) STRICT;
CREATE INDEX ranking ON entries (day, engine_revision, half_points DESC, submitted);
PRAGMA application_id = 0x676f396c; -- "go9l"
PRAGMA user_version = 2;

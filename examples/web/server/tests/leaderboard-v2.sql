-- A database as version 2 wrote it. Never edit this: later servers must open it.
CREATE TABLE entries (
    day             TEXT NOT NULL,
    engine_revision INTEGER NOT NULL,
    player          TEXT NOT NULL,
    nickname        TEXT NOT NULL,
    half_points     INTEGER NOT NULL,
    result          TEXT NOT NULL,
    submitted       INTEGER NOT NULL,
    session         TEXT NOT NULL,
    PRIMARY KEY (day, engine_revision, player)
) STRICT;
CREATE INDEX ranking ON entries (day, engine_revision, half_points DESC, submitted);
PRAGMA application_id = 0x676f396c;
PRAGMA user_version = 2;
INSERT INTO entries VALUES ('2026-01-01', 1, 'bob', 'Bob', 221, 'B+10.5', 1767225600, '{}');
INSERT INTO entries VALUES ('2026-01-01', 2, 'ada', 'Ada', 207, 'B+3.5', 1767229200, '{}');

-- One schema serves SQLite and PostgreSQL. Times are milliseconds: since 1970, or for a
-- runner's, since their race began. A world is a link's query.

-- +goose Up
CREATE TABLE players (
    id          TEXT PRIMARY KEY,
    secret_hash BYTEA UNIQUE, -- null for a name that the operator has removed, so that nobody takes it again
    name        TEXT NOT NULL,
    folded      TEXT NOT NULL UNIQUE
);

-- The world of each daily and weekly.
CREATE TABLE events (
    board TEXT PRIMARY KEY,
    world TEXT NOT NULL
);

-- These outlast their rooms and runs, so deleting a run gives no second try.
CREATE TABLE tries (
    board  TEXT NOT NULL,
    player TEXT NOT NULL,
    room   TEXT NOT NULL,
    PRIMARY KEY (board, player)
);

CREATE TABLE rooms (
    id      TEXT PRIMARY KEY,
    kind    TEXT NOT NULL,
    host    TEXT NOT NULL,
    world   TEXT NOT NULL,
    delay   BIGINT NOT NULL,
    touched BIGINT NOT NULL
);

CREATE TABLE seats (
    room    TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player  TEXT NOT NULL REFERENCES players,
    joined  BIGINT NOT NULL,
    calling TEXT NOT NULL DEFAULT '',
    ready   BOOLEAN NOT NULL DEFAULT FALSE,
    removed BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (room, player)
);

CREATE TABLE races (
    room   TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    round  INTEGER NOT NULL,
    world  TEXT NOT NULL,
    board  TEXT NOT NULL,
    starts BIGINT NOT NULL,
    delay  BIGINT NOT NULL, -- as it was at the start, so that a host cannot shorten it to watch a rival
    PRIMARY KEY (room, round)
);

CREATE TABLE entries (
    id       TEXT PRIMARY KEY,
    room     TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    round    INTEGER NOT NULL,
    player   TEXT NOT NULL REFERENCES players,
    calling  TEXT NOT NULL,
    publish  BOOLEAN NOT NULL,
    state    TEXT NOT NULL DEFAULT 'running',
    ended    BIGINT,
    splits   BYTEA,
    finish   BYTEA,
    standing BYTEA,
    reason   TEXT NOT NULL DEFAULT '',
    run      TEXT NOT NULL DEFAULT '',
    UNIQUE (room, round, player)
);
CREATE INDEX entries_to_check ON entries (id) WHERE state = 'checking';
CREATE INDEX entries_by_player ON entries (player);

-- Each stride starts where another ended, so the key lets an entry have only one line of play.
CREATE TABLE strides (
    entry TEXT NOT NULL REFERENCES entries ON DELETE CASCADE,
    first INTEGER NOT NULL,
    turns INTEGER NOT NULL,
    clock BIGINT NOT NULL,
    spot  BYTEA NOT NULL,
    moves BYTEA NOT NULL,
    PRIMARY KEY (entry, first)
);

CREATE TABLE runs (
    id       TEXT PRIMARY KEY,
    player   TEXT NOT NULL,
    name     TEXT NOT NULL,
    folded   TEXT NOT NULL,
    calling  TEXT NOT NULL,
    outcome  TEXT NOT NULL,
    stage    INTEGER NOT NULL,
    turns    INTEGER NOT NULL,
    clock    BIGINT NOT NULL,
    board    TEXT NOT NULL, -- empty unless the league kept its clock
    listed   BOOLEAN NOT NULL,
    shared   BOOLEAN NOT NULL,
    created  BIGINT NOT NULL,
    world    TEXT NOT NULL, -- with no calling
    hash     BIGINT NOT NULL,
    head     BIGINT NOT NULL, -- hashes of the first and the last moves, by which copies are found
    tail     BIGINT NOT NULL,
    halfway  BIGINT NOT NULL, -- when the league had seen half of its moves
    file     BYTEA NOT NULL,
    picture  BYTEA
);
CREATE INDEX runs_by_player ON runs (player, board);
CREATE INDEX runs_by_head ON runs (head, halfway);
CREATE INDEX runs_by_tail ON runs (tail, halfway);
CREATE INDEX runs_to_expire ON runs (created) WHERE NOT listed AND NOT shared;

-- Each player's best on a board, by time and by turns. A lower score is better.
CREATE TABLE places (
    board    TEXT NOT NULL,
    by_turns BOOLEAN NOT NULL,
    player   TEXT NOT NULL,
    score    BIGINT NOT NULL,
    run      TEXT NOT NULL,
    PRIMARY KEY (player, board, by_turns)
);
CREATE INDEX places_in_order ON places (board, by_turns, score, player);

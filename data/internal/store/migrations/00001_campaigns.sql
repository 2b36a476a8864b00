-- +goose Up

-- 'TKBN': marks the file as ours, so that another program's is never migrated.
PRAGMA application_id = 1414218318;

-- Campaigns, characters and encounters. body is the JSON common to all systems,
-- and state the system's own, in its format version.
CREATE TABLE records (
    id       TEXT PRIMARY KEY,
    campaign TEXT NOT NULL REFERENCES records (id),
    kind     TEXT NOT NULL,
    name     TEXT NOT NULL,
    body     TEXT NOT NULL,
    version  INTEGER NOT NULL,
    state    TEXT NOT NULL
) STRICT;
CREATE INDEX records_by_campaign ON records (campaign, kind);

-- An abandoned step was undone and then passed by a new one: its lines stay in
-- the journal, but it cannot be redone.
CREATE TABLE steps (
    id       INTEGER PRIMARY KEY,
    campaign TEXT NOT NULL REFERENCES records (id),
    at       INTEGER NOT NULL, -- Unix milliseconds
    session  INTEGER NOT NULL,
    title    TEXT NOT NULL,
    status   TEXT NOT NULL CHECK (status IN ('done', 'undone', 'abandoned'))
) STRICT;
CREATE INDEX steps_by_status ON steps (campaign, status, id);

-- Each record that a step changed, as JSON. NULL means that it did not exist.
CREATE TABLE changes (
    step   INTEGER NOT NULL REFERENCES steps (id),
    record TEXT NOT NULL,
    before TEXT,
    after  TEXT,
    PRIMARY KEY (step, record)
) STRICT;

-- The journal. search is the line's folded text in both languages.
CREATE TABLE lines (
    id       INTEGER PRIMARY KEY,
    campaign TEXT NOT NULL REFERENCES records (id),
    step     INTEGER NOT NULL REFERENCES steps (id),
    who      TEXT NOT NULL,
    ledger   INTEGER NOT NULL,
    search   TEXT NOT NULL,
    event    TEXT NOT NULL
) STRICT;
CREATE INDEX lines_by_campaign ON lines (campaign, id);
CREATE INDEX lines_by_step ON lines (step);
CREATE INDEX lines_by_character ON lines (who, id);
CREATE INDEX lines_of_ledger ON lines (who, id) WHERE ledger = 1;

-- A line is voided or revealed for as long as the step that did it is done.
CREATE TABLE amendments (
    line INTEGER NOT NULL REFERENCES lines (id),
    step INTEGER NOT NULL REFERENCES steps (id),
    kind TEXT NOT NULL,
    PRIMARY KEY (line, kind, step)
) STRICT;

-- Steps that wait for an answer.
CREATE TABLE pending (
    position INTEGER PRIMARY KEY,
    id       TEXT NOT NULL UNIQUE,
    campaign TEXT NOT NULL REFERENCES records (id),
    body     TEXT NOT NULL
) STRICT;

CREATE TABLE images (
    hash TEXT PRIMARY KEY, -- SHA-256, in hexadecimal
    data BLOB NOT NULL
) STRICT;

CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

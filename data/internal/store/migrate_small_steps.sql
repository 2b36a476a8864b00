-- The tables of format 3, which store a step in about the room of what it changed.
-- migrate_small_steps.go runs this, and fills them, in one transaction.

ALTER TABLE changes RENAME TO old_changes;

-- Each content that a record has had. packed is a deflated delta from the version
-- in base or, at depth 0, from nothing. The end of that version is its dictionary.
-- sum is the start of the content's SHA-256.
CREATE TABLE versions (
    id       INTEGER PRIMARY KEY,
    campaign TEXT NOT NULL,
    sum      INTEGER NOT NULL,
    base     INTEGER NOT NULL,
    depth    INTEGER NOT NULL,
    packed   BLOB NOT NULL,
    UNIQUE (campaign, sum)
) STRICT;

-- A long record is the version with this id, and its body and state are empty.
ALTER TABLE records ADD COLUMN content INTEGER NOT NULL DEFAULT 0;

-- Each record that a step changed, by its versions. 0 means that it did not exist.
CREATE TABLE changes (
    step     INTEGER NOT NULL REFERENCES steps (id),
    position INTEGER NOT NULL,
    record   TEXT NOT NULL,
    before   INTEGER NOT NULL,
    after    INTEGER NOT NULL,
    PRIMARY KEY (step, position)
) STRICT, WITHOUT ROWID;

ALTER TABLE lines RENAME TO old_lines;
ALTER TABLE amendments RENAME TO old_amendments;
DROP INDEX lines_by_campaign;
DROP INDEX lines_by_step;
DROP INDEX lines_by_character;
DROP INDEX lines_of_ledger;
DROP INDEX IF EXISTS lines_of_secrets;

-- A step's title, as JSON deflated with a dictionary.
ALTER TABLE steps ADD COLUMN dictionary INTEGER NOT NULL DEFAULT 0;
ALTER TABLE steps ADD COLUMN packed BLOB NOT NULL DEFAULT x'';

-- The JSON of a campaign's first event, or title, of each kind.
CREATE TABLE dictionaries (
    id       INTEGER PRIMARY KEY,
    campaign TEXT NOT NULL,
    kind     TEXT NOT NULL,
    data     BLOB NOT NULL,
    UNIQUE (campaign, kind)
) STRICT;

-- The journal. packed is the event's JSON, deflated with a dictionary. The columns
-- from who to past repeat what queries ask of the event.
CREATE TABLE lines (
    id         INTEGER PRIMARY KEY,
    campaign   TEXT NOT NULL,
    step       INTEGER NOT NULL REFERENCES steps (id),
    who        TEXT NOT NULL,
    others     TEXT NOT NULL,    -- whom else it has an effect on
    ledger     INTEGER NOT NULL, -- it has an effect for the ledger
    secret     INTEGER NOT NULL, -- it is a secret, and has effects
    past       INTEGER NOT NULL, -- a character brought it from another campaign
    dictionary INTEGER NOT NULL,
    packed     BLOB NOT NULL
) STRICT;
CREATE INDEX lines_by_step ON lines (step);
CREATE INDEX lines_by_character ON lines (who, id);
CREATE INDEX lines_of_ledger ON lines (who, id) WHERE ledger = 1;
CREATE INDEX lines_of_secrets ON lines (campaign, id) WHERE secret = 1;

-- Each line's folded text in both languages. A search reads this table alone until
-- a line matches. It is also the index of the lines by campaign.
CREATE TABLE line_texts (
    campaign TEXT NOT NULL REFERENCES records (id),
    line     INTEGER NOT NULL,
    search   TEXT NOT NULL,
    PRIMARY KEY (campaign, line)
) STRICT, WITHOUT ROWID;

-- A line is voided or revealed for as long as the step that did it is done.
CREATE TABLE amendments (
    line INTEGER NOT NULL REFERENCES lines (id),
    step INTEGER NOT NULL REFERENCES steps (id),
    kind TEXT NOT NULL,
    PRIMARY KEY (line, kind, step)
) STRICT;
CREATE INDEX amendments_by_step ON amendments (step);

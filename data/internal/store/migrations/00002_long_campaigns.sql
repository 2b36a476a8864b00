-- +goose Up

-- The JSON array [before, after], deflated. The two are nearly the same, so this
-- takes about a tenth of their room. Where it is NULL, the two columns hold them.
ALTER TABLE changes ADD COLUMN packed BLOB;

-- A search reads this index alone until a line matches, and not the events,
-- which are most of the journal's size.
DROP INDEX lines_by_campaign;
CREATE INDEX lines_by_campaign ON lines (campaign, id, search);

CREATE INDEX records_by_kind ON records (kind);

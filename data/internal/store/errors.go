package store

import (
	"errors"
	"io/fs"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"takuban/domain/desk"
	"takuban/domain/text"
)

var errNotOurs = text.Fail("store.not-ours")

// sqliteCode returns SQLite's primary result code, or 0 if err is not from SQLite.
func sqliteCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

// explain replaces the errors that a user can do something about with messages.
func explain(err error) error {
	code := sqliteCode(err)
	switch {
	case code == sqlite3.SQLITE_NOTADB:
		return errNotOurs
	case code == sqlite3.SQLITE_CORRUPT:
		return desk.ErrDamaged
	case code == sqlite3.SQLITE_BUSY:
		return text.Fail("store.busy")
	case code == sqlite3.SQLITE_FULL, errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return text.Fail("store.full")
	case code == sqlite3.SQLITE_IOERR, errors.Is(err, syscall.EIO), errors.Is(err, syscall.EFBIG):
		return text.Fail("store.disk-failed")
	case code == sqlite3.SQLITE_READONLY,
		code == sqlite3.SQLITE_CANTOPEN,
		errors.Is(err, fs.ErrPermission),
		errors.Is(err, syscall.EROFS):
		return text.Fail("store.read-only")
	}
	return err
}

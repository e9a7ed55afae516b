// Package store is all that a league keeps, in SQLite or PostgreSQL. Whatever one of its
// methods has returned from is on the disk, and every instance of the league is told of it.
package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fxamacker/cbor/v2"
	_ "github.com/jackc/pgx/v5/stdlib" // the driver "pgx"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	_ "modernc.org/sqlite" // the driver "sqlite"

	"lawfall/game/run/league"
)

//go:embed migrations/*.sql
var migrations embed.FS

// Store is a league's database.
type Store struct {
	Now func() time.Time

	reader, writer *sql.DB // SQLite has one writer, so that transactions queue here and not on its lock
	postgres       string  // the address, if it is PostgreSQL
	instance       string
	listener       Listener
}

// Open opens a postgres:// address or else a SQLite file, which it makes if need be, and migrates it.
func Open(ctx context.Context, source string) (*Store, error) {
	const connections = 8
	s := &Store{Now: time.Now, instance: NewID()}
	driver, dialect, options := "sqlite", goose.DialectSQLite3, []goose.ProviderOption(nil)
	switch scheme, _, isAddress := strings.Cut(source, "://"); {
	case scheme == "postgres" || scheme == "postgresql":
		locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
		if err != nil {
			return nil, err
		}
		driver, dialect, options, s.postgres = "pgx", goose.DialectPostgres, append(options, goose.WithSessionLocker(locker)), source
	case isAddress || strings.Contains(source, "="):
		return nil, errors.New("the database is a postgres:// address or the path of a SQLite file")
	default:
		if err := os.MkdirAll(filepath.Dir(source), 0o700); err != nil {
			return nil, err
		}
		source = "file:" + (&url.URL{Path: filepath.ToSlash(source)}).EscapedPath() +
			"?_txlock=immediate&_pragma=busy_timeout(10000)&_pragma=journal_mode(wal)&_pragma=synchronous(full)&_pragma=foreign_keys(on)"
	}
	pool := func(size int) (*sql.DB, error) {
		db, err := sql.Open(driver, source)
		if err == nil {
			db.SetMaxOpenConns(size)
			db.SetMaxIdleConns(size)
		}
		return db, err
	}
	var err error
	if s.reader, err = pool(connections); err != nil {
		return nil, err
	}
	if s.writer = s.reader; s.postgres == "" {
		s.writer, err = pool(1)
	}
	if err == nil {
		err = migrate(ctx, s.writer, dialect, options)
	}
	if err != nil {
		return nil, fmt.Errorf("the database cannot be opened: %w", errors.Join(err, s.reader.Close()))
	}
	return s, nil
}

func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, options []goose.ProviderOption) error {
	files, _ := fs.Sub(migrations, "migrations") // It is compiled in.
	provider, err := goose.NewProvider(dialect, db, files, options...)
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err == nil && current > known {
		return fmt.Errorf("a newer league has migrated it to schema %d, and this one knows %d", current, known)
	}
	return err
}

// Close closes the database.
func (s *Store) Close() error { return errors.Join(s.reader.Close(), s.writer.Close()) }

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error { return s.reader.PingContext(ctx) }

// Backup writes a whole copy of a SQLite database to a new file, while the league runs.
func (s *Store) Backup(ctx context.Context, path string) error {
	if s.postgres != "" {
		return errors.New("PostgreSQL is backed up with pg_dump")
	}
	_, err := s.reader.ExecContext(ctx, "VACUUM INTO $1", path)
	return err
}

// NewID returns an id that cannot be guessed.
func NewID() string { return strings.ToLower(rand.Text()[:league.IDLength]) }

// Refuse returns a *league.Refusal with an HTTP status.
func Refuse(status int, format string, args ...any) error {
	return &league.Refusal{Status: status, Reason: fmt.Sprintf(format, args...)}
}

// work is some statements, in a transaction or on the readers. After one has failed the
// rest do nothing and find nothing, and that failure is what the caller is told.
type work struct {
	ctx context.Context
	on  interface {
		ExecContext(context.Context, string, ...any) (sql.Result, error)
		QueryContext(context.Context, string, ...any) (*sql.Rows, error)
	}
	now   int64
	err   error
	notes []note // to be told once it is committed
}

func (s *Store) read(ctx context.Context) *work {
	return &work{ctx: ctx, on: s.reader, now: s.Now().UnixMilli()}
}

func (s *Store) write(ctx context.Context, do func(w *work) error) error {
	tx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // It does nothing after a commit.
	w := &work{ctx: ctx, on: tx, now: s.Now().UnixMilli()}
	if err = do(w); err == nil {
		s.notify(w)
	}
	if err = cmp.Or(w.err, err); err == nil {
		err = tx.Commit()
	}
	for i := 0; err == nil && i < len(w.notes); i++ {
		s.deliver(w.notes[i])
	}
	return err
}

// exec reports whether the statement changed a row.
func (w *work) exec(statement string, args ...any) bool {
	if w.err != nil {
		return false
	}
	var result sql.Result
	if result, w.err = w.on.ExecContext(w.ctx, statement, args...); w.err != nil {
		return false
	}
	changed, _ := result.RowsAffected() // Both drivers know.
	return changed > 0
}

// each scans every row into the same places, and calls next after each.
func (w *work) each(places []any, next func(), query string, args ...any) {
	if w.err != nil {
		return
	}
	rows, err := w.on.QueryContext(w.ctx, query, args...)
	if w.err = err; err != nil {
		return
	}
	defer rows.Close()
	for w.err == nil && rows.Next() {
		if w.err = rows.Scan(places...); w.err == nil {
			next()
		}
	}
	w.err = cmp.Or(w.err, rows.Err())
}

// get scans a query's one row, and reports whether there was one.
func (w *work) get(places []any, query string, args ...any) (found bool) {
	w.each(places, func() { found = true }, query, args...)
	return found
}

func (w *work) count(query string, args ...any) (n int) {
	w.get(into(&n), "SELECT count(*) FROM "+query, args...)
	return n
}

func (w *work) texts(query string, args ...any) (all []string) {
	var text string
	w.each(into(&text), func() { all = append(all, text) }, query, args...)
	return all
}

func into(places ...any) []any { return places }

// pack returns plain data as a column holds it.
func pack(value any) []byte {
	data, _ := cbor.Marshal(value)
	return data
}

// packed scans a column that pack wrote. Null is the zero value.
type packed[T any] struct{ to *T }

func unpack[T any](to *T) sql.Scanner { return packed[T]{to} }

func (p packed[T]) Scan(column any) error {
	*p.to = *new(T)
	if data, _ := column.([]byte); data != nil {
		return cbor.Unmarshal(data, p.to)
	}
	return nil
}

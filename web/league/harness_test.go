package main

import (
	"bufio"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"lawfall/game/run/league"
	"lawfall/gen/seed"
	"lawfall/web/league/server"
	"lawfall/web/league/store"
)

// asProgram, in the environment, makes the test's own binary the league's program.
const asProgram = "LAWFALL_TEST_LEAGUE"

var stopPostgres = func() {}

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
		return
	}
	defer func() { stopPostgres() }()
	m.Run()
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// until waits for a condition.
func until(t testing.TB, what string, met func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute / 6); !met(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

// wantRefused checks that a league refused something with a status, and for the reason that some words name.
func wantRefused(t *testing.T, what string, err error, status int, words string) {
	t.Helper()
	if refusal := new(league.Refusal); !errors.As(err, &refusal) || refusal == nil || refusal.Status != status || !strings.Contains(refusal.Reason, words) {
		t.Errorf("%s gives %#v, want status %d and %q", what, err, status, words)
	}
}

// postgres starts a real server of its own, which listens only on a socket in the folder that it returns.
var postgres = sync.OnceValues(func() (dir string, err error) {
	initdb, err := exec.LookPath("initdb")
	if debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(debian) > 0 {
		initdb = debian[len(debian)-1]
	} else if err != nil {
		return "", errors.New("PostgreSQL is not installed: `make setup` installs it")
	}
	if dir, err = os.MkdirTemp("/tmp", "league"); err != nil { // A socket's path must be short.
		return "", err
	}
	attributes := &syscall.SysProcAttr{Pdeathsig: syscall.SIGQUIT}
	if os.Geteuid() == 0 { // It refuses to run as root.
		nobody, err := user.Lookup("nobody")
		if err != nil {
			return "", err
		}
		uid, _ := strconv.Atoi(nobody.Uid)
		gid, _ := strconv.Atoi(nobody.Gid)
		if attributes.Credential = (&syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}); os.Chown(dir, uid, gid) != nil {
			return "", errors.New("PostgreSQL cannot be given a folder")
		}
	}
	command := func(name string, args ...string) *exec.Cmd {
		c := exec.Command(filepath.Join(filepath.Dir(initdb), name), append(args, "-D", filepath.Join(dir, "data"))...)
		c.Dir, c.SysProcAttr = dir, attributes
		return c
	}
	if said, err := command("initdb", "--no-sync", "--auth=trust", "--username=league", "--encoding=UTF8", "--no-locale").CombinedOutput(); err != nil {
		return "", fmt.Errorf("initdb: %w\n%s", err, said)
	}
	daemon := command("postgres", "-k", dir, "-c", "listen_addresses=", "-c", "max_connections=300")
	if err := daemon.Start(); err != nil {
		return "", err
	}
	stopPostgres = func() { _, _, _ = daemon.Process.Signal(syscall.SIGQUIT), daemon.Wait(), os.RemoveAll(dir) }
	return dir, nil
})

func sqlite(t testing.TB) string { return filepath.Join(t.TempDir(), "a league?.db") }

// postgreSQL returns the address of a schema that no other test has.
func postgreSQL(t testing.TB) string {
	if testing.Short() {
		t.Skip("PostgreSQL is left to make test")
	}
	address, schema := "postgres://league@/postgres?host="+must(postgres())(t), "s"+store.NewID()
	db := must(sql.Open("pgx", address))(t)
	defer db.Close()
	until(t, "PostgreSQL to start", func() bool { return db.Ping() == nil })
	must(db.Exec("CREATE SCHEMA " + schema))(t)
	return address + "&search_path=" + schema
}

// onBoth runs a test on an empty database of each kind.
func onBoth(t *testing.T, test func(t *testing.T, database string)) {
	t.Parallel()
	for name, empty := range map[string]func(testing.TB) string{"SQLite": sqlite, "PostgreSQL": postgreSQL} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, empty(t))
		})
	}
}

// instance is a league in the test's own process, whose clock the test can put forward.
type instance struct {
	t       testing.TB
	address string
	store   *store.Store
	server  *server.Server
	*fate
	stop func()
}

// fate is what instances of one league share: how far their clock is ahead, and how many seeds they have dealt, which are the same every time.
type fate struct{ ahead, dealt atomic.Int64 }

func options() server.Options {
	return server.Options{Countdown: 200 * time.Millisecond, Rooms: 100, Sockets: 100, Crowd: 100, VerifyTime: time.Minute}
}

func start(t testing.TB, database string, options server.Options) *instance {
	f := new(fate)
	noon := time.Now().UTC().Truncate(24 * time.Hour).Add(12 * time.Hour) // so that no test meets midnight unless it means to
	f.ahead.Store(int64(time.Until(noon)))
	return startAt(t, "127.0.0.1:0", database, options, f)
}

func startAt(t testing.TB, address, database string, options server.Options, f *fate) *instance {
	listener := must(net.Listen("tcp", address))(t)
	l := &instance{t: t, address: "http://" + listener.Addr().String() + "/", store: must(store.Open(t.Context(), database))(t), fate: f}
	l.store.Now = func() time.Time { return time.Now().Add(time.Duration(f.ahead.Load())) }
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	l.server = server.New(options, l.store, slog.New(slog.NewTextHandler(faultsFail{t}, &slog.HandlerOptions{Level: slog.LevelError})))
	l.server.Seed = func() seed.Code { return seed.Code(f.dealt.Add(1)) << 30 }
	go func() { served <- l.server.Serve(ctx, listener) }()
	l.stop = sync.OnceFunc(func() {
		cancel()
		if err := errors.Join(<-served, l.store.Close()); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(l.stop)
	return l
}

// faultsFail fails a test if its league logs an error.
type faultsFail struct{ t testing.TB }

func (f faultsFail) Write(line []byte) (int, error) {
	f.t.Errorf("the league logged %s", line)
	return len(line), nil
}

func (l *instance) pass(d time.Duration) { l.ahead.Add(int64(d)) }

func (l *instance) player(name string) league.Client { return enrol(l.t, l.address, name) }

func (l *instance) stranger() league.Client {
	return league.Client{Transport: league.Network{}, Address: l.address}
}

func enrol(t testing.TB, address, name string) league.Client {
	c := league.Client{Transport: league.Network{}, Address: address, Secret: league.NewSecret()}
	must(c.SetName(name))(t)
	return c
}

// program returns a command that runs the league's real main function.
func program(database string, args ...string) *exec.Cmd {
	command := exec.Command(os.Args[0], args...)
	command.Env = append(os.Environ(), asProgram+"=1", "DATABASE_URL="+database, "ADDR=127.0.0.1:0", "SITE=", "GOGC=100")
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return command
}

// launch starts the program, and returns the address that it prints.
func launch(t testing.TB, command *exec.Cmd) string {
	out := bufio.NewReader(must(command.StdoutPipe())(t))
	check(t, command.Start())
	t.Cleanup(func() { _, _ = command.Process.Kill(), command.Wait() })
	return strings.Fields(must(out.ReadString('\n'))(t))[4]
}

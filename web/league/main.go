// League is the optional server for live races, boards and short links, which `make league`
// starts and `make dist` ships as lawfall-league. docs/league.md is its manual.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/alecthomas/kong"

	"lawfall/game/run/league"
	"lawfall/web/league/server"
	"lawfall/web/league/store"
)

type serveCommand struct {
	Addr string `env:"ADDR" default:"127.0.0.1:7415" placeholder:"HOST:PORT" help:"Where to listen: ${default} unless given."`
	server.Options
}

func (c serveCommand) Run(ctx context.Context, kept *store.Store) error {
	listener, err := net.Listen("tcp", c.Addr)
	if err != nil {
		return fmt.Errorf("%w\nADDR=127.0.0.1:0 listens on any free port", err)
	}
	log := slog.New(slog.NewJSONHandler(os.Stderr, nil))
	if _, err := os.Stat(filepath.Join(c.Web, "index.html")); err != nil {
		log.Warn("there is no site, so only the desktop game can use this league: --web names its folder", "web", c.Web)
	}
	fmt.Printf("The league is at http://%s/ (Ctrl+C stops it)\n", listener.Addr())
	log.Info("listening", "address", listener.Addr().String())
	defer log.Info("stopped")
	return server.New(c.Options, kept, log).Serve(ctx, listener)
}

type removeRunCommand struct {
	ID string `arg:"" name:"run" help:"Its id or its short link."`
}

func (c removeRunCommand) Run(ctx context.Context, kept *store.Store) error {
	if link, found := league.ParseLink(c.ID); found {
		c.ID = link.Run
	}
	return kept.RemoveRun(ctx, c.ID)
}

type removeNameCommand struct {
	Name string `arg:""`
}

func (c removeNameCommand) Run(ctx context.Context, kept *store.Store) error {
	found, err := kept.RemoveName(ctx, c.Name)
	if err == nil && !found {
		fmt.Println("Nobody had that name, and now nobody can take it.")
	}
	return err
}

type backupCommand struct {
	File string `arg:"" help:"It must not exist yet."`
}

func (c backupCommand) Run(ctx context.Context, kept *store.Store) error {
	return kept.Backup(ctx, c.File)
}

func main() {
	var commands struct {
		Database string `env:"DATABASE_URL" placeholder:"URL|FILE" help:"A postgres:// address or a SQLite file: ${database} unless given."`

		Serve      serveCommand      `cmd:"" default:"withargs" help:"Serve the site and the league."`
		RemoveRun  removeRunCommand  `cmd:"" help:"Delete a run, with its place and its short link."`
		RemoveName removeNameCommand `cmd:"" help:"Take a name off its player and every run, for good."`
		Backup     backupCommand     `cmd:"" help:"Copy a SQLite database, even while it is being served."`
	}
	settings, _ := os.UserConfigDir() // With none, it is in the working folder.
	usual := filepath.Join(settings, "lawfall-league", "league.db")
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	parsed := kong.Parse(&commands, kong.Name("lawfall-league"), kong.Vars{"database": usual}, kong.BindTo(ctx, (*context.Context)(nil)))
	kept, err := store.Open(ctx, cmp.Or(commands.Database, usual))
	parsed.FatalIfErrorf(err)
	parsed.FatalIfErrorf(errors.Join(parsed.Run(kept), kept.Close()))
}

// Build is what `make run`, `make web` and `make dist` run, from the top of the repository.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"

	"github.com/alecthomas/kong"
	"github.com/pkg/browser"

	"lawfall/game/tools/release"
	"lawfall/web"
)

type runCommand struct {
	Addr string `env:"ADDR" default:"${address}" help:"Where to listen."`
}

func (c runCommand) Run() error {
	fmt.Println("Building Lawfall for the browser…")
	if _, err := release.Site(release.Options{Quick: true}, nil); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	err := web.Serve(ctx, "dist/web", c.Addr, func(link string) {
		fmt.Printf("Play at %s (Ctrl+C stops the server)\n", link)
		// Some openers return only when the browser closes. With none, the link above is enough.
		go func() { _ = browser.OpenURL(link) }()
	})
	if err != nil {
		return fmt.Errorf("%w\n`make run ADDR=127.0.0.1:0` listens on any free port", err)
	}
	return nil
}

type webCommand struct{ release.Options }

func (c webCommand) Run() error {
	files, err := release.Site(c.Options, nil)
	if err == nil {
		fmt.Printf("Wrote dist/web. A first visit downloads %.2f MB.\n", float64(files.Download())/1e6)
	}
	return err
}

type distCommand struct{ release.Options }

func (c distCommand) Run() error { return release.All(c.Options, os.Stdout) }

func main() {
	var commands struct {
		Run  runCommand  `cmd:"" help:"Build the site, serve it and open it."`
		Web  webCommand  `cmd:"" help:"Write the site to dist/web."`
		Dist distCommand `cmd:"" help:"Write everything that is shipped to dist."`
	}
	parsed := kong.Parse(&commands, kong.Vars{"address": web.DefaultAddress})
	parsed.FatalIfErrorf(parsed.Run())
}

// Build is what `make run`, `make web`, `make dist` and `make install` run, from the top of the repository.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"

	"github.com/alecthomas/kong"
	"github.com/pkg/browser"

	"lawfall/game/tools/release/ship"
	"lawfall/web"
)

type runCommand struct {
	Addr string `env:"ADDR" default:"${address}" help:"Where to listen."`
}

func (c runCommand) Run() error {
	fmt.Println("Building Lawfall for the browser…")
	handler, err := ship.Local(say)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	err = web.Listen(ctx, handler, c.Addr, func(link string) {
		fmt.Printf("Play at %s (Ctrl+C stops the server)\n", link)
		// Some openers return only when the browser closes. With none, the link above is enough.
		go func() { _ = browser.OpenURL(link) }()
	})
	if err != nil {
		return fmt.Errorf("%w\n`make run ADDR=127.0.0.1:0` listens on any free port", err)
	}
	return nil
}

type webCommand struct{ ship.Options }

func (c webCommand) Run() error {
	files, err := ship.Site(c.Options, say)
	if err == nil {
		fmt.Printf("Wrote dist/web. A first visit downloads %.2f MB.\n", float64(files.Download())/1e6)
	}
	return err
}

type distCommand struct{ ship.Options }

func (c distCommand) Run() error { return ship.All(c.Options, say) }

type installCommand struct {
	Address ship.Address `env:"SITE" help:"Where the game's links point."`
}

func (c installCommand) Run() error {
	path, err := ship.Install(c.Address, say)
	if err == nil {
		say("Installed " + path)
	}
	return err
}

func say(line string) { fmt.Println(line) }

func main() {
	var commands struct {
		Run     runCommand     `cmd:"" help:"Build the site, serve it and open it."`
		Web     webCommand     `cmd:"" help:"Write the site to dist/web."`
		Dist    distCommand    `cmd:"" help:"Write everything that is shipped to dist."`
		Install installCommand `cmd:"" help:"Install the game, with the builds that play earlier rules versions."`
	}
	parsed := kong.Parse(&commands, kong.Vars{"address": web.DefaultAddress})
	parsed.FatalIfErrorf(parsed.Run())
}

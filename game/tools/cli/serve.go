package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"

	"lawfall/web"
)

type serveCommand struct {
	Dir  string `arg:"" optional:"" default:"dist/web" help:"The site's folder."`
	Addr string `default:"${address}" placeholder:"HOST:PORT" help:"Where to listen: ${default} unless given."`
}

func (c *serveCommand) Run(env *Env) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	return web.Serve(ctx, c.Dir, c.Addr, func(link string) { fmt.Fprintf(env.Out, "Serving %s at %s\n", c.Dir, link) })
}

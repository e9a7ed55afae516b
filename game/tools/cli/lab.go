package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/pkg/browser"

	"lawfall/game/tools/lab"
	"lawfall/gen/mod"
	"lawfall/web"
	"lawfall/web/labhost"
)

type labCommand struct {
	Port   uint16 `default:"7415" help:"The port to listen on, at 127.0.0.1; 0 is any that is free."`
	NoOpen bool   `help:"Only print the address."`
	AgeFlag
}

func (c *labCommand) Run(env *Env) error {
	if _, err := os.Stat(env.packPath); env.packPath != "" && err != nil {
		return fmt.Errorf("the pack %s cannot be used: %w", env.packPath, errors.Unwrap(err))
	}
	if err := c.use(env); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "lawfall-lab")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	host := &labhost.Host{
		Bench:    &lab.Bench{Content: env.own, Now: time.Now, Saw: env.saw},
		PackPath: env.packPath,
		Play:     func(query string, p *mod.Pack) error { return playApart(query, p, scratch) },
	}
	handler, err := host.Handler()
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	err = web.Listen(ctx, handler, fmt.Sprint("127.0.0.1:", c.Port), func(link string) {
		if age := env.Content.Age().ID; age != "" {
			link += "?age=" + age
		}
		fmt.Fprintf(env.Out, "The lab is at %s (Ctrl+C stops it)\n", link)
		if !c.NoOpen {
			// Some openers return only when the browser closes. With none, the link above is enough.
			go func() { _ = browser.OpenURL(link) }()
		}
	})
	if errors.As(err, new(*net.OpError)) {
		return fmt.Errorf("%w; --port 0 takes any port that is free", err)
	}
	return err
}

// playApart opens the game in a process of its own, since a process has only one
// window in its life. It waits long enough to hear of a refusal.
func playApart(query string, p *mod.Pack, scratch string) error {
	const patience = 1500 * time.Millisecond
	self, err := os.Executable()
	if err != nil {
		return err
	}
	game := exec.Command(self, "play", "?"+query)
	if p != nil { // The pack as it is shown, whatever has been saved since.
		path := filepath.Join(scratch, "pack")
		if err := os.WriteFile(path, p.Bundle(), 0o600); err != nil {
			return err
		}
		game.Args = append(game.Args, "--pack", path)
	}
	var complaint bytes.Buffer
	game.Stderr = &complaint
	ended := make(chan error, 1)
	go func() { ended <- game.Run() }()
	select {
	case err := <-ended:
		if err != nil && complaint.Len() > 0 {
			return errors.New(strings.TrimPrefix(complaint.String(), "lawfall: "))
		}
		return err
	case <-time.After(patience):
		return nil
	}
}

// Package cli is the command line. Each subcommand is a struct of its arguments,
// in a file of its name, with a method Run(*Env) error.
package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"lawfall/game/tools/lab"
	"lawfall/gen/content"
	"lawfall/gen/mod"
	"lawfall/gen/seed"
	"lawfall/web"
)

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`
	Pack    string           `placeholder:"PATH" help:"A content pack: a folder, a zip or a TOML file."`

	Play    playCommand    `cmd:"" default:"withargs" help:"Play, or open a recording."`
	Map     mapCommand     `cmd:"" help:"Draw a place with the game's own art."`
	Sheets  sheetsCommand  `cmd:"" help:"Write contact sheets of every tile, prop, creature and item."`
	Serve   serveCommand   `cmd:"" help:"Serve the browser game from a folder."`
	Inspect inspectCommand `cmd:"" help:"Print a place as JSON."`
	Check   checkCommand   `cmd:"" help:"Validate the content and print its counts."`
	Lab     labCommand     `cmd:"" help:"Open the generators' test bed in a browser."`
	Catalog catalogCommand `cmd:"" help:"Print a line for each floor: its bosses and best loot."`
	Bot     botCommand     `cmd:"" help:"Let the bot play."`
	Balance balanceCommand `cmd:"" help:"Measure the content, or a pack, by the bot's runs."`
	Pipe    pipeCommand    `cmd:"" help:"Play as text: a command a line in, the view out."`
	Search  searchCommand  `cmd:"" help:"Print seeds whose worlds match a query."`
	Verify  verifyCommand  `cmd:"" help:"Play recordings again and report their results."`
}

// Env is what a command may use of the world outside.
type Env struct {
	In       io.Reader
	Out, Err io.Writer // results; errors and progress
	Now      time.Time
	Version  string
	Content  *content.Content
	// Site returns the base of links.
	Site func() string
	// Saw, if not nil, notes seeds whose worlds were shown, which makes them practice.
	Saw func(...seed.Code)
	// Window plays on the desktop until its window closes.
	Window func(*content.Content, Opening) error
	// Become, if not nil, turns the process into another program, which then has its signals too.
	Become func(program string, args []string) error

	own      *content.Content // the Content before any pack
	pack     *mod.Pack
	packPath string
	streams  map[string][]byte // what has been read from each
}

func (env *Env) saw(code seed.Code) {
	if env.Saw != nil {
		env.Saw(code)
	}
}

// The exit statuses.
const (
	success = iota
	refused
	wrongUsage
)

// usageError marks a fault in the command line itself, as against a refusal of what it names.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// unflagged keeps a negative number, which is a seed like any other, from being read as a flag.
func unflagged(arg string) string {
	if len(arg) > 1 && arg[0] == '-' && strings.Trim(arg[1:], "0123456789") == "" {
		return " " + arg
	}
	return arg
}

// Run carries out a command line and returns its exit status: 0 for success, 1 for
// a refusal or a failed check, and 2 for wrong usage.
func Run(args []string, env Env) int {
	answered := false // by --help or --version
	env.own, env.streams = env.Content, map[string][]byte{}
	var line commands
	parser := kong.Must(&line,
		kong.Name("lawfall"),
		kong.Description("A roguelike that opens from a link. SEED is a code, a phrase or a whole link."),
		kong.Writers(env.Out, env.Err),
		kong.Exit(func(int) { answered = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Vars{"version": "lawfall " + env.Version, "address": web.DefaultAddress},
	)
	parsed, err := parser.Parse(lab.Each(args, unflagged))
	if answered {
		return success
	}
	if err != nil {
		return env.status(usageError{err})
	}
	return env.status(runByVersion(&env, parsed, func(env *Env) error {
		if parsed.Command() == "lab" { // which shows a pack's faults until they are mended
			env.packPath = line.Pack
		} else if line.Pack != "" {
			if err := env.usePack(line.Pack); err != nil {
				return err
			}
		}
		return parsed.Run(env)
	}))
}

// exitStatus is the failure of a command that has said why itself.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprint("exit status ", int(s)) }

func exitError(status int) error {
	if status == success {
		return nil
	}
	return exitStatus(status)
}

// status says what went wrong, if anything, and returns the exit status.
func (env *Env) status(err error) int {
	var said exitStatus
	switch {
	case err == nil:
		return success
	case errors.As(err, &said):
		return int(said)
	case errors.As(err, new(usageError)):
		fmt.Fprintf(env.Err, "lawfall: %v (see lawfall --help)\n", err)
		return wrongUsage
	}
	fmt.Fprintf(env.Err, "lawfall: %v\n", err)
	return refused
}

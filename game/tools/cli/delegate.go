package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"lawfall/game/run/replay"
	"lawfall/game/world"
)

// isFile reports whether a command takes one of its seeds for the name of a file.
func isFile(text string, command any) bool {
	if _, verifying := command.(*verifyCommand); verifying {
		return namesFile(text)
	}
	return isRecording(text)
}

var versionParameter = regexp.MustCompile(`[?&]v=(\d{1,9})`)

// rulesOf returns the rules version that a link or a file names, even a damaged one, or else 0.
func (env *Env) rulesOf(text string, file bool) int {
	if file {
		data, _ := env.read(text)
		if !holdsLink(data) {
			data, _, _ = bytes.Cut(data, []byte("\n"))
		}
		text = string(data)
	}
	link, err := world.ParseLink(text, env.Now)
	if err == nil && slices.Contains(link.Named, "v") {
		return link.Rules
	}
	if found := versionParameter.FindStringSubmatch(text); err != nil && found != nil {
		rules, _ := strconv.Atoi(found[1])
		return rules
	}
	return 0
}

// errand is one command for an earlier build. That build is given seeds in the plain forms
// that it knows, and is kept from replacing a file that this one would leave alone.
type errand struct {
	env     *Env
	command any
	files   scratch
	renames []string     // each stand-in file's path, and then the name that the player gave
	finish  func() error // puts in its place what the build wrote to a stand-in
}

// delegate has a program carry out a parsed command, with this one's input and output.
func delegate(env *Env, program string, parsed *kong.Context, command any) error {
	e := errand{env: env, command: command}
	defer e.files.remove()
	if err := e.prepare(); err != nil {
		return err
	}
	args := commandLine(parsed)
	if e.files.folder == "" && env.Become != nil {
		return env.Become(program, args)
	}
	child := exec.Command(program, args...)
	child.Stdout, child.Stderr = env.Out, env.Err
	if _, reads := command.(*pipeCommand); reads {
		child.Stdin = env.In
	}
	var out, complaints bytes.Buffer
	if _, names := command.(*verifyCommand); names {
		child.Stdout, child.Stderr = &out, &complaints
	}
	failure := runChild(child)
	rename := strings.NewReplacer(e.renames...)
	_, _ = io.WriteString(env.Err, rename.Replace(complaints.String()))
	_, err := io.WriteString(env.Out, rename.Replace(out.String()))
	if failure == nil && e.finish != nil {
		failure = e.finish()
	}
	return cmp.Or(failure, err)
}

// runChild runs a program to its end, passing on the signals that would end this one.
func runChild(child *exec.Cmd) error {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	defer close(signals)
	defer signal.Stop(signals)
	if err := child.Start(); err != nil {
		return err
	}
	go func() {
		for s := range signals {
			_ = child.Process.Signal(s) // On Windows the console has told it already.
		}
	}()
	err := child.Wait()
	if ended := new(exec.ExitError); errors.As(err, &ended) {
		return exitStatus(max(ended.ExitCode(), refused))
	}
	return err
}

// commandLine writes out what was parsed, with the values that it holds now.
func commandLine(parsed *kong.Context) []string {
	text := func(value reflect.Value) string { return fmt.Sprint(reflect.Indirect(value)) }
	flags, positional := []string{parsed.Selected().Name}, []string{"--"}
	for _, step := range parsed.Path {
		switch {
		case step.Flag != nil:
			flags = append(flags, "--"+step.Flag.Name+"="+text(step.Flag.Target))
		case step.Positional != nil && step.Positional.IsSlice():
			positional = append(positional, step.Positional.Target.Interface().([]string)...)
		case step.Positional != nil:
			positional = append(positional, text(step.Positional.Target))
		}
	}
	return append(flags, positional...)
}

func (e *errand) prepare() error {
	var err error
	switch c := e.command.(type) {
	case *pipeCommand:
		err = e.guardPipe(c)
	case *botCommand:
		err = e.standIn(&c.Out, e.env.onlyEarlierPart)
	case *mapCommand:
		err = e.standIn(&c.Out, func(path string, _ []byte) func([]byte) error { return onlyPicture(path) })
	case *verifyCommand:
		err = e.plain(&c.Race, isRecording(c.Race))
	}
	for _, text := range seedsOf(e.command) {
		err = cmp.Or(err, e.plain(text, isFile(*text, e.command)))
	}
	return err
}

// plain rewrites a seed as a link with nothing round it, or as a file whose name ends in .lawrun.
func (e *errand) plain(text *string, file bool) (err error) {
	if file {
		data, unread := e.env.read(*text)
		named := strings.HasSuffix(strings.ToLower(*text), replay.Extension)
		if unread != nil || named && !isStream(*text) && !holdsLink(data) {
			return nil
		}
		if run, err := readRecording(e.env, *text); err == nil {
			data = run.File()
		}
		return e.asFile(text, data)
	}
	link, unread := world.ParseLink(*text, e.env.Now)
	if unread != nil || !slices.Contains(link.Named, "v") || strings.Count(*text, "replay=") > 1 {
		return nil
	}
	switch e.command.(type) {
	case *pipeCommand, *playCommand: // Only from a file does pipe go on, and a long link is too much for a command line.
		if run, err := replay.FromLink(link); err == nil {
			return e.asFile(text, run.File())
		}
	}
	*text = link.Address("")
	return nil
}

func (e *errand) asFile(text *string, data []byte) error {
	path, err := e.files.write(fmt.Sprint(len(e.renames), replay.Extension), data)
	e.renames, *text = append(e.renames, path, strings.Map(printable, *text)), path
	return err
}

// standIn has the build write to a file of its own, which then takes the named one's place if guard allows.
func (e *errand) standIn(out *string, guard func(path string, data []byte) func(old []byte) error) (err error) {
	path := *out
	if path == "" {
		return nil
	}
	*out, err = e.files.write("out"+filepath.Ext(path), nil)
	e.finish = func() error {
		data, err := os.ReadFile(*out)
		if err != nil {
			return err
		}
		return writeFile(path, data, guard(path, data))
	}
	return err
}

// onlyEarlierPart lets a recording's file replace only what writeRun would.
func (env *Env) onlyEarlierPart(path string, data []byte) func(old []byte) error {
	run, err := replay.FromFile(data)
	if err != nil {
		return func([]byte) error { return err }
	}
	return env.onlyEarlierPartOf(path, run)
}

// guardPipe lets the build write its file as play goes on, if that holds no more than the run that it starts from.
func (e *errand) guardPipe(c *pipeCommand) error {
	if isStream(c.Out) {
		return e.standIn(&c.Out, e.env.onlyEarlierPart)
	}
	old, err := readFile(c.Out)
	if err != nil {
		return nil // There is none, or the build will say what is wrong with it.
	}
	start, err := readRecording(e.env, c.Seed)
	if err != nil {
		start = new(replay.Recording)
	}
	if held, err := replay.FromFile(old); len(old) > 0 && (err != nil || held.Turns > 0) {
		if err := e.env.onlyEarlierPartOf(c.Out, start)(old); err != nil {
			return err
		}
	}
	c.Out, err = filepath.EvalSymlinks(c.Out)
	return err
}

// scratch is a temporary folder, which is made when it is first written to.
type scratch struct{ folder string }

func (s *scratch) write(name string, data []byte) (path string, err error) {
	if s.folder == "" {
		if s.folder, err = os.MkdirTemp("", "lawfall"); err != nil {
			return "", err
		}
	}
	path = filepath.Join(s.folder, name)
	return path, os.WriteFile(path, data, 0o600)
}

func (s *scratch) remove() { _ = os.RemoveAll(s.folder) }

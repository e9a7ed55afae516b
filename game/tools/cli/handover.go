package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"lawfall/game/tools/release"
	"lawfall/game/world"
)

// handOver shares a command line among the builds of the rules versions that it names.
type handOver struct {
	env      *Env
	parsed   *kong.Context
	command  any                  // the chosen subcommand
	own      func(env *Env) error // runs it, as it then stands, in this build
	programs map[int]string       // by rules version
}

// runByVersion has each world and run on a command line dealt with by its own version's build.
func runByVersion(env *Env, parsed *kong.Context, own func(*Env) error) error {
	h := handOver{env, parsed, parsed.Selected().Target.Addr().Interface(), own, map[int]string{}}
	versions := h.versions()
	for _, rules := range versions {
		if rules >= world.Rules {
			continue
		}
		program, lack := release.Program(rules, func(line string) { fmt.Fprintln(env.Err, "lawfall:", line) })
		if lack != nil { // This build still says what it can of the runs.
			if err := own(env); err != nil {
				env.status(err)
				return lack
			}
			return nil
		}
		h.programs[rules] = program
	}
	if len(h.programs) == 0 {
		return own(env)
	}
	if slices.Min(versions) == slices.Max(versions) {
		return h.run(env, versions[0])
	}
	switch c := h.command.(type) {
	case *verifyCommand:
		return h.verifyEach(c, versions)
	case *botCommand:
		if c.Out == "" {
			return h.inTurn(&c.Seeds, versions)
		}
	case *catalogCommand:
		return h.inTurn(&c.Seeds, versions)
	}
	return own(env)
}

func (h handOver) run(env *Env, rules int) error {
	if program, earlier := h.programs[rules]; earlier {
		return delegate(env, program, h.parsed, h.command)
	}
	return h.own(env)
}

// seeder is a command that takes the flags of a world.
type seeder interface{ flags() WorldFlags }

func (f WorldFlags) flags() WorldFlags { return f }

// seedsOf returns a command's arguments that name worlds or runs.
func seedsOf(command any) (seeds []*string) {
	each := func(texts []string) {
		for i := range texts {
			seeds = append(seeds, &texts[i])
		}
	}
	switch c := command.(type) {
	case *playCommand:
		return []*string{&c.Seed}
	case *pipeCommand:
		return []*string{&c.Seed}
	case *inspectCommand:
		return []*string{&c.Seed}
	case *mapCommand:
		return []*string{&c.Seed}
	case *searchCommand:
		return []*string{&c.From}
	case *botCommand:
		each(c.Seeds)
	case *catalogCommand:
		each(c.Seeds)
	case *verifyCommand:
		each(c.Runs)
	}
	return seeds
}

// versions returns the rules version of each of the command's seeds. One that names none
// follows --v or, in verify, the other runs. A race is all of one version.
func (h handOver) versions() (versions []int) {
	verify, verifying := h.command.(*verifyCommand)
	for _, text := range seedsOf(h.command) {
		versions = append(versions, h.env.rulesOf(*text, isFile(*text, h.command)))
	}
	unsaid := 0
	if c, ok := h.command.(seeder); ok {
		unsaid, _ = strconv.Atoi(strings.TrimSpace(c.flags().V))
	}
	if said := slices.DeleteFunc(slices.Clone(versions), func(rules int) bool { return rules == 0 }); verifying && len(slices.Compact(said)) == 1 {
		unsaid = said[0]
	}
	if unsaid < 1 {
		unsaid = world.Rules
	}
	if verifying && verify.Race != "" {
		return []int{cmp.Or(h.env.rulesOf(verify.Race, isRecording(verify.Race)), unsaid)}
	}
	for i := range versions {
		versions[i] = cmp.Or(versions[i], unsaid)
	}
	return versions
}

// inTurn runs a command on each stretch of its seeds that are of one version.
func (h handOver) inTurn(seeds *[]string, versions []int) error {
	apart := *h.env
	apart.Become = nil
	for rest := *seeds; len(rest) > 0; {
		n := 1
		for n < len(rest) && versions[n] == versions[0] {
			n++
		}
		*seeds = rest[:n]
		if err := h.run(&apart, versions[0]); err != nil {
			return err
		}
		rest, versions = rest[n:], versions[n:]
	}
	return nil
}

// verifyEach verifies runs one at a time, and reports them as one build would.
func (h handOver) verifyEach(c *verifyCommand, versions []int) error {
	if c.CSV {
		return h.own(h.env) // which refuses it without --race
	}
	runs, failed := c.Runs, 0
	for i, text := range runs {
		var out, complaints bytes.Buffer
		apart := *h.env
		apart.Out, apart.Err, apart.Become = &out, &complaints, nil
		if c.Runs = []string{text}; apart.status(h.run(&apart, versions[i])) != success {
			failed++
		}
		renumbered := func(report, lead string) string {
			if rest, found := strings.CutPrefix(report, lead+"link 1:"); found {
				return fmt.Sprintf("%slink %d:%s", lead, i+1, rest)
			}
			return report
		}
		fmt.Fprint(h.env.Err, renumbered(complaints.String(), "lawfall: "))
		if _, err := fmt.Fprint(h.env.Out, renumbered(out.String(), "")); err != nil {
			return err
		}
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d runs were refused", failed, len(runs))
	}
	return nil
}

// EarlierRun is what Env.Window returns when the player has chosen a run of an earlier
// rules version, whose build is then to open it.
type EarlierRun struct {
	Link string
	Pack []byte // the file of the pack that it needs, if any
}

func (r EarlierRun) Error() string { return "an earlier build is to open " + r.Link }

// open hands the run over, on the display that the player was using.
func (r EarlierRun) open(env Env, display DisplayFlags) error {
	var files scratch
	defer files.remove()
	args := []string{"play", r.Link, fmt.Sprint("--hmd=", display.HMD)}
	if display.Stereo != nil {
		args = append(args, "--stereo", *display.Stereo)
	}
	if r.Pack != nil {
		path, err := files.write("pack", r.Pack)
		if err != nil {
			return err
		}
		args, env.Become = append(args, "--pack", path), nil
	}
	env.Content = env.own
	return exitError(Run(args, env))
}

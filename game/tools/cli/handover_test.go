package cli_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lawfall/game/run/save"
	"lawfall/game/tools/release"
)

// versionOne is the real program of version 1, in a folder that holds its recordings and its example pack.
type versionOne struct {
	*testing.T
	program string
}

const oldWin = "9a831cf252c15191" // the hash of 1.lawrun

func newVersionOne(t *testing.T) versionOne {
	v, dir := versionOne{T: t}, t.TempDir()
	first, err := release.Of(1)
	v.check(err)
	v.program, err = release.Program(1, func(line string) { t.Log(line) })
	v.check(err)
	pack, err := exec.Command("git", "show", first.Commit+":docs/example-pack/candle.toml").Output()
	v.check(err)
	v.check(os.CopyFS(dir, os.DirFS("testdata/rules-1")))
	t.Chdir(dir)
	t.Setenv(save.HomeVariable, t.TempDir())
	t.Setenv("DISPLAY", "")
	v.write("candle.toml", pack)
	return v
}

func (v versionOne) check(err error) {
	v.Helper()
	if err != nil {
		v.Fatal(err)
	}
}

func (v versionOne) write(name string, data []byte) { v.check(os.WriteFile(name, data, 0o644)) }

func (v versionOne) read(name string) []byte {
	v.Helper()
	data, err := os.ReadFile(name)
	v.check(err)
	return data
}

func (v versionOne) run(input string, args ...string) result {
	var out, problems bytes.Buffer
	command := exec.Command(v.program, args...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), &out, &problems
	_ = command.Run()
	return result{status: command.ProcessState.ExitCode(), out: out.String(), err: problems.String()}
}

func (v versionOne) link(file string) string {
	return decode[struct{ Link string }](v.T, v.run("", "verify", "--json", file).out).Link
}

func (v versionOne) expectSame(got, want result, args ...string) {
	v.Helper()
	if diff := cmp.Diff([]any{want.status, want.out, want.err}, []any{got.status, got.out, got.err}); diff != "" {
		v.Errorf("lawfall %.200q differs from what is wanted:\n%.900s", args, diff)
	}
}

func TestVersionOnesCommandsGiveWhatTheyGave(t *testing.T) {
	v := newVersionOne(t)
	const ash, input = "https://h/?seed=ash&v=1", "wait\nn; n\nhelp\nnonsense\n"
	v.write("cut.lawrun", v.read("1.lawrun")[:300])
	v.run("", "bot", "?seed=golden&calling=knight", "--style", "rush", "--out", "rival.lawrun")
	link := v.link("2.lawrun")
	for line, status := range map[string]int{
		"verify 1.lawrun": 0, "verify --json 1.lawrun " + link: 0, "verify cut.lawrun": 1, "verify " + link[:len(link)-9]: 1,
		"verify 2.lawrun missing.lawrun " + link: 1, "verify --csv 1.lawrun": 2,
		"verify --race ?seed=golden&v=1 1.lawrun rival.lawrun --by turns": 0, "verify --race golden 1.lawrun rival.lawrun 2.lawrun --csv": 1,
		"inspect " + ash: 0, "inspect ash dungeon-1/1 --v 1": 0, "inspect 1.lawrun citadel/9": 1, "inspect " + ash + " --length epic": 2,
		"catalog " + ash + " 2.lawrun": 0, "search true --count 2 --v 1": 0, "search nonsense( --from " + ash: 2,
		"bot -5 elm --v 1 --style rush --json": 0, "bot " + ash + " --v 2": 2, "bot ?seed=ash&calling=nobody&v=1": 1,
		"pipe " + ash: 0, "pipe ash --v=1 --calling witch": 0, "pipe 2.lawrun": 0,
		"--pack candle.toml bot ash --v 1 --style rush": 0, "bot " + ash + " --pack candle.toml": 2,
		ash: 1, "play 1.lawrun --stereo full": 1, "--v 1": 1, // for want of a display
	} {
		args := strings.Fields(line)
		got, want := lawfall(input, args...), v.run(input, args...)
		if args[0] == "search" && status == 0 {
			got.err, want.err = "", "" // Its progress gives a speed.
		}
		if v.expectSame(got, want, args...); got.status != status {
			t.Errorf("lawfall %.80s exits %d, want %d: %s", line, got.status, status, got.err)
		}
	}
	if out := output(t, "verify", "1.lawrun"); !strings.Contains(out, oldWin) || !strings.Contains(out, "won") {
		t.Errorf("a win of version 1 gives %q", out)
	}
}

func TestVersionOnesExamplePackStillPlays(t *testing.T) {
	v := newVersionOne(t)
	name := func(check string) string { first, _, _ := strings.Cut(check, "\n"); return first }
	if got, want := name(output(t, "check", "candle.toml")), name(v.run("", "check", "candle.toml").out); got != want {
		t.Errorf("check says %q, and version 1's said %q", got, want)
	}
	for _, rules := range []string{"1", strings.TrimPrefix(ownRules, "&v=")} {
		file := rules + "-packed.lawrun"
		output(t, "bot", "ash", "--style", "rush", "--pack", "candle.toml", "--v", rules, "--out", file)
		if out := output(t, "verify", file, "--pack", "candle.toml"); !strings.Contains(out, "rules version "+rules) || !strings.Contains(out, "· pack ") {
			t.Errorf("under rules %s the run is %q", rules, out)
		}
	}
}

func TestMixedVersionsAreAnsweredInOrder(t *testing.T) {
	v := newVersionOne(t)
	const old = "?seed=ash&v=1"
	for _, command := range [][]string{{"catalog"}, {"bot", "--style=rush"}} {
		with := func(seeds ...string) []string { return append(command[:len(command):len(command)], seeds...) }
		want := output(t, with("elm")...) + v.run("", with(old, "2.lawrun")...).out + output(t, with("oak")...)
		v.expectSame(lawfall("", with("elm", old, "2.lawrun", "oak")...), result{out: want}, command...)
	}

	output(t, "bot", "golden", "--style=rush", "--out", "new.lawrun")
	link := v.link("1.lawrun")
	v.expectSame(lawfall("", "verify", "new.lawrun", link, link[:len(link)-9]), result{
		status: 1,
		out:    output(t, "verify", "new.lawrun") + strings.Replace(v.run("", "verify", link).out, "link 1", "link 2", 1),
		err:    strings.Replace(v.run("", "verify", link[:len(link)-9]).err, "link 1", "link 3", 1) + "lawfall: 1 of 3 runs were refused\n",
	})
	for race, ranked := range map[string][2]string{"?seed=golden&v=1": {"1.lawrun", "new.lawrun"}, "golden": {"new.lawrun", "1.lawrun"}} {
		if got := lawfall("", "verify", "--race", race, "1.lawrun", "new.lawrun"); got.status != 1 || !strings.Contains(got.out, ranked[0]) || !strings.Contains(got.err, ranked[1]) {
			t.Errorf("the race %s gives %+v, want only %s ranked", race, got, ranked[0])
		}
	}
}

func TestVersionOneIsGivenWhatOnlyThisBuildRecognises(t *testing.T) {
	v := newVersionOne(t)
	want := v.run("", "verify", "1.lawrun")
	win := v.read("1.lawrun")
	v.write("win.txt", win)
	v.write("link.txt", []byte("look: "+v.link("1.lawrun")+"\n"))
	v.check(syscall.Mkfifo("stream", 0o600))
	go func() { _ = os.WriteFile("stream", win, 0) }()
	for _, name := range []string{"win.txt", "link.txt", "./stream"} {
		v.expectSame(lawfall("", "verify", name), result{out: strings.Replace(want.out, "1.lawrun", name, 1)}, name)
	}

	v.run("wait\nwait\n", "pipe", "ash", "--out", "begun.lawrun")
	v.expectSame(lawfall("wait\n", "pipe", v.link("begun.lawrun")), v.run("wait\n", "pipe", "begun.lawrun"), "pipe LINK")
}

func TestVersionOneReplacesOnlyItsOwnRun(t *testing.T) {
	v := newVersionOne(t)
	v.check(os.Symlink("run.lawrun", "alias.lawrun"))
	for _, seed := range []string{"?seed=ash&v=1", "run.lawrun"} {
		v.expectSame(result{status: lawfall("wait\n", "pipe", seed, "--out", "run.lawrun").status}, result{}, seed)
	}
	lawfall("wait\n", "pipe", "run.lawrun", "--out", "alias.lawrun")
	if turns := decode[struct{ Turns int }](t, output(t, "verify", "--json", "run.lawrun")).Turns; turns != 3 {
		t.Errorf("three sittings came to %d turns", turns)
	}
	before := v.read("run.lawrun")
	for _, line := range []string{"pipe ash", "pipe 1.lawrun", "bot ash --style rush", "map ash dungeon-1/1"} {
		got := lawfall("", strings.Fields(line+" --v 1 --out run.lawrun")...)
		if got.status != 1 || !strings.Contains(got.err, "name another file") || !bytes.Equal(before, v.read("run.lawrun")) {
			t.Errorf("%s gives %d and %q, or has changed the file", line, got.status, got.err)
		}
	}
	for _, line := range []string{"bot ash --style rush --out bot.lawrun", "map ash dungeon-1/1 --out floor.png"} {
		args := strings.Fields(line)
		file := filepath.Clean(args[len(args)-1])
		want, written := v.run("", args...), v.read(file)
		v.check(os.Remove(file))
		for range 2 {
			if v.expectSame(lawfall("", append(args, "--v", "1")...), want, line); !bytes.Equal(written, v.read(file)) {
				t.Errorf("%s wrote another file than version 1 does", line)
			}
		}
	}
}

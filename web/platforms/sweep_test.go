package platforms_test

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/run/replay"
	"lawfall/game/tools/balance"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/game/world/mix"
	"lawfall/gen/content"
	"lawfall/gen/seed/sweep"
	"lawfall/web/site"
)

// replayer builds, in a folder, the program that hashes worlds and runs on a platform, and returns its command line.
// In wasm it gets its ages as the page's game does.
func replayer(t *testing.T, c *content.Content, platform, dir string) []string {
	files := site.Files{"replayer": must(site.Compile("lawfall/web/platforms/testdata/replayer", platform))(t)}
	line := []string{filepath.Join(dir, "replayer")}
	if arch, native := strings.CutPrefix(platform, "linux/"); native {
		line = append(emulator(arch), line...)
	} else {
		for _, age := range content.Ages() {
			files[age] = []byte(must(c.InAge(age))(t).Bake())
		}
		files["ages.js"] = []byte(`globalThis.lawfallFetchAge = async (age) => new Uint8Array(require("fs").readFileSync(age));`)
		starter := filepath.Join(must(site.Go(nil, "env", "GOROOT"))(t), "lib", "wasm", "wasm_exec_node.js")
		line = []string{"node", "--stack-size=7000", "--require", "./ages.js", starter, line[0]}
	}
	check(t, files.Write(dir))
	check(t, os.Chmod(filepath.Join(dir, "replayer"), 0o755))
	return line
}

// playOut has a bot play to the end, or as far as the longest wins go, and returns the run's link and hash.
func playOut(t *testing.T, c *content.Content, n int) (link, hash string, outcome view.Outcome) {
	const mostTurns = 30_000
	settings, style := mix.Settings(c, n), []bot.Style{bot.Careful, bot.Expert, bot.Dive, bot.Miner}[n%4]
	link = settings.Link("")
	defer func() {
		if fault := recover(); fault != nil {
			t.Errorf("%s on %s: %v\n%s", style, link, fault, debug.Stack())
		}
	}()
	run := replay.NewRecorder(game.New(c, world.New(c, settings)))
	if bot.New(style, run.Game.Plan).DriveUntil(run.Game, mostTurns, func(cmd game.Command) ([]view.Event, error) { return run.Do(cmd, 0) }) == bot.Stuck {
		t.Errorf("%s is stuck on turn %d of %s", style, run.Turns, link)
	}
	return run.Recording().Link(""), fmt.Sprintf("%016x", run.Game.Hash()), run.Outcome
}

// batch is a part of the sweep: links to runs and worlds, and the hash that each must give.
type batch struct{ links, hashes []string }

// playBatch returns the nth batch of a size. A world's hash is left for the first platform to give.
func playBatch(t *testing.T, c *content.Content, n, runs, worlds int) batch {
	b, outcomes := batch{make([]string, runs), make([]string, runs+worlds)}, make([]view.Outcome, runs)
	balance.Each(0, runs, func(i int) { b.links[i], b.hashes[i], outcomes[i] = playOut(t, c, n*runs+i) })
	for i := range worlds {
		b.links = append(b.links, mix.Settings(c, n*worlds+i).Link(""))
	}
	ends := map[view.Outcome]int{}
	for _, outcome := range outcomes {
		ends[outcome]++
	}
	t.Logf("%d worlds, and %d runs: %v", worlds, runs, ends)
	return b
}

// expectHashes gives a replayer every nth link.
func (b batch) expectHashes(t *testing.T, replayer *exec.Cmd, every int) {
	var asked []string
	for n := 0; n < len(b.links); n += every {
		asked = append(asked, b.links[n])
	}
	replayer.Stdin = strings.NewReader(strings.Join(asked, "\n"))
	got := strings.Split(must(site.Output(replayer))(t), "\n")
	if len(got) != len(asked) {
		t.Fatalf("%d links give %d answers", len(asked), len(got))
	}
	for i, hash := range got {
		n := i * every
		if b.hashes[n] == "" && !strings.HasPrefix(hash, `"`) { // An error comes quoted.
			b.hashes[n] = hash
		}
		if query, _, _ := strings.Cut(b.links[n], "#"); hash != b.hashes[n] {
			t.Errorf("%s gives %s, want %q", query, hash, b.hashes[n])
		}
	}
	t.Logf("%.1f s of processor time", (replayer.ProcessState.UserTime() + replayer.ProcessState.SystemTime()).Seconds())
}

// The full sweep takes hours, so it comes in batches. -run 'EveryWay/^07$/amd64' picks one, on one platform.
func TestEveryWayToPlayRunsToItsEndAndAlikeOnEveryProcessor(t *testing.T) {
	c, built, replayers := content.Builtin(), t.TempDir(), map[string][]string{}
	for n := range sweep.Size(1, 100) {
		t.Run(fmt.Sprintf("%02d", n), func(t *testing.T) {
			b := playBatch(t, c, n, sweep.Size(mix.Round(), 20), sweep.Size(mix.Round(), 200))
			for _, platform := range []string{"linux/amd64", "linux/arm64", site.Browser} {
				t.Run(path.Base(platform), func(t *testing.T) {
					dir := filepath.Join(built, platform)
					if replayers[platform] == nil {
						replayers[platform] = replayer(t, c, platform, dir)
					}
					command := exec.CommandContext(t.Context(), replayers[platform][0], replayers[platform][1:]...)
					command.Dir, command.Env = dir, []string{"GOGC=400"}
					every := 1
					if path.Base(platform) != runtime.GOARCH { // It is ten times as slow.
						every = sweep.Size(4, 1)
					}
					b.expectHashes(t, command, every)
				})
			}
		})
	}
}

package platforms_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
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

// replayer returns the command that hashes worlds and runs on a platform. In wasm it is built, and gets its ages, as the page's game does.
func replayer(t *testing.T, c *content.Content, platform string) *exec.Cmd {
	dir := t.TempDir()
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
	command := exec.CommandContext(t.Context(), line[0], line[1:]...)
	command.Dir, command.Env = dir, []string{"GOGC=400"}
	return command
}

// playOut has a bot play to the end, or as far as the longest wins go, and returns the run's link and hash.
func playOut(t *testing.T, c *content.Content, n int) (link, hash string, outcome view.Outcome) {
	const mostTurns = 30_000
	settings, style := mix.Settings(c, n), []bot.Style{bot.Careful, bot.Careful, bot.Dive, bot.Miner}[n%4]
	link = settings.Link("")
	defer func() {
		if fault := recover(); fault != nil {
			t.Errorf("%s on %s: %v\n%s", style, link, fault, debug.Stack())
		}
	}()
	run := replay.NewRecorder(game.New(c, world.New(c, settings)))
	if bot.DriveUntil(run.Game, style, mostTurns, func(cmd game.Command) ([]view.Event, error) { return run.Do(cmd, 0) }) == bot.Stuck {
		t.Errorf("%s is stuck on turn %d of %s", style, run.Turns, link)
	}
	return run.Recording().Link(""), fmt.Sprintf("%016x", run.Game.Hash()), run.Outcome
}

func TestEveryWayToPlayRunsToItsEndAndAlikeOnEveryProcessor(t *testing.T) {
	c, runs, worlds := content.Builtin(), sweep.Size(2*mix.Round(), 2000), sweep.Size(mix.Round(), 20_000)
	links, hashes, outcomes := make([]string, runs+worlds), make([]string, runs+worlds), make([]view.Outcome, runs)
	balance.Each(0, runs, func(n int) { links[n], hashes[n], outcomes[n] = playOut(t, c, n) })
	ends := map[view.Outcome]int{}
	for _, outcome := range outcomes {
		ends[outcome]++
	}
	t.Logf("%d worlds, and %d runs: %v", worlds, runs, ends)
	for n := range worlds {
		links[runs+n] = mix.Settings(c, n).Link("")
	}
	for _, platform := range []string{"linux/amd64", "linux/arm64", site.Browser} {
		t.Run(platform, func(t *testing.T) {
			command := replayer(t, c, platform)
			command.Stdin = strings.NewReader(strings.Join(links, "\n"))
			got := strings.Split(must(site.Output(command))(t), "\n")
			if len(got) != len(links) {
				t.Fatalf("%d links give %d answers", len(links), len(got))
			}
			for n, hash := range got {
				if hashes[n] == "" && !strings.HasPrefix(hash, `"`) { // A world's is the first that any platform gives.
					hashes[n] = hash
				}
				if query, _, _ := strings.Cut(links[n], "#"); hash != hashes[n] {
					t.Errorf("%s gives %s, want %q", query, hash, hashes[n])
				}
			}
		})
	}
}

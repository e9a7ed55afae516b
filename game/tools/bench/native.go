package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"lawfall/game/run/save"
	"lawfall/web/site"
)

// process is what one whole process printed and took, in milliseconds.
type process struct {
	out       string
	cpu, wall float64
}

// process runs a program in the scratch folder, with saves of its own and Go's usual collector.
// Arguments before the program, such as GOMAXPROCS=1, are settings.
func (b *bench) process(line ...string) process {
	i := slices.IndexFunc(line, filepath.IsAbs)
	command := exec.Command(line[i], line[i+1:]...)
	command.Dir = b.dir
	command.Env = slices.Concat(os.Environ(), line[:i], []string{"GOGC=", "GOMEMLIMIT=", save.HomeVariable + "=" + filepath.Join(b.dir, "home")})
	start := time.Now()
	out, err := site.Output(command)
	b.check(err)
	return process{out, (command.ProcessState.UserTime() + command.ProcessState.SystemTime()).Seconds() * 1000, time.Since(start).Seconds() * 1000}
}

// race runs command lines in turn, several times, and returns the medians of each.
func (b *bench) race(rounds int, lines ...[]string) []process {
	results, cpu, wall := make([]process, len(lines)), make([][]float64, len(lines)), make([][]float64, len(lines))
	for range rounds {
		for i, line := range lines {
			p := b.process(line...)
			cpu[i], wall[i] = append(cpu[i], p.cpu), append(wall[i], p.wall)
			results[i] = process{p.out, median(cpu[i]), median(wall[i])}
		}
	}
	return results
}

// numbers reads a probe's line.
func (b *bench) numbers(line string) (values []float64) {
	for _, word := range strings.Fields(strings.Trim(line, "[]")) {
		value, err := strconv.ParseFloat(word, 64)
		if err != nil {
			b.Fatalf("the probe printed %q", line)
		}
		values = append(values, value)
	}
	return values
}

// wins has a program's careful bot play sprints until it has won so many, and returns their files and mean turns.
func (b *bench) wins(program string, wanted int) (files []string, turns int) {
	for n := 0; len(files) < wanted; n++ {
		if n == 20*wanted {
			b.Fatalf("the bot of %s hardly ever wins", program)
		}
		var run struct {
			Outcome string
			Turns   int
		}
		file := fmt.Sprintf("%s-%d.lawrun", filepath.Base(program), n)
		b.check(json.Unmarshal([]byte(b.process(program, "bot", b.seed(n), "--json", "--out", file).out), &run))
		if run.Outcome == "won" {
			files, turns = append(files, file), turns+run.Turns
		}
	}
	return files, turns / wanted
}

// verify times each version's own program, from its start to its exit, on its own bot's wins.
func (b *bench) verify() {
	const wins, rounds = 10, 5
	own, ownTurns := b.wins(b.program(), wins)
	first, firstTurns := b.wins(b.firstProgram(), wins)
	var mean [2]process
	for n := range wins {
		for i, p := range b.race(rounds, []string{b.program(), "verify", own[n]}, []string{b.firstProgram(), "verify", first[n]}) {
			mean[i].cpu, mean[i].wall = mean[i].cpu+p.cpu/wins, mean[i].wall+p.wall/wins
		}
	}
	row(fmt.Sprintf("Verifying a won sprint (mean of %d, %d turns), whole process", wins, ownTurns), times(mean[0].wall, mean[1].wall),
		fmt.Sprintf("version 1 %s (%d turns)", ms(mean[1].wall), firstTurns), "0.5×", mean[0].wall <= mean[1].wall/2)
	note("The same, in processor time", times(mean[0].cpu, mean[1].cpu), "version 1 "+ms(mean[1].cpu))
}

// floors gives the processor time of 1,000 tiles, on one core and with Go's usual collector for all three games.
func (b *bench) floors() {
	const rounds, oneCore = 3, "GOMAXPROCS=1"
	source, err := filepath.Abs("game/tools/bench/floors/main.go")
	b.check(err)
	var lines [][]string
	for i, checkout := range []string{".", b.firstSource()} {
		program := filepath.Join(b.dir, fmt.Sprint("floors-", i))
		b.run(checkout, "go", "build", "-trimpath", "-o", program, source)
		lines = append(lines, []string{oneCore, program, b.phrase, "0"}, []string{oneCore, program, b.phrase, "4"})
	}
	// Boohu's test makes 110 levels of 79 by 21 tiles.
	const boohuRuns, boohuTiles = 4, 110 * 79 * 21
	if boohu := os.Getenv("BOOHU_TESTS"); boohu != "" {
		boohu, err = filepath.Abs(boohu)
		b.check(err)
		lines = append(lines, []string{oneCore, boohu, "-test.run=^TestInitLevel$", fmt.Sprint("-test.count=", boohuRuns)})
	}
	took := b.race(rounds, lines...)
	perTiles := func(without, with process) float64 { return (with.cpu - without.cpu) * 1000 / b.numbers(with.out)[0] }
	const figure = "A populated floor, for 1,000 tiles"
	own, first := perTiles(took[0], took[1]), perTiles(took[2], took[3])
	if len(took) == 4 {
		note(figure, ms(own), "version 1 "+ms(first)+"; set BOOHU_TESTS for Boohu")
		return
	}
	boohu := took[4].cpu * 1000 / (boohuRuns * boohuTiles)
	row(figure, fmt.Sprintf("%s (%.1f× Boohu's rate)", ms(own), boohu/own),
		fmt.Sprintf("version 1 %s (%.1f×), Boohu %s", ms(first), boohu/first, ms(boohu)), "8×", boohu/own >= 8)
}

// benchmark returns the milliseconds of one of a package's Go benchmarks, on one core.
func (b *bench) benchmark(pkg, name string) float64 {
	out := b.run(".", "go", "test", "-trimpath", "-vet=off", "-run=^$", "-cpu=1", "-bench=^Benchmark"+name+"$", "lawfall/"+pkg)
	before, _, _ := strings.Cut(out, " ns/op")
	return b.numbers(before[strings.LastIndexAny(before, " \t")+1:])[0] / 1e6
}

// plans times the making of a world, and saving, on one core.
func (b *bench) plans() {
	program := b.install("lawfall/game/tools/bench/probe")
	probe := func(name string) []float64 { return b.numbers(b.process(program, name, b.phrase).out) }
	plan := probe("plans")[0]
	row("A standard world's plan (mean of 40)", ms(plan), "", "25 ms", plan <= 25)
	const blocks = 129 * 129 / (48 * 48.0) // in an epic world, for each in a standard one
	land, epic := b.benchmark("gen/overworld", "LandAndRoads/standard"), b.benchmark("gen/overworld", "LandAndRoads/epic")
	row("Its land and roads (BenchmarkLandAndRoads)", ms(land), "", "15 ms", land <= 15)
	row("An epic world's, for as many blocks", ms(epic/blocks), "", "no more", epic/blocks <= land)
	story := b.benchmark("game/world", "Story")
	row("Its history and plot (BenchmarkStory)", ms(story), "", "10 ms", story <= 10)
	for _, length := range []string{"sprint", "epic"} {
		took := probe("save-" + length)
		note("Saving, and loading, one turn from a win: "+length, ms(took[0])+", "+ms(took[1]), "")
	}
}

// commands gives the processor time of each subcommand's whole process, on small and large worlds.
func (b *bench) commands() {
	const rounds = 3
	worlds := []string{"length=dash", "length=sprint", "length=epic", "length=endless"}
	for _, line := range []string{
		"inspect SEED", "inspect SEED floors", "inspect SEED --dawn 3", "map SEED --out map.png", "catalog SEED", "pipe SEED --json",
		"bot SEED --turns 5000 --out RUN", "verify RUN",
	} {
		var each []string
		for i, settings := range worlds {
			filled := strings.NewReplacer("SEED", "?"+settings+"&seed="+b.phrase, "RUN", fmt.Sprint(i, ".lawrun")).Replace(line)
			each = append(each, settings+" "+ms(b.race(rounds, append([]string{b.program()}, strings.Fields(filled)...))[0].cpu))
		}
		note("`lawfall "+line+"`", strings.Join(each, ", "), "")
	}
	for _, line := range []string{"--version", "check", "balance pace --runs 10 --from SEED"} {
		note("`lawfall "+line+"`", ms(b.process(append([]string{b.program()}, strings.Fields(strings.ReplaceAll(line, "SEED", b.phrase))...)...).cpu), "")
	}
	// The query is true of every world, but only once its floors are made.
	search := []string{b.program(), "search", "value() > 0", "--from", b.phrase, "--count", "400"}
	one, all := b.process(append([]string{"GOMAXPROCS=1"}, search...)...), b.process(search...)
	note("`lawfall search` over 400 sprints, by the clock", fmt.Sprintf("%s on %d cores", ms(all.wall), runtime.NumCPU()), ms(one.wall)+" on one")
}

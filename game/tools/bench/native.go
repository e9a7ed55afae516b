package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"lawfall/game/run/save"
	"lawfall/web/site"
)

func (b *bench) compile(pkg, platform string) []byte {
	program, err := site.Compile(pkg, platform)
	b.check(err)
	return program
}

// install builds a package for this machine and returns the program's path.
func (b *bench) install(pkg string) string {
	path := filepath.Join(b.dir, filepath.Base(pkg))
	b.check(os.WriteFile(path, b.compile(pkg, runtime.GOOS+"/"+runtime.GOARCH), 0o755))
	return path
}

// output runs a command in the scratch folder, with saves of its own.
func (b *bench) output(command *exec.Cmd) string {
	command.Dir, command.Env = b.dir, append(command.Environ(), save.HomeVariable+"="+filepath.Join(b.dir, "home"))
	out, err := site.Output(command)
	b.check(err)
	return out
}

func (b *bench) millis(command *exec.Cmd) float64 {
	start := time.Now()
	b.output(command)
	return time.Since(start).Seconds() * 1000
}

// numbers reads the probe's line.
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

// benchmark returns the milliseconds of one of a package's Go benchmarks, on one core.
func (b *bench) benchmark(pkg, name string) float64 {
	out, err := site.Go(nil, "test", "-trimpath", "-vet=off", "-run=^$", "-cpu=1", "-bench=^Benchmark"+name+"$", "lawfall/"+pkg)
	b.check(err)
	before, _, _ := strings.Cut(out, " ns/op")
	return b.numbers(before[strings.LastIndexAny(before, " \t")+1:])[0] / 1e6
}

func (b *bench) native() {
	program := b.install("lawfall/game/tools/bench/probe")
	probe := func(name string) []float64 { return b.numbers(b.output(exec.Command(program, name, b.phrase))) }
	against := func(figure, ours, theirs string, times, target float64) {
		row(figure, fmt.Sprintf("%s (%.1f×)", ours, times), theirs, fmt.Sprintf("%g×", target), times >= target)
	}

	floor, brogue, boohu := probe("floors")[0], b.brogueLevel(), b.boohuLevel()
	against("A populated floor, on one core", ms(floor), "Brogue CE "+ms(brogue.value)+brogue.source, brogue.value/floor, 40)
	against("The same", ms(floor), "Boohu "+ms(boohu.value)+boohu.source, boohu.value/floor, 3)
	rate, theirs := probe("verify")[0], b.brogueReplay()
	against("Verifying standard wins, generation included", fmt.Sprintf("%.0f turns/s", rate),
		fmt.Sprintf("Brogue CE %.0f turns/s%s", theirs.value, theirs.source), rate/theirs.value, 50)
	plan := probe("plans")[0]
	row("A standard world's plan, native", ms(plan), "", "25 ms", plan <= 25)
	const blocks = 129 * 129 / (48 * 48.0) // in an epic world, for each in a standard one
	land, epic := b.benchmark("gen/overworld", "LandAndRoads/standard"), b.benchmark("gen/overworld", "LandAndRoads/epic")
	row("Its land and roads", ms(land), "half a Brogue CE level, "+ms(brogue.value/2), "15 ms", land <= 15)
	row("An epic world's, for as many blocks", ms(epic/blocks), ms(land), "no more", epic/blocks <= land)
	story := b.benchmark("game/world", "Story")
	row("Its history and plot", ms(story), "", "10 ms", story <= 10)
	for _, length := range []string{"sprint", "epic"} {
		times := probe("save-" + length)
		note("Saving and loading at the end of a run, "+length, "%s, %s", ms(times[0]), ms(times[1]))
	}
}

// commands times each subcommand whole, start-up included.
func (b *bench) commands() {
	program := b.install("lawfall")
	for _, line := range []string{
		"inspect SEED", "inspect SEED floors", "map SEED --out map.png", "map SEED dungeon-1/1 --out map.png", "catalog SEED",
		"bot SEED --out run.lawrun", "verify run.lawrun", "pipe SEED",
	} {
		var times []any
		for _, length := range []string{"sprint", "epic"} {
			filled := strings.NewReplacer("SEED", "?length="+length+"&seed="+b.phrase, "run.lawrun", length+".lawrun").Replace(line)
			times = append(times, ms(median(3, func() float64 { return b.millis(exec.Command(program, strings.Fields(filled)...)) })))
		}
		note("`lawfall "+line+"`", "sprint %s, epic %s", times...)
	}
	search := func(cores int) float64 {
		command := exec.Command(program, "search", searchQuery, "--from", b.phrase, "--count", "400")
		command.Env = append(os.Environ(), fmt.Sprint("GOMAXPROCS=", cores))
		return b.millis(command)
	}
	one, all := search(1), search(runtime.NumCPU())
	note("`lawfall search` over 400 sprints", "%s on one core, %s on %d (%.2f×)", ms(one), ms(all), runtime.NumCPU(), one/all)
}

// searchQuery is true of every world, but only once its floors are made.
const searchQuery = "value() > 0"

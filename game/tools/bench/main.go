// Bench is `make bench`: it measures each figure of docs/performance.md beside its
// baseline, in one run. Its arguments, if any, name the sections to run.
package main

import (
	"cmp"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"
)

// bench is one run of the measurements. It stands in for a test to the browser's driver.
type bench struct {
	builds
	phrase   string // from which all seeds come
	dir      string // for what it builds
	cleanups []func()
}

type section struct {
	name   string
	run    func(*bench)
	target bool // the argument "targets" stands for these
}

var sections = []section{
	{"verify", (*bench).verify, true},
	{"floors", (*bench).floors, true},
	{"start", (*bench).start, true},
	{"frames", (*bench).frames, true},
	{"hitches", (*bench).hitches, true},
	{"memory", (*bench).memory, true},
	{"download", (*bench).download, false},
	{"plans", (*bench).plans, false},
	{"wasm", (*bench).wasm, false},
	{"commands", (*bench).commands, false},
	{"headset", (*bench).headset, false},
}

// choose returns the sections that the arguments name, or all if there are none.
func choose(args []string) (chosen []section, err error) {
	names := []string{"targets"}
	for _, s := range sections {
		names = append(names, s.name)
		if len(args) == 0 || slices.Contains(args, s.name) || s.target && slices.Contains(args, "targets") {
			chosen = append(chosen, s)
		}
	}
	for _, arg := range args {
		if !slices.Contains(names, arg) {
			return nil, fmt.Errorf("there is no section %q; there are %s", arg, strings.Join(names, ", "))
		}
	}
	return chosen, nil
}

func main() {
	log.SetFlags(0)
	chosen, err := choose(os.Args[1:])
	if err != nil {
		log.Fatal(err)
	}
	b := &bench{phrase: cmp.Or(os.Getenv("BENCH_SEED"), time.Now().UTC().Format("bench-20060102-150405"))}
	b.dir, err = os.MkdirTemp("", "lawfall-bench")
	b.check(err)
	b.Cleanup(func() { _ = os.RemoveAll(b.dir) })
	defer b.unwind(0)
	b.builds = b.newBuilds()

	commit, _ := exec.Command("git", "describe", "--always", "--dirty").Output()
	fmt.Printf("BENCH_SEED=%s, commit %s, %s on %s/%s, %d cores\n\n", b.phrase, strings.TrimSpace(string(commit)), runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	fmt.Println("| figure | Lawfall | beside | target | met |\n|---|---|---|---|---|")
	for _, s := range chosen {
		began := time.Now()
		s.run(b)
		log.Printf("(%s took %.0f s)", s.name, time.Since(began).Seconds())
	}
}

func (b *bench) Helper()          {}
func (b *bench) Cleanup(f func()) { b.cleanups = append(b.cleanups, f) }

func (b *bench) Fatalf(format string, args ...any) {
	b.unwind(0)
	log.Fatalf(format, args...)
}

// unwind runs the clean-ups after the first few, the latest first.
func (b *bench) unwind(keep int) {
	for _, f := range slices.Backward(b.cleanups[keep:]) {
		f()
	}
	b.cleanups = b.cleanups[:keep]
}

func (b *bench) check(err error) {
	if err != nil {
		b.Fatalf("%v", err)
	}
}

// seed returns the run's nth seed, as a phrase.
func (b *bench) seed(n int) string { return fmt.Sprintf("%s-%d", b.phrase, n) }

// row prints a figure with a target.
func row(figure, ours, beside, target string, met bool) {
	fmt.Printf("| %s | %s | %s | %s | %s |\n", figure, ours, beside, target, map[bool]string{true: "yes", false: "NO"}[met])
}

// note prints a figure with no target.
func note(figure, ours, beside string) { fmt.Printf("| %s | %s | %s | | |\n", figure, ours, beside) }

func ms(value float64) string {
	if value >= 100 {
		return fmt.Sprintf("%.0f ms", value)
	}
	return fmt.Sprintf("%.3g ms", value)
}

// times shows a time with its ratio to a baseline's.
func times(value, baseline float64) string {
	return fmt.Sprintf("%s (%.2f×)", ms(value), value/baseline)
}

// percentile returns the value that so many percent of some are below.
func percentile(values []float64, percent int) float64 {
	return slices.Sorted(slices.Values(values))[len(values)*percent/100]
}

func median(values []float64) float64 { return percentile(values, 50) }

// Bench is `make bench`: it measures each figure of docs/performance.md beside its
// baseline, in one run. Its arguments, if any, name the sections to run.
package main

import (
	"cmp"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"time"
)

// bench is one run of the measurements. It stands in for a test to the browser's driver.
type bench struct {
	phrase   string // from which all seeds come
	dir      string // for what it builds
	cleanups []func()
}

func main() {
	log.SetFlags(0)
	b := &bench{phrase: cmp.Or(os.Getenv("BENCH_SEED"), time.Now().UTC().Format("bench-20060102-150405"))}
	dir, err := os.MkdirTemp("", "lawfall-bench")
	b.check(err)
	b.dir = dir
	b.Cleanup(func() { _ = os.RemoveAll(dir) })
	defer b.unwind(0)

	fmt.Printf("BENCH_SEED=%s, %s on %s/%s, %d cores\n\n", b.phrase, runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	fmt.Println("| figure | Lawfall | baseline | target | met |\n|---|---|---|---|---|")
	for _, section := range []struct {
		name string
		run  func()
	}{{"native", b.native}, {"wasm", b.wasm}, {"page", b.page}, {"frames", b.frames}, {"commands", b.commands}} {
		if len(os.Args) == 1 || slices.Contains(os.Args, section.name) {
			section.run()
		}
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

// row prints a figure with a target.
func row(figure, ours, baseline, target string, met bool) {
	fmt.Printf("| %s | %s | %s | %s | %s |\n", figure, ours, baseline, target, map[bool]string{true: "yes", false: "NO"}[met])
}

// note prints a figure with no target.
func note(figure, format string, args ...any) {
	fmt.Printf("| %s | %s | | | |\n", figure, fmt.Sprintf(format, args...))
}

func ms(value float64) string {
	if value >= 100 {
		return fmt.Sprintf("%.0f ms", value)
	}
	return fmt.Sprintf("%.3g ms", value)
}

// median returns the middle of several measurements.
func median(rounds int, measure func() float64) float64 {
	values := make([]float64, rounds)
	for i := range values {
		values[i] = measure()
	}
	slices.Sort(values)
	return values[rounds/2]
}

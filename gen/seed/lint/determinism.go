//go:build ruleguard

// Package lint holds the determinism rules that need type information. The
// linter loads it; no build includes it.
package lint

import "github.com/quasilyte/go-ruleguard/dsl"

func mapOrder(m dsl.Matcher) {
	m.Match(`for $_, $_ := range $x { $*_ }`, `for $_ := range $x { $*_ }`,
		`for $_, $_ = range $x { $*_ }`, `for $_ = range $x { $*_ }`).
		Where(m["x"].Type.Underlying().Is(`map[$_]$_`)).
		Report(`determinism: a map's order differs from run to run; range over slices.Sorted(maps.Keys($x))`)
	m.Match(`for $_, $_ := range maps.$_($_) { $*_ }`, `for $_ := range maps.$_($_) { $*_ }`,
		`slices.Collect(maps.$_($_))`, `slices.AppendSeq($_, maps.$_($_))`).
		Report(`determinism: a map's order differs from run to run; use slices.Sorted`)
}

func floats(m dsl.Matcher) {
	m.Match(`$x + $y`, `$x - $y`, `$x * $y`, `$x / $y`, `$x += $y`, `$x -= $y`, `$x *= $y`, `$x /= $y`).
		Where(m["x"].Type.Underlying().OfKind("float") && !(m["x"].Const && m["y"].Const)).
		Report(`determinism: floating point differs between processors; use integers or fixed point`)
}

func races(m dsl.Matcher) {
	m.Match(`go $_($*_)`, `select { $*_ }`).
		Report(`determinism: no result may depend on the order of goroutines`)
}

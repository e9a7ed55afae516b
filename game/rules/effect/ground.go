package effect

import (
	"cmp"
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// usualNoise is how far a noise carries if its effect does not say, in tiles.
const usualNoise = 10

var _ = define(Definition{
	ID: "cloud", Harmful: always, Worth: worth(Worth{Messy: true}), Ground: true,
	Check: func(a content.Audit, e item.Effect) { content.OneOf(a, "gas", e.Of, content.Spellings(item.Gases)...) },
	Apply: func(r *resolve.Resolver, j resolve.Job) {
		gas, _ := item.GasOf(j.Of)
		onGround(r, j, r.Disc(j.At, j.Radius), func(p grid.Point) { act.Vent(r, p, gas, j.Turns, j.By) })
	},
	Describe: func(_ Wording, e item.Effect) string { return "spreads " + e.Of },
}, Definition{
	ID: "terrain", Harmful: always, Ground: true,
	Check: func(a content.Audit, e item.Effect) {
		content.OneOf(a, "terrain", e.Of, content.Spellings(tile.Kinds)...)
	},
	Apply: func(r *resolve.Resolver, j resolve.Job) {
		kind, _ := tile.KindOf(j.Of)
		onGround(r, j, r.Disc(j.At, j.Radius), func(p grid.Point) { act.Conjure(r, p, kind, j.By) })
	},
	Describe: func(_ Wording, e item.Effect) string { return "turns the ground to " + english.Spaced(e.Of) },
	Worth: func(_ *content.Content, e item.Effect) Worth {
		kind, _ := tile.KindOf(e.Of)
		return Worth{Messy: !kind.Safe()}
	},
}, Definition{
	ID: "dig", Check: takesNothing, Aim: Through, Ground: true, Describe: says("digs through rock or thicket"), Worth: worth(Worth{}),
	Apply: func(r *resolve.Resolver, j resolve.Job) {
		opens := sinks(r.Board, j)
		if onGround(r, j, tunnel(j), func(p grid.Point) { act.Dig(r, p, j.By) }); opens {
			act.Sink(r, j.At, j.By)
		}
	},
	Works: func(b *board.Board, j resolve.Job) bool {
		return sinks(b, j) || slices.ContainsFunc(tunnel(j), func(p grid.Point) bool { return act.Diggable(b, p) })
	},
}, Definition{
	ID: "rope", Check: takesNothing, Aim: Through, Describe: says("lays a way over cliff, chasm or water"), Worth: worth(Worth{}),
	Apply: func(r *resolve.Resolver, j resolve.Job) {
		onGround(r, j, tunnel(j), func(p grid.Point) {
			if c := r.Cell(p); bridgeable(c.Kind) {
				r.SetCell(p, tile.Cell{Kind: tile.Bridge, Material: c.Material})
			}
		})
	},
	Works: func(b *board.Board, j resolve.Job) bool {
		return slices.ContainsFunc(tunnel(j), func(p grid.Point) bool { return bridgeable(b.Cell(p).Kind) })
	},
}, Definition{
	ID: "noise", Check: amount(0, 60), Harmful: always, Describe: says("makes a noise that draws monsters"), Worth: worth(Worth{Messy: true}),
	Apply: func(r *resolve.Resolver, j resolve.Job) { act.Noise(r, j.At, cmp.Or(j.Amount, usualNoise)) },
})

// sinks reports whether digging opens a shaft where it lands. Only what the hero has aimed does.
func sinks(b *board.Board, j resolve.Job) bool {
	return j.User.IsHero() && j.Source.Kind == state.FromItem && act.Sinkable(b, j.At)
}

// onGround changes each of the tiles, but for the one under a user whom an area spares.
func onGround(r *resolve.Resolver, j resolve.Job, tiles []grid.Point, change func(grid.Point)) {
	r.Reached = append(r.Reached, tiles...)
	for _, p := range tiles {
		if j.Radius == 0 || !j.Spares || j.User == nil || !j.User.Alive() || p != j.User.At {
			change(p)
		}
	}
}

// tunnel returns the tiles of an effect that no wall stops: a line from the user, or else all within its radius.
func tunnel(j resolve.Job) (tiles []grid.Point) {
	if j.Radius == 0 && j.From != j.At {
		return grid.LineTo(j.From, j.At)
	}
	for p := range grid.Around(j.At, j.Radius).Points() {
		if j.At.Within(p, j.Radius) {
			tiles = append(tiles, p)
		}
	}
	return tiles
}

func bridgeable(k tile.Kind) bool {
	return k == tile.Cliff || k == tile.Chasm || k == tile.Water || k == tile.Acid || k == tile.Crumbling
}

package dungeon_test

import (
	"slices"
	"testing"

	"lawfall/dungeon"
	"lawfall/dungeon/layout"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed/sweep"
	"lawfall/gen/species"
	"lawfall/gen/tile"
	"lawfall/gen/vignette"
)

// roam counts the steps from a tile to all that a walker reaches with keys and no tool,
// jumping ledges and opening barred doors only the way that they go. Backwards, it counts
// the steps to the tile instead.
func roam(c *content.Content, f *dungeon.Floor, from grid.Point, backwards bool) grid.Grid[int] {
	steps := grid.New[int](f.Map.Bounds)
	steps.Fill(grid.Unreached)
	steps.Set(from, 0)
	for queue := []grid.Point{from}; len(queue) > 0; queue = queue[1:] {
		for d := range grid.Dirs {
			p, going := queue[0].Step(d), d
			if backwards {
				going = d.Turn(4)
			}
			if way, ok := f.Map.At(p).Kind.Way(); ok && way == going {
				p = p.Step(d)
			}
			if cell := f.Map.At(p); (c.Tiles().Safe(cell) || cell.Kind == tile.LockedDoor) && steps.At(p) == grid.Unreached {
				steps.Set(p, steps.At(queue[0])+1)
				queue = append(queue, p)
			}
		}
	}
	return steps
}

// stranded returns a tile that the hero can get to and that does not lead to the exit, if there is one.
func stranded(c *content.Content, f *dungeon.Floor) (grid.Point, bool) {
	out, back := roam(c, f, f.Entry, false), roam(c, f, f.Exit, true)
	for i, steps := range out.Cells {
		p := out.Point(i)
		way, oneWay := f.Map.At(p).Kind.Way()
		badLanding := oneWay && out.At(p.Step(way.Turn(4))) != grid.Unreached && !c.Tiles().Safe(f.Map.At(p.Step(way)))
		if badLanding || steps != grid.Unreached && back.Cells[i] == grid.Unreached {
			return p, true
		}
	}
	return grid.Point{}, false
}

// shape is what is counted on the floors of one architecture.
type shape struct{ tiles, rooms, deadEnds, looped, drops, bars, shortCuts, seen, shorter, puzzles, long, short int }

func (s *shape) add(search *grid.Search, f *dungeon.Floor) {
	props := builtin().Tiles()
	s.rooms, s.looped, s.puzzles = s.rooms+len(f.Dangers), s.looped+min(1, loops(search, f)), s.puzzles+min(1, len(f.Puzzle.ID))
	opaque := grid.New[bool](f.Map.Bounds)
	for i, cell := range f.Map.Cells {
		opaque.Cells[i] = props.Opaque(cell)
		if props.Safe(cell) {
			s.tiles++
			s.deadEnds += blindAlley(f, f.Map.Point(i))
		}
	}
	var drops, bars, shortCuts, seen int
	for i, cell := range f.Map.Cells {
		p := f.Map.Point(i)
		way, ok := cell.Kind.Way()
		if !ok || slices.ContainsFunc(f.Zones[len(f.Dangers):], func(z content.Zone) bool { return z.Bounds.Has(p) }) {
			continue
		}
		eye := p.Step(way.Turn(4))
		if cell.Kind.IsLedge() {
			drops = 1
		} else {
			eye, bars = p.Step(way), 1
		}
		if walk(search, builtin(), f, p.Step(way), nil); search.Dist(p.Step(way.Turn(4))) >= 10 {
			shortCuts = 1
		}
		sight := grid.See(nil, &opaque, eye, 8)
		if slices.ContainsFunc(f.Ecologies, func(e dungeon.Ecology) bool { return slices.Contains(sight, e.Core) }) {
			seen = 1
		}
	}
	s.drops, s.bars, s.shortCuts, s.seen = s.drops+drops, s.bars+bars, s.shortCuts+shortCuts, s.seen+seen

	// The long way keeps out of the rooms of high danger.
	search.Flood(f.Map.Bounds, grid.Unreached, func(p grid.Point) bool {
		for i, danger := range f.Dangers {
			if danger == layout.HighDanger && f.Zones[i].Bounds.Grow(-1).Has(p) {
				return false
			}
		}
		return props.Safe(f.Map.At(p))
	}, f.Entry)
	steps := roam(builtin(), f, f.Entry, false)
	if long, short := search.Dist(f.Exit), steps.At(f.Exit); long != grid.Unreached && short < long {
		s.shorter, s.long, s.short = s.shorter+1, s.long+long, s.short+short
	}
}

// blindAlley returns 1 if p ends a passage that is at least three tiles long.
func blindAlley(f *dungeon.Floor, p grid.Point) int {
	wall := func(p grid.Point) bool { return f.Map.At(p).Kind == tile.Wall }
	for _, d := range grid.Sides() {
		blind := wall(p.Step(d.Turn(4)))
		for i, q := 0, p; blind && i < 3; i, q = i+1, q.Step(d) {
			blind = !wall(q) && wall(q.Step(d.Turn(2))) && wall(q.Step(d.Turn(-2)))
		}
		if blind {
			return 1
		}
	}
	return 0
}

func TestEveryArchitectureHasAShape(t *testing.T) {
	each := sweep.Size(100, 1000)
	var search grid.Search
	for _, name := range append(dungeon.Architectures(), dungeon.Citadel) {
		var s shape
		for f := range floors(name, each, func(p *dungeon.Plan) { p.Architecture, p.Depth, p.Size = name, 1, 0 }) {
			s.add(&search, f.Floor)
		}
		percent := func(n int) int { return 100 * n / each }
		t.Logf("%-12s %d tiles, %.1f rooms, %.1f dead ends, ways of %d and %d steps; %% with loop %d, two ways %d, drop %d, bars %d, short cut %d, prize seen %d, puzzle %d",
			name, s.tiles/each, float64(s.rooms)/float64(each), float64(s.deadEnds)/float64(each), s.short/s.shorter, s.long/s.shorter,
			percent(s.looped), percent(s.shorter), percent(s.drops), percent(s.bars), percent(s.shortCuts), percent(s.seen), percent(s.puzzles))
		if s.tiles > 550*each || s.rooms > 7*each || s.deadEnds > 3*each || 4*s.long < 5*s.short || percent(s.shorter) < 70 ||
			percent(min(s.looped, s.drops, s.bars, s.shortCuts, s.seen, s.puzzles)) < 85 {
			t.Errorf("%s falls short", name)
		}
	}
}

func TestLongerRunsHaveLargerFloors(t *testing.T) {
	for size := range dungeon.MaxSize + 1 {
		for f := range floors("sizes", 48, func(p *dungeon.Plan) { p.Depth, p.Size = 1, size }) {
			if n := len(f.Dangers); n != 6+size && n != 7+size {
				t.Fatalf("%v: %d rooms", f, len(f.Dangers))
			}
		}
	}
}

func TestANewcomerSoonFindsLootAndAFight(t *testing.T) {
	const soon = 20 // steps
	for f := range floors("first", sweep.Size(360, 5000), func(p *dungeon.Plan) { p.Depth, p.Level = 1, 1 }) {
		steps, loot, fight := roam(builtin(), f.Floor, f.Entry, false), false, false
		for p := range grid.Around(f.Entry, soon).Intersect(f.Map.Bounds).Points() {
			if steps.At(p) < soon {
				loot = loot || slices.ContainsFunc(f.Treasure, func(t item.Treasure) bool { return t.At.Dist(p) <= 1 && t.Source != "boss" && t.Source != "buried" })
			}
		}
		for _, m := range f.Monsters {
			fight = fight || !m.Boss && steps.At(m.At) <= soon
		}
		if !loot || !fight {
			t.Errorf("%v: loot %v, fight %v", f, loot, fight)
		}
	}
}

// opensFromOutside reports whether the last search got to the side that a barred door opens from.
func opensFromOutside(search *grid.Search, f *dungeon.Floor, door grid.Point) bool {
	way, _ := f.Map.At(door).Kind.Way()
	return search.Dist(door.Step(way.Turn(4))) != grid.Unreached
}

func TestAPuzzlesMeansAreInReachAndItsPrizeIsNot(t *testing.T) {
	var search grid.Search
	for _, v := range builtin().Vignettes.All {
		if !v.IsPuzzle() {
			continue
		}
		drawing, _ := v.Read()
		for f := range floors(v.ID, sweep.Size(12, 200), func(p *dungeon.Plan) { p.Vignettes = []string{v.ID} }) {
			if walk(&search, builtin(), f.Floor, f.Entry, nil); f.Puzzle.ID != v.ID || search.Dist(f.Puzzle.At(drawing.WayIn)) == grid.Unreached {
				t.Fatalf("%v: it has %q, or no way to it", f, f.Puzzle.ID)
			}
			for _, part := range v.Needs() {
				lies := func(t item.Treasure) bool {
					return t.ID == part.Of && t.Source == "means" && search.Dist(t.At) != grid.Unreached
				}
				if part.Do == vignette.Loot && !slices.ContainsFunc(f.Treasure, lies) {
					t.Fatalf("%v: no %s can be walked to", f, part.Of)
				}
			}
			inward := func(c vignette.Cell) bool {
				return c.Glyph == 'H' && opensFromOutside(&search, f.Floor, f.Puzzle.At(c.At))
			}
			if slices.ContainsFunc(drawing.Cells, inward) {
				t.Fatalf("%v: its bars open from outside", f)
			}
			search.Flood(f.Map.Bounds, grid.Unreached, func(p grid.Point) bool {
				return builtin().Tiles().Safe(f.Map.At(p)) && !slices.ContainsFunc(f.Monsters, func(m species.Spawn) bool { return m.At == p })
			}, f.Puzzle.At(drawing.WayIn))
			for _, prize := range f.Treasure {
				if prize.Source == "prize" && search.Dist(prize.At) != grid.Unreached {
					t.Fatalf("%v: the prize can simply be walked to", f)
				}
			}
		}
	}
}

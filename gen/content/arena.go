package content

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// Arena is the room in which one warden or tyrant is fought. Its master stands in the
// middle, and its prize lies two tiles south of that.
type Arena struct {
	ID   string // its master's species
	Text string // shown on entering
	Rows string // without the walls round it
	// Key gives a character any of a terrain, a prop and a species, joined by "+".
	// "." is plain ground and "#" a wall.
	Key    map[string]string
	Shifts []Shift
	Cycle  int // turns after which the shifts begin again, if they do
	// Phases holds what takes over from the shifts as each of the master's phases begins. An empty one changes nothing.
	Phases []Schedule
}

// Schedule is how an arena's ground shifts, in turns from the start of one stage of the fight.
type Schedule struct {
	Shifts []Shift
	Cycle  int
}

// Stage returns which schedule runs once the master has begun a number of phases. The first is 0.
func (a *Arena) Stage(phases int) int {
	stage := min(phases, len(a.Phases))
	for stage > 0 && len(a.Phases[stage-1].Shifts) == 0 {
		stage--
	}
	return stage
}

// Schedule returns that of a stage.
func (a *Arena) Schedule(stage int) Schedule {
	if stage <= 0 || stage > len(a.Phases) {
		return Schedule{a.Shifts, a.Cycle}
	}
	return a.Phases[stage-1]
}

// Shift is a change of an arena's ground, at the end of one turn of the fight.
type Shift struct {
	Turn  int
	Tiles string // characters of the drawing
	To    tile.Kind
	Lays  string // a trap, on each of those tiles that is empty
	Text  string // for the log, if any
	// Called is what the tiles are then known as, if not by their terrain.
	Called string
}

// The fewest and the most tiles that an arena can be wide or high.
const (
	MinArenaSide = 7
	MaxArenaSide = 21
)

// lastShift is the latest turn of a shift that does not cycle.
const lastShift = 500

// Plot is what one tile of an arena starts with.
type Plot struct {
	Kind          tile.Kind
	Prop, Species string
}

func (a *Arena) rows() []string { return strings.Fields(a.Rows) }

// Size returns the arena's width and height.
func (a *Arena) Size() grid.Point {
	rows := a.rows()
	if len(rows) == 0 {
		return grid.Point{}
	}
	return grid.Pt(len(rows[0]), len(rows))
}

// Glyphs visits each character of the drawing, where it falls if the first is at a corner.
func (a *Arena) Glyphs(corner grid.Point) iter.Seq2[grid.Point, rune] {
	return func(yield func(grid.Point, rune) bool) {
		for y, row := range a.rows() {
			for x, glyph := range row {
				if !yield(corner.Add(grid.Pt(x, y)), glyph) {
					return
				}
			}
		}
	}
}

// Called returns the name that a shift gives a tile of the drawing while it is of that terrain, if any.
func (a *Arena) Called(at grid.Point, kind tile.Kind) string {
	for p, glyph := range a.Glyphs(grid.Point{}) {
		for stage := 0; p == at && stage <= len(a.Phases); stage++ {
			for _, shift := range a.Schedule(stage).Shifts {
				if shift.To == kind && shift.Called != "" && strings.ContainsRune(shift.Tiles, glyph) {
					return shift.Called
				}
			}
		}
	}
	return ""
}

// PlotOf returns what a character of an arena's drawing stands for.
func (c *Content) PlotOf(a *Arena, glyph rune) Plot {
	plot := Plot{Kind: tile.Ground}
	if glyph == '#' {
		plot.Kind = tile.Wall
	}
	for word := range strings.SplitSeq(a.Key[string(glyph)], "+") {
		if kind, ok := tile.KindOf(word); ok {
			plot.Kind = kind
		} else if c.Species.Get(word) != nil && c.Props.Get(word) == nil {
			plot.Species = word
		} else if word != "" {
			plot.Prop = word
		}
	}
	return plot
}

// Walkable reports whether a plot can be stood on with no harm.
func (c *Content) Walkable(p Plot) bool {
	return c.Tiles().Safe(tile.Cell{Kind: p.Kind, Prop: uint16(max(0, c.Props.Index(p.Prop)))})
}

func (c *Content) checkArenas(report reporter) {
	for i := range c.Arenas.All {
		arena := &c.Arenas.All[i]
		a := c.audit(report, "arena", arena.ID)
		Exists(a, "species", &c.Species, arena.ID)
		a.sentence(arena.Text)
		if master := c.Species.Get(arena.ID); master != nil {
			a.Between("number of phases", len(arena.Phases), 0, len(master.Phases))
		}
		for stage := range 1 + len(arena.Phases) {
			schedule := arena.Schedule(stage)
			a.Between("cycle", schedule.Cycle, 0, 100)
			for _, shift := range schedule.Shifts {
				a.shift(arena, shift, cmp.Or(schedule.Cycle, lastShift))
			}
		}
		size := arena.Size()
		ragged := slices.ContainsFunc(arena.rows(), func(row string) bool { return len(row) != size.X })
		if ragged || min(size.X, size.Y) < MinArenaSide || max(size.X, size.Y) > MaxArenaSide || size.X*size.Y%2 == 0 {
			a.Fault("its drawing is no rectangle with a middle", fmt.Sprintf("give it an odd number of tiles each way, from %d to %d", MinArenaSide, MaxArenaSide))
			continue
		}
		a.plots(arena)
	}
}

func (a Audit) shift(arena *Arena, s Shift, last int) {
	if trap := a.Props.Get(s.Lays); s.Lays != "" && (trap == nil || len(trap.Trap) == 0) {
		a.Fault(fmt.Sprintf("a shift lays %q, which is no trap", s.Lays), "name a prop that has a trap")
	}
	a.Between("shift's turn", s.Turn, 1, last)
	a.thing(s.To.String())
	if s.To.Solid() {
		a.Fault("a shift could wall someone in", "shift to ground that is not solid")
	}
	for _, glyph := range s.Tiles {
		if !strings.ContainsRune(arena.Rows, glyph) {
			a.Fault(fmt.Sprintf("a shift names %q, which is not in its drawing", glyph), "correct its tiles")
		}
	}
}

// plots checks an arena's key, and that all its safe ground can be walked to from the middle.
func (a Audit) plots(arena *Arena) {
	size := arena.Size()
	bounds := grid.Box(0, 0, size.X, size.Y)
	middle, open := bounds.Centre(), grid.New[bool](bounds)
	var checked []rune
	for p, glyph := range arena.Glyphs(bounds.Min) {
		plot := a.PlotOf(arena, glyph)
		if !slices.Contains(checked, glyph) {
			checked = append(checked, glyph)
			a.Given(fmt.Sprintf("key for %q", glyph), glyph == '.' || glyph == '#' || arena.Key[string(glyph)] != "")
			a.thing(plot.Kind.String())
			a.thing(plot.Prop)
		}
		open.Set(p, a.Walkable(plot))
		reserved := p == middle || p == middle.Add(grid.Pt(0, 2))
		if plot.Species != "" && (reserved || !open.At(p) || !bounds.Grow(-1).Has(p)) || reserved && !open.At(p) {
			a.Fault(fmt.Sprintf("%q in row %d is in the way", glyph, p.Y+1), "keep creatures on safe ground and off the rim, and leave the middle and the tile two below it open")
		}
	}
	var search grid.Search
	search.Flood(bounds, grid.Unreached, open.At, middle)
	for p := range bounds.Points() {
		if open.At(p) && search.Dist(p) == grid.Unreached {
			a.Fault(fmt.Sprintf("safe ground in row %d is cut off", p.Y+1), "clear a way to it from the middle")
			return
		}
	}
}

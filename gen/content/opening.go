package content

import (
	"cmp"
	"fmt"
	"slices"

	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
	"lawfall/gen/vignette"
)

// Opening is a scene in which a run can begin. It has one goal, which the hero can always walk away from.
type Opening struct {
	ID, Name string
	At       Setting
	Goal     Objective
	Turns    int   // within which the goal must be met, if set
	Assaults []int // how many come in each, if the goal is to hold
	Pay      []item.Effect

	Text, Task string // what is going on, and what to do
	Won, Lost  string // what comes of it; Lost is for a ward who dies or time that runs out
	Thanks     string // what the first town's people say afterwards

	Ground, Walls string // materials, if not the land's own
	Rows          string // as a vignette's. The top faces the way on, and "@" is the hero
	Key           map[string]string
	Cues          []Cue
}

// Cue lays something over every tile of one letter, as a turn ends.
type Cue struct {
	Turn   int
	Letter string
	Is     string // as in the key
	Text   string
}

// Setting is where an opening takes place.
type Setting string

// The settings.
const (
	AtGate Setting = "gate" // the middle of the last row lies before the first town's gate, and its road stays open
	InWild Setting = "wild" // a short walk from there
)

// Objective is what is to be done about the tiles that are marked "goal".
type Objective string

// The objectives.
const (
	SlayAll  Objective = "slay"  // their monsters
	FreeAll  Objective = "free"  // their captives
	TakeAll  Objective = "take"  // their loot
	BreakAll Objective = "break" // their props
	ReachAny Objective = "reach" // with any ward close by
	HoldAll  Objective = "hold"  // against the assaults that come in by them
)

// Fixing is what one choice of an opening's key puts on a tile.
type Fixing struct {
	Cell    tile.Cell
	Gas     item.Gas
	Loot    string // "gear", "gold" or an item
	Who     string // a species or a trade
	Bearing Bearing
	Weak    bool
	Goal    bool
	Ward    bool // must live
	Joins   bool // stays with the hero afterwards
}

// Bearing is how a creature begins. With none it is a foe that has yet to notice the hero.
type Bearing string

// The bearings.
const (
	Asleep    Bearing = "asleep"
	Hunting   Bearing = "hunting"
	Fleeing   Bearing = "fleeing"
	Friend    Bearing = "friend"
	Bystander Bearing = "bystander"
	Captive   Bearing = "captive"
)

// Gear is the loot that stands for any plain weapon, armour, wand or charm.
const Gear = "gear"

// OpeningsFor returns the sieges, which a dash is made of, or else those in which any other run begins.
func (c *Content) OpeningsFor(siege bool) (suited []*Opening) {
	for i := range c.Openings.All {
		if o := &c.Openings.All[i]; o.Goal == HoldAll == siege {
			suited = append(suited, o)
		}
	}
	return suited
}

// Drawing reads the rows. With a cue, only its letter is drawn, and as it says.
func (o *Opening) Drawing(cue *Cue) (vignette.Drawing, error) {
	v := vignette.Vignette{Site: vignette.Room, Rows: o.Rows, Key: map[string]string{"!": "loot:" + Gear}}
	for _, glyph := range o.Rows {
		if meaning, ok := o.Key[string(glyph)]; ok {
			v.Key[string(glyph)] = meaning
		}
	}
	if cue == nil {
		return v.Read()
	}
	v.Key[cue.Letter] = cue.Is
	d, err := v.Read()
	d.Cells = slices.DeleteFunc(d.Cells, func(cell vignette.Cell) bool { return string(cell.Glyph) != cue.Letter })
	return d, err
}

// Fix reads one choice of a key. It also returns the first word that it does not know, if any.
func (c *Content) Fix(parts []vignette.Part) (f Fixing, unknown string) {
	for _, part := range parts {
		word := part.Of
		kind, isTerrain := tile.KindOf(word)
		gas, isGas := item.GasOf(word)
		switch {
		case part.Do == vignette.Gold:
			f.Loot = Gold
		case part.Do == vignette.Loot && (word == Gear || c.Items.Get(word) != nil):
			f.Loot = word
		case part.Do == vignette.Monster && (c.Species.Get(word) != nil || c.Trades.Get(word) != nil):
			f.Who = word
		case part.Do == vignette.Captive && (c.Species.Get(word) != nil || c.Trades.Get(word) != nil):
			f.Who, f.Bearing = word, Captive
		case part.Do != vignette.Put:
			unknown = cmp.Or(unknown, string(part.Do)+":"+word)
		case isTerrain:
			f.Cell.Kind = kind
		case isGas:
			f.Gas = gas
		case c.Props.Get(word) != nil:
			f.Cell.Prop = uint16(c.Props.Index(word))
		case slices.Contains([]Bearing{Asleep, Hunting, Fleeing, Friend, Bystander}, Bearing(word)):
			f.Bearing = Bearing(word)
		case word == "weak", word == "goal", word == "ward", word == "joins":
			f.Weak, f.Goal, f.Ward, f.Joins = f.Weak || word == "weak", f.Goal || word == "goal", f.Ward || word == "ward", f.Joins || word == "joins"
		default:
			unknown = cmp.Or(unknown, word)
		}
	}
	return f, unknown
}

// Open reports whether the tile can be walked over.
func (f *Fixing) Open(c *Content) bool {
	return c.Tiles().Safe(tile.Cell{Kind: max(f.Cell.Kind, tile.Ground), Prop: f.Cell.Prop})
}

func (o *Opening) lines() []string {
	lines := []string{o.Text, o.Task, o.Won, o.Lost, o.Thanks}
	for _, cue := range o.Cues {
		lines = append(lines, cue.Text)
	}
	return lines
}

// mostOpeningTurns is the latest that a cue can come, and the longest time limit.
const mostOpeningTurns = 100

const mostAssailants = 8

func (a Audit) opening(o *Opening) {
	a.Given("name, text, task and won", o.Name != "" && o.Text != "" && o.Task != "" && o.Won != "")
	OneOf(a, "setting", o.At, AtGate, InWild)
	OneOf(a, "goal", o.Goal, SlayAll, FreeAll, TakeAll, BreakAll, ReachAny, HoldAll)
	if o.Goal == HoldAll {
		a.Given("assaults, at a gate", len(o.Assaults) > 0 && o.At == AtGate)
	}
	for _, size := range o.Assaults {
		a.Between("assault", size, 1, mostAssailants)
	}
	Exists(a, "material", &a.Materials, o.Ground, o.Walls)
	a.Between("turns", o.Turns, 0, mostOpeningTurns)
	a.lines(o.lines()...)
	d, err := o.Drawing(nil)
	if err != nil {
		a.Fault(err.Error(), "mend its rows or its key")
		return
	}
	a.Given("@ for the hero", slices.ContainsFunc(d.Cells, func(cell vignette.Cell) bool { return cell.Glyph == vignette.WayIn }))
	blocked, goals := a.fixings(o, d)
	for i := range o.Cues {
		a.Between("cue's turn", o.Cues[i].Turn, 1, mostOpeningTurns)
		cued, err := o.Drawing(&o.Cues[i])
		a.Given(fmt.Sprintf("tile of the cue's letter %q", o.Cues[i].Letter), err == nil && len(cued.Cells) > 0)
		if closed, _ := a.fixings(o, cued); len(closed) > 0 {
			a.Fault("a cue closes a tile", "lay only what can be walked over")
		}
	}
	a.Given("tile marked goal", len(goals) > 0)
	var search grid.Search
	bounds := grid.Box(0, 0, vignette.MaxSide, vignette.MaxSide).Grow(1)
	reached := search.Flood(bounds, bounds.W()*bounds.H(), func(p grid.Point) bool { return !slices.Contains(blocked, p) }, d.WayIn)
	beside := func(goal grid.Point) bool {
		return slices.ContainsFunc(reached, func(p grid.Point) bool { return p.Dist(goal) <= 1 })
	}
	if !beside(bounds.Min) || slices.ContainsFunc(goals, func(goal grid.Point) bool { return !beside(goal) }) {
		a.Fault("the hero cannot walk to its goal and out of it", "leave a way that needs no tool")
	}
}

// fixings checks each choice of a drawing. It returns the tiles that may be closed, and the goals.
func (a Audit) fixings(o *Opening, d vignette.Drawing) (blocked, goals []grid.Point) {
	var checked []rune
	for _, cell := range d.Cells {
		for _, parts := range cell.Choices {
			f, unknown := a.Fix(parts)
			if !f.Open(a.Content) {
				blocked = append(blocked, cell.At)
			}
			if f.Goal {
				goals = append(goals, cell.At)
			}
			if !slices.Contains(checked, cell.Glyph) {
				a.fixing(o, cell.Glyph, &f, unknown)
			}
		}
		checked = append(checked, cell.Glyph)
	}
	return blocked, goals
}

func (a Audit) fixing(o *Opening, glyph rune, f *Fixing, unknown string) {
	a.outdoors("", f.Cell.Kind)
	_, oneWay := f.Cell.Kind.Way()
	fits := map[Objective]bool{
		SlayAll: f.Who != "" && f.Bearing != Friend && f.Bearing != Bystander && f.Bearing != Captive, FreeAll: f.Bearing == Captive,
		TakeAll: f.Loot != "", BreakAll: f.Cell.Prop != 0, ReachAny: f.Open(a.Content), HoldAll: f.Open(a.Content),
	}
	switch {
	case unknown != "":
		a.Fault(fmt.Sprintf("%q in its key means nothing", unknown), Suggest(unknown, a.Props.IDs, "name a terrain, a prop, a gas, monster:ID, captive:ID or loot:ID"))
	case oneWay:
		a.Fault(fmt.Sprintf("%v cannot be turned with the scene", f.Cell.Kind), "use another terrain")
	case (f.Who != "" || f.Loot != "" || glyph == vignette.WayIn) && !f.Open(a.Content):
		a.Fault(fmt.Sprintf("%q puts someone or something on a closed tile", glyph), "use ground that can be walked over")
	case f.Goal && !fits[o.Goal]:
		a.Fault(fmt.Sprintf("%q is a goal with nothing to %s", glyph, o.Goal), "mark another letter")
	}
}

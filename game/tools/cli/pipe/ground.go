package pipe

import (
	"fmt"
	"slices"
	"strings"

	"lawfall/game"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// ground is the terrain of a closed arena, with nothing drawn over it but the hero.
type ground struct {
	chart
	Key []groundKey `json:"key"`
}

type groundKey struct {
	Symbol  string `json:"symbol"`
	Terrain string `json:"terrain"`
}

// groundSymbols tells apart what the usual map draws alike.
var groundSymbols = [tile.Kinds]byte{
	tile.Grass: 'g', tile.Ash: 'a', tile.Rubble: 'r', tile.Mud: 'm', tile.Shallows: 's', tile.Water: 'D', tile.Ice: 'i', tile.Lava: 'V',
	tile.Acid: 'A', tile.Chasm: 'C', tile.Crumbling: 'K', tile.Web: 'w', tile.Boards: 'b', tile.Carpet: 'c',
}

func groundOf(v *view.View) *ground {
	ring := v.Place.Ring
	if ring.Empty() {
		return nil
	}
	g := &ground{chart: chart{Rows: make([]string, ring.H()), Corner: offsetTo(v, ring.Min)}, Key: []groundKey{}}
	for p := range ring.Points() {
		cell := v.Map.At(p)
		drawn := symbol(v, cell)
		if own := groundSymbols[cell.Kind]; p == v.Hero.At {
			drawn = '@'
		} else if own != 0 && drawn != '^' && drawn != '&' {
			if drawn = own; !slices.Contains(g.Key, groundKey{string(own), cell.Kind.String()}) {
				g.Key = append(g.Key, groundKey{string(own), cell.Kind.String()})
			}
		}
		g.Rows[p.Y-ring.Min.Y] += string(drawn)
	}
	return g
}

func (g *ground) write(out *page) {
	if len(g.Key) > 0 {
		out.say("Ground: %s", strings.Join(each(g.Key, func(k groundKey) string { return k.Symbol + " " + k.Terrain }), ", "))
		g.chart.write(out)
	}
}

// underfoot names the terrain of a tile, unless it is plain.
func underfoot(v *view.View, at grid.Point) string {
	if kind := v.Map.At(at).Kind; groundSymbols[kind] != 0 {
		return kind.String()
	}
	return ""
}

// hazard is a trap, or something that bursts.
type hazard struct {
	Name string `json:"name"`
	At   offset `json:"at"`
}

func (h hazard) String() string { return h.Name + " at " + h.At.String() }

// hazards lists those that lie close to a foe.
func hazards(v *view.View) (list []hazard) {
	const near = 2 // tiles
	for _, a := range v.Threats() {
		for p := range grid.Around(a.At, near).Points() {
			prop := &v.Content.Props.All[v.Map.At(p).Prop]
			if h := (hazard{prop.Name, offsetTo(v, p)}); len(prop.Trap)+len(prop.Burst) > 0 && !slices.Contains(list, h) {
				list = append(list, h)
			}
		}
	}
	return list
}

// step is the price of one command in a fight.
type step struct {
	Command string   `json:"command"`
	Strikes string   `json:"strikes,omitempty"`
	On      string   `json:"on,omitempty"`
	Loses   int      `json:"loses"`
	Gains   []string `json:"gains,omitempty"`
}

func (s step) String() string {
	return strings.Join(append([]string{s.cost()}, s.Gains...), " +")
}

func (s step) cost() string {
	switch {
	case s.Strikes != "":
		return fmt.Sprintf("%s (hit %s) %d", s.Command, s.Strikes, s.Loses)
	case s.On != "":
		return fmt.Sprintf("%s (%s) %d", s.Command, s.On, s.Loses)
	}
	return fmt.Sprintf("%s %d", s.Command, s.Loses)
}

// ailments lists the bad statuses that a turn would give the hero.
func ailments(v *view.View, p *view.Preview) []string {
	return slices.DeleteFunc(gains(p.Change(view.HeroID).Gains), func(id string) bool { return !v.Content.Statuses.Get(id).Bad() })
}

// steps prices waiting and each direction, as the screen does, while an attack is marked on or beside the hero.
func (p *player) steps(v *view.View) (steps []step) {
	if v.Outcome != view.Unfinished || !slices.ContainsFunc(v.Marks, func(m view.Mark) bool { return m.At.Dist(v.Hero.At) <= 1 }) {
		return nil
	}
	if seen := p.run.Preview(game.Command{Verb: game.Wait}); seen.Err == nil {
		steps = append(steps, step{Command: "wait", Loses: seen.Loses, Gains: ailments(v, &seen)})
	}
	for d := range grid.Dirs {
		if seen := p.run.Preview(game.Command{Verb: game.Move, Dir: d}); seen.Err == nil {
			s := step{Command: compass[d], On: underfoot(v, seen.EndsAt), Loses: seen.Loses, Gains: ailments(v, &seen)}
			if a := v.Strikes(d); a != nil {
				s.Strikes = string(p.letters.of(a.ID))
			}
			steps = append(steps, s)
		}
	}
	return steps
}

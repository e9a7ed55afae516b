package lab

import (
	"fmt"
	"image/color"

	"lawfall/dungeon"
	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

func (s storey) marks() []mark[tableau] {
	return append([]mark[tableau]{
		{"ecologies", "Ecology borders", s.markEcologies}, {"chance", "Treasure chance", s.markChance},
		{"keys", "Keys and their locks", s.markLocks}, {"way", "The safe way across", s.markWay},
	}, thingMarks()...)
}

func (s storey) markEcologies(t tableau) {
	t.washTiles(func(at grid.Point) int {
		if s.Map.At(at).Kind.Solid() {
			return nowhere
		}
		return s.EcologyAt(at)
	}, hue, 45)
	for i, e := range s.Ecologies {
		name := s.c.Species.Get(e.Boss).Name
		t.name(name, e.Core, art.Mix(hue(i), white(), 110))
		t.explain("ruled by the "+name, hue(i))
	}
}

// markChance shows how likely loose treasure is on each tile, and where it fell.
func (s storey) markChance(t tableau) {
	colour := func(sides int) color.NRGBA {
		return [...]color.NRGBA{art.Water.Shade(3), art.Leaf.Shade(3), art.Gold.Shade(4), art.Rose.Shade(3)}[sides-1]
	}
	chance := func(sides int) string { return fmt.Sprintf("%d%%", sides*dungeon.ScatterChance/10) }
	enclosure := func(at grid.Point) int { return s.Enclosure(s.c.Tiles(), at) }
	t.washTiles(func(at grid.Point) int {
		if cell := s.Map.At(at); s.c.Tiles().Safe(cell) && cell.Kind != tile.Door && enclosure(at) > 0 {
			return enclosure(at)
		}
		return nowhere
	}, colour, 90)
	for _, found := range s.Treasure {
		if sides := enclosure(found.At); sides > 0 && (found.Source == "scatter" || found.Source == "buried") {
			t.spot("fell at "+chance(sides), found.At, art.Mix(colour(sides), white(), 110))
		}
	}
	for i, sides := range []string{"one solid side", "two", "three", "sealed in the wall"} {
		t.explain(chance(i+1)+": "+sides, colour(i+1))
	}
}

func (s storey) markLocks(t tableau) {
	for i, lock := range s.Locks {
		colour := [...]art.Ramp{art.Gold, art.Ice, art.Rose}[i%3].Shade(4)
		t.join(lock.Key, lock.At, art.Fade(colour, 150))
		t.spot(fmt.Sprint("lock ", i+1), lock.At, colour)
		t.spot(fmt.Sprint("key ", i+1), lock.Key, colour)
	}
	if len(s.Locks) == 0 {
		t.Key = append(t.Key, Swatch{Text: "no keys here"})
	}
}

func (s storey) markWay(t tableau) {
	if len(s.Spine) == 0 {
		return
	}
	for i, at := range s.Spine[1:] {
		t.join(s.Spine[i], at, art.Fade(art.Leaf.Shade(4), 170))
	}
	t.spot("entry", s.Entry, art.Leaf.Shade(4))
	t.spot("exit", s.Exit, art.Leaf.Shade(4))
}

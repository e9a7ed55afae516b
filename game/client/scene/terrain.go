package scene

import (
	"image"
	"image/draw"
	"slices"

	"lawfall/gen/art"
	"lawfall/gen/art/scenery"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// slot is what the atlas holds for one cell.
type slot struct {
	at      grid.Point
	cell    tile.Cell // without its prop
	painted bool      // its picture is up to date
	shown   bool      // it has a picture of this cell, perhaps an old one
	liquid  tile.Kind
}

// terrain has a slot for every cell of the largest window.
type terrain [terrainRows][terrainColumns]slot

func wrap(at grid.Point) grid.Point {
	return grid.Pt(at.X&(terrainColumns-1), (at.Y%terrainRows+terrainRows)%terrainRows)
}

func (t *terrain) slot(at grid.Point) *slot {
	at = wrap(at)
	return &t[at.Y][at.X]
}

// notice forgets the picture of every cell whose own terrain, or a neighbour's,
// is not what it was painted from.
func (t *terrain) notice(m *tile.Map, window grid.Rect) {
	reach := scenery.Reach()
	for at := range window.Grow(lookahead + 2).Points() {
		cell := m.At(at)
		cell.Prop = 0
		if slot := t.slot(at); slot.at != at || slot.cell != cell {
			slot.at, slot.cell, slot.shown = at, cell, slot.shown && slot.at == at && cell.Kind != tile.Void
			for offset := range reach.Points() {
				t.slot(at.Sub(offset)).painted = false
			}
		}
	}
}

// keptCell is a slot and its picture, set aside.
type keptCell struct {
	slot
	pix [4 * art.Tile * art.Tile]byte
}

func (k *keptCell) picture() *image.RGBA {
	return &image.RGBA{Pix: k.pix[:], Stride: 4 * art.Tile, Rect: k.place()}
}

// dive clears the terrain for a floor. The land in the window is set aside, since
// painting it all again would make coming up the slowest turn of a run.
func (s *Scene) dive() {
	area := s.window.Grow(lookahead + 2)
	s.above = slices.Grow(s.above[:0], area.W()*area.H())
	for at := range area.Points() {
		s.above = append(s.above, keptCell{slot: *s.terrain.slot(at)})
		kept := s.above[len(s.above)-1].picture()
		draw.Draw(kept, kept.Rect, s.atlas.image, kept.Rect.Min, draw.Src)
	}
	s.outdoors, s.terrain = false, terrain{}
}

// surface clears the terrain of a floor, and puts back what dive set aside.
func (s *Scene) surface() {
	s.outdoors, s.terrain = true, terrain{}
	for i := range s.above {
		kept := &s.above[i]
		if *s.terrain.slot(kept.at) = kept.slot; kept.shown {
			draw.Draw(s.atlas.image, kept.place(), kept.picture(), kept.place().Min, draw.Src)
			s.atlas.touch(kept.place())
		}
	}
}

// paintWindow paints up to so many of the window's cells, and reports whether that was all that needed it.
func (s *Scene) paintWindow(most int) bool {
	s.waiting = s.waiting[:0]
	for at := range s.window.Intersect(s.view.Map.Bounds).Points() {
		if slot := s.terrain.slot(at); !slot.painted && slot.cell.Kind != tile.Void {
			s.waiting = append(s.waiting, slot)
		}
	}
	now, hero := s.waiting, s.view.Hero.At
	if len(now) > most {
		slices.SortFunc(now, func(a, b *slot) int { return a.at.Dist2(hero) - b.at.Dist2(hero) })
		now = now[:most]
		// By rows again, so that neighbours are uploaded together.
		slices.SortFunc(now, func(a, b *slot) int { return s.view.Map.Index(a.at) - s.view.Map.Index(b.at) })
	}
	for _, slot := range now {
		s.paint(slot)
	}
	return len(now) == len(s.waiting)
}

// addTerrain adds the moving liquids, and over them each run of known cells as one sprite.
func (s *Scene) addTerrain() {
	known := s.window.Intersect(s.view.Map.Bounds)
	for y := known.Min.Y; y < known.Max.Y; y++ {
		var run Sprite
		for at := grid.Pt(known.Min.X, y); at.X < known.Max.X; at.X++ {
			slot := s.terrain.slot(at)
			if !slot.shown {
				continue
			}
			place := slot.place()
			if slot.liquid != tile.Void {
				s.addLiquid(slot.liquid, at)
			}
			if !run.Src.Empty() && run.Src.Max.X == place.Min.X {
				run.Src.Max = place.Max
				continue
			}
			s.endRun(run)
			run = Sprite{Src: place, At: corner(at), Tint: opacity(255)}
		}
		s.endRun(run)
	}
}

func (s *Scene) endRun(run Sprite) {
	if !run.Src.Empty() {
		s.add(run)
	}
}

// lookahead is how far beyond the window terrain is painted in advance, in tiles.
const lookahead = 2

// paintAhead spends a little of a frame that has nothing new to show on the cells
// just outside the window, so that the next step finds them ready.
func (s *Scene) paintAhead() {
	budget := 8 // cells
	for at := range s.window.Grow(lookahead).Points() {
		if slot := s.terrain.slot(at); !slot.painted && slot.cell.Kind != tile.Void {
			s.paint(slot)
			if budget--; budget == 0 {
				return
			}
		}
	}
	s.ready = true
}

// place returns where the slot's picture is in the atlas.
func (sl *slot) place() image.Rectangle {
	return image.Rect(0, 0, art.Tile, art.Tile).Add(corner(wrap(sl.at)))
}

func (s *Scene) paint(slot *slot) {
	place := slot.place()
	picture, liquid := s.painter.Cell(&s.view.Map, slot.at, s.view.Place.Outdoors())
	slot.liquid, slot.painted, slot.shown = liquid, true, true
	s.atlas.put(place, picture.NRGBA)
	s.atlas.touch(place)
}

func (s *Scene) addLiquid(liquid tile.Kind, at grid.Point) {
	const ticksPerFrame, within = 2, scenery.LiquidSide - 1
	frame := s.tick / ticksPerFrame % scenery.LiquidFrames
	sheet := s.atlas.get(key{kind: liquidKind, variant: int(liquid), frame: frame}, func() scenery.Picture {
		return scenery.Picture{Image: s.painter.Liquid(liquid, frame)}
	})
	to := corner(at)
	from := sheet.src.Min.Add(image.Pt(to.X&within, to.Y&within))
	s.add(Sprite{Src: image.Rect(0, 0, art.Tile, art.Tile).Add(from), At: to, Tint: opacity(255)})
}

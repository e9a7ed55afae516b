package overworld

import (
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// Pave draws the rivers and roads over whatever was built on a block. Each meets its
// other half next door.
func (l *Land) Pave(c *content.Content, m *tile.Map) {
	for s := range l.Rivers(m.Bounds) {
		flow(m, s)
	}
	for s := range l.Roads(m.Bounds) {
		l.grade(c, m, s)
	}
	for s := range l.Roads(m.Bounds) {
		l.surface(m, s)
	}
}

// flow draws a river with shallow banks. It runs deep through a barrier, so as
// not to be a way in.
func flow(m *tile.Map, s Stroke) {
	s.paint(m, s.Width, func(cell *tile.Cell, _, _ grid.Point) {
		if cell.Prop = 0; cell.Kind.Solid() && !cell.Kind.IsLedge() || cell.Kind == tile.Water {
			cell.Kind = tile.Water
		} else {
			cell.Kind = tile.Shallows
		}
	})
	if s.Kind == tile.Water {
		s.paint(m, s.Width-2, func(cell *tile.Cell, _, _ grid.Point) {
			cell.Kind = tile.Water
		})
	}
}

// grade shapes the verges of a road: it fells what stands there, cuts into the
// slope above, banks up the slope below, and lines a tunnel.
func (l *Land) grade(c *content.Content, m *tile.Map, s Stroke) {
	const steep = 60 // rise from the middle of the road to its verge
	props, rock := c.Tiles(), uint8(c.Materials.Index("rock"))
	barrier := l.Mesh.Barrier.At(s.Node)
	tunnel := l.Mesh.Ground.At(s.Node) == Closed && (barrier == tile.Cliff || barrier == tile.Wall)
	wild := l.Mesh.Ground.At(s.Node) == Open
	height := func(p grid.Point) int { return l.heightAt(onMesh(p, grid.Point{})) }
	width := s.Width + 2
	if tunnel {
		width += 2
	}
	s.paint(m, width, func(cell *tile.Cell, p, middle grid.Point) {
		switch {
		case cell.Kind == tile.Water || cell.Kind == tile.Shallows:
		case tunnel:
			cell.Kind, cell.Prop = tile.Wall, 0
		case wild && height(p)-height(middle) > steep && p.Dist2(middle) > 1:
			*cell = tile.Cell{Kind: tile.Cliff, Material: rock}
		case wild && height(middle)-height(p) > steep && cell.Kind != tile.Cliff:
			cell.Kind, cell.Prop = tile.Rubble, 0
		case props[cell.Prop].Opaque:
			cell.Prop = 0
		}
	})
}

// pavingGrades is how many steps a road takes from a track to whole paving.
const pavingGrades = 4

// paving returns how much of a node's road is paved, up to pavingGrades.
func (l *Land) paving(n grid.Point) int {
	const crumbling = 40 // the span of law over which paving goes from whole to gone
	return grid.Clamp((l.LawNow(n.Mul(Spacing))-roadLaw+crumbling/2)*pavingGrades/crumbling, 0, pavingGrades)
}

// surface lays a road, whose paving breaks up as law falls.
func (l *Land) surface(m *tile.Map, s Stroke) {
	wear, paving := l.Seed.Nth(-3), l.paving(s.Node)
	s.paint(m, s.Width, func(cell *tile.Cell, p, _ grid.Point) {
		switch cell.Prop = 0; cell.Kind {
		case tile.Road, tile.Track, tile.Bridge:
		case tile.Water, tile.Shallows, tile.Lava, tile.Acid:
			cell.Kind = tile.Bridge
		default:
			cell.Kind = tile.Road
			if wear.At(p.X/2, p.Y/2).Below(pavingGrades) >= paving {
				cell.Kind = tile.Track
			}
		}
	})
}

// Tread is the last step in making a block. It sets up jetties and warnings, and takes
// away whatever stands on the line between open nodes, which is what makes them reachable.
// A trail is seen only as a gap in a wood, unless it is a pass or a ford, which is wider.
func (l *Land) Tread(c *content.Content, m *tile.Map) {
	l.buildJetties(m)
	l.warn(c, m)
	props := c.Tiles()
	for trail := range l.trails(m.Bounds) {
		trail.paint(m, trail.Width, func(cell *tile.Cell, _, _ grid.Point) {
			if !props.Safe(*cell) {
				cell.Kind, cell.Prop = trodden(cell.Kind), 0
			}
		})
	}
}

// trodden returns what a terrain is where a trail crosses it.
func trodden(k tile.Kind) tile.Kind {
	switch {
	case k.Safe():
		return k
	case k == tile.Water:
		return tile.Shallows
	case k == tile.Lava:
		return tile.Ash
	case k == tile.Acid:
		return tile.Mud
	case k == tile.Wall:
		return tile.Rubble
	}
	return tile.Ground
}

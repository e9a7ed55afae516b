package overworld

import (
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// The props that stand where monsters get stronger: beside a road, and in the wild.
const (
	RoadWarning = "gibbet"
	WildWarning = "warning-skulls"
)

// warn marks the last node before the level rises: always on a road, and in the
// wild where law is low and falls more steeply than it does on the whole.
func (l *Land) warn(c *content.Content, m *tile.Map) {
	const aside = 3         // tiles from the way
	steep := 4 + 270/l.Size // law lost from one node to the next
	for n := range nodesNear(m.Bounds, aside+stray).Points() {
		if !l.Mesh.onFoot(n) {
			continue
		}
		law, roads := l.LawAt(n.Mul(Spacing)), l.Mesh.Roads.At(n)
		for d := range grid.Dirs {
			if !roads.Has(d) && (roads != 0 || d&1 == 1) {
				continue
			}
			beyond := l.LawAt(n.Step(d).Mul(Spacing))
			if l.LevelFor(beyond) <= l.LevelFor(law) || roads == 0 && (law-beyond < steep || beyond >= highwayLaw) {
				continue
			}
			side := d.Turn(2).Offset().Mul(aside - int(d&1))
			plant(c.Tiles(), m, l.anchor(n).Add(side), c.Props.Index(WildWarning))
			if roads != 0 {
				plant(c.Tiles(), m, l.anchor(n).Sub(side), c.Props.Index(RoadWarning))
			}
			break
		}
	}
}

// plant sets a prop on a tile, unless it is unsafe ground or holds something of use.
func plant(props tile.Props, m *tile.Map, at grid.Point, prop int) {
	if cell := m.At(at); cell.Kind.Safe() && len(props[cell.Prop].Use) == 0 {
		m.SetProp(at, prop)
	}
}

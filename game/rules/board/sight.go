package board

import (
	"slices"

	"lawfall/dungeon"
	"lawfall/game/rules/command"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/overworld"
	"lawfall/gen/tile"
)

// How far the hero sees, in tiles.
const (
	floorSight = 8
	daySight   = 11
	darkSight  = 4
	nightSight = 6
	fogSight   = 5
	lightReach = 2 // round a light, tiles are seen however dark it is
)

// eye is where the hero looks from, and how far: to near in any light, and to far
// where something is lit.
type eye struct {
	at        grid.Point
	near, far int
}

type sight struct {
	opaque  grid.Grid[bool]
	visible grid.Grid[bool]
	lined   []grid.Point // in the hero's line of sight, lit or not
	eye     eye          // what lined and visible were worked out for
	stale   bool         // what is opaque has changed since

	lamps    []grid.Point // the tiles of lined whose ground, prop or gas shines
	surveyed bool         // lamps is up to date
	lights   []grid.Point // what visible was lit by: the lamps, and creatures that shine
}

func (s *sight) reset(bounds grid.Rect) {
	s.opaque.Reset(bounds)
	s.visible.Reset(bounds)
	s.lined, s.stale = s.lined[:0], true
}

func (s *sight) copy(from *sight) {
	CopyGrid(&s.opaque, &from.opaque)
	CopyGrid(&s.visible, &from.visible)
	s.lined, s.eye, s.stale = append(s.lined[:0], from.lined...), from.eye, from.stale
	s.lamps, s.surveyed, s.lights = append(s.lamps[:0], from.lamps...), from.surveyed, append(s.lights[:0], from.lights...)
}

// opacity is Props.Opaque as tables, for a whole map at a time.
type opacity struct {
	kinds [256]uint8 // 1 for each that is opaque
	props []uint8
}

func newOpacity(c *content.Content) *opacity {
	props := c.Tiles()
	o := &opacity{props: make([]uint8, len(props))}
	for k := range tile.Kinds {
		if props.Opaque(tile.Cell{Kind: k}) {
			o.kinds[k] = 1
		}
	}
	for i := range props {
		if props.Opaque(tile.Cell{Kind: tile.Ground, Prop: uint16(i)}) {
			o.props[i] = 1
		}
	}
	return o
}

func (o *opacity) lay(opaque []bool, cells []tile.Cell) {
	props := o.props
	for i, c := range cells {
		opaque[i] = o.kinds[c.Kind]|props[c.Prop] != 0
	}
}

// Dark reports whether the floor is lit only by its lights and the hero's lamp.
func (b *Board) Dark() bool {
	return !b.Here.Outdoors() && (b.Here.Mood == dungeon.Dark || b.Stratum() != nil && b.Stratum().Dark || b.Under(world.Gloom))
}

func (b *Board) heroEye() eye {
	near, far := b.inDread(floorSight), b.inDread(floorSight)
	switch {
	case b.You.Is(item.Blind):
		return eye{b.You.At, 1, 1}
	case b.Dark():
		near = b.inDread(darkSight)
	case !b.Here.Outdoors():
	case b.Weather() == overworld.Fog:
		near, far = fogSight, fogSight
	case view.Night(b.Clock().Minute()):
		near, far = b.inDread(nightSight), daySight
	default:
		near, far = daySight, daySight
	}
	keen := b.Outfit.Stats[item.Sight]
	if b.OnHighGround() {
		keen += view.HighSight
	}
	return eye{b.You.At, grid.Clamp(near+keen, 2, command.MaxRange), grid.Clamp(far+keen, 2, command.MaxRange)}
}

// Look works out what the hero sees. It changes nothing in the state.
func (b *Board) Look() {
	s, e := &b.sight, b.heroEye()
	moved := s.stale || e != s.eye
	if moved {
		s.visible.FillRect(grid.Around(s.eye.at, s.eye.far), false)
		s.eye, s.stale, s.surveyed = e, false, false
		s.lined = grid.See(s.lined[:0], &s.opaque, e.at, e.far)
		s.visible.SetAll(s.lined, true)
	}
	if e.near == e.far {
		return
	}
	lights := b.lights(make([]grid.Point, 0, 32))
	if !moved && slices.Equal(lights, s.lights) {
		return
	}
	s.lights = append(s.lights[:0], lights...)
	for _, p := range s.lined {
		if !e.at.Within(p, e.near) {
			s.visible.Set(p, slices.ContainsFunc(lights, func(light grid.Point) bool { return light.Within(p, lightReach) }))
		}
	}
}

// lights appends all that shines in the hero's line of sight.
func (b *Board) lights(list []grid.Point) []grid.Point {
	s := &b.sight
	if !s.surveyed {
		s.lamps, s.surveyed = s.lamps[:0], true
		for _, p := range s.lined {
			if b.isLamp(p) {
				s.lamps = append(s.lamps, p)
			}
		}
	}
	list = append(list, s.lamps...)
	for _, a := range b.roster[1:] {
		if glows(a) && a.At.Dist(s.eye.at) <= s.eye.far && b.ActorAt(a.At) == a && slices.Contains(s.lined, a.At) {
			list = append(list, a.At)
		}
	}
	return list
}

func (b *Board) isLamp(p grid.Point) bool {
	c := b.Cell(p)
	return c.Kind == tile.Lava || c.Prop != 0 && b.Props[c.Prop].Light != "" || len(b.Here.Clouds) > 0 && b.GasAt(p) == item.Flames
}

func glows(a *state.Actor) bool { return a != nil && (a.Breed.Glows || a.Is(item.Alight)) }

// peerSteps is how far round corners and through tall grass the hero makes out the ground, so that no nook needs a visit.
const peerSteps = 7

// Remember commits the tiles in sight to the floor's memory. On coming upon new ground, the hero also
// learns that within a short walk, and its treasure. It stops at doors, and shows no creature.
func (b *Board) Remember() {
	here, visible, fresh := b.Here, &b.sight.visible, false
	if here.Outdoors() {
		return
	}
	for _, p := range b.sight.lined {
		if i := visible.Index(p); visible.Cells[i] {
			fresh = fresh || here.Memory.Cells[i].Kind == tile.Void
			here.Memory.Cells[i] = here.Map.Cells[i]
		}
	}
	if here.Layer() > 0 {
		b.prospect()
	}
	if !fresh || b.sight.eye.near < b.sight.eye.far || b.You.Is(item.Blind) {
		return
	}
	open := func(p grid.Point) bool { return !b.Solid(p) && b.Cell(p).Kind != tile.Door }
	for _, p := range b.Search.Flood(grid.Around(b.You.At, peerSteps), peerSteps, open, b.You.At) {
		for d := range grid.Dirs {
			if q := p.Step(d); here.Memory.At(q).Kind == tile.Void {
				here.Memory.Set(q, b.Cell(q))
				b.glimpse(q)
			}
		}
	}
}

// glimpse learns of the treasure on a tile, or of what passes for it.
func (b *Board) glimpse(p grid.Point) {
	for i := range b.Here.Treasure {
		if t := &b.Here.Treasure[i]; t.At == p {
			t.Seen = true
		}
	}
	if m := b.ActorAt(p); m != nil && m.Hidden && m.Breed.Disguise != "" {
		m.Glimpsed = true
	}
}

// Visible reports whether the hero saw a tile at the last Look.
func (b *Board) Visible(p grid.Point) bool { return b.sight.visible.At(p) }

// Sight returns Visible for every tile.
func (b *Board) Sight() grid.Grid[bool] { return b.sight.visible }

// InSight reports whether the hero sees an actor.
func (b *Board) InSight(a *state.Actor) bool {
	return a.IsHero() || b.Visible(a.At) && !a.Hidden && (!a.Is(item.Unseen) || a.At.Dist(b.You.At) == 1)
}

// Senses reports whether the hero knows where a monster is without seeing it. Allies are known round corners.
func (b *Board) Senses(m *state.Actor) bool {
	ally := m.Side == view.Ally && m.At.Within(b.You.At, floorSight)
	return b.Here.Sensed || m.Breed.Immortal || b.InFight(m) || ally || m.At.Within(b.You.At, b.Outfit.Stats[item.Telepathy])
}

// Sees reports whether a monster can see another actor. In good light, it sees
// the hero exactly when the hero can see its tile.
func (b *Board) Sees(m, other *state.Actor) bool {
	switch dist := m.At.Dist(other.At); {
	case dist <= 1:
		return true
	case !m.At.Within(other.At, floorSight) || other.Is(item.Unseen) || other.Hidden || m.Is(item.Blind):
		return false
	case other.IsHero() && !other.Is(item.Blind):
		return b.Visible(m.At)
	}
	return grid.Between(m.At, other.At, func(p grid.Point) bool { return !b.sight.opaque.At(p) })
}

// Stealth is how many tiles nearer than usual the hero can come. Light gives the
// hero away in the dark.
func (b *Board) Stealth() int {
	tiles := b.Outfit.Stats[item.Stealth] + view.Cover(b.Weather())
	if b.Hero.Last == command.Wait {
		tiles++
	}
	if b.sight.eye.near < b.sight.eye.far {
		for p := range grid.Around(b.You.At, lightReach).Points() {
			if b.isLamp(p) || glows(b.ActorAt(p)) {
				return tiles - 1
			}
		}
		tiles++
	}
	return tiles
}

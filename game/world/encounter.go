package world

import (
	"slices"

	"lawfall/ecology"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
	"lawfall/gen/species"
	"lawfall/gen/tile"
	"lawfall/gen/vignette"
)

// formation is one of the content's encounters that can be set out on the land, about its own middle.
type formation struct {
	*content.Encounter
	spots []spot
	roles []*content.Role // of each character of its cast
	size  int
}

// spot is one tile of a formation.
type spot struct {
	at     grid.Point
	ground tile.Cell // Void and no prop where the land's own is left
	part   int       // among the formation's roles, or -1
}

// formations holds those that need no walls, doors or floor below.
type formations []formation

func readFormations(c *content.Content) *formations {
	var all formations
	for i := range c.Encounters.All {
		if f, ok := readFormation(c, &c.Encounters.All[i]); ok {
			all = append(all, f)
		}
	}
	return &all
}

func readFormation(c *content.Content, e *content.Encounter) (f formation, ok bool) {
	drawing, err := e.Scene().Read()
	var last grid.Point
	for _, cell := range drawing.Cells {
		last = grid.Pt(max(last.X, cell.At.X), max(last.Y, cell.At.Y))
	}
	f.Encounter, ok = e, err == nil && max(last.X, last.Y) <= 2*overworld.PostReach
	var glyphs []rune
	for _, cell := range drawing.Cells {
		s := spot{at: cell.At.Sub(last.Div(2)), part: -1}
		for _, part := range cell.Choices[0] {
			if kind, is := tile.KindOf(part.Of); is {
				s.ground.Kind = kind
			} else {
				s.ground.Prop = uint16(c.Props.Index(part.Of))
			}
			ok = ok && part.Do == vignette.Put && s.ground.Kind <= tile.Web && s.ground.Kind != tile.Chasm && s.ground.Kind != tile.Crumbling
		}
		if role := c.Roles.Get(e.RoleAt(&cell)); role != nil {
			if !slices.Contains(glyphs, cell.Glyph) {
				glyphs, f.roles = append(glyphs, cell.Glyph), append(f.roles, role)
			}
			s.part, f.size = slices.Index(glyphs, cell.Glyph), f.size+1
		}
		f.spots, ok = append(f.spots, s), ok && !cell.InRock
	}
	return f, ok
}

// fight is a formation with its cast, where it stands.
type fight struct {
	*formation
	cast  []*species.Species
	at    grid.Point
	turn  int
	level int
	group int
}

// muster picks a formation that is fit and that the land's monsters can play, if it finds one soon.
func muster(c *content.Content, r *seed.Rand, w ecology.Wild, fit func(*formation) bool) (fight, bool) {
	const tries = 12
	all := *content.Derived(c, readFormations)
	for range tries {
		i := r.Weighted(len(all), func(i int) int {
			if all[i].Level > w.Level || !fit(&all[i]) {
				return 0
			}
			return 1
		})
		if i < 0 {
			break
		}
		if cast := ecology.Cast(c, r, w, all[i].roles); cast != nil {
			return fight{formation: &all[i], cast: cast, level: w.Level}, true
		}
	}
	return fight{}, false
}

func (f *fight) tile(s spot) grid.Point { return f.at.Add(vignette.Turn(s.at, f.turn)) }

// stage lays whatever part of a fight falls in a block. It leaves roads open, and water and treasure as they are.
// Trails are trodden afterwards, so it cuts off nothing.
func (f *fight) stage(c *content.Content, place *content.Place) {
	for _, s := range f.spots {
		at := f.tile(s)
		cell := place.Map.At(at)
		if !place.Map.Bounds.Has(at) || cell.Kind == tile.Water || !vacant(place, at) || len(c.Props.All[cell.Prop].Use) > 0 {
			continue
		}
		if road := paved(cell.Kind); road && c.Tiles().Safe(tile.Cell{Kind: tile.Ground, Prop: s.ground.Prop}) {
			cell.Prop = s.ground.Prop
		} else if !road {
			cell.Kind, cell.Prop = max(s.ground.Kind, tile.Ground), s.ground.Prop
		}
		if place.Map.Set(at, cell); s.part >= 0 && c.Tiles().Safe(cell) {
			place.Monsters = append(place.Monsters, species.Spawn{Species: f.cast[s.part].ID, Level: f.level, At: at, Ecology: -1, Group: f.group, Asleep: f.Asleep})
		}
	}
}

func paved(k tile.Kind) bool { return k == tile.Road || k == tile.Track || k == tile.Bridge }

// groupOf returns a number for the fight in a block that no other live block's has.
func groupOf(block grid.Point) int { return 1 + block.X&7 + block.Y&7<<3 }

// PostAt returns which of the land's posts takes up a tile, or -1.
func (p *Plan) PostAt(at grid.Point) int {
	return slices.IndexFunc(p.Land.Posts, func(post overworld.Post) bool { return post.At.Dist(at) <= overworld.PostReach })
}

// postNear returns the post that takes up part of a block, if any does.
func (p *Plan) postNear(block grid.Point) (overworld.Post, bool) {
	area := overworld.BlockBounds(block).Grow(overworld.PostReach + 1)
	if i := slices.IndexFunc(p.Land.Posts, func(post overworld.Post) bool { return area.Has(post.At) }); i >= 0 {
		return p.Land.Posts[i], true
	}
	return overworld.Post{}, false
}

// blockRoad sets out a post's part in a block: a watchful band across the road.
// It is the same band under any law, and it carries its takings.
func (law *Law) blockRoad(place *content.Place, post overworld.Post) {
	const least, most = 4, 6 // monsters
	c, p := law.content, law.plan
	r, level := p.seed("posts").At(post.At.X, post.At.Y).Rand(), max(p.Land.Level(post.At), 2)
	f, ok := muster(c, r, ecology.Wild{Habitat: habitat(c, p.Land, post.At), Level: level, Who: raiders(c)}, func(f *formation) bool {
		return !f.Asleep && f.size >= least && f.size <= most
	})
	if !ok {
		return
	}
	for vignette.Turn(grid.South.Offset(), f.turn) != post.Facing.Offset() {
		f.turn++
	}
	f.at, f.group = post.At, groupOf(post.At.Div(overworld.BlockSize))
	for side, prop := range [...]string{"war-banner", "war-banner", "camp-fire", "war-tent"} {
		at := f.tile(spot{at: grid.Pt((side%2*2-1)*overworld.PostReach, overworld.PostReach-1-side/2*3)})
		if cell := place.Map.At(at); cell.Kind.Safe() && !paved(cell.Kind) && cell.Kind != tile.Shallows && vacant(place, at) && len(c.Props.All[cell.Prop].Use) == 0 {
			place.Map.SetProp(at, c.Props.Index(prop))
		}
	}
	f.stage(c, place)
	head := f.tile(f.spots[slices.IndexFunc(f.spots, func(s spot) bool { return s.part >= 0 })])
	for i := range place.Monsters {
		if m := &place.Monsters[i]; m.At == head {
			m.Carries = []item.Stack{content.Coins(r, level), c.LootOf(r, item.Potion, item.Common, level)}
		} else if m.Group == f.group {
			m.Carries = []item.Stack{content.Coins(p.seed("takings").At(m.At.X, m.At.Y).Rand(), 1)}
		}
	}
}

// Roadblocks returns where a route passes a post.
func (law *Law) Roadblocks(route []grid.Point) (posts []grid.Point) {
	for _, post := range law.Land.Posts {
		if slices.ContainsFunc(route, func(at grid.Point) bool { return at.Dist(post.At) <= overworld.PostReach }) {
			posts = append(posts, post.At)
		}
	}
	return posts
}

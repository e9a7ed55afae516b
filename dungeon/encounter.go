package dungeon

import (
	"slices"

	"lawfall/dungeon/board"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/species"
	"lawfall/gen/tile"
	"lawfall/gen/vignette"
)

// Encounter is one of the content's encounters, as a floor has it.
type Encounter struct {
	ID     string
	Room   int      // among the floor's Zones. Its monsters' Group is one more
	Facing grid.Dir // the side from which the hero is expected
}

// formation is an encounter, read and ready to place.
type formation struct {
	*content.Encounter
	ground scene
	roles  []*content.Role // by cell: who stands there, if anyone
	parts  []int           // the indexes of its different roles in the content
	snags  []bool          // by cell: it may slide or hold a walker
	size   int
	plain  bool
}

func readFormations(c *content.Content) (all []formation) {
	for i := range c.Encounters.All {
		e := &c.Encounters.All[i]
		f := formation{Encounter: e, ground: readScene(c, e.Scene()), plain: true}
		for _, cell := range f.ground.Cells {
			role := c.Roles.Get(e.RoleAt(&cell))
			if f.roles = append(f.roles, role); role != nil {
				f.size, f.plain = f.size+1, f.plain && role.Plain
				if part := c.Roles.Index(role.ID); !slices.Contains(f.parts, part) {
					f.parts = append(f.parts, part)
				}
			}
			f.snags = append(f.snags, slices.ContainsFunc(slices.Concat(cell.Choices...), func(p vignette.Part) bool {
				return p.Of == tile.Ice.String() || p.Of == tile.Web.String()
			}))
		}
		all = append(all, f)
	}
	return all
}

// muster sets out an encounter that the post's ecology can play, and reports whether any fitted.
func (b recruiter) muster(p *post) bool {
	all := b.stock.formations
	weights, roles := make([]int, len(all)), make([]int, len(b.c.Roles.All))
	for i := range roles {
		roles[i] = b.roleAppeal(&b.c.Roles.All[i], p)
	}
	for i := range all {
		weights[i] = b.appeal(&all[i], p, roles)
	}
	for {
		i := b.r.Weighted(len(weights), func(i int) int { return weights[i] })
		if i < 0 {
			return false
		}
		if weights[i] = 0; b.deploy(&all[i], p) {
			return true
		}
	}
}

// appeal weighs a formation for a post, given the appeal there of each of the content's roles.
func (b recruiter) appeal(f *formation, p *post, roles []int) int {
	if f.size < p.least || f.size > p.most || f.Level > b.plan.Level || b.gentle() && !f.plain || f.Asleep && p.lair ||
		slices.ContainsFunc(b.floor.Encounters, func(e Encounter) bool { return e.ID == f.ID }) {
		return 0
	}
	weight := f.size
	for _, part := range f.parts {
		weight = min(weight*roles[part], 1<<16)
	}
	return weight
}

// roleAppeal is 0 for a role that a post cannot fill. Roles that few ecologies can fill count for
// more, so that they are seen when they can be, and so do species not yet met and, in a lair, the strongest.
func (b recruiter) roleAppeal(role *content.Role, p *post) int {
	const rareRole, stranger, strongest = 4, 3, 6 // times as likely, for each
	members := b.troupe(p)
	first := slices.IndexFunc(members, role.FilledBy)
	if first < 0 {
		return 0
	}
	weight := 1
	if !role.Plain {
		weight *= rareRole
	}
	if !b.gentle() && slices.ContainsFunc(members[first:], func(s *species.Species) bool { return role.FilledBy(s) && !b.met(s) }) {
		weight *= stranger
	}
	if p.lair && first == 0 {
		weight *= strongest
	}
	return weight
}

// deploy places a formation so that it faces the way in.
func (b recruiter) deploy(f *formation, p *post) bool {
	const tries = 3
	first := b.r.Below(vignette.Turns)
	for i := range vignette.Turns {
		turn := (first + i) % vignette.Turns
		if outward(turn) != p.facing {
			continue
		}
		origins := board.Rect(board.Bounds())
		for j := 0; j < len(f.roles) && !origins.Empty(); j++ {
			origins.Keep(b.needs(f, j, p), vignette.Turn(f.ground.Cells[j].At, turn))
		}
		for origin := range origins.Some(b.r, tries) {
			if at := (site{origin: origin, turn: turn}); b.leavesWay(f, &at) {
				cast := b.recruit(f, p)
				if cast == nil {
					return false
				}
				b.form(f, &at, p, cast)
				return true
			}
		}
	}
	return false
}

// needs returns the tiles that one of a formation's cells can fall on.
func (b recruiter) needs(f *formation, cell int, p *post) *board.Board {
	c := &f.ground.Cells[cell]
	bare := !slices.ContainsFunc(c.Choices, func(parts []vignette.Part) bool { return len(parts) > 0 })
	switch {
	case c.Glyph == vignette.Wall:
		return &b.Rock
	case f.roles[cell] == nil && bare:
		return &b.Walk
	case f.roles[cell] == nil:
		return &p.loose
	case bare:
		return &p.stands
	}
	both := p.stands.And(p.loose)
	return &both
}

// leavesWay reports whether, at the worst of its choices, a formation's ground leaves
// every safe tile joined, and a way round its own ice and webs.
func (b recruiter) leavesWay(f *formation, at *site) bool {
	walk := b.Walk
	var own, snags board.Board
	for i := range f.ground.Cells {
		p := at.of(f.ground.Cells[i].At)
		own.Add(p)
		walk.Put(p, !f.ground.blocks[i])
		snags.Put(p, f.snags[i])
	}
	return walk.Flood(b.floor.Entry) == walk && (snags.Empty() || walk.Minus(own).Minus(walk.Minus(snags).Flood(b.floor.Entry)).Empty())
}

// recruit chooses who plays each cell of a formation, the hardest roles to fill first. It
// returns nil if one species would have to play two roles, or the first floor would show too much at once.
func (b recruiter) recruit(f *formation, p *post) []*species.Species {
	cells, cast := f.ground.Cells, make([]*species.Species, len(f.roles))
	var company []*species.Species
	for _, plain := range [...]bool{false, true} {
		for i, role := range f.roles {
			if role == nil || role.Plain != plain {
				continue
			}
			if twin := slices.IndexFunc(cells, func(c vignette.Cell) bool { return c.Glyph == cells[i].Glyph }); twin < i {
				cast[i] = cast[twin]
				continue
			}
			if cast[i] = b.audition(role, p, company); cast[i] == nil {
				return nil
			}
			company = append(company, cast[i])
		}
	}
	if b.gentle() && len(slices.DeleteFunc(company, b.met)) > b.novelty(p) {
		return nil
	}
	return cast
}

// audition picks a member of the post's ecology for a role, other than those already in the company.
func (b recruiter) audition(role *content.Role, p *post, company []*species.Species) *species.Species {
	const favoured = 12 // times as likely
	members := b.troupe(p)
	i := b.r.Weighted(len(members), func(i int) int {
		s, weight := members[i], 1
		if !role.FilledBy(s) || slices.Contains(company, s) {
			return 0
		}
		// The first floor brings on one stranger for each group, and the others as many as they can.
		if wantsStranger := !b.gentle() || !slices.ContainsFunc(company, func(s *species.Species) bool { return !b.met(s) }); wantsStranger != b.met(s) {
			weight *= favoured
		}
		if p.lair && i == 0 {
			weight *= favoured
		}
		return weight
	})
	if i < 0 {
		return nil
	}
	return members[i]
}

// form lays a formation's ground and stands its cast on it.
func (b recruiter) form(f *formation, at *site, p *post, cast []*species.Species) {
	covered := b.draw(&f.ground, at)
	b.Walk = b.Walk.Flood(b.floor.Entry)
	b.fillContainers()
	b.taken = b.taken.Or(covered)
	for i, s := range cast {
		if s != nil {
			b.station(p, s, at.of(f.ground.Cells[i].At), f.Asleep)
		}
	}
	b.floor.Encounters = append(b.floor.Encounters, Encounter{f.ID, p.room, p.facing})
}

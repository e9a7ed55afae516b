// Package place is the hero's way from place to place, and what places do by
// themselves: the live land, floors, arenas, the Bailiff, the director and the dawn.
package place

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

const (
	// FollowReach is the tiles within which a hunter follows by the stairs.
	FollowReach = 2
	fallNoise   = 24 // tiles within which a landing is heard
	allyReach   = 12 // tiles within which an ally follows
)

// Depart takes the hero, with allies and close hunters, where the last action has sent them.
func Depart(r *resolve.Resolver) {
	d, from := *r.Leaving, r.Here.Address
	r.Leaving = nil
	rest := Rest(r.Board)
	followers, fresh := takeFollowers(r, d.Chase), false
	if d.To != from {
		fresh = exchange(r, d.To)
	}
	switch {
	case !from.OnFloor() && !d.To.OnFloor():
		r.You.At = d.At
	case d.To.Outdoors():
		r.You.At = r.Realm.Sites[from.Site].At
	case d.To.Depth < from.Depth:
		r.You.At = r.Here.Exit
	default:
		r.You.At = r.Here.Entry
	}
	r.You.MovedBy = 0
	FollowHero(r)
	r.Survey()
	if d.To.Layer() > from.Layer() {
		breakThrough(r, tile.Ladder)
	} else if d.To.Layer() < from.Layer() {
		breakThrough(r, tile.Shaft)
	}
	if !r.Safe(r.You.At) {
		r.Put(r.You, r.FreeNear(r.You.At))
	}
	setDown(r, followers)
	if d.Freed {
		showBlight(r)
	}
	stripTyrant(r)
	r.Look()
	r.To(r.You, fact.Fact{Kind: fact.Arrived, Amount: d.To.Depth})
	if fresh {
		BeginFloor(r, rest, d.Fell)
	}
	if d.Fell {
		act.Noise(r, r.You.At, fallNoise)
	}
	if d.Freed {
		restoreLaw(r)
	}
}

// IsNewFloor reports whether a place is a floor that the hero has never entered.
func IsNewFloor(b *board.Board, at view.Address) bool {
	return at != b.Here.Address && at.OnFloor() && !slices.ContainsFunc(b.Shelf, func(p *state.Place) bool { return p.Address == at })
}

// exchange shelves the live place and takes out or makes another, and reports whether that is a new floor.
func exchange(r *resolve.Resolver, to view.Address) (fresh bool) {
	if r.Here.Layer() > 0 {
		leaveStratum(r)
	} else {
		r.Here.Freeze()
		r.Shelf = append(r.Shelf, r.Here)
	}
	if to.Layer() > 0 {
		r.Here = &state.Place{Address: to}
		return false
	}
	i := slices.IndexFunc(r.Shelf, func(p *state.Place) bool { return p.Address == to })
	if i < 0 {
		r.Here = newFloor(r, to)
		return true
	}
	r.Here = r.Shelf[i].Clone()
	r.Shelf = slices.Delete(r.Shelf, i, i+1)
	return false
}

// takeFollowers removes from the place its dead, and those who go with the hero.
func takeFollowers(r *resolve.Resolver, chase int) (followers []*state.Actor) {
	r.Here.Monsters = slices.DeleteFunc(r.Here.Monsters, func(m *state.Actor) bool {
		dist := m.At.Dist(r.You.At)
		hunter := m.FightsFor() == view.Foe && m.Mind == view.Hunting && dist <= chase && !m.IsMighty() && !m.Is(item.Rooted)
		follows := m.Alive() && !m.Breed.Still && (hunter || m.Side == view.Ally && dist <= allyReach) && m.Origin.Kind != state.InHost
		if follows {
			retire(r, m)
			followers = append(followers, m)
		}
		return follows || !m.Alive()
	})
	return followers
}

// setDown clears the hero's tile and puts the followers round it.
func setDown(r *resolve.Resolver, followers []*state.Actor) {
	for _, m := range r.Here.Monsters {
		if m.At == r.You.At {
			r.Put(m, r.FreeNear(m.At))
		}
	}
	for _, m := range followers {
		if m.At, m.Ecology, m.Windup, m.Hidden = r.FreeNear(r.You.At), -1, nil, false; r.Free(m.At) {
			m.Post, m.Host = m.At, world.HostID{}
			r.Admit(m)
		}
	}
}

func newFloor(r *resolve.Resolver, at view.Address) *state.Place {
	f, site := r.Plan.Floor(r.Content, at.Site, at.Depth), &r.Realm.Sites[at.Site]
	unrest := r.Law().Unrest(site.At)
	p := &state.Place{
		Address: at, Map: f.Map, Memory: tile.NewMap(f.Map.Bounds), Zones: f.Zones, Treasure: unseen(f.Treasure),
		Entry: f.Entry, Exit: f.Exit, Arena: state.Arena{Walls: f.Arena}, Spine: f.Spine, Ecologies: f.Ecologies, Mood: f.Mood,
		Stone: f.Stone, Carving: f.Carving, Strength: max(10, r.Plan.LevelAt(at.Site, at.Depth)*10+unrest),
	}
	promote(r.Board, at, f.Monsters)
	for i, s := range f.Monsters {
		m := act.Hatch(r, s, state.Origin{Kind: state.OnFloor, Place: at, Index: i}, unrest)
		if rank := r.Realm.Master(at); rank != "" && s.Species == site.Warden {
			m.Rank, m.Mind, m.Hidden, p.Arena.Held, p.Arena.LastSeen = rank, view.Unaware, false, true, m.At
			act.Fill(m)
			p.Arena.Drawing = m.Species
		} else if p.Arena.Inside().Has(m.At) {
			m.Bound, m.Risen = true, true
		}
		p.Monsters = append(p.Monsters, m)
	}
	return p
}

func unseen(list []item.Treasure) []state.Treasure {
	treasure := make([]state.Treasure, len(list))
	for i, t := range list {
		t.Count = max(1, t.Count)
		treasure[i].Treasure = t
	}
	return treasure
}

// BeginFloor gives what a floor gives the first time that it is entered. One who fell is neither healed nor refilled.
func BeginFloor(r *resolve.Resolver, rest int, fell bool) {
	if rest > 0 && !fell {
		act.Heal(r, r.You, rest)
	}
	if !fell {
		act.Recharge(&r.Hero)
	}
	for i := range r.You.Counts {
		r.You.Counts[i].Fired = 0
	}
	r.Director = state.Director{}
	r.To(r.You, fact.Fact{Kind: fact.Delved})
}

// restoreLaw weakens the monsters round the mouth of a dungeon whose seal is taken.
func restoreLaw(r *resolve.Resolver) {
	act.Recharge(&r.Hero)
	for _, m := range r.Here.Monsters {
		if peace := r.Law().Unrest(m.Post); m.Side == view.Foe && peace < 0 {
			m.Strength = max(5, m.Strength+peace)
			act.Fill(m)
		}
	}
}

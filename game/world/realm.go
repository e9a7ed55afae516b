package world

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"lawfall/gen/grid"
	"lawfall/gen/seed"
	"lawfall/gen/species"
)

// Address names a floor of a site in a realm, or the realm's surface if Depth is 0, or a stratum under that if Depth is negative.
type Address struct {
	Realm       uint64
	Site, Depth int
}

// Outdoors reports whether the address is a surface.
func (a Address) Outdoors() bool { return a.Depth == 0 }

// Key returns a child of a seed that belongs to this address alone.
func (a Address) Key(s seed.Seed) seed.Seed { return s.Nth(int(a.Realm)).Nth(a.Site).Nth(a.Depth) }

// Realm says what places there are, how they join and what the goal is. The rules
// ask it, and know nothing of lengths or kinds of site.
type Realm struct {
	ID    uint64
	Sites []Site
	Last  int // the site whose master's death wins the run
	Seals int // needed to enter that

	OneOfMany bool // that master leaves a seal, which frees the realm, and the run goes on
}

// Realm returns the realm in which a run on the plan takes place.
func (p *Plan) Realm() Realm {
	r := Realm{Sites: p.Sites, Last: p.last(), Seals: p.Length.Scale().Seals}
	if p.Province != nil {
		r.ID, r.OneOfMany = p.Province.ID(), true
	}
	return r
}

// Surface returns the address of the land.
func (r Realm) Surface() Address { return Address{Realm: r.ID} }

// Floor returns the address of a site's floor, counted from 1.
func (r Realm) Floor(site, depth int) Address { return Address{r.ID, site, depth} }

// Entrance returns the floor that stairs on the surface lead to.
func (r Realm) Entrance(at grid.Point) (Address, bool) {
	site := slices.IndexFunc(r.Sites, func(s Site) bool { return s.At == at && s.Floors > 0 })
	return r.Floor(site, 1), site >= 0
}

// Below returns the floor under a place.
func (r Realm) Below(a Address) (Address, bool) {
	return r.Floor(a.Site, a.Depth+1), a.OnFloor() && a.Depth < r.Sites[a.Site].Floors
}

// Above returns the place over a floor.
func (r Realm) Above(a Address) Address {
	if a.Depth <= 1 {
		return r.Surface()
	}
	return r.Floor(a.Site, a.Depth-1)
}

// Final reports whether a floor is in the site whose master's death wins the run.
func (r Realm) Final(a Address) bool { return a.OnFloor() && a.Site == r.Last }

// Master returns the rank of whoever waits in a floor's arena, if it has one.
func (r Realm) Master(a Address) species.Rank {
	switch _, more := r.Below(a); {
	case !a.OnFloor() || more:
		return ""
	case r.Sites[a.Site].Kind == Citadel:
		return species.Tyrant
	}
	return species.Warden
}

// Next suggests the site to make for, given those whose seals are taken: the nearest, of those whose rank is due if it can.
func (r Realm) Next(cleared []int, from grid.Point) (site int) {
	const rankDetour = 200 // tiles
	final, least := len(cleared) >= r.Seals, math.MaxInt
	for i := range r.Sites {
		s := &r.Sites[i]
		open := s.Floors > 0 && r.Final(r.Floor(i, 1)) == final && !slices.Contains(cleared, i)
		if effort := s.At.Dist(from) + rankDetour*grid.Abs(s.Rank-len(cleared)); open && effort < least {
			site, least = i, effort
		}
	}
	return site
}

// Name returns a place as the command line names it: "citadel/2", "stratum/1" or "outdoors".
func (r Realm) Name(a Address) string {
	if a.Outdoors() {
		return "outdoors"
	}
	if a.Layer() > 0 {
		return "stratum/" + strconv.Itoa(a.Layer())
	}
	return r.Sites[a.Site].ID + "/" + strconv.Itoa(a.Depth)
}

// Stage is something that every win passes, whatever its route.
type Stage struct {
	Seal  int // which seal it leads to, from 1; 0 in the final site
	Depth int // of a floor; 0 for the master's defeat
}

// timedRealms is how many of an endless run's realms are stages that timers and leagues know of.
const timedRealms = 30

// Stages returns those of a win at this length, in order. An endless run's are the realms that it frees.
func (l Length) Stages() (stages []Stage) {
	if l == Endless {
		return make([]Stage, timedRealms)
	}
	site := func(seal, floors int) {
		for depth := range floors {
			stages = append(stages, Stage{seal, depth + 1})
		}
		stages = append(stages, Stage{Seal: seal})
	}
	scale := l.Scale()
	for seal := range scale.Seals {
		site(seal+1, scale.Floors)
	}
	site(0, cmp.Or(scale.CitadelFloors, scale.Floors))
	return stages
}

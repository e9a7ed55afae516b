package world

import (
	"slices"

	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
)

// Era is all of a run's past that the law depends on.
type Era struct {
	Dawns int
	Seals []int // the sites whose seals are taken, in order
	Held  []int // how many of them had been as each dawn broke; all, for any dawn beyond the list

	Victories []Victory
	Way       int // the answer given to the story's fork, from 1
}

// before returns the seals that were held as a dawn broke, the first being 1.
func (e Era) before(dawn int) []int {
	if dawn > len(e.Held) {
		return e.Seals
	}
	return e.Seals[:min(e.Held[dawn-1], len(e.Seals))]
}

// Law is a world in one era. It never changes, and is the same however the era came about.
type Law struct {
	Era
	Land  *overworld.Land // with the biomes that it has now
	Towns []TownState     // by site
	Fell  []int           // by site: the dawn at which each fallen town fell

	plan    *Plan
	content *content.Content
}

// How far the law falls, out of 255. Each source takes an equal share of its whole at each dawn,
// less what the land in between has resisted, and only the worst of them counts.
const (
	citadelFall     = 600          // in all, at its gate
	citadelResisted = 260          // of that, between there and the first town
	wardenFall      = 700          // likewise
	wardenMost      = 200          // a warden alone ruins lawful land, and does not make it ash
	sealRise        = 110          // what a seal gives back at its dungeon
	freedRise       = 3 * sealRise // what the tyrant's own would give back at the citadel, were that not the most; it fades to nothing at the first town
	sealReach       = 6 * overworld.BlockResistance
	sealSetback     = 10 // percent of the citadel's whole that each seal undoes
)

// threats holds the resistance between each source of lawlessness and the rest of the land.
type threats struct {
	from        []overworld.Field[uint16] // by site; empty for one that is no source
	toHome      int                       // from the citadel
	wardenReach int                       // by the last dawn
}

// threats surveys the land when the law first moves, so that a run's start does not wait for it.
func (p *Plan) threats() *threats {
	if t := p.Story.threats.Load(); t != nil {
		return t
	}
	spread := p.Land.Spread()
	t := &threats{from: make([]overworld.Field[uint16], len(p.Sites)), wardenReach: (16 + p.Land.Size/5) * overworld.BlockResistance}
	for i := range p.Sites {
		switch site := &p.Sites[i]; site.Kind {
		case Dungeon:
			t.from[i] = spread.From(site.At, t.wardenReach)
		case Citadel:
			t.from[i] = spread.From(site.At, overworld.Beyond)
			t.toHome = max(t.from[i].Value(p.Sites[0].At), 1)
		}
	}
	p.Story.threats.Store(t)
	return t
}

// pressure is what one source does to the law: so much at the source itself, less in step with resistance.
type pressure struct {
	from     *overworld.Field[uint16]
	whole    int
	slope    int // how much less for each unit of resistance, in parts of slopeUnit
	most     int
	restores bool
}

const slopeUnit = 1 << 12

// freedBy reports whether the tyrant's own seal is among some. That ends the law's fall in a realm of a planet.
func (p *Plan) freedBy(seals []int) bool {
	return p.Province != nil && slices.Contains(seals, p.last())
}

// pressures returns what each source does after so many dawns.
func (p *Plan) pressures(all []pressure, dawns int, seals []int) []pressure {
	t, last, freed := p.threats(), p.Length.Scale().Dawns, p.freedBy(seals)
	for i := range t.from {
		switch from := &t.from[i]; {
		case from.Cells == nil:
		case p.Sites[i].Kind == Citadel && freed:
			all = append(all, pressure{from, freedRise, freedRise * slopeUnit / t.toHome, sealRise, true})
		case p.Sites[i].Kind == Citadel:
			whole := citadelFall*dawns/last - citadelFall*sealSetback*len(seals)/100
			all = append(all, pressure{from, whole, citadelResisted * slopeUnit / t.toHome, 255, false})
		case slices.Contains(seals, i):
			all = append(all, pressure{from, sealRise, sealRise * slopeUnit / sealReach, sealRise, true})
		case !freed:
			all = append(all, pressure{from, wardenFall * dawns / last, wardenFall * slopeUnit / t.wardenReach, wardenMost, false})
		}
	}
	return all
}

// fallAt returns how far the law has fallen at one sample of the land's fields.
func fallAt(all []pressure, sample int) int16 {
	fall, rise := 0, 0
	for i := range all {
		p := &all[i]
		resisted := int(p.from.Cells[sample])
		if resisted == overworld.Beyond {
			continue
		}
		if left := min(p.whole-resisted*p.slope/slopeUnit, p.most); p.restores {
			rise = max(rise, left)
		} else {
			fall = max(fall, left)
		}
	}
	return int16(fall - rise)
}

// Law returns the world in an era. Dawns beyond the length's last change nothing.
func (p *Plan) Law(c *content.Content, era Era) *Law {
	era.Dawns, era.Seals, era.Held = min(era.Dawns, p.Length.Scale().Dawns), slices.Clone(era.Seals), slices.Clone(era.Held)
	era.Victories = slices.Clone(era.Victories)
	law := &Law{Era: era, Land: p.Land, Towns: make([]TownState, len(p.Land.Towns)), Fell: make([]int, len(p.Land.Towns)), plan: p, content: c}
	if era.Dawns == 0 && len(era.Seals) == 0 {
		return law
	}
	fall := overworld.NewField[int16](p.Land)
	law.Land = p.Land.After(c, fall)
	law.settleSieges(&fall)
	all := p.pressures(nil, era.Dawns, era.Seals)
	for i := range fall.Cells {
		fall.Cells[i] = fallAt(all, i)
	}
	for site, state := range law.Towns {
		if state == Besieged && !law.beset(site, law.Dawns, law.Dawns+1) {
			law.Towns[site] = Standing
		}
	}
	law.followFork()
	return law
}

// Later returns the law so many dawns on, if no more seals are taken.
func (law *Law) Later(dawns int) *Law {
	era := law.Era
	era.Dawns += dawns
	return law.plan.Law(law.content, era)
}

// Falls reports whether dawns change this world at all.
func (law *Law) Falls() bool { return law.plan.Length.Scale().Dawns > 0 && !law.Freed() }

// Freed reports whether this is a realm whose tyrant's seal has been taken.
func (law *Law) Freed() bool { return law.plan.freedBy(law.Seals) }

// Plan returns the world that this is the law of.
func (law *Law) Plan() *Plan { return law.plan }

// Final reports whether the law can fall no further.
func (law *Law) Final() bool { return law.Dawns == law.plan.Length.Scale().Dawns || law.Freed() }

// SealPeace is what a seal takes from the monsters round its dungeon, in tenths of a level.
const SealPeace = -10

// Lost is what the dawns have added to the monsters of an unbeaten dungeon, in tenths of a level.
func (law *Law) Lost() int { return law.Dawns * law.plan.Length.Scale().Unrest }

// Unrest is what the law adds to monsters at a tile, in tenths of a level: Lost where it has
// fallen, SealPeace where it is restored, and nothing where it stands as it did.
func (law *Law) Unrest(at grid.Point) int {
	const full = 40 // of law lost or regained
	for i := range law.plan.Sites {
		if site := &law.plan.Sites[i]; site.At == at && site.Floors > 0 {
			if slices.Contains(law.Seals, i) {
				return SealPeace
			}
			return law.SiteStrength(i) - 10*site.Level
		}
	}
	fall := grid.Clamp(law.Land.FallAt(at), -full, full)
	if fall < 0 {
		return SealPeace * -fall / full
	}
	return law.Lost() * fall / full
}

// Danger is the strength of a usual monster at a tile of the surface, in tenths of a level.
func (law *Law) Danger(at grid.Point) int { return max(10, law.Land.Level(at)*10+law.Unrest(at)) }

// due returns the level of the rank that the next seal should come from, or of the last.
func (law *Law) due() int {
	scale := law.plan.Length.Scale()
	return scale.rankLevel(min(len(law.Seals), scale.Seals-1))
}

// SiteStrength is that of a dungeon's first floor, or of the land round any other site, in tenths of a level.
// Wardens close ranks as seals are taken, so none is ever easier than those that are due.
func (law *Law) SiteStrength(site int) int {
	s := &law.plan.Sites[site]
	if s.Floors == 0 {
		return law.Danger(s.At)
	}
	strength := 10*max(s.Level, law.due()) + law.Lost()
	for _, dawn := range law.Fell { // A town that the story has doomed has had its own price.
		if dawn > 0 && s.Kind == Citadel {
			strength += law.Plunder()
		}
	}
	if law.Won(HostID{Warband, site}) || law.Won(HostID{Guard, site}) {
		strength -= Rout
	}
	return max(10, strength)
}

// Plunder is what each fallen town adds to the citadel's monsters, in tenths of a level.
func (law *Law) Plunder() int {
	const fromAll = 15
	return max(fromAll/len(law.Towns), 1)
}

// SiteLevel is SiteStrength as a level.
func (law *Law) SiteLevel(site int) int { return Level(law.SiteStrength(site)) }

// Level rounds a strength to a level.
func Level(strength int) int { return max(1, (strength+5)/10) }

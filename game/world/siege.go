package world

import (
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/tile"
	"lawfall/gen/town"
)

// TownState is what the law has done to a town.
type TownState uint8

// The states. A siege lifts if the law is driven back, but a fallen town stays so.
const (
	Standing TownState = iota
	Besieged
	Fallen
)

// String returns "standing", "besieged" or "fallen".
func (s TownState) String() string { return [...]string{"standing", "besieged", "fallen"}[s] }

// State returns how a site stands. Only a town is ever anything but Standing.
func (law *Law) State(site int) TownState {
	if site < 0 || site >= len(law.Towns) {
		return Standing
	}
	return law.Towns[site]
}

// FallsIn returns after how many more dawns a town falls if no more seals are taken, or 0 if it has fallen or never will.
func (law *Law) FallsIn(site int) int {
	if site >= len(law.Towns) {
		return 0
	}
	return max(law.Later(law.plan.Length.Scale().Dawns).Fell[site]-law.Dawns, 0)
}

// BesiegedIn returns after how many more dawns the siege begins that a town falls to.
func (law *Law) BesiegedIn(site int) int { return law.FallsIn(site) - law.plan.holdsOut(site) }

// FrontLaw is the law below which towns are besieged.
const FrontLaw = 150

// threatened reports whether lawlessness has come to a town, and left too little law to hold it off.
func (law *Law) threatened(site int) bool {
	const leastFall = 20
	at := law.plan.Sites[site].At
	return law.Land.FallAt(at) >= leastFall && law.Land.LawNow(at) < FrontLaw
}

// beset reports whether lawlessness or a warband has come to a town by one dawn, given the victories before another.
// A town whose siege the hero has lifted never is again.
func (law *Law) beset(site, by, dawn int) bool {
	return !law.wonBy(HostID{Siege, site}, dawn) && !law.plan.freedBy(law.before(dawn)) && (law.threatened(site) || law.marchedOn(site, by, dawn) >= 0)
}

// SiegeReach returns how many tiles from a town's square its besiegers are met.
func (law *Law) SiegeReach(site int) int { return law.plan.siegeLines(site).W() / 2 }

// holdsOut returns how many dawns a town lasts, once it is besieged.
func (p *Plan) holdsOut(site int) int {
	dawns := max(p.Length.Scale().Dawns/8, 1)
	if p.Sites[site].Size >= town.Walled {
		return 2 * dawns
	}
	return dawns
}

// settleSieges plays the era's dawns over the towns. It uses the land's fall as it goes, and leaves it undefined.
func (law *Law) settleSieges(fall *overworld.Field[int16]) {
	var all []pressure
	p, besieged := law.plan, make([]int, len(law.Towns)) // for so many dawns in a row
	for dawn := 1; dawn <= law.Dawns; dawn++ {
		all = p.pressures(all[:0], dawn, law.before(dawn))
		for site, state := range law.Towns {
			if state == Fallen {
				continue
			}
			for sample := range fall.Round(p.Sites[site].At).Points() {
				fall.Set(sample, fallAt(all, fall.Index(sample)))
			}
			switch besieged[site]++; {
			case !law.beset(site, dawn, dawn):
				law.Towns[site], besieged[site] = Standing, 0
			case besieged[site] > p.holdsOut(site):
				law.Towns[site], law.Fell[site] = Fallen, dawn
			default:
				law.Towns[site] = Besieged
			}
		}
	}
}

// raiders returns the kinds that besiege a town, where the land's level has any.
func raiders(c *content.Content) []string {
	if own := c.Age().Raiders; len(own) > 0 {
		return own
	}
	return []string{"orc", "goblin", "outlaw"}
}

// siegeLines returns a town's land and the ground round it on which its besiegers camp.
func (p *Plan) siegeLines(site int) grid.Rect {
	const depth = 5 // tiles
	return p.townBounds(site).Grow(depth)
}

// raided reports whether a town's enemies may stand at a tile: in its streets once it has fallen, and until then in their camp.
func (law *Law) raided(site int, at grid.Point) bool {
	bounds := law.plan.townBounds(site)
	if law.Towns[site] == Fallen {
		return bounds.Has(at)
	}
	return law.plan.siegeLines(site).Has(at) && !bounds.Has(at)
}

// pitchCamps rings each besieged town with trampled ground, tents and fires. Roads and trails later cut through them.
func (law *Law) pitchCamps(m *tile.Map) {
	c, luck := law.content, law.plan.seed("camps")
	for site, state := range law.Towns {
		if state != Besieged {
			continue
		}
		for at := range law.plan.siegeLines(site).Grow(-1).Intersect(m.Bounds).Points() {
			cell := &m.Cells[m.Index(at)]
			if !law.raided(site, at) || !cell.Kind.Safe() || cell.Kind == tile.Shallows {
				continue
			}
			gear := [...]string{"war-tent", "war-tent", "war-tent", "camp-fire", "camp-fire", "wagon", "weapon-rack", "war-banner", "war-banner"}
			cell.Kind, cell.Prop = tile.Ground, 0
			if pitch := luck.At(at.X/3, at.Y/3); pitch.Below(4) == at.X%3+at.Y%3*2 && at.X%3 < 2 { // one to a plot, with room between
				cell.Prop = uint16(c.Props.Index(gear[pitch.Nth(0).Below(len(gear))]))
			}
		}
	}
}

// buildTowns lays over a block whatever part of a town falls in it. The people are
// not among its monsters, since the rules keep them.
func (law *Law) buildTowns(place *content.Place) {
	p := law.plan
	for site, state := range law.Towns {
		part := p.townBounds(site).Intersect(place.Map.Bounds)
		if part.Empty() {
			continue
		}
		t := p.Town(law.content, site)
		for at := range part.Points() {
			place.Map.Set(at, law.townCell(t, state, at, place.Map.At(at)))
		}
		for _, treasure := range t.Treasure {
			if part.Has(treasure.At) && (state != Fallen || treasure.Price == 0) {
				place.Treasure = append(place.Treasure, treasure)
			}
		}
		for _, zone := range t.Zones {
			if part.Has(zone.Bounds.Min) && state != Fallen {
				place.Zones = append(place.Zones, zone)
			}
		}
	}
}

// townCell returns a tile of a town, given the land that would be there without it. Its open ground
// goes the way of that land: outside the wall, and inside too once it has fallen. No way through is ever closed.
func (law *Law) townCell(t *Settlement, state TownState, at grid.Point, wild tile.Cell) tile.Cell {
	c, cell := law.content, t.Map.At(at)
	if state == Fallen {
		cell = town.Sack(c, cell, law.plan.seed("sack"), at)
	}
	if town.Built(c, cell) || state != Fallen && t.Within.Has(at) {
		return cell
	}
	cell.Material = wild.Material
	if green := cell.Kind == tile.Ground || cell.Kind.Flammable(); green && (cell.Prop == 0 || c.Props.All[cell.Prop].Look.Shape == "plant") && !t.Within.Has(at) {
		if cell = wild; !c.Tiles().Safe(cell) || paved(cell.Kind) {
			cell.Kind, cell.Prop = tile.Ground, 0
		}
	}
	return cell
}

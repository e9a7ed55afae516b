package bot

import (
	"math"
	"slices"

	"lawfall/game"
	"lawfall/game/bot/pilot"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
)

// What things on the map are worth, in turns of walking.
const (
	schoolWorth = 40  // of the school that the bot builds round
	lootWorth   = 100 // of a dungeon that the hero has not outgrown
	routWorth   = 25  // of meeting the warband of the dungeon that it is bound for
)

const (
	floorTurns  = 190 // that it expects a floor to take
	reliefTurns = 25  // and a siege
	furthest    = 100 // tiles by which a dungeon may lie beyond twice the nearest
	fitAbove    = 50  // stamina under which it pays tolls, and goes round them
)

// trip is where the bot is bound on the land.
type trip struct {
	pilot.Route
	to       grid.Point
	relieves bool
	town     int
	tried    []int // the sieges that it has been to
}

// traveller is the part of a bot that crosses the land.
type traveller struct{ *Bot }

func (b traveller) readsForecast() bool {
	return b.style == Careful || b.style == Expert || b.style == Miner || b.style == Scattered
}

// travel keeps to a trip once it is begun, since the goal may shift between two dungeons as the hero walks.
func (b traveller) travel() (game.Command, bool) {
	v, t := b.v, &b.trip
	if b.errand != "travel" {
		b.errand = "travel"
		b.finder.Forget()
	}
	if t.relieves && (v.Law.State(t.town) != world.Besieged || v.Hero.At.Dist(t.to) <= 1) {
		t.tried, t.Waypoints = append(t.tried, t.town), nil
	}
	if len(t.Waypoints) == 0 {
		b.plan()
	} else if v.Hero.At == t.to {
		return game.Command{Verb: game.Act}, true
	} else if cmd, ok := t.Step(v, &b.finder); ok {
		return cmd, true
	} else if t.relieves {
		t.tried = append(t.tried, t.town)
		b.plan()
	}
	t.Waypoints = pilot.Waypoints(v, t.to, b.readsForecast() && b.stamina < fitAbove)
	return t.Step(v, &b.finder)
}

// plan chooses where to go next: a siege that is worth its detour and can be reached in time, or else the best dungeon.
func (b traveller) plan() {
	v, t := b.v, &b.trip
	if t.to, t.relieves = v.Goal.At, false; !b.readsForecast() {
		return
	}
	if v.Hero.Seals < v.Hero.SealsNeeded {
		t.to = b.bestDungeon()
	}
	next, least := t.to, b.Manner[reliefWorth]
	for _, h := range v.Hosts {
		if h.Kind != world.Siege || slices.Contains(t.tried, h.Site) || b.stamina < fitAbove {
			continue
		}
		_, field := v.Law.Front(h.Site, v.Hero.At)
		j, ok := pilot.Foresee(v, field, false)
		inTime := v.Law.FallsIn(h.Site) == 0 || j.Turns+reliefTurns < v.Sky.ToDawn+(v.Law.FallsIn(h.Site)-1)*v.Sky.DayTurns
		if cost := j.Turns + field.Dist(next) - v.Hero.At.Dist(next); ok && inTime && cost < least {
			t.to, t.town, t.relieves, least = field, h.Site, true, cost
		}
	}
}

func (b traveller) bestDungeon() (best grid.Point) {
	v := b.v
	citadel := v.Sites[slices.IndexFunc(v.Sites, func(s view.Site) bool { return s.Kind == world.Citadel })].At
	best, least := v.Goal.At, math.MaxInt
	for i, s := range v.Sites {
		if s.Kind != world.Dungeon || s.Cleared || s.At.Dist(v.Hero.At) > 2*v.Goal.At.Dist(v.Hero.At)+furthest {
			continue
		}
		j, ok := pilot.Foresee(v, s.At, false)
		cost := j.Turns + b.Manner[levelWorth]*j.Law.SiteStrength(i)/10 + s.At.Dist(citadel) - b.reliefAfter(s, j, citadel)
		if len(v.Hero.Build) > 0 && v.Hero.Build[0].School == s.School {
			cost -= schoolWorth
		}
		if s.Outgrown {
			cost += lootWorth
		}
		if slices.Contains(j.Meets, world.HostID{Kind: world.Warband, Site: i}) {
			cost -= routWorth
		}
		if ok && cost < least {
			best, least = s.At, cost
		}
	}
	return best
}

// reliefAfter is the worth, less its detour, of the best siege that there will be on coming out of a dungeon.
func (b traveller) reliefAfter(s view.Site, j view.Journey, citadel grid.Point) (most int) {
	sky := b.v.Sky
	then := b.v.Law.Later((j.Turns + s.Floors*floorTurns + sky.DayTurns - sky.ToDawn) / sky.DayTurns)
	for town, state := range then.Towns {
		if at := b.v.Sites[town].At; state == world.Besieged {
			most = max(most, 2*b.Manner[reliefWorth]-s.At.Dist(at)-(at.Dist(citadel)-s.At.Dist(citadel))/2)
		}
	}
	return most
}

// payToll buys off a band that it is in no state to fight.
func (b traveller) payToll() (game.Command, bool) {
	return game.Command{Verb: game.Act}, b.v.Fee > 0 && b.v.Fee <= b.v.Hero.Gold && b.stamina < fitAbove
}

// seekChief goes for the chief of a host in sight, for what the map says that its death brings.
func (b traveller) seekChief() (game.Command, bool) {
	for i := range b.v.Actors {
		if a := &b.v.Actors[i]; b.readsForecast() && b.v.Place.Outdoors() && b.stamina >= fitAbove && a.Rank != "" && a.Side == view.Foe && !slices.Contains(b.ignored, a.ID) {
			return b.close(a)
		}
	}
	return game.Command{}, false
}

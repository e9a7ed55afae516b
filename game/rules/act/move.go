package act

import (
	"cmp"
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/overworld"
	"lawfall/gen/tile"
)

// What bad ground takes each turn, in percent of full health.
const (
	drownPercent = 4
	acidPercent  = 10
	lavaPercent  = 30
	fallPercent  = 12
	monsterPeril = 3 // ordinary monsters suffer this many times as much
)

const (
	webTurns = 2
	maxSlide = 8 // tiles of ice
)

// Step moves an actor to an empty tile, of its own will if by is nil. It reports whether
// the actor could go straight on: it is alive and there, and has sprung no trap.
func Step(r *resolve.Resolver, a *state.Actor, to grid.Point, by *state.Actor) bool {
	trapped := Trips(r.Board, a, to)
	shift(r, a, to, fact.Stepped, by)
	return a.Alive() && a.At == to && !trapped && r.Playing()
}

// Blink moves an actor to a tile without crossing the ground between, if the tile is empty.
func Blink(r *resolve.Resolver, a *state.Actor, to grid.Point, by *state.Actor) {
	if r.ActorAt(to) == nil && a.Alive() {
		shift(r, a, to, fact.Blinked, by)
	}
}

func shift(r *resolve.Resolver, a *state.Actor, to grid.Point, how fact.Kind, by *state.Actor) {
	from := a.At
	r.Put(a, to)
	a.MovedBy = idOf(by)
	carryAim(a, from)
	r.Emit(fact.Fact{Kind: how, By: by, Actor: a, From: from, To: to})
	if c := r.Cell(from); c.Kind == tile.Crumbling && !r.Floats(a) {
		r.SetCell(from, tile.Cell{Kind: tile.Chasm, Material: c.Material})
		RescueTreasure(r, from)
		r.At(from, fact.Fact{Kind: fact.Broke, By: a})
	}
	tread(r, a)
}

// carryAim moves a light attack along with whoever has aimed it, so that a shove can turn it on another.
func carryAim(a *state.Actor, from grid.Point) {
	if a.Windup != nil && !a.Windup.Heavy {
		a.Windup = a.Windup.Shifted(a.At.Sub(from))
	}
}

// Swap makes one actor change places with another.
func Swap(r *resolve.Resolver, a, other *state.Actor) {
	from, to := a.At, other.At
	if r.Solid(from) || r.Solid(to) {
		return
	}
	r.Lift(a)
	if other.IsWindingUp() {
		other.BreakOff()
	}
	r.Put(other, from)
	carryAim(other, to)
	other.MovedBy = a.ID
	r.Emit(fact.Fact{Kind: fact.Stepped, By: a, Actor: other, From: to, To: from})
	Step(r, a, to, nil)
	tread(r, other)
}

// tread is what happens on arriving at a tile.
func tread(r *resolve.Resolver, a *state.Actor) {
	at := a.At
	switch kind := r.Cell(at).Kind; {
	case !a.Alive():
		return
	case kind == tile.Door && !a.Breed.Ghost:
		r.SetKind(at, tile.OpenDoor)
		r.At(at, fact.Fact{Kind: fact.Opened, By: a})
	case kind == tile.Web && !a.Breed.Has("spider") && !a.Breed.Ghost:
		c := byGround(r, a)
		r.SetKind(at, tile.Ground)
		Inflict(r, a, item.Webbed, webTurns, c)
	case kind == tile.TallGrass && a.IsHero():
		r.SetKind(at, tile.Grass)
	case kind == tile.Chasm:
		standIn(r, a)
	}
	if a.At != at || !a.Alive() {
		return
	}
	if a.IsHero() {
		gather(r)
		trample(r, at)
	}
	if Trips(r.Board, a, at) {
		Spring(r, at, cmp.Or(r.ByID(a.MovedBy), a))
	}
}

// Peril is the percentage of its health that an actor loses each turn on a kind of ground, and to what element.
func Peril(b *board.Board, a *state.Actor, kind tile.Kind) (percent int, element string) {
	switch {
	case b.Floats(a):
	case kind == tile.Water && !b.Swims(a):
		return drownPercent, ""
	case kind == tile.Acid && !a.Breed.Has("acid"):
		return acidPercent, "acid"
	case kind == tile.Lava && !a.Breed.Has("fire") && !b.Proof(a, "fire"):
		return lavaPercent, "fire"
	case kind == tile.Chasm:
		return fallPercent, ""
	}
	return 0, ""
}

// byGround is the cause of what its tile does to an actor: whoever put it there, or else made the tile so.
func byGround(r *resolve.Resolver, a *state.Actor) resolve.Cause {
	author := a.MovedBy
	if i := slices.IndexFunc(r.Here.Repairs, func(p state.Repair) bool { return p.At == a.At }); i >= 0 {
		author = cmp.Or(author, r.Here.Repairs[i].By)
	}
	return resolve.Cause{By: r.ByID(author), Source: state.Source{Kind: state.FromGround, ID: r.Cell(a.At).Kind.String()}, From: a.At}
}

// standIn is a turn spent on ground that is not safe.
func standIn(r *resolve.Resolver, a *state.Actor) {
	kind := r.Cell(a.At).Kind
	percent, element := Peril(r.Board, a, kind)
	if percent == 0 || !a.Alive() {
		return
	}
	switch c := byGround(r, a); {
	case kind == tile.Chasm && a.IsHero():
		fall(r, c)
	case kind == tile.Chasm && (a.IsMighty() || a.Breed.Untouchable):
		Blink(r, a, r.FreeNear(a.At), nil)
	case kind == tile.Chasm:
		Slay(r, a, fact.Fall, c)
	case a.IsHero() || a.IsMighty():
		Wound(r, a, min(a.Full, r.You.Full)*percent/100, element, c)
	default:
		Wound(r, a, a.Full*percent*monsterPeril/100, element, c)
	}
}

// fall drops the hero a floor. Where there is none below, the hero climbs back.
func fall(r *resolve.Resolver, c resolve.Cause) {
	if r.Leaving != nil {
		return
	}
	r.To(r.You, fact.Fact{Kind: fact.Fell, By: c.By})
	Wound(r, r.You, r.You.Full*fallPercent/100, "", c)
	switch {
	case !r.You.Alive():
	case Descend(r):
		r.Leaving.Fell = true
	default:
		back := r.You.At
		if r.Here.OnFloor() && !r.Here.Arena.Shut {
			back = r.Here.Entry
		}
		SendFar(r, r.You, func() grid.Point { return back }, nil)
	}
}

// Descend sends the hero to the floor below, and reports whether there is one.
func Descend(r *resolve.Resolver) bool {
	below, ok := r.Realm.Below(r.Here.Address)
	if ok {
		r.Leave(resolve.Departure{To: below})
	}
	return ok
}

// SendFar blinks an actor to safe ground near a spot that may lie beyond what the player knows.
func SendFar(r *resolve.Resolver, a *state.Actor, spot func() grid.Point, by *state.Actor) {
	a.BreakOff()
	if !r.Foreseeing {
		Blink(r, a, r.FreeNear(spot()), by)
		return
	}
	// The mildest course parts it from all who are here.
	r.Unsure = true
	for _, m := range r.Here.Monsters {
		if m == a || a.IsHero() {
			r.Lift(m)
			m.Mind = view.Caged
		}
	}
	if a.IsHero() {
		r.Put(a, r.Nearest(a.At, func(p grid.Point) bool { return r.Free(p) && r.GasAt(p) == item.Clear }))
	}
}

// Push knocks an actor back. Ice carries it further, and whatever stops it hurts, as does going over a ledge.
func Push(r *resolve.Resolver, a *state.Actor, d grid.Dir, tiles int, c resolve.Cause) {
	if a.Breed.Still || r.Warded(a) || !a.Alive() {
		return
	}
	if a.IsMighty() {
		tiles = min(tiles, 1)
	} else if a.IsWindingUp() {
		a.BreakOff()
	}
	for moved := 0; moved < tiles || moved < maxSlide && r.Cell(a.At).Kind == tile.Ice; moved++ {
		if topple(r, a, d, c) {
			return
		}
		next := a.At.Step(d)
		if other := r.ActorAt(next); other != nil || r.Solid(next) {
			c.User, c.Means = nil, resolve.Crash // No shield stops a wall.
			r.Emit(fact.Fact{Kind: fact.Crashed, By: c.By, Actor: a, From: a.At, To: next})
			Harm(r, a, 2*burnDamage(r, a), "", c)
			if other != nil && (c.Source.Kind != state.FromGear || other.FightsFor() == view.Foe) {
				Harm(r, other, 2*burnDamage(r, other), "", c)
			}
			return
		}
		if !Step(r, a, next, c.By) || !r.Cell(next).Kind.Safe() && !r.Floats(a) {
			return
		}
	}
}

// Pull drags an actor in a line until it is beside a spot. The hero is never dragged on to bad ground.
func Pull(r *resolve.Resolver, a *state.Actor, to grid.Point, by *state.Actor) {
	if a.Breed.Still || r.Warded(a) || !a.Alive() || a.At == to {
		return
	}
	for p := range grid.Line(a.At, to) {
		if p == to || r.Solid(p) || r.ActorAt(p) != nil || a.IsHero() && !r.Cell(p).Kind.Safe() {
			return
		}
		if a.IsWindingUp() {
			a.BreakOff()
		}
		if !Step(r, a, p, by) {
			return
		}
	}
}

// What a step takes, in ticks.
const (
	roadTicks  = 8
	trackTicks = 10
	SlogTicks  = 18
)

// WalkTicks is the time that the hero takes over a tile of road, track or plain ground.
// In rain or snow a road is no quicker than the rest.
func WalkTicks(kind tile.Kind, weather overworld.Weather) int {
	switch {
	case weather.Falls():
		return state.TurnTicks
	case kind == tile.Road:
		return roadTicks
	case kind == tile.Track:
		return trackTicks
	default:
		return state.TurnTicks
	}
}

// StepTicks is the time taken to have stepped on to the actor's tile.
func StepTicks(r *resolve.Resolver, a *state.Actor) int {
	switch kind := r.Cell(a.At).Kind; {
	case a.IsHero() && kind == tile.Bridge && r.Here.Outdoors():
		return WalkTicks(tile.Road, r.Weather())
	case a.IsHero() && (kind == tile.Road || kind == tile.Track):
		return WalkTicks(kind, r.Weather())
	case (kind == tile.Mud || kind == tile.Water) && !r.Floats(a) && !r.Swims(a):
		return SlogTicks
	}
	return state.TurnTicks
}

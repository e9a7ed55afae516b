package place

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/walk"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

// A host is a mark on the map until the hero is near. It is then set down out of sight, less its
// losses, and taken up again once the hero has gone on.
const (
	musterReach  = 17 // tiles
	dismissReach = 24
	meetReach    = 3   // tiles from which refugees speak
	hostGroups   = 100 // the first that no block's fight has
	mostMembers  = world.MostFoes + world.MostMilitia
	// RefugeesGift is what refugees give to whoever meets them.
	RefugeesGift = "healing-potion"
)

// runHosts is a turn of all the hosts on the land.
func runHosts(r *resolve.Resolver) {
	dismiss(r)
	var space [8]world.Host
	for _, h := range r.Law().Hosts(space[:0], r.Clock().Minute()) {
		if slices.ContainsFunc(r.Here.Monsters, func(m *state.Actor) bool { return m.Host == h.HostID }) {
			lead(r, h)
		} else {
			muster(r, h)
		}
	}
	for _, m := range r.Here.Monsters {
		if m.Host.Kind != world.NoHost && m.Alive() {
			keepHours(r, m)
			greet(r, m)
			keepWatch(r, m)
		}
	}
}

// dismiss takes up those whom the hero has left behind, and lets the militia stand down. Those who have broken the guard stay with the hero.
func dismiss(r *resolve.Resolver) {
	r.Here.Monsters = slices.DeleteFunc(r.Here.Monsters, func(m *state.Actor) bool {
		if m.Origin.Kind != state.InHost {
			return false
		}
		switch won := r.Law().Won(m.Host); {
		case m.Side != view.Ally || m.Species != world.Militia:
		case won && m.Host.Kind == world.Guard:
			m.Origin.Kind = state.Born
		case won || m.Post.Dist(r.You.At) > dismissReach:
			m.Side, m.Mind = view.Neutral, view.Unaware
			m.BreakOff()
		}
		gone := m.Origin.Kind == state.InHost && m.At.Dist(r.You.At) > dismissReach && len(m.Stolen) == 0 && !r.Senses(m)
		if gone {
			r.Lift(m)
		}
		return gone
	})
}

func muster(r *resolve.Resolver, h world.Host) {
	law, at, gate := r.Law(), h.At, h.At
	if (h.Kind == world.Siege || h.Kind == world.Guard) && r.You.At.Dist(at) <= r.Realm.Sites[h.Site].Radius+dismissReach {
		gate, at = law.Front(h.Site, r.You.At)
	}
	if at.Dist(r.You.At) > musterReach {
		return
	}
	for i, s := range law.Members(h.HostID) {
		near := at
		if s.Boss { // It leads from behind.
			near = at.Add(r.You.At.Toward(at).Offset().Mul(meetReach))
		}
		if m := setOut(r, h.HostID, i, s, near); m != nil && m.Side == view.Foe {
			m.Group = hostGroups + h.Site*mostMembers + int(h.Kind)
		}
	}
	if h.Kind == world.Guard { // They have come up behind the hero.
		gate = r.You.At.Add(r.You.At.Sub(at).Div(2))
	}
	_, militia := law.Sides(h.HostID)
	for i := range militia {
		if m := setOut(r, h.HostID, world.MostFoes+i, species.Spawn{Species: world.Militia}, gate); m != nil {
			m.Side, m.Post = view.Ally, at
		}
	}
}

// setOut puts one of a host near a tile and out of sight, unless it is dead or there is no room.
func setOut(r *resolve.Resolver, id world.HostID, index int, s species.Spawn, near grid.Point) *state.Actor {
	origin := state.Origin{Kind: state.InHost, Place: r.Realm.Floor(id.Site, 0), Index: int(id.Kind)*mostMembers + index}
	unseen := func(p grid.Point) bool { return r.Free(p) && !r.Visible(p) && p.Dist(r.You.At) > meetReach }
	if s.At, s.Ecology = r.Nearest(near, unseen), -1; !unseen(s.At) || slices.Contains(r.Losses, origin) {
		return nil
	}
	m := act.Hatch(r, s, origin, r.Law().HostStrength(id))
	if m.Host = id; s.Boss {
		m.Role = state.Chief
	}
	r.Admit(m)
	return m
}

// lead keeps those of a host that are not fighting up with its place on the map. Refugees come to meet the hero.
func lead(r *resolve.Resolver, h world.Host) {
	const slack = 2 // tiles
	if h.Kind != world.Warband && h.Kind != world.Refugees {
		return
	}
	for _, m := range r.Here.Monsters {
		switch {
		case m.Host != h.HostID || !m.Alive():
		case m.Side == view.Neutral && m.At.Dist(r.You.At) <= musterReach:
			walk.Approach(r, m, r.You)
		case m.At.Dist(h.At) <= slack:
		case m.Side == view.Neutral:
			walk.Toward(r, m, h.At)
		case m.Mind == view.Unaware:
			m.Post, m.Goal = h.At, h.At
		}
	}
}

// keepHours has those who are camped sleep through the night, and wake by day. The hero sees neither happen.
func keepHours(r *resolve.Resolver, m *state.Actor) {
	const unheard = 12 // tiles
	if m.Side != view.Foe || m.Mind > view.Unaware || m.Host.Kind == world.Warband || m.Hidden || m.At.Dist(r.You.At) <= unheard || r.Visible(m.At) {
		return
	}
	if m.Host.Kind == world.TollBand {
		enlist(r, m)
	}
	if m.Mind = view.Unaware; view.Night(r.Clock().Minute()) && !r.Under(world.Restless) {
		m.Mind = view.Sleeping
	}
}

// Lookout is how many tiles off a host in the field sees the hero in clear daylight, so that it cannot be shot at for nothing.
const Lookout = 11

// keepWatch rouses a host that sees the hero. A toll band waits to see whether it will be paid.
func keepWatch(r *resolve.Resolver, m *state.Actor) {
	if m.Side == view.Foe && m.Mind == view.Unaware && m.Host.Kind != world.TollBand && r.InSight(m) && m.At.Within(r.You.At, Lookout-r.Stealth()) {
		act.Alert(r, m)
	}
}

// greet tells of a host on first seeing one of it. Refugees give what they can spare, and their guard comes too.
func greet(r *resolve.Resolver, m *state.Actor) {
	switch {
	case !r.InSight(m):
	case m.Side == view.Foe && !slices.Contains(r.Sighted, m.Host):
		r.Sighted = append(r.Sighted, m.Host)
		r.To(m, fact.Fact{Kind: fact.Changed, Of: fact.Sighted})
	case m.Host.Kind == world.Refugees && m.At.Dist(r.You.At) <= meetReach && !r.Law().Won(m.Host):
		win(r, m, m.Host)
		act.Receive(r, item.Stack{ID: RefugeesGift, Count: 1})
		for _, guard := range r.Here.Monsters {
			if guard.Host.Kind == world.Refugees && guard.Side == view.Neutral && guard.Species == world.Militia {
				guard.Side, guard.Origin.Kind = view.Ally, state.Born
			}
		}
	}
}

func win(r *resolve.Resolver, m *state.Actor, id world.HostID) {
	r.Victories = append(slices.Clip(r.Victories), world.Victory{HostID: id, Dawns: r.Law().Dawns})
	r.To(m, fact.Fact{Kind: fact.Changed, Of: fact.Settled, Seen: true})
}

// countLoss keeps a host's dead from being mustered again. Its chief's death is the end of it, and saves a town that it besieges.
func countLoss(r *resolve.Resolver, m *state.Actor) {
	if m.Origin.Kind != state.InHost {
		return
	}
	r.Losses = append(slices.Clip(r.Losses), m.Origin)
	siege := m.Host.Kind == world.Siege
	if m.Role != state.Chief || r.Law().Won(m.Host) || siege && r.Law().State(m.Host.Site) == world.Fallen || r.Outcome != view.Unfinished {
		return
	}
	if win(r, m, m.Host); siege {
		act.Heal(r, r.You, 100)
		if gift := r.Realm.Sites[m.Host.Site].Thanks; gift != "" {
			act.Receive(r, item.Stack{ID: gift, Count: 1})
		}
	}
}

// TollTaker returns one in sight of a band that would still take its toll: it is awake, and none of it has been hurt.
func TollTaker(b *board.Board) (taker *state.Actor) {
	for _, m := range b.Here.Monsters {
		if m.Host.Kind != world.TollBand || m.FightsFor() != view.Foe || m.Mind == view.Sleeping || !b.InSight(m) {
			continue
		}
		if m.Health < m.Full || slices.Contains(b.Record.Routs, b.Plan.Land.Posts[m.Host.Site].At) {
			return nil
		}
		taker = m
	}
	return taker
}

// PayToll sets a band at peace for good.
func PayToll(r *resolve.Resolver, taker *state.Actor) {
	act.Pay(r, r.Law().Toll())
	r.To(taker, fact.Fact{Kind: fact.Changed, Of: fact.Settled})
	for _, m := range r.Here.Monsters {
		if m.Host == taker.Host {
			retire(r, m)
			m.Side, m.Mind, m.Carries = view.Neutral, view.Unaware, nil
			m.BreakOff()
		}
	}
}

// enlist gives one of a toll band the strength that hosts now have, unless it has been hurt.
func enlist(r *resolve.Resolver, m *state.Actor) {
	if strength := r.Law().HostStrength(m.Host); m.Strength != strength && m.Health == m.Full {
		m.Strength = strength
		act.Fill(m)
	}
}

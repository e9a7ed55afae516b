package game

import (
	"cmp"
	"slices"

	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

// View returns what the player knows. It is good until the next command or view.
func (g *Game) View() *view.View { return g.show(&g.shown, false) }

// Omniscient returns a view that hides nothing, for watching a recording.
func (g *Game) Omniscient() *view.View { return g.show(new(view.View), true) }

func (g *Game) show(v *view.View, all bool) *view.View {
	h, here := &g.Hero, g.Here
	*v = view.View{
		Content: g.Content, Turn: g.Turn, Outcome: g.Outcome, Cause: g.Cause,
		Place: g.showPlace(), Map: here.Memory, Visible: g.layers.visible, Goal: g.goal(), Sites: g.showSites(v.Sites[:0]),
		Tasks: g.showTasks(v.Tasks[:0]), Actors: v.Actors[:0], Items: v.Items[:0], Boxes: v.Boxes[:0], Corpses: v.Corpses[:0], Clouds: v.Clouds[:0], Marks: v.Marks[:0],
		Sky: view.Sky{Day: g.dawns() + 1, Minute: g.minute(), ToDawn: g.ticksToDawn() / TurnTicks, Weather: g.weather().String()},
		Hero: view.Hero{
			Body: h.Body, Calling: g.calling().ID, Slots: h.Slots, Gifts: h.Gifts, Stats: g.outfit.stats, Gold: h.Gold,
			Keys: here.Keys, Seals: len(g.Cleared), SealsNeeded: g.sealsNeeded(), Kills: h.Kills, Met: h.Met,
		},
	}
	if all || here.Outdoors() {
		v.Map = here.Map
	}
	if all {
		v.Visible = grid.New[bool](here.Map.Bounds)
		v.Visible.Fill(true)
	}
	if g.Offer != nil {
		v.Offer = &g.Offer.Offer
	}
	if stone, ok := g.stoneNear(); ok {
		shown := g.showStone(stone)
		v.Stone = &shown
	}
	v.Act, _, _ = g.actHere()
	g.showActors(v, all)
	g.showTreasure(v, all)
	for _, c := range here.Corpses {
		if v.Visible.At(c.At) {
			v.Corpses = append(v.Corpses, view.Corpse{At: c.At, Species: c.Species})
		}
	}
	for _, c := range here.Clouds {
		if v.Visible.At(c.At) {
			v.Clouds = append(v.Clouds, view.Cloud{At: c.At, Gas: c.Gas})
		}
	}
	return v
}

func (g *Game) placeName() string {
	if g.Here.Outdoors() {
		if site := g.Plan.TownAt(g.hero.At); site >= 0 {
			return g.Plan.Sites[site].Name
		}
		return g.Plan.Land.Regions[g.Plan.Land.RegionAt(g.hero.At)].Name
	}
	return g.site().Name
}

func (g *Game) showPlace() view.Place {
	p := view.Place{Address: g.Here.Address, Name: g.placeName(), Level: levelOf(g.strengthHere()), Bailiff: -1, Surface: g.hero.At}
	if !p.Outdoors() {
		p.Depths, p.Dark, p.Bailiff, p.Surface = g.site().Floors, g.dark(), g.bailiffWait(), g.site().At
	}
	if g.master() != nil && !g.Here.Shut {
		p.Arena = g.Here.Arena.Grow(-1)
	}
	return p
}

func (g *Game) showSites(sites []view.Site) []view.Site {
	for i := range g.Plan.Sites {
		s := &g.Plan.Sites[i]
		cleared := slices.Contains(g.Cleared, i)
		sites = append(sites, view.Site{
			ID: s.ID, Kind: s.Kind, Name: s.Name, At: s.At, Known: g.known(i), Reward: s.Reward, Cleared: cleared,
			Level: levelOf(s.Level*10 + g.lawLost()),
		})
	}
	return sites
}

func (g *Game) showActors(v *view.View, all bool) {
	for _, m := range g.Here.Monsters {
		if m.Windup != nil {
			for _, p := range m.Windup.Tiles {
				if v.Visible.At(p) {
					v.Marks = append(v.Marks, view.Mark{At: p, Damage: g.markDamage(m), Element: m.breed.behaviours[m.Windup.Behaviour].Of})
				}
			}
		}
		seen := all || g.inSight(m)
		sensed := g.Here.Sensed || m.breed.immortal || m.At.Within(g.hero.At, g.outfit.stats[item.Telepathy])
		if mimic := m.breed.part(species.Mimic); !seen && m.Hidden && mimic != nil && v.Visible.At(m.At) {
			disguise := item.Stack{ID: cmp.Or(mimic.Of, "gold"), Count: 1}
			v.Items = append(v.Items, view.Item{Treasure: item.Treasure{Stack: disguise, At: m.At, Source: "scatter"}})
		} else if seen || sensed {
			v.Actors = append(v.Actors, g.showActor(m, !seen))
		}
	}
	slices.SortStableFunc(v.Actors, func(a, b view.Actor) int { return a.At.Dist2(g.hero.At) - b.At.Dist2(g.hero.At) })
}

func (g *Game) showActor(m *Actor, sensed bool) view.Actor {
	a := view.Actor{
		Body: m.Body, ID: m.ID, Species: m.Species, Modifier: m.Modifier, Name: cmp.Or(m.Name, m.breed.name), Look: m.breed.look,
		Rank: m.Rank, Level: levelOf(m.Strength), Side: m.side(), Mind: m.Mind, Sensed: sensed,
		Immortal: m.breed.immortal, Warded: m.dormant() && !g.Here.Shut,
		Deals: g.mitigate(g.hero, g.plainBlow(m, g.hero), ""), Takes: g.expected(m, g.meleeDamage(m), ""),
		Reach: 1, Speed: m.breed.Pace() * TurnTicks / m.hasten(TurnTicks),
	}
	if r, ok := g.resident(m.ID); ok {
		a.Look = r.Look
		_, _, a.Business = g.businessWith(m.ID)
	}
	if m.Windup != nil {
		a.Mind = view.WindingUp
	}
	if m.breed.still {
		a.Speed = 0
	}
	for _, b := range m.breed.behaviours {
		switch b.Do {
		case species.Shoot, species.Pounce:
			a.Reach = max(a.Reach, b.Range)
		case species.Reach:
			a.Reach = max(a.Reach, 2)
		default:
		}
	}
	return a
}

func (g *Game) showTreasure(v *view.View, all bool) {
	for i := range g.Here.Treasure {
		switch t := &g.Here.Treasure[i]; {
		case !t.Seen && !all:
		case g.prop(t.At).Solid && !all:
			if !slices.Contains(v.Boxes, t.At) {
				v.Boxes = append(v.Boxes, t.At)
			}
		default:
			v.Items = append(v.Items, view.Item{Treasure: t.Treasure, Buried: g.cell(t.At).Kind.Solid(), Guarded: g.guard(t) != nil, Manual: g.manual(t)})
		}
	}
}

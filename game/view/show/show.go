// Package show fills a view from the rules' board.
package show

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/foresee"
	"lawfall/game/rules/hero"
	"lawfall/game/rules/place"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/story"
	"lawfall/game/rules/turn"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// View fills a view with what the player knows or, if all is set, with everything. It reuses the view's lists.
func View(v *view.View, r *resolve.Resolver, seer *foresee.Seer, all bool) {
	b, h, here, clock, goal := r.Board, &r.Hero, r.Here, r.Clock(), place.NextGoal(r.Board)
	underfoot := hero.Underfoot(r)
	*v = view.View{
		Hosts:   b.Law().Hosts(v.Hosts[:0], clock.Minute()),
		Content: b.Content, Turn: b.Turn, Outcome: b.Outcome, Cause: words.Outcome(b), Foreseer: v.Foreseer, Law: b.Law(), Trail: b.Record.Trail, Routs: b.Record.Routs,
		Place: whereabouts(b), Map: here.Memory, Visible: b.Sight(), Sites: sites(b, v.Sites[:0]), Tasks: tasks(b, v.Tasks[:0]),
		Decrees: b.Decrees(), Opening: opening(b), Horror: b.Horror(), Campaign: onPlanet(b, underfoot.Does == hero.SetOut),
		Secrets: story.Secrets(v.Secrets[:0], b),
		Goal:    view.Goal{Text: words.Goal(b, goal), At: goal.At, Known: goal.Known},
		Act:     words.Act(b, underfoot, seer),
		Actors:  v.Actors[:0], Items: v.Items[:0], Boxes: v.Boxes[:0], Corpses: v.Corpses[:0], Clouds: v.Clouds[:0], Marks: v.Marks[:0],
		Sky: view.Sky{Clock: b.Tick / state.TurnTicks, Day: clock.Dawns() + 1, DayTurns: b.Plan.Length.Scale().Day, Minute: clock.Minute(), ToDawn: clock.ToDawn() / state.TurnTicks, Weather: b.Weather().String()},
		Hero: view.Hero{
			Body: body(&h.Actor), Calling: b.Calling().ID, Slots: h.Slots, Gifts: h.Gifts, Immune: b.Outfit.Immune, Stats: b.Outfit.Stats, Build: b.Outfit.Build, Gold: h.Gold, Ore: h.Ore,
			Keys: here.Keys, OnHighGround: b.OnHighGround(), Seals: seals(b), SealsNeeded: b.Realm.Seals, Kills: h.Kills, Met: h.Met,
		},
	}
	if underfoot.Does == hero.PayToll {
		v.Fee = underfoot.Price
	}
	if all || here.Outdoors() {
		v.Map = here.Map
	}
	if all {
		v.Visible = grid.New[bool](here.Map.Bounds)
		v.Visible.Fill(true)
	}
	if b.Outcome != view.Unfinished {
		v.Stats = new(turn.Stats(b))
	}
	if b.Offer != nil {
		v.Offer = words.Offer(b)
	}
	if reading, ok := story.StoneNear(b); ok {
		v.Stone = new(stone(b, reading))
	}
	actors(v, b, all)
	seer.Figures(v.Actors)
	v.Marks = seer.Marks(v.Marks, v.Visible.At)
	treasure(v, b, all)
	for _, c := range here.Corpses {
		if v.Visible.At(c.At) || b.InArena(c.At) {
			v.Corpses = append(v.Corpses, view.Corpse{At: c.At, Species: c.Species})
			if c.Rises > 0 && b.Content.Reboots(c.Species) > 0 {
				v.Wrecks = append(v.Wrecks, view.Wreck{At: c.At, Species: c.Species, Turns: max(c.Rises-b.Turn, 1)})
			} else if c.Rises > 0 && v.Horror > 0 {
				v.Twitching = append(v.Twitching, c.At)
			}
		}
	}
	for _, c := range here.Clouds {
		if v.Visible.At(c.At) || b.InArena(c.At) {
			v.Clouds = append(v.Clouds, view.Cloud{At: c.At, Gas: c.Gas})
		}
	}
}

// body copies an actor's, so that a screen may keep it past the next command.
func body(a *state.Actor) view.Body {
	copied := a.Body
	copied.Statuses = slices.Concat(a.Statuses) // nil if empty, however the state came by it
	return copied
}

func whereabouts(b *board.Board) view.Place {
	p := view.Place{Address: b.Here.Address, Name: words.Place(b), Level: world.Level(b.Danger()), Rest: place.Rest(b), Bailiff: -1, Surface: b.You.At}
	if p.Layer() > 0 {
		p.Depths, p.Dark, p.DigTurns = len(b.Content.Layers()), b.Dark(), b.DigTurns(p.Layer())
	} else if p.OnFloor() {
		p.Depths, p.Dark, p.Bailiff, p.Surface = b.Site().Floors, b.Dark(), place.BailiffWait(b), b.Site().At
	}
	if arena := &b.Here.Arena; arena.Held && !arena.Shut {
		p.Arena = arena.Inside()
	} else if m := b.Here.Master(); m != nil {
		p.Ring, p.Drawing, p.Footing = arena.Inside(), arena.Drawing, m.Breed.Footing
	}
	return p
}

func sites(b *board.Board, list []view.Site) []view.Site {
	law := b.Law()
	for i := range b.Realm.Sites {
		s := &b.Realm.Sites[i]
		list = append(list, view.Site{
			ID: s.ID, Kind: s.Kind, Name: s.Name, At: s.At, Known: story.Known(b, i), Reward: s.Reward, Floors: s.Floors, Outgrown: s.Kind == world.Dungeon && s.Rank < len(b.Cleared), Thanks: s.Thanks,
			Cleared: slices.Contains(b.Cleared, i), Level: law.SiteLevel(i), State: law.State(i),
		})
		if warden := b.Content.Species.Get(s.Warden); warden != nil && s.Kind == world.Dungeon {
			list[i].Warden, list[i].School = warden.ID, b.Content.SchoolOf(warden).ID
		}
	}
	return list
}

func opening(b *board.Board) *view.Opening {
	o := &b.Plan.Opening
	if b.Tale.Opening.Stands != state.Playing {
		return nil
	}
	shown := &view.Opening{Name: o.Name, Turn: b.OpeningTurn(), Goal: view.Goal{Text: o.Task}, Left: story.OpeningLeft(nil, b), Siege: len(o.Assaults) > 0}
	if shown.Siege {
		shown.Assault, shown.Assaults = b.Tale.Opening.Broken+1, len(o.Assaults)
		shown.Text += ": assault " + english.Number(shown.Assault) + " of " + english.Number(shown.Assaults)
	}
	if shown.Known = len(shown.Left) > 0; shown.Known {
		shown.At = shown.Left[0]
	}
	if len(shown.Left) > 1 {
		shown.Text += " (" + english.Number(len(shown.Left)) + " left)"
	}
	if o.Turns > 0 {
		shown.Text += " within " + english.Count(o.Turns-shown.Turn, "turn")
	}
	return shown
}

func tasks(b *board.Board, list []view.Task) []view.Task {
	if b.Freed() { // Its dungeons are shut.
		return list
	}
	if story.ForkOpen(b) {
		site := &b.Realm.Sites[story.AskingAt(b)]
		list = append(list, view.Task{Quest: b.Plan.Story.Quests[0].Title, Text: "Answer " + words.Asker(b) + " at " + site.Name, Main: true, At: site.At})
	}
	for quest, beat := range story.Tasks(b) {
		here := b.Here.OnFloor() && b.Here.Site == beat.Site && (beat.Depth == 0 || beat.Depth == b.Here.Depth)
		list = append(list, view.Task{Quest: b.Plan.Story.Quests[quest].Title, Text: beat.Task, Main: quest == 0, At: b.Realm.Sites[beat.Site].At, Here: here})
		if beat.Count > 0 {
			list[len(list)-1].Text += " (" + english.Number(b.Tale.Quests[quest].Kills) + " so far)"
		}
	}
	return list
}

func actors(v *view.View, b *board.Board, all bool) {
	for _, m := range b.Here.Monsters {
		switch {
		case all || foresee.Knows(b, m):
			v.Actors = append(v.Actors, actor(b, m, !all && !b.InSight(m)))
		case m.Glimpsed:
			disguise := item.Stack{ID: m.Breed.Disguise, Count: 1}
			v.Items = append(v.Items, view.Item{Treasure: item.Treasure{Stack: disguise, At: m.At, Source: "scatter"}, Gold: act.GoldFrom(b, disguise)})
		}
	}
	slices.SortStableFunc(v.Actors, func(x, y view.Actor) int { return x.At.Dist2(b.You.At) - y.At.Dist2(b.You.At) })
}

func actor(b *board.Board, m *state.Actor, sensed bool) view.Actor {
	a := view.Actor{
		Body: body(m), ID: m.ID, Species: m.Species, Modifier: m.Modifier, Look: m.Breed.Look, Rank: m.Rank, Level: world.Level(m.Strength),
		Side: m.FightsFor(), Mind: m.Mind, Sensed: sensed, Immortal: m.Breed.Immortal, Warded: b.Waiting(m),
		Reach: m.Breed.Reach, Speed: m.Breed.Pace() * state.TurnTicks / b.Paced(m, state.TurnTicks), Menace: m.Breed.Menace, Darts: m.Breed.Darts, Wary: m.IsWary(),
	}
	a.Name, a.Proper = words.Creature(b.Content, m.Label)
	if who := story.Identity(b, m); who != nil {
		a.Look = who.Look
	}
	a.Business = story.HasBusiness(b, m) || m.Breed.Untouchable
	if d := b.Content.Duties.Get(m.Duty); d != nil && a.Side == view.Foe {
		a.Duty, a.Due, a.Menace = d.ID, m.Due, a.Menace+d.Menace
	}
	if m.IsWindingUp() {
		a.Mind = view.WindingUp
	}
	if master := b.Here.Master(); m.Breed.Fixture {
		a.Fixture, a.Lever = true, master != nil && b.InFight(m) && m.At.Dist(master.At) <= m.Breed.Lever && !master.Has(item.Vulnerable)
	}
	if m.Breed.Still {
		a.Speed = 0
	}
	return a
}

func treasure(v *view.View, b *board.Board, all bool) {
	for i := range b.Here.Treasure {
		switch t := &b.Here.Treasure[i]; {
		case !t.Seen && !all:
		case b.Prop(t.At).Solid && !all:
			if !slices.Contains(v.Boxes, t.At) {
				v.Boxes = append(v.Boxes, t.At)
			}
		default:
			shown := view.Item{
				Treasure: t.Treasure, Gold: act.GoldFrom(b, t.Stack), Buried: b.Cell(t.At).Kind.Solid(), Guarded: act.Guard(b, t) != nil,
				Manual: act.Manual(t) || b.Prop(t.At).Hazard(),
			}
			if t.ID == content.Gold && t.Source != state.Recovered {
				shown.Count = shown.Gold
			}
			v.Items = append(v.Items, shown)
		}
	}
}

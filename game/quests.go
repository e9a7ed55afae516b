package game

import (
	"iter"
	"slices"

	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/lore"
	"lawfall/gen/species"
)

// Progress is how far the hero has got with one quest.
type Progress struct {
	Done  uint32 // a bit for each beat
	Kills int    // towards the beat that asks for them
}

// What a finished story does in the fight with the tyrant.
const (
	woundPercent    = 20 // of full health
	championVigour  = 2  // times a mercenary's health
	forewarnedTurns = 8  // for which a master is exposed to a hero who knows its ways
)

// openBeats visits the quest and the beat of each step whose lock is open. Quests
// that have not begun are left out unless unbegun is set.
func (g *Game) openBeats(unbegun bool) iter.Seq2[int, int] {
	return func(yield func(quest, beat int) bool) {
		for q, progress := range g.Tale.Quests {
			if progress.Done == 0 && !unbegun {
				continue
			}
			for b := range g.Plan.Story.Quests[q].Beats {
				done := g.Tale.Quests[q].Done
				if needs := g.beat(q, b).Needs; done>>b&1 == 0 && done&needs == needs && !yield(q, b) {
					return
				}
			}
		}
	}
}

func (g *Game) beat(quest, beat int) *lore.Beat { return &g.Plan.Story.Quests[quest].Beats[beat] }

func (g *Game) finished(quest int) bool {
	return g.Tale.Quests[quest].Done == 1<<len(g.Plan.Story.Quests[quest].Beats)-1
}

// businessWith returns the first step that talking to someone would complete.
func (g *Game) businessWith(id int) (quest, beat int, ok bool) {
	if r, lives := g.resident(id); lives {
		for q, b := range g.openBeats(true) {
			if step := g.beat(q, b); step.Site == r.site && step.Who == r.Trade && g.holder(r.site, r.Trade) == id {
				return q, b, true
			}
		}
	}
	return 0, 0, false
}

// advanceQuests completes every open step, other than talk, whose deed is done.
func (g *Game) advanceQuests() {
	facing := g.Here.Shut && !g.Tale.Faced
	if g.Tale.Faced = g.Here.Shut; facing {
		g.useForewarning()
	}
	for q, b := range g.openBeats(false) {
		step, done := g.beat(q, b), false
		switch inside := !g.Here.Outdoors() && g.Here.Site == step.Site; step.How {
		case content.Read:
			done = g.Here.Outdoors() && g.Plan.Sites[step.Site].At.Dist(g.hero.At) <= readReach+1
		case content.Take:
			done = slices.ContainsFunc(g.Hero.Gifts, func(s item.Stack) bool { return s.ID == step.Item.ID && s.Title == step.Item.Title })
		case content.Slay:
			if inside {
				g.Tale.Quests[q].Kills += g.Hero.Kills - g.Tale.Deeds.Kills
			}
			done = g.Tale.Quests[q].Kills >= step.Count || slices.Contains(g.Cleared, step.Site)
		case content.Seal:
			done = slices.Contains(g.Cleared, step.Site)
		case content.Face:
			done = inside && facing
		case content.Talk:
		}
		if done {
			g.say(view.Story, step.Text)
			g.complete(q, b)
		}
	}
	g.Tale.Deeds.Kills = g.Hero.Kills
}

// complete marks a step done, pays for it, and says what it has unlocked.
func (g *Game) complete(quest, beat int) {
	q, step := &g.Plan.Story.Quests[quest], g.beat(quest, beat)
	g.Tale.Quests[quest].Done |= 1 << beat
	g.pay(step.Pay, quest)
	g.grant(step.Favour)
	if quest == 0 && beat == 0 {
		note(&g.Tale.Learnt, slices.IndexFunc(g.Plan.Story.History, func(e lore.Event) bool { return e.Kind == "tyrant" }))
	}
	for open, b := range g.openBeats(false) {
		if next := g.beat(open, b); open == quest && next.Needs>>beat&1 != 0 {
			note(&g.Tale.Known, next.Site)
			g.emit(view.Event{Kind: view.Tasked, Of: q.Title, Text: q.Title + ": " + next.Task + ".", Tone: view.Good})
		}
	}
	if g.finished(quest) {
		g.emit(view.Event{Kind: view.Tasked, Of: q.Title, Text: q.Title + ": done.", Tone: view.Good})
	}
}

// pay gives a reward. What is drawn at random is keyed by the quest.
func (g *Game) pay(effects []item.Effect, quest int) {
	for _, e := range effects {
		switch e.Do {
		case item.Coins:
			g.receive(item.Stack{ID: content.Gold, Count: e.Amount})
		case item.Gift:
			gift := item.Stack{ID: e.Of, Count: 1}
			if g.Content.Items.Get(e.Of) == nil {
				gift = g.Content.Loot(g.Plan.Story.Seed.Child("pay").Nth(quest).Rand(), item.Rarity(e.Of), g.Plan.Length.Scale().TopLevel/2)
			}
			g.receive(gift)
		case item.Grow:
			g.favour(e, g.hero.At)
			g.emit(view.Event{Kind: view.Gained, To: g.hero.At, Text: "You gain " + number(e.Amount) + " " + e.Of + ".", Tone: view.Good})
		default:
			g.cause(g.heroOrigin(), []item.Effect{e}, g.hero.At)
		}
	}
}

// grant turns a finished story against the tyrant. With no power left to take, it wounds.
func (g *Game) grant(favour content.Favour) {
	tyrant := g.master()
	switch {
	case favour == "" || tyrant == nil:
	case favour == content.Unmask && tyrant.Stripped < len(tyrant.breed.Powers):
		g.say(view.Good, words.Capital(tyrant.the())+" loses "+tyrant.breed.Powers[tyrant.Stripped].Name+".")
		tyrant.Stripped++
		g.bind(tyrant)
	case favour == content.Champion:
		spawn := species.Spawn{Species: mercenarySpecies, Name: "your champion", At: g.hero.At.Step(g.hero.At.Toward(tyrant.At)), Ecology: -1}
		if ally := g.bring(spawn, tyrant.Strength, view.Ally); ally != nil {
			ally.Full *= championVigour
			ally.Health = ally.Full
		}
	default:
		g.wound(tyrant, tyrant.Full*woundPercent/100, "", "")
	}
}

// useForewarning opens a master's guard to a hero who has heard a true word of how it fights.
func (g *Game) useForewarning() {
	g.makeSense()
	if m := g.master(); m != nil && slices.ContainsFunc(g.Tale.Heard, func(i int) bool {
		r := &g.Plan.Story.Rumours[i]
		return r.True && r.Subject == g.Here.Site && (r.Claim == lore.Fears || r.Claim == lore.Fights)
	}) {
		g.say(view.Good, "What you heard was true, and you see an opening.")
		g.inflict(m, item.Exposed, forewarnedTurns)
	}
}

func (g *Game) showTasks(tasks []view.Task) []view.Task {
	for q, b := range g.openBeats(false) {
		step := g.beat(q, b)
		task := view.Task{Quest: g.Plan.Story.Quests[q].Title, Text: step.Task, Main: q == 0, At: g.Plan.Sites[step.Site].At}
		task.Here = !g.Here.Outdoors() && g.Here.Site == step.Site && (step.Depth == 0 || step.Depth == g.Here.Depth)
		tasks = append(tasks, task)
	}
	return tasks
}

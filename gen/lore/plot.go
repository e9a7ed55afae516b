package lore

import (
	"cmp"
	"slices"
	"strconv"

	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
)

// Quest is an arc as planned for one world: a graph in which each beat is locked
// until the beats that it needs are done.
type Quest struct {
	Arc, Title           string
	Beats                []Beat // in an order in which they can be done
	Finished, Unfinished string
}

// Beat is a step of an arc, bound to a place.
type Beat struct {
	Needs      uint32 // a bit for each earlier beat
	How        content.Deed
	Site       int
	Depth      int        // of the floor where the Item lies
	Who        string     // the trade of the person to talk to
	Item       item.Stack // to take
	Count      int        // of monsters to slay
	Task, Text string
	Pay        []item.Effect
	Favour     content.Favour
}

// homeErrands is how many side quests the start town has at the usual scope.
const homeErrands = 2

// plot tells how the tyrant rose from some event of the history, and plans that
// arc and the towns' errands. A land with no citadel has none of these.
func (w *writer) plot(r *seed.Rand) {
	citadel := w.atlas.nearest(Citadel, w.atlas.Sites[0].At)
	if citadel < 0 {
		return
	}
	n := w.nations[w.Builders[citadel]]
	w.atlas.Sites[citadel].WardenName = w.coin(n, n.Language.Places)
	throne := w.atlas.about(w.c, citadel)
	cast := Words{"tyrant", throne.get("warden"), "title", throne.get("beast"), "citadel", throne.get("place")}
	w.year += r.Between(3, 12)
	for _, arc := range w.arcs(r, false) {
		if words, ok := w.origin(r, arc); ok && w.plan(r, arc, 0, words.With(cast...)) {
			w.History = append(w.History, Event{w.year, "tyrant", w.teller.Fill(arc.Rise, words.With(cast...)), 0})
			w.casts = append(w.casts, cast)
			w.fork(arc.Fork, words.With(cast...))
			break
		}
	}
	w.year += r.Between(1, 3)
	w.record("tyrant", "lawfall", citadel, cast.With("home", w.atlas.Sites[0].Name))

	errands := w.arcs(r, true)
	for _, town := range w.atlas.sites(Town) {
		wanted := grid.Clamp(1+w.Taste.Scope, 0, 2)
		if town == 0 {
			wanted = max(homeErrands+w.Taste.Scope, 1)
		}
		for tries := len(errands); tries > 0 && wanted > 0; tries-- {
			errands = append(errands[1:], errands[0])
			if arc := errands[len(errands)-1]; !w.busy(town, arc) && w.plan(r, arc, town, cast) {
				wanted--
			}
		}
	}
}

// arcs returns the main or the side arcs in the order to try them: a forced one
// first, and comic ones early or late as the player likes.
func (w *writer) arcs(r *seed.Rand, side bool) (order []*content.Arc) {
	var left []*content.Arc
	for i := range w.c.Arcs.All {
		if arc := &w.c.Arcs.All[i]; arc.Side == side && arc.ID == w.Taste.Arc {
			order = append(order, arc)
		} else if arc.Side == side {
			left = append(left, arc)
		}
	}
	for len(left) > 0 {
		i := r.Weighted(len(left), func(i int) int {
			if left[i].Comic {
				return []int{1, 20, 70, 250, 900}[w.Taste.Comedy+2]
			}
			return 100
		})
		order, left = append(order, left[i]), slices.Delete(left, i, i+1)
	}
	return order
}

// busy reports whether the person who would give an errand already gives one.
func (w *writer) busy(town int, arc *content.Arc) bool {
	return slices.ContainsFunc(w.Quests, func(q Quest) bool { return q.Beats[0].Site == town && q.Beats[0].Who == arc.Steps[0].Who })
}

// origin returns the cast of an event that the arc can grow from, if history had one.
func (w *writer) origin(r *seed.Rand, arc *content.Arc) (Words, bool) {
	var events []int
	for i := range w.History {
		if w.History[i].Kind == arc.After {
			events = append(events, i)
		}
	}
	if len(events) == 0 {
		return nil, arc.After == ""
	}
	event := seed.Pick(r, events)
	if arc.After == "relic" || arc.After == "hero" {
		event = events[0] // the champion whose grave is near
	}
	return w.casts[event].With("origin", w.casts[event].get("place")), true
}

// plan searches for a way through the arc, and if there is one adds it as a quest.
func (w *writer) plan(r *seed.Rand, arc *content.Arc, home int, cast Words) bool {
	route := search(arc, w.actions(r, arc, home), home, w.atlas)
	if route == nil {
		return false
	}
	cast = cast.With("home", w.atlas.Sites[home].Name, "giver", w.keyPerson(home, arc.Steps[0].Who))
	if h := w.champion(home); h != nil {
		cast = cast.With(h.words...).With("grave", w.atlas.Sites[h.grave].Name)
	}
	cast = cast.With("kin", w.absentee(home))
	thing := w.teller.part(arc.Thing, cast)
	if thing == "" && arc.Thing != "" {
		return false
	}
	cast = cast.With("thing", thing)
	w.raiseCairns(route, home)
	for _, act := range route { // an earlier step may speak of where a later one leads
		if w.atlas.Sites[act.site].Kind == Dungeon && cast.get("lair") == "" {
			cast = cast.With("lair", w.atlas.Sites[act.site].Name, "keeper", w.atlas.Sites[act.site].WardenName)
		} else if act.step.At == Town {
			cast = cast.With("other", w.atlas.Sites[act.site].Name)
		}
	}
	q := Quest{Arc: arc.ID, Title: w.teller.Fill(cmp.Or(arc.Title, arc.Name), cast), Finished: w.teller.Fill(arc.Finished, cast), Unfinished: w.teller.Fill(arc.Unfinished, cast)}
	for i, act := range route {
		beat := w.bind(r, act, cast)
		for j, earlier := range route[:i] {
			if slices.Contains(act.step.Needs, earlier.step.Gives) {
				beat.Needs |= 1 << j
			}
		}
		q.Beats = append(q.Beats, beat)
	}
	w.Quests = append(w.Quests, q)
	return true
}

// champion returns the dead hero whose grave is nearest to a town.
func (w *writer) champion(town int) *hero {
	grave := w.atlas.nearest(Grave, w.atlas.Sites[town].At)
	for _, h := range w.dead {
		if town == 0 && h.nation.index == 0 || town != 0 && h.grave == grave {
			return h
		}
	}
	return nil
}

// raiseCairns places the sites that the plan made up, each on the way from the step
// before it to the step after.
func (w *writer) raiseCairns(route []action, home int) {
	from := home
	for i := range route {
		if route[i].step.At == Cairn {
			to := route[min(i+1, len(route)-1)].site
			near := w.atlas.Sites[from].At.Add(w.atlas.Sites[to].At.Mul(2)).Div(3)
			route[i].site = w.found(Cairn, w.nations[w.Builders[home]], near, "")
		}
		from = route[i].site
	}
}

func (w *writer) bind(r *seed.Rand, act action, cast Words) Beat {
	step := act.step
	beat := Beat{How: step.How, Site: act.site, Who: step.Who, Count: step.Count, Pay: step.Pay, Favour: step.Favour}
	words := cast.With(w.atlas.about(w.c, act.site)...).With("count", strconv.Itoa(step.Count), "person", w.keyPerson(act.site, step.Who))
	if step.How == content.Take {
		beat.Depth = r.Between(1, max(w.atlas.Sites[act.site].Floors-1, 1))
		beat.Item = item.Stack{ID: step.Item, Title: cast.get("thing"), Count: 1}
		words = words.With("floor", strconv.Itoa(beat.Depth))
	}
	beat.Task, beat.Text = w.teller.Fill(step.Task, words), w.teller.Fill(step.Text, words)
	return beat
}

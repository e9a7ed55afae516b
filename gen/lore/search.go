package lore

import (
	"slices"

	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
)

// action is a step of an arc at one of the sites where it could happen.
type action struct {
	step *content.Step
	site int
	cost int // in steps walked, besides getting there
}

// Tuning of the planner.
const (
	whim       = 90 // the most, in steps walked, that chance adds to an action's cost
	danger     = 60 // steps walked that the planner would give to go one level easier
	candidates = 3  // of each kind of site, only so many nearest to home are tried
)

// actions binds every step to the sites that suit it.
func (w *writer) actions(r *seed.Rand, arc *content.Arc, home int) (all []action) {
	from := w.atlas.Sites[home].At
	for i := range arc.Steps {
		step := &arc.Steps[i]
		sites := slices.DeleteFunc(w.atlas.sites(step.At), func(site int) bool { return site == home })
		switch h := w.champion(home); {
		case step.At == "home" || step.At == Cairn:
			sites = []int{home}
		case step.At == Grave && h != nil:
			sites = []int{h.grave}
		case step.At == Grave:
			sites = nil
		}
		slices.SortStableFunc(sites, func(a, b int) int { return w.atlas.Sites[a].At.Dist(from) - w.atlas.Sites[b].At.Dist(from) })
		for _, site := range sites[:min(len(sites), candidates)] {
			if step.How != content.Talk || w.employs(site, step.Who) {
				all = append(all, action{step, site, 1 + r.Below(whim) + danger*w.atlas.Sites[site].Level})
			}
		}
	}
	return all
}

// employs reports whether a town is large enough to have someone of the trade.
func (w *writer) employs(town int, trade string) bool {
	size := slices.Index([]string{"hamlet", "village", "town", "city"}, w.atlas.Sites[town].Form)
	return w.c.Trades.Get(trade).From <= size
}

// situation is a state of the search: what has been gained, and where the hero is.
type situation struct {
	facts uint32
	site  int
}

// search returns the cheapest series of actions that gains all of the arc's goals,
// or nil if there is none.
func search(arc *content.Arc, actions []action, home int, atlas *Atlas) []action {
	facts := func(names ...string) (set uint32) {
		for _, name := range names {
			set |= 1 << (1 + slices.IndexFunc(arc.Steps, func(s content.Step) bool { return s.Gives == name }))
		}
		return set
	}
	type plan struct {
		situation
		route []action
	}
	var queue grid.Queue[plan]
	seen, goal := map[situation]bool{}, facts(arc.Goal...)
	for queue.Push(plan{situation: situation{site: home}}, 0); queue.Len() > 0; {
		now, spent := queue.Pop()
		if now.facts&goal == goal {
			return now.route
		}
		if seen[now.situation] {
			continue
		}
		seen[now.situation] = true
		for _, act := range actions {
			if needs, gives := facts(act.step.Needs...), facts(act.step.Gives); now.facts&needs == needs && now.facts&gives == 0 {
				walk := atlas.Sites[now.site].At.Dist(atlas.Sites[act.site].At)
				queue.Push(plan{situation{now.facts | gives, act.site}, append(slices.Clip(now.route), act)}, spent+walk+act.cost)
			}
		}
	}
	return nil
}

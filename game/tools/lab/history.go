package lab

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawfall/game/client/scene/chart"
	"lawfall/game/world"
	"lawfall/gen/art"
	"lawfall/gen/lore"
)

func makeHistory(o *Order) Result {
	o.length()
	o.sliders(world.Drama, world.Scope, world.Comedy, world.Mystery)
	o.settings.Tune.Arc = o.tailor("arc", "arc")
	plan := o.plan()
	story := plan.Story
	layers := []Node{
		listing("peoples", story.Peoples, func(p lore.People) Node { return fact(p.Name, nil, describePeople(p)...) }),
		listing("chronicle", story.History, describeEvent),
		listing("quests", story.Quests, func(q lore.Quest) Node {
			quest := measure(q.Title, len(q.Beats), "steps")
			quest.Parts = Each(q.Beats, func(b lore.Beat) Node {
				return fact(b.Task, nil, fact("at", plan.Sites[b.Site].Name), fact("", b.Text))
			})
			return quest
		}),
		listing("rumours", story.Rumours, describeRumour),
	}
	layer := o.layer(Each(layers, func(n Node) string { return n.Name })...)
	const chronicle, quests = 1, 2
	labelled := o.shows("labels", "Names and years", true)
	return Result{
		Title: story.Quests[0].Title,
		Tree:  func() []Node { return layers[:layer+1] },
		Draw: func() *Figure {
			a := drawLand(o.c, plan, plan.Law(o.c, world.Era{}), landLayer{last: connected, field: chart.Plain})
			if layer >= quests {
				a.traceQuests()
			}
			for i := 0; labelled && i < len(plan.Sites); i++ {
				text := plan.Sites[i].Name
				if years := yearsAt(story.History, i); layer >= chronicle && years != "" {
					text += " (" + years + ")"
				}
				a.caption(text, a.under(plan.Sites[i].At), crest(story.Peoples[story.Builders[i]]).Shade(4))
			}
			for _, people := range story.Peoples {
				a.explain("built by the "+people.Name, crest(people).Shade(4))
			}
			return a.Figure
		},
	}
}

// yearsAt returns the span of the events that can be learnt of at a site.
func yearsAt(history []lore.Event, site int) string {
	var years []int
	for _, e := range history {
		if e.Site == site {
			years = append(years, e.Year)
		}
	}
	if years == nil {
		return ""
	}
	return strings.Join(Each(slices.Compact([]int{slices.Min(years), slices.Max(years)}), strconv.Itoa), "–")
}

// traceQuests joins the sites of each quest in the order of its steps.
func (a atlas) traceQuests() {
	for i, quest := range a.plan.Story.Quests {
		for j := 1; j < len(quest.Beats); j++ {
			from, to := a.pixel(a.plan.Sites[quest.Beats[j-1].Site].At), a.pixel(a.plan.Sites[quest.Beats[j].Site].At)
			a.canvas().Line(from.X, from.Y+1, to.X, to.Y+1, art.Ink.Shade(0))
			a.canvas().Line(from.X, from.Y, to.X, to.Y, hue(i))
		}
		a.explain(quest.Title, hue(i))
	}
}

func crest(p lore.People) art.Ramp { return art.Nth([]string{p.Colour}, 0, art.Bone) }

func describePeople(p lore.People) []Node {
	sounds := func(name string, list []string) Node { return fact(name, strings.Join(list, " ")) }
	l := p.Language
	return []Node{
		fact("god", p.God), fact("colour", p.Colour),
		fact("language", nil, sounds("words begin", l.Onsets), sounds("vowels", l.Vowels), sounds("between vowels", l.Links),
			sounds("places end", l.Places), sounds("women end", l.Women), sounds("men end", l.Men)),
	}
}

func describeEvent(e lore.Event) Node { return fact(fmt.Sprint("year ", e.Year), e.Text) }

func describeRumour(r lore.Rumour) Node { return fact(strconv.FormatBool(r.True), r.Text) }

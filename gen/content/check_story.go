package content

import (
	"fmt"
	"slices"
	"strings"

	"lawfall/gen/item"
)

type reporter = func(table, id, problem, mend string)

// maxSteps is how many steps an arc's facts have bits for.
const maxSteps = 16

func (c *Content) checkStory(report reporter) {
	for _, p := range c.Phrases.All {
		if len(p.Say) == 0 {
			report("phrase", p.ID, "it has nothing to say", "add a line to say")
		}
		c.checkLines(report, "phrase", p.ID, p.Say...)
	}
	for _, t := range c.Trades.All {
		if c.Species.Get(t.Species) == nil {
			report("trade", t.ID, fmt.Sprintf("there is no species %q", t.Species), `use "townsfolk"`)
		}
		if !slices.Contains([]string{"", "bed", "forge", "blessing", "lessons", "ride", "pardon"}, t.Service) {
			report("trade", t.ID, fmt.Sprintf("there is no service %q", t.Service), "use bed, forge, blessing, lessons, ride or pardon")
		}
	}
	for i := range c.Buildings.All {
		c.checkBuilding(report, &c.Buildings.All[i])
	}
	for i := range c.Arcs.All {
		c.checkArc(report, &c.Arcs.All[i])
	}
}

// checkLines finds unclosed brackets, and calls of phrases that do not exist.
func (c *Content) checkLines(report reporter, table, id string, lines ...string) {
	for _, line := range lines {
		for _, pair := range []string{"{}", "<>", "[]"} {
			if strings.Count(line, pair[:1]) != strings.Count(line, pair[1:]) {
				report(table, id, fmt.Sprintf("%q has an unmatched bracket", line), "pair each "+pair[:1]+" with a "+pair[1:])
			}
		}
		for _, call := range strings.Split(line, "<")[1:] {
			if name, _, _ := strings.Cut(call, ">"); c.Phrases.Get(name) == nil {
				report(table, id, fmt.Sprintf("there is no phrase %q", name), "add it, or mend the spelling")
			}
		}
	}
}

func (c *Content) checkBuilding(report reporter, b *Building) {
	const widest = 12 // tiles
	fault := func(problem, mend string) { report("building", b.ID, problem, mend) }
	if len(b.Rooms) == 0 || b.Depth < 2 || b.Depth > widest ||
		slices.ContainsFunc(b.Rooms, func(r Chamber) bool { return r.Width < 2 || r.Width > widest || r.Floor != 0 && !r.Floor.Safe() }) {
		fault("its rooms cannot be built", "give it at least one room with a safe floor, from 2 to 12 tiles each way")
	}
	props := []string{b.Sign}
	for _, room := range b.Rooms {
		for _, f := range room.Furniture {
			props = append(props, f.Prop, f.Round)
			if !slices.Contains([]string{"back", "corner", "wall", "middle", "rows"}, f.Place) {
				fault(fmt.Sprintf("furniture cannot be placed at %q", f.Place), "use back, corner, wall, middle or rows")
			}
			if c.Items.Get(f.Holds) == nil && !slices.Contains([]item.Rarity{"", item.Trash, item.Common, item.Rare}, item.Rarity(f.Holds)) {
				fault(fmt.Sprintf("furniture cannot hold %q", f.Holds), "name an item, or trash, common or rare")
			}
		}
	}
	missing(fault, "prop", &c.Props, props...)
	missing(fault, "material", &c.Materials, b.Material)
	missing(fault, "trade", &c.Trades, b.Trades...)
	missing(fault, "item", &c.Items, b.Staples...)
}

func missing[T any](fault func(problem, mend string), kind string, table *Table[T], ids ...string) {
	for _, id := range ids {
		if table.Get(id) == nil {
			fault(fmt.Sprintf("there is no %s %q", kind, id), "add it, or mend the spelling")
		}
	}
}

func (c *Content) checkArc(report reporter, a *Arc) {
	fault := func(problem, mend string) { report("arc", a.ID, problem, mend) }
	if len(a.Steps) == 0 || len(a.Steps) > maxSteps || len(a.Goal) == 0 || a.Steps[0].How != Talk || a.Steps[0].At != "home" {
		fault("it cannot be planned", "give it a goal and up to 16 steps, of which the first is a talk at home")
		return
	}
	if !slices.Contains([]string{"", "war", "pact", "hero", "relic", "plague", "law", "omen", "plenty", "folly"}, a.After) {
		fault(fmt.Sprintf("history has no event %q", a.After), "use war, pact, hero, relic, plague, law, omen, plenty or folly")
	}
	c.checkLines(report, "arc", a.ID, a.Title, a.Rise, a.Thing, a.Finished, a.Unfinished)
	places := map[Deed][]string{
		Talk: {"home", "town"}, Read: {"grave", "ruin", "cairn"}, Take: {"dungeon"}, Slay: {"dungeon"}, Seal: {"dungeon"}, Face: {"citadel"},
	}
	var gained []string
	for _, step := range a.Steps {
		c.checkLines(report, "arc", a.ID, step.Task, step.Text)
		switch {
		case !slices.Contains(places[step.How], step.At):
			fault(fmt.Sprintf("the hero cannot %q at %q", step.How, step.At), "talk at home or town; read at grave, ruin or cairn; take, slay or seal at dungeon; face at citadel")
		case step.How == Talk:
			missing(fault, "trade", &c.Trades, step.Who)
		case step.How == Take && (a.Thing == "" || c.Items.Get(step.Item) == nil || c.Items.Get(step.Item).Kind != item.Quest):
			fault("a step has nothing to take", "give the arc a thing, and the step an item of the kind quest")
		}
		if !slices.Contains([]Favour{"", Unmask, Wound, Champion}, step.Favour) {
			fault(fmt.Sprintf("there is no favour %q", step.Favour), "use unmask, wound or champion")
		}
		if !slices.ContainsFunc(step.Needs, func(need string) bool { return !slices.Contains(gained, need) }) {
			gained = append(gained, step.Gives)
		} else {
			fault(fmt.Sprintf("a step needs %q before any step gives it", step.Needs), "put the steps in order")
		}
	}
	if slices.ContainsFunc(a.Goal, func(goal string) bool { return !slices.Contains(gained, goal) }) {
		fault("no step gives its goal", "mend the goal or the steps")
	}
}

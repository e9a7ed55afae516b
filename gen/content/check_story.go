package content

import (
	"fmt"
	"strings"

	"lawfall/gen/item"
)

const (
	maxSteps   = 16 // of an arc
	widestRoom = 12 // in tiles
)

// reporter is told of each fault that a check finds.
type reporter = func(table, id, problem, mend string)

func (c *Content) checkStory(report reporter) {
	for _, p := range c.Phrases.All {
		a := c.audit(report, "phrase", p.ID)
		a.Given("line to say", len(p.Say) > 0)
		a.lines(p.Say...)
	}
	for _, t := range c.Trades.All {
		a := c.audit(report, "trade", t.ID)
		Exists(a, "species", &c.Species, t.Species)
		OneOf(a, "service", t.Service, "", "bed", "forge", "blessing", "lessons", "ride", "pardon")
	}
	for _, q := range c.Quirks.All {
		a := c.audit(report, "quirk", q.ID)
		a.Given("name", q.Name != "")
		a.Between("markup", q.Markup, -40, 100)
		OneOf(a, "want", item.Kind(q.Wants), "", item.Gold, Tidings, Vengeance, item.Potion, item.Scroll, item.Bomb, item.Weapon, item.Armour, item.Wand, item.Charm)
		OneOf(a, "thing to tell", q.Tells, "", Secrets, Script)
		a.Given("pay for its want, or anything to tell before the warden is dead", q.Wants == "" || len(q.Pay) > 0 && q.Tells == "" || q.Tells != "" && q.Wants != Vengeance)
	}
	for i := range c.Buildings.All {
		c.audit(report, "building", c.Buildings.All[i].ID).building(&c.Buildings.All[i])
	}
	for i := range c.Arcs.All {
		c.audit(report, "arc", c.Arcs.All[i].ID).arc(&c.Arcs.All[i])
	}
	for i := range c.Openings.All {
		c.audit(report, "opening", c.Openings.All[i].ID).opening(&c.Openings.All[i])
	}
	if len(c.Openings.All) > 0 {
		c.audit(report, "opening", c.Openings.IDs[0]).Given(`fellow that a run can begin in, and one whose goal is "hold" for a dash`, len(c.OpeningsFor(false)) > 0 && len(c.OpeningsFor(true)) > 0)
	}
}

// lines finds unclosed brackets, and calls of phrases that do not exist.
func (a Audit) lines(lines ...string) {
	for _, line := range lines {
		for _, pair := range []string{"{}", "<>", "[]"} {
			if strings.Count(line, pair[:1]) != strings.Count(line, pair[1:]) {
				a.Fault(fmt.Sprintf("%q has an unmatched bracket", line), "pair each "+pair[:1]+" with a "+pair[1:])
			}
		}
		for _, call := range strings.Split(line, "<")[1:] {
			name, _, _ := strings.Cut(call, ">")
			Exists(a, "phrase", &a.Phrases, name)
		}
	}
}

func (a Audit) building(b *Building) {
	a.Given("room", len(b.Rooms) > 0)
	a.Between("depth", b.Depth, 2, widestRoom)
	a.Between("weight", b.Weight, 0, 1000)
	Exists(a, "prop", &a.Props, b.Sign)
	Exists(a, "material", &a.Materials, b.Material)
	Exists(a, "trade", &a.Trades, b.Trades...)
	Exists(a, "item", &a.Items, b.Staples...)
	for _, room := range b.Rooms {
		a.Between("room's width", room.Width, 2, widestRoom)
		a.Given("safe floor", room.Floor == 0 || room.Floor.Safe())
		for _, f := range room.Furniture {
			Exists(a, "prop", &a.Props, f.Prop, f.Round)
			OneOf(a, "place", f.Place, "back", "corner", "wall", "middle", "rows")
			if a.Items.Get(f.Holds) == nil {
				OneOf(a, "item or rarity", item.Rarity(f.Holds), "", item.Trash, item.Common, item.Rare)
			}
		}
	}
}

func (a Audit) arc(arc *Arc) {
	a.Given("name", arc.Name != "")
	a.Given("goal", len(arc.Goal) > 0)
	a.Between("number of steps", len(arc.Steps), 1, maxSteps)
	OneOf(a, "event", arc.After, "", "war", "pact", "hero", "relic", "plague", "law", "omen", "plenty", "folly")
	a.lines(arc.lines()...)
	a.fork(&arc.Fork)
	a.Given("place for a fork, being an errand", !arc.Side || len(arc.Fork.Ways) == 0)
	var gained []string
	for i, step := range arc.Steps {
		if i == 0 && (step.How != Talk || step.At != "home") || i > 0 && len(step.Needs) == 0 {
			a.Fault("it has no single beginning", "begin with a talk at home, and give every other step a need")
		}
		a.step(arc, &step)
		for _, need := range step.Needs {
			OneOf(a, "need, as no earlier step gives it", need, gained...)
		}
		gained = append(gained, step.Gives)
	}
	for _, goal := range arc.Goal {
		OneOf(a, "goal, as no step gives it", goal, gained...)
	}
}

func (a Audit) step(arc *Arc, step *Step) {
	OneOf(a, "favour", step.Favour, "", Unmask, Wound, Champion)
	OneOf(a, "deed", step.How, Talk, Read, Take, Slay, Seal, Face)
	places := []string{"dungeon"}
	switch step.How {
	case Talk:
		places = []string{"home", "town"}
		Exists(a, "trade", &a.Trades, step.Who)
	case Read:
		places = []string{"grave", "ruin", "cairn"}
	case Face:
		places = []string{"citadel"}
	case Take:
		sought := a.Items.Get(step.Item)
		a.Given("thing and item of the kind quest to take", arc.Thing != "" && sought != nil && sought.Kind == item.Quest)
	default:
	}
	OneOf(a, "place to "+string(step.How), step.At, places...)
}

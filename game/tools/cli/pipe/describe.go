package pipe

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// The usual view reaches this many tiles from the hero, and lists this many items.
const reachEast, reachSouth, listedItems = 20, 9, 6

// scene prints the view as it stands.
func (p *player) scene() {
	v := p.run.View()
	p.stale = false
	p.status(v)
	p.chart(v, grid.Box(v.Hero.At.X-reachEast, v.Hero.At.Y-reachSouth, 2*reachEast+1, 2*reachSouth+1))
	for i := range v.Actors {
		p.say("%c) %s", letter(i), creature(v, &v.Actors[i]))
	}
	loot := slices.SortedStableFunc(slices.Values(v.Items), func(a, b view.Item) int {
		return cmp.Compare(a.At.Dist2(v.Hero.At), b.At.Dist2(v.Hero.At))
	})
	for _, found := range loot[:min(len(loot), listedItems)] {
		p.say("* %s", treasure(v, found))
	}
	for _, mark := range v.Marks {
		if mark.At == v.Hero.At {
			p.say("! This tile will be struck for %d after your next action.", mark.Damage)
		}
	}
	if v.Outcome != view.Unfinished {
		p.say("You %s. %s", v.Outcome, v.Cause)
		p.say("%s", strings.Join(p.run.Ending(), " "))
		return
	}
	p.carried(v)
	p.choices(v)
}

func (p *player) status(v *view.View) {
	where := fmt.Sprintf("day %d, %s, dawn in %d", v.Sky.Day, v.Sky.Weather, v.Sky.ToDawn)
	if !v.Place.Outdoors() {
		where = fmt.Sprintf("floor %d of %d, Bailiff in %d", v.Place.Depth, v.Place.Depths, v.Place.Bailiff)
	}
	hero := &v.Hero
	p.say("Turn %d. %s, danger %d, %s.", v.Turn, v.Place.Name, v.Place.Level, where)
	p.say("Health %d/%d%s, gold %d, keys %d, seals %d/%d.", hero.Health, hero.Full, statuses(&hero.Body), hero.Gold, hero.Keys, hero.Seals, hero.SealsNeeded)
	if v.Goal.Known {
		p.say("Goal: %s (%s)", v.Goal.Text, offset(v, v.Goal.At))
	} else {
		p.say("Goal: %s", v.Goal.Text)
	}
	if v.Stone != nil {
		p.say("A stone reads: %s", v.Stone.Text)
	}
	for _, task := range v.Tasks {
		if task.Here || v.Place.Outdoors() {
			p.say("Quest: %s", task.Text)
		}
	}
}

func statuses(body *view.Body) string {
	var text string
	for status, turns := range body.Status {
		if turns > 0 {
			text += fmt.Sprintf(", %s %d", item.Status(status), turns)
		}
	}
	return text
}

func creature(v *view.View, actor *view.Actor) string {
	text := fmt.Sprintf("%s at %s", actor.Name, offset(v, actor.At))
	switch actor.Side {
	case view.Neutral:
		return text + ", peaceful"
	case view.Ally:
		return text + fmt.Sprintf(", ally, health %d/%d", actor.Health, actor.Full)
	}
	text += fmt.Sprintf(", %s, health %d/%d%s; deals %d, takes %d", actor.Mind, actor.Health, actor.Full, statuses(&actor.Body), actor.Deals, actor.Takes)
	if actor.Reach > 1 {
		text += fmt.Sprintf(", reach %d", actor.Reach)
	}
	if actor.Speed != 100 {
		text += fmt.Sprintf(", speed %d%%", actor.Speed)
	}
	if actor.Rank != "" {
		text += fmt.Sprintf(" (%s)", actor.Rank)
	}
	return text
}

func treasure(v *view.View, found view.Item) string {
	text := fmt.Sprintf("%s at %s", words.Name(v.Content, found.Stack), offset(v, found.At))
	switch {
	case found.Price > 0:
		text += fmt.Sprintf(", for %d gold", found.Price)
	case found.Buried:
		text += ", in the wall"
	case found.Guarded:
		text += ", guarded"
	}
	return text
}

func held(v *view.View, slot int) string {
	text := fmt.Sprintf("[%s] %s", slotName(slot), words.Name(v.Content, v.Hero.Slots[slot]))
	if left, full := v.Charges(slot); full > 0 {
		text += fmt.Sprintf(" %d/%d", left, full)
	}
	return text
}

func (p *player) carried(v *view.View) {
	var names []string
	for slot, stack := range v.Hero.Slots {
		if stack.ID != "" {
			names = append(names, held(v, slot))
		}
	}
	p.say("%s", strings.Join(names, "  "))
}

func (p *player) choices(v *view.View) {
	if v.Act != "" {
		p.say("act: %s", v.Act)
	}
	if v.Offer == nil {
		return
	}
	p.say("%s", strings.TrimSuffix(v.Offer.Title+": "+v.Offer.Text, ": "))
	for i, option := range v.Offer.Options {
		label := option.Label
		if option.Price > 0 {
			label += fmt.Sprintf(" (%d gold)", option.Price)
		}
		p.say("choose %d: %s", i+1, strings.TrimSuffix(label+" - "+option.Detail, " - "))
	}
}

func (p *player) entry(title string, facts ...string) {
	p.say("%s", title)
	for _, fact := range facts {
		if fact != "" {
			p.say("    %s", fact)
		}
	}
}

func (p *player) pack(v *view.View) {
	for slot, stack := range v.Hero.Slots {
		if stack.ID != "" {
			p.entry(held(v, slot), words.Facts(v.Content, stack)...)
		}
	}
	for _, gift := range v.Hero.Gifts {
		p.entry(words.Name(v.Content, gift), words.Facts(v.Content, gift)...)
	}
}

func (p *player) sites(v *view.View) {
	for _, site := range v.Sites {
		if !site.Known {
			continue
		}
		text := fmt.Sprintf("%s: %s, %s, %d tiles %s, danger %d", site.ID, site.Name, site.Kind,
			site.At.Dist(v.Place.Surface), v.Place.Surface.Toward(site.At), site.Level)
		if site.Cleared {
			text += ", seal taken"
		} else if site.Reward != "" {
			text += fmt.Sprintf(", reward: %s", site.Reward)
		}
		p.say("%s", text)
	}
}

func (p *player) look(args []string) error {
	if len(args) == 0 {
		p.stale = true
		return nil
	}
	v := p.run.View()
	at, err := target(v, args)
	if err != nil {
		return err
	}
	if actor := v.ActorAt(at); actor != nil {
		p.entry(creature(v, actor), words.Actor(v, *actor)...)
	}
	for _, found := range v.Items {
		if found.At == at {
			p.entry(treasure(v, found), append(words.Facts(v.Content, found.Stack), words.Compare(v, found.Stack)...)...)
		}
	}
	p.entry(words.Cell(v.Content, v.Map.At(at)))
	return nil
}

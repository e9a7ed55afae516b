package pipe

import (
	"cmp"
	"fmt"
	"strings"

	"lawfall/gen/content"
)

// listedLoot is how many of the nearest treasures the text lists.
const listedLoot = 6

func (s *scene) write(out *page) {
	out.say("Turn %d. %s.", s.Turn, s.Place)
	seals := ""
	if s.Hero.SealsNeeded > 0 {
		seals = fmt.Sprintf(", seals %d/%d", s.Hero.Seals, s.Hero.SealsNeeded)
	}
	out.say("Health %s, gold %d, keys %d%s.", s.Hero.body, s.Hero.Gold, s.Hero.Keys, seals)
	if s.Hero.Ore > 0 {
		out.say("Ore %d, for an anvil or a smith.", s.Hero.Ore)
	}
	if s.Turn == 0 {
		out.say("%s", strings.TrimSuffix("Calling: "+s.Calling+". "+s.Rule, " "))
		for _, decree := range s.Decrees {
			out.say("Decree of %s", decree)
		}
	}
	if s.Opening != nil {
		out.say("First, if you will: %s", s.Opening)
	}
	if s.Goal != nil {
		out.say("Goal: %s", s.Goal)
	}
	if s.Stone != "" {
		out.say("A stone reads: %s", s.Stone)
	}
	for _, quest := range s.Quests {
		out.say("Quest: %s", quest)
	}
	s.Map.write(out)
	if s.Ground != nil {
		s.Ground.write(out)
	}
	for _, c := range s.Creatures {
		out.say("%s) %s%s", c.Letter, c, s.aimOf(c))
	}
	for _, l := range s.Loot[:min(len(s.Loot), listedLoot)] {
		out.say("* %s", l)
	}
	if len(s.Hazards) > 0 {
		out.say("To turn against them: %s", strings.Join(each(s.Hazards, hazard.String), ", "))
	}
	if len(s.Wrecks) > 0 {
		out.say("Wrecks that reboot against you, or as your drone if you step on them first: %s", strings.Join(each(s.Wrecks, wreck.String), ", "))
	}
	if len(s.Twitching) > 0 {
		out.say("Corpses that will rise unless trodden on or burnt: %s", strings.Join(each(s.Twitching, offset.String), ", "))
	}
	if s.Goal == nil {
		out.say("You %s. %s", s.Outcome, s.Cause)
		out.say("%s", strings.Join(s.Ending, " "))
		return
	}
	s.warn(out)
	if len(s.Steps) > 0 {
		out.say("Health lost to: %s", strings.Join(each(s.Steps, step.String), ", "))
	}
	out.say("%s", strings.Join(each(s.Pack, held.String), "  "))
	if len(s.Build) > 0 {
		out.say("Boons: %s", strings.Join(each(s.Build, func(b content.Schooling) string { return fmt.Sprint(b.School, " ", b.Boons) }), ", "))
	}
	if s.Act != "" {
		out.say("act: %s", s.Act)
	}
	if s.Offer != nil {
		out.say("%s", strings.TrimSuffix(s.Offer.Title+": "+s.Offer.Text, ": "))
		for i, o := range s.Offer.Options {
			out.say("choose %d: %s", i+1, o)
		}
	}
}

// aimOf lists the tiles that a creature has marked within two steps of the hero.
func (s *scene) aimOf(c creature) (text string) {
	for _, m := range s.Marks {
		if m.By == c.Letter && max(m.At[0], -m.At[0], m.At[1], -m.At[1]) <= 2 {
			text = cmp.Or(text, "; marks") + " " + m.At.String()
		}
	}
	return text
}

// warn tells of the attacks on the hero's own tile, all together.
func (s *scene) warn(out *page) {
	aimed, damage := false, 0
	for _, m := range s.Marks {
		if m.At == (offset{}) {
			aimed, damage = true, damage+m.Damage
		}
	}
	if damage > 0 {
		out.say("! This tile will be struck for %d if you wait.", damage)
	} else if aimed {
		out.say("! An attack is aimed at this tile, though that one will do no damage if you wait.")
	}
}

func (p place) String() string {
	if s := p.Stratum; s != nil {
		return fmt.Sprintf("%s, danger %d, layer %d of %d, %d turns to dig a tile, dawn in %d", p.Name, p.Danger, s.Layer, s.Layers, s.DigTurns, s.DawnIn)
	}
	if d := p.Dungeon; d != nil {
		return fmt.Sprintf("%s, danger %d, floor %d of %d, Bailiff in %d", p.Name, p.Danger, d.Floor, d.Floors, d.BailiffIn)
	}
	return fmt.Sprintf("%s, danger %d, day %d, %s, dawn in %d", p.Name, p.Danger, p.Sky.Day, p.Sky.Weather, p.Sky.DawnIn)
}

func (b body) String() string {
	text := fmt.Sprintf("%d/%d", b.Health, b.MaxHealth)
	for _, s := range b.Statuses {
		text += fmt.Sprintf(", %s %d", s.ID, s.Turns)
	}
	if b.On != "" {
		text += ", on " + b.On
	}
	return text
}

func (g goal) String() string {
	if g.At == nil {
		return g.Text
	}
	return fmt.Sprintf("%s (%s)", g.Text, g.At)
}

func (c creature) String() string {
	text := fmt.Sprintf("%s at %s", c.Name, c.At)
	switch c.Side {
	case peaceful:
		return text + ", peaceful"
	case ally:
		return text + fmt.Sprintf(", ally, health %s", c.body) + c.suffering()
	}
	if c.Fixture {
		return text + ", a fixture: any harm sets it off"
	}
	if c.Due > 0 {
		text += fmt.Sprintf(", %s with a count of %d", strings.ToUpper(c.Duty), c.Due)
	} else if c.Duty != "" {
		text += ", " + strings.ToUpper(c.Duty)
	}
	text += fmt.Sprintf(", %s, health %s; deals %d, takes %d", c.Mind, c.body, c.Deals, c.Takes)
	if c.Dies {
		text += " and dies"
	}
	if c.Why != nil {
		text += " (" + strings.Join(c.Why, ", ") + ")"
	}
	if c.Next > 0 {
		text += fmt.Sprintf(", next: %s for %d if you wait", cmp.Or(c.NextWith, "a blow"), c.Next)
	}
	if c.Next == 0 && c.Intent != "" {
		text += ", will " + c.Intent + " if you wait"
	}
	if c.Power != "" {
		text += " (" + c.Power + ")"
	}
	if c.Blinks {
		text += fmt.Sprintf(", reappears at %s", c.StepsTo)
	} else if c.StepsTo != nil {
		text += fmt.Sprintf(", moves to %s", c.StepsTo)
	}
	text += c.suffering()
	if c.Answer != nil {
		text += fmt.Sprintf(", answers a blow with %d", *c.Answer)
	}
	if c.Wary {
		text += ", wary"
	}
	if c.Reach > 1 {
		text += fmt.Sprintf(", reach %d", c.Reach)
	}
	if c.Speed != 100 {
		text += fmt.Sprintf(", speed %d%%", c.Speed)
	}
	if c.Rank != "" {
		text += fmt.Sprintf(" (%s)", c.Rank)
	}
	return text
}

func (c creature) suffering() string {
	if c.Suffers == 0 {
		return ""
	}
	return fmt.Sprintf(", loses %d if you wait", c.Suffers)
}

func (s stack) String() string {
	if s.Count > 1 {
		return fmt.Sprintf("%s ×%d", s.Name, s.Count)
	}
	return s.Name
}

func (l loot) String() string {
	text := fmt.Sprintf("%s at %s", l.stack, l.At)
	switch {
	case l.Price > 0:
		text += fmt.Sprintf(", for %d gold", l.Price)
	case l.Buried:
		text += ", in the wall"
	case l.Guarded:
		text += ", guarded"
	}
	return text
}

func (h held) String() string {
	text := fmt.Sprintf("[%s] %s", h.Slot, h.stack)
	if h.Charges != nil {
		text += fmt.Sprintf(" %d/%d", h.Charges[0], h.Charges[1])
	}
	return text
}

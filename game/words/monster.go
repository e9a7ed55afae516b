package words

import (
	"slices"
	"strings"

	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

// Actor describes a monster as it stands: damage both ways, what it is about, and
// then all that its kind can do.
func Actor(v *view.View, a view.Actor) []string {
	state := []string{a.Mind.String()}
	for s := range item.Statuses {
		if a.Is(s) {
			state = append(state, s.String())
		}
	}
	facts := []string{"Level " + number(a.Level) + ", " + list(state) + "."}
	switch {
	case a.Mind == view.Caged:
		return []string{"A captive. Walk into the cage to free it, and it will fight beside you."}
	case a.Side == view.Neutral:
		return nil
	case a.Side == view.Ally:
		facts = append(facts, "It fights for you.")
	case a.Immortal:
		facts = append(facts, "It cannot be harmed. It hits you for "+number(a.Deals)+".")
	case a.Warded:
		facts = append(facts, "It cannot be harmed until you enter its arena. It hits you for "+number(a.Deals)+".")
	default:
		blows := "it blocks your next blow"
		if a.Takes > 0 {
			blows = "you hit it for " + number(a.Takes) + " (" + count((a.Health+a.Takes-1)/a.Takes, "blow") + " to kill)"
		}
		facts = append(facts, "It hits you for "+number(a.Deals)+"; "+blows+".")
		if v.KeepsLair(&a) {
			facts = append(facts, "It keeps to its lair until it is hurt.")
		}
	}
	facts = append(facts, Species(v.Content, a.Species)...)
	if mod := v.Content.Modifiers.Get(a.Modifier); mod != nil {
		facts = append(facts, behaviours(v.Content, mod.Behaviours)...)
	}
	return facts
}

// Species lists all that a kind of monster can do, and then its traits.
func Species(c *content.Content, id string) []string {
	s := c.Species.Get(id)
	if s == nil {
		return nil
	}
	facts := behaviours(c, s.Behaviours)
	for _, power := range s.Powers {
		facts = append(facts, Capital(power.Name)+": "+behaviour(c, power.Behaviour)+".")
	}
	if len(s.Phases) > 0 {
		facts = append(facts, "Its fight changes as it weakens.")
	}
	return append(slices.Compact(facts), nature(c, s)...)
}

// nature tells of a species' pace, what hurts it, what it is and where it lives.
func nature(c *content.Content, s *species.Species) (facts []string) {
	if s.Pace() > 100 {
		facts = append(facts, "Moves fast.")
	} else if s.Pace() < 100 {
		facts = append(facts, "Moves slowly.")
	}
	if s.Weak != "" {
		facts = append(facts, "Weak to "+s.Weak+".")
	}
	kinds := map[string][]string{}
	for _, word := range s.Traits {
		if trait := c.Traits.Get(word); trait != nil {
			kinds[trait.Kind] = append(kinds[trait.Kind], word)
		}
	}
	if elements := kinds["element"]; elements != nil {
		facts = append(facts, "Resists "+list(elements)+".")
	}
	facts = append(facts, "Traits: "+list(slices.Concat([]string{s.Family}, kinds["family"], kinds["alignment"], kinds["body"]))+".")
	if habitats := kinds["habitat"]; habitats != nil {
		facts = append(facts, "Habitat: "+list(habitats)+".")
	}
	return facts
}

func behaviours(c *content.Content, all []species.Behaviour) (facts []string) {
	for _, b := range all {
		facts = append(facts, sentence(behaviour(c, b)))
	}
	return facts
}

func behaviour(c *content.Content, b species.Behaviour) string {
	b = b.WithDefaults()
	within := " within " + count(b.Range, "tile")
	text := map[species.Part]string{
		species.Shoot: "shoots at foes" + within, species.Curse: "curses foes" + within, species.Web: "webs foes" + within,
		species.Hook: "drags in foes" + within, species.Pounce: "leaps on foes" + within,
		species.Smash: "smashes the tiles before it", species.Slam: "slams the ground round it",
		species.Beam: "strikes along a line", species.Breathe: "breathes a cone", species.Lob: "lobs a blast",
		species.Rain: "rains blows from above", species.Charge: "charges in a line",
		species.Explode: "explodes", species.Burrow: "burrows, and bursts up under its foe", species.Blink: "blinks from place to place",
		species.Summon: "calls for help", species.Raise: "raises the dead", species.Heal: "heals its allies",
		species.Rally: "rallies its allies", species.Howl: "wakes its kin from afar", species.Brace: "braces itself",
		species.KeepAway: "keeps its distance", species.Pack: "surrounds, and hits harder in a pack",
		species.Erratic: "moves erratically", species.Guard: "keeps to its post", species.Still: "never moves",
		species.Coward: "flees when badly hurt", species.HitAndRun: "darts back after striking",
		species.Lurk: "lies hidden until you are near", species.Mimic: "passes for treasure", species.Fly: "flies",
		species.Swim: "swims", species.Ghost: "passes through walls", species.Scavenge: "eats corpses and grows",
		species.Touch: "its blow", species.Reach: "strikes from two tiles away", species.Steal: "steals and runs",
		species.Split: "splits when struck", species.Burst: "its death", species.Spines: "hurts whoever strikes it",
		species.Regenerate: "heals unless burning or poisoned", species.Shield: "blocks one hit in every " + count(b.Every, "turn"),
		species.Enrage: "rages below half health", species.Revive: "rises again unless burnt or trodden on",
		species.Trail: "its trail", species.Aura: "its aura," + within + ",",
	}[b.Do]
	if b.Of != "" && (b.Do.Marks() || b.Do == species.Shoot) {
		text += " (" + b.Of + ")"
	}
	if b.Do.Marks() {
		text = "after a turn's warning, " + text
	}
	done := strings.ReplaceAll(effects(c, b.Effects, false), "the user", "it")
	if b.Do == species.Rally {
		done = strings.ReplaceAll(done, "its target", "them")
	}
	switch {
	case done == "":
	case text[:4] == "its ":
		text += " " + done
	default:
		text += ", which " + done
	}
	if b.Do == species.Charge {
		text += "; a wall stuns it"
	}
	return text
}

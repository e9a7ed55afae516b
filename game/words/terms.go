package words

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"lawfall/game/rules/duty"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// Term is a word that means something exact in the game.
type Term struct {
	Name, Meaning string
	stems         []string // begin the words by which a text uses it
}

// ownTerms is those that are no content's.
var ownTerms = [...]Term{
	{"Mark", "A crossed tile, which an attack will strike after your next action. Step off it, and the attack misses.", []string{"mark"}},
	{"Dodge", "To be off an attack's marked tiles when it lands.", []string{"dodg", "sidestep"}},
	{"Heavy attack", "One that a foe winds up, and that strikes every tile that it has marked.", []string{"heavy attack", "winding up", "winds up"}},
	{"Count", "The number under a foe with a duty. It falls on each turn that the foe hunts you in sight, within " + english.Count(duty.Reach, "tile") + ", unless it is stunned.", []string{"its count"}},
	{"Wary", "A foe that has missed once. A miss now costs it a turn only if its blow meets a wall or another foe.", []string{"wary"}},
	{"Unaware", "A foe that is asleep, or has not noticed you. It takes double damage.", []string{"unaware", "sneak"}},
	{"Knock-back", "A creature that is knocked back is hurt by what it crashes into, and suffers the ground where it lands.", []string{"knock", "crash", "shove"}},
	{"Base blow", "Your weapon's damage and any plain bonus to melee, before emblems and all that comes and goes.", []string{"base blow"}},
	{"Charges", "How often a skill, a wand or a bow can be used. They all return on each new floor.", []string{"charges", "uses on each floor"}},
	{"Ally", "A creature that fights for you. Walk into one to change places with it.", []string{"ally", "allies"}},
	{"Stealth", "Each point lets you come a tile nearer to a foe before it wakes or notices you.", []string{"stealth"}},
	{"Noise", "It wakes sleepers, and draws monsters to where it was made.", []string{"noise"}},
	{"Curse", "Cursed gear will not come off until the curse is lifted.", []string{"curse"}},
	{"The Bailiff", "He comes through the walls for those who linger on a floor. Leave before his count runs out.", []string{"bailiff"}},
	{"Warden", "The boss at the bottom of a dungeon, who holds its seal.", []string{"warden"}},
	{"Set-up", "A boon that works alone, and gives others of its school something to answer.", []string{"set-up"}},
	{"Pay-off", "A boon that cashes in on what a set-up brings about. Alone it may do little.", []string{"pay-off"}},
	{"Duel", "A boon that works on a lone boss.", []string{"duel "}},
	{"Keystone", "The boon that changes its school's play the most. It has a real drawback.", []string{"keystone"}},
	{"Mastery", "A bonus boon that comes unasked, once you hold enough of one school's.", []string{"mastery", "the bonus"}},
	{"Smoke", "A cloud that blocks sight.", []string{"smoke"}},
	{"Miasma", "A cloud that poisons those who stand in it.", []string{"miasma"}},
	{"Spores", "A cloud that confuses those who stand in it.", []string{"spores"}},
	{"Steam", "A cloud that scalds those who stand in it.", []string{"steam"}},
	{"Firedamp", "A gas that explodes when fire reaches it.", []string{"firedamp"}},
}

type termList []Term

// Terms returns those that a text uses: the content's statuses, and then the game's own.
func Terms(c *content.Content, text string) (used []Term) {
	all := *content.Derived(c, func(c *content.Content) *termList {
		var all termList
		for _, s := range c.Statuses.All {
			name := english.Spaced(s.ID)
			all = append(all, Term{english.Capital(name), Status(c, s.ID), []string{name + " "}})
		}
		all = append(all, ownTerms[:]...)
		return &all
	})
	text = " " + strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && r != '-' }), " ") + " "
	for _, term := range all {
		if slices.ContainsFunc(term.stems, func(stem string) bool { return strings.Contains(text, " "+stem) }) &&
			!slices.ContainsFunc(used, func(t Term) bool { return t.Name == term.Name }) {
			used = append(used, term)
		}
	}
	return used
}

// Role names an item's part in a build, with its schools: "Fire set-up", "Fire and Force pair" or "Skill".
func Role(c *content.Content, it *item.Item) string {
	var schools []string
	for _, id := range it.Schools {
		schools = append(schools, c.Schools.Get(id).Name)
	}
	role := cmp.Or(map[item.Role]string{item.Setup: "set-up", item.Payoff: "pay-off"}[it.Role], string(it.Role), string(it.Kind))
	switch len(schools) {
	case 0:
		return english.Capital(role)
	case 1:
		return schools[0] + " " + role
	}
	return english.List(schools) + " pair"
}

// Sort is Role for a first glance, with no word that needs explaining: "Fire boon".
func Sort(c *content.Content, it *item.Item) string {
	if len(it.Schools) == 1 && it.Kind == item.Boon {
		return c.Schools.Get(it.Schools[0]).Name + " boon"
	}
	return Role(c, it)
}

// NextMastery says how near that many boons of a school come to its next mastery, and whether they bring it.
func NextMastery(c *content.Content, school *item.School, boons int) (text string, reached bool) {
	for _, m := range school.Masteries {
		if name := Link(c, m.Gives); m.At == boons {
			return "Earns the bonus " + name, true
		} else if m.At > boons {
			return english.Number(m.At-boons) + " more for the bonus " + name, false
		}
	}
	return "", false
}

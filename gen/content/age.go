package content

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lawfall/gen/item"
	"lawfall/gen/species"
)

// MiddleAge is the id of the game's own setting, which settings and content leave empty.
const MiddleAge = "middle"

// MiddleCalling is the middle age's usual calling.
const MiddleCalling = "knight"

// Age makes a pack a setting of its own. It says what of the middle age has no place there.
type Age struct {
	ID, Name string
	Text     string // says in one line what the age is
	Calling  string // is played when the settings name none
	Gives    string // an item of kind rule, which every hero bears
	Rule     string // says in one line what that does

	// Leave holds, by table, patterns for the middle age's entries that are left out. Keep makes exceptions.
	Leave, Keep map[string][]string
	Never       []string          // words that no text of the age may hold
	Words       map[string]string // the age's own word for each of the game's
	Raiders     []string          // the species or traits that besiege towns, if not the usual
	Tongue      Tongue
}

// Tongue is the stock of sounds for an age's names, each list parted by spaces. One that is left out is the middle age's.
type Tongue struct {
	Onsets, Vowels, Codas string
	Places, Women, Men    string // endings
}

// Parts returns the lists in the order above.
func (t Tongue) Parts() [6]string {
	return [...]string{t.Onsets, t.Vowels, t.Codas, t.Places, t.Women, t.Men}
}

var middleAge Age

// Age returns the age in force, which for the middle age has nothing set.
func (c *Content) Age() *Age {
	if len(c.Ages.All) == 0 {
		return &middleAge
	}
	return &c.Ages.All[0]
}

// CallingOr returns the calling with an id or, if there is none, the age's usual one.
func (c *Content) CallingOr(id string) *item.Calling {
	return cmp.Or(c.Callings.Get(id), c.Callings.Get(c.Age().Calling), c.Callings.Get(MiddleCalling))
}

func (c *Content) checkAge(report reporter) {
	for i := range c.Ages.All {
		a := c.audit(report, "age", c.Ages.IDs[i])
		if a.age(&c.Ages.All[i]); i > 0 {
			a.Fault("it is the pack's second age", "give each age a pack of its own")
		}
	}
	if len(c.Ages.All) > 0 && !c.amended {
		c.checkNever(report)
	}
}

func (a Audit) age(age *Age) {
	a.Given("name", age.Name != "")
	a.Given("text", age.Text != "")
	a.Given("id of its own", age.ID != MiddleAge)
	a.Given("calling", a.Callings.Get(age.Calling) != nil || age.Calling == "" && a.CallingOr("") != nil)
	a.rule(age.Gives)
	a.Given("rule that tells what it gives", age.Gives == "" || age.Rule != "")
	var tables []string
	for table := range a.tables() {
		tables = append(tables, table)
	}
	for _, table := range slices.Concat(slices.Sorted(maps.Keys(age.Leave)), slices.Sorted(maps.Keys(age.Keep))) {
		OneOf(a, "table", table, tables...)
	}
	a.words(age.Words)
	for _, sounds := range age.Tongue.Parts() {
		const least = 3
		if sounds != "" && (len(strings.Fields(sounds)) < least || strings.Trim(sounds, " abcdefghijklmnopqrstuvwxyz") != "") {
			a.Fault(fmt.Sprintf("its tongue cannot make names from %q", sounds), "give at least three sounds, in the letters a to z")
		}
	}
	a.peopled()
}

// peopled checks that what an age leaves out has been made up for, as far as the generators need.
func (a Audit) peopled() {
	for _, rank := range []species.Rank{"", species.Boss, species.Warden, species.Tyrant} {
		a.Given("species of tier 1 whose rank is "+cmp.Or(string(rank), "left out"),
			slices.ContainsFunc(a.Species.All, func(s species.Species) bool { return s.Rank == rank && (s.Tier == 1 || rank == species.Tyrant) }))
	}
	a.Given("weapon of tier 1 that can be found", slices.ContainsFunc(a.Items.All, func(it item.Item) bool {
		return it.Kind == item.Weapon && it.Tier <= 1 && it.Rarity != ""
	}))
	a.Given("building with a weight", slices.ContainsFunc(a.Buildings.All, func(b Building) bool { return b.Weight > 0 }))
	a.Given("arc that is not an errand", slices.ContainsFunc(a.Arcs.All, func(arc Arc) bool { return !arc.Side }))
	a.Given("opening", len(a.Openings.All) > 0)
	a.Given("quirk", len(a.Quirks.All) > 1)
	a.Given("find", len(a.Finds.All) > 0)
	for _, state := range []string{Built, Natural} {
		a.Given("room that is "+state, slices.ContainsFunc(a.Rooms.All, func(e RoomEntry) bool { return e.In == state }))
	}
}

package content

import (
	"cmp"
	"fmt"
	"iter"
	"path"
	"reflect"
	"slices"
	"strings"

	"lawfall/gen/item"
	"lawfall/gen/species"
)

// Recast gives one of the game's entries other words and another look, and keeps how it plays. What it leaves out stays.
type Recast struct {
	ID string // the table and the id, as "prop/barrel"

	Name, Plural, Lore, Text, Noun, Adjective, Rule, Light string

	Look item.Look
}

// needed holds what the generators and the rules name for themselves. No age can leave these out.
var needed = map[string]string{
	"status": "*", "trade": "guard",
	"species": "bailiff toad mimic townsfolk guard mercenary shopkeeper trader",
	"item":    "gold key seal healing-potion rope pick bomb taught-* kind:quest",
	"prop": "cage pedestal counter ferry camp-fire war-banner war-tent beacon candle-stand cot dug-earth gravestone lavender rune-stone sack " +
		"wagon weapon-rack word-vault open-vault dead-vault gibbet warning-skulls barrel blossom-tree blue-stall red-stall crate flower-pot " +
		"founder-statue fountain haystack lamp-post marigolds notice-board orchard-tree rose-bush well charred-tree coach embers fallen-column " +
		"old-bones fence town-banner caltrop wire-snare powder-mine",
}

// Lay returns the content with a pack's files laid over it. Of entries that share an id, the last is kept.
// A pack that is an age is laid over the middle age, whichever this is.
func (c *Content) Lay(files ...File) *Content {
	if holdsAge(files) {
		c, _ = cmp.Or(c.family.own, c.family).inAge("") // That is always loaded.
	}
	return c.lay(files)
}

func holdsAge(files []File) bool {
	return slices.ContainsFunc(files, func(f File) bool { return len(f.Age) > 0 })
}

func (c *Content) lay(files []File) *Content {
	laid := build(append([]File{unbake(c.Bake())}, files...)...) // Baking copies deeply, and an age rewrites its text.
	laid.family, laid.amended = c.family, !holdsAge(files)
	own := map[string]bool{"prop/": true, "material/": true}
	for table, t := range build(files...).tables() {
		for _, id := range t.ids() {
			own[table+"/"+id] = true
		}
	}
	for _, f := range files {
		for _, r := range f.Recast {
			own[r.ID] = true
			laid.recast(r)
		}
	}
	if !laid.amended {
		laid.becomeAge(own)
	}
	return laid
}

// anyTable is a table of any kind of entry.
type anyTable interface {
	ids() []string
	// entry returns the entry with an id, or nothing.
	entry(id string) reflect.Value
	remove(unwanted func(id string) bool)
}

// tables visits each table, under the heading that files give it.
func (c *Content) tables() iter.Seq2[string, anyTable] {
	return func(yield func(string, anyTable) bool) {
		for field, value := range reflect.ValueOf(c).Elem().Fields() {
			if !field.IsExported() || value.Kind() != reflect.Struct {
				continue
			}
			for heading := range reflect.TypeFor[File]().Fields() {
				if heading.Type == value.FieldByName("All").Type() && !yield(strings.ToLower(heading.Name), value.Addr().Interface().(anyTable)) {
					return
				}
			}
		}
	}
}

// recast changes an entry, or notes why it cannot.
func (c *Content) recast(r Recast) {
	heading, id, _ := strings.Cut(r.ID, "/")
	a, entry, choices := c.Audit(&c.miscast, "recast", r.ID), reflect.Value{}, []string{}
	for table, t := range c.tables() {
		if table == heading {
			entry, choices = t.entry(id), t.ids()
		}
	}
	if !entry.IsValid() {
		a.Fault("there is no such entry", Suggest(id, choices, `write the table and the id, as "prop/barrel"`))
		return
	}
	if plural := entry.FieldByName("Plural"); plural.IsValid() && r.Name != "" {
		plural.SetZero()
	}
	for field, value := range reflect.ValueOf(r).Fields() {
		switch to := entry.FieldByName(field.Name); {
		case field.Name == "ID" || value.IsZero():
		case to.IsValid() && to.Type() == field.Type:
			to.Set(value)
		default:
			a.Fault(fmt.Sprintf("a %s has no %s", heading, strings.ToLower(field.Name)), "take it out")
		}
	}
}

// becomeAge puts all text in the age's words, and takes out what of the middle age does not
// belong: what the age names, and then whatever cannot do without that.
func (c *Content) becomeAge(own map[string]bool) {
	age := c.Age()
	c.eachProse(func(_, _ string, text *string) { *text = c.Reword(*text) })
	stays := func(table, id string, entry reflect.Value) bool {
		return own[table+"/"+id] || matches(strings.Fields(needed[table]), id, entry)
	}
	for table, t := range c.tables() {
		t.remove(func(id string) bool {
			return matches(age.Leave[table], id, t.entry(id)) && !matches(age.Keep[table], id, t.entry(id)) && !stays(table, id, t.entry(id))
		})
	}
	for i := range c.Phrases.All {
		if p := &c.Phrases.All[i]; !own["phrase/"+p.ID] {
			p.Say = slices.DeleteFunc(p.Say, func(line string) bool { return c.Stray(line) != "" })
		}
	}
	for removed := true; removed; {
		c.trimLists()
		faulty := map[string]bool{}
		for _, f := range c.Check() {
			faulty[f.Table+"/"+f.ID] = f.Table != "phrase" && f.Table != "material" // The author must mend those: code asks for them by id.
		}
		removed = false
		for table, t := range c.tables() {
			t.remove(func(id string) bool {
				goes := faulty[table+"/"+id] && !stays(table, id, t.entry(id))
				removed = removed || goes
				return goes
			})
		}
	}
	c.derived.Clear()
}

// trimLists takes what is gone out of the lists that can do with less.
func (c *Content) trimLists() {
	noItem := func(id string) bool { return c.Items.Get(id) == nil }
	for i := range c.Roles.All {
		c.Roles.All[i].Counters = slices.DeleteFunc(c.Roles.All[i].Counters, noItem)
	}
}

// matches reports whether any of an age's patterns fits an entry.
func matches(patterns []string, id string, entry reflect.Value) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		switch key, word, _ := strings.Cut(pattern, ":"); key {
		case "kind":
			kind := cmp.Or(entry.FieldByName("Kind"), entry.FieldByName("Rank"))
			return kind.Kind() == reflect.String && kind.String() == word
		case "trait":
			if s, is := entry.Addr().Interface().(*species.Species); is {
				return s.Has(word)
			}
			traits := entry.FieldByName("Traits")
			return traits.IsValid() && slices.Contains(traits.Interface().([]string), word)
		}
		fits, _ := path.Match(pattern, id) // A malformed pattern fits nothing.
		return fits
	})
}

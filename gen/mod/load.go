package mod

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"lawfall/dungeon"
	"lawfall/gen/art/figure"
	"lawfall/gen/art/scenery"
	"lawfall/gen/content"
	"lawfall/gen/sound"
)

// HashDigits is the length of a pack's hash, in hexadecimal.
const HashDigits = 12

// Rules finds the faults in content that only the game's mechanics can know of.
type Rules func(*content.Content) []content.Fault

// Check returns every fault that the rules, or any generator or painter, find in the content.
func Check(c *content.Content, rules Rules) []content.Fault {
	faults := slices.Concat(dungeon.Check(c), rules(c), scenery.Check(c), figure.Check(c), sound.Check(c))
	return append(faults, c.CheckNumbers(faults)...)
}

// Load returns the game's own content with the pack laid over it and the pack's hash
// in its Pack. If anything is wrong, the error is Faults and lists all of it.
func (p *Pack) Load(own *content.Content, rules Rules) (*content.Content, error) {
	var all outline
	var decoded []content.File
	var unread []string // what files that cannot be decoded say
	for _, f := range p.files {
		var into content.File
		if all.read(f) && all.decode(f, &into) {
			decoded = append(decoded, into)
		} else {
			unread = append(unread, string(f.text))
		}
	}
	all.checkIDs()
	c := own.Lay(decoded...)
	for _, fault := range slices.Concat(Check(c, rules), c.CheckReplacing(own), c.CheckSlots(own)) {
		// What an unread file may well define is not reported as missing.
		if word := quoted(fault.Problem); word == "" || !slices.ContainsFunc(unread, func(text string) bool { return strings.Contains(text, word) }) {
			all.faults = append(all.faults, all.locate(fault))
		}
	}
	if len(all.faults) > 0 {
		slices.SortStableFunc(all.faults, func(a, b Fault) int { return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line) })
		return nil, slices.Compact(all.faults)
	}
	if len(all.entries) == 0 {
		return nil, errors.New("it holds no entries, such as a [[species]]")
	}
	c.MarkPack(p.hash(), func(age *content.Content) (*content.Content, error) { return p.Load(age, rules) })
	return c, nil
}

// decode reads a file whose outline is sound, and reports whether it could.
func (o *outline) decode(f file, into *content.File) bool {
	err := toml.Unmarshal(f.text, into)
	if err == nil {
		return true
	}
	fault := Fault{f.name, 1, strings.TrimPrefix(err.Error(), "toml: "), "correct or remove the line"}
	if located := new(toml.DecodeError); errors.As(err, &located) {
		fault.Line, _ = located.Position()
	}
	o.faults = append(o.faults, fault)
	return false
}

// hash covers what the entries of a sound pack say. Comments, layout, the order of
// keys and entries, and the files' names make no difference.
func (p *Pack) hash() string {
	var entries []string
	for _, f := range p.files {
		var tables map[string]any
		_ = toml.Unmarshal(f.text, &tables) // It has been decoded once already.
		for field := range reflect.TypeFor[content.File]().Fields() {
			list, _ := tables[key(field)].([]any)
			for _, entry := range list {
				entries = append(entries, fmt.Sprintf("%s %#v\n", key(field), entry)) // Maps print in order of key.
			}
		}
	}
	slices.Sort(entries)
	sum := fnv.New64a()
	sum.Write([]byte(strings.Join(entries, "")))
	return fmt.Sprintf("%016x", sum.Sum64())[16-HashDigits:]
}

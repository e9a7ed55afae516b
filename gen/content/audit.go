package content

import (
	"fmt"
	"slices"
	"strings"
)

// Audit checks the fields of one entry.
type Audit struct {
	*Content
	Fault func(problem, mend string)
}

// Audit returns one that adds an entry's faults to a list.
func (c *Content) Audit(faults *[]Fault, table, id string) Audit {
	return Audit{c, func(problem, mend string) { *faults = append(*faults, Fault{table, id, problem, mend}) }}
}

func (c *Content) audit(report func(table, id, problem, mend string), table, id string) Audit {
	return Audit{c, func(problem, mend string) { report(table, id, problem, mend) }}
}

// Between checks that a number is within bounds.
func (a Audit) Between(field string, n, least, most int) {
	if n < least || n > most {
		a.Fault(fmt.Sprintf("its %s is %d", field, n), fmt.Sprintf("use %d to %d", least, most))
	}
}

// Given checks that a field is there.
func (a Audit) Given(field string, is bool) {
	if !is {
		a.Fault("it has no "+field, "add one")
	}
}

// OneOf checks a word against its choices, among which "" allows it to be left out.
func OneOf[T ~string](a Audit, field string, word T, choices ...T) {
	if slices.Contains(choices, word) {
		return
	}
	var words []string
	for _, choice := range choices {
		if choice != "" {
			words = append(words, string(choice))
		}
	}
	a.Fault(fmt.Sprintf("%q is not a known %s", word, field), Suggest(string(word), words, "use one of: "+strings.Join(words, ", ")))
}

// Exists checks that a table has an entry.
func Exists[T any](a Audit, kind string, table *Table[T], ids ...string) {
	for _, id := range ids {
		if table.Get(id) == nil {
			a.Fault(fmt.Sprintf("there is no %s %q", kind, id), Suggest(id, table.IDs, "correct the id, or add the "+kind))
		}
	}
}

// TraitOfKind checks a word that is empty or a trait of one kind.
func (a Audit) TraitOfKind(kind, word string) {
	choices := []string{""}
	for _, t := range a.Traits.All {
		if t.Kind == kind {
			choices = append(choices, t.ID)
		}
	}
	OneOf(a, kind, word, choices...)
}

// Spellings returns the ids of an enumeration's values, up to its count.
func Spellings[T interface {
	~uint8
	fmt.Stringer
}](count T) (ids []string) {
	for value := T(0); value < count; value++ {
		ids = append(ids, value.String())
	}
	return ids
}

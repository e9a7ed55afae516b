package content

import (
	"fmt"
	"slices"
	"strings"

	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// audit checks the fields of one entry.
type audit struct {
	*Content
	fault func(problem, mend string)
}

func (c *Content) audit(report func(table, id, problem, mend string), table, id string) audit {
	return audit{c, func(problem, mend string) { report(table, id, problem, mend) }}
}

func (a audit) between(field string, n, least, most int) {
	if n < least || n > most {
		a.fault(fmt.Sprintf("its %s is %d", field, n), fmt.Sprintf("use %d to %d", least, most))
	}
}

func (a audit) given(field string, is bool) {
	if !is {
		a.fault("it has no "+field, "add one")
	}
}

// oneOf checks a word against its choices, among which "" allows it to be left out.
func oneOf[T ~string](a audit, field string, word T, choices ...T) {
	if slices.Contains(choices, word) {
		return
	}
	var words []string
	for _, choice := range choices {
		if choice != "" {
			words = append(words, string(choice))
		}
	}
	a.fault(fmt.Sprintf("%q is not a known %s", word, field), Suggest(string(word), words, "use one of: "+strings.Join(words, ", ")))
}

// exists checks that a table has an entry.
func exists[T any](a audit, kind string, table *Table[T], ids ...string) {
	for _, id := range ids {
		if table.Get(id) == nil {
			a.fault(fmt.Sprintf("there is no %s %q", kind, id), Suggest(id, table.IDs, "correct the id, or add the "+kind))
		}
	}
}

// traitOfKind checks a word that is empty or a trait of one kind.
func (a audit) traitOfKind(kind, word string) {
	choices := []string{""}
	for _, t := range a.Traits.All {
		if t.Kind == kind {
			choices = append(choices, t.ID)
		}
	}
	oneOf(a, kind, word, choices...)
}

// spellings returns the ids of an enumeration's values, up to its count.
func spellings[T interface {
	~uint8
	fmt.Stringer
}](count T) (ids []string) {
	for value := T(0); value < count; value++ {
		ids = append(ids, value.String())
	}
	return ids
}

func (a audit) effects(lists ...[]item.Effect) {
	for _, e := range slices.Concat(lists...) {
		a.between("effect's turns", e.Turns, 0, 500)
		a.between("effect's radius", e.Radius, 0, 12)
		a.effect(e)
	}
}

// effect checks the subject and the amount that an op needs.
func (a audit) effect(e item.Effect) {
	amount := func(least, most int) { a.between(string(e.Do)+" amount", e.Amount, least, most) }
	switch e.Do {
	case item.Damage, item.Chain, item.Drain:
		amount(1, 1000)
		a.traitOfKind("element", e.Of)
	case item.Heal, item.Bleed:
		amount(1, 100)
	case item.Push, item.Enchant:
		amount(0, 10)
	case item.Noise:
		amount(0, 60)
	case item.Inflict:
		oneOf(a, "status", e.Of, spellings(item.Statuses)...)
	case item.Cloud:
		oneOf(a, "gas", e.Of, spellings(item.Gases)...)
	case item.Terrain:
		oneOf(a, "terrain", e.Of, spellings(tile.Kinds)...)
	case item.Grow:
		oneOf(a, "stat", e.Of, spellings(item.Stats)...)
	case item.Reveal:
		oneOf(a, "thing to reveal", e.Of, "map", "treasure", "monsters")
	case item.Summon:
		amount(0, 8)
		a.summoned(e.Of)
	case item.Gift:
		a.given("item or rarity to give", e.Of != "")
		if !slices.Contains(rarities(), item.Rarity(e.Of)) {
			exists(a, "item", &a.Items, e.Of)
		}
	case item.Cure, item.Pull, item.Swap, item.Blink, item.Teleport, item.Dig, item.Rope, item.Polymorph,
		item.Descend, item.Recharge, item.Uncurse, item.Coins:
	default:
		a.fault(fmt.Sprintf("%q is not a known effect", e.Do), "use one of those in docs/items.md")
	}
}

// summoned checks what a summons names. None stands for the caller's own kind.
func (a audit) summoned(id string) {
	if id != "" {
		exists(a, "species", &a.Species, id)
	}
}

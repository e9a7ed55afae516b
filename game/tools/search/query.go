// Package search finds seeds whose worlds answer a query, making only as much of
// each world as the query looks at.
package search

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/vm"

	"lawfall/dungeon"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/lore"
)

// The limits of a query.
const (
	MaxQuery = 2000 // bytes
	maxNodes = 500
)

// Words describes what a query can ask, for the command's help.
const Words = `A query joins these with and, or, not, comparisons and arithmetic. PLACE is a
site such as "dungeon-1" or "citadel", or a floor such as "dungeon-1/2"; without it,
every floor counts. A SITE can also be "start".

  boss(SPECIES, PLACE?)     it heads an ecology
  monster(SPECIES, PLACE?)  it lives there
  loot(ITEM, PLACE?)        it lies there, or is carried there
  mood(MOOD, PLACE?)        a floor is dark, flooded, rising-lava, crumbling or war
  value(PLACE?)             what the treasure is worth, in gold
  warden(SPECIES, SITE?)    it holds a seal, or the citadel
  level(SITE)  reward(SITE)  architecture(SITE)
  biome(BIOME)              how many blocks it covers
  sites(KIND)               how many there are, such as "town"
  steps(SITE, SITE?)        the walk from the start to one, or between two
  route()                   the shortest walk by enough dungeons to the citadel

Example: route() < 300 and loot("bomb", "dungeon-1/1")`

// Query is a compiled question about a world. It is safe for concurrent use.
type Query struct {
	program  *vm.Program
	content  *content.Content
	settings world.Settings
}

// Compile reads a query about worlds with those settings. It refuses any id that
// no such world can have, so that a slip is not taken for a rare find.
func Compile(c *content.Content, settings world.Settings, text string) (*Query, error) {
	if len(text) > MaxQuery {
		return nil, fmt.Errorf("the query is too long: the most is %d bytes", MaxQuery)
	}
	check := checker{content: c, sample: world.New(c, settings)}
	text = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'").Replace(text)
	program, err := expr.Compile(text, expr.Env((&candidate{}).words()), expr.AsBool(),
		expr.DisableAllBuiltins(), expr.MaxNodes(maxNodes), expr.Patch(&check))
	if err = errors.Join(check.fault, plain(err)); err != nil {
		first, _, _ := strings.Cut(err.Error(), "\n")
		return nil, fmt.Errorf("the query cannot be read: %s", first)
	}
	return &Query{program, c, settings}, nil
}

func plain(err error) error {
	var placed *file.Error
	if errors.As(err, &placed) {
		return fmt.Errorf("%s, at character %d", placed.Message, placed.Column+1)
	}
	return err
}

// checker holds every call to its form, and keeps a query to what runs in bounded time.
type checker struct {
	content *content.Content
	sample  *world.Plan
	fault   error
}

// form is the kinds of a word's arguments, and how many must be given.
type form struct {
	kinds []string
	least int
}

func formOf(word string) (f form, known bool) {
	f, known = map[string]form{
		"boss": {[]string{"species", "place"}, 1}, "monster": {[]string{"species", "place"}, 1},
		"loot": {[]string{"item", "place"}, 1}, "mood": {[]string{"mood", "place"}, 1}, "value": {[]string{"place"}, 0},
		"warden": {[]string{"species", "site"}, 1}, "level": {[]string{"site"}, 1}, "reward": {[]string{"site"}, 1},
		"architecture": {[]string{"site"}, 1}, "biome": {[]string{"biome"}, 1}, "sites": {[]string{"kind"}, 1},
		"steps": {[]string{"site", "site"}, 1}, "route": {},
	}[word]
	return f, known
}

// Visit checks one node of a query.
func (k *checker) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.CallNode:
		k.fault = errors.Join(k.fault, k.call(n.Callee.String(), n.Arguments))
	case *ast.BinaryNode:
		k.fault = errors.Join(k.fault, k.compared(n.Left, n.Right), k.compared(n.Right, n.Left))
		if n.Operator == ".." || n.Operator == "matches" {
			k.fault = errors.Join(k.fault, fmt.Errorf("%s is not allowed: use comparisons", n.Operator))
		}
	case *ast.VariableDeclaratorNode:
		k.fault = errors.Join(k.fault, errors.New("let is not allowed"))
	}
}

func (k *checker) call(word string, args []ast.Node) error {
	f, known := formOf(word)
	if !known {
		return fmt.Errorf("%.30s is not a word of queries", word)
	}
	if len(args) < f.least || len(args) > len(f.kinds) {
		return fmt.Errorf("%s takes (%s)", word, strings.Join(f.kinds, ", "))
	}
	for i, arg := range args {
		id, quoted := arg.(*ast.StringNode)
		if !quoted {
			return fmt.Errorf("the %s given to %s must be in quotes", f.kinds[i], word)
		}
		if err := k.id(f.kinds[i], id); err != nil {
			return err
		}
	}
	return nil
}

// compared checks what a reward or an architecture is compared with.
func (k *checker) compared(word, with ast.Node) error {
	call, called := word.(*ast.CallNode)
	if id, quoted := with.(*ast.StringNode); called && quoted && slices.Contains([]string{"reward", "architecture"}, call.Callee.String()) {
		return k.id(call.Callee.String(), id)
	}
	return nil
}

// id gives a quoted word the spelling of an id, which must be one of its kind.
func (k *checker) id(kind string, id *ast.StringNode) error {
	if id.Value = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(id.Value)), " ", "-"); !k.exists(kind, id.Value) {
		return fmt.Errorf("there is no %s %.40q", kind, id.Value)
	}
	return nil
}

func (k *checker) exists(kind, id string) bool {
	switch kind {
	case "species":
		return k.content.Species.Get(id) != nil
	case "item":
		return k.content.Items.Get(id) != nil
	case "biome":
		return k.content.Biomes.Get(id) != nil
	case "reward":
		return slices.ContainsFunc(k.content.Items.All, func(it item.Item) bool { return string(it.Kind) == id })
	case "architecture":
		return id == dungeon.Citadel || slices.Contains(dungeon.Architectures(), id)
	case "mood":
		return slices.Contains([]dungeon.Mood{dungeon.Dark, dungeon.Flooded, dungeon.RisingLava, dungeon.Crumbling, dungeon.War}, dungeon.Mood(id))
	case "site":
		return id == start || slices.ContainsFunc(k.sample.Sites, func(s world.Site) bool { return s.ID == id && s.Floors > 0 })
	case "place":
		return len(floorsAt(k.sample, []string{id})) > 0
	}
	return slices.Contains([]string{world.Town, world.Dungeon, world.Citadel, lore.Grave, lore.Ruin, lore.Cairn}, id) ||
		world.Tune{Site: id}.Check(k.content) == nil
}

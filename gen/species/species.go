// Package species defines monsters: what they are, which small behaviours they
// combine, and how generators place them.
package species

import (
	"cmp"
	"slices"

	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// MaxLevel is the level of the strongest monsters, and the highest tier.
const MaxLevel = 10

// The limits of a species' health and damage.
const LeastPercent, MostPercent = 10, 500

// Trait is a word by which monsters, places, decorations and items are matched.
type Trait struct {
	ID   string
	Kind string // "family", "element", "alignment", "habitat" or "body"

	// Reboots is the turns after which an ordinary monster with the trait rises from its wreck.
	// If the hero steps on the wreck before then, it rises as an ally.
	Reboots int
}

// Rank says which roles a species can fill.
type Rank string

// The ranks. Most species have none.
const (
	Boss    Rank = "boss"    // heads an ecology
	Warden  Rank = "warden"  // heads an ecology and holds a seal
	Tyrant  Rank = "tyrant"  // rules the citadel
	Special Rank = "special" // appears only where it is named, as the Bailiff and townsfolk do
)

// HoldsArena reports whether the rank is a warden's or a tyrant's.
func (r Rank) HoldsArena() bool { return r == Warden || r == Tyrant }

// IsBoss reports whether the rank is that of a lair's boss, a warden or a tyrant.
func (r Rank) IsBoss() bool { return r == Boss || r.HoldsArena() }

// Species is one entry of the bestiary. Its strength comes from the level at
// which it is placed, scaled by its own percentages.
type Species struct {
	ID     string
	Name   string // with no article
	Plural string // if it is not the name plus "s"
	Lore   string
	Family string
	Traits []string // besides the family; it takes little damage from its own element
	Rank   Rank
	Tier   int // 1 to MaxLevel: the level from which it appears
	Look   item.Look

	Health int    // percent of the usual for its level and rank
	Damage int    // likewise
	Speed  int    // percent of the hero's
	Weak   string // an element that hurts it half as much again

	Behaviours []Behaviour
	Phases     []Phase
	Powers     []Power
	On         []item.Trigger

	// What a boss teaches, if not what its traits and its first ability would say.
	School    string
	Signature Part

	// The rule of a warden's or a tyrant's fight.
	Rule    string // says in one line what its While, its On and its arena do
	While   []Stance
	Footing tile.Kind // the terrain on which the rule favours the hero, if any

	Fixture bool   // is a thing in an arena: it never acts, and any harm breaks it
	Breaks  string // what the log says that a fixture does in place of breaking
	Lever   int    // a fixture is worth breaking while the arena's master is within this many tiles

	// Each of these lists species, or traits that stand for any species with them.
	Summons, Escorts, Eats []string
}

// Has reports whether the word is the species' id, its family or one of its traits.
func (s *Species) Has(word string) bool {
	return s.Family == word || s.ID == word || slices.Contains(s.Traits, word)
}

// Heads reports whether the species is a boss, a warden or a tyrant.
func (s *Species) Heads() bool { return s.Rank != "" && s.Rank != Special }

// Pace returns the species' speed as a percentage of the hero's.
func (s *Species) Pace() int { return cmp.Or(s.Speed, 100) }

// Phase is a stage of a warden's or a tyrant's fight.
type Phase struct {
	Below      int           // begins below this percentage of health
	Text       string        // a sentence announcing it
	Effects    []item.Effect // happen at once, centred on the monster
	Behaviours []Behaviour   // join those it has
}

// Stance is a status that an arena's master bears for just as long as conditions hold. The other party to them is the hero.
type Stance struct {
	Status string
	If     []item.Condition
}

// Power is a tyrant's named behaviour. Each spare seal takes one away.
type Power struct {
	Name      string
	Behaviour Behaviour
}

// Modifier changes a species' traits, look and behaviour: "ember wolf".
type Modifier struct {
	ID, Name       string
	Tier           int
	Traits         []string
	Look           item.Look // its parts are added, and its colours replace the species' own
	Health, Damage int       // percentages of the species' own
	Behaviours     []Behaviour
}

// Dress returns a species' look as the modifier changes it.
func (m *Modifier) Dress(look item.Look) item.Look {
	look.Parts = slices.Concat(look.Parts, m.Look.Parts)
	if len(m.Look.Colours) > 0 {
		look.Colours = m.Look.Colours
	}
	return look
}

// Spawn is a monster as a generator places it.
type Spawn struct {
	Species  string
	Modifier string
	Name     string // a proper name, if the world gave it one
	Level    int
	Tenths   int // of a level more
	At       grid.Point
	Ecology  int  // an index into the place's ecologies, or -1
	Boss     bool // heads its ecology
	Group    int  // those of a floor that share one, other than 0, wake together and keep their places
	Asleep   bool
	Captive  bool         // caged; fights for the hero once freed
	Carries  []item.Stack // dropped at its death
}

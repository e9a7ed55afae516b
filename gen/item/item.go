// Package item defines everything the hero can hold or gain, and the effect and
// stat parts from which items, monsters and props are put together.
package item

import "lawfall/gen/grid"

// Look names a drawn template and how to dress it.
type Look struct {
	Shape   string
	Parts   []string
	Colours []string // palette ramps: main, second, accent
	Sprite  string   // rows of inks, drawn in place of the shape
}

// Drawn reports whether the look has a shape or a sprite of its own.
func (l Look) Drawn() bool { return l.Shape != "" || l.Sprite != "" }

// Kind says how an item is held and used.
type Kind string

// The kinds of item.
const (
	Weapon  Kind = "weapon"  // wielded; Damage, Pattern and Hit shape each blow
	Bow     Kind = "bow"     // wielded beside the weapon; Charges are its shots for a floor
	Armour  Kind = "armour"  // worn
	Charm   Kind = "charm"   // worn, two at a time
	Wand    Kind = "wand"    // Use at a target; Charges refill on a new floor
	Potion  Kind = "potion"  // Use on the drinker, or where it is thrown
	Scroll  Kind = "scroll"  // Use on the reader; a harmful area effect spares them
	Bomb    Kind = "bomb"    // Use where it is thrown; spent
	Tool    Kind = "tool"    // Use at a target in Range, or on the user if that is 0; spent
	Gold    Kind = "gold"    // Count is the amount
	Gem     Kind = "gem"     // turns into its Value in gold when taken
	Key     Kind = "key"     // opens a locked door on its floor; takes no slot
	Quest   Kind = "quest"   // matters to the plot; takes no slot
	Seal    Kind = "seal"    // a warden's seal
	Upgrade Kind = "upgrade" // sold by traders; its Grants last; takes no slot
	Emblem  Kind = "emblem"  // guarded by a boss; heals, and opens its offer
	Boon    Kind = "boon"    // chosen from three; lasts; takes no slot
	Affix   Kind = "affix"   // adds its parts to an item of a kind that it Fits
	Skill   Kind = "skill"   // a calling's own, or a boss's Move; used like a wand
	Rule    Kind = "rule"    // a calling's or a decree's own; borne from the start; takes no slot
	Forging Kind = "forging" // made at an anvil for its Ore; lasts; takes no slot
)

// Pattern is which tiles a weapon's blow reaches.
type Pattern string

// The patterns. A weapon with none strikes one neighbour.
const (
	Cleave Pattern = "cleave" // the target and the tiles on either side of it
	Pierce Pattern = "pierce" // two tiles in a line, and from two tiles away
	Sweep  Pattern = "sweep"  // all eight neighbours
	Lunge  Pattern = "lunge"  // a step towards a foe two tiles away strikes for double
	Flail  Pattern = "flail"  // a step strikes each foe that is beside both tiles
	Lash   Pattern = "lash"   // the first foe up to three tiles away in a line
	Heavy  Pattern = "heavy"  // takes a third longer
	Quick  Pattern = "quick"  // takes a sixth less time
)

// Rarity is the pool that loot is drawn from.
type Rarity string

// The rarities. An item with none is never drawn at random.
const (
	Trash  Rarity = "trash"
	Common Rarity = "common"
	Rare   Rarity = "rare"
	Relic  Rarity = "relic" // named, and at most once in a world
)

// Item is one entry of the content. What it does is described from its parts, so
// that the words are always exact.
type Item struct {
	ID        string
	Name      string // with no article; an affix's is a prefix, or a suffix if it begins "of "
	Lore      string
	Kind      Kind
	Rarity    Rarity
	Tier      int // 1 to 10: the level from which it is found
	Value     int // in gold
	Ore       int // the price of a forging
	Traits    []string
	Look      Look
	Fits      []Kind
	Towns     []string // of an upgrade that only a saved town gives: the habitats of those that it suits
	Uncounted bool     // its name takes "some", as lamp oil does
	Cursed    bool     // cannot be taken off until uncursed

	Schools []string // of a boon: one, two if it needs both, or none if any boss may offer it
	Role    Role
	Move    string // the monsters' ability that a skill uses

	Damage  int
	Pattern Pattern
	Range   int // in tiles
	Charges int

	Grants []Grant   // while worn, wielded or gained
	Use    []Effect  // when used
	On     []Trigger // while worn, wielded or gained
	Bonus  []Bonus   // likewise
	Immune []string  // statuses that the hero's side then cannot bear

	// Each of these is short for a trigger with that When and nothing but effects.
	Hit, Kill, Hurt, Floor []Effect
}

// Stack is some number of one item, as found or held.
type Stack struct {
	ID       string
	Affix    string
	Title    string // a name given by the world's history, in place of the item's
	Teacher  string // the species whose emblem or move it is
	Count    int    // at least 1
	Plus     int    // enchantment
	Used     int    // charges spent since the last new floor
	Uncursed bool
}

// Treasure is a stack lying in a place.
type Treasure struct {
	Stack
	At grid.Point
	// Source is the rule that placed it: "scatter", "buried", "boss", "container",
	// "vignette", "shop", "key", "healing" and so on. Treasure under a solid prop is
	// in that container, and spills when the prop is struck; in a wall it glints.
	Source string
	Price  int // in gold, if it is for sale
}

// The Sources of treasure of which a place lets only one piece be taken.
const (
	OneOfSeveral = "choice" // a vault's prizes
	Racked       = "rack"   // the weapons at a dungeon's entry
)

// IsChoice reports whether taking the treasure gives up the others of its Source.
func (t *Treasure) IsChoice() bool { return t.Source == OneOfSeveral || t.Source == Racked }

// Calling is a rule of its own, a starting kit and a skill.
type Calling struct {
	ID, Name, Lore string
	Rule           string // says in one line what Gives does
	Gives          string // an item of kind rule
	Newcomer       bool   // is the one to try first
	Look           Look
	Health         int
	Kit            []string
	Skill          string
}

// Reach returns from how many tiles away, in a line, the pattern strikes.
func (p Pattern) Reach() int {
	switch p {
	case Pierce:
		return 2
	case Lash:
		return 3
	default:
		return 1
	}
}

// Spent reports whether using an item of the kind uses it up.
func (k Kind) Spent() bool { return k == Potion || k == Scroll || k == Bomb || k == Tool }

// Packed reports whether an item of the kind needs a slot.
func (k Kind) Packed() bool { return k.Spent() || k.Worn() || k == Wand }

// Worn reports whether an item of the kind works only while worn or wielded.
func (k Kind) Worn() bool { return k == Weapon || k == Bow || k == Armour || k == Charm }

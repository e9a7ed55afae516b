// Package vignette defines small drawn scenes, with random parts, that floors
// set among their rooms.
package vignette

// Vignette is one scene. Each character of Rows is a tile, which Key or the
// common key explains.
type Vignette struct {
	ID   string
	Name string // of the room that a scene in the rock makes
	Text string // shown on entering its room; must be true whatever the random parts
	Site Site

	OneIn         int  // if set, it is on one floor in this many, and not drawn with the rest
	Once          Once // how often it may recur
	Level         int  // the least
	Traits        []string
	Architectures []string // if set, the only ones that have it
	Crumbs        string   // a prop that makes a trail to it

	// Means makes it a puzzle, and lists the parts that solve it. Loot is laid
	// elsewhere on the floor, and any other part must be in the drawing.
	Means []string
	// Solution is how a puzzle is solved, in steps that the tests play through the rules.
	Solution string

	Rows string
	// Key gives a character its choices, parted by "|". A choice is any number of
	// parts joined by "+". A capital letter chooses once for all its tiles.
	Key map[string]string
}

// IsPuzzle reports whether the vignette is a puzzle vault. A floor has one at most.
func (v *Vignette) IsPuzzle() bool { return len(v.Means) > 0 }

// Needs returns the Means as parts.
func (v *Vignette) Needs() (parts []Part) {
	for _, word := range v.Means {
		parts = append(parts, readPart(word))
	}
	return parts
}

// Site says where a vignette fits.
type Site string

// The sites.
const (
	Room     Site = "room"     // on a room's floor; "#" must fall on a wall
	Corridor Site = "corridor" // the row that begins with "@" lies along a passage, and the rest is cut from the rock
	Rock     Site = "rock"     // cut from solid rock; a tunnel leads to the "@" in its last row
)

// Once limits a vignette.
type Once string

// The limits. Any vignette is on a floor at most once.
const (
	PerDungeon Once = "dungeon"
	PerWorld   Once = "world" // appears only where the world's plan puts it
)

// Part is one thing that a tile of a scene holds, written "verb" or "verb:of".
// Any other word is a terrain or a prop, and has the verb Put.
type Part struct {
	Do Verb
	Of string
}

// IsCreature reports whether the part places a monster or a captive.
func (p Part) IsCreature() bool { return p.Do == Monster || p.Do == Elite || p.Do == Captive }

// Verb names a kind of part.
type Verb string

// The verbs.
const (
	Put     Verb = "put"
	Theme   Verb = "theme"   // a loose decoration that suits the nearest boss
	Totem   Verb = "totem"   // a solid one
	Trap    Verb = "trap"    // any trap
	Shrine  Verb = "shrine"  // any prop of the ruins that can be used
	Gold    Verb = "gold"    // a pile
	Loot    Verb = "loot"    // Of is a rarity, a kind of item or an item
	Ware    Verb = "ware"    // likewise, for sale
	Prize   Verb = "prize"   // likewise, what a puzzle is solved for
	Choice  Verb = "choice"  // likewise, and taking it removes the other choices
	Monster Verb = "monster" // Of is a species or a trait, or empty for the nearest ecology
	Elite   Verb = "elite"   // likewise, with a modifier and a level more
	Captive Verb = "captive" // likewise, caged
)

// The characters that say where a scene fits.
const (
	Skip  = ' ' // no part of the scene
	Wall  = '#'
	WayIn = '@'
)

// common returns the meaning of a character that every vignette may use.
func common(glyph rune) (meaning string, ok bool) {
	switch glyph {
	case '.', Wall, WayIn, '2', '3', '4': // The digits are for a solution to name.
		return "", true
	case '0':
		return "wall", true
	case '+':
		return "door", true
	case '=':
		return "locked-door", true
	case '/':
		return "cracked-wall", true
	case 'V':
		return "ledge-south", true
	case 'H':
		return "barred-south", true
	case '-':
		return "track", true
	case '%':
		return "pedestal+prize:rare", true
	case '~':
		return "shallows", true
	case '"':
		return "tall-grass", true
	case ':':
		return "rubble", true
	case '?':
		return "theme|theme|", true
	case '1':
		return "totem", true
	case '^':
		return "trap", true
	case '_':
		return "shrine", true
	case '$':
		return "gold", true
	case '!':
		return "loot:common", true
	case '*':
		return "loot:rare", true
	case '&':
		return "monster", true
	}
	return "", false
}

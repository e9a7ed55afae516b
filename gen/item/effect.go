package item

import "slices"

// Effect is one thing that happens at a target tile, and to whoever stands there.
type Effect struct {
	Do Op
	Of string
	// Amount is in the op's unit. In a monster's or a prop's effects, damage is a
	// percentage of a blow at its level; in an item's it is points.
	Amount int
	Turns  int
	Radius int  // reaches this far round the target
	Self   bool // aims at the user, not the target
}

// Op names what an effect does.
type Op string

// The ops.
const (
	Damage    Op = "damage"    // Amount, Of an element or none; fire ignites, frost freezes, storm conducts
	Chain     Op = "chain"     // Amount of storm damage that leaps on to three more foes
	Drain     Op = "drain"     // Amount of damage, which heals the user
	Heal      Op = "heal"      // Amount percent of full health
	Bleed     Op = "bleed"     // costs Amount percent of full health, but never kills
	Inflict   Op = "inflict"   // gives the status Of for Turns
	Cure      Op = "cure"      // ends every bad status
	Push      Op = "push"      // Amount tiles away from the user or the blast; walls hurt
	Pull      Op = "pull"      // to beside the user
	Swap      Op = "swap"      // places with the user
	Blink     Op = "blink"     // the user goes to the target tile
	Teleport  Op = "teleport"  // to somewhere safe and far off
	Cloud     Op = "cloud"     // fills tiles with the gas Of for Turns
	Terrain   Op = "terrain"   // turns open ground to the tile kind Of
	Dig       Op = "dig"       // clears walls, cliffs, thicket and solid props
	Rope      Op = "rope"      // lays a way over cliff, chasm or water, as far as the target
	Noise     Op = "noise"     // wakes monsters within Amount tiles, and draws them here
	Summon    Op = "summon"    // Amount monsters on the user's side, of species Of or else of its ecology
	Polymorph Op = "polymorph" // turns a monster that is no boss into something harmless
	Reveal    Op = "reveal"    // shows Of: "map", "treasure" or "monsters"
	Descend   Op = "descend"   // falls to the next floor
	Enchant   Op = "enchant"   // adds Amount to a piece of gear of the hero's choice
	Recharge  Op = "recharge"  // refills all charges
	Uncurse   Op = "uncurse"   // frees all cursed gear
	Grow      Op = "grow"      // adds Amount, which may be negative, to the stat Of for good
	Coins     Op = "coins"     // gives Amount gold; if negative it is a price
	Gift      Op = "gift"      // drops the item Of, or one of the rarity Of
)

// Status is a condition that lasts some turns.
type Status uint8

// The statuses, bad ones first. Saves store these numbers, so new ones go at the end.
const (
	Burning  Status = iota // hurts each turn and lights the ground
	Poisoned               // hurts each turn
	Slowed
	Stunned  // loses its turns
	Webbed   // cannot walk
	Confused // steps may go astray
	Afraid   // flees
	Asleep   // until hurt
	Blind
	Weakened // deals half damage
	Exposed  // takes half as much again
	Charmed  // fights for the other side
	Hasted
	Shielded // takes half damage
	Invisible
	Floating
	Enraged // deals half as much again
	Mending // heals each turn
	Fireproof
	Statuses
)

var statusNames = [Statuses]string{
	"burning", "poisoned", "slowed", "stunned", "webbed", "confused", "afraid", "asleep", "blind", "weakened",
	"exposed", "charmed", "hasted", "shielded", "invisible", "floating", "enraged", "mending", "fireproof",
}

// String returns the id that content files use.
func (s Status) String() string { return statusNames[s] }

// Bad reports whether the status harms its bearer.
func (s Status) Bad() bool { return s <= Charmed }

// StatusOf returns the status with that id.
func StatusOf(id string) (Status, bool) { return parse[Status](statusNames[:], id) }

// Gas is what hangs over a tile.
type Gas uint8

// The gases.
const (
	Clear Gas = iota
	Flames
	Smoke    // blocks sight
	Miasma   // poisons
	Spores   // confuse
	Firedamp // explodes at a flame
	Steam    // scalds
	Gases
)

var gasNames = [Gases]string{"clear", "flames", "smoke", "miasma", "spores", "firedamp", "steam"}

// String returns the id that content files use.
func (g Gas) String() string { return gasNames[g] }

// GasOf returns the gas with that id.
func GasOf(id string) (Gas, bool) { return parse[Gas](gasNames[:], id) }

func parse[T ~uint8](names []string, id string) (T, bool) {
	i := slices.Index(names, id)
	return T(max(i, 0)), i >= 0
}

// Harmful reports whether the effect is bad for whoever it lands on.
func (e Effect) Harmful() bool {
	switch e.Do {
	case Damage, Chain, Drain, Bleed, Push, Pull, Polymorph, Cloud, Terrain, Noise:
		return true
	case Teleport:
		return e.Radius > 0
	case Inflict:
		s, _ := StatusOf(e.Of)
		return s.Bad()
	default:
		return false
	}
}

// Wounds reports whether the effect's Amount is damage.
func (e Effect) Wounds() bool { return e.Do == Damage || e.Do == Chain || e.Do == Drain }

// UsualTurns is how long a status lasts if its effect does not say.
const UsualTurns = 4

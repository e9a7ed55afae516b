package species

import "lawfall/gen/item"

// Behaviour is one small part of how a monster acts. Zero numbers take the
// part's defaults. Each turn a monster makes a weighted pick among its ready
// actions and the plain choice of closing in and striking, which weighs 100.
type Behaviour struct {
	Do      Part
	Weight  int // 200 by default
	Range   int // in tiles
	Every   int // turns between uses
	Amount  int // for an attack, the percentage of a blow
	Of      string
	Effects []item.Effect // what else happens to each target
}

// Part names a behaviour. Each is defined in game/rules/ability.
type Part string

// The parts that generators look for.
const (
	Pack     Part = "pack"
	Coward   Part = "coward"
	Scavenge Part = "scavenge"
	Summon   Part = "summon"
)

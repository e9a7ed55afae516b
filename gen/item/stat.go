package item

// Grant adds to one of the hero's stats. The amount may be negative.
type Grant struct {
	Of     string
	Amount int
}

// Stat is a number that gear, upgrades and boons add to. A hero starts with
// about 40 health, and a first weapon deals about 5.
type Stat uint8

// The stats.
const (
	Health     Stat = iota // full health
	Might                  // melee damage
	Aim                    // bow damage
	Power                  // percent more damage from wands, scrolls, bombs and skills
	Defence                // each point takes about 5 percent off damage
	Sight                  // tiles
	Stealth                // tiles nearer that sleepers can be passed
	Ambush                 // percent more damage to the unaware
	Momentum               // melee damage on the turn after a step
	Patience               // melee damage on the turn after waiting
	Fury                   // melee damage below half health
	Thorns                 // damage to whoever strikes in melee
	Charges                // for each wand, bow and skill
	Healing                // percent more from all healing
	Greed                  // percent more gold
	Grace                  // more turns before the Bailiff comes
	Swim                   // deep water is harmless
	Float                  // passes over traps, mud, ice and chasms
	Telepathy              // senses monsters through walls within this many tiles
	Lore                   // reads every script
	Prowess                // percent more damage from the weapon's blows and the bow's arrows
	ResistFire             // this and the rest: percent less damage from an element
	ResistFrost
	ResistStorm
	ResistVenom
	ResistAcid
	ResistShadow
	Stats
)

var statNames = [Stats]string{
	"health", "might", "aim", "power", "defence", "sight", "stealth", "ambush", "momentum", "patience", "fury",
	"thorns", "charges", "healing", "greed", "grace", "swim", "float", "telepathy", "lore", "prowess",
	"resist-fire", "resist-frost", "resist-storm", "resist-venom", "resist-acid", "resist-shadow",
}

// String returns the id that content files use.
func (s Stat) String() string { return statNames[s] }

// StatOf returns the stat with that id.
func StatOf(id string) (Stat, bool) { return parse[Stat](statNames[:], id) }

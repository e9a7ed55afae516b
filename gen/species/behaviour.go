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

// Part names a behaviour.
type Part string

// Actions. Those that mark their tiles strike a turn later. Of is an attack's element.
const (
	Shoot   Part = "shoot"   // a missile at a foe in Range
	Curse   Part = "curse"   // Effects on a foe in Range, with no damage
	Web     Part = "web"     // spins web on and round a foe in Range
	Hook    Part = "hook"    // drags a foe in Range to its side
	Pounce  Part = "pounce"  // leaps to a foe in Range and strikes
	Smash   Part = "smash"   // marks the three tiles in front
	Slam    Part = "slam"    // marks all tiles within Range of itself
	Beam    Part = "beam"    // marks a line
	Breathe Part = "breathe" // marks a cone
	Lob     Part = "lob"     // marks the tiles round a foe in Range
	Rain    Part = "rain"    // marks scattered tiles near a foe, seen or not
	Charge  Part = "charge"  // marks a line, then runs down it and knocks back
	Explode Part = "explode" // marks the tiles round itself, then dies in the blast
	Burrow  Part = "burrow"  // digs in, marks the foe's tile, and bursts out there
	Blink   Part = "blink"   // jumps to a foe's side, or away if it keeps its distance
	Summon  Part = "summon"  // calls Amount of its Summons or its ecology, a few times
	Raise   Part = "raise"   // brings a corpse in Range back to fight
	Heal    Part = "heal"    // gives a hurt ally in Range Amount percent of its health, a few times
	Rally   Part = "rally"   // Effects on all allies in Range
	Howl    Part = "howl"    // wakes its kind from far off
	Brace   Part = "brace"   // Effects on itself
)

// Ways of moving.
const (
	KeepAway  Part = "keep-away"   // backs off from a foe nearer than Range
	Pack      Part = "pack"        // surrounds, and hits harder for each ally beside the foe
	Erratic   Part = "erratic"     // Amount percent of its steps are random
	Guard     Part = "guard"       // keeps within Range of its post
	Still     Part = "still"       // never walks
	Coward    Part = "coward"      // flees when badly hurt
	HitAndRun Part = "hit-and-run" // steps back after each blow
	Lurk      Part = "lurk"        // unseen until a foe is within Range
	Mimic     Part = "mimic"       // looks like the item Of until a foe is beside it
	Fly       Part = "fly"         // crosses water, lava, chasms and traps
	Swim      Part = "swim"        // crosses deep water
	Ghost     Part = "ghost"       // passes through walls
	Scavenge  Part = "scavenge"    // eats corpses, and grows stronger
)

// Passive parts.
const (
	Touch      Part = "touch"      // Effects on whoever its blow hits
	Reach      Part = "reach"      // strikes from two tiles away
	Steal      Part = "steal"      // its blow takes gold or a potion, and then it runs
	Split      Part = "split"      // divides when hurt
	Burst      Part = "burst"      // Effects where it dies
	Spines     Part = "spines"     // Amount percent of a blow, and Effects, to whoever strikes it
	Regenerate Part = "regenerate" // Amount percent of its health a turn, unless burning or poisoned
	Shield     Part = "shield"     // blocks one hit, Every so many turns
	Enrage     Part = "enrage"     // is enraged below half health
	Revive     Part = "revive"     // rises once from its corpse, unless that is burnt or stood on
	Trail      Part = "trail"      // Effects on each tile that it leaves
	Aura       Part = "aura"       // Effects on foes within Range, Every so many turns
)

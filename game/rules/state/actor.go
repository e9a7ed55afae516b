package state

import (
	"lawfall/game/rules/command"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/species"
)

// Actor is the hero, a monster or a person.
type Actor struct {
	view.Body
	Label
	ID       int // its own for as long as it is in play
	Origin   Origin
	Strength int // in tenths of a level
	Ecology  int
	Group    int // those of a place that share one, other than 0, wake together
	Host     world.HostID
	Side     view.Side
	Mind     view.Mind
	Carries  []item.Stack
	Stolen   []item.Stack // from the hero

	Seed  seed.Seed // its own random stream, and how much of it is used
	Draws int

	Post     grid.Point // where it was placed
	Goal     grid.Point // where it is going when it sees no foe
	Interest int        // turns that it goes on hunting or fleeing unseen
	Energy   int
	Ready    []int   // for each behaviour, the turn from which it can be used
	Counts   []Count // of its triggers
	Calls    int     // how many times it has summoned, healed, raised or split
	Baulked  int     // turns for which a warden has been kept at bay
	Missed   bool    // with a light attack
	Steady   int     // the turn until which it cannot be held again
	MovedBy  int     // the id of whoever put it on this tile against its will
	Phase    int
	PhasedOn int // the turn on which that began
	Stripped int // how many of its powers have been taken away
	Windup   *Windup
	Hidden   bool // lurking, burrowed or disguised
	Glimpsed bool // the hero has seen its disguise
	InSight  bool
	Routed   bool // leaves for good once it has run
	Risen    bool // leaves no corpse
	Bound    bool // belongs to the arena, and waits with its master

	Appointed bool   // its group's duty has been dealt
	Duty      string // the id of the one that it bears, until that is due
	Due       int    // turns of the fight until then

	Breed *Breed `cbor:"-"` // follows from the rest
}

// Label is all that is needed to name an actor.
type Label struct {
	Species, Modifier string
	Name              string // a proper name, if the world gave it one
	Role              string // a trade, or one of the roles below
	Rank              species.Rank
}

// The roles of those whom the story brings.
const (
	Messenger = "messenger"
	Traveller = "traveller"
	Champion  = "champion"
	Shade     = "shade"
)

// Chief is the role of whoever leads a host.
const Chief = "chief"

// Origin is where an actor came from, which keys its random stream whatever was played before.
type Origin struct {
	Kind  OriginKind
	Place view.Address // for a resident, its town
	At    grid.Point   // a wild monster's block, or the tile of a birth
	Index int          // among the place's or the block's monsters; a resident's post; the turn of a birth
}

// OriginKind is the way in which an actor came to be.
type OriginKind uint8

// The kinds of origin.
const (
	Born OriginKind = iota // during play
	OnFloor
	InWild
	Resident
	InHost
	Staged // in the opening; its Index is its piece
	Asking // puts the story's fork
)

// Key returns a child of a seed that belongs to this origin alone.
func (o Origin) Key(s seed.Seed) seed.Seed {
	return o.Place.Key(s.Nth(int(o.Kind))).At(o.At.X, o.At.Y).Nth(o.Index)
}

// Windup is an attack that has marked its tiles. It is never changed once made.
type Windup struct {
	Behaviour int  // or PlainBlow
	Heavy     bool // landing it takes the attacker's whole turn
	Rash      bool // it is a blow that will meet a wall or a fellow if the hero steps aside
	Turn      int  // on which it was marked
	Element   string
	Target    grid.Point
	Tiles     []grid.Point
	Over      []int // the ids of those who stood on the tiles as they were marked
}

// PlainBlow is the Behaviour of a windup that is no ability's.
const PlainBlow = -1

// Shifted returns the same attack from a tile further along.
func (w *Windup) Shifted(by grid.Point) *Windup {
	moved := *w
	moved.Target, moved.Tiles = w.Target.Add(by), make([]grid.Point, len(w.Tiles))
	for i, p := range w.Tiles {
		moved.Tiles[i] = p.Add(by)
	}
	return &moved
}

// Count is how one trigger stands.
type Count struct {
	Of    string // the id of its item or status
	Index int    // among that one's triggers
	Came  int    // how often its moment has come since it last fired
	Fired int    // on this floor
	Ready int    // the turn from which it can fire
}

// Hero is the player's actor, and what only the player has.
type Hero struct {
	Actor
	Slots   [view.Slots]item.Stack
	Gifts   []item.Stack
	Grown   [item.Stats]int // lasting changes that came with no item
	Gold    int
	Ore     int `cbor:",omitempty"`
	Kills   int
	Met     []string
	Last    command.Verb // Move only if it was a step
	Heading grid.Dir     // of the last step
	Lesson  Teaching     // the last that was offered
	Owed    []Teaching   // those still to be offered
	Evaded  int          // attacks dodged since a foe was last hurt, or the hero was
	Wishes  int          // how many random gifts the hero's own things have given
}

// Roll returns the next number in [0, n) of the actor's own stream.
func (a *Actor) Roll(n int) int {
	a.Draws++
	return a.Seed.Nth(a.Draws).Below(n)
}

// Alive reports whether the actor has any health.
func (a *Actor) Alive() bool { return a.Health > 0 }

// IsHero reports whether the actor is the player's. It may be nil.
func (a *Actor) IsHero() bool { return a != nil && a.ID == view.HeroID }

// IsArenaBoss reports whether the actor is a warden or a tyrant.
func (l *Label) IsArenaBoss() bool { return l.Rank.HoldsArena() }

// IsMighty reports whether the actor shrugs off what would end a fight at a stroke.
func (a *Actor) IsMighty() bool { return a.Rank.IsBoss() || a.Breed.Immortal }

// FightsFor returns the actor's side, as its statuses leave it.
func (a *Actor) FightsFor() view.Side {
	if a.Is(item.Turncoat) {
		return view.Ally
	}
	return a.Side
}

// Face turns the actor towards a tile.
func (a *Actor) Face(p grid.Point) {
	if p.X != a.At.X {
		a.FacesWest = p.X < a.At.X
	}
}

// BreakOff ends any attack that is marked. A burrower comes back up.
func (a *Actor) BreakOff() {
	if a.Windup != nil {
		a.Windup, a.Hidden = nil, false
	}
}

// IsWary reports whether the actor recovers at once from a light attack that misses.
// After its first miss, only a rash blow leaves a foe open, so that each opening must be earned.
func (a *Actor) IsWary() bool {
	return (a.Missed || a.Breed.Drilled || a.IsArenaBoss()) && (a.Windup == nil || !a.Windup.Rash) || a.IsAtBay()
}

// IsAtBay reports whether the actor is a warden or a tyrant in its last phase, which nothing leaves open.
func (a *Actor) IsAtBay() bool { return a.IsArenaBoss() && a.Phase >= len(a.Breed.Phases) }

// IsWindingUp reports whether the actor has marked a heavy attack.
func (a *Actor) IsWindingUp() bool { return a.Windup != nil && a.Windup.Heavy }

// IsReady reports whether one of the actor's behaviours can be used on a turn.
func (a *Actor) IsReady(behaviour, turn int) bool {
	return behaviour >= len(a.Ready) || turn >= a.Ready[behaviour]
}

// RestUntil keeps one of the actor's behaviours from being used before a turn.
func (a *Actor) RestUntil(behaviour, turn int) {
	for len(a.Ready) <= behaviour {
		a.Ready = append(a.Ready, 0)
	}
	a.Ready[behaviour] = turn
}

// Person returns which townsperson the actor is, if it is one.
func (a *Actor) Person() (Person, bool) {
	return Person{a.Origin.Place.Site, a.Origin.Index}, a.Origin.Kind == Resident
}

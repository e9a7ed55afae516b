// Package league is what the game and a league's server say to each other, and the
// game's side of that. Every message is JSON to other programs, and CBOR to the game,
// which has that decoder already.
package league

import (
	"time"

	"lawfall/game"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

// CBOR is the media type that the game sends and asks for.
const CBOR = "application/cbor"

// Millis is a length of time in milliseconds.
type Millis int64

// Duration returns the same length of time.
func (m Millis) Duration() time.Duration { return time.Duration(m) * time.Millisecond }

// Refusal is why a league would not do something. Asking again gives the same answer,
// unless the status is 429 or from 500 up.
type Refusal struct {
	Status int    `json:"status"`
	Reason string `json:"error"`
}

func (r *Refusal) Error() string { return r.Reason }

// Lasting reports whether there is no use in trying again.
func (r *Refusal) Lasting() bool { return r.Status < 500 && r.Status != 429 }

// Player is who a secret stands for.
type Player struct {
	ID   string `json:"id,omitempty"`
	Name string `json:"name"`
}

// Kind is what a room is for. All but a Contest hold one runner and one race, which starts at once.
type Kind string

// The kinds of room.
const (
	Contest Kind = "race"
	Daily   Kind = "daily"
	Weekly  Kind = "weekly"
	SetSeed Kind = "seed"
)

// Opening asks for a room.
type Opening struct {
	Kind    Kind   `json:"kind"`
	World   string `json:"world,omitempty"` // a link's query. Only SetSeed takes its seed, and Daily and Weekly only its v
	Calling string `json:"calling,omitempty"`
	Publish bool   `json:"publish,omitempty"` // put the result on its board
}

// Order is something that a player does in a room.
type Order struct {
	Do      string `json:"do"`
	Calling string `json:"calling,omitempty"` // for Ready
	Delay   Millis `json:"delay_ms,omitempty"`
	Player  string `json:"player,omitempty"` // for Remove
}

// What an order can do. The last four are the host's alone.
const (
	Join    = "join"
	Leave   = "leave"
	Ready   = "ready"
	Unready = "unready"
	GiveUp  = "give-up"

	Start    = "start"
	End      = "end"
	SetDelay = "delay"
	Remove   = "remove"
)

// MaxDelay is the furthest that watchers can be kept behind a race.
const MaxDelay Millis = 30 * 60 * 1000

// Room is a room as one audience may know it.
type Room struct {
	ID        string `json:"id"`
	Kind      Kind   `json:"kind"`
	Host      string `json:"host"`
	Rules     string `json:"rules"` // such as "sprint · normal"
	Delay     Millis `json:"delay_ms"`
	Seats     []Seat `json:"seats"`
	Countdown Millis `json:"countdown_ms,omitempty"` // until the next race is revealed
	Race      *Race  `json:"race,omitempty"`         // the latest that has been
}

// Seat is a player in a room.
type Seat struct {
	Player  string `json:"player"`
	Name    string `json:"name"`
	Calling string `json:"calling,omitempty"`
	Ready   bool   `json:"ready"`
}

// Seat returns a player's seat, or nil.
func (r *Room) Seat(player string) *Seat {
	for i := range r.Seats {
		if r.Seats[i].Player == player {
			return &r.Seats[i]
		}
	}
	return nil
}

// Race is one round in a room.
type Race struct {
	Round   int      `json:"round"`
	World   string   `json:"world,omitempty"` // a link's query, for its runners and watchers
	Board   string   `json:"board,omitempty"` // that its runs can be put on
	Clock   Millis   `json:"clock_ms"`
	Runners []Runner `json:"runners"` // the leader first
}

// Runner returns a player's part in a race, which may be nil, or nil.
func (r *Race) Runner(player string) *Runner {
	for i := 0; r != nil && i < len(r.Runners); i++ {
		if r.Runners[i].Player == player {
			return &r.Runners[i]
		}
	}
	return nil
}

// Over reports whether nobody is running in a race, which may be nil.
func (r *Race) Over() bool {
	for i := 0; r != nil && i < len(r.Runners); i++ {
		if r.Runners[i].State == Running {
			return false
		}
	}
	return true
}

// State is how far a runner's result has come.
type State string

// The states. Won and Died are proved.
const (
	Running  State = "running"
	Checking State = "checking"
	Won      State = "won"
	Died     State = "died"
	Refused  State = "refused"
	GaveUp   State = "gave-up"
)

// Runner is one player's part in a race.
type Runner struct {
	Progress
	Player  string   `json:"player"`
	Name    string   `json:"name"`
	Calling string   `json:"calling"`
	State   State    `json:"state"`
	Splits  []Millis `json:"splits_ms"`       // at each stage reached
	Place   int      `json:"place,omitempty"` // among the winners, shared in a tie
	Run     string   `json:"run,omitempty"`   // the id of the proved recording
	Reason  string   `json:"reason,omitempty"`
	Standing
}

// Standing is where a run stood on its board when it was put there.
type Standing struct {
	ByTime  int `json:"place_by_time,omitempty"`
	ByTurns int `json:"place_by_turns,omitempty"`
	Of      int `json:"of,omitempty"`
}

// Progress is a runner's latest commands as the league has stored them.
type Progress struct {
	Entry string `json:"entry"`
	Turns int    `json:"turns"`
	Time  Millis `json:"time_ms"`
	Spot  Spot   `json:"spot"`
}

// Spot is where a runner's game says that they are: the realm, site and depth, x and y
// in the place and on the world map, and 1 if facing west. It only places ghosts.
type Spot [8]int64

// SpotOf returns where the hero is.
func SpotOf(v *view.View) Spot {
	a, at, surface := v.Place.Address, v.Hero.At, v.Place.Surface
	s := Spot{int64(a.Realm), int64(a.Site), int64(a.Depth), int64(at.X), int64(at.Y), int64(surface.X), int64(surface.Y)}
	if v.Hero.FacesWest {
		s[7] = 1
	}
	return s
}

// Ghost returns the spot as a ghost has it. Whatever was claimed, it can be drawn.
func (s Spot) Ghost() replay.Spot {
	n := func(i int) int { return int(int16(s[i])) }
	return replay.Spot{Address: view.Address{Realm: uint64(s[0]), Site: n(1), Depth: n(2)}, At: grid.Pt(n(3), n(4)), Surface: grid.Pt(n(5), n(6)), FacesWest: s[7] == 1}
}

// Move is a command: its verb, direction, slot and the target's x and y.
type Move [5]int16

// Moves returns commands as they are sent.
func Moves(commands []game.Command) []Move {
	moves := make([]Move, len(commands))
	for i, c := range commands {
		moves[i] = Move{int16(c.Verb), int16(c.Dir), int16(c.Slot), int16(c.Target.X), int16(c.Target.Y)}
	}
	return moves
}

// Command is the inverse of Moves. The rules refuse one that is malformed.
func (m Move) Command() game.Command {
	return game.Command{Verb: game.Verb(m[0]), Dir: grid.Dir(m[1]), Slot: int(m[2]), Target: grid.Pt(int(m[3]), int(m[4]))}
}

// Hello is the first message on a room's socket. With no secret it is a watcher's.
type Hello struct {
	Secret string `json:"secret,omitempty"`
	Rules  int    `json:"rules"`
}

// MostMoves is the most that one Stride holds.
const MostMoves = 1000

// Stride is every later message from a runner. It has no time in it: the league keeps the clock.
type Stride struct {
	Entry  string  `json:"entry"`
	From   int     `json:"from"` // turns before its first move
	Moves  []Move  `json:"moves"`
	Spot   Spot    `json:"spot"`
	Stage  int     `json:"stage"`
	Finish *Finish `json:"finish,omitempty"` // if the last move ended the run
}

// Finish is what a runner's game made of a whole run.
type Finish struct {
	Hash     uint64 `json:"hash"`
	Assisted bool   `json:"assisted,omitempty"` // the bot had the controls
}

// News is a message from the league. An empty one shows that the line is up.
type News struct {
	You      string     `json:"you,omitempty"`
	Room     *Room      `json:"room,omitempty"`
	Progress []Progress `json:"progress,omitempty"` // a runner's own acknowledges their moves
	Tapes    []Tape     `json:"tapes,omitempty"`    // a runner's own as they join, and everyone's for a watcher
	Refusal  *Refusal   `json:"refusal,omitempty"`  // the last message
}

// Tape is a runner's moves from a turn on.
type Tape struct {
	Entry string `json:"entry"`
	From  int    `json:"from"`
	Moves []Move `json:"moves"`
}

// Board is one page of a board.
type Board struct {
	Of      string `json:"of"` // "daily-2027-01-04", "weekly-2027-W01" or a world's query
	Rules   int    `json:"rules_version"`
	About   string `json:"about"`
	World   string `json:"world,omitempty"` // unless it is secret
	Open    bool   `json:"open"`            // a run can be started for it
	Tried   bool   `json:"tried,omitempty"` // the asker has had their one try
	Rows    []Run  `json:"rows"`
	Next    string `json:"next,omitempty"`    // the next page's "after"
	Earlier string `json:"earlier,omitempty"` // the day or week before
}

// Run is a recording that a league keeps.
type Run struct {
	ID      string `json:"id"`
	Place   int    `json:"place,omitempty"`
	Name    string `json:"name"`
	Calling string `json:"calling"`
	Outcome string `json:"outcome"`
	Stage   int    `json:"stage"`
	Turns   int    `json:"turns"`
	Time    Millis `json:"time_ms"`
	Proved  bool   `json:"proved"` // the league kept its clock
	Board   string `json:"board,omitempty"`
	Listed  bool   `json:"listed,omitempty"`
	Yours   bool   `json:"yours,omitempty"`
}

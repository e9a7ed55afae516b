package league

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/fxamacker/cbor/v2"

	"lawfall/game"
	"lawfall/game/world"
)

// Heartbeat is the longest that a league leaves a socket silent.
const Heartbeat = 4 * time.Second

const (
	silence      = 3 * Heartbeat // after which a line is taken to be dead
	firstRedial  = 100 * time.Millisecond
	latestRedial = 2 * time.Second
)

// Seen is what a line knows of its room. Nothing in it changes once it is returned.
type Seen struct {
	Version int // rises with every change
	Up      bool
	You     string // the player's id, for a runner
	Room    *Room  // nil until the league has answered
	Heard   time.Time
	Refusal *Refusal // why the line has ended, if it has
}

// Clock returns what the race's clock reads, and how long is left of any countdown.
func (s Seen) Clock(now time.Time) (race, countdown time.Duration) {
	passed := now.Sub(s.Heard)
	if s.Room.Race != nil {
		race = s.Room.Race.Clock.Duration() + passed
	}
	return race, max(s.Room.Countdown.Duration()-passed, 0)
}

// Play is a runner's game as it stands.
type Play struct {
	Entry    string
	Commands []game.Command // every one so far, never to be changed
	Spot     Spot
	Stage    int
	Finish   *Finish
}

// Line is a connection to a room that mends itself. None of its methods waits, so the game
// plays on while it is down, and it then sends whatever the league lacks.
type Line struct {
	client Client
	room   string
	hear   func(*News)
	close  func()
	wake   chan struct{}

	lock     sync.Mutex
	seen     Seen
	tapes    map[string][]game.Command // by entry
	play     Play
	greeted  string // the entry whose tape has come on this socket
	sent     int    // turns that the league has or is being sent, or -1 until play is known to go on from that tape
	released bool
}

// Follow opens a line to a room: a runner's, or with no secret a watcher's. If hear is
// given, it is shown each message, from another goroutine.
func (c Client) Follow(room string, hear func(*News)) *Line {
	ctx, stop := context.WithCancel(context.Background())
	l := &Line{client: c, room: room, hear: hear, close: stop, wake: make(chan struct{}, 1), tapes: map[string][]game.Command{}}
	go l.keepUp(ctx)
	return l
}

// Seen returns the room as it was last heard of.
func (l *Line) Seen() Seen {
	l.lock.Lock()
	defer l.lock.Unlock()
	return l.seen
}

// Tape returns the commands that the league has sent of an entry, and whether it has sent any word of them.
func (l *Line) Tape(entry string) (commands []game.Command, known bool) {
	l.lock.Lock()
	defer l.lock.Unlock()
	commands, known = l.tapes[entry]
	return slices.Clip(commands), known
}

// Play has the league told of a runner's game.
func (l *Line) Play(p Play) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if p.Entry != l.play.Entry {
		l.sent = -1
	}
	l.play = p
	l.stir()
}

// Astray reports whether the league holds commands that the game does not, so that the game must start again from its Tape.
func (l *Line) Astray() bool {
	l.lock.Lock()
	defer l.lock.Unlock()
	return l.play.Entry != "" && l.greeted == l.play.Entry && !l.inStep()
}

func (l *Line) inStep() bool {
	tape, own := l.tapes[l.play.Entry], l.play.Commands
	if l.sent < 0 && len(tape) <= len(own) && slices.Equal(tape, own[:len(tape)]) {
		l.sent = len(tape)
	}
	return l.sent >= 0
}

// Close ends the line at once.
func (l *Line) Close() { l.close() }

// Release ends the line once the league has any finish that was played.
func (l *Line) Release() {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.released = true
	l.closeIfDone()
}

func (l *Line) closeIfDone() {
	if l.released && (l.play.Finish == nil || l.seen.Room != nil && !l.running()) {
		l.close()
	}
}

// running reports whether the league takes moves for the game that is being played.
func (l *Line) running() bool {
	own := l.seen.Room.Race.Runner(l.seen.You)
	return own != nil && own.Entry == l.play.Entry && own.State == Running
}

func (l *Line) stir() {
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

func (l *Line) keepUp(ctx context.Context) {
	defer l.close()
	for rest := firstRedial; ctx.Err() == nil; rest = min(2*rest, latestRedial) {
		err := l.converse(ctx)
		var refusal *Refusal
		l.lock.Lock()
		if l.seen.Up {
			rest = firstRedial
		}
		if errors.As(err, &refusal) && refusal.Lasting() {
			l.seen.Refusal = refusal
			l.close()
		}
		l.seen.Up, l.greeted = false, ""
		l.seen.Version++
		l.lock.Unlock()
		select {
		case <-ctx.Done():
		case <-time.After(rest/2 + rand.N(rest/2)): // so that a league that comes back is not met by everyone at once
		}
	}
}

// converse lasts as long as one socket does.
func (l *Line) converse(ctx context.Context) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	watchdog := time.AfterFunc(silence, hangUp)
	defer watchdog.Stop()
	socket, err := l.client.Transport.Dial(ctx, "ws"+strings.TrimPrefix(l.client.Address, "http")+"api/rooms/"+l.room+"/live")
	if err == nil {
		err = send(socket, Hello{l.client.Secret, world.Rules})
	}
	if err != nil {
		return err
	}
	var sending sync.WaitGroup
	defer sending.Wait()
	defer hangUp()
	sending.Go(func() { l.sendStrides(ctx, socket) })
	for {
		var news News
		message, err := socket.Receive()
		if err == nil {
			err = cbor.Unmarshal(message, &news)
		}
		if err != nil {
			return err
		}
		if watchdog.Reset(silence); news.Refusal != nil {
			return news.Refusal
		}
		if l.take(&news); l.hear != nil {
			l.hear(&news)
		}
	}
}

func send(socket Socket, message any) error {
	data, _ := cbor.Marshal(message) // It is plain data.
	return socket.Send(data)
}

// sendStrides gives up at a failure, which ends the socket for its reader too.
func (l *Line) sendStrides(ctx context.Context, socket Socket) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-l.wake:
		}
		for stride := l.nextStride(); stride != nil; stride = l.nextStride() {
			if send(socket, stride) != nil {
				return
			}
		}
	}
}

func (l *Line) nextStride() *Stride {
	l.lock.Lock()
	defer l.lock.Unlock()
	p := l.play
	if p.Entry == "" || l.greeted != p.Entry || !l.running() || !l.inStep() || l.sent >= len(p.Commands) {
		return nil
	}
	stride := &Stride{Entry: p.Entry, From: l.sent, Spot: p.Spot, Stage: p.Stage}
	if l.sent = min(l.sent+MostMoves, len(p.Commands)); l.sent == len(p.Commands) {
		stride.Finish = p.Finish
	}
	stride.Moves = Moves(p.Commands[stride.From:l.sent])
	return stride
}

func (l *Line) take(news *News) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if news.You != "" {
		l.seen.You = news.You
	}
	if news.Room != nil {
		if was, now := l.seen.Room, news.Room.Race; was != nil && was.Race != nil && now != nil {
			if was.Race.Round != now.Round {
				clear(l.tapes)
			}
			for _, r := range was.Race.Runners { // Progress may have overtaken the room on its way here.
				now.advance(r.Progress)
			}
		}
		l.seen.Room, l.seen.Heard, l.seen.Up = news.Room, time.Now(), true
	}
	if l.seen.Room == nil || news.Room == nil && len(news.Tapes)+len(news.Progress) == 0 {
		return
	}
	l.seen.Version++
	for _, tape := range news.Tapes {
		l.splice(tape)
	}
	if room := *l.seen.Room; room.Race != nil && len(news.Progress) > 0 {
		race := *room.Race
		race.Runners = slices.Clone(race.Runners)
		for _, p := range news.Progress {
			race.advance(p)
		}
		room.Race, l.seen.Room = &race, &room
	}
	l.closeIfDone()
}

func (r *Race) advance(p Progress) {
	for i := range r.Runners {
		if runner := &r.Runners[i]; runner.Entry == p.Entry && runner.Turns < p.Turns {
			runner.Progress = p
		}
	}
}

func (l *Line) splice(tape Tape) {
	commands := l.tapes[tape.Entry]
	if tape.From == 0 {
		commands = nil
	} else if tape.From != len(commands) {
		return
	}
	for _, m := range tape.Moves {
		commands = append(commands, m.Command())
	}
	if l.tapes[tape.Entry] = commands; l.client.Secret != "" {
		l.greeted, l.sent = tape.Entry, -1
		l.stir()
	}
}

package rehearsal

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/fxamacker/cbor/v2"

	"lawfall/game"
	"lawfall/game/client/input"
	"lawfall/game/client/ui"
	"lawfall/game/run/league"
	"lawfall/game/run/replay"
	"lawfall/game/run/save"
	"lawfall/game/run/session"
)

// stillLeague is a league in which nothing moves: every question has one answer, and a room says one thing.
type stillLeague struct {
	answers map[string]any // by the start of the path
	news    league.News
}

func (l *stillLeague) Fetch(_ context.Context, _, address, _ string, _ []byte) (int, []byte, error) {
	_, path, _ := strings.Cut(address, "/api/")
	name, _, _ := strings.Cut(strings.ReplaceAll(path, "?", "/"), "/")
	answer, err := cbor.Marshal(l.answers[name])
	return 200, answer, err
}

func (l *stillLeague) Dial(ctx context.Context, _ string) (league.Socket, error) {
	return &stillSocket{ctx, l.news, make(chan league.News, 1)}, nil
}

type stillSocket struct {
	ctx   context.Context
	news  league.News
	inbox chan league.News
}

func (s *stillSocket) Send(message []byte) error {
	var hello league.Hello
	if news := s.news; cbor.Unmarshal(message, &hello) == nil && hello.Rules != 0 {
		if hello.Secret == "" {
			news.You = ""
		} else {
			news.Tapes = news.Tapes[:min(len(news.Tapes), 1)]
		}
		s.inbox <- news
	}
	return nil
}

func (s *stillSocket) Receive() ([]byte, error) {
	select {
	case news := <-s.inbox:
		return cbor.Marshal(news)
	case <-s.ctx.Done():
		return nil, s.ctx.Err()
	}
}

var entrants = []string{"Runner", "Rival", "The longest name of all…", "Zoë"}

// stillRace returns a race in which the first runner has played that many turns of a script, and the others a few more or fewer.
func (s *Script) stillRace(turns int) (*league.Race, []league.Tape) {
	const pace = 310 // milliseconds
	race, tapes := &league.Race{Round: 1, World: s.Link.Query(), Board: s.Link.Query(), Clock: league.Millis(turns * pace)}, []league.Tape(nil)
	for i, lead := range []int{0, 4, -5, -turns / 2} {
		r := replay.NewRecorder(s.Game(0))
		for n, cmd := range s.Commands[:min(max(turns+lead, 0), len(s.Commands)-min(i, 1))] {
			must(r.Do(cmd, time.Duration(n*(pace-lead%9))*time.Millisecond))
		}
		runner := league.Runner{Player: entrants[i], Name: entrants[i], Calling: s.Content.Callings.All[i].ID, State: league.Running}
		if runner.Progress = (league.Progress{Entry: fmt.Sprint(i), Turns: r.Turns, Time: league.Millis(r.Time.Milliseconds()), Spot: league.SpotOf(r.Game.View())}); i == 0 {
			runner.Calling = game.DefaultCalling
		}
		for stage := range r.Furthest() {
			split, _ := r.Stage(stage + 1)
			runner.Splits = append(runner.Splits, league.Millis(split.Time.Milliseconds()))
		}
		race.Runners, tapes = append(race.Runners, runner), append(tapes, league.Tape{Entry: runner.Entry, Moves: league.Moves(r.Commands())})
	}
	race.Runners[3].State = league.Died
	return race, tapes
}

// leagueStops returns the screens of a league.
func (t *Tour) leagueStops() []Stop {
	const site, id = "http://localhost/", "abcdefghijkl"
	var runs []league.Run
	room := league.Room{ID: id, Kind: league.Contest, Host: entrants[0], Rules: "sprint · normal", Delay: 15_000}
	for i, name := range entrants {
		room.Seats = append(room.Seats, league.Seat{Player: name, Name: name, Calling: t.content.Callings.All[i].ID, Ready: i%2 == 1})
		runs = append(runs, league.Run{
			ID: id, Place: i + 1, Name: name, Calling: room.Seats[i].Calling, Outcome: [...]string{"won", "died"}[i/3], Stage: 5, Turns: 1204 + 97*i, Time: league.Millis(412_340 + 50_710*i), Proved: true, Listed: true, Yours: i == 0,
		})
	}
	board := league.Board{Of: "daily-2027-01-04&v=2", Rules: 2, About: room.Rules, Open: true, Rows: runs, Earlier: "daily-2027-01-03&v=2"}
	stop := func(name string, stage func(*league.News), then func(*Player)) Stop {
		return Stop{name, func(display ui.Display, device input.Device) *Player {
			l := &stillLeague{map[string]any{"board": board, "rooms": room, "runs": runs[:1]}, league.News{You: entrants[0], Room: new(room)}}
			stage(&l.news)
			store := save.Memory()
			session.NewLibrary(t.content, store, time.Now).SetOptions(session.Options{Runner: entrants[0]})
			_ = save.Put(store, "league", map[string]string{"League": site}) // Memory takes anything.
			p := Sit(ui.New(t.content, ui.Host{Store: store, Network: l}), display, device)
			p.Settings.NoHints = true
			p.Step()
			p.Pause(time.Second)
			return p.finish(then)
		}}
	}
	idle := func(*league.News) {}
	midway := func(news *league.News) { news.Room.Race, news.Tapes = t.won().stillRace(len(t.won().Commands) / 3) }
	atTheEnd := func(news *league.News) { news.Room.Race, news.Tapes = t.won().stillRace(len(t.won().Commands)) }
	via := func(labels ...string) func(*Player) {
		return func(p *Player) {
			for _, label := range labels[:len(labels)-1] {
				p.PickSoon(label)
				p.Pause(time.Second)
			}
			p.Await("the screen", func() bool { return p.Shows(labels[len(labels)-1]) })
		}
	}
	hosting := func(awaited string) func(*Player) { return via("League", "Make a room", awaited) }
	racing := func(p *Player) {
		p.PickSoon("League")
		p.PickSoon("Make a room")
		p.Await("the start", func() bool { return p.Survey().View != nil })
		p.Pause(2 * time.Second)
	}
	watching := func(then ...string) func(*Player) {
		return func(p *Player) {
			p.Open(league.Link{League: site, Room: id}.String())
			via("Watch", "All")(p)
			p.Await("the runner", func() bool { return p.Status().Turn == len(t.won().Commands)/3 })
			p.Pause(time.Second)
			via(append(then, "All")...)(p)
		}
	}
	return []Stop{
		stop("league", idle, via("League", "Make a room")),
		stop("league-board", idle, via("League", "Daily", "Ranked by")),
		stop("league-run", idle, via("League", "Daily", "1. Runner", "Watch")),
		stop("league-room", idle, hosting("Copy link")),
		stop("league-countdown", func(news *league.News) { news.Room.Countdown = 5000 }, hosting(entrants[1])),
		stop("league-race", midway, racing),
		stop("league-result", atTheEnd, racing),
		stop("league-watch", midway, watching()), stop("league-map", midway, watching("All")),
	}
}

package server

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"

	"lawfall/game/run/league"
	"lawfall/game/world"
	"lawfall/web/league/store"
)

// A weekly's decree is drawn from these.
const leastDecree, topDecree = 2, 8

// event is one day's daily or one week's weekly, by UTC. A week is named by its Monday.
type event struct {
	kind  league.Kind
	day   time.Time
	rules int
}

func eventAt(kind league.Kind, at time.Time, rules int) event {
	day := at.UTC().Truncate(24 * time.Hour)
	if kind == league.Weekly {
		day = day.AddDate(0, 0, -(int(day.Weekday())+6)%7)
	}
	return event{kind, day, rules}
}

func (e event) board() string {
	return fmt.Sprintf("%s-%s&v=%d", e.kind, e.day.Format(time.DateOnly), e.rules)
}

var eventName = regexp.MustCompile(`^(daily|weekly)(?:-(\d{4}-\d\d-\d\d))?(?:&v=(\d{1,4}))?$`)

func (s *Server) parseEvent(name string, rules int) (e event, is bool) {
	match := eventName.FindStringSubmatch(name)
	if match == nil {
		return e, false
	}
	named, _ := strconv.Atoi(match[3])
	day, err := time.Parse(time.DateOnly, cmp.Or(match[2], s.store.Now().UTC().Format(time.DateOnly)))
	return eventAt(league.Kind(match[1]), day, cmp.Or(named, rules)), err == nil
}

func (s *Server) current(e event) bool { return e == eventAt(e.kind, s.store.Now(), world.Rules) }

// secret reports whether a board's seed is known only to those who have started on it.
func (s *Server) secret(board string) bool {
	e, is := s.parseEvent(board, world.Rules)
	return is && e.kind == league.Daily && s.current(e)
}

// worldOf returns an event's world, which is drawn when it is first needed. One that is not current may have none.
func (s *Server) worldOf(ctx context.Context, e event) (string, error) {
	if !s.current(e) {
		return s.store.Event(ctx, e.board(), "")
	}
	fresh := world.Settings{Seed: s.Seed()}
	if e.kind == league.Weekly {
		fresh.Tune.Decree = leastDecree + fresh.Seed.Seed().Child("weekly").Below(topDecree-leastDecree+1)
	}
	return s.store.Event(ctx, e.board(), fresh.Query())
}

func (s *Server) getBoard(_ http.ResponseWriter, r *http.Request) (any, error) {
	query, asker := r.URL.Query(), s.asker(r)
	rules, err := strconv.Atoi(cmp.Or(query.Get("v"), strconv.Itoa(world.Rules)))
	by := cmp.Or(query.Get("by"), "time")
	if err != nil || rules < 1 || by != "time" && by != "turns" {
		return nil, store.Refuse(http.StatusBadRequest, "v is a rules version, and by is time or turns")
	}
	var board league.Board
	if e, is := s.parseEvent(cmp.Or(query.Get("of"), "daily"), rules); is {
		board, err = s.eventBoard(r.Context(), asker, e)
	} else {
		board, err = s.seedBoard(query.Get("of"), rules)
	}
	if err == nil {
		board.Rows, board.Next, err = s.store.Page(r.Context(), asker, board.Of, by == "turns", query.Get("after"))
	}
	return board, err
}

func (s *Server) eventBoard(ctx context.Context, asker string, e event) (league.Board, error) {
	board := league.Board{Of: e.board(), Rules: e.rules, Open: s.current(e), Earlier: eventAt(e.kind, e.day.Add(-time.Hour), e.rules).board()}
	query, err := s.worldOf(ctx, e)
	if query != "" {
		board.About, board.World = store.About(query), query
	}
	if err == nil && s.secret(board.Of) {
		if board.Tried, err = s.store.Tried(ctx, board.Of, asker); !board.Tried {
			board.World = ""
		}
	}
	return board, err
}

func (s *Server) seedBoard(text string, rules int) (league.Board, error) {
	if strings.HasPrefix(text, "seed=") {
		text = "?" + text
	}
	link, err := world.ParseLink(text, s.store.Now())
	if err != nil {
		return league.Board{}, store.Refuse(http.StatusBadRequest, "%v", err)
	}
	if link.Calling = ""; link.Rules == world.Rules {
		link.Rules = rules
	}
	query := link.Query()
	return league.Board{Of: query, Rules: link.Rules, About: store.About(query), World: query, Open: s.playable(link.Settings) == nil}, nil
}

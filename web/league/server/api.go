package server

import (
	"cmp"
	"net/http"
	"strings"

	"lawfall/game/run/league"
	"lawfall/game/run/replay"
	"lawfall/game/world"
	"lawfall/web/league/store"
)

// done is the answer that has nothing more to say.
var done = struct{}{}

func (s *Server) putPlayer(w http.ResponseWriter, r *http.Request) (any, error) {
	var wanted league.Player
	if err := read(w, r, &wanted); err != nil {
		return nil, err
	}
	if known, err := s.store.Player(r.Context(), secretOf(r)); err == nil && known.Name == replay.CleanName(wanted.Name) {
		return known, nil
	}
	if err := s.clients.mayMake(r); err != nil {
		return nil, err
	}
	return s.store.SetName(r.Context(), secretOf(r), wanted.Name)
}

// signed returns the player who sent a request, and decodes its body.
func (s *Server) signed(w http.ResponseWriter, r *http.Request, message any) (player string, err error) {
	if player, err = s.player(r); err == nil {
		err = read(w, r, message)
	}
	return player, err
}

func (s *Server) openRoom(w http.ResponseWriter, r *http.Request) (any, error) {
	var opening league.Opening
	player, err := s.signed(w, r, &opening)
	if err = cmp.Or(err, s.clients.mayMake(r)); err != nil {
		return nil, err
	}
	plan, err := s.plan(r, opening)
	if err != nil {
		return nil, err
	}
	id, err := s.store.OpenRoom(r.Context(), s.rules(), player, plan)
	if err != nil {
		return nil, err
	}
	s.log.Info("room opened", "kind", plan.Kind, "player", player)
	return roomOf(s.store.Room(r.Context(), id))
}

func (s *Server) plan(r *http.Request, opening league.Opening) (store.Plan, error) {
	plan, query := store.Plan{Opening: opening}, "?"+opening.World
	if opening.Kind != league.SetSeed && !strings.Contains(query, "seed=") {
		query = "?seed=unused&" + opening.World
	}
	link, err := world.ParseLink(query, s.store.Now())
	if err != nil {
		return plan, store.Refuse(http.StatusBadRequest, "%v", err)
	}
	if link.Bare {
		return plan, store.Refuse(http.StatusBadRequest, "the world is a link's query, with a seed")
	}
	link.Calling = opening.Calling
	if err := s.playable(link.Settings); err != nil {
		return plan, err
	}
	plan.Settings, plan.Settings.Calling = link.Settings, ""
	switch opening.Kind {
	case league.Contest:
		plan.Settings.Seed = 0
	case league.SetSeed:
		plan.Board = plan.Settings.Query()
	case league.Daily, league.Weekly:
		e := eventAt(opening.Kind, s.store.Now(), world.Rules)
		query, err = s.worldOf(r.Context(), e)
		plan.Settings, plan.Board = store.Settings(query), e.board()
	default:
		err = store.Refuse(http.StatusBadRequest, "a room's kind is race, daily, weekly or seed")
	}
	return plan, err
}

// playable refuses settings that the league cannot judge.
func (s *Server) playable(settings world.Settings) error {
	switch {
	case settings.Rules != 0 && settings.Rules != world.Rules:
		return store.Refuse(http.StatusConflict, "this league plays rules version %d, not %d", world.Rules, settings.Rules)
	case settings.Age != "":
		return store.Refuse(http.StatusBadRequest, "a league is played in the middle age")
	case settings.Pack != "" || settings.Tune.Floor != "":
		return store.Refuse(http.StatusBadRequest, "a league takes no content pack and no trial of one floor")
	}
	if err := settings.Check(s.content); err != nil {
		return store.Refuse(http.StatusBadRequest, "%.300v", err)
	}
	return nil
}

func roomOf(v *store.View, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	return v.Room, nil
}

func (s *Server) getRoom(_ http.ResponseWriter, r *http.Request) (any, error) {
	return roomOf(s.store.Watched(r.Context(), r.PathValue("id")))
}

func (s *Server) order(w http.ResponseWriter, r *http.Request) (any, error) {
	var order league.Order
	player, err := s.signed(w, r, &order)
	if err = cmp.Or(err, s.playable(world.Settings{Calling: order.Calling})); err != nil {
		return nil, err
	}
	if !storable(order.Player) {
		return nil, errNotText
	}
	return done, s.store.Order(r.Context(), s.rules(), r.PathValue("id"), player, order)
}

func (s *Server) listRuns(_ http.ResponseWriter, r *http.Request) (any, error) {
	player, err := s.player(r)
	if err != nil {
		return nil, err
	}
	return s.store.Runs(r.Context(), player)
}

func (s *Server) share(w http.ResponseWriter, r *http.Request) (any, error) {
	player, err := s.player(r)
	if err = cmp.Or(err, s.clients.mayMake(r)); err != nil {
		return nil, err
	}
	data, err := readBody(w, r)
	if err == nil && r.Header.Get("Content-Type") == league.CBOR {
		err = unreadable(strict.Unmarshal(data, &data))
	}
	if err != nil {
		return nil, err
	}
	recording, err := replay.FromFile(data)
	if err != nil {
		return nil, untrue(err)
	}
	id, err := s.store.Share(r.Context(), player, recording, func() error { return s.judge.admit(r.Context(), recording) })
	if err != nil {
		return nil, err
	}
	run, _, err := s.store.Run(r.Context(), player, id)
	return run, err
}

func (s *Server) getRun(_ http.ResponseWriter, r *http.Request) (any, error) {
	run, _, err := s.store.Run(r.Context(), s.asker(r), r.PathValue("id"))
	return run, err
}

func (s *Server) getFile(w http.ResponseWriter, r *http.Request) (any, error) {
	asker := s.asker(r)
	run, recording, err := s.store.Run(r.Context(), asker, r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	if s.secret(run.Board) {
		if tried, err := s.store.Tried(r.Context(), run.Board, asker); !tried {
			return nil, cmp.Or(err, store.Refuse(http.StatusForbidden, "a run on today's daily can be seen once you have had your try, or tomorrow"))
		}
	}
	w.Header().Set("Content-Disposition", `attachment; filename="`+recording.FileName()+`"`)
	return file{"application/octet-stream", recording.File()}, nil
}

func (s *Server) publish(_ http.ResponseWriter, r *http.Request) (any, error) {
	player, err := s.player(r)
	if err = cmp.Or(err, s.clients.mayMake(r)); err != nil {
		return nil, err
	}
	return s.store.Publish(r.Context(), player, r.PathValue("id"))
}

func (s *Server) deleteRuns(_ http.ResponseWriter, r *http.Request) (any, error) {
	player, err := s.player(r)
	if err != nil {
		return nil, err
	}
	return done, s.store.Delete(r.Context(), player, r.PathValue("id"))
}

package story

import (
	"slices"
	"strconv"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/place"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

const (
	desertReach  = 10  // tiles from what is left to do at which a hero outside the scene has walked away
	escortReach  = 4   // tiles within which a ward has come along
	openingGroup = 100 // of the scene's foes that are awake; no block's group has it
	wardVigour   = 2   // times the usual health
	flightTurns  = 200
	// breather is the turns between the opening's end and the first word of the story, so that each is read.
	breather = 6
)

// BeginOpening sets out the opening's creatures. A trial has none.
func BeginOpening(r *resolve.Resolver) {
	if site, _ := r.Plan.Trial(); site >= 0 {
		r.Tale.Opening.Stands = state.Deserted
		return
	}
	playCues(r)
	if r.Plan.Opening.Goal == content.HoldAll {
		sendAssault(r)
	}
}

// playCues lays what the opening has for this turn. Nothing that it lays does harm before the hero has acted again.
func playCues(r *resolve.Resolver) {
	o := &r.Plan.Opening
	for i := range o.Pieces {
		piece := &o.Pieces[i]
		if piece.Turn != r.OpeningTurn() || !r.Here.Map.Bounds.Has(piece.At) {
			continue
		}
		if cell := r.Cell(piece.At); piece.Turn > 0 && piece.Cell != (tile.Cell{}) && act.Mutable(r.Board, piece.At) {
			if cell.Prop = piece.Cell.Prop; piece.Cell.Kind != tile.Void {
				cell.Kind = piece.Cell.Kind
			}
			r.SetCell(piece.At, cell)
		}
		if piece.Gas != item.Clear && r.ActorAt(piece.At) == nil && len(r.Prop(piece.At).Burst) == 0 {
			act.Vent(r, piece.At, piece.Gas, 0, nil)
		}
		if piece.Who != "" {
			cast(r, piece, i)
		}
	}
	for i := range o.Cues {
		if o.Cues[i].Turn == r.OpeningTurn() && o.Cues[i].Text != "" {
			tell(r, state.Line{Kind: state.CueLine, Index: i})
		}
	}
}

func cast(r *resolve.Resolver, piece *world.Piece, index int) {
	spawn := species.Spawn{Species: piece.Who, At: r.FreeNear(piece.At), Level: 1, Ecology: -1, Asleep: piece.Bearing == content.Asleep, Captive: piece.Bearing == content.Captive}
	if !r.Free(spawn.At) {
		return
	}
	if piece.Weak {
		spawn.Level = 0
	}
	if piece.Person != nil {
		spawn.Species, spawn.Name = r.Content.Trades.Get(piece.Who).Species, piece.Person.Name
	}
	m := act.Hatch(r, spawn, state.Origin{Kind: state.Staged, Index: index}, 0)
	if piece.Person != nil {
		m.Role = piece.Who
	}
	if piece.Ward {
		m.Full, m.Health = m.Full*wardVigour, m.Full*wardVigour
	}
	switch piece.Bearing {
	case content.Friend:
		m.Side, m.Mind = view.Ally, view.Hunting
	case content.Bystander:
		m.Side = view.Neutral
	case content.Fleeing:
		m.Mind, m.Interest = view.Fleeing, flightTurns
	case content.Hunting:
		m.Mind, m.Interest, m.Energy = view.Hunting, 2*act.HuntTurns, -act.FullEnergy
	case content.Asleep, content.Captive:
	default:
		m.Group, m.Appointed = openingGroup, true // A duty would be one new thing too many.
	}
	if r.Admit(m); piece.Turn > 0 {
		r.To(m, fact.Fact{Kind: fact.Summoned})
	}
}

// player returns whoever plays one of the opening's pieces, if they live.
func player(b *board.Board, index int) *state.Actor {
	for _, m := range b.Here.Monsters {
		if m.Origin.Kind == state.Staged && m.Origin.Index == index && m.Alive() {
			return m
		}
	}
	return nil
}

// OpeningLeft appends where something is still to be done for the opening's goal, nearest first. Those of
// its foes that are yet to come count, and of the tiles to reach only the nearest.
func OpeningLeft(left []grid.Point, b *board.Board) []grid.Point {
	o := &b.Plan.Opening
	if o.Goal == content.HoldAll {
		left = assaultLeft(left, b)
	}
	for i := range o.Pieces {
		piece := &o.Pieces[i]
		if !piece.Goal {
			continue
		}
		switch m := player(b, i); {
		case m != nil && (o.Goal == content.SlayAll || o.Goal == content.FreeAll && m.Mind == view.Caged):
			left = append(left, m.At)
		case piece.Turn > b.OpeningTurn(), o.Goal == content.ReachAny,
			o.Goal == content.BreakAll && b.Cell(piece.At).Prop == piece.Cell.Prop,
			o.Goal == content.TakeAll && lootOf(b, piece) >= 0:
			left = append(left, piece.At)
		}
	}
	slices.SortStableFunc(left, func(p, q grid.Point) int { return p.Dist2(b.You.At) - q.Dist2(b.You.At) })
	if o.Goal == content.ReachAny {
		return left[:1]
	}
	return left
}

func lootOf(b *board.Board, piece *world.Piece) int {
	return slices.IndexFunc(b.Here.Treasure, func(t state.Treasure) bool { return t.At == piece.At && t.Source == world.OpeningLoot })
}

// wards reports whether all who must live do, and whether they are with the hero.
func wards(b *board.Board) (live, near bool) {
	live, near = true, true
	for i := range b.Plan.Opening.Pieces {
		if piece := &b.Plan.Opening.Pieces[i]; piece.Ward && piece.Turn <= b.OpeningTurn() {
			m := player(b, i)
			live, near = live && m != nil, near && m != nil && m.At.Dist(b.You.At) <= escortReach
		}
	}
	return live, near
}

// followOpening moves the opening on by a turn.
func followOpening(r *resolve.Resolver) {
	o := &r.Plan.Opening
	if r.Tale.Opening.Stands != state.Playing {
		return
	}
	if !r.Here.Outdoors() || r.Here.Map.Bounds.Intersect(o.Area) != o.Area {
		endOpening(r, state.Deserted)
		return
	}
	if playCues(r); o.Goal == content.HoldAll {
		followSiege(r)
		return
	}
	left := OpeningLeft(nil, r.Board)
	switch live, near := wards(r.Board); {
	case !live:
		endOpening(r, state.Failed)
	case len(left) == 0, o.Goal == content.ReachAny && left[0] == r.You.At && near:
		endOpening(r, state.Achieved)
	case o.Turns > 0 && r.OpeningTurn() >= o.Turns:
		endOpening(r, state.Failed)
	case !o.Area.Has(r.You.At) && left[0].Dist(r.You.At) > desertReach:
		endOpening(r, state.Deserted)
	}
}

// endOpening pays for a goal that was met, or else takes away what has been lost. Friends go back to their own lives.
func endOpening(r *resolve.Resolver, stands state.Standing) {
	o := &r.Plan.Opening
	r.Tale.Opening.Stands, r.Tale.Opening.Ended = stands, r.Turn
	for i := range o.Pieces {
		piece := &o.Pieces[i]
		switch m := player(r.Board, i); {
		case m != nil && m.Side == view.Ally && (!piece.Joins || stands != state.Achieved):
			m.Side, m.Mind, m.Windup = view.Neutral, view.Unaware, nil
		case m != nil && piece.Bearing == content.Fleeing:
			r.Lift(m)
			r.Here.Monsters = slices.DeleteFunc(r.Here.Monsters, func(other *state.Actor) bool { return other == m })
		case piece.Goal && o.Turns > 0 && r.Here.Outdoors() && lootOf(r.Board, piece) >= 0:
			act.Remove(r, lootOf(r.Board, piece))
		}
	}
	if stands != state.Deserted {
		r.To(r.You, fact.Fact{Kind: fact.Tasked, Lines: []state.Line{{Kind: state.OpeningLine}}})
	}
	if stands == state.Achieved {
		r.Queue(act.ByHero(r, state.Source{Kind: state.FromStory, ID: strconv.Itoa(-1)}), o.Pay, r.You.At)
		r.Settle()
	}
	if r.Here.Outdoors() {
		tell(r, state.Line{Kind: state.GoalLine})
	}
}

// recallHook begins the story of the tyrant in the first quiet moment after the opening, for a hero whom the reeve has not met.
func recallHook(r *resolve.Resolver) {
	opening := r.Tale.Opening
	if opening.Stands == state.Playing || len(r.Tale.Quests) == 0 || r.Tale.Quests[0].Done != 0 || r.Plan.Tune.Floor != "" {
		return
	}
	if r.Here.Outdoors() && (r.Turn < opening.Ended+breather || place.Hunters(r.Board) > 0) {
		return
	}
	hook := stepOf(r.Board, 0, 0)
	line := hook.line(state.RelayLine)
	line.Phrase = "hook.recall"
	line.Who, _ = holder(r.Board, hook.Site, hook.Who)
	tell(r, line)
	complete(r, hook)
}

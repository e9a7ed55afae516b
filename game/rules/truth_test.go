package rules_test

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
	"lawfall/gen/tile"
)

// reimagined returns the game with all that its view does not show made over at random or,
// with no source of chance, taken away.
func reimagined(g *game.Game, v *view.View, r *seed.Rand) *game.Game {
	s := g.State.Clone()
	here := s.Here
	here.Monsters = slices.DeleteFunc(here.Monsters, func(m *state.Actor) bool {
		shown := slices.ContainsFunc(v.Actors, func(a view.Actor) bool { return a.ID == m.ID })
		marking := slices.ContainsFunc(v.Marks, func(mark view.Mark) bool { return mark.By == m.ID })
		if r != nil && !shown {
			m.Health = 1 + r.Below(m.Full)
		}
		if m.Carries = nil; r != nil {
			m.Carries = []item.Stack{{ID: "bomb", Count: 1}}
		}
		return !shown && !marking && (r == nil || m.Rank == "" && r.Below(2) == 0)
	})
	here.Clouds = slices.DeleteFunc(here.Clouds, func(c state.Cloud) bool {
		casts := r != nil && c.Gas == item.Smoke // Its shadow may be seen.
		return !casts && !slices.Contains(v.Clouds, view.Cloud{At: c.At, Gas: c.Gas})
	})
	here.Corpses = slices.DeleteFunc(here.Corpses, func(c state.Corpse) bool {
		return !slices.Contains(v.Corpses, view.Corpse{At: c.At, Species: c.Species})
	})
	here.Treasure = slices.DeleteFunc(here.Treasure, func(t state.Treasure) bool {
		freed := act.Guard(&board.Board{State: g.State}, &t) != nil && act.Guard(&board.Board{State: s}, &t) == nil // by taking its guard away
		return !t.Seen || freed
	})
	here.Ecologies = nil
	harmless := *content.Derived(g.Content, unbitten)
	for i, cell := range v.Map.Cells {
		if cell.Kind == tile.Void {
			if cell.Kind = tile.Ground; r != nil { // No new wall, which would be seen or cast a shadow.
				cell.Kind = [...]tile.Kind{tile.Ground, tile.Cliff, tile.Acid, tile.Shallows, here.Map.Cells[i].Kind}[r.Below(5)]
			}
		}
		cell.Prop = harmless[cell.Prop]
		here.Map.Cells[i] = cell
	}
	return playing(g, s)
}

// lookalikes holds, for each prop, itself or the container that it passes for.
type lookalikes []uint16

func unbitten(c *content.Content) *lookalikes {
	list := make(lookalikes, len(c.Props.All))
	for i, id := range c.Props.IDs {
		list[i] = uint16(i)
		for _, m := range c.Manifests.All {
			if i != 0 && m.Biter == id {
				list[i] = uint16(c.Props.Index(m.ID))
			}
		}
	}
	return &list
}

// playing returns a game in g's world that goes on from a copy of a state.
func playing(g *game.Game, s *state.State) *game.Game {
	return (&game.Game{State: s, Content: g.Content, Plan: g.Plan}).Clone()
}

// tally counts what a sweep has checked.
type tally struct{ runs, commands, refused, fights, twins, upset, broken atomic.Int64 }

func (n *tally) report(t *testing.T) {
	t.Helper()
	t.Logf("%d runs, %d commands (%d refused), %d with a creature in sight, %d shown again with the unseen made over; the unseen changed %d; %d broke",
		n.runs.Load(), n.commands.Load(), n.refused.Load(), n.fights.Load(), n.twins.Load(), n.upset.Load(), n.broken.Load())
	if n.upset.Load()*50 > n.fights.Load() {
		t.Error("the unseen takes a hand too often for the figures to be of use")
	}
}

// witness holds one game to its promises. Few turns need a second look, so it copies
// the state only now and then, and plays up to such a turn again.
type witness struct {
	*tally
	t      *testing.T
	g      *game.Game
	chance *seed.Rand
	copied *state.State
	since  []game.Command
}

// check plays a command, given the view before it. If the turn breaks its promise, the same turn with the unseen taken away must keep it.
func (w *witness) check(v *view.View, cmd game.Command) {
	const copyEvery = 64 // commands
	if w.copied == nil || len(w.since) == copyEvery {
		w.copied, w.since = w.g.State.Clone(), w.since[:0]
	}
	p, turn := promised(w.g, v, cmd), w.g.Turn
	if w.commands.Add(1); p.Err != nil {
		w.refused.Add(1)
	}
	if len(p.Foes) > 0 {
		if w.fights.Add(1); p.Err == nil && w.chance.Below(8) == 0 {
			w.compareWithTwin(v, &p, cmd)
		}
	}
	if p.broken(w.g, cmd) != "" {
		w.upset.Add(1)
		before := playing(w.g, w.copied)
		for _, earlier := range w.since {
			_ = before.Play(earlier) // It is refused again, if it was.
		}
		bare := reimagined(before, before.View(), nil)
		if how := p.broken(bare, cmd); how != "" && !p.markedByUnseen() {
			w.fail(turn, cmd, fmt.Sprintf("%s after %v", how, bare.Events()))
		}
	}
	w.since = append(w.since, cmd)
}

func (w *witness) compareWithTwin(v *view.View, p *promise, cmd game.Command) {
	twin := reimagined(w.g, v, w.chance)
	if seen := twin.View(); slices.Equal(seen.Visible.Cells, v.Visible.Cells) { // A wall's shadow is seen, even if it is not.
		w.twins.Add(1)
		if other := promised(twin, seen, cmd); other.Err == nil && !reflect.DeepEqual(&other, p) {
			w.fail(w.g.Turn, cmd, "what is unseen changed what is shown:\n"+gocmp.Diff(p, &other))
		}
	}
}

func (w *witness) fail(turn int, cmd game.Command, how string) {
	const told = 30 // of a sweep's breaks
	if w.broken.Add(1) <= told {
		w.t.Errorf("?%s, turn %d, %+v: %.1500s", w.g.Plan.Query(), turn, cmd, how)
	}
}

// onAllCores calls visit with each number from 0, for as long as more says to.
func onAllCores(more func(i int) bool, visit func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; more(i); i = int(next.Add(1)) - 1 {
				visit(i)
			}
		})
	}
	workers.Wait()
}

func nthGame(i int) *game.Game {
	c := builtin()
	s := world.Settings{Seed: seed.Code(9000 + i), Rules: world.Rules, Calling: c.Callings.IDs[i%len(c.Callings.IDs)]}
	if i%5 == 4 {
		s.Length = world.Dash
	}
	return game.New(c, world.New(c, s))
}

func TestWhatIsShownIsWhatHappensInWholeRuns(t *testing.T) {
	var n tally
	runs := sweep.Size(6, 500)
	onAllCores(func(i int) bool { return i < runs }, func(i int) {
		n.runs.Add(1)
		g := nthGame(i)
		w, v := witness{tally: &n, t: t, g: g, chance: seed.Seed(i).Rand()}, g.View() // The game fills this same view each turn.
		bot.Drive(g, bot.Careful, func(cmd game.Command) ([]view.Event, error) {
			turn := g.Turn
			if v.Turn != turn {
				t.Error("the view is not the one that the bot was given")
			}
			if w.check(v, cmd); g.Turn == turn {
				return nil, game.Refusal("")
			}
			return g.Events(), nil
		})
	})
	n.report(t)
}

// Random commands are given from all through a careful run, with random items and boons,
// so that they meet dungeons, bosses and every effect.
func TestWhatIsShownIsWhatHappensUnderRandomCommands(t *testing.T) {
	var n tally
	goal := int64(sweep.Size(12_000, 1_000_000))
	onAllCores(func(int) bool { return n.commands.Load() < goal }, func(i int) {
		n.runs.Add(1)
		g, r := nthGame(i), seed.Seed(i).Rand()
		monkey := bot.New(bot.Random, g.Plan)
		bot.Play(g, bot.Careful, func(game.Command) {
			if g.Turn%8 != 0 || len(g.View().Threats()) == 0 {
				return
			}
			w := witness{tally: &n, t: t, g: withRandomPack(withRandomBoons(g, r), r), chance: r}
			for i := 0; i < 60 && w.g.Outcome == view.Unfinished; i++ {
				v := w.g.View()
				w.check(v, monkey.Next(v))
			}
		})
	})
	n.report(t)
}

func anyItem(c *content.Content, r *seed.Rand, fits func(item.Kind) bool) string {
	for {
		if it := &c.Items.All[r.Below(len(c.Items.All))]; fits(it.Kind) {
			return it.ID
		}
	}
}

func withRandomPack(g *game.Game, r *seed.Rand) *game.Game {
	wild := g.Clone()
	for slot := range view.PackSlots {
		wild.Hero.Slots[slot] = item.Stack{ID: anyItem(g.Content, r, item.Kind.Packed), Count: 3}
	}
	return wild
}

// withRandomBoons returns a game that is good only to be cloned, which fits the hero out afresh.
func withRandomBoons(g *game.Game, r *seed.Rand) *game.Game {
	s := *g.State
	s.Hero.Gifts = slices.Clone(s.Hero.Gifts)
	for range r.Below(8) {
		if boon := (item.Stack{ID: anyItem(g.Content, r, func(k item.Kind) bool { return k == item.Boon }), Count: 1}); !slices.Contains(s.Hero.Gifts, boon) {
			s.Hero.Gifts = append(s.Hero.Gifts, boon)
		}
	}
	return &game.Game{State: &s, Content: g.Content, Plan: g.Plan}
}

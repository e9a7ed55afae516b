package rules_test

import (
	"fmt"
	"math"
	"reflect"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
	"lawfall/gen/tile"
)

// promise is all that the screen says of a turn before it is played.
type promise struct {
	view.Preview
	Foes   []view.Actor
	Marks  []view.Mark
	Struck int
}

func promised(g *game.Game, cmd game.Command) promise {
	v := g.View()
	p := promise{Preview: g.Preview(cmd), Foes: slices.Concat(v.Actors), Marks: slices.Concat(v.Marks)}
	if a := v.Strikes(cmd.Dir); a != nil && cmd.Verb == game.Move {
		p.Struck = a.ID
	}
	return p
}

// broken plays the command, and says how the turn differs from the promise, if it does.
func (p *promise) broken(g *game.Game, cmd game.Command) string {
	from, place, helpless := g.Hero.At, g.Here, g.Hero.Is(item.Helpless)
	if err := g.Play(cmd); (err == nil) != (p.Err == nil) {
		return fmt.Sprintf("the refusal %v was foretold as %v", err, p.Err)
	} else if err != nil || p.Unsure {
		return ""
	}
	facts := g.Facts()
	if left := slices.IndexFunc(facts, func(f fact.Fact) bool { return f.Kind == fact.Arrived }); left >= 0 {
		facts = facts[:left] // What waits in another place cannot be known.
	}
	// The command's own facts end where the first creature or the ground takes its turn.
	lost, direct := map[int]int{}, map[int]int{}
	for i, f := range facts {
		if f.Kind == fact.Hurt && (i < g.OwnFacts() || f.Actor.IsHero()) {
			lost[f.Actor.ID] += f.Amount
		}
		if f.Kind == fact.Hurt && f.Actor.IsHero() && f.By != nil && f.Source.Kind == state.FromCreature {
			direct[f.By.ID] += f.Amount
		}
	}
	stayed := len(facts) == len(g.Facts()) && g.Here == place
	switch {
	case lost[view.HeroID] != p.Loses:
		return fmt.Sprintf("the hero lost %d, not %d", lost[view.HeroID], p.Loses)
	case stayed && (g.Outcome == view.Died) != p.Fatal:
		return fmt.Sprintf("the outcome is %v, and fatal was %v", g.Outcome, p.Fatal)
	case stayed == p.Leaves || stayed && g.Hero.At != p.EndsAt:
		return fmt.Sprintf("the hero is at %v, not %v", g.Hero.At, p.EndsAt)
	}
	heavy := 0
	for _, a := range p.Foes {
		fate, answered := p.Fate(a.ID), p.Struck == a.ID && a.InReach && !helpless
		switch {
		case lost[a.ID] != fate.Damage:
			return fmt.Sprintf("the %s lost %d, not %d", a.Name, lost[a.ID], fate.Damage)
		case a.Side == view.Foe && cmd.Verb == game.Wait && direct[a.ID] != a.Next.Damage:
			return fmt.Sprintf("the %s did %d, not its next %+v", a.Name, direct[a.ID], a.Next)
		case answered && cmd.Dir == from.Toward(a.At) && (lost[a.ID] != a.Takes || direct[a.ID] != a.Answer.Damage):
			return fmt.Sprintf("the %s took %d and did %d, not %d and %d", a.Name, lost[a.ID], direct[a.ID], a.Takes, a.Answer.Damage)
		case a.Intent.Strikes:
			heavy += direct[a.ID]
		}
	}
	marked := (&view.View{Marks: p.Marks}).Marked(from)
	if cmd.Verb == game.Wait && marked > 0 && heavy > 0 && heavy != marked && !p.markedByUnseen() {
		return fmt.Sprintf("the marks did %d, not %d", heavy, marked)
	}
	return ""
}

// reimagined returns the game with all that the hero has not seen made over at random or,
// with no source of chance, taken away.
func reimagined(t *testing.T, g *game.Game, r *seed.Rand) *game.Game {
	t.Helper()
	v, s := g.View(), g.State.Clone()
	here := s.Here
	here.Monsters = slices.DeleteFunc(here.Monsters, func(m *state.Actor) bool {
		shown := slices.ContainsFunc(v.Actors, func(a view.Actor) bool { return a.ID == m.ID })
		marking := slices.ContainsFunc(v.Marks, func(mark view.Mark) bool { return mark.By == m.ID })
		if r != nil && !shown {
			m.Health = 1 + r.Below(m.Full)
		}
		if r != nil {
			m.Carries = []item.Stack{{ID: "bomb", Count: 1}}
		}
		return !shown && !marking && (r == nil || m.Rank == "" && r.Below(2) == 0)
	})
	here.Clouds = slices.DeleteFunc(here.Clouds, func(c state.Cloud) bool { return !v.Visible.At(c.At) && c.Gas != item.Smoke })
	here.Corpses = slices.DeleteFunc(here.Corpses, func(c state.Corpse) bool { return !v.Visible.At(c.At) })
	here.Treasure = slices.DeleteFunc(here.Treasure, func(t state.Treasure) bool { return !t.Seen })
	here.Ecologies = nil
	for p := range here.Map.Bounds.Points() {
		cell := v.Map.At(p)
		if cell.Kind == tile.Void {
			if cell.Kind = tile.Ground; r != nil { // No new wall, which would be seen or cast a shadow.
				cell.Kind = seed.Pick(r, []tile.Kind{tile.Ground, tile.Cliff, tile.Acid, tile.Shallows, here.Map.At(p).Kind})
			}
		}
		for _, m := range g.Content.Manifests.All {
			if cell.Prop != 0 && g.Content.Props.All[cell.Prop].ID == m.Biter {
				cell.Prop = uint16(g.Content.Props.Index(m.ID))
			}
		}
		here.Map.Set(p, cell)
	}
	return resumed(t, g, s)
}

func resumed(t *testing.T, g *game.Game, s *state.State) *game.Game {
	t.Helper()
	other, err := game.Resume(g.Content, g.Plan, s)
	if err != nil {
		t.Fatal(err)
	}
	return other
}

// tally counts the turns checked, and those in which something unseen took a hand.
type tally struct{ turns, fights, upset atomic.Int64 }

// check plays a command. If the turn breaks its promise, the same turn with the unseen taken away must keep it.
func (n *tally) check(t *testing.T, g *game.Game, cmd game.Command, r *seed.Rand) {
	t.Helper()
	p := promised(g, cmd)
	n.turns.Add(1)
	before := g.State.Clone()
	if len(p.Foes) > 0 {
		n.fights.Add(1)
	}
	where := func() string { return fmt.Sprintf("?%s, turn %d, %+v", g.Plan.Query(), before.Turn, cmd) }
	if p.Err == nil && len(p.Foes) > 0 && r.Below(8) == 0 {
		twin := reimagined(t, g, r)
		looksAlike := slices.Equal(twin.View().Visible.Cells, g.View().Visible.Cells) // A wall's shadow is seen, even if it is not.
		if other := promised(twin, cmd); looksAlike && other.Err == nil && !reflect.DeepEqual(other, p) {
			t.Errorf("%s: what is unseen changed what is shown:\n%.900s", where(), gocmp.Diff(p, other))
		}
	}
	if how := p.broken(g, cmd); how != "" {
		n.upset.Add(1)
		bare := reimagined(t, resumed(t, g, before), nil)
		if how = p.broken(bare, cmd); how != "" && !p.markedByUnseen() {
			t.Errorf("%s: %s after %v", where(), how, bare.Events())
		}
	}
}

// markedByUnseen reports whether a creature is known only by its marks. It cannot be taken away, and may stand in anyone's way.
func (p *promise) markedByUnseen() bool {
	return slices.ContainsFunc(p.Marks, func(m view.Mark) bool {
		return !slices.ContainsFunc(p.Foes, func(a view.Actor) bool { return a.ID == m.By })
	})
}

func (n *tally) report(t *testing.T) {
	t.Helper()
	t.Logf("%d turns, %d with a creature in sight; the unseen changed %d", n.turns.Load(), n.fights.Load(), n.upset.Load())
	if n.upset.Load()*50 > n.fights.Load() {
		t.Error("the unseen takes a hand too often for the figures to be of use")
	}
}

// onAllCores calls visit with each number below n.
func onAllCores(n int, visit func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.NumCPU() {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				visit(i)
			}
		})
	}
	workers.Wait()
}

func nthGame(i int) *game.Game {
	c := builtin()
	return game.New(c, world.New(c, world.Settings{Seed: seed.Code(9000 + i), Rules: world.Rules, Calling: c.Callings.IDs[i%len(c.Callings.IDs)]}))
}

func TestWhatIsShownIsWhatHappensInWholeRuns(t *testing.T) {
	var n tally
	onAllCores(sweep.Size(6, 500), func(i int) {
		g, r := nthGame(i), seed.Seed(i).Rand()
		bot.Drive(g, bot.Careful, func(cmd game.Command) ([]view.Event, error) {
			turn := g.Turn
			if n.check(t, g, cmd, r); g.Turn == turn {
				return nil, game.Refusal("")
			}
			return g.Events(), nil
		})
	})
	n.report(t)
}

// Random commands are given from all through a careful run, with a pack of random items,
// so that they meet dungeons, bosses and every effect.
func TestWhatIsShownIsWhatHappensUnderRandomCommands(t *testing.T) {
	var n tally
	goal := int64(sweep.Size(12_000, 1_000_000))
	onAllCores(math.MaxInt16, func(i int) {
		if n.turns.Load() >= goal {
			return
		}
		g, r := nthGame(i), seed.Seed(i).Rand()
		monkey := bot.New(bot.Random, g.Plan)
		bot.Play(g, bot.Careful, func(game.Command) {
			if g.Turn%8 != 0 || len(g.View().Threats()) == 0 {
				return
			}
			wild := withRandomPack(t, g, r)
			for i := 0; i < 60 && wild.Outcome == view.Unfinished; i++ {
				n.check(t, wild, monkey.Next(wild.View()), r)
			}
		})
	})
	n.report(t)
}

func withRandomPack(t *testing.T, g *game.Game, r *seed.Rand) *game.Game {
	t.Helper()
	wild := g.Clone()
	for slot := range view.PackSlots {
		it := seed.Pick(r, g.Content.Items.All)
		for !it.Kind.Packed() {
			it = seed.Pick(r, g.Content.Items.All)
		}
		wild.Hero.Slots[slot] = item.Stack{ID: it.ID, Count: 3}
	}
	return wild
}

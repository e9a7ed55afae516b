package rehearsal

import (
	"slices"
	"strconv"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/client/input"
	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
)

// Peaceful is a link to a run in which nothing attacks a hero who stays put.
const Peaceful = "?seed=ash&tune=opening:thief"

// Peaceful returns that run, before its first command.
func (t *Tour) Peaceful() *Script { return t.begin(Peaceful) }

// Pace plays that many turns near where the hero stands, in an irregular order, and returns their keys.
func Pace(g *game.Game, turns int) (keys []string) {
	r, home := seed.Seed(1).Rand(), g.View().Hero.At
	for len(keys) < turns {
		v, dir := g.View(), grid.Dir(r.Below(int(grid.Dirs)))
		cmd, action := game.Command{Verb: game.Move, Dir: dir}, input.Move(dir)
		if to := v.Hero.At.Step(dir); to.Dist(home) > 1 || !v.Safe(to) || v.ActorAt(to) != nil {
			cmd, action = game.Command{Verb: game.Wait}, input.Wait
		}
		must(g.Do(cmd))
		keys = append(keys, seed.Pick(r, input.Bindings{}.Of(action, false)))
	}
	return keys
}

func foes(v *view.View) bool {
	return slices.ContainsFunc(v.Actors, func(a view.Actor) bool { return a.Side == view.Foe })
}

// Ambush returns the first turn from which a quiet, straight walk brings a monster
// into sight after several steps, with the way ahead still open.
func (s *Script) Ambush() (turn int, dir grid.Dir, steps int) {
	const fewest, most = 3, 12
	quiet := func(e view.Event) bool { return e.Kind == view.Stepped }
	g := s.Game(0)
	for turn, cmd := range s.Commands {
		for dir := range grid.Dirs {
			for walk, steps := g.Clone(), 0; steps < most; steps++ {
				v, step := walk.View(), game.Command{Verb: game.Move, Dir: dir}
				if ahead := v.Hero.At.Step(dir); v.Offer != nil || !v.Safe(ahead) || v.ActorAt(ahead) != nil || foes(v) && steps < fewest {
					break
				} else if foes(v) {
					return turn, dir, steps
				}
				if events := must(walk.Do(step)); !foes(walk.View()) && slices.ContainsFunc(events, func(e view.Event) bool { return !quiet(e) }) {
					break
				}
			}
		}
		must(g.Do(cmd))
	}
	panic("no walk meets a monster")
}

// Peril returns a run, a turn of it, and a step from there that is known to be fatal.
func (t *Tour) Peril() (*Script, int, game.Command) {
	const most = 40
	for n := range most {
		s := Write(t.content, "peril "+strconv.Itoa(n), bot.Rush)
		g := s.Game(0)
		for turn, cmd := range s.Commands {
			for dir := range grid.Dirs {
				if step := (game.Command{Verb: game.Move, Dir: dir}); g.Preview(step).Fatal && g.View().Offer == nil {
					return s, turn, step
				}
			}
			must(g.Do(cmd))
		}
	}
	panic("no step is fatal")
}

// Skilled returns a run in which each boss's move was taken, up to a turn on which the hero has three skills
// to aim, and that turn. Its last commands go on to where a fourth asks which to give up.
func (t *Tour) Skilled() (*Script, int) { return t.skilled() }

func writeSkilled(c *content.Content) (*Script, int) {
	const most, longest = 40, 6000
	for n := range most {
		s := unplayed(c, "?difficulty=easy&seed=skilled"+strconv.Itoa(n))
		g, player, ready := s.Game(0), bot.New(bot.Careful, s.plan), 0
		for v := g.View(); v.Outcome == view.Unfinished && v.Turn < longest; v = g.View() {
			aimable := 0
			for slot := view.SkillSlot; slot < view.Slots; slot++ {
				left, _ := v.Charges(slot)
				aimable += flag(left > 0 && v.Range(slot) > 0, 1)
			}
			if ready == 0 && aimable == view.Skills && v.Offer == nil {
				ready = v.Turn
			}
			cmd := player.Next(v)
			if v.Offer != nil && v.Offer.Binding {
				move := slices.IndexFunc(v.Offer.Options, func(o view.Option) bool { return o.Item.Teacher != "" })
				if ready > 0 && slices.ContainsFunc(v.Offer.Options, func(o view.Option) bool { return o.Item == v.Hero.Slots[view.SkillSlot] }) {
					return s, ready
				} else if move >= 0 {
					cmd = game.Command{Verb: game.Choose, Slot: move}
				}
			}
			s.Commands = append(s.Commands, cmd)
			must(g.Do(cmd))
		}
	}
	panic("no run learns three moves")
}

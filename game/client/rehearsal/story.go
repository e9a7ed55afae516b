package rehearsal

import (
	"slices"
	"strconv"
	"sync"
	"time"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/client/input"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// storyStops are each opening, a word with someone, the story's fork and a vault.
func (t *Tour) storyStops() (stops []Stop) {
	look := func(p *Player) { p.Pause(time.Second) }
	begin := func(name, link string) {
		stops = append(stops, t.stop(name, sync.OnceValues(func() (*Script, int) { return t.begin(link), 0 }), look))
	}
	for i, o := range t.content.OpeningsFor(false) {
		begin("opening-"+o.ID, "?seed=scene"+strconv.Itoa(i)+"&tune=opening:"+world.SpellID(o.ID))
	}
	open := func(label string, action input.Action) func(*Player) {
		return func(p *Player) {
			if p.Device.Points() {
				p.Pick(label)
			} else {
				p.Press(action)
			}
		}
	}
	talk, vault := t.seek(state.TalkOffer, wanting), t.seek(state.VaultOffer, vaultOf)
	fork := t.when(func(v *view.View, _ []view.Event) int { return flag(v.Offer != nil && v.Offer.Prompt == "Choose", 1) })
	return append(stops,
		t.stop("greeting", talk, look), t.stop("talk", talk, open("Talk", input.Confirm)), t.stop("vault", vault, look),
		t.stop("fork", fork, look), t.stop("fork-ways", fork, open("Choose", input.Examine)),
		t.stop("fork-journal", fork, func(p *Player) { p.Ask(input.Menu); p.Pick("Journal") }))
}

// begin returns a script with no commands.
func (t *Tour) begin(link string) *Script { return unplayed(t.content, link) }

// seek returns the moment at which an offer opens, in a run that the bot plays until there is a tile to walk into.
func (t *Tour) seek(kind state.OfferKind, target func(*game.Game) (grid.Point, bool)) moment {
	const most, longest = 20, 600
	return sync.OnceValues(func() (*Script, int) {
		var search grid.Search
		for n := range most {
			s := t.begin("?difficulty=easy&tune=opening:raid&seed=seek" + strconv.Itoa(n))
			g, player := s.Game(0), bot.New(bot.Careful, s.plan)
			for v := g.View(); v.Outcome == view.Unfinished && v.Turn < longest; v = g.View() {
				to, ok := target(g)
				if g.Offer != nil && g.Offer.Kind == kind {
					return s, len(s.Commands)
				}
				cmd := player.Next(v)
				cost := func(p grid.Point) int { return flag(p == to || t.content.Tiles().Safe(g.Here.Map.At(p)), 1) }
				if ok && len(v.Threats()) == 0 && (v.Offer == nil || !v.Offer.Binding) {
					if way := search.Cheapest(g.Here.Map.Bounds, v.Hero.At, cost, func(p grid.Point) bool { return p == to }); len(way) > 0 {
						cmd = game.Command{Verb: game.Move, Dir: v.Hero.At.Toward(way[0])}
					}
				}
				if g.Play(cmd) == nil {
					s.Commands = append(s.Commands, cmd)
				}
			}
		}
		panic("no run comes to the offer")
	})
}

// wanting finds someone of the first town who wants something, once the opening is over.
func wanting(g *game.Game) (grid.Point, bool) {
	for _, m := range g.Here.Monsters {
		if p, ok := m.Person(); ok && g.Tale.Opening.Stands != state.Playing && g.Plan.Town(g.Content, p.Site).People[p.Post].Want.Quirk != "" {
			return m.At, true
		}
	}
	return grid.Point{}, false
}

func vaultOf(g *game.Game) (grid.Point, bool) {
	if m := &g.Here.Map; !g.Here.Outdoors() {
		if i := slices.IndexFunc(m.Cells, func(c tile.Cell) bool { return g.Content.Props.IDs[c.Prop] == world.VaultProp }); i >= 0 {
			return m.Point(i), true
		}
	}
	return grid.Point{}, false
}

// Package bot plays Lawfall by itself, through the player's view and the world
// map alone. Its styles share one body of tactics, and differ in what they skip.
package bot

import (
	"slices"

	"lawfall/game"
	"lawfall/game/bot/pilot"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
)

// Style is a way of playing.
type Style string

// The styles.
const (
	Careful   Style = "careful"   // explores, loots, kills bosses, dodges and uses items
	Expert    Style = "expert"    // plays like careful, by weights that were evolved to win
	Nearest   Style = "nearest"   // plays like careful, but takes the nearest dungeon that is due and never reads the forecast
	Scattered Style = "scattered" // plays like careful, but picks from offers at random
	Miner     Style = "miner"     // plays like careful, and goes down the sinkholes that it passes to dig for a forging
	Plain     Style = "plain"     // explores, hits and shoots the nearest foe, steps off marks, drinks when low, and takes the first answer
	Dive      Style = "dive"      // dodges and uses items, but skips every optional fight
	Rush      Style = "rush"      // wears what it finds, walks to the goal and hits what is in the way
	Random    Style = "random"    // gives any command at all
)

// Bot chooses commands for one run. It can take over at any turn.
type Bot struct {
	Manner Manner // starts as its style's

	style  Style
	rand   *seed.Rand
	finder pilot.Finder

	v        *view.View
	slots    [view.Slots]item.Stack // as held was worked out for
	held     [view.Slots]*item.Item
	stamina  int // health and half of the healing carried, in percent of full health
	lastTurn int
	place    view.Address
	trip     trip
	errand   string // what the finder's way is for

	shunned  []grid.Point        // loot that could not be had
	walks    map[grid.Point]walk // to loot that was too far
	scouted  []grid.Point        // bosses' lairs that it has been to
	explored view.Address        // the floor with nothing more that is safe to see
	cornered view.Address        // the floor on which only a harmful way is left
	sought   grid.Point          // the loot being fetched, and for how many turns
	seeking  int
	quarry   int           // the foe last gone for
	chases   map[int]chase // by foe
	ignored  []int         // foes that could not be got at
	waited   int           // turns spent letting a foe come
	dodged   int           // turns in a row spent stepping off marks
	fled     int           // turns in a row spent breaking off
	barred   int           // turns lately spent outdoors with a foe close by
	dither   dither
	stall    stall
	dig      dig
}

// New returns a bot for a world, of which it uses only the seed.
func New(style Style, plan *world.Plan) *Bot {
	return &Bot{
		Manner: style.Manner(), style: style, rand: plan.Seed.Seed().Child("bot").Rand(), lastTurn: -1,
		chases: map[int]chase{}, walks: map[grid.Point]walk{}, finder: pilot.Finder{Bold: true, Sneaks: style != Rush, Skirts: style == Dive},
	}
}

// InManner returns a careful bot with other weights.
func InManner(m Manner, plan *world.Plan) *Bot {
	b := New(Careful, plan)
	b.Manner = m
	return b
}

// tactic returns a command, if it has one to suggest.
type tactic func() (game.Command, bool)

// Next returns the bot's command. If the rules refuse it, asking again gives another.
func (b *Bot) Next(v *view.View) game.Command {
	refused := v.Turn == b.lastTurn
	if b.v, b.lastTurn = v, v.Turn; b.place != v.Place.Address {
		b.place, b.shunned, b.scouted, b.ignored, b.trip = v.Place.Address, nil, nil, nil, trip{}
		b.slots, b.held = [view.Slots]item.Stack{}, [view.Slots]*item.Item{} // The age may be another.
		clear(b.chases)
		clear(b.walks)
	}
	switch {
	case b.style == Random:
		return b.anything()
	case refused && v.Offer != nil && v.Offer.Binding:
		return game.Command{Verb: game.Choose}
	case refused:
		b.finder.Forget()
		return game.Command{Verb: game.Wait}
	}
	b.takeStock()
	if cmd, ok := b.campaign(); ok {
		return cmd
	}
	b.noteBarring()
	if b.dodged >= standOff && v.Place.Outdoors() {
		b.dither.pressOn(v)
	}
	b.finder.Stubborn = b.dither.pressesOn(v)
	for _, try := range b.tactics() {
		if cmd, ok := try(); ok {
			cmd = b.lastResort(cmd)
			b.dither.note(v, cmd)
			return cmd
		}
	}
	return move(grid.Dir(b.rand.Below(int(grid.Dirs))))
}

func (b *Bot) takeStock() {
	h := &b.v.Hero
	b.stamina = 100 * h.Health / h.Full
	for slot, s := range h.Slots {
		if s != b.slots[slot] {
			b.slots[slot], b.held[slot] = s, b.v.Item(slot)
		}
		if it := b.held[slot]; it != nil && it.Kind.Spent() {
			b.stamina += b.healing(it) * s.Count / 2
		}
	}
}

func (b *Bot) tactics() []tactic {
	switch {
	case b.barred > barredTurns, b.style == Rush && b.barred > rushBarredTurns:
		return []tactic{b.choose, b.survive, b.strike, b.attackNearest, b.advance}
	case b.style == Rush:
		return []tactic{b.choose, b.duelMaster, b.dress, b.advance}
	case b.style == Plain && !b.dither.pressesOn(b.v):
		return []tactic{b.firstAnswer, b.drinkWhenLow, b.stepOff, b.attackNearest, b.dress, b.playOpening, b.loot, b.explore, b.advance}
	case b.dither.pressesOn(b.v):
		return []tactic{b.choose, b.survive, b.breakOff, b.strike, b.parry, b.advance}
	case b.style == Dive:
		return []tactic{b.choose, shopper{b}.haggle, b.survive, b.heedRule, b.parry, b.fight, b.dress, b.tidy, b.prepare, shopper{b}.pickArm, b.loot, shopper{b}.callOnTrader, b.advance}
	default:
		return []tactic{b.choose, shopper{b}.haggle, traveller{b}.payToll, b.survive, b.heedRule, b.parry, b.fight, b.claimWreck, b.dress, b.tidy, b.prepare, shopper{b}.pickArm, b.playOpening, b.lootOnTheWay, traveller{b}.seekChief, b.hunt, b.loot, digger{b}.mine, b.explore, shopper{b}.callOnTrader, b.advance}
	}
}

func move(d grid.Dir) game.Command { return game.Command{Verb: game.Move, Dir: d} }

func (b *Bot) use(slot int, at grid.Point) game.Command {
	return game.Command{Verb: game.Use, Slot: slot, Target: at.Sub(b.v.Hero.At)}
}

// head steps towards the nearest goal, starting afresh if the errand is a new one.
func (b *Bot) head(errand string, goal func(grid.Point) bool) (game.Command, bool) {
	if b.errand != errand {
		b.errand = errand
		b.finder.Forget()
	}
	return b.finder.Step(b.v, goal)
}

func (b *Bot) headTo(errand string, spots ...grid.Point) (game.Command, bool) {
	if len(spots) == 0 {
		return game.Command{}, false
	}
	return b.head(errand, func(p grid.Point) bool { return slices.Contains(spots, p) })
}

// anything is a random command, weighted towards those that are often legal.
func (b *Bot) anything() game.Command {
	r := b.rand
	weights := [game.Verbs]int{game.Move: 70, game.Wait: 2, game.Act: 8, game.Use: 12, game.Throw: 3, game.Drop: 1, game.Choose: 4}
	switch cmd := (game.Command{Verb: game.Verb(r.Weighted(len(weights), func(i int) int { return weights[i] }))}); cmd.Verb {
	case game.Move:
		return move(grid.Dir(r.Below(int(grid.Dirs))))
	case game.Use, game.Throw:
		if cmd.Slot = r.Below(view.Slots); cmd.Verb == game.Throw || b.v.Range(cmd.Slot) > 0 {
			cmd.Target = grid.Pt(r.Between(-4, 4), r.Between(-4, 4))
		}
		return cmd
	case game.Drop, game.Choose:
		cmd.Slot = r.Below(view.Slots)
		return cmd
	default:
		return cmd
	}
}

package play

import (
	"math"

	"lawfall/game"
	"lawfall/game/bot/pilot"
	"lawfall/game/client/input"
	"lawfall/game/client/screen/pack"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

// Handle takes an event that no widget did.
func (m *Mode) Handle(e input.Event) {
	switch {
	case m.view.Outcome != view.Unfinished:
		if e.Action == input.Restart || e.Action == input.NewSeed {
			m.perform(e.Action)
		} else if m.endAt == 0 && (e.Kind == input.Press || e.Kind == input.Tap) {
			m.showEnding()
		}
	case e.Kind == input.Wheel:
		m.Settings.ZoomBy(m.pointer.turnWheel(e.By.Y))
	case m.cursor != nil:
		m.cursor.steer(e)
	case e.Kind == input.Press:
		m.press(e)
	default:
		m.point(e)
	}
}

func (m *Mode) press(e input.Event) {
	driven := m.driver != nil
	if e.Repeat && driven {
		return
	}
	m.pointer.forget()
	if e.Action != input.Bot && e.Action != input.ZoomIn && e.Action != input.ZoomOut {
		m.driver = nil
	}
	if e.Control == "KeyS" && e.Action == input.Wait {
		defer m.hints.remark(&middleKey)
	}
	if dir, moves := e.Action.Dir(); moves {
		m.step(dir, e)
	} else if e.Action >= input.Quick1 && e.Action <= input.Quick6 {
		if slot := m.bar.quick.Slot(int(e.Action - input.Quick1)); slot >= 0 {
			m.useQuickly(slot)
		}
	} else if e.Action == input.Skill && e.Device == input.Gamepad {
		m.bar.showReady(m.Screens)
	} else if !driven || e.Action != input.Back && e.Action != input.Confirm {
		m.perform(e.Action)
	}
}

func (m *Mode) step(dir grid.Dir, e input.Event) {
	cmd := game.Command{Verb: game.Move, Dir: dir}
	switch other := m.view.ActorAt(m.view.Hero.At.Step(dir)); {
	case e.Repeat && (other != nil && other.Side == view.Foe || foresee(m.Game, m.view, cmd).warning != ""):
		m.Controls.Halt()
	case e.Shift:
		m.Controls.Halt()
		m.follow(pilot.Run(dir))
	default:
		m.order(cmd)
	}
}

// perform does any action but a move or a quick slot.
func (m *Mode) perform(action input.Action) {
	switch action {
	case input.Wait:
		m.order(game.Command{Verb: game.Wait})
	case input.Confirm:
		m.act()
	case input.Explore:
		m.hints.learn("explore")
		m.explore()
	case input.Onward:
		m.goOnward()
	case input.Fire:
		m.use(view.BowSlot)
	case input.Skill, input.Skill2, input.Skill3:
		m.use(view.SkillSlot + int(action-input.Skill))
	case input.Examine, input.Next:
		m.examine()
	case input.Pack:
		m.showPack()
	case input.Map:
		m.showMap()
	case input.Journal:
		m.showJournal()
	case input.Help:
		m.Help()
	case input.Back, input.Menu:
		m.showMenu()
	case input.ZoomIn:
		m.Settings.ZoomBy(1)
	case input.ZoomOut:
		m.Settings.ZoomBy(-1)
	case input.Bot:
		m.toggleBot()
	case input.Restart:
		m.Restart()
	case input.NewSeed:
		m.NewSeed()
	}
}

// act does what there is to do here. With a pointer or a pad, which are short of buttons, that is otherwise to wait.
func (m *Mode) act() {
	if m.view.Act == "" && m.Controls.Device() != input.Keyboard {
		m.order(game.Command{Verb: game.Wait})
	} else {
		m.order(game.Command{Verb: game.Act})
	}
}

// useQuickly does the sensible thing with a slot's item: a flask is thrown, and anything else is used.
func (m *Mode) useQuickly(slot int) {
	if pack.Hurled(m.view, slot) {
		m.aim(game.Throw, slot)
	} else {
		m.use(slot)
	}
}

// use uses a slot's item, after aiming if it needs that.
func (m *Mode) use(slot int) {
	m.driver = nil
	switch left, full := m.view.Charges(slot); {
	case m.view.Item(slot) == nil && slot == view.BowSlot:
		m.remark("You have no bow.")
	case m.view.Item(slot) == nil:
		m.remark("You have no skill there yet. Bosses teach them.")
	case full > 0 && left == 0:
		m.Screens.Clear()
		m.remark("It has no charges left. They return on a new floor.")
	case m.view.Range(slot) > 0:
		m.aim(game.Use, slot)
	default:
		m.Screens.Clear()
		m.order(game.Command{Verb: game.Use, Slot: slot})
	}
}

func (m *Mode) examine() {
	m.hints.learn("examine")
	if badged(m.view) {
		m.hints.learn("duty")
	}
	m.openCursor(&cursor{})
}

// aim starts aiming a slot's item, at the nearest foe if there is one.
func (m *Mode) aim(verb game.Verb, slot int) {
	m.driver = nil
	m.openCursor(&cursor{aiming: true, command: game.Command{Verb: verb, Slot: slot}, again: m.bar.quick.Action(slot)})
}

func (m *Mode) openCursor(c *cursor) {
	c.game, c.scene, c.controls, c.announce = m.Game, m.Scene, m.Controls, m.Screens.Announce
	c.accept, c.cancel = m.acceptCursor, func() { m.cursor = nil }
	m.Screens.Clear()
	m.cursor = c
	c.start()
}

func (m *Mode) acceptCursor() {
	switch c := m.cursor; {
	case !c.aiming:
		m.showDetails(c.at)
	case c.forecast.refusal != "":
		m.remark(c.forecast.refusal)
	default:
		m.order(c.command)
	}
}

const (
	swipeLength = 28 // layout units that make a drag a step
	sameAim     = 2  // tiles within which a tap confirms the one before
)

func (m *Mode) point(e input.Event) {
	switch at := m.Scene.Stage.Tile(e.At); {
	case e.Kind == input.Hover:
		m.pointer.hovering, m.pointer.at = true, e.At
	case e.Kind == input.Tap && m.driver != nil && (e.Device == input.Touch || m.driver.bot):
		m.driver = nil
	case e.Kind == input.Tap && at == m.view.Hero.At && !e.OnTile: // A quick second tap on one spot means another step, not a wait.
		m.tap(m.Scene.Stage.Settled(e.At), e.Device)
	case e.Kind == input.Tap:
		m.tap(at, e.Device)
	case e.Kind == input.Inspect:
		m.showDetails(at)
	case e.Kind == input.Swipe && e.Device == input.Touch && math.Hypot(e.By.X, e.By.Y) >= swipeLength:
		m.driver = nil
		m.pointer.forget()
		m.order(game.Command{Verb: game.Move, Dir: input.Heading(e.By)})
	}
}

// tap acts on a tile. With foes near the hero goes one step at a time, and a finger sees the path first.
func (m *Mode) tap(at grid.Point, device input.Device) {
	hero, was := m.view.Hero.At, m.pointer.pointing
	m.driver, m.pointer.planned = nil, false
	switch {
	case at == hero:
		m.act()
	case at.Dist(hero) == 1:
		m.order(game.Command{Verb: game.Move, Dir: hero.Toward(at)})
	case len(m.view.Threats()) == 0 && len(m.view.Marks) == 0:
		if path := m.pointer.pathTo(at); len(path) > 0 {
			m.walkTo(path[len(path)-1])
		}
	case device == input.Touch && (!was.planned || was.goal.Dist(at) > sameAim):
		m.pointer.pathTo(at)
		m.pointer.planned = true
		m.hints.remark(&secondTap)
	default:
		if path := m.pointer.pathTo(at); len(path) > 0 {
			m.pointer.planned = device == input.Touch
			m.order(game.Command{Verb: game.Move, Dir: hero.Toward(path[0])})
		}
	}
}

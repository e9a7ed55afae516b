package ui

import (
	"fmt"
	"slices"
	"time"

	"lawfall/game"
	"lawfall/game/bot/pilot"
	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

// play is the mode in which a run is played.
type play struct {
	*App
	run  *session.Run
	view *view.View
	hud  hud.HUD

	quick   quickSlots
	held    [view.Slots]holding
	pointed pointing
	cursor  *cursor // while aiming or examining
	driver  *driver // while the hero moves unbidden
	hint    hint
	finder  pilot.Finder
	marked  []int // the ids of the foes marked at the screen's edge
	foes    []int // the ids of those in sight
	ghosts  []haunting
	marking bool          // the frame being made is the one that starts or stops the clock
	endAt   time.Duration // when the end screen is due, if it is
}

// start makes a run the mode.
func (a *App) start(run *session.Run) {
	a.dress(run.Game.Content)
	p := &play{App: a, run: run, finder: pilot.Finder{Sneaks: true}}
	a.enter(p)
	a.Speaker.Begin(run.Game.Plan)
	p.hud = hud.HUD{Stage: a.stage, Seed: run.Game.Plan.Seed.String(), CopySeed: p.copyLink, Chart: p.showMap, Hero: p.showHero}
	a.stage.Cut(run.Game.View(), a.now)
	p.show(run.Game.Opening())
	p.greet()
	tell(a.host.SetLink, p.link())
}

func (p *play) link() string { return p.run.Link(p.site()) }

func (p *play) copyLink() { p.copy("The link to this world was", p.link()) }

func statusOf(g *game.Game) Status {
	return Status{g.Plan.Seed.String(), g.Turn, fmt.Sprintf("%016x", g.Hash()), g.Outcome.String()}
}

func (p *play) status() Status { return statusOf(p.run.Game) }

func (p *play) leave() { p.run.Close() }

func (p *play) tick() {
	p.run.Tick()
	if p.drive(); p.view.Offer != nil && p.view.Offer.Binding && len(p.screens) == 0 && !p.botPlays() {
		p.showOffer() // The bot has left it unanswered.
	}
	p.haunt()
	if p.endAt != 0 && p.now >= p.endAt {
		p.showEnding()
	}
}

// order carries out a command of the player's own, asking first if it is known to be
// fatal, or uses something that has a catch and no aiming to show it.
func (p *play) order(cmd game.Command) {
	p.cursor = nil
	switch preview := p.run.Game.Preview(cmd); {
	case preview.Fatal:
		p.ask("That Would Kill You", preview.Warning, "Do it anyway", func() { p.do(cmd) })
	case preview.Warning != "" && cmd.Verb == game.Use && p.view.Range(cmd.Slot) == 0:
		p.ask("Are You Sure?", preview.Warning, "Do it anyway", func() { p.do(cmd) })
	default:
		p.do(cmd)
	}
}

// do carries out a command, and reports whether the rules accepted it.
func (p *play) do(cmd game.Command) bool {
	events, err := p.run.Do(cmd)
	p.stale, p.touched = true, p.now
	if err != nil {
		p.reader.Halt()
		p.Speaker.Play("menu refuse")
		p.remark(err.Error())
		return false
	}
	p.screens, p.marking = nil, p.marking || p.run.Turns == 1 || p.run.Outcome != view.Unfinished
	p.show(events)
	return true
}

// remark adds a line of the interface's own to the log.
func (p *play) remark(text string) {
	events := []view.Event{{Text: text}}
	p.hud.Log.Add(p.view.Turn, events)
	p.hear(p.view, events)
	p.stale = true
}

// show brings the screen up to the run's present state.
func (p *play) show(events []view.Event) {
	const mourning = 1100 * time.Millisecond // lets the last blow be seen, and a stray press land harmlessly
	p.view = p.run.Game.View()
	p.stage.Show(p.view, events, p.now)
	p.hud.Show(p.view, events, p.now)
	p.hear(p.view, events)
	p.quick.refill(p.view)
	p.reviewHoldings()
	p.pointed.path = nil
	p.considerHints()
	if p.newFoe() || slices.ContainsFunc(events, startling) {
		p.reader.Halt()
	}
	if p.view.Outcome != view.Unfinished {
		p.driver, p.endAt = nil, p.now+mourning
	} else if p.view.Offer != nil && p.view.Offer.Prompt == "" && !p.botPlays() {
		p.driver = nil
		p.showOffer()
	}
}

// newFoe reports whether a foe has come into sight since the last call.
func (p *play) newFoe() (found bool) {
	var foes []int
	for i := range p.view.Actors {
		if a := &p.view.Actors[i]; a.Side == view.Foe && !a.Sensed {
			foes, found = append(foes, a.ID), found || !slices.Contains(p.foes, a.ID)
		}
	}
	p.foes = foes
	return found
}

// startling reports whether an event is new danger, after which a step needs a fresh press.
func startling(e view.Event) bool {
	switch e.Kind {
	case view.Spotted, view.Noticed, view.WoundUp, view.Struck, view.Arrived, view.Sprung:
		return true
	}
	return e.Tone == view.Alarm || e.Kind == view.Hurt && e.Actor == view.HeroID
}

func (p *play) handle(e input.Event) {
	switch {
	case p.view.Outcome != view.Unfinished:
		if e.Action == input.Restart || e.Action == input.NewSeed {
			p.perform(e.Action)
		} else if p.endAt == 0 && (e.Kind == input.Press || e.Kind == input.Tap) {
			p.showEnding()
		}
	case e.Kind == input.Wheel:
		p.turnWheel(e.By.Y)
	case p.cursor != nil:
		p.steerCursor(e)
	case e.Kind == input.Press:
		p.press(e)
	default:
		p.point(e)
	}
}

func (p *play) press(e input.Event) {
	driven := p.driver != nil
	if e.Repeat && driven {
		return
	}
	p.pointed = pointing{}
	if e.Action != input.Bot && e.Action != input.ZoomIn && e.Action != input.ZoomOut {
		p.driver = nil
	}
	if e.Control == "KeyS" && e.Action == input.Wait {
		p.advise(&middleKey)
	}
	if dir, moves := e.Action.Dir(); moves {
		p.step(dir, e)
	} else if e.Action >= input.Quick1 && e.Action <= input.Quick6 {
		p.useQuick(int(e.Action - input.Quick1))
	} else if !driven || e.Action != input.Back && e.Action != input.Confirm {
		p.perform(e.Action)
	}
}

func (p *play) step(dir grid.Dir, e input.Event) {
	cmd := game.Command{Verb: game.Move, Dir: dir}
	switch other := p.view.ActorAt(p.view.Hero.At.Step(dir)); {
	case e.Repeat && (other != nil && other.Side == view.Foe || p.run.Game.Preview(cmd).Warning != ""):
		p.reader.Halt()
	case e.Shift:
		p.reader.Halt()
		p.runOn(dir)
	default:
		p.order(cmd)
	}
}

// perform does any action but a move or a quick slot.
func (p *play) perform(action input.Action) {
	switch action {
	case input.Wait:
		p.order(game.Command{Verb: game.Wait})
	case input.Confirm:
		p.act()
	case input.Explore:
		p.explore()
	case input.Onward:
		p.goOnward()
	case input.Fire:
		p.use(view.BowSlot)
	case input.Skill:
		p.use(view.SkillSlot)
	case input.Examine, input.Next:
		p.examine()
	case input.Pack:
		p.showPack()
	case input.Map:
		p.showMap()
	case input.Journal:
		p.showJournal()
	case input.Help:
		p.showHelp()
	case input.Back, input.Menu:
		p.showMenu()
	case input.ZoomIn:
		p.zoom(1)
	case input.ZoomOut:
		p.zoom(-1)
	case input.Bot:
		p.toggleBot()
	case input.Restart:
		p.restart()
	case input.NewSeed:
		p.reroll()
	}
}

// act does what there is to do here. With a pointer or a pad, which are short of buttons, that is otherwise to wait.
func (p *play) act() {
	if p.view.Act == "" && p.context.Device != input.Keyboard {
		p.order(game.Command{Verb: game.Wait})
	} else {
		p.order(game.Command{Verb: game.Act})
	}
}

package play

import (
	"slices"

	"lawfall/game"
	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/screen/describe"
	"lawfall/game/client/screen/ending"
	"lawfall/game/client/screen/journal"
	"lawfall/game/client/screen/maps"
	"lawfall/game/client/screen/pack"
	"lawfall/game/client/widget"
	"lawfall/gen/grid"
)

// These open the screens of a run, giving each what it needs. Opening one ends any journey.

func (m *Mode) showMenu() {
	m.driver = nil
	entries := slices.Concat(
		[]widget.Button{
			{Label: "Back to the game", Do: m.Screens.Pop, Chosen: true},
			{Label: "Journal", Do: m.showJournal, Action: input.Journal},
			{Label: hud.AroundLabel, Do: m.showAround},
			{Label: "Splits and rivals", Do: m.showSplits},
			{Label: "Copy link", Do: m.CopyLink, Action: input.CopyLink},
		},
		m.Entries,
		[]widget.Button{
			{Label: "Restart seed", Do: m.Restart, Action: input.Restart},
			{Label: "New seed", Do: m.NewSeed, Action: input.NewSeed},
			{Label: "Let the bot play", Do: m.toggleBot, Action: input.Bot},
			{Label: "All actions", Do: m.showActions},
			{Label: "Save and leave", Do: m.Title},
		})
	if m.view.Campaign != nil {
		entries = slices.Insert(entries, 1, widget.Button{Label: maps.PlanetLabel, Do: m.lookAtPlanet})
	}
	m.Screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "Lawfall", Width: 440}, func(col *widget.Column) { col.Menu(entries) })
		c.On(input.Menu, m.Screens.Pop)
	})
}

// showActions lists what the bar and the keys do, so that nothing is out of reach however the controls have been changed.
func (m *Mode) showActions() {
	buttons := []widget.Button{{Label: "Skills and quick slots", Do: func() { m.bar.showReady(m.Screens) }}}
	for _, action := range [...]input.Action{input.Wait, input.Explore, input.Onward, input.Fire, input.Examine, input.Pack, input.Map} {
		buttons = append(buttons, widget.Button{Label: action.String(), Do: func() { m.Screens.Clear(); m.perform(action) }})
	}
	if m.hints.shown != nil {
		buttons = append(buttons, widget.Button{Label: dismissHint, Do: func() { m.Screens.Clear(); m.hints.dismiss() }})
	}
	m.Screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "All Actions", Width: 440}, func(col *widget.Column) { col.Menu(buttons) })
	})
}

func (m *Mode) showSplits() {
	m.driver = nil
	m.Race.ShowSplits()
}

func (m *Mode) showDetails(at grid.Point) {
	m.driver = nil
	if a := m.view.ActorAt(at); a != nil && a.Duty != "" {
		m.hints.learn("duty")
	}
	m.hints.learn("examine")
	describe.Show(m.Screens, m.Scene.Stage, at)
}

func (m *Mode) showPack() {
	m.driver = nil
	m.hints.learn("gear")
	(&pack.Screen{
		Screens: m.Screens, Stage: m.Scene.Stage, Held: &m.bar.held, Quick: &m.bar.quick, Stats: m.Game.Stats(),
		Use:   m.use,
		Throw: func(slot int) { m.aim(game.Throw, slot) },
		Drop: func(slot int) {
			m.Screens.Clear()
			m.order(game.Command{Verb: game.Drop, Slot: slot})
		},
	}).Show()
}

func (m *Mode) showJournal() { m.openJournal(journal.Story) }

func (m *Mode) openJournal(page journal.Page) {
	m.driver = nil
	(&journal.Journal{Screens: m.Screens, Stage: m.Scene.Stage, Chronicle: m.Game.Chronicle(), Log: m.hud.Log}).Show(page)
}

// showMap opens the floor's map underground, and the world's outdoors.
func (m *Mode) showMap() {
	m.driver = nil
	land := &maps.World{Screens: m.Screens, Stage: m.Scene.Stage, Plan: m.Game.Plan(), Choices: &m.mapChoices, Travel: m.travel, DrawPins: m.Race.DrawGhostPins}
	if m.view.Campaign != nil {
		land.ShowPlanet = m.lookAtPlanet
	}
	if m.view.Place.Outdoors() {
		land.Show()
	} else {
		maps.Floor{Screens: m.Screens, Stage: m.Scene.Stage, Minimap: m.hud.Minimap(), ShowWorld: land.Show, Tap: m.tap}.Show()
	}
}

func (m *Mode) showEnding() {
	unasked := m.endAt != 0
	m.endAt = 0
	addMap := (&maps.Playback{Stage: m.Scene.Stage, Plan: m.Game.Plan()}).Add
	if m.view.Campaign != nil {
		addMap = m.sphere.Portrait(m.timing.Now)
	}
	(&ending.Screen{
		Screens: m.Screens, Stage: m.Scene.Stage, Log: m.hud.Log, Epilogue: m.Game.Ending(), Time: m.Race.Clock(), Lesson: m.Game.Lesson(),
		AddMap:  addMap,
		Contest: m.Race.Contest, AddFeats: m.Race.AddFeats, AddResult: m.Race.AddResult, AddSplits: m.Race.AddSplits,
		NewSeed: m.NewSeed, Retry: m.Restart, Title: m.Title, Journal: m.showJournal,
	}).Show(unasked)
}

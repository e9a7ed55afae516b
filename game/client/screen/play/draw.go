package play

import (
	"strings"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/screen/describe"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

// DrawMap fills the map's layer.
func (m *Mode) DrawMap(c *widget.Context) {
	centre := c.Screen.Centre()
	if !hud.Compact(c) {
		centre.Y -= 14 // The bar hides more than the goal does.
	}
	if m.Scene.Stage.Look = nil; m.cursor != nil {
		m.Scene.Stage.Look = m.cursor.look(c, centre)
	}
	m.Scene.Draw(c, centre)
	markBusiness(m.Scene.Overlay, c, m.Scene.Stage)
	m.Race.DrawGhosts(c)
	if m.cursor != nil {
		m.cursor.draw(c)
	} else {
		m.pointer.draw(c, m.idle())
	}
}

// Draw draws the panels, the bar and the log.
func (m *Mode) Draw(c *widget.Context) {
	room := m.hud.Draw(c)
	if !hud.Compact(c) {
		m.Race.DrawTimer(c, &room.Right, m.showSplits)
		drawTasks(c, m.view, &room.Left, m.hud.Surroundings(c), m.showJournal)
	} else if m.Race.Contest != nil {
		m.Race.Contest.DrawPlace(c, &room)
	}
	foot, aimed := c.Screen.H, []grid.Point(nil)
	switch {
	case m.view.Outcome != view.Unfinished:
	case m.cursor != nil:
		foot, aimed = m.cursor.drawCard(c), m.cursor.tiles()
	default:
		foot = m.bar.draw(c)
	}
	if m.Screens.Open() {
		return
	}
	space := m.hud.Share(c, room, foot-3, aimed)
	for _, r := range m.Screens.NoticePlaces(c) {
		space.Avoid(r)
	}
	if m.cursor == nil {
		m.drawPrompts(c, space)
	}
	if m.hud.DrawStatuses(c, space); m.cursor == nil {
		m.hints.draw(c, space)
	}
	m.hud.DrawBanner(c, space)
	m.hud.DrawLog(c, space)
	m.pointers = m.hud.DrawPointers(c, space)
	if at, over := m.pointer.hovered(c); over && m.idle() {
		if about := describe.Tile(m.Scene.Stage, at); about.Notable {
			c.Tooltip(m.Scene.Stage.Rect(at), about.Title, strings.Join(about.Brief(), "\n"))
		}
	}
}

// drawPrompts draws what stands above the bar: the choice of calling, what can be done here, and what the hero has come upon.
func (m *Mode) drawPrompts(c *widget.Context, space *hud.Space) {
	if m.view.Outcome != view.Unfinished {
		return
	}
	m.bar.drawOnward(c, space)
	b := widget.Button{Label: m.view.Act, Action: input.Confirm, Do: m.act, Chosen: true, Aside: true}
	if b.Label != "" {
		b.Note = gistUnderfoot(m.view)
	} else if m.view.Offer == nil && c.Device.Points() {
		b = m.taken.button(m.view, m.use)
	}
	if m.botPlays() {
		b = widget.Button{Label: "Take the controls back", Action: input.Bot, Do: m.toggleBot, Chosen: true, Aside: true}
	}
	if m.Game.CanChoose() {
		m.drawCalling(c, space)
	} else if b.Label != "" && (m.driver == nil || m.driver.bot) {
		drawPrompt(c, space, b)
	}
	drawCard(c, m.view, space, m.showOffer)
}

// drawPrompt stands a button above the bar. Its key works even if there is no room for it.
func drawPrompt(c *widget.Context, space *hud.Space, b widget.Button) {
	defer c.LimitText(1.15)()
	noteWidth := func(text string) float64 { return c.Width(text, paint.Style{Size: widget.NoteSize}) + 12 }
	width := min(c.ButtonWidth(b), space.Foot.W)
	r, ok := space.Stand(max(width, min(noteWidth(b.Note), space.Foot.W, cardWidth)), widget.Reach)
	if !ok {
		r, ok = space.Stand(width, widget.Reach)
	}
	if ok {
		b.Note = wholeClauses(b.Note, func(text string) bool { return noteWidth(text) <= r.W+1 })
		c.Button(r, b)
	} else if b.Action != input.None {
		c.On(b.Action, b.Do)
	}
}

// idle reports whether the map is waiting for the player's next move.
func (m *Mode) idle() bool {
	return m.cursor == nil && m.driver == nil && !m.Screens.Open() && m.view.Outcome == view.Unfinished
}

package play

import (
	"strings"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/screen/describe"
	"lawfall/game/client/widget"
	"lawfall/game/view"
)

// DrawMap fills the map's layer.
func (m *Mode) DrawMap(c *widget.Context) {
	centre := c.Screen.Centre()
	if !hud.Narrow(c) {
		centre.Y -= 14 // The bar hides more than the goal does.
	}
	if m.Scene.Stage.Look = nil; m.cursor != nil {
		m.Scene.Stage.Look = m.cursor.look(c)
	}
	m.Scene.Draw(c, centre)
	m.Race.DrawGhosts(c)
	if m.cursor != nil {
		m.cursor.draw(c)
	} else {
		m.pointer.draw(c, m.idle())
	}
}

// Draw draws the panels, the bar and the log.
func (m *Mode) Draw(c *widget.Context) {
	markBusiness(c, m.Scene.Stage)
	room := m.hud.Draw(c, c.Screen)
	if hud.Compact(c) {
		column := paint.Box(room.Left.X, room.Left.Y, room.Right.W, room.Left.H)
		restore := c.LimitText(1)
		m.Race.DrawTimer(c, &column, m.showSplits)
		restore()
		room.Left.Y = column.Y
	} else {
		m.Race.DrawTimer(c, &room.Right, m.showSplits)
	}
	drawTasks(c, m.view, &room.Left, m.showJournal)
	area := c.Screen.Inset(hud.Margin, hud.Margin)
	switch {
	case m.view.Outcome != view.Unfinished:
	case m.cursor != nil:
		m.cursor.drawCard(c, &area)
	default:
		m.bar.draw(c, &area)
	}
	area.CutBottom(hud.Margin + 6)
	if m.Screens.Open() {
		return
	}
	if m.cursor == nil {
		m.drawPrompts(c, &area, room)
	}
	m.hud.DrawLog(c, area)
	m.marked = m.hud.DrawPointers(c)
	if at, over := m.pointer.hovered(c); over && m.idle() {
		if about := describe.Tile(m.Scene.Stage, at); about.Notable {
			c.Tooltip(m.Scene.Stage.Rect(at), about.Title, strings.Join(about.Brief(), "\n"))
		}
	}
}

// drawPrompts draws what stands above the bar: the choice of calling, what can be done here, and a hint.
func (m *Mode) drawPrompts(c *widget.Context, area *paint.Rect, room hud.Room) {
	b := widget.Button{Label: m.view.Act, Action: input.Confirm, Do: m.act, Chosen: true, Aside: true}
	if m.botPlays() {
		b = widget.Button{Label: "Take the controls back", Action: input.Bot, Do: m.toggleBot, Chosen: true, Aside: true}
	}
	if m.Game.CanChoose() {
		drawCallings(c, m.view, area, m.setCalling)
	} else if b.Label != "" && (m.driver == nil || m.driver.bot) && m.view.Outcome == view.Unfinished {
		strip := *area
		c.Button(paint.Around(strip.CutBottom(widget.Reach).Centre(), min(c.ButtonWidth(b), strip.W), widget.Reach), b)
		area.CutBottom(widget.Reach + 4)
	}
	drawCard(c, m.view, area, m.showOffer)
	m.hints.draw(c, room, area.Bottom())
}

// idle reports whether the map is waiting for the player's next move.
func (m *Mode) idle() bool {
	return m.cursor == nil && m.driver == nil && !m.Screens.Open() && m.view.Outcome == view.Unfinished
}

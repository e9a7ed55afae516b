// Package hud draws what stands round the map: health, the goal, the minimap, the
// clock and messages. It reads only a view, so it serves play and replays alike.
package hud

import (
	"time"

	"lawfall/game/client/paint"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/view"
)

// Margin is the space left at the screen's edges and between panels.
const Margin = 6

// HUD is the panels' memory between frames.
type HUD struct {
	Stage *stage.Stage
	Log   Log

	// Seed is shown under the minimap. The functions, which may be nil, are what a
	// tap on the seed, the minimap and the portrait do.
	Seed                  string
	CopySeed, Chart, Hero func()

	minimap       Minimap
	health, trail int // now, and before the last wound
	wounded       time.Duration
	banner        banner
	clockTip      string
	written       []paint.Rect // the log's lines, as last drawn
}

// Room is the space that the panels leave for others.
type Room struct {
	Left  paint.Rect // under the hero's panel
	Right paint.Rect // under the minimap
	Open  paint.Rect // the full width, below the goal and above the foot
}

// Compact reports whether the screen is a phone's, either way up.
func Compact(c *widget.Context) bool { return c.Screen.W < 760 || c.Screen.H < 480 }

// Narrow reports whether the screen is too narrow for three panels abreast.
func Narrow(c *widget.Context) bool { return c.Screen.W < 560 }

// Show takes note of a new view and its events.
func (h *HUD) Show(v *view.View, events []view.Event, now time.Duration) {
	h.minimap.stale, h.clockTip = true, clockTip(v)
	if v.Hero.Health < h.health {
		h.trail, h.wounded = h.health, now
	}
	h.health = v.Hero.Health
	h.Log.Add(v.Turn, events)
	h.banner.note(v, events, now)
}

// Draw draws the panels in the top of an area.
func (h *HUD) Draw(c *widget.Context, area paint.Rect) Room {
	v := h.Stage.View
	top := area.Inset(Margin, Margin)
	chart, vitals := 168*c.TextScale, 190+70*c.TextScale
	if Compact(c) {
		chart, vitals = 124, 196
		defer c.LimitText(1.15)()
	}
	right := top.CutRight(chart)
	top.CutRight(Margin)
	if Narrow(c) {
		vitals = top.W
	}
	left := top.CutLeft(vitals)
	h.drawVitals(c, &left, v)
	h.drawSurroundings(c, &right, v)
	middle := &top
	if top.CutLeft(Margin); Narrow(c) {
		middle = &left
	} else if spare := top.W - 520; spare > 0 {
		top = paint.Around(paint.Pt(area.Centre().X, top.Centre().Y), 520, top.H).Within(top)
	}
	if !h.drawBoss(c, middle, v) && v.Outcome == view.Unfinished {
		h.drawGoal(c, middle, v)
	}
	if h.drawStatuses(c, &left, v); !Compact(c) {
		h.drawFoes(c, &left, v)
	}
	h.written = h.written[:0]
	open := area.Inset(Margin, Margin)
	open.CutTop(middle.Y - open.Y)
	h.banner.draw(c, open)
	return Room{left, right, open}
}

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
	// tap on the seed, the minimap, the portrait and the rest of a phone's strip do.
	Seed                                string
	CopySeed, Chart, Hero, Around, Menu func()

	minimap       Minimap
	health, trail int // now, and before the last wound
	wounded       time.Duration
	banner        banner
	clockTip      string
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
	h.minimap.stale, h.clockTip = true, ClockTip(v)
	if v.Hero.Health < h.health {
		h.trail, h.wounded = h.health, now
	}
	h.health = v.Hero.Health
	h.Log.Add(v.Turn, events)
	h.banner.note(v, events, now)
}

// Draw draws the fixed panels: on a phone, one strip.
func (h *HUD) Draw(c *widget.Context) Room {
	v, open := h.Stage.View, c.Screen.Inset(Margin, Margin)
	if Compact(c) {
		h.drawStrip(c, v)
		open.CutTop(StripHeight + 3 - Margin)
		return Room{open, open, open}
	}
	defer c.LimitText(max(c.Screen.W/850, 1))()
	top := open
	right := top.CutRight(168 * c.TextScale)
	left := top.CutLeft(190 + 70*c.TextScale)
	h.drawVitals(c, &left, v)
	h.drawSurroundings(c, &right, v)
	top = top.Inset(Margin, 0)
	top = paint.Around(paint.Pt(c.Screen.Centre().X, top.Centre().Y), min(top.W, 520), top.H).Within(top)
	if !h.drawBoss(c, &top, v) && v.Outcome == view.Unfinished {
		h.drawGoal(c, &top, v)
	}
	h.drawFoes(c, &left, v)
	open.CutTop(top.Y - open.Y)
	return Room{left, right, open}
}

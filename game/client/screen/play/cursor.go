package play

import (
	"slices"
	"strings"

	"lawfall/game"
	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/screen"
	"lawfall/game/client/screen/describe"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/words/english"
	"lawfall/gen/grid"
)

// cursor picks a tile, to aim at or to examine.
type cursor struct {
	game           Game
	scene          screen.Scene
	controls       screen.Controls
	announce       func(text string)
	accept, cancel func()

	at       grid.Point
	aiming   bool
	command  game.Command // is being aimed
	again    input.Action // began the aiming, and so also ends it
	forecast forecast
	keyed    bool         // was last moved by keys, so it may have left the screen
	camera   *paint.Point // where the camera has been moved to, if it has
}

// start puts the cursor on its first target.
func (cur *cursor) start() {
	hero := cur.scene.Stage.View.Hero.At
	cur.at = hero
	if cur.nextTarget(); cur.aiming && cur.at == hero {
		cur.move(hero.Step(grid.East))
	} else if cur.aiming && !cur.forecast.spares() {
		cur.aimClear()
	}
}

// aimClear moves the aim to a foe, or failing that beside one, where it hurts foes alone. It stays if there is no such tile.
func (cur *cursor) aimClear() {
	v, cmd := cur.scene.Stage.View, cur.command
	for reach := range 2 {
		for i := range v.Actors {
			if a := &v.Actors[i]; a.Side != view.Foe || a.Sensed {
				continue
			}
			for at := range grid.Around(v.Actors[i].At, reach).Points() {
				if cmd.Target = at.Sub(v.Hero.At); at.Dist(v.Hero.At) > game.MaxRange || !v.Map.Bounds.Has(at) {
					continue
				}
				if f := foresee(cur.game, cur.scene.Stage.View, cmd); f.refusal == "" && f.hitsFoe && f.spares() {
					cur.move(at)
					return
				}
			}
		}
	}
}

// nextTarget moves the cursor on to the next foe or, when examining, to anything of note.
func (cur *cursor) nextTarget() {
	v := cur.scene.Stage.View
	var targets []grid.Point
	for _, a := range v.Actors {
		if !cur.aiming || a.Side == view.Foe && !a.Sensed {
			targets = append(targets, a.At)
		}
	}
	for _, it := range v.Items {
		if !cur.aiming && v.Visible.At(it.At) && !slices.Contains(targets, it.At) {
			targets = append(targets, it.At)
		}
	}
	if len(targets) > 0 {
		cur.move(targets[(slices.Index(targets, cur.at)+1)%len(targets)])
		cur.keyed = cur.controls.Device() != input.Mouse
	}
}

func (cur *cursor) move(to grid.Point) {
	v := cur.scene.Stage.View
	if hero := v.Hero.At; cur.aiming {
		to = grid.Pt(grid.Clamp(to.X, hero.X-game.MaxRange, hero.X+game.MaxRange), grid.Clamp(to.Y, hero.Y-game.MaxRange, hero.Y+game.MaxRange))
		cur.command.Target = to.Sub(hero)
		cur.forecast = foresee(cur.game, cur.scene.Stage.View, cur.command)
	}
	if to != cur.at && v.Map.Bounds.Has(to) {
		cur.at = to
		cur.announce(describe.Tile(cur.scene.Stage, to).Title)
	}
}

func (cur *cursor) steer(e input.Event) {
	switch dir, moves := e.Action.Dir(); {
	case moves:
		cur.move(cur.at.Step(dir))
		cur.keyed = true
	case e.Kind == input.Swipe && e.Device == input.Touch:
		cur.move(cur.scene.Stage.Tile(cur.scene.Stage.Rect(cur.at).Centre().Add(e.By)))
		cur.keyed = true
	case e.Kind == input.Hover:
		cur.move(cur.scene.Stage.Tile(e.At))
		cur.keyed = false
	case e.Kind == input.Tap:
		at, was := cur.scene.Stage.Tile(e.At), cur.at
		cur.keyed = false
		if cur.move(at); e.Device == input.Mouse || at == was {
			cur.accept()
		}
	case e.Kind == input.Inspect, e.Action == input.Examine && !cur.aiming:
		cur.cancel()
	case e.Action != input.None && e.Action == cur.again, e.Device == input.Gamepad && e.Action == input.Skill && cur.aiming:
		cur.accept()
	case e.Device == input.Gamepad && (e.Action == input.Fire || e.Action == input.Examine):
		cur.nextTarget()
	}
}

// look returns where the camera points, or nil for the hero. It holds still, unless keys or Next take the cursor out of sight.
func (cur *cursor) look(c *widget.Context, centre paint.Point) *paint.Point {
	from, tile := stage.Middle(cur.scene.Stage.View.Hero.At), cur.scene.Stage.Rect(cur.at).W
	if cur.camera != nil {
		from = *cur.camera
	}
	seen := c.Screen
	seen.CutTop(hud.StripHeight)
	seen.CutBottom(cardHeight(c))
	at := centre.Add(stage.Middle(cur.at).Sub(from).Mul(tile))
	if cur.keyed && !seen.Has(at) {
		cur.camera = new(from.Add(at.Sub(seen.Inset(tile, tile).Clamp(at)).Mul(1 / tile)))
	}
	return cur.camera
}

// tiles returns those that nothing may hide.
func (cur *cursor) tiles() []grid.Point {
	return slices.Concat([]grid.Point{cur.at}, cur.forecast.path, cur.forecast.area)
}

func (cur *cursor) draw(c *widget.Context) {
	over, colour := cur.scene.Overlay, c.Gold
	if cur.aiming {
		if cur.forecast.catch() != "" {
			colour = c.Bad
		}
		cur.scene.Stage.Zone(over, cur.forecast.area, colour)
		cur.scene.Stage.Trail(over, cur.forecast.path, colour)
		cur.scene.Stage.Fates(over, c, cur.forecast.fates)
	}
	cur.scene.Stage.Cursor(over, cur.at, c.Plain)
}

func cardHeight(c *widget.Context) float64 {
	switch {
	case hud.Narrow(c):
		return 2*widget.Reach - 2
	case hud.Compact(c):
		return widget.Reach + 4
	}
	return c.Body.Line() + 2*c.Small.Line() + 16
}

// drawCard takes the place of the bar, and says what is under the cursor. It returns the height of its top.
func (cur *cursor) drawCard(c *widget.Context) (top float64) {
	v, about := cur.scene.Stage.View, describe.Tile(cur.scene.Stage, cur.at)
	accept, text, style := "More", strings.Join(about.Brief(), " "), c.Small.In(c.Plain)
	if cur.aiming {
		accept = "Use"
		if cur.command.Verb == game.Throw {
			accept = "Throw"
		}
		stack := v.Hero.Slots[cur.command.Slot]
		about.Title = english.Capital(words.Name(v.Content, stack)) + " → " + about.Title
		about.Icon, text = cur.scene.Stage.ItemIcon(stack.ID), words.Summary(v.Content, stack)
		if cur.forecast.effect != "" {
			about.Title += ": " + cur.forecast.effect
		}
		if catch := cur.forecast.catch(); catch != "" {
			text, style.Colour = catch, c.Bad
		}
	}
	buttons := []widget.Button{
		{Label: accept, Action: input.Confirm, Do: cur.accept, Chosen: true, Aside: true},
		{Label: "Next", Action: input.Next, Do: cur.nextTarget, Aside: true},
		{Label: "Cancel", Action: input.Back, Do: cur.cancel, Aside: true},
	}
	r, heading := c.Screen, c.Body.In(c.Gold)
	r = r.CutBottom(cardHeight(c))
	r, top = r.Inset(max(r.W-760, 0)/2, 0), r.Y
	if c.Panel(r); hud.Compact(c) {
		defer c.LimitText(1)()
		r, style.Size, heading.Size = r.Inset(4, 2), c.Small.Size, c.Small.Size
	} else {
		r = r.Inset(10, 8)
	}
	var row paint.Rect
	if hud.Narrow(c) {
		row = r.CutBottom(widget.Reach)
	} else {
		width := min(r.W*0.44, 350)
		row = paint.Around(r.CutRight(width).Centre(), width, widget.Reach)
		r.CutRight(8)
	}
	for i, b := range buttons {
		c.Button(row.Part(i, len(buttons), 4), b)
	}
	if !about.Icon.Empty() {
		c.Icon(about.Icon, r.CutLeft(min(r.H, 44)), paint.White)
	}
	if r.CutLeft(4); style.Colour != c.Bad || !hud.Compact(c) { // A catch may need both lines.
		c.Text(about.Title, r.CutTop(heading.Line()), heading)
	}
	style = c.Shrunk(text, r.W, r.H, style)
	if style.Colour != c.Bad {
		text = wholeClauses(text, func(text string) bool {
			return float64(len(c.Wrap(text, r.W, style)))*style.Line() <= max(r.H+0.5, style.Line())
		})
	}
	c.Excerpt(text, r, style)
	return top
}

// wholeClauses drops clauses from the end of a text until it fits, so that it never breaks off in the middle of one.
func wholeClauses(text string, fits func(string) bool) string {
	for !fits(text) {
		end := max(strings.LastIndex(text, ". "), strings.LastIndex(text, "; "), strings.LastIndex(text, ", "), strings.LastIndex(text, " and "))
		if end < 0 {
			break
		}
		text = text[:end] + "."
	}
	return text
}

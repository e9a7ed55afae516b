package ui

import (
	"fmt"
	"slices"
	"strings"

	"lawfall/game"
	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/grid"
)

// cursor picks a tile, to aim at or to examine.
type cursor struct {
	at      grid.Point
	aiming  bool
	command game.Command // is being aimed
	again   input.Action // began the aiming, and so also ends it
	preview game.Preview
	keyed   bool // was last moved by keys, so the camera keeps it in view
}

func (p *play) examine() {
	p.screens, p.cursor = nil, &cursor{at: p.view.Hero.At}
	p.nextTarget()
}

// aim starts aiming a slot's item, at the nearest foe if there is one.
func (p *play) aim(verb game.Verb, slot int) {
	p.screens, p.driver = nil, nil
	p.cursor = &cursor{at: p.view.Hero.At, aiming: true, command: game.Command{Verb: verb, Slot: slot}, again: p.quick.action(slot)}
	if p.nextTarget(); p.cursor.at == p.view.Hero.At {
		p.moveCursor(p.view.Hero.At.Step(grid.East))
	}
}

// nextTarget moves the cursor on to the next foe or, when examining, to anything of note.
func (p *play) nextTarget() {
	var targets []grid.Point
	for _, a := range p.view.Actors {
		if !p.cursor.aiming || a.Side == view.Foe && !a.Sensed {
			targets = append(targets, a.At)
		}
	}
	for _, it := range p.view.Items {
		if !p.cursor.aiming && p.view.Visible.At(it.At) && !slices.Contains(targets, it.At) {
			targets = append(targets, it.At)
		}
	}
	if len(targets) > 0 {
		p.moveCursor(targets[(slices.Index(targets, p.cursor.at)+1)%len(targets)])
		p.cursor.keyed = p.context.Device != input.Mouse
	}
}

func (p *play) moveCursor(to grid.Point) {
	cur, hero := p.cursor, p.view.Hero.At
	if cur.aiming {
		to = grid.Pt(grid.Clamp(to.X, hero.X-game.MaxRange, hero.X+game.MaxRange), grid.Clamp(to.Y, hero.Y-game.MaxRange, hero.Y+game.MaxRange))
		cur.command.Target = to.Sub(hero)
		cur.preview = p.run.Game.Preview(cur.command)
	}
	if to != cur.at && p.view.Map.Bounds.Has(to) {
		cur.at = to
		tell(p.host.Announce, p.describe(to).title)
	}
}

func (p *play) steerCursor(e input.Event) {
	cur := p.cursor
	switch dir, moves := e.Action.Dir(); {
	case moves:
		p.moveCursor(cur.at.Step(dir))
		cur.keyed = true
	case e.Kind == input.Swipe && e.Device == input.Touch:
		p.moveCursor(p.stage.Tile(p.stage.Rect(cur.at).Centre().Add(e.By)))
		cur.keyed = true
	case e.Kind == input.Hover:
		p.moveCursor(p.stage.Tile(e.At))
	case e.Kind == input.Tap:
		at, was := p.stage.Tile(e.At), cur.at
		if p.moveCursor(at); e.Device == input.Mouse || at == was {
			p.acceptCursor()
		}
	case e.Kind == input.Inspect, e.Action == input.Examine && !cur.aiming:
		p.cursor = nil
	case e.Action != input.None && e.Action == cur.again:
		p.acceptCursor()
	case e.Device == input.Gamepad && (e.Action == input.Fire || e.Action == input.Examine):
		p.nextTarget()
	}
}

func (p *play) acceptCursor() {
	switch cur := p.cursor; {
	case !cur.aiming:
		p.showDetails(cur.at)
	case cur.preview.Err != nil:
		p.remark(cur.preview.Err.Error())
	default:
		p.order(cur.command)
	}
}

// look returns where the camera must point to keep a keyed cursor in view, or nil for the hero.
func (p *play) look(c *widget.Context) *paint.Point {
	if p.cursor == nil || !p.cursor.keyed {
		return nil
	}
	tile := p.stage.Rect(p.cursor.at).W
	look := paint.Around(spot(p.cursor.at), max(c.Screen.W/tile-3, 0), max((c.Screen.H-320)/tile-1, 0)).Clamp(spot(p.view.Hero.At))
	return &look
}

func (p *play) drawCursor(c *widget.Context) {
	cur, over, colour := p.cursor, &p.Frame.Overlay, c.Gold
	if cur.aiming {
		if cur.preview.Err != nil || cur.preview.Warning != "" {
			colour = c.Bad
		}
		p.stage.Zone(over, cur.preview.Area, colour)
		p.stage.Trail(over, cur.preview.Path, colour)
	}
	p.stage.Cursor(over, cur.at, c.Plain)
}

// drawCursorCard takes the place of the bar, and says what is under the cursor.
func (p *play) drawCursorCard(c *widget.Context, area *paint.Rect) {
	cur, about := p.cursor, p.describe(p.cursor.at)
	accept, text, style := "More", strings.Join(about.brief(), " "), c.Small.In(c.Plain)
	if cur.aiming {
		accept = "Use"
		if cur.command.Verb == game.Throw {
			accept = "Throw"
		}
		stack := p.view.Hero.Slots[cur.command.Slot]
		about.title = words.Capital(words.Name(p.content, stack)) + " → " + about.title
		about.icon, text = p.stage.ItemIcon(stack.ID), words.Summary(p.content, stack)
		if cur.preview.Damage > 0 {
			about.title = fmt.Sprintf("%s: %d damage", about.title, cur.preview.Damage)
		}
		if cur.preview.Err != nil {
			text, style.Colour = cur.preview.Err.Error(), c.Bad
		} else if cur.preview.Warning != "" {
			text, style.Colour = cur.preview.Warning, c.Bad
		}
	}
	buttons := []widget.Button{
		{Label: accept, Action: input.Confirm, Do: p.acceptCursor, Chosen: true, Aside: true},
		{Label: "Next", Action: input.Next, Do: p.nextTarget, Aside: true},
		{Label: "Cancel", Action: input.Back, Do: func() { p.cursor = nil }, Aside: true},
	}
	width := min(area.W, 760)
	height, bar := max(c.Body.Line()+2*c.Small.Line(), widget.Reach), min(width*0.48, 350)
	if hud.Narrow(c) {
		height, bar = height+widget.Reach+4, width-20
	}
	strip := area.CutBottom(height + 16)
	r := paint.Around(strip.Centre(), width, strip.H)
	r.H += c.Screen.H // Like the bar, it runs off the foot of the screen.
	r = c.Panel(r)
	r.H -= c.Screen.H
	var row paint.Rect
	if hud.Narrow(c) {
		row = r.CutBottom(widget.Reach)
	} else {
		row = paint.Around(r.CutRight(bar).Centre(), bar, widget.Reach)
		r.CutRight(8)
	}
	for i, b := range buttons {
		c.Button(row.Part(i, len(buttons), 4), b)
	}
	if !about.icon.Empty() {
		c.Icon(about.icon, r.CutLeft(44).Moved(-4, 0), paint.White)
	}
	c.Text(about.title, r.CutTop(c.Body.Line()), c.Body.In(c.Gold))
	c.Excerpt(text, r, style)
}

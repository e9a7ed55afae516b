package rehearsal

import (
	"slices"
	"time"

	"lawfall/game"
	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/screen/pack"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/words/english"
	"lawfall/gen/grid"
)

// Give carries out one of the game's commands through the screen.
func (p *Player) Give(cmd game.Command) {
	v := p.Survey().View
	if cmd.Verb != game.Choose && p.Survey().Screens > 0 {
		p.look()
		p.Pick("Close")
	}
	switch cmd.Verb {
	case game.Move:
		p.move(v, cmd.Dir)
	case game.Wait:
		p.Ask(input.Wait)
	case game.Act:
		p.act(v)
	case game.Choose:
		if v.Offer.IsVoyage() {
			p.embark(cmd.Slot)
		} else {
			p.answer(v.Offer, cmd.Slot)
		}
	default:
		p.handle(v, cmd)
	}
	if p.Shows("Do it anyway") {
		p.Pause(time.Second) // A quick tap on the same spot would be taken for a double click.
		p.Pick("Do it anyway")
	}
}

// look makes it plain that the player has seen a screen that came unasked.
func (p *Player) look() {
	if p.Device.Points() {
		p.Pause(time.Second)
	} else {
		p.Press(input.Next) // which does nothing there, and so ends any flurry
	}
}

// answer picks one of an offer's options.
func (p *Player) answer(offer *view.Offer, option int) {
	if p.Survey().Screens == 0 {
		p.Pick(offer.Prompt)
	}
	p.look()
	label, namesakes := offer.Options[option].Label, 0
	for _, earlier := range offer.Options[:option] {
		if earlier.Label == label {
			namesakes++
		}
	}
	p.pick(label, namesakes, labelled(english.Capital(label)))
}

// Ask asks for an action that has a button on the bar, or folded away behind the strip.
func (p *Player) Ask(action input.Action) {
	if !p.Device.Points() {
		p.Press(action)
		return
	}
	if !p.Shows(action.String()) {
		p.Pick(hud.AroundLabel)
	}
	p.Pick(action.String())
}

func (p *Player) move(v *view.View, dir grid.Dir) {
	switch p.Device {
	case input.Mouse:
		p.TapTile(v.Hero.At.Step(dir))
	case input.Touch:
		from, step := p.Survey().Screen.Centre(), dir.Offset()
		p.Drag(from, from.Add(paint.Pt(float64(step.X), float64(step.Y)).Mul(widget.Reach)))
	default:
		p.Press(input.Move(dir))
	}
}

func (p *Player) act(v *view.View) {
	if p.Device.Points() {
		p.TapTile(v.Hero.At)
	} else {
		p.Press(input.Confirm)
	}
}

// takeOut opens the pack, and then what is in a slot.
func (p *Player) takeOut(v *view.View, wanted int) {
	name := func(slot int) string { return english.Capital(words.Name(v.Content, v.Hero.Slots[slot])) }
	namesakes := 0
	for slot := view.WeaponSlot; slot != wanted; slot = (slot + 1) % view.Slots { // The pack shows what is worn first.
		if v.Item(slot) != nil && name(slot) == name(wanted) {
			namesakes++
		}
	}
	p.Ask(input.Pack)
	p.pick(name(wanted), namesakes, labelled(name(wanted)))
}

func (p *Player) pickFirst() { p.pick("the first choice", 0, widget.Target.Focusable) }

// handle uses, throws or drops something from the pack.
func (p *Player) handle(v *view.View, cmd game.Command) {
	target := v.Hero.At.Add(cmd.Target)
	p.takeOut(v, cmd.Slot)
	switch cmd.Verb {
	case game.Throw:
		p.Pick("Throw")
	case game.Drop:
		p.Pick("Drop")
	case game.Use:
		if pack.Hurled(v, cmd.Slot) {
			p.Pick("Drink")
		} else {
			p.pickFirst()
		}
	}
	p.aimAt(target)
}

// aimAt moves the cursor, if there is one, to a tile and accepts it. A pointer gets to one that is out of view by Next.
func (p *Player) aimAt(target grid.Point) {
	for range 2 * game.MaxRange {
		s := p.Survey()
		if s.Cursor == nil {
			return
		}
		spot := s.Tile(target).Centre()
		covered := slices.ContainsFunc(s.Targets, func(t widget.Target) bool { return t.Visible.Has(spot) })
		switch {
		case *s.Cursor == target:
			p.pick("accepting the target", 0, func(t widget.Target) bool { return t.Action == input.Confirm })
			return
		case !p.Device.Points():
			p.Press(input.Move(s.Cursor.Toward(target)))
		case s.Screen.Has(spot) && !covered, p.Display.Reach > 0:
			p.TapTile(target)
		default:
			p.Pick("Next")
		}
	}
	panic("the target cannot be reached")
}

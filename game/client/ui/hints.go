package ui

import (
	"cmp"
	"slices"
	"strings"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/gen/art"
	"lawfall/gen/item"
)

const hintTurns = 8 // that a hint stays

// advice is one hint, worded for each device. {} stands for the action's control.
type advice struct {
	id               string
	applies          func(v *view.View) bool
	action           input.Action
	keys, pad, touch string // pad and touch, if they differ
}

// hint is the advice on screen, if any.
type hint struct {
	*advice
	since int
}

func foe(mind view.Mind) func(*view.View) bool {
	return func(v *view.View) bool {
		return slices.ContainsFunc(v.Actors, func(a view.Actor) bool { return a.Side == view.Foe && a.Mind == mind && !a.Sensed })
	}
}

func carries(kinds ...item.Kind) func(*view.View) bool {
	return func(v *view.View) bool {
		for slot := range view.PackSlots {
			if it := v.Item(slot); it != nil && slices.Contains(kinds, it.Kind) {
				return true
			}
		}
		return false
	}
}

// The most urgent come first.
var advices = [...]advice{
	{id: "marks", applies: func(v *view.View) bool { return len(v.Marks) > 0 },
		keys: "A heavy blow is about to land on the marked tiles. Step off them!"},
	{id: "wounded", applies: func(v *view.View) bool { return v.Hero.Health*5 < v.Hero.Full*2 && carries(item.Potion)(v) }, action: input.Pack,
		keys: "Waiting does not heal. Drink a potion from your pack {}, or reach a new floor.", touch: "Waiting does not heal. Drink a potion, or reach a new floor."},
	{id: "fight", applies: foe(view.Hunting), action: input.Examine,
		keys:  "Walk into a foe to strike it. Blows never miss, and {} shows what each will cost.",
		touch: "Tap a foe beside you to strike it. Touch and hold one to see what each blow will cost."},
	{id: "move", applies: func(*view.View) bool { return true }, action: input.Help,
		keys: "Move with the arrow keys, or click where to go. {diagonals} go diagonally, and {} is help.",
		pad:  "Move with the stick or the d-pad.", touch: "Tap where to go, or swipe to take one step."},
	{id: "sleeper", applies: foe(view.Sleeping), keys: "Sleepers can be crept past, or struck hard before they wake."},
	{id: "explore", applies: func(v *view.View) bool { return !v.Place.Outdoors() && len(v.Threats()) == 0 }, action: input.Explore,
		keys: "{} explores until something turns up.", touch: "The compass explores until something turns up."},
	{id: "travel", applies: func(v *view.View) bool { return v.Place.Outdoors() && v.Goal.Known && len(v.Threats()) == 0 }, action: input.Onward,
		keys: "{} travels towards the goal. The map shows other dungeons and their rewards.", touch: "The stairs button travels towards the goal. Touch and hold any button to learn what it does."},
	{id: "skill", applies: func(v *view.View) bool { return len(v.Threats()) > 0 }, action: input.Skill,
		keys: "{} uses your calling's skill. Its charges return on each new floor.", touch: "The last gilt slot is your skill. Its charges return on each new floor."},
	{id: "gear", applies: carries(item.Weapon, item.Armour, item.Bow, item.Charm), action: input.Pack,
		keys: "You carry gear. Open your pack {} to compare it and put it on.", touch: "You carry gear. Open your pack to compare it and put it on."},
	{id: "glint", applies: func(v *view.View) bool {
		return slices.ContainsFunc(v.Items, func(it view.Item) bool { return it.Buried })
	},
		keys: "Something glints in the wall. A bomb or a pick would free it."},
	{id: "bailiff", applies: func(v *view.View) bool { return v.Place.Bailiff > 0 && v.Place.Bailiff < 150 }, action: input.Onward,
		keys: "The Bailiff comes for those who linger. {} makes for the stairs.", touch: "The Bailiff comes for those who linger. Make for the stairs."},
}

// considerHints lets an old hint go, and shows the first new one that applies. Danger does not wait its turn.
func (p *play) considerHints() {
	const urgent = 3 // of the advices
	if p.hint.advice != nil && p.view.Turn-p.hint.since >= hintTurns {
		p.hint = hint{}
	}
	for i := range advices {
		if p.Settings.NoHints || p.botPlays() || p.hint.advice != nil && (i >= urgent || p.hint.since == p.view.Turn) {
			return
		}
		if a := &advices[i]; !slices.Contains(p.Settings.Hinted, a.id) && a.applies(p.view) {
			p.advise(a)
			return
		}
	}
}

// middleKey is for those who expect the key under W to go south.
var middleKey = advice{id: "middle", keys: "That key waits: the eight round it move. You can give it to “Move south” under Settings, Controls."}

// secondTap is for those whose tap has only drawn a path.
var secondTap = advice{id: "second-tap", keys: "A foe is near, so that tap only showed the way. Tap there again for each step."}

// advise shows a hint, unless it has been shown before.
func (p *play) advise(a *advice) {
	if !p.Settings.NoHints && !slices.Contains(p.Settings.Hinted, a.id) {
		p.hint, p.Settings.Hinted = hint{a, p.view.Turn}, append(p.Settings.Hinted, a.id)
		p.saveSettings()
		tell(p.host.Announce, p.hintText())
	}
}

func (p *play) hintText() string {
	text := p.hint.keys
	switch p.context.Device {
	case input.Touch:
		text = cmp.Or(p.hint.touch, text)
	case input.Gamepad:
		text = cmp.Or(p.hint.pad, text)
	}
	name := func(action input.Action) string { return widget.Cap(p.prompt(action)) }
	diagonals := name(input.NorthWest) + " " + name(input.NorthEast) + " " + name(input.SouthWest) + " " + name(input.SouthEast)
	return strings.NewReplacer("{}", name(p.hint.action), "{diagonals}", diagonals).Replace(text)
}

func (p *play) drawHint(c *widget.Context, room hud.Room) {
	if p.hint.advice == nil || p.Settings.NoHints {
		return
	}
	space := room.Open
	if hud.Narrow(c) {
		space.CutTop(max(room.Right.Y, room.Left.Y) - space.Y)
	} else {
		space.X, space.W = room.Left.Right()+hud.Margin, room.Right.X-room.Left.Right()-2*hud.Margin
		space = paint.Box(c.Screen.W/2-220, space.Y, 440, space.H).Within(space).Intersect(space)
	}
	text, style := p.hintText(), c.Small.In(c.Plain)
	height := float64(len(c.Wrap(text, space.W-44, style))) * style.Line()
	r := space.CutTop(max(height+16, widget.Reach))
	c.Add(widget.Target{Label: "Dismiss the hint", Rect: r, Do: func() { p.hint = hint{} }, Aside: true})
	c.Plate(r, widget.Shade(art.Water, 0).Fade(float64(c.Ground[3])), widget.Shade(art.Water, 3))
	c.Icon(c.Symbol(widget.Cross), r.CutRight(32).Inset(10, 0), c.Dim)
	r.CutLeft(12)
	c.Keyed(text, r.Inset(0, (r.H-height)/2), style)
}

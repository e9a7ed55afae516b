package play

import (
	"cmp"
	"slices"
	"strings"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/prefs"
	"lawfall/game/client/screen"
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

// hints shows each piece of advice once, when it is of use.
type hints struct {
	settings *prefs.Stored
	controls screen.Controls
	announce func(text string)

	shown *advice // on screen, if any
	since int     // the turn on which it came

	unstored []string // the ids of those given before the first move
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
		keys: "Marked tiles are struck after your next move. Step off, and a foe's first miss leaves it open."},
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
	{id: "bailiff", applies: func(v *view.View) bool { return v.Place.Bailiff > 0 && v.Place.Bailiff < 80 }, action: input.Onward,
		keys: "The Bailiff comes for those who linger, and leaving early heals more. {} makes for the stairs.", touch: "The Bailiff comes for those who linger, and leaving early heals more."},
}

// consider lets an old hint go, and shows the first new one that applies. Danger does not wait its turn.
func (h *hints) consider(v *view.View, botPlays bool) {
	const urgent = 3 // of the advices
	h.store(v.Turn)
	if h.shown != nil && v.Turn-h.since >= hintTurns {
		h.shown = nil
	}
	for i := range advices {
		if h.settings.NoHints || botPlays || h.shown != nil && (i >= urgent || h.since == v.Turn) {
			return
		}
		if a := &advices[i]; !h.given(a) && a.applies(v) {
			h.advise(a, v.Turn)
			return
		}
	}
}

// middleKey is for those who expect the key under W to go south.
var middleKey = advice{id: "middle", keys: "That key waits: the eight round it move. You can give it to “Move south” under Settings, Controls."}

// secondTap is for those whose tap has only drawn a path.
var secondTap = advice{id: "second-tap", keys: "A foe is near, so that tap only showed the way. Tap there again for each step."}

func adviceByID(id string) *advice {
	all := []*advice{&middleKey, &secondTap}
	for i := range advices {
		all = append(all, &advices[i])
	}
	if i := slices.IndexFunc(all, func(a *advice) bool { return a.id == id }); i >= 0 {
		return all[i]
	}
	return nil
}

func (h *hints) given(a *advice) bool {
	return slices.Contains(h.settings.Hinted, a.id) || slices.Contains(h.unstored, a.id)
}

// store notes which hints have been given, once a move has been made. Until then a visit stores no settings.
func (h *hints) store(turn int) {
	if turn > 0 {
		for _, id := range h.unstored {
			h.settings.AddHinted(id)
		}
		h.unstored = nil
	}
}

// advise shows a hint, unless it has been shown before.
func (h *hints) advise(a *advice, turn int) {
	if !h.settings.NoHints && !h.given(a) {
		h.shown, h.since, h.unstored = a, turn, append(h.unstored, a.id)
		h.store(turn)
		h.announce(h.text())
	}
}

func (h *hints) text() string {
	text := h.shown.keys
	switch h.controls.Device() {
	case input.Touch:
		text = cmp.Or(h.shown.touch, text)
	case input.Gamepad:
		text = cmp.Or(h.shown.pad, text)
	}
	name := func(action input.Action) string { return widget.Cap(h.controls.Prompt(action)) }
	diagonals := name(input.NorthWest) + " " + name(input.NorthEast) + " " + name(input.SouthWest) + " " + name(input.SouthEast)
	return strings.NewReplacer("{}", name(h.shown.action), "{diagonals}", diagonals).Replace(text)
}

// draw shows the hint, if there is a place where it hides nothing.
func (h *hints) draw(c *widget.Context, space *hud.Space) {
	const pad, cross = 8, 26
	if h.shown == nil || h.settings.NoHints {
		return
	}
	text, style := h.text(), c.Small.In(c.Plain)
	width := min(c.Width(text, style)+pad+cross+1, space.Top.W, space.Foot.W)
	height := float64(len(c.Wrap(text, width-pad-cross, style))) * style.Line()
	r, ok := space.Hang(width, height+8)
	if !ok {
		return
	}
	c.Add(widget.Target{Label: "A hint", Rect: r})
	c.Plate(r, widget.Shade(art.Water, 0).Fade(float64(c.Ground[3])), widget.Shade(art.Water, 3))
	corner := paint.Box(r.Right()-widget.Reach, r.Y, widget.Reach, widget.Reach)
	if r.Y > c.Screen.H/2 {
		corner.Y = r.Bottom() - widget.Reach
	}
	c.Add(widget.Target{Label: "Dismiss the hint", Rect: corner, Do: h.dismiss, Aside: true})
	c.Icon(c.Symbol(widget.Cross), r.CutRight(cross).Inset(7, 0), c.Dim)
	r.CutLeft(pad)
	c.Keyed(text, r.Inset(0, 4), style)
}

func (h *hints) dismiss() { h.shown = nil }

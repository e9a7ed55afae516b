package play

import (
	"cmp"
	"slices"
	"strings"

	"lawfall/game"
	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/prefs"
	"lawfall/game/client/screen"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

const dismissHint = "Dismiss the hint"

const hintPad, hintCross = 8, 26 // the widths at either side of a hint's text

// advice is one hint, in one line for each device. {} stands for the action's control.
type advice struct {
	id               string
	applies          func(v *view.View) bool
	action           input.Action
	keys, pad, touch string // pad and touch, if they differ
	brief            string // for a finger, where the line has no room: on a phone held sideways
	hand             string // for a headset's pointer, if it differs from a finger's
}

// hints shows the most urgent piece of advice that applies, for as long as it does, until the player has acted on it.
type hints struct {
	settings *prefs.Stored
	controls screen.Controls
	announce func(text string)
	botPlays func() bool

	shown    *advice // on screen, if any
	view     *view.View
	unstored []string // the ids of those learnt before the first move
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

// sees reports whether a kind of tile is in sight.
func sees(kind tile.Kind) func(*view.View) bool {
	return func(v *view.View) bool {
		if v.Place.OnFloor() {
			return false
		}
		for p := range grid.Around(v.Hero.At, game.MaxRange).Points() {
			if v.Map.At(p).Kind == kind && v.Visible.At(p) {
				return true
			}
		}
		return false
	}
}

func badged(v *view.View) bool {
	return slices.ContainsFunc(v.Actors, func(a view.Actor) bool { return a.Duty != "" })
}

func calm(v *view.View) bool { return !hud.Fighting(v) }

// The most urgent come first.
var advices = [...]advice{
	{id: "marks", brief: "Numbers: health lost.", applies: func(v *view.View) bool { return v.Threatened(v.Hero.At) }, keys: "Red gets hit. A number is the health a move costs."},
	{id: "wounded", brief: "Tap a potion to heal.", applies: func(v *view.View) bool { return v.Hero.Health*5 < v.Hero.Full*2 && carries(item.Potion)(v) }, action: input.Pack,
		keys: "Waiting never heals. Drink a potion: {}", touch: "Waiting never heals. Tap a potion to drink."},
	{id: "fight", brief: "Tap a foe to strike it.", applies: func(v *view.View) bool { return v.Turn > 0 && foe(view.Hunting)(v) }, keys: "Walk into a foe to strike it.", touch: "Tap a foe beside you to strike it."},
	{id: "duty", brief: "Hold a foe to read of it.", applies: badged, action: input.Examine,
		keys: "A foe with a badge has a trick. {} tells what.", touch: "A foe with a badge has a trick. Hold it to see.", hand: "A foe with a badge has a trick. Point at it to see."},
	{id: "skill", brief: "Gold button: your skill.", applies: func(v *view.View) bool {
		left, _ := v.Charges(view.SkillSlot)
		return left > 0 && v.Turn > 0 && hunted(v)
	}, action: input.Skill,
		keys: "{} is your skill. Each floor recharges it.", touch: "Tap the gold-edged button to use your skill."},
	{id: "bailiff", brief: "Bailiff near: go down.", applies: func(v *view.View) bool { return v.Place.Bailiff > 0 && v.Place.Bailiff < 80 }, action: input.Onward,
		keys: "The Bailiff is near. {} makes for the stairs.", touch: "The Bailiff is near. Make for the stairs."},
	{id: "move", brief: "Tap where to go.", applies: func(*view.View) bool { return true },
		keys: "Arrows or clicks move; {diagonals} slant.", pad: "Move with the stick or the d-pad.", touch: "Tap where to go, or swipe for one step.",
		hand: "Press on a tile to go there. Hold the rim to move the table."},
	{id: "wreck", brief: "Step on the wreck.", applies: func(v *view.View) bool { return len(v.Wrecks) > 0 }, keys: "Step on a lit wreck, and it fights for you."},
	{id: "twitch", brief: "Tread on what twitches.", applies: func(v *view.View) bool { return len(v.Twitching) > 0 }, keys: "A corpse with eyes will rise. Tread on it."},
	{id: "sleeper", brief: "Strike a sleeper first.", applies: foe(view.Sleeping), keys: "A sleeper takes double damage. Strike first."},
	{id: "glint", brief: "Bomb what glints.", applies: func(v *view.View) bool {
		return slices.ContainsFunc(v.Items, func(it view.Item) bool { return it.Buried && it.At.Dist(v.Hero.At) <= 3 })
	}, keys: "A bomb or a pick frees what glints in a wall."},
	{id: "ore", brief: "Walk into ore to dig it.", applies: func(v *view.View) bool { return calm(v) && v.Hero.Ore == 0 && sees(tile.Ore)(v) },
		keys: "Walk into ore to dig it. Digging costs daylight."},
	{id: "anvil", brief: "The anvil forges with ore.", applies: func(v *view.View) bool { return calm(v) && sees(tile.Anvil)(v) },
		keys: "The anvil forges with ore what no gold buys."},
	{id: "shaft", brief: "Ore lies down that hole.", applies: func(v *view.View) bool {
		return calm(v) && v.Place.Outdoors() && v.Opening == nil && sees(tile.Shaft)(v)
	},
		keys: "Down that hole is ore, for a lasting power."},
	{id: "gear", brief: "New gear: tap the bag.", applies: func(v *view.View) bool { return calm(v) && carries(item.Weapon, item.Armour, item.Bow, item.Charm)(v) }, action: input.Pack,
		keys: "New gear: {} compares it and puts it on.", touch: "New gear: tap the bag to put it on."},
	{id: "explore", brief: "The compass explores.", applies: func(v *view.View) bool { return !v.Place.Outdoors() && calm(v) }, action: input.Explore,
		keys: "{} explores until something turns up.", touch: "Tap the compass to explore."},
	{id: "travel", brief: "Tap the stairs to travel.", applies: func(v *view.View) bool { return v.Place.Outdoors() && v.Opening == nil && v.Goal.Known && calm(v) }, action: input.Onward,
		keys: "{} travels to the goal, which is starred.", touch: "The stairs button walks you to your goal."},
	{id: "clock", brief: "Bailiff: he hunts idlers.", applies: func(v *view.View) bool { return v.Place.Bailiff > 0 && calm(v) },
		keys: "The Bailiff hunts you if you linger on a floor."},
	{id: "examine", brief: "Hold a thing to read of it.", applies: func(v *view.View) bool { return v.Turn > 0 && calm(v) }, action: input.Examine,
		keys: "{} explains anything in sight.", touch: "Hold a finger on anything to learn what it is.", hand: "Point at anything to learn what it is."},
}

// These answer something that the player has just done, and go with the next command.
var (
	middleKey = advice{id: "middle", keys: "That key waits. The eight round it move."}
	secondTap = advice{id: "second-tap", brief: "Tap the frame to step.", keys: "A foe is near: tap the framed tile for each step."}
)

func remarkByID(id string) *advice {
	return map[string]*advice{middleKey.id: &middleKey, secondTap.id: &secondTap}[id]
}

// follow notes which advice a command and its events have acted on. Before it, the hero may have been on a mark.
func (h *hints) follow(cmd game.Command, events []view.Event, marked bool) {
	if h.botPlays() {
		return
	}
	happened := func(kind view.Happening) bool {
		return slices.ContainsFunc(events, func(e view.Event) bool { return e.Kind == kind && (kind != view.Struck || e.Actor == view.HeroID) })
	}
	showing := func(id string) bool { return h.shown != nil && h.shown.id == id }
	for _, deed := range [...]struct {
		id   string
		done bool
	}{
		{"move", cmd.Verb == game.Move}, {"marks", marked && cmd.Verb == game.Move && !happened(view.Struck)},
		{"fight", showing("fight") && happened(view.Struck)}, {"sleeper", showing("sleeper") && happened(view.Struck)},
		{"skill", cmd.Verb == game.Use && cmd.Slot >= view.SkillSlot}, {"wounded", showing("wounded") && cmd.Verb == game.Use && happened(view.Healed)},
		{"bailiff", showing("bailiff") && happened(view.Arrived)}, {"clock", showing("clock") && (happened(view.Arrived) || happened(view.Spotted))},
		{"glint", showing("glint") && happened(view.Broke)}, {"ore", showing("ore") && happened(view.Broke)},
		{"twitch", showing("twitch") && happened(view.Stepped)},
		{"anvil", showing("anvil") && cmd.Verb == game.Choose}, {"shaft", showing("shaft") && happened(view.Arrived)},
		{middleKey.id, showing(middleKey.id)}, {secondTap.id, showing(secondTap.id)},
	} {
		if deed.done {
			h.note(deed.id)
		}
	}
}

// consider shows the first advice that applies to a new view, and has not been acted on.
func (h *hints) consider(v *view.View) {
	if h.view = v; v.Turn > 0 { // Until then a visit stores no settings.
		for _, id := range h.unstored {
			h.settings.AddHinted(id)
		}
		h.unstored = nil
	}
	for i := range advices {
		if a := &advices[i]; !h.learnt(a.id) && !h.botPlays() && v.Outcome == view.Unfinished && a.applies(v) {
			h.show(a)
			return
		}
	}
	h.shown = nil
}

func (h *hints) learnt(id string) bool {
	return h.settings.NoHints || slices.Contains(h.settings.Hinted, id) || slices.Contains(h.unstored, id)
}

func (h *hints) note(id string) {
	if !h.learnt(id) {
		h.unstored = append(h.unstored, id)
	}
}

// learn notes that some advice has been acted on, with no command.
func (h *hints) learn(id string) {
	h.note(id)
	h.consider(h.view)
}

// remark shows advice that answers the player, unless it has before.
func (h *hints) remark(a *advice) {
	if a != nil && !h.learnt(a.id) {
		h.show(a)
	}
}

func (h *hints) show(a *advice) {
	if h.shown != a {
		h.shown = a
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
	if h.controls.ByHand() {
		text = cmp.Or(h.shown.hand, h.shown.touch, text)
	}
	name := func(action input.Action) string { return widget.Cap(h.controls.Prompt(action)) }
	diagonals := name(input.NorthWest) + " " + name(input.NorthEast) + " " + name(input.SouthWest) + " " + name(input.SouthEast)
	return strings.ReplaceAll(strings.ReplaceAll(text, "{diagonals}", diagonals), "{}", name(h.shown.action))
}

// draw shows the hint, if there is a place where it hides nothing.
func (h *hints) draw(c *widget.Context, space *hud.Space) {
	if h.shown == nil || h.settings.NoHints {
		return
	}
	text, style := h.text(), c.Small.In(c.Plain)
	room := min(space.Top.W, space.Foot.W)
	if c.Width(text, style)+hintPad+hintCross+1 > room && h.controls.Device() == input.Touch {
		text = cmp.Or(h.shown.brief, text)
	}
	width := min(c.Width(text, style)+hintPad+hintCross+1, room)
	height := float64(len(c.Wrap(text, width-hintPad-hintCross, style))) * style.Line()
	r, ok := space.Hang(width, height+8)
	if !ok {
		return
	}
	c.Add(widget.Target{Label: "A hint: " + text, Rect: r})
	c.Plate(r, widget.Shade(art.Water, 0).Fade(float64(c.Ground[3])), widget.Shade(art.Water, 3))
	corner := paint.Box(r.Right()-widget.Reach, r.Y, widget.Reach, widget.Reach)
	if r.Y > c.Screen.H/2 {
		corner.Y = r.Bottom() - widget.Reach
	}
	c.Add(widget.Target{Label: dismissHint, Rect: corner, Do: h.dismiss, Aside: true})
	c.Icon(c.Symbol(widget.Cross), r.CutRight(hintCross).Inset(7, 0), c.Dim)
	r.CutLeft(hintPad)
	c.Keyed(text, r.Inset(0, 4), style)
}

func (h *hints) dismiss() { h.learn(h.shown.id) }

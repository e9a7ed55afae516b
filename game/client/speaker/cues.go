package speaker

import (
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/sound"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// Cues returns the effects of an event, placed as the hero hears them.
func Cues(v *view.View, e view.Event) (cues []sound.Cue) {
	const (
		earshot  = 7.0  // tiles at which a sound is half as loud
		widest   = 0.7  // pan
		impact   = 0.05 // seconds from a blow to what it does
		reply    = 0.11 // and from the hero's deed to a foe's, or one link of a chain to the next
		foeSteps = 0.35 // beside the hero's
	)
	c := sound.Cue{Gain: 1}
	hero := e.Actor == view.HeroID
	// What happens to the hero is heard in full, though the turn may have ended far away.
	if e.To != (grid.Point{}) && (!hero || e.From != e.To) {
		c.Gain = earshot / (earshot + float64(max(e.To.Dist(v.Hero.At)-1, 0)))
		c.Pan = widest * min(max(float64(e.To.X-v.Hero.At.X)/earshot, -1), 1)
	}
	switch e.Kind {
	case view.Stepped:
		if !hero {
			c.Gain *= foeSteps
		}
	case view.Struck, view.Shot, view.WoundUp, view.Noticed:
		if !hero {
			c.At = reply
		}
	case view.Fired:
		c.At = reply * float64(min(e.Amount, 4))
	case view.Hurt, view.Blocked, view.Afflicted, view.Slain:
		if c.At = impact; hero {
			c.At += reply
		}
	}
	for _, c.Name = range effectsOf(v, e) {
		if c.Name != "" {
			cues = append(cues, c)
		}
	}
	return cues
}

// plain names the effects of the happenings that always sound the same.
var plain = [view.Ended]string{
	view.Blinked: "blink", view.Blocked: "block", view.Healed: "heal", view.Noticed: "notice", view.Spotted: "spot",
	view.WoundUp: "wind-up", view.Summoned: "summon", view.Equipped: "equip", view.Dropped: "drop", view.Broke: "break",
	view.Sprung: "trap", view.Entered: "enter", view.Sealed: "seal", view.Phased: "phase",
	view.Dawned: "dawn", view.Beset: "toll", view.Warned: "toll", view.Spoke: "speak", view.Read: "read", view.Tasked: "task",
}

// effectsOf names an event's effects. Any of the names may be empty.
func effectsOf(v *view.View, e view.Event) [3]string {
	switch e.Kind {
	case view.Stepped:
		return [3]string{"step " + footing(v, e)}
	case view.Struck:
		return [3]string{"swing " + swing(v, e)}
	case view.Shot:
		if v.Content.Items.Get(e.Of) != nil {
			return [3]string{"shot thrown"}
		}
		return [3]string{"shot " + e.Of, when(e.Of != "arrow", element(e.Of))}
	case view.Blasted:
		return [3]string{"blast" + when(e.Amount < 1 || e.Of != "" && e.Of != "fire", " small"), element(e.Of)}
	case view.Hurt:
		hero := e.Actor == view.HeroID
		return [3]string{"hurt" + when(hero, " hero"), element(e.Of), when(hero && v.Hero.Health*4 <= v.Hero.Full, "heartbeat")}
	case view.Afflicted:
		return [3]string{affliction(v.Content.Statuses.Get(e.Of))}
	case view.Slain:
		s := v.Content.Species.Get(e.Of)
		return [3]string{"slain" + when(s != nil && s.Rank != "" && s.Rank != species.Special, " boss")}
	case view.Took:
		return [3]string{"take " + kindOf(v, e.Of)}
	case view.Used:
		return [3]string{"use " + kindOf(v, e.Of)}
	case view.Opened:
		return [3]string{"open" + when(v.Map.At(e.To).Kind != tile.OpenDoor, " box")}
	case view.Arrived:
		return [3]string{"arrive" + when(v.Place.Outdoors(), " up")}
	case view.Fired:
		return [3]string{"school" + school(v, e.Of)}
	case view.Gained:
		return [3]string{"gain", when(school(v, e.Of) != "", "school"+school(v, e.Of))}
	case view.Ended:
		return [3]string{v.Outcome.String()}
	}
	return [3]string{plain[e.Kind]}
}

func when(so bool, name string) string {
	if so {
		return name
	}
	return ""
}

func element(of string) string { return when(of != "", "element "+of) }

// school returns what follows "school" in the name of an item's sound.
func school(v *view.View, id string) string {
	if s := v.Content.SchoolOfItem(id); s != nil {
		return " " + s.ID
	}
	return ""
}

func kindOf(v *view.View, id string) string {
	if it := v.Content.Items.Get(id); it != nil {
		return string(it.Kind)
	}
	return ""
}

func swing(v *view.View, e view.Event) string {
	if e.Actor != view.HeroID {
		return "foe"
	}
	if weapon := v.Item(view.WeaponSlot); weapon != nil {
		return string(weapon.Pattern)
	}
	return ""
}

// affliction is the sound of a status: its element's, the one for all that only do good, or else its own.
func affliction(s *item.Status) string {
	switch {
	case s == nil:
		return "status"
	case s.Qualities()&item.Alight != 0:
		return element("fire")
	case len(s.Each) > 0 && s.Each[0].Of != "":
		return element(s.Each[0].Of)
	case !s.Bad() && s.Takes == 0:
		return "status good"
	}
	return "status " + s.ID
}

// terrains says what each terrain is like to tread on, and textures says it of plain ground,
// by how its material is drawn. What neither names is earth.
var (
	terrains = [tile.Kinds]string{
		tile.Grass: "grass", tile.TallGrass: "brush", tile.Crop: "brush", tile.Thicket: "brush", tile.Ash: "sand",
		tile.Rubble: "gravel", tile.Crumbling: "gravel", tile.Track: "gravel", tile.Mud: "mud", tile.Shallows: "water",
		tile.Water: "water", tile.Ice: "ice", tile.Lava: "molten", tile.Acid: "molten", tile.Chasm: "air", tile.Web: "soft",
		tile.Carpet: "soft", tile.Road: "stone", tile.StairsDown: "stone", tile.StairsUp: "stone", tile.Bridge: "wood",
		tile.Boards: "wood",
	}
	textures = map[string]string{
		"turf": "grass", "litter": "brush", "bog": "mud", "sand": "sand", "dunes": "sand", "snow": "snow", "rime": "snow",
		"gravel": "gravel", "slag": "gravel", "cobbles": "stone", "flags": "stone", "tiles": "stone", "plaza": "stone",
	}
)

func footing(v *view.View, e view.Event) string {
	cell := v.Map.At(e.To)
	switch {
	case e.Actor == view.HeroID && v.Hero.Is(item.Floats):
		return "air"
	case terrains[cell.Kind] != "":
		return terrains[cell.Kind]
	}
	return textures[v.Content.Materials.All[cell.Material].Ground.Shape]
}

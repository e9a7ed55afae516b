package words

import (
	"cmp"
	"slices"
	"strings"

	"lawfall/game/rules/effect"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// Ground is Cell for a tile of the view, with what stepping there would cost the hero.
func Ground(v *view.View, at grid.Point) (name, detail string) {
	cell := v.Map.At(at)
	name, detail = Cell(v.Content, cell)
	detail = cmp.Or(digging(v, cell.Kind), detail)
	if w := v.WreckAt(at); w != nil {
		return wrecked(v.Content, *w)
	}
	if slices.Contains(v.Twitching, at) {
		return "twitching corpse", "It will get up again, unless you tread on it or burn it."
	}
	if arena := v.Content.Arenas.Get(v.Place.Drawing); arena != nil && cell.Prop == 0 {
		name = cmp.Or(arena.Called(at.Sub(v.Place.Ring.Min), cell.Kind), name)
	}
	if v.Content.Tiles().Safe(cell) && !v.Gassed(at) {
		return name, detail
	}
	if toll := v.Toll(at); toll > 0 {
		detail = strings.TrimSpace(detail + " A step here would cost you " + english.Number(toll) + " health.")
	}
	return name, detail
}

// Cell names what is on a tile, and says what it does.
func Cell(c *content.Content, cell tile.Cell) (name, detail string) {
	switch prop := &c.Props.All[cell.Prop]; {
	case prop.ID == "":
		return terrain(cell.Kind)
	case prop.Laid:
		return prop.Name, "Your own trap, which only a foe sets off. It " + laidTrap(c, prop) + "."
	case len(prop.Trap) > 0:
		return prop.Name, "A trap for whoever steps here. It " + effect.Wording{Content: c}.All(prop.Trap) + "."
	case len(prop.Use) > 0:
		return prop.Name, PropUse(c, prop)
	case prop.Rolls:
		return prop.Name, "Walk into it to send it down its track. It fills holes, and breaks or sets off what it hits."
	case c.Container(prop):
		return prop.Name, "Walk into it to look inside."
	case len(prop.Burst) > 0:
		return prop.Name, "If struck or burnt, it " + effect.Wording{Content: c}.All(prop.Burst) + "."
	case prop.Flammable:
		return prop.Name, "It can burn."
	default:
		return prop.Name, ""
	}
}

func terrain(k tile.Kind) (name, detail string) {
	if way, ok := k.Way(); ok && k.IsLedge() {
		return "ledge", "Jump down it going " + way.String() + ". It cannot be climbed, and whatever is pushed over it is hurt. " +
			"Outdoors, its top adds " + english.Count(view.HighSight, "tile") + " to your sight, and " + english.Number(view.HighRange) + " to the range of bows, wands and bombs."
	} else if ok {
		return "barred door", "It opens only from the " + way.Turn(4).String() + "."
	}
	switch name = english.Spaced(k.String()); k {
	case tile.Void:
		name = "edge of the known"
	case tile.Water:
		name = "deep water"
	case tile.Ore:
		name = "seam of ore"
	case tile.Crumbling:
		name = "cracked floor"
	default:
	}
	return name, map[tile.Kind]string{
		tile.Wall: "A pick or a bomb would break it.", tile.Bedrock: "Nothing breaks it.",
		tile.Cliff: "A rope or a bomb would make a way.", tile.Thicket: "Fire, an axe or a pick would clear it.",
		tile.Grass: "Fire spreads through it.", tile.Crop: "Fire spreads through it.",
		tile.TallGrass: "It hides what is behind it, and burns.", tile.Mud: "Slow to cross.",
		tile.Shallows: "It puts out fire and carries lightning.", tile.Water: "Swimming is slow, and hurts.",
		tile.Ice: "Runners and whatever is knocked back slide on it.", tile.Lava: "It burns terribly.", tile.Acid: "It burns.",
		tile.Chasm: "Whoever falls in drops a floor, hurt, unrested and heard.", tile.Crumbling: "It falls away once stepped off.",
		tile.Web: "It holds whoever enters, and burns.", tile.Road: "You travel faster on it, and meet fewer foes.",
		tile.Track: "A path: you travel a little faster on it.", tile.LockedDoor: "Its key is on this floor.",
		tile.CrackedWall: "A pick, a blast, a charge or a heavy blow would break it.",
		tile.Shaft:       "It leads down into the ground, where there is ore to forge with.", tile.Ladder: "It leads a layer up.",
		tile.Anvil: "Walk into it to forge with ore what no gold can buy.",
		tile.Gate:  "It rises when the fight is over.",
	}[k]
}

// PropUse says what using a shrine or a fountain does to the hero.
func PropUse(c *content.Content, p *tile.Prop) string {
	return strings.NewReplacer("its target", "you", "the user", "you").Replace(english.Sentence(effect.Wording{Content: c}.All(p.Use)))
}

// laidTrap says what one of the hero's traps does to a foe.
func laidTrap(c *content.Content, trap *tile.Prop) string {
	return strings.ReplaceAll(effect.Wording{Content: c, Potency: 100, Hero: true}.All(trap.Trap), "its target", "it")
}

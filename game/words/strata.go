package words

import (
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/place"
	"lawfall/game/rules/state"
	"lawfall/game/rules/trade"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/tile"
)

func ore(n int) string { return english.Number(n) + " ore" }

func daylight(turns int) string { return english.Count(turns, "turn") + " of daylight" }

// layerName names the surface or a stratum, in words that can follow "to".
func layerName(b *board.Board, layer int) string {
	if stratum := b.Content.Layer(layer); stratum != nil {
		return english.The(stratum.Name)
	}
	return "the surface"
}

func climbing(b *board.Board, to view.Address) string {
	if to.Layer() > b.Here.Layer() {
		return "Climb down to " + layerName(b, to.Layer())
	}
	return "Climb up to " + layerName(b, to.Layer())
}

func stratumGoal(b *board.Board, g place.Goal) string {
	leave := "dig a shaft up"
	if g.Known {
		leave = "climb back up"
	}
	if trade.ForgingsLeft(b) == 0 {
		return english.Capital(leave)
	}
	return "Dig ore for an anvil, or " + leave
}

// digging says what walking into a tile of a stratum would cost and give, or nothing if it cannot be dug.
func digging(v *view.View, kind tile.Kind) string {
	stratum := v.Content.Layer(v.Place.Layer())
	if stratum == nil || kind != tile.Wall && kind != tile.Ore {
		return ""
	}
	text := "Walk into it to dig, for " + daylight(v.Place.DigTurns) + "."
	if kind == tile.Ore {
		text = "It holds " + ore(stratum.Yield) + ". " + text
	}
	return text + " A blast takes none."
}

// ofStrata tells of digging, and of coming into a layer.
func ofStrata(b *board.Board, f *fact.Fact) (string, view.Tone) {
	switch {
	case f.Kind == fact.Broke && f.Of == fact.Mined:
		return "You dig out " + ore(f.Amount) + ".", view.Good
	case f.Kind == fact.Broke && f.Of == fact.Sunk:
		return "The ground gives way, and leaves a shaft down.", view.Story
	case f.Kind == fact.Arrived && b.Stratum() != nil:
		return b.Stratum().Text, view.Story
	}
	return "", view.Plain
}

func shaftOffer(b *board.Board) *view.Offer {
	shown := &view.Offer{Title: "Dig a shaft", Text: "Dawn is " + english.Count(b.Clock().ToDawn()/state.TurnTicks, "turn") + " away."}
	for _, o := range b.Offer.Options {
		option := view.Option{Label: "Stay here"}
		if o.Does == state.Dig {
			option = view.Option{Label: "Dig down to " + layerName(b, o.Slot), Detail: "Takes " + daylight(b.ShaftTurns(o.Slot)) + "."}
			if option.Rises = o.Slot < b.Here.Layer(); option.Rises {
				option.Label = "Dig up to " + layerName(b, o.Slot)
			}
			if o.Slot == 0 {
				option.Detail += " Under water, a cliff or a town, it comes out at the nearest trail."
			}
		}
		shown.Options = append(shown.Options, option)
	}
	return shown
}

func forgeOffer(b *board.Board) *view.Offer {
	left := trade.ForgingsLeft(b)
	shown := &view.Offer{Title: "Anvil", Text: "You have " + ore(b.Hero.Ore) + ", and room for " + english.Count(left, "forging") + "."}
	if left == 0 {
		shown.Text = plainRefusals[fact.NoMoreForging]
	}
	if b.Realm.Seals > 0 {
		shown.Text += " Each seal makes room for another."
	}
	for _, o := range b.Offer.Options {
		option := view.Option{Label: "Leave"}
		if o.Does == state.Forge {
			option = view.Option{Label: english.Capital(Name(b.Content, o.Item)), Detail: "For good: " + Summary(b.Content, o.Item), Item: o.Item, Ore: b.Content.Resolve(o.Item).Ore}
		}
		shown.Options = append(shown.Options, option)
	}
	return shown
}

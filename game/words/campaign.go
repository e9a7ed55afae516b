package words

import (
	"fmt"
	"math/bits"
	"strings"

	"lawfall/game/rules/board"
	"lawfall/game/rules/campaign"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/overworld"
	"lawfall/gen/planet"
)

// SetOut is what Act does in a realm that has been freed.
const SetOut = "Choose the next realm"

var passages = [...]string{world.NextDoor: "next door", world.ByLand: "by land", world.BySea: "by sea"}

// voyages words the choice of the next realm.
func voyages(b *board.Board) *view.Offer {
	shown := &view.Offer{Title: SetOut, Text: "The law falls further with each day of the journey."}
	for _, o := range b.Offer.Options {
		v := &view.Voyage{Voyage: o.Voyage, Realm: campaign.Destination(b, o.Voyage), IsFree: campaign.VisitTo(b.State, o.Voyage.To) != nil, Room: campaign.Room(b, o.Voyage)}
		option := view.Option{Label: "The next planet", Voyage: v}
		if v.Realm != nil {
			v.School, v.Late = b.Content.SchoolOf(b.Content.Species.Get(v.Realm.Warden)).ID, v.Realm.Late(campaign.Day(b)+v.Days)
			option.Label = v.Realm.Name + ", " + passages[v.By]
		}
		option.Detail = strings.Join(prospects(b, v), " ")
		shown.Options = append(shown.Options, option)
	}
	return shown
}

// prospects says what a voyage costs and gives.
func prospects(b *board.Board, v *view.Voyage) []string {
	take := "You take " + english.Count(v.Room, "thing") + " of your build."
	switch {
	case v.Realm == nil && b.Plan.Pack != "":
		return []string{"Its law has only begun to fall.", take}
	case v.Realm == nil:
		return []string{"It is in another age, and its law has only begun to fall.", take, "Each that the age does not know becomes a choice of boon."}
	case v.IsFree:
		return []string{english.Count(v.Days, "day") + ".", "You have freed it. It is as you left it, and you take everything."}
	}
	lines := []string{english.Count(v.Days, "day") + " to " + Country(v.Realm) + ".", take}
	if v.Realm.IsThrone() {
		lines = append(lines, "The planet's tyrant is here: "+english.The(b.Content.Species.Get(v.Realm.Tyrant).Name)+".")
	}
	if v.Realm.Affliction != 0 {
		lines = append(lines, affliction(v.Realm))
	}
	if v.Late > 0 {
		lines = append(lines, "The law will have fallen there for "+english.Count(v.Late, "dawn")+".")
	}
	return append(lines, "It teaches "+b.Content.Schools.Get(v.School).Name+".")
}

func affliction(realm *world.Province) string {
	cost := world.ChallengeCosts()[bits.TrailingZeros8(uint8(realm.Affliction))]
	return "It is afflicted: " + strings.ToLower(cost[:1]) + cost[1:] + "."
}

// Country says what kind of land a realm is, and whose: "the dry hills of the Velmar".
func Country(realm *world.Province) string {
	const shore, hills, mountains = 60, 250, 800 // the crust's rise, and its range
	at := realm.Cell.Centre()
	crust, climate := realm.Planet.Crust(at), realm.Planet.Climate(at)
	kind, weather := "plains", "green"
	switch {
	case crust.Rise < shore && !realm.Planet.Habitable(realm.Cell):
		return "the open sea"
	case crust.Range >= mountains:
		kind = "mountains"
	case crust.Rise < shore:
		kind = "coast"
	case crust.Range >= hills:
		kind = "hills"
	}
	switch {
	case climate.Warmth < overworld.Cold:
		weather = "cold"
	case climate.Rain < overworld.Dry:
		weather = "dry"
	case climate.Warmth > overworld.Hot:
		weather = "hot"
	}
	return "the " + weather + " " + kind + " of the " + realm.People
}

// Fate says what the law has done to a realm of the planet, or when it will.
func Fate(known *view.Campaign, realm *world.Province) string {
	days := (known.Planet.FallsOn(realm.Cell.Centre()) - known.Day*planet.DayParts + planet.DayParts - 1) / planet.DayParts
	switch {
	case known.Day == planet.Unfallen:
		return "The planet's tyrant is dead, and the law is whole."
	case realm.IsThrone():
		return "The planet's tyrant sits here."
	case days <= 0:
		return "The law has fallen here."
	}
	return "The law falls here in " + english.Count(days, "day") + "."
}

// Standing sums up a campaign in a line.
func Standing(known *view.Campaign) string {
	line := english.Count(known.Score, "realm") + " freed"
	if known.Day >= 0 {
		line += fmt.Sprintf(" · day %d", known.Day+1)
	}
	if known.Score > 0 {
		line += fmt.Sprintf(" · foes +%d%%", known.Danger-100)
	}
	return line
}

// keepsakes words the choice of what to take on a voyage.
func keepsakes(b *board.Board) *view.Offer {
	c, journey := b.Content, b.Offer.Journey
	room := campaign.Room(b, journey.Voyage)
	shown := &view.Offer{Binding: true, Packing: true, Title: fmt.Sprintf("What will you take? %d of %d", len(journey.Kept)+1, room)}
	var names []string
	for _, k := range journey.Kept {
		names = append(names, Name(c, k.Stack))
	}
	if shown.Text = "Everything else stays, with your gold. Your calling's kit is yours again."; len(names) > 0 {
		shown.Text = "Packed: " + english.List(names) + "."
	}
	for _, o := range b.Offer.Options {
		switch o.Does {
		case state.Keep:
			shown.Options = append(shown.Options, view.Option{Label: english.Capital(Name(c, o.Item)), Detail: Summary(c, o.Item), Item: o.Item})
		case state.KeepNoMore:
			shown.Options = append(shown.Options, view.Option{Label: "Take nothing more", Detail: "You set out with room to spare.", Grave: true})
		default:
			shown.Options = append(shown.Options, view.Option{Label: "Choose again", Detail: "Go back to the globe.", Declines: true})
		}
	}
	return shown
}

func ofCampaign(b *board.Board, f *fact.Fact) (string, view.Tone) {
	here := b.Plan.Province
	switch {
	case f.Kind == fact.Sealed && b.Freed() && here.IsThrone():
		return "You take the seal of the throne. The law returns to all of " + here.PlanetName + ", and another planet is calling.", view.Good
	case f.Kind == fact.Sealed && b.Freed():
		return here.Name + " is free, and its dungeons will be walled up. Word of you spreads, and every foe grows stronger.", view.Good
	case f.Kind != fact.Arrived || f.Of != fact.Crossed:
		return "", view.Plain
	case b.Freed():
		return "You come back to " + here.Name + ".", view.Story
	}
	news := "You come to " + here.Name + ", in " + Country(here) + "."
	if here.Cell == here.Planet.Landing {
		news = "You come to the planet " + here.PlanetName + " as " + english.A(strings.ToLower(b.Calling().Name)) + ", and land in " + here.Name + "."
	}
	if here.Affliction != 0 {
		news += " " + affliction(here)
	}
	return news + " " + b.Plan.Opening.Text + " " + b.Plan.Opening.Task + ".", view.Story
}

// legacy says what an endless run has come to, and is empty if no realm was freed.
func legacy(b *board.Board) string {
	here := b.Plan.Province
	switch {
	case b.Campaign.Freed == 0:
		return ""
	case here.Planet.Number > 0:
		return fmt.Sprintf("Freed %s and %s.", english.Count(b.Campaign.Freed, "realm"), english.Count(here.Planet.Number, "planet"))
	}
	return fmt.Sprintf("Freed %s of %s.", english.Count(b.Campaign.Freed, "realm"), here.PlanetName)
}

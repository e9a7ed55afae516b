package words

import (
	"cmp"
	"strconv"

	"lawfall/game/rules/board"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/overworld"
)

// townNews says what has just become of a town.
func townNews(b *board.Board, site int) (string, view.Tone) {
	name := b.Realm.Sites[site].Name
	switch b.Law().State(site) {
	case world.Standing:
		return "The siege of " + name + " is lifted.", view.Good
	case world.Besieged:
		if falls := b.Law().FallsIn(site); falls > 0 {
			return name + " is besieged, and will fall in " + english.Count(falls, "dawn") + ".", view.Bad
		}
		return name + " is besieged.", view.Bad
	default:
		if b.Law().Fell[site] == 0 {
			return name + " has fallen.", view.Bad
		}
		return name + " has fallen. Its plunder strengthens the citadel.", view.Bad
	}
}

// Outlook says how a town stands and what is to become of it, if the hero does nothing. It is empty for any other site.
func Outlook(v *view.View, site int) string {
	law := v.Law
	switch state, falls := law.State(site), law.FallsIn(site); {
	case site >= len(law.Towns):
		return ""
	case state == world.Fallen:
		return "Fallen."
	case state == world.Besieged && falls > 0:
		return "Besieged, and falls in " + dawnsAway(v, falls) + ". Kill the chief at any gate to save it."
	case state == world.Besieged:
		return "Besieged. Kill the chief at any gate to save it."
	case falls > 0:
		return "Besieged in " + dawnsAway(v, law.BesiegedIn(site)) + ", and falls in " + dawnsAway(v, falls) + "."
	}
	return "It will stand."
}

// arrival says when a journey ends.
func arrival(v *view.View, j view.Journey) string {
	if j.Dawns == 0 {
		return english.Count(j.Turns, "turn") + ", today"
	}
	return english.Count(j.Turns, "turn") + ", on day " + strconv.Itoa(v.Sky.Day+j.Dawns)
}

var weathers = [...]string{
	overworld.Rain: "Rain slows the road, soaks everyone and covers your steps.",
	overworld.Snow: "Snow slows the road and covers your steps.",
	overworld.Fog:  "Fog shortens your sight, and lets you slip by.",
}

// hazards lists what a journey passes.
func hazards(v *view.View, j view.Journey) string {
	var all []string
	if awake := len(j.Roadblocks) - j.Asleep; awake > 0 {
		all = append(all, english.Count(awake, "toll")+" of "+gold(j.Law.Toll()))
	}
	if j.Asleep > 0 {
		all = append(all, english.Count(j.Asleep, "toll")+" asleep")
	}
	for _, id := range j.Meets {
		all = append(all, HostName(v, id))
	}
	if len(j.Lairs) > 0 {
		all = append(all, english.Count(len(j.Lairs), "lair"))
	}
	if j.Ford {
		all = append(all, "a ford")
	}
	if len(all) == 0 {
		return ""
	}
	return english.List(all)
}

// Fork says what the other way to a place would come to, if it passes other things.
func Fork(v *view.View, taken, other view.Journey, otherIsRound bool) []string {
	if hazards(v, taken) == hazards(v, other) {
		return nil
	}
	way := "By road: "
	if otherIsRound {
		way = "Round about: "
	}
	return []string{way + english.Count(other.Turns, "turn") + ", with " + cmp.Or(hazards(v, other), "no toll") + "."}
}

// Journey says when a journey ends, what bars it, and what will have fallen by then.
func Journey(v *view.View, j view.Journey) []string {
	lines := []string{"You would arrive in about " + arrival(v, j) + "."}
	if bars := hazards(v, j); bars != "" {
		lines = append(lines, "The way has "+bars+".")
	}
	if j.Night {
		lines = append(lines, "By night camps sleep, and hunters take to the roads.")
	}
	for _, weather := range j.Weather {
		lines = append(lines, weathers[weather])
	}
	var by []string
	for i, s := range v.Sites {
		if level := j.Law.SiteLevel(i); s.At == j.To && level != s.Level {
			by = append(by, "its danger is "+strconv.Itoa(level))
		}
		if state := j.Law.State(i); state != s.State {
			by = append(by, s.Name+" is "+state.String())
		}
	}
	if len(by) > 0 {
		lines = append(lines, "By then "+english.List(by)+".")
	}
	return lines
}

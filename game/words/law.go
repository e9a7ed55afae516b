package words

import (
	"strconv"

	"lawfall/game/rules/board"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/game/world"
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
		return name + " has fallen.", view.Bad
	}
}

// Outlook says how a town stands and what is to become of it, if no more seals are taken. It is empty for any other site.
func Outlook(law *world.Law, site int) string {
	falls := law.FallsIn(site)
	switch state := law.State(site); {
	case site >= len(law.Towns):
		return ""
	case state == world.Fallen:
		return "Fallen. Raiders hold its ruins."
	case state == world.Besieged && falls > 0:
		return "Besieged. It falls in " + english.Count(falls, "dawn") + ", unless a seal saves it."
	case state == world.Besieged:
		return "Besieged."
	case falls > 0:
		return "It falls in " + english.Count(falls, "dawn") + "."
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

// Journey says when a journey ends, what bars it, and what will have fallen by then.
func Journey(v *view.View, j view.Journey) []string {
	lines := []string{"You would arrive in about " + arrival(v, j) + "."}
	if n := len(j.Roadblocks); n > 0 {
		lines = append(lines, "The way has "+english.Count(n, "roadblock")+".")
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

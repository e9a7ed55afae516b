package words

import (
	"strconv"

	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/item"
)

// HostName names a host in the middle of a sentence.
func HostName(v *view.View, id world.HostID) string {
	if id.Kind == world.TollBand {
		return "a toll"
	}
	return hostName(id.Kind, v.Sites[id.Site].Name)
}

func hostName(kind world.HostKind, site string) string {
	return [...]string{
		world.Warband: "the warband of ", world.Siege: "the siege of ", world.Raiders: "the raiders in ", world.Refugees: "refugees from ", world.Guard: "the guard of ",
	}[kind] + site
}

// Host says what a host is about, and what meeting it would bring.
func Host(v *view.View, h world.Host) string {
	switch danger := "Danger " + strconv.Itoa(world.Level(v.Law.HostStrength(h.HostID))) + ". "; h.Kind {
	case world.Warband:
		march, _ := v.Law.March(h.Site)
		return danger + "It comes to " + v.Sites[h.Bound].Name + " in " + dawnsAway(v, march.Arrives-v.Law.Dawns) + ". Kill its chief to stop it, and to take half a level from its dungeon."
	case world.Refugees:
		return "Bound for " + v.Sites[h.Bound].Name + ". They have a potion to spare, and a guard who would follow you."
	case world.TollBand:
		return danger + "Pay " + gold(v.Law.Toll()) + ", go round, or fight for its takings. It sleeps by night."
	default:
		return ""
	}
}

func tenths(n int) string { return strconv.Itoa(n/10) + "." + strconv.Itoa(n%10) }

// dawnsAway says how soon a dawn comes, the next being 1.
func dawnsAway(v *view.View, dawns int) string {
	return english.Count(v.Sky.ToDawn+(dawns-1)*v.Sky.DayTurns, "turn")
}

// Prospect says what is to be had at a dungeon or a town, beyond a seal.
func Prospect(v *view.View, site int) (lines []string) {
	s := &v.Sites[site]
	if warden := v.Content.Species.Get(s.Warden); warden != nil && !s.Cleared {
		lines = append(lines, "Its warden is "+english.The(warden.Name)+".")
	}
	if s.Outgrown && !s.Cleared {
		lines = append(lines, "It has closed ranks, and its loot is no better for that.")
	}
	if march, afoot := v.Law.March(site); afoot && march.Leaves > v.Law.Dawns {
		lines = append(lines, "Its warband marches on "+v.Sites[march.Town].Name+" in "+dawnsAway(v, march.Leaves-v.Law.Dawns)+".")
	}
	if s.Kind == world.Citadel {
		lines = append(lines, "Each town that falls adds "+tenths(v.Law.Plunder())+" to its danger.")
	}
	if guard := (world.HostID{Kind: world.Guard, Site: site}); s.Kind == world.Citadel && !v.Law.Won(guard) {
		foes, militia := v.Law.Sides(guard)
		lines = append(lines, "A guard of "+english.Number(foes)+" stands before it. Break it to take half a level from all within.")
		if militia > 0 {
			lines = append(lines, "The towns that you saved send "+english.Number(militia)+", who will follow you in if it is broken.")
		}
	}
	switch gift := (item.Stack{ID: s.Thanks, Count: 1}); {
	case s.State == world.Fallen && !v.Law.Won(world.HostID{Kind: world.Raiders, Site: site}):
		lines = append(lines, "Raiders hold its square, and their chief has its gold and two rare things.")
	case s.Thanks != "" && (s.State == world.Besieged || v.Law.FallsIn(site) > 0):
		lines = append(lines, "Lift its siege for "+Name(v.Content, gift)+": "+Summary(v.Content, gift))
	}
	return lines
}

// ofHosts tells of a host that is seen for the first time, or is settled with.
func ofHosts(b *board.Board, f *fact.Fact) (string, view.Tone) {
	if f.Kind != fact.Changed || f.Of != fact.Sighted && f.Of != fact.Settled {
		return "", view.Plain
	}
	id := f.Actor.Host
	switch {
	case id.Kind == world.TollBand && f.Of == fact.Settled:
		return "The band stands aside.", view.Good
	case id.Kind == world.TollBand && f.Actor.Mind == view.Sleeping:
		return "The band that holds this road is asleep.", view.Alarm
	case id.Kind == world.TollBand:
		return "A band holds the road. Pay " + gold(b.Law().Toll()) + ", go round, or fight.", view.Alarm
	}
	site := b.Realm.Sites[id.Site].Name
	if f.Of == fact.Sighted {
		return "You come upon " + hostName(id.Kind, site) + ". Kill the chief, and the rest will run.", view.Alarm
	}
	return [...]string{
		world.Warband:  "The warband is broken, and " + site + " is the weaker for it.",
		world.Siege:    site + " is saved for good. Its people bind your wounds, and bring their thanks.",
		world.Guard:    "The guard is broken, and " + site + " is the weaker for it.",
		world.Raiders:  "The plunder of " + site + " is yours.",
		world.Refugees: "Refugees from " + site + " give what they can spare. Their guard will fight beside you.",
	}[id.Kind], view.Good
}

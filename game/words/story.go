package words

import (
	"fmt"
	"slices"
	"strings"

	"lawfall/game/rules/board"
	"lawfall/game/rules/state"
	"lawfall/game/rules/story"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/lore"
)

// phrase says one of the content's phrases, in a way that is fixed for the turn.
func phrase(b *board.Board, id string, slots ...string) string {
	return lore.NewTeller(b.Content, b.Plan.Story.Seed.Child(id).Nth(b.Turn)).Say(id, append(slots, "home", b.Realm.Sites[0].Name))
}

func person(b *board.Board, p state.Person) string {
	who := story.Who(b, p)
	return theLabel(b.Content, state.Label{Name: who.Name, Role: who.Trade})
}

func lines(b *board.Board, list []state.Line) string {
	said := make([]string, len(list))
	for i, l := range list {
		said[i] = line(b, l)
	}
	return strings.Join(said, " ")
}

func line(b *board.Board, l state.Line) string {
	switch s := b.Plan.Story; l.Kind {
	case state.PhraseLine:
		return phrase(b, l.Phrase)
	case state.PlaceLine:
		return l.Phrase
	case state.HelloLine:
		return story.Who(b, l.Who).Hello
	case state.WorkLine:
		return story.Who(b, l.Who).Work
	case state.WishLine:
		return story.Who(b, l.Who).Want.Plea
	case state.CueLine:
		return b.Plan.Opening.Cues[l.Index].Text
	case state.ThanksLine:
		return b.Plan.Opening.Thanks
	case state.OpeningLine:
		if b.Tale.Opening.Stands == state.Achieved {
			return b.Plan.Opening.Won
		}
		return b.Plan.Opening.Lost
	case state.GoalLine:
		return errand(b)
	case state.WayLine:
		return b.Plan.Way(b.Tale.Fork.Way).Text
	case state.EpitaphLine:
		return phrase(b, "epitaph", "name", person(b, l.Who), "wish", story.Who(b, l.Who).Goal)
	case state.RumourLine:
		return s.Rumours[l.Index].Text
	case state.HistoryLine:
		return s.History[l.Index].Text
	case state.MemoryLine:
		return phrase(b, "recall", "year", english.Number(s.History[l.Index].Year)) + " " + s.History[l.Index].Text
	case state.BeatLine:
		return s.Quests[l.Quest].Beats[l.Beat].Text
	case state.RelayLine:
		beat := &s.Quests[l.Quest].Beats[l.Beat]
		slots := []string{"place", b.Realm.Sites[beat.Site].Name}
		if l.Who.Post >= 0 {
			slots = append(slots, "name", person(b, l.Who))
		}
		return phrase(b, l.Phrase, slots...) + " ‘" + beat.Text + "’"
	case state.TaskLine:
		return s.Quests[l.Quest].Title + ": " + s.Quests[l.Quest].Beats[l.Beat].Task + "."
	default:
		return s.Quests[l.Quest].Title + ": done."
	}
}

func reading(b *board.Board, stone state.Reading) string {
	people := b.Plan.Story.Builders[stone.Site]
	if _, guards := story.PasswordOn(b, stone); guards {
		return "This stone names the word for a vault close by: " + story.Letters(b, people).Mask(stone.Text, view.Unread)
	}
	if story.Letters(b, people).Understands(stone.Text) {
		return "You make out the stone: " + stone.Text
	}
	return "You learn a few letters of the " + b.Plan.Story.Peoples[people].Name + " script from the stone."
}

// Ending returns a few sentences on what a run did to the world.
func Ending(b *board.Board) (sentences []string) {
	deeds, sites := &b.Tale.Deeds, b.Realm.Sites
	throne := &sites[b.Realm.Last]
	tell := func(when bool, id string, slots ...string) {
		if when {
			sentences = append(sentences, phrase(b, "ending."+id, append(slots, "citadel", throne.Name, "tyrant", throne.WardenName)...))
		}
	}
	switch {
	case !b.Plan.Length.Scale().Siege():
		tell(true, b.Outcome.String())
	case b.Outcome == view.Won && b.Tale.Opening.Stands != state.Achieved:
		tell(true, "dash.burnt")
	default:
		tell(b.Outcome != view.Unfinished, "dash."+b.Outcome.String())
	}
	var freed, dead []string
	for _, site := range b.Cleared {
		freed = append(freed, sites[site].Name)
	}
	tell(len(freed) > 0, "seals", "places", english.List(freed))
	for q, quest := range b.Plan.Story.Quests {
		if story.Finished(b, q) && (q > 0 || b.Outcome == view.Won) {
			sentences = append(sentences, quest.Finished)
		} else if q == 0 && b.Outcome == view.Won {
			sentences = append(sentences, quest.Unfinished)
		}
	}
	if b.Outcome == view.Won {
		sentences = append(sentences, b.Plan.Way(b.Tale.Fork.Way).Ending)
	}
	var helped []string
	for _, known := range b.Tale.Met {
		if known.Helped && !slices.Contains(b.Tale.Dead, known.Person) {
			helped = append(helped, person(b, known.Person))
		}
	}
	tell(len(helped) > 0, "helped", "people", english.List(helped))
	for _, p := range b.Tale.Dead {
		dead = append(dead, person(b, p))
	}
	tell(deeds.Murders > 0, "murders", "people", english.List(dead))
	tell(deeds.Murders == 0 && len(dead) > 0, "deaths", "people", english.List(dead))
	tell(deeds.Unpardoned > 0, "thefts")
	tell(deeds.Robbed > 0, "robbed")
	tell(b.Turn > b.Plan.Length.Scale().Day/3, repute(b.State), "kills", english.Number(b.Hero.Kills))
	return slices.DeleteFunc(sentences, func(s string) bool { return s == "" })
}

// repute is the one thing that the hero will be remembered as.
func repute(s *state.State) string {
	const killsPerFloor = 9 // of one who fights whatever comes
	switch deeds := &s.Tale.Deeds; {
	case deeds.Thefts+deeds.Murders > 1:
		return "outlaw"
	case deeds.Questions >= 2*story.WhisperWorth:
		return "listener"
	case s.Hero.Kills > killsPerFloor*max(len(s.Shelf), 1):
		return "slayer"
	}
	return "runner"
}

// Pace sums up the statistics of a run that is over.
func Pace(v *view.View) string {
	s := v.Stats
	facts := []string{
		fmt.Sprintf("In a fight for %d%% of the run", 100*(v.Turn-s.Quiet)/max(v.Turn, 1)),
		fmt.Sprintf("%s found, %d left", gold(s.GoldEarned), s.GoldLeft),
	}
	var fights []string
	for _, turns := range s.Arenas {
		fights = append(fights, english.Number(turns))
	}
	if len(fights) > 0 {
		facts = append(facts, "Turns in arenas: "+strings.Join(fights, ", "))
	}
	return strings.Join(facts, " · ")
}

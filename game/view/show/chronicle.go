package show

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/state"
	"lawfall/game/rules/story"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/words/english"
	"lawfall/gen/lore"
)

const alphabet = "ABCDEFGHIJKLM NOPQRSTUVWXYZ"

// Chronicle returns all that the hero has learnt. Once the run is won, that is the whole history.
func Chronicle(b *board.Board) (c view.Chronicle) {
	s := b.Plan.Story
	c.Quests = openingTold(b)
	for q, quest := range s.Quests {
		shown := view.Quest{Title: quest.Title}
		for i, beat := range quest.Beats {
			switch done := b.Tale.Quests[q].Done; {
			case done>>i&1 != 0:
				shown.Told = append(shown.Told, beat.Text)
			case done&beat.Needs == beat.Needs:
				shown.Tasks = append(shown.Tasks, beat.Task)
			}
		}
		if len(shown.Told) > 0 {
			c.Quests = append(c.Quests, shown)
		}
	}
	c.Fork = fork(b)
	for i, e := range s.History {
		if c.History = append(c.History, view.Annal{Year: e.Year}); b.Outcome == view.Won || slices.Contains(b.Tale.Learnt, i) {
			c.History[i].Text = e.Text
		}
	}
	for _, i := range b.Tale.Heard {
		c.Rumours = append(c.Rumours, s.Rumours[i].Text)
	}
	for _, reading := range b.Tale.Stones {
		c.Stones = append(c.Stones, stone(b, reading))
	}
	for people, known := range b.Tale.Letters {
		if known != 0 {
			c.Scripts = append(c.Scripts, inscribe(b, people, alphabet))
		}
	}
	return c
}

// openingTold returns the opening as a quest, unless the hero walked away from it.
func openingTold(b *board.Board) []view.Quest {
	switch o := &b.Plan.Opening; b.Tale.Opening.Stands {
	case state.Playing:
		return []view.Quest{{Title: o.Name, Told: []string{o.Text}, Tasks: []string{o.Task}}}
	case state.Achieved:
		return []view.Quest{{Title: o.Name, Told: []string{o.Won}}}
	default:
		return nil
	}
}

func fork(b *board.Board) *view.Fork {
	taken := b.Tale.Fork.Way
	if taken == 0 && !story.ForkOpen(b) {
		return nil
	}
	shown := &view.Fork{Asker: words.Asker(b), Text: b.Plan.Story.Fork.Text, Taken: taken > 0}
	for i := range b.Plan.Story.Fork.Ways {
		if way := b.Plan.Way(i + 1); taken == 0 || taken == i+1 {
			shown.Ways = append(shown.Ways, view.Option{Label: way.Label, Detail: words.Stakes(b, way)})
		}
	}
	return shown
}

// inscribe returns a text in a people's script, and as far as the hero can read it.
func inscribe(b *board.Board, people int, text string) view.Inscription {
	writers, known := &b.Plan.Story.Peoples[people], story.Letters(b, people)
	shown := view.Inscription{People: writers.Name, Text: known.Mask(text, view.Unread)}
	for _, r := range text {
		var glyph lore.Glyph
		if i := lore.Letter(r); i >= 0 {
			glyph = writers.Script[i]
		}
		shown.Glyphs = append(shown.Glyphs, glyph)
	}
	return shown
}

func stone(b *board.Board, r state.Reading) view.Inscription {
	shown := inscribe(b, b.Plan.Story.Builders[r.Site], r.Text)
	if shown.Place = b.Realm.Sites[r.Site].Name; !r.Outdoors() {
		shown.Place += ", floor " + english.Number(r.Depth)
	}
	return shown
}

package show

import (
	"slices"
	"strings"

	"lawfall/game/rules/board"
	"lawfall/game/rules/state"
	"lawfall/game/rules/story"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/lore"
)

const alphabet = "ABCDEFGHIJKLM NOPQRSTUVWXYZ"

// Chronicle returns all that the hero has learnt. Once the run is won, that is the whole history.
func Chronicle(b *board.Board) (c view.Chronicle) {
	s := b.Plan.Story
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
		if q == 0 || len(shown.Told) > 0 {
			c.Quests = append(c.Quests, shown)
		}
	}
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

// inscribe returns a text in a people's script, and as far as the hero can read it.
func inscribe(b *board.Board, people int, text string) view.Inscription {
	writers, known := &b.Plan.Story.Peoples[people], story.Letters(b, people)
	shown := view.Inscription{People: writers.Name}
	shown.Text = strings.Map(func(r rune) rune {
		var glyph lore.Glyph
		if i := lore.Letter(r); i >= 0 {
			glyph = writers.Script[i]
		}
		if shown.Glyphs = append(shown.Glyphs, glyph); !known.Reads(r) {
			return view.Unread
		}
		return r
	}, text)
	return shown
}

func stone(b *board.Board, r state.Reading) view.Inscription {
	shown := inscribe(b, b.Plan.Story.Builders[r.Site], r.Text)
	if shown.Place = b.Realm.Sites[r.Site].Name; !r.Outdoors() {
		shown.Place += ", floor " + english.Number(r.Depth)
	}
	return shown
}

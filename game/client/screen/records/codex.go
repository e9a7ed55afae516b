package records

import (
	"fmt"
	"image"
	"slices"

	"lawfall/game/client/hud"
	"lawfall/game/client/paint"
	"lawfall/game/client/screen"
	"lawfall/game/client/screen/describe"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/run/codex"
	"lawfall/game/run/race"
	"lawfall/game/words"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

// book is the codex's screen.
type book struct {
	screens *screen.Stack
	content *content.Content
	icons   stage.Icons
	known   codex.Codex
	history race.History
}

// ShowCodex opens what has been met and done over all runs.
func (s *Screen) ShowCodex() {
	from, icons := s.Pictures()
	b, tab := &book{s.Screens, from, icons, s.Library.Codex(), s.Library.History()}, 0
	s.Screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "Codex", Width: 640, Height: 600}, func(col *widget.Column) {
			col.Tabs(&tab, "Feats", "Decrees", "Boons", "Bosses")
			[...]func(*widget.Column){b.addFeats, b.addDecrees, b.addBoons, b.addBosses}[tab](col)
		})
	})
}

func (b *book) addFeats(col *widget.Column) {
	done := slices.DeleteFunc(slices.Clone(codex.Feats[:]), func(f codex.Feat) bool { return !slices.Contains(b.known.Feats, f.ID) })
	col.Say(fmt.Sprintf("%d of %d done. They unlock nothing. A run that is assisted, tailored or played with a pack earns none.", len(done), len(codex.Feats)), col.Small)
	for _, feat := range codex.Feats {
		row := widget.Row{Label: feat.Name, Detail: feat.Text}
		if slices.Contains(b.known.Feats, feat.ID) {
			row.Note, row.Colour = "Done", col.Gold
		}
		col.Row(row)
	}
}

func (b *book) addDecrees(col *widget.Column) {
	col.Say("The highest decree that you have won with each calling, at normal or hard.", col.Small)
	for i := range b.content.Callings.All {
		calling := &b.content.Callings.All[i]
		row := widget.Row{Icon: hud.Portrait(col.Context, b.content, calling), Label: calling.Name, Detail: "Not yet won"}
		if highest := codex.HighestDecree(b.history, calling.ID); highest > 0 {
			row.Detail, row.Note = "", fmt.Sprint("Decree ", highest)
		} else if highest == 0 {
			row.Detail, row.Note = "", "Won"
		}
		col.Row(row)
	}
}

// entry is a boss or a boon.
type entry struct {
	name string
	icon func() image.Rectangle
	open func() // nil until it has been met
}

// addShelf adds a heading with a count, a button for each entry that has been met, and a blank for each other.
func addShelf(col *widget.Column, title string, entries []entry) {
	if len(entries) == 0 {
		return
	}
	met := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.open == nil })
	col.Section(fmt.Sprintf("%s: %d of %d", title, len(met), len(entries)))
	var line paint.Rect
	for _, e := range met {
		if line.W < widget.Reach {
			line = col.Next(widget.Reach)
		}
		r := line.CutLeft(widget.Reach)
		line.CutLeft(2)
		button := widget.Button{Label: e.name, Do: e.open}
		if r.Overlaps(col.Clip) { // Pictures are made only as they come into view.
			button.Icon = e.icon()
		}
		col.Slot(r, button, "")
	}
	const blank = 14
	line = paint.Rect{}
	for range len(entries) - len(met) {
		if line.W < blank {
			line = col.Space.CutTop(blank)
		}
		col.Frame(line.CutLeft(blank).Inset(2, 2), 1, col.Edge)
	}
	col.Next(0)
}

func (b *book) addBoons(col *widget.Column) {
	shelves := map[string][]entry{}
	for i := range b.content.Items.All {
		it := &b.content.Items.All[i]
		if it.Kind != item.Boon {
			continue
		}
		e := entry{name: english.Capital(it.Name), icon: func() image.Rectangle { return b.icons.ItemIcon(it.ID) }}
		if slices.Contains(b.known.Boons, it.ID) {
			e.open = func() {
				b.open(e, append([]string{words.Role(b.content, it) + "."}, words.Facts(b.content, item.Stack{ID: it.ID, Count: 1})...), it.Lore)
			}
		}
		shelf := "Of no school"
		if len(it.Schools) == 1 {
			shelf = b.content.Schools.Get(it.Schools[0]).Name
		} else if len(it.Schools) > 1 {
			shelf = "Pairs"
		}
		shelves[shelf] = append(shelves[shelf], e)
	}
	for _, school := range b.content.Schools.All {
		addShelf(col, school.Name, shelves[school.Name])
	}
	addShelf(col, "Pairs", shelves["Pairs"])
	addShelf(col, "Of no school", shelves["Of no school"])
}

func (b *book) addBosses(col *widget.Column) {
	shelves := map[species.Rank][]entry{}
	for i := range b.content.Species.All {
		s := &b.content.Species.All[i]
		e := entry{name: english.Capital(s.Name), icon: func() image.Rectangle { return b.icons.SpeciesIcon(s.ID, "") }}
		if slices.Contains(b.known.Bosses, s.ID) {
			e.open = func() {
				var facts []string
				if move := b.content.Signature(s); s.Rank != species.Tyrant {
					facts = append(facts, "Its school is "+b.content.SchoolOf(s).Name+".")
					if s.Rank == species.Boss {
						facts = append(facts, "It teaches "+words.Name(b.content, move)+". "+words.Summary(b.content, move))
					}
				}
				b.open(e, facts, s.Lore)
			}
		}
		shelves[s.Rank] = append(shelves[s.Rank], e)
	}
	addShelf(col, "Lairs' bosses", shelves[species.Boss])
	addShelf(col, "Wardens", shelves[species.Warden])
	addShelf(col, "Tyrants", shelves[species.Tyrant])
}

func (b *book) open(e entry, facts []string, lore string) {
	describe.Description{Icon: e.icon(), Title: e.name, Facts: facts, Lore: lore}.Open(b.screens, b.content)
}

package lore

import (
	"slices"

	"lawfall/gen/content"
)

// Fork is the choice in the story of the tyrant, in this world's words. It has no ways if the arc has none.
type Fork struct {
	content.Fork
	Asker Person
}

// fork words an arc's choice.
func (w *writer) fork(f content.Fork, cast Words) {
	if len(f.Ways) == 0 {
		return
	}
	asker := w.Stranger(w.c, w.Seed.Child("asker"), f.Who)
	teller, words := NewTeller(w.c, w.Seed.Child("fork")), cast.With("asker", asker.Name, "home", w.atlas.Sites[0].Name)
	f.Text, f.Ways = teller.Fill(f.Text, words), slices.Clone(f.Ways)
	for i := range f.Ways {
		way := &f.Ways[i]
		way.Label, way.Text, way.Ending = teller.Fill(way.Label, words), teller.Fill(way.Text, words), teller.Fill(way.Ending, words)
	}
	w.Fork = Fork{f, asker}
}

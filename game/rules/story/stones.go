package story

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/lore"
	"lawfall/gen/species"
)

const (
	readReach     = 2  // tiles
	stoneLetters  = 5  // learnt from each stone, less one for each notch of mystery
	shadeStrength = 20 // how far above the land's monsters a woken hero is, in tenths of a level
)

// primer is what a teacher works through: the commonest letters come most often.
const primer = "eeeeeeetttttaaaaaoooooiiiinnnnssssrrrrhhhlllddcuumwfgypbvkjxqz"

// StoneNear returns the inscription within reading distance, if there is one.
func StoneNear(b *board.Board) (state.Reading, bool) {
	if here := b.Here; !here.Outdoors() {
		return state.Reading{Address: here.Address, Text: here.Carving}, here.Carving != "" && here.Stone.Dist(b.You.At) <= readReach
	}
	for i := range b.Plan.Story.Stones {
		stone := &b.Plan.Story.Stones[i]
		if site := &b.Realm.Sites[stone.Site]; site.At.Dist(b.You.At) <= site.Radius+readReach &&
			b.Plan.Stone(b.Content, stone.Site).Dist(b.You.At) <= readReach {
			return state.Reading{Address: b.Realm.Floor(stone.Site, 0), Text: stone.Text}, true
		}
	}
	return state.Reading{}, false
}

// readStone studies a stone the first time that the hero comes near it, and learns what happened there.
// One underground that can be read also tells something of the master below.
func readStone(r *resolve.Resolver) {
	stone, ok := StoneNear(r.Board)
	if !ok || !note(&r.Tale.Stones, stone) {
		return
	}
	story := r.Plan.Story
	study(r, story.Builders[stone.Site], teachable(r.Board, stone), stoneLetters-story.Taste.Mystery)
	r.To(r.You, fact.Fact{Kind: fact.Read, Amount: len(r.Tale.Stones) - 1})
	switch {
	case !stone.Outdoors():
		if Letters(r.Board, story.Builders[stone.Site]).Understands(stone.Text) {
			readSigns(r, r.Site().Warden)
		}
		for i := range slices.Backward(story.History) {
			if note(&r.Tale.Learnt, i) { // the latest event that the chronicle lacked
				break
			}
		}
	case r.Realm.Sites[stone.Site].Kind != world.Town:
		if last := learnOf(r, stone.Site); last >= 0 && r.Realm.Sites[stone.Site].Floors == 0 { // At a dungeon's mouth it goes only into the chronicle.
			tell(r, state.Line{Kind: state.HistoryLine, Index: last})
		}
	}
}

// learnOf learns all that happened at a site, and returns the last thing new, or -1.
func learnOf(r *resolve.Resolver, site int) int {
	last := -1
	for i, e := range r.Plan.Story.History {
		if e.Site == site && note(&r.Tale.Learnt, i) {
			last = i
		}
	}
	return last
}

// study learns letters of a people's script from a text.
func study(r *resolve.Resolver, people int, text string, letters int) {
	r.Tale.Letters[people] = r.Tale.Letters[people].Study(text, letters)
	makeSense(r)
}

// makeSense hears what the stones found earlier say, if they can now be read.
func makeSense(r *resolve.Resolver) {
	story := r.Plan.Story
	for _, stone := range r.Tale.Stones {
		if carved := story.Stone(stone.Site); stone.Outdoors() && carved != nil && Letters(r.Board, story.Builders[stone.Site]).Understands(stone.Text) {
			hearRumour(r, carved.Rumour)
			believe(r, &story.Rumours[carved.Rumour])
		}
	}
}

// Letters returns what the hero can read of a people's script.
func Letters(b *board.Board, people int) lore.Letters {
	if b.Outfit.Stats[item.Lore] > 0 {
		return lore.Alphabet
	}
	return b.Tale.Letters[people]
}

// DigBarrow robs the grave under the hero, and returns the ticks taken.
func DigBarrow(r *resolve.Resolver) int {
	relics := r.Plan.Story.Relics
	i := slices.IndexFunc(relics, func(relic lore.Relic) bool { return r.Realm.Sites[relic.Site].At == r.You.At })
	r.SetProp(r.You.At, "")
	if r.Unsure = r.Foreseeing; i < 0 || r.Foreseeing {
		r.To(r.You, fact.Fact{Kind: fact.Baulked, Of: fact.EmptyGrave})
		return act.SlogTicks
	}
	r.Tale.Deeds.Robbed++
	act.Receive(r, relics[i].Stack)
	spawn := species.Spawn{Species: shadeKind(r.Content), Name: relics[i].Owner, At: r.You.At, Ecology: -1}
	if shade := act.Bring(r, spawn, r.Danger()+shadeStrength, view.Foe, nil); shade != nil {
		shade.Role, shade.Risen, shade.Energy = state.Shade, true, -act.FullEnergy
		r.To(shade, fact.Fact{Kind: fact.Changed, Of: fact.Risen})
	}
	return state.TurnTicks
}

// shadeKind returns the plainest of the spirits, whose shape the dead take.
func shadeKind(c *content.Content) string {
	kind := c.Species.Get(mercenarySpecies)
	for i := range c.Species.All {
		if s := &c.Species.All[i]; s.Family == "spirit" && s.Rank == "" && (kind.Rank != "" || s.Tier < kind.Tier) {
			kind = s
		}
	}
	return kind.ID
}

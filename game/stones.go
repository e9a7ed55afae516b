package game

import (
	"slices"
	"strings"

	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/world"
	"lawfall/gen/item"
	"lawfall/gen/lore"
	"lawfall/gen/species"
)

// Reading is an inscription that the hero has come to: a site's own, or a floor's.
type Reading struct {
	view.Address
	Text string
}

const (
	readReach    = 2 // tiles
	stoneLetters = 5 // learnt from each stone, less one for each notch of mystery
)

// primer is what a teacher works through: the commonest letters come most often.
const primer = "eeeeeeetttttaaaaaoooooiiiinnnnssssrrrrhhhlllddcuumwfgypbvkjxqz"

// stoneNear returns the inscription within reading distance, if there is one.
func (g *Game) stoneNear() (Reading, bool) {
	if here := g.Here; !here.Outdoors() {
		return Reading{here.Address, here.Carving}, here.Carving != "" && here.Stone.Dist(g.hero.At) <= readReach
	}
	for i := range g.Plan.Story.Stones {
		stone := &g.Plan.Story.Stones[i]
		if site := &g.Plan.Sites[stone.Site]; site.At.Dist(g.hero.At) <= site.Radius+readReach &&
			g.Plan.Stone(g.Content, stone.Site).Dist(g.hero.At) <= readReach {
			return Reading{view.Address{Site: stone.Site}, stone.Text}, true
		}
	}
	return Reading{}, false
}

// readStone studies a stone the first time that the hero comes near it, and learns
// what happened there.
func (g *Game) readStone() {
	stone, ok := g.stoneNear()
	if !ok || slices.Contains(g.Tale.Stones, stone) {
		return
	}
	story := g.Plan.Story
	g.Tale.Stones = append(g.Tale.Stones, stone)
	people := story.Builders[stone.Site]
	g.study(people, stone.Text, stoneLetters-story.Taste.Mystery)
	text := "You learn a few letters of the " + story.Peoples[people].Name + " script from the stone."
	if g.letters(people).Understands(stone.Text) {
		text = "You make out the stone: " + stone.Text
	}
	g.emit(view.Event{Kind: view.Read, To: g.hero.At, Text: text, Tone: view.Story})
	switch {
	case !stone.Outdoors():
		g.recollect()
	case g.Plan.Sites[stone.Site].Kind != world.Town:
		if last := g.learnOf(stone.Site); last >= 0 {
			g.say(view.Story, story.History[last].Text)
		}
	}
}

// learnOf learns all that happened at a site, and returns the last thing new, or -1.
func (g *Game) learnOf(site int) int {
	last := -1
	for i, e := range g.Plan.Story.History {
		if e.Site == site && note(&g.Tale.Learnt, i) {
			last = i
		}
	}
	return last
}

// recollect adds to the chronicle the latest event that it lacks.
func (g *Game) recollect() {
	for i := range slices.Backward(g.Plan.Story.History) {
		if note(&g.Tale.Learnt, i) {
			return
		}
	}
}

// study learns letters of a people's script from a text. Stones found earlier may
// then make sense, and what they say is heard.
func (g *Game) study(people int, text string, letters int) {
	g.Tale.Letters[people] = g.Tale.Letters[people].Study(text, letters)
	g.makeSense()
}

func (g *Game) makeSense() {
	for _, stone := range g.Tale.Stones {
		if carved := g.Plan.Story.Stone(stone.Site); stone.Outdoors() && carved != nil && g.letters(g.Plan.Story.Builders[stone.Site]).Understands(stone.Text) {
			g.hear(carved.Rumour)
		}
	}
}

// letters returns what the hero can read of a people's script.
func (g *Game) letters(people int) lore.Letters {
	if g.outfit.stats[item.Lore] > 0 {
		return lore.Alphabet
	}
	return g.Tale.Letters[people]
}

// inscribe returns a text in a people's script, and as far as the hero can read it.
func (g *Game) inscribe(people int, text string) view.Inscription {
	writers, known := &g.Plan.Story.Peoples[people], g.letters(people)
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

func (g *Game) showStone(stone Reading) view.Inscription {
	shown := g.inscribe(g.Plan.Story.Builders[stone.Site], stone.Text)
	if shown.Place = g.Plan.Sites[stone.Site].Name; !stone.Outdoors() {
		shown.Place += ", floor " + number(stone.Depth)
	}
	return shown
}

// barrowHere offers to dig where a hero lies with a relic.
func (g *Game) barrowHere() (string, deed, error) {
	if !g.Here.Outdoors() || g.prop(g.hero.At).ID != world.BarrowProp {
		return "", nil, nil
	}
	relics := g.Plan.Story.Relics
	i := slices.IndexFunc(relics, func(r lore.Relic) bool { return g.Plan.Sites[r.Site].At == g.hero.At })
	return "Dig up the grave, and wake its sleeper", func() int {
		if g.setProp(g.hero.At, ""); i < 0 {
			g.say(view.Plain, "There is nothing here but bones, and they do not stir.")
			return slogTicks
		}
		g.Tale.Deeds.Robbed++
		g.receive(relics[i].Stack)
		if shade := g.bring(species.Spawn{Species: g.shadeKind(), Name: "the shade of " + relics[i].Owner, At: g.hero.At, Ecology: -1}, g.strengthHere()+shadeStrength, view.Foe); shade != nil {
			shade.Risen, shade.Energy = true, -fullEnergy
			g.say(view.Alarm, words.Capital(shade.the())+" rises to take it back!")
		}
		return TurnTicks
	}, nil
}

// shadeStrength is how far above the land's monsters a woken hero is, in tenths of a level.
const shadeStrength = 20

// shadeKind returns the plainest of the spirits, whose shape the dead take.
func (g *Game) shadeKind() string {
	kind := g.Content.Species.Get(mercenarySpecies)
	for i := range g.Content.Species.All {
		if s := &g.Content.Species.All[i]; s.Family == "spirit" && s.Rank == "" && (kind.Rank != "" || s.Tier < kind.Tier) {
			kind = s
		}
	}
	return kind.ID
}

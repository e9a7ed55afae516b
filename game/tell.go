package game

import (
	"strconv"
	"strings"

	"lawfall/game/view"
	"lawfall/game/words"
)

func (g *Game) emit(e view.Event) { g.events = append(g.events, e) }

// witness emits an event only if the hero can see where it happens.
func (g *Game) witness(e view.Event) {
	if e.Actor == view.HeroID || g.layers.visible.At(e.To) || e.From != e.To && g.layers.visible.At(e.From) {
		g.emit(e)
	}
}

func (g *Game) say(tone view.Tone, text string) { g.emit(view.Event{Text: text, Tone: tone}) }

// remark tells what a monster in sight does: "The wolf howls."
func (g *Game) remark(m *Actor, tone view.Tone, does string) {
	if g.inSight(m) {
		g.say(tone, words.Capital(m.the())+" "+does+".")
	}
}

// the names an actor in the middle of a sentence.
func (a *Actor) the() string {
	switch {
	case a.ID == view.HeroID:
		return "you"
	case a.Name != "":
		return a.Name
	}
	return words.The(a.breed.name)
}

// a names an actor as the cause of a death.
func (a *Actor) a() string {
	if a.Name != "" || a.dormant() || a.breed.immortal {
		return a.the()
	}
	return words.A(a.breed.name)
}

func number(n int) string { return strconv.Itoa(n) }

// Opening returns what to say before the first command.
func (g *Game) Opening() []view.Event {
	return []view.Event{{Text: "The law is failing. " + g.goal().Text + ".", Tone: view.Story}}
}

// definite turns the cause of a death, "a rat", into that of a wound, "the rat".
func definite(cause string) string {
	if article, name, _ := strings.Cut(cause, " "); article == "a" || article == "an" {
		return "the " + name
	}
	return cause
}

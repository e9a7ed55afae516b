package play

import (
	"slices"

	"lawfall/game/client/hud"
	"lawfall/game/client/screen/maps"
	"lawfall/game/client/screen/pack"
	"lawfall/game/view"
)

// Note is a change to what the screen knows of a run and the rules do not. The notes are
// saved with the run, so that a reload changes nothing that the player can see.
type Note struct {
	Whole bool    `cbor:",omitempty"` // it has the Log, and needs no note before it
	Log   hud.Log `cbor:",omitempty"`
	Said  []Line  `cbor:",omitempty"`
	Setup *Setup  `cbor:",omitempty"`
}

// Line is a message as it was added to the log.
type Line struct {
	Turn int
	Text string
	Tone view.Tone
}

// Setup is how the player has the screen arranged.
type Setup struct {
	Quick pack.Quick
	Map   maps.Choices
	Hint  string // the id of the one on screen

	Places Places
	Taken  Taken
}

// notes is what has yet to be noted.
type notes struct {
	said  []Line
	setup Setup // as last noted
	left  int   // notes until the next whole one
}

const notesPerWhole = 200

func (m *Mode) setup() Setup {
	s := Setup{Quick: m.bar.quick, Map: m.mapChoices, Places: m.bar.places, Taken: m.taken}
	if m.hints.shown != nil {
		s.Hint = m.hints.shown.id
	}
	return s
}

// noteSaid is called with all that is added to the log.
func (m *Mode) noteSaid(events []view.Event) {
	for _, e := range events {
		if e.Text != "" {
			m.notes.said = append(m.notes.said, Line{m.view.Turn, e.Text, e.Tone})
		}
	}
}

// saveNotes notes whatever has changed.
func (m *Mode) saveNotes() {
	n, setup := &m.notes, m.setup()
	switch {
	case n.left == 0:
		m.Game.Note(Note{Whole: true, Log: m.hud.Log, Setup: &setup})
		n.left = notesPerWhole
	case setup != n.setup:
		m.Game.Note(Note{Said: n.said, Setup: &setup})
	case len(n.said) > 0:
		m.Game.Note(Note{Said: n.said})
	default:
		return
	}
	n.said, n.setup, n.left = nil, setup, n.left-1
}

// restore puts the screen as the notes left it, and returns the hint that was answering the player, if any. They may be from past the turn that a
// damaged save has gone back to, or from a file that anyone wrote.
func (m *Mode) restore(notes []Note, turn int) *advice {
	var setup Setup
	for _, n := range notes {
		if n.Whole {
			m.hud.Log = n.Log
		}
		for _, line := range n.Said {
			m.hud.Log.Add(line.Turn, []view.Event{{Text: line.Text, Tone: line.Tone}})
		}
		if n.Setup != nil {
			setup = *n.Setup
		}
	}
	m.hud.Log = slices.DeleteFunc(m.hud.Log, func(said hud.Message) bool { return said.Turn > turn })
	m.bar.quick, m.bar.places, m.taken = setup.Quick, setup.Places, setup.Taken
	if setup.Map.Valid() {
		m.mapChoices = setup.Map
	}
	return remarkByID(setup.Hint)
}

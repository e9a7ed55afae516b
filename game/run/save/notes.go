package save

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// Notes is small values that travel with a saved run and are no part of it, one after
// another. Losing any loses nothing of the run.
type Notes []byte

// Note returns one value of plain data as notes.
func Note(value any) (Notes, error) { return encode(value) }

// ReadNotes returns the values, passing over any that cannot be read.
func ReadNotes[T any](notes Notes) (values []T) {
	for len(notes) >= headBytes {
		end := headBytes + int(min(binary.LittleEndian.Uint32(notes[len(mark)+1:]), uint32(len(notes)-headBytes)))
		var value T
		if decode(notes[:end], &value) == nil {
			values = append(values, value)
		} else if end = 1 + bytes.Index(notes[1:], []byte(mark)); end == 0 {
			break
		}
		notes = notes[end:]
	}
	return values
}

const notesKind = "notes"

// AddNotes appends to the notes of the latest snapshot.
func (s *Slot) AddNotes(notes Notes) error {
	return s.store.Append(s.file(s.generation, notesKind), notes)
}

// Notes returns those of the latest snapshot that has any.
func (s *Slot) Notes() (Notes, error) {
	files, err := s.store.List(s.Name + ".")
	for _, file := range slices.Backward(files) {
		if _, kind := s.parse(file); kind == notesKind {
			return s.store.Read(file)
		}
	}
	return nil, err
}

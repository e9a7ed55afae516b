package tile

import (
	"encoding/binary"
	"errors"

	"lawfall/gen/grid"
)

// Cell is one square. Material and Prop index the content's tables, in which
// entry 0 is the default material and the absence of a prop.
type Cell struct {
	Kind     Kind
	Material uint8
	Prop     uint16
}

// Map is a rectangle of cells. Outside it lies Void.
type Map struct{ grid.Grid[Cell] }

// NewMap returns a map of Void.
func NewMap(bounds grid.Rect) Map { return Map{grid.New[Cell](bounds)} }

// SetKind changes a cell's terrain and keeps the rest.
func (m *Map) SetKind(p grid.Point, k Kind) {
	c := m.At(p)
	c.Kind = k
	m.Set(p, c)
}

// SetProp changes a cell's prop and keeps the rest.
func (m *Map) SetProp(p grid.Point, prop int) {
	c := m.At(p)
	c.Prop = uint16(prop)
	m.Set(p, c)
}

const headerBytes, cellBytes = 16, 4

// MarshalBinary packs the bounds and then four bytes a cell.
func (m Map) MarshalBinary() ([]byte, error) {
	data := make([]byte, 0, headerBytes+cellBytes*len(m.Cells))
	for _, n := range [...]int{m.Bounds.Min.X, m.Bounds.Min.Y, m.Bounds.W(), m.Bounds.H()} {
		data = binary.LittleEndian.AppendUint32(data, uint32(n))
	}
	for _, c := range m.Cells {
		data = binary.LittleEndian.AppendUint32(data, uint32(c.Kind)|uint32(c.Material)<<8|uint32(c.Prop)<<16)
	}
	return data, nil
}

var errDamaged = errors.New("a map is damaged")

// UnmarshalBinary is the inverse of MarshalBinary.
func (m *Map) UnmarshalBinary(data []byte) error {
	if len(data) < headerBytes {
		return errDamaged
	}
	word := func(i int) int { return int(int32(binary.LittleEndian.Uint32(data[4*i:]))) }
	if w, h := word(2), word(3); w < 0 || h < 0 || w*h*cellBytes != len(data)-headerBytes {
		return errDamaged
	}
	*m = NewMap(grid.Box(word(0), word(1), word(2), word(3)))
	for i := range m.Cells {
		b := data[headerBytes+cellBytes*i:]
		if m.Cells[i] = (Cell{Kind(b[0]), b[1], binary.LittleEndian.Uint16(b[2:])}); Kind(b[0]) >= Kinds {
			return errDamaged
		}
	}
	return nil
}

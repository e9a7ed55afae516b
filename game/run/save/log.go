package save

import (
	"encoding/binary"
	"hash/crc32"
	"time"

	"lawfall/game"
	"lawfall/gen/grid"
)

// Move is one command in a save's log.
type Move struct {
	game.Command
	Clock  time.Duration // the run's
	Played int64         // in Unix milliseconds
}

// record is a move as stored. It names the move before it, so that moves from
// two different futures of one save can never be joined.
type record struct {
	Turn, After   uint32 // the turns before it, and the low bits of the last one's Played
	Clock, Played int64
	Slot          uint16
	Verb, Dir     uint8
	X, Y          int8
}

const (
	recordBytes = 30
	framedBytes = recordBytes + crc32.Size
)

// tip is where a log has got to.
type tip struct{ turn, after uint32 }

func (t tip) next(m Move) tip { return tip{t.turn + 1, uint32(m.Played)} }

func (t tip) frame(m Move) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, record{
		t.turn, t.after, int64(m.Clock), m.Played, uint16(m.Slot), uint8(m.Verb), uint8(m.Dir), int8(m.Target.X), int8(m.Target.Y),
	})
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// readLog returns the moves that follow on from a tip. Less than a whole record
// that cannot be read was torn by a kill; any more is damage, as is a later move
// that does not follow on.
func readLog(data []byte, t tip) (moves []Move, damaged bool) {
	unread := 0
	for len(data) >= framedBytes {
		if crc32.ChecksumIEEE(data[:recordBytes]) != binary.LittleEndian.Uint32(data[recordBytes:]) {
			data, unread = data[1:], unread+1
			damaged = damaged || unread >= framedBytes
			continue
		}
		var r record
		_, _ = binary.Decode(data, binary.LittleEndian, &r)
		data, unread = data[framedBytes:], 0
		if (tip{r.Turn, r.After}) != t {
			damaged = damaged || r.Turn >= t.turn
			continue
		}
		cmd := game.Command{Verb: game.Verb(r.Verb), Dir: grid.Dir(r.Dir), Slot: int(r.Slot), Target: grid.Pt(int(r.X), int(r.Y))}
		m := Move{cmd, time.Duration(r.Clock), r.Played}
		moves, t = append(moves, m), t.next(m)
	}
	return moves, damaged || unread+len(data) >= framedBytes
}

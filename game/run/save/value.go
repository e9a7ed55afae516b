package save

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"

	"github.com/fxamacker/cbor/v2"
)

// MaxBytes is the most that one name, or one exported file, can hold.
const MaxBytes = 128 << 20

// A stored value is the mark, the format, the length and the checksum of its
// body, and then the body in CBOR.
const (
	mark      = "LAWFALL"
	format    = 1
	headBytes = len(mark) + 1 + 4 + 4
)

// The reasons for which stored data is refused.
var (
	ErrTruncated = errors.New("it is cut short")
	ErrDamaged   = errors.New("it is damaged: its checksum does not match")
	ErrNewer     = errors.New("it was written by a newer version of Lawfall, and is left untouched")
	ErrTooBig    = fmt.Errorf("it is too big: the most is %d MB", MaxBytes>>20)
	ErrForeign   = errors.New("it is not Lawfall's data")
)

func encode(value any) ([]byte, error) {
	body, err := cbor.Marshal(value)
	if err != nil {
		return nil, err
	}
	data := append(make([]byte, 0, headBytes+len(body)), mark...)
	data = binary.LittleEndian.AppendUint32(append(data, format), uint32(len(body)))
	return append(binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(body)), body...), nil
}

func decode(data []byte, value any) error {
	switch {
	case len(data) > MaxBytes:
		return ErrTooBig
	case !bytes.HasPrefix(data, []byte(mark)) && !bytes.HasPrefix([]byte(mark), data):
		return ErrForeign
	case len(data) < headBytes:
		return ErrTruncated
	case data[len(mark)] > format:
		return ErrNewer
	}
	length, sum, body := binary.LittleEndian.Uint32(data[len(mark)+1:]), binary.LittleEndian.Uint32(data[len(mark)+5:]), data[headBytes:]
	if len(body) < int(length) {
		return ErrTruncated
	}
	if len(body) > int(length) || data[len(mark)] != format || crc32.ChecksumIEEE(body) != sum {
		return ErrDamaged
	}
	return unmarshal(body, value)
}

func unmarshal(body []byte, value any) error {
	const longestList = 1 << 18 // four times the nodes of an epic world's mesh
	mode, err := cbor.DecOptions{MaxArrayElements: longestList}.DecMode()
	if err == nil {
		err = mode.Unmarshal(body, value)
	}
	if err != nil {
		return fmt.Errorf("it is damaged: %w", err)
	}
	return nil
}

// Get reads a value that Put stored. If there is none, value is left as it is,
// and so is any field that the stored one lacks.
func Get(store Store, name string, value any) error {
	data, err := store.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		err = decode(data, value)
	}
	if err != nil {
		return fmt.Errorf("the stored %s cannot be read: %w", name, err)
	}
	return nil
}

// Put stores a value of plain data with a checksum. It never writes over data of
// a newer format.
func Put(store Store, name string, value any) error {
	var old cbor.RawMessage
	if err := Get(store, name, &old); errors.Is(err, ErrNewer) {
		return err
	}
	data, err := encode(value)
	if err != nil {
		return err
	}
	return store.Write(name, data)
}

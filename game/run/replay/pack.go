package replay

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"time"

	"lawfall/game"
	"lawfall/game/view"
	"lawfall/game/world"
)

// format numbers the layout of the envelope and the result, which outlive rules
// versions. What follows the result may change with the rules.
const format = 1

const sumBytes = 4

// The reasons for which data is refused, besides a world.VersionError.
var (
	ErrTruncated = errors.New("the recording is cut short: some of its end is missing")
	ErrAltered   = errors.New("the recording was altered or damaged: its checksum does not match its data and settings")
	ErrTooBig    = fmt.Errorf("the recording is too big: the most is %d bytes and %d turns", MaxBytes, MaxTurns)
	ErrFormat    = errors.New("the recording is in a newer format than this build reads, or its start was altered")
	errMalformed = errors.New("the recording is damaged: it holds values that no run can have")
)

// seal puts a format and a length before a body and a checksum after it. The
// checksum also covers the settings, which travel beside the data.
func seal(settings world.Settings, body []byte) []byte {
	data := append(binary.AppendUvarint([]byte{format}, uint64(len(body))), body...)
	return binary.LittleEndian.AppendUint32(data, checksum(settings, data))
}

func checksum(settings world.Settings, data []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE([]byte(settings.Query())), crc32.IEEETable, data)
}

// unseal is the inverse of seal. It allows one zero byte of padding at the end.
func unseal(settings world.Settings, data []byte) (body []byte, err error) {
	switch {
	case settings.Rules > world.Rules:
		return nil, world.VersionError(settings.Rules)
	case len(data) == 0:
		return nil, ErrTruncated
	case data[0] != format:
		return nil, ErrFormat
	}
	length, n := binary.Uvarint(data[1:])
	if n < 0 || length > MaxBytes || len(data) > MaxBytes {
		return nil, ErrTooBig
	}
	end := 1 + n + int(length)
	if n == 0 || len(data) < end+sumBytes {
		return nil, ErrTruncated
	}
	if extra := string(data[end+sumBytes:]); extra != "" && extra != "\x00" ||
		binary.LittleEndian.Uint32(data[end:]) != checksum(settings, data[:end]) {
		return nil, ErrAltered
	}
	return data[1+n : end], nil
}

// fields writes or reads a run of whole numbers, so that one function lays out a
// result for both.
type fields struct {
	data    []byte
	reading bool
	bad     bool
}

// field writes or reads one number, which is at most most.
func field[T ~int | ~int64 | ~uint8](f *fields, value *T, most T) {
	if !f.reading {
		f.data = binary.AppendUvarint(f.data, uint64(*value))
		return
	}
	read, n := binary.Uvarint(f.data)
	if n <= 0 || read > uint64(most) {
		f.bad = true
		return
	}
	*value, f.data = T(read), f.data[n:]
}

// bytes writes or reads len(raw) bytes.
func (f *fields) bytes(raw []byte) {
	switch {
	case !f.reading:
		f.data = append(f.data, raw...)
	case len(f.data) < len(raw):
		f.bad = true
	default:
		f.data = f.data[copy(raw, f.data):]
	}
}

// rising writes or reads a number from least to most as its step from least.
func rising[T ~int | ~int64](f *fields, value *T, least, most, unit T) {
	step := *value/unit - least/unit
	if field(f, &step, most/unit-least/unit); f.reading {
		*value = least + step*unit
	}
}

func (f *fields) flag(value *bool) {
	var n uint8
	if *value {
		n = 1
	}
	field(f, &n, 1)
	*value = n == 1
}

// result lays out a result, and returns what it wrote or read.
func (f *fields) result(r Result) Result {
	field(f, &r.Outcome, view.Died)
	field(f, &r.Turns, MaxTurns)
	rising(f, &r.Time, 0, MaxTime, time.Millisecond)
	hash := binary.LittleEndian.AppendUint64(nil, r.Hash)
	f.bytes(hash)
	r.Hash = binary.LittleEndian.Uint64(hash)

	field(f, &r.Origin, origins-1)
	field(f, &r.Assists, 0xff)
	f.flag(&r.Restored)
	f.flag(&r.Unranked)
	name := []byte(CleanName(r.Runner))
	length := len(name)
	field(f, &length, 4*MaxRunner)
	name = append(name, make([]byte, length-len(name))...)
	f.bytes(name)
	r.Runner = CleanName(string(name))

	count := len(r.Splits)
	field(f, &count, MaxSplits)
	r.Splits = append(r.Splits, make([]Split, count-len(r.Splits))...)
	var last Split
	for i := range r.Splits {
		s := &r.Splits[i]
		field(f, &s.Kind, feats-1)
		field(f, &s.Site, 1<<16)
		field(f, &s.Depth, MaxSplits)
		field(f, &s.Stage, MaxSplits)
		rising(f, &s.Turn, last.Turn, r.Turns, 1)
		rising(f, &s.Time, last.Time, r.Time, time.Millisecond)
		last = *s
	}
	return r
}

func (r *Result) pack() []byte {
	var f fields
	f.result(*r)
	return seal(r.Settings, f.data)
}

func (r *Recording) pack() []byte {
	var f fields
	f.result(r.Result)
	if r.foreign != nil {
		return seal(r.Settings, append(f.data, r.foreign...))
	}
	for _, check := range r.Checks {
		f.data = binary.LittleEndian.AppendUint16(f.data, check)
	}
	c := newPacker(f.data)
	codeCommands(c, r.Commands)
	codeTimes(c, r.Times, r.Time)
	return seal(r.Settings, c.finish())
}

// unpackResult returns the result at the start of sealed data, and what follows it.
func unpackResult(settings world.Settings, data []byte) (r Result, rest []byte, err error) {
	body, err := unseal(settings, data)
	if err != nil {
		return r, nil, err
	}
	f := fields{data: body, reading: true}
	if r = f.result(Result{Settings: settings}); f.bad {
		return Result{}, nil, errMalformed
	}
	return r, f.data, nil
}

func unpack(settings world.Settings, data []byte) (*Recording, error) {
	result, rest, err := unpackResult(settings, data)
	if err != nil {
		return nil, err
	}
	r := &Recording{Result: result}
	if settings.Rules < world.Rules {
		r.foreign = rest
		return r, nil
	}
	for range r.Turns / CheckTurns {
		if len(rest) < 2 {
			return nil, errMalformed
		}
		r.Checks, rest = append(r.Checks, binary.LittleEndian.Uint16(rest)), rest[2:]
	}
	r.Commands, r.Times = make([]game.Command, r.Turns), make([]time.Duration, r.Turns)
	if c := newUnpacker(rest); !codeCommands(c, r.Commands) || !codeTimes(c, r.Times, r.Time) {
		return nil, errMalformed
	}
	return r, nil
}

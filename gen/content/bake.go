package content

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"reflect"
	"slices"
	"strings"
)

// Bake returns every entry in a form that is quick to read, and only by the same build. It ends with a checksum.
func (c *Content) Bake() string {
	var f File
	for _, s := range c.sections(&f) {
		s.gather()
	}
	data := bake(nil, reflect.ValueOf(f))
	return string(binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
}

// bake writes a struct as the number and value of each field that is set, and a list as its length and values.
func bake(out []byte, v reflect.Value) []byte {
	number := func(n int) { out = binary.AppendVarint(out, int64(n)) }
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			if !v.Field(i).IsZero() {
				number(i + 1)
				out = bake(out, v.Field(i))
			}
		}
		number(0)
	case reflect.Slice, reflect.Array:
		number(v.Len())
		for i := range v.Len() {
			out = bake(out, v.Index(i))
		}
	case reflect.Map:
		keys := v.MapKeys()
		slices.SortStableFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
		number(len(keys))
		for _, key := range keys {
			out = bake(bake(out, key), v.MapIndex(key))
		}
	case reflect.Pointer:
		out = bake(out, v.Elem())
	case reflect.String:
		out = append(append(out, v.String()...), endOfText)
	case reflect.Bool:
		if v.Bool() {
			return append(out, 1)
		}
		number(0)
	default:
		number(int(v.Convert(reflect.TypeFor[int]()).Int()))
	}
	return out
}

// endOfText is in no UTF-8, and compresses better than a length.
const endOfText = 0xff

// unbaking is what is left to read of what bake wrote.
type unbaking string

func (u *unbaking) number() int {
	n, size := binary.Varint([]byte((*u)[:min(len(*u), binary.MaxVarintLen64)]))
	*u = (*u)[size:]
	return int(n)
}

// into sets a value, and returns it.
func (u *unbaking) into(v reflect.Value) reflect.Value {
	switch v.Kind() {
	case reflect.Struct:
		for field := u.number(); field != 0; field = u.number() {
			u.into(v.Field(field - 1))
		}
	case reflect.Slice, reflect.Array:
		length := u.number()
		if v.Kind() == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), length, length))
		}
		for i := range length {
			u.into(v.Index(i))
		}
	case reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		for range u.number() {
			v.SetMapIndex(u.into(reflect.New(v.Type().Key()).Elem()), u.into(reflect.New(v.Type().Elem()).Elem()))
		}
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		u.into(v.Elem())
	case reflect.String:
		length := strings.IndexByte(string(*u), endOfText)
		v.SetString(string((*u)[:length]))
		*u = (*u)[length+1:]
	case reflect.Bool:
		v.SetBool(u.number() != 0)
	case reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64, reflect.Uint:
		v.SetUint(uint64(u.number()))
	default:
		v.SetInt(int64(u.number()))
	}
	return v
}

func unbake(text string) (f File) {
	(*unbaking)(&text).into(reflect.ValueOf(&f).Elem())
	return f
}

// unbakeFetched is unbake for what has come over a network.
func unbakeFetched(text string) (File, error) {
	data, end := []byte(text), len(text)-crc32.Size
	if end <= 0 || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return File{}, errors.New("its download is damaged")
	}
	return unbake(text), nil
}

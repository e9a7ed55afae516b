package mod

import (
	"encoding"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"lawfall/gen/content"
)

// Amend returns, as one TOML file, a pack with some entries added or replaced. With no pack, it holds only those.
func Amend(p *Pack, with content.File) ([]byte, error) {
	tables := map[string][]any{}
	added := written(reflect.ValueOf(with)).(map[string]any)
	for _, heading := range slices.Sorted(maps.Keys(added)) {
		tables[heading] = added[heading].([]any)
	}
	if p == nil {
		return toml.Marshal(tables)
	}
	for _, f := range p.files {
		var own map[string][]map[string]any
		if err := toml.Unmarshal(f.text, &own); err != nil {
			return nil, fmt.Errorf("%s: %w", f.name, err)
		}
		for _, heading := range slices.Sorted(maps.Keys(own)) {
			for _, entry := range own[heading] {
				if !slices.ContainsFunc(tables[heading], func(other any) bool { return other.(map[string]any)["id"] == entry["id"] }) {
					tables[heading] = append(tables[heading], entry)
				}
			}
		}
	}
	return toml.Marshal(tables)
}

// written returns a value as an author would write it: with keys in lower case, and none for what is left out.
func written(v reflect.Value) any {
	if _, isWord := reflect.New(v.Type()).Interface().(encoding.TextUnmarshaler); isWord {
		return fmt.Sprint(v)
	}
	switch v.Kind() {
	case reflect.Struct:
		fields := map[string]any{}
		for field, value := range v.Fields() {
			if field.IsExported() && !value.IsZero() {
				fields[key(field)] = written(value)
			}
		}
		return fields
	case reflect.Slice, reflect.Array:
		list := make([]any, v.Len())
		for i := range list {
			list[i] = written(v.Index(i))
		}
		return list
	case reflect.Pointer:
		return written(v.Elem())
	default:
		return v.Interface()
	}
}

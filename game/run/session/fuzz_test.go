package session_test

import (
	"reflect"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"lawfall/game/run/codex"
	"lawfall/game/run/save"
)

// FuzzCodex imports anything as a codex, under a sound checksum. Importing it again changes nothing.
func FuzzCodex(f *testing.F) {
	for _, value := range []any{codex.Codex{Bosses: []string{"", "nobody"}, Feats: []string{"a", "a"}}, map[string]any{"Boons": 7}, []int{1}} {
		body, _ := cbor.Marshal(value)
		f.Add(body)
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		from, d := save.Memory(), newDevice(t)
		if save.Put(from, "codex", cbor.RawMessage(body)) != nil {
			return // It is not CBOR.
		}
		export, err := save.Export(from)
		d.must(err)
		imported := func() codex.Codex {
			_, _ = d.Import(export)
			return d.Codex()
		}
		if first, second := imported(), imported(); !reflect.DeepEqual(first, second) {
			t.Errorf("one import gives %+v, and two give %+v", first, second)
		}
	})
}

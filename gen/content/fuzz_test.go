package content

import (
	"sync"
	"testing"
)

// FuzzFetchedAge cuts or overwrites a part of an age's download, which must then be refused.
func FuzzFetchedAge(f *testing.F) {
	sound := sync.OnceValue(func() string { return Builtin().Bake() })
	f.Add(uint(0), uint(0), "")
	f.Add(uint(999), uint(1<<30), "")
	f.Add(uint(0), uint(1<<30), "<!doctype html>")
	f.Add(uint(5000), uint(1), "\xfe")
	f.Fuzz(func(t *testing.T, from, count uint, with string) {
		text := sound()
		from %= uint(len(text))
		text = text[:from] + with + text[from+min(count, uint(len(text))-from):]
		if _, err := unbakeFetched(text); (err == nil) != (text == sound()) {
			t.Fatalf("%d bytes from %d replaced by %q gives %v", count, from, with, err)
		}
	})
}

package mod_test

import (
	"slices"
	"testing"

	"lawfall/gen/content"
	"lawfall/gen/mod"
)

func TestAnAmendedPackHoldsItsOwnEntriesAndTheNewOnesWhole(t *testing.T) {
	before := must(load("candle.toml", []byte(example())))
	with := content.File{Species: slices.Clone(before.Species.All), Calling: before.Callings.All}
	for i := range with.Species {
		if with.Species[i].Heads() {
			with.Species[i].Health = 77
		}
	}
	text := must(mod.Amend(must(mod.Read("candle.toml", []byte(example()))), with))
	after, err := load("amended.toml", text)
	if err != nil {
		t.Fatal(err)
	}
	if after.Bake() != before.Lay(with).Bake() {
		t.Error("the file does not say what was put in it")
	}
}

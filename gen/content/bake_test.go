package content

import (
	"reflect"
	"testing"
)

func TestBakedContentIsTheSame(t *testing.T) {
	c, want := Builtin(), File{}
	for _, s := range c.sections(&want) {
		s.gather()
	}
	if got := unbake(c.Bake()); len(got.Species) == 0 || !reflect.DeepEqual(got, want) {
		t.Error("baking changed the content")
	}
	if c.Bake() != Builtin().Bake() {
		t.Error("baking twice gave two results, so two builds of one source would differ")
	}
}

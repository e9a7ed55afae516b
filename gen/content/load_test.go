package content_test

import (
	"testing"

	"lawfall/gen/content"
)

func TestBuiltinLoads(t *testing.T) {
	c, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	if c.Props.All[0].ID != "" || c.Materials.All[0].ID != "" {
		t.Error("entry 0 must be the absence of a prop and the default material")
	}
}

package chart_test

import (
	"bytes"
	"image"
	"testing"

	"lawfall/game/client/scene/chart"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

var builtin = content.Builtin()

func planOf(n int, length world.Length) *world.Plan {
	return world.New(builtin, world.Settings{Seed: seed.Code(n), Length: length})
}

func TestTheCoastIsWhereTheLandHasIt(t *testing.T) {
	for n := range 4 {
		plan := planOf(n, world.Sprint)
		picture := chart.Draw(builtin, plan.Land, chart.Options{Scale: overworld.BlockSize, Overlay: chart.Height})
		wrong := 0
		for at := range plan.Land.Bounds().Points() {
			c, kind := picture.RGBAAt(at.X, at.Y), plan.Land.TerrainAt(at)
			if blue := int(c.B) > int(c.R)+40 && c.B > c.G; blue != (kind == tile.Water || kind == tile.Shallows) {
				wrong++
			}
		}
		if share := 100 * wrong / len(picture.Pix) * 4; share > 3 || !picture.Opaque() { // Rivers and the inked shore differ.
			t.Errorf("world %d: %d%% of the chart mistakes land and water; opaque %v", n, share, picture.Opaque())
		}
	}
}

func TestOverlaysRiseInBrightness(t *testing.T) {
	for overlay := chart.Law; overlay < chart.Overlays; overlay++ {
		last := 0
		for value := range 256 {
			c := overlay.Colour(value)
			light := 3*int(c.R) + 6*int(c.G) + int(c.B)
			if light < last {
				t.Fatalf("%v darkens at %d", overlay, value)
			}
			last = light
		}
	}
}

func TestOnlyKnownSitesShowAndDangerIsTold(t *testing.T) {
	plan := planOf(1, world.Sprint)
	with := func(sites ...view.Site) []byte {
		return chart.Draw(builtin, plan.Land, chart.Options{Sites: sites}).Pix
	}
	site := view.Site{Kind: world.Dungeon, Name: "Secret", At: plan.Start, Level: 2}
	if !bytes.Equal(with(), with(site)) || len(chart.Labels(plan, []view.Site{site})) != len(chart.Labels(plan, nil)) {
		t.Error("an unknown site shows")
	}
	site.Known = true
	harder := site
	harder.Level++ // of the same colour
	if bytes.Equal(with(), with(site)) || bytes.Equal(with(site), with(harder)) {
		t.Error("a known site, or its danger, does not show")
	}
}

func TestLabelsStayInsideAndApart(t *testing.T) {
	plan, frame := planOf(2, world.Epic), image.Rect(40, 20, 1040, 1020)
	sites := chart.Sites(plan, plan.Law(builtin, world.Era{}))
	placed := chart.Arrange(plan, chart.Labels(plan, sites), frame, 12, func(l chart.Label) image.Point {
		return image.Pt(7*len(l.Text), 16)
	})
	if len(placed) < len(sites)*9/10 {
		t.Errorf("only %d labels for %d sites", len(placed), len(sites))
	}
	for i, a := range placed {
		for _, b := range placed[:i] {
			if a.Box.Overlaps(b.Box) || !a.Box.In(frame) {
				t.Errorf("%q at %v covers %q or leaves the frame", a.Text, a.Box, b.Text)
			}
		}
	}
}

func BenchmarkEpicChart(b *testing.B) {
	plan := planOf(1, world.Epic)
	for b.Loop() {
		chart.Draw(builtin, plan.Land, chart.Options{})
	}
}

package chart

import (
	"image"
	"slices"

	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
)

// Label is a name on the chart.
type Label struct {
	Text string
	At   grid.Point // the tile that it names
	Kind string     // a site's kind, "region" or "sea"
	Box  image.Rectangle
}

// Site reports whether the label names a site, and so stands beside a mark.
func (l Label) Site() bool { return l.Kind != "region" && l.Kind != "sea" }

// Labels returns the names of the known sites and then of the regions, the most
// needed first. Their boxes are for Arrange to fill in.
func Labels(plan *world.Plan, sites []view.Site) (labels []Label) {
	for _, s := range sites {
		if s.Known && s.Name != "" {
			labels = append(labels, Label{Text: s.Name, At: s.At, Kind: s.Kind})
		}
	}
	for _, r := range plan.Land.Regions {
		label := Label{Text: r.Name, At: r.At, Kind: "region"}
		if r.Sea {
			label.Kind = "sea"
		}
		if r.Name != "" && !r.Abroad {
			labels = append(labels, label)
		}
	}
	return labels
}

// Arrange boxes as many labels as fit on a chart that is shown over a frame, so
// that none covers another or a site's mark, which has the given radius there.
func Arrange(plan *world.Plan, labels []Label, frame image.Rectangle, radius int, measure func(Label) image.Point) (placed []Label) {
	spot := func(l Label) image.Point {
		return frame.Min.Add(image.Point(l.At.Mul(frame.Dx()).Div(plan.Land.Bounds().W())))
	}
	var taken []image.Rectangle
	for _, l := range labels {
		if l.Site() {
			taken = append(taken, image.Rectangle{spot(l), spot(l)}.Inset(-radius))
		}
	}
	for _, l := range labels {
		size, room := measure(l), 0
		if !l.Site() { // A region is named only where that crowds nothing.
			room = size.Y * 3 / 4
		}
		dx, dy := radius+size.X/2+1, radius+size.Y/2+1
		for _, shift := range [...]image.Point{{}, {0, -dy}, {0, dy}, {dx, 0}, {-dx, 0}, {dx / 2, -dy}, {-dx / 2, -dy}, {dx / 2, dy}, {-dx / 2, dy}} {
			corner := spot(l).Add(shift).Sub(size.Div(2))
			corner.X = grid.Clamp(corner.X, frame.Min.X, frame.Max.X-size.X)
			l.Box = image.Rectangle{corner, corner.Add(size)}
			if l.Box.In(frame) && !slices.ContainsFunc(taken, l.Box.Inset(-room).Overlaps) {
				placed, taken = append(placed, l), append(taken, l.Box)
				break
			}
		}
	}
	return placed
}

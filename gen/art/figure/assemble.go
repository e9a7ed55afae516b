package figure

import (
	"image"
	"slices"

	"lawfall/gen/item"
)

// Spacings of the parts that repeat, in pixels.
const (
	ridgeSpacing = 3
	bellySpacing = 4
)

// legRows is how many of the lowest rows, outline included, stay put as a body breathes.
const legRows = 3

// assembly is a body being dressed in its parts.
type assembly struct {
	sprite
	parts  folio
	body   *drawing
	naked  sprite      // the body alone, whose contour parts follow
	corner image.Point // of the body's drawing
	frame  int
}

// assemble stands a body on the floor of a sprite and adds the look's parts.
func (b *Book) assemble(body *drawing, look item.Look, frame int) assembly {
	side, in := body.side(), dress(look)
	a := assembly{sprite: newSprite(side), parts: b.parts, body: body, frame: frame}
	a.corner = image.Pt(1, side-1-len(body.frame(frame).rows))
	a.stamp(body.frame(frame), a.corner, &in)
	a.naked = sprite{side, slices.Clone(a.cells)}
	for _, name := range look.Parts {
		a.add(name, in.forParts(body))
	}
	return a
}

// add draws one part. It does nothing if the part is unknown, or needs an anchor
// that the body lacks.
func (a assembly) add(name string, in inks) {
	part := a.parts[name]
	if part == nil {
		return
	}
	part = part.frame(a.frame)
	switch part.place {
	case "hide":
		a.markHide(part, &in)
	case "ridge":
		a.alongRidge(part, &in)
	case "belly":
		a.alongBelly(part, &in)
	case "air":
		a.inAir(part, &in)
	default:
		if a.body.bare {
			in = in.clothed()
		}
		if anchor, ok := a.body.anchors[part.place]; ok {
			a.stamp(part, a.corner.Add(anchor), &in)
		}
	}
}

// markHide tiles a pattern over the main colour, keeping its shading and sparing the face.
func (a assembly) markHide(pattern *drawing, in *inks) {
	const faceWidth, faceHeight = 2, 4 // either side of the head's anchor, and below it
	head, hasHead := a.body.anchors["head"]
	face := image.Rect(-faceWidth, 2, faceWidth+2, faceHeight+1).Add(head).Add(a.corner)
	for p := range a.points() {
		row := pattern.rows[p.Y%len(pattern.rows)]
		c, mark := a.at(p.X, p.Y), in[row[p.X%len(row)]]
		if c.kind == hide && mark.kind != empty && !(hasHead && p.In(face)) {
			a.set(p, cell{solid, mark.ramp, c.shade})
		}
	}
}

// alongRidge grows a part at intervals from the top of the body.
func (a assembly) alongRidge(part *drawing, in *inks) {
	b := a.naked.bounds()
	for x := b.Min.X + 1; x < b.Max.X-1; x++ {
		y := a.surface(x, b.Min.Y, 1)
		if a.naked.at(x, y).kind == hide && a.naked.at(x, y+1).kind != empty && y >= part.origin.Y {
			a.stamp(part, image.Pt(x, y-1), in)
			x += ridgeSpacing - 1
		}
	}
}

// alongBelly hangs a part at intervals from the underside of the body, or lets it
// run down the flank where the body touches the ground.
func (a assembly) alongBelly(part *drawing, in *inks) {
	b := a.naked.bounds()
	for x := b.Min.X + 1; x < b.Max.X; x += bellySpacing {
		y := a.surface(x, b.Max.Y, -1)
		a.stamp(part, image.Pt(x, min(y+1, a.side-len(part.rows))), in)
	}
}

// inAir floats a part round the body, in places that change with the frame.
func (a assembly) inAir(part *drawing, in *inks) {
	// Positions are in sixteenths of the sprite's side.
	spots := [Frames][]image.Point{{{2, 2}, {14, 12}}, {{1, 7}, {4, 1}, {14, 3}}}
	for _, spot := range spots[a.frame%Frames] {
		a.stamp(part, spot.Mul(a.side).Div(Small), in)
	}
}

// surface returns the first row of the body in a column, searching from y by step.
func (a assembly) surface(x, y, step int) int {
	for y >= 0 && y <= a.side && a.naked.at(x, y).kind == empty {
		y += step
	}
	return y
}

// idle returns the finished sprite. In the second frame a body that has no second
// drawing breathes out, or bobs if it floats.
func (a assembly) idle() sprite {
	switch {
	case a.frame%Frames == 0 || a.body.second != nil:
		return a.sprite
	case a.body.floats:
		return a.sink(a.side)
	default:
		return a.sink(a.side - 1 - legRows*a.side/Small)
	}
}

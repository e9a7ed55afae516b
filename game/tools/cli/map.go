package cli

import (
	"fmt"
	"image"
	"slices"

	"golang.org/x/image/draw"

	"lawfall/game/client/scene/chart"
	"lawfall/game/tools/lab"
	"lawfall/gen/art"
	"lawfall/gen/grid"
)

type mapCommand struct {
	PlaceArgs
	Out     string `required:"" placeholder:"FILE.png" help:"Where to write the picture."`
	Overlay string `enum:"land,law,population,height" default:"land" help:"What the world map shows: ${enum}."`
}

// mostBlocks is the largest area that can be drawn: a whole sprint, 6,144 pixels a side.
const mostBlocks = 24 * 24

func (c *mapCommand) Run(env *Env) error {
	found, err := c.find(env)
	if err != nil {
		return err
	}
	overlay := chart.Plain
	for overlay.String() != c.Overlay {
		overlay++
	}
	switch blocks := found.blocks.W() * found.blocks.H(); {
	case found.kind != wholeWorld && found.kind != wholePlanet && overlay != chart.Plain:
		return usagef("--overlay is for the world, not for %s", c.Place)
	case blocks > mostBlocks:
		return fmt.Errorf("that area is %d blocks, and a picture holds at most %d", blocks, mostBlocks)
	}
	if found.kind == allStrata {
		return writePNG(c.Out, lab.Strata(env.Content, found.plan, found.blocks).Draw().Picture)
	}
	results := slices.Collect(found.results(env.Content, overlay))
	switch found.kind {
	case wholeWorld:
		return writePNG(c.Out, namedChart(results[0].Draw().Picture, found.plan, found.law))
	case allFloors:
		return writePNG(c.Out, floorsPicture(results))
	}
	return writePNG(c.Out, results[0].Draw().Picture)
}

// floorsPicture lays all of a world's floors out in rows, each shrunk to fit.
func floorsPicture(floors []lab.Result) *image.RGBA {
	const width = 4096 // pixels
	columns := max(grid.Sqrt(len(floors)), 4)
	cell := image.Pt(width/columns, width/columns*5/8)
	sheet := image.NewRGBA(image.Rect(0, 0, columns*cell.X, (len(floors)+columns-1)/columns*cell.Y))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(art.Ink.Shade(0)), image.Point{}, draw.Src)
	for i, floor := range floors {
		picture := floor.Draw().Picture
		size := picture.Rect.Size()
		size = size.Mul(min(cell.X*size.Y, cell.Y*size.X)).Div(size.X * size.Y)
		to := image.Rectangle{Max: size}.Add(image.Pt(i%columns*cell.X, i/columns*cell.Y))
		draw.ApproxBiLinear.Scale(sheet, to, picture, picture.Rect, draw.Src, nil)
	}
	return sheet
}

package cli

import (
	"fmt"
	"image"
	"slices"

	"golang.org/x/image/draw"

	"lawfall/game/scene"
	"lawfall/game/scene/chart"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/art"
	"lawfall/gen/content"
	"lawfall/gen/grid"
)

type mapCommand struct {
	Seed    string `arg:"" help:"A code, a phrase or a link."`
	Place   string `arg:"" optional:"" default:"world" help:"world, area/X,Y,W,H, SITE-ID/N or floors."`
	Out     string `required:"" placeholder:"FILE.png" help:"Where to write the picture."`
	Overlay string `enum:"land,law,population,height" default:"land" help:"What the world map shows: ${enum}."`
	WorldFlags
}

// mostBlocks is the largest area that can be drawn: a whole sprint, 6,144 pixels a side.
const mostBlocks = 24 * 24

func (c *mapCommand) Run(env *Env) error {
	plan, err := c.plan(env, c.Seed)
	if err != nil {
		return err
	}
	found, err := findPlace(plan, c.Place)
	if err != nil {
		return err
	}
	overlay := chart.Plain
	for overlay.String() != c.Overlay {
		overlay++
	}
	switch blocks := found.blocks.W() * found.blocks.H(); {
	case found.kind == wholeWorld:
		return writePNG(c.Out, namedChart(env.Content, plan, overlay))
	case overlay != chart.Plain:
		return usagef("--overlay is for the world, not for %s", c.Place)
	case found.kind == oneFloor:
		return writePNG(c.Out, floorPicture(env.Content, plan, found))
	case found.kind == allFloors:
		return writePNG(c.Out, floorsPicture(env.Content, plan))
	case blocks > mostBlocks:
		return fmt.Errorf("that area is %d blocks, and a picture holds at most %d", blocks, mostBlocks)
	}
	v := scene.Survey(env.Content, found.area(env.Content, plan), view.Address{})
	v.Sites = chart.Sites(plan)
	return writePNG(c.Out, scene.Portrait(v))
}

func floorPicture(c *content.Content, plan *world.Plan, p place) *image.RGBA {
	return scene.Portrait(scene.Survey(c, &plan.Floor(c, p.site, p.depth).Place, view.Address{Site: p.site, Depth: p.depth}))
}

// floorsPicture lays all of a world's floors out in rows, each shrunk to fit.
func floorsPicture(c *content.Content, plan *world.Plan) *image.RGBA {
	const width = 4096 // pixels
	floors := slices.Collect(floorsOf(plan))
	columns := max(grid.Sqrt(len(floors)), 4)
	cell := image.Pt(width/columns, width/columns*5/8)
	sheet := image.NewRGBA(image.Rect(0, 0, columns*cell.X, (len(floors)+columns-1)/columns*cell.Y))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(art.Ink.Shade(0)), image.Point{}, draw.Src)
	for i, floor := range floors {
		picture := floorPicture(c, plan, floor)
		size := picture.Rect.Size()
		size = size.Mul(min(cell.X*size.Y, cell.Y*size.X)).Div(size.X * size.Y)
		to := image.Rectangle{Max: size}.Add(image.Pt(i%columns*cell.X, i/columns*cell.Y))
		draw.ApproxBiLinear.Scale(sheet, to, picture, picture.Rect, draw.Src, nil)
	}
	return sheet
}

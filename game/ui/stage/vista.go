package stage

import (
	"math"
	"time"

	"lawfall/game/scene"
	"lawfall/game/ui/paint"
	"lawfall/game/ui/widget"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/art"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

const (
	vistaSeed   = 11  // of the one world that the title ever shows
	vistaMinute = 930 // after dawn: the lamps are lit
	vistaLap    = 240 * time.Second
	strollEvery = 250 * time.Millisecond
)

// Vista is a town at dusk, with people strolling, that the camera circles slowly.
type Vista struct {
	stage    *Stage
	view     *view.View
	centre   paint.Point // in tiles
	age      time.Duration
	last     time.Duration
	strolled time.Duration
}

// NewVista puts the town on a stage.
func NewVista(c *content.Content, s *Stage, now time.Duration) *Vista {
	plan := world.New(c, world.Settings{Seed: seed.CodeOf(vistaSeed), Rules: world.Rules})
	town := plan.Sites[0].At
	blocks := grid.Around(town.Div(overworld.BlockSize), 3)
	place := &content.Place{Map: tile.NewMap(grid.Rect{Min: blocks.Min.Mul(overworld.BlockSize), Max: blocks.Max.Mul(overworld.BlockSize)})}
	for block := range blocks.Points() {
		part := plan.Block(c, block)
		place.Map.Paste(part.Map.Grid)
		place.Monsters = append(place.Monsters, part.Monsters...)
	}
	v := &Vista{stage: s, view: scene.Survey(c, place, view.Address{}), centre: middle(town).Mul(1.0 / art.Tile), last: now}
	v.view.Sky.Minute = vistaMinute
	s.Cut(v.view, now)
	return v
}

// Advance moves the camera and the people on to the context's time, unless they are to rest.
func (v *Vista) Advance(c *widget.Context, resting bool) {
	if !resting {
		v.age += min(c.Now-v.last, scene.Tick)
		c.Redraw(0)
	}
	v.last = c.Now
	y, x := math.Sincos(2 * math.Pi * float64(v.age) / float64(vistaLap))
	look := v.centre.Add(paint.Pt(16*y, 9*x))
	if v.stage.Look = &look; v.age-v.strolled >= strollEvery {
		v.strolled = v.age
		v.stage.Show(v.view, v.stroll(), c.Now)
	}
}

// stroll moves some of those who are awake one step.
func (v *Vista) stroll() (steps []view.Event) {
	random := v.stage.random
	for i := range v.view.Actors {
		a := &v.view.Actors[i]
		to := a.At.Step(grid.Dir(random.IntN(int(grid.Dirs))))
		cell := v.view.Map.At(to)
		if a.Mind == view.Unaware && random.IntN(4) == 0 && v.view.Content.Tiles().Safe(cell) && cell.Kind != tile.Door && v.view.ActorAt(to) == nil {
			steps = append(steps, view.Event{Kind: view.Stepped, Actor: a.ID, From: a.At, To: to})
			a.At, a.FacesWest = to, to.X < a.At.X
		}
	}
	return steps
}

package stage

import (
	"math"
	"slices"
	"time"

	"lawfall/game"
	"lawfall/game/client/paint"
	"lawfall/game/client/scene"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/art"
	"lawfall/gen/content"
	"lawfall/gen/seed"
)

const (
	vistaSeed = 11 // of the one world that the title ever shows
	vistaLap  = 200 * time.Second
	vistaTurn = 450 * time.Millisecond
)

// Vista is a town going about its day under the real rules, which the camera circles slowly.
type Vista struct {
	stage  *Stage
	game   *game.Game
	houses []content.Zone
	centre paint.Point // in tiles

	age, last, turned time.Duration
}

// NewVista puts the town on a stage.
func NewVista(c *content.Content, s *Stage, now time.Duration) *Vista {
	plan := world.New(c, world.Settings{Seed: seed.CodeOf(vistaSeed), Rules: world.Rules})
	v := &Vista{stage: s, game: game.New(c, plan), houses: plan.Town(c, 0).Zones, last: now}
	v.centre = middle(plan.Gate).Towards(middle(plan.Sites[0].At), 0.3).Mul(1.0 / art.Tile)
	s.Cut(v.view(), now)
	return v
}

// view shows everything out of doors, and no hero.
func (v *Vista) view() *view.View {
	all := v.game.Omniscient()
	all.Hero.Health, all.Hero.Full, all.Sky.Weather = 0, 0, "clear"
	for _, house := range v.houses {
		for at := range house.Bounds.Points() {
			all.Visible.Set(at, false)
		}
	}
	all.Actors = slices.DeleteFunc(all.Actors, func(a view.Actor) bool { return !all.Visible.At(a.At) })
	return all
}

// Advance moves the camera and the town on to the context's time, unless they are to rest.
func (v *Vista) Advance(c *widget.Context, resting bool) {
	if !resting {
		v.age += min(c.Now-v.last, scene.Tick)
		c.Redraw(0)
	}
	v.last = c.Now
	sin, cos := math.Sincos(2 * math.Pi * float64(v.age) / float64(vistaLap))
	look := v.centre.Add(paint.Pt(10*sin, 6-6*cos))
	if v.stage.Look = &look; v.age-v.turned < vistaTurn {
		return
	}
	v.turned = v.age
	if _, err := v.game.Do(game.Command{Verb: game.Wait}); err != nil {
		return // The unseen hero has come to grief, and the town stands still.
	}
	before, after := v.stage.View, v.view()
	var steps []view.Event
	for _, a := range after.Actors {
		if i := slices.IndexFunc(before.Actors, func(b view.Actor) bool { return b.ID == a.ID }); i >= 0 && before.Actors[i].At != a.At {
			steps = append(steps, view.Event{Kind: view.Stepped, Actor: a.ID, From: before.Actors[i].At, To: a.At})
		}
	}
	v.stage.Show(after, steps, c.Now)
}

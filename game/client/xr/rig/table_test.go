package rig_test

import (
	"fmt"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
	"sync"
	"testing"
	"time"

	"lawfall/game/bot"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/prefs"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/scene/globe"
	charts "lawfall/game/client/screen/maps"
	"lawfall/game/client/ui"
	"lawfall/game/client/xr/diorama"
	"lawfall/game/client/xr/rig"
	"lawfall/game/client/xr/space"
	"lawfall/gen/art"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

var dash = sync.OnceValue(func() *rehearsal.Script { return rehearsal.WonDash(content.Builtin()) })

// gpu keeps a diorama's buffer as a painter does.
type gpu struct {
	quads []diorama.Quad
	draws []diorama.Draw
	sent  int // quads

	patches []paint.Upload
}

func (g *gpu) take(u *diorama.Update) {
	for _, e := range u.Edits {
		g.sent += copy(g.quads[e.First:], e.Quads)
	}
	g.draws, g.patches = u.Draws, append(g.patches, u.Patches...)
}

// model returns the quads of the solids on the table, in an order of their own.
func (g *gpu) model() (quads []diorama.Quad) {
	for _, d := range g.draws {
		if d.Values.Radius > 0 && d.Depth == diorama.Solid {
			quads = append(quads, g.quads[d.First:][:d.Quads]...)
		}
	}
	return slices.DeleteFunc(quads, func(q diorama.Quad) bool { return q == diorama.Quad{} })
}

// texel returns what the texture was last given at a point.
func (g *gpu) texel(at image.Point) color.RGBA {
	for _, p := range slices.Backward(g.patches) {
		if at.In(p.To) {
			return (&image.RGBA{Pix: p.Pix, Stride: 4 * p.To.Dx(), Rect: p.To}).RGBAAt(at.X, at.Y)
		}
	}
	return color.RGBA{}
}

func sit(turn int) (*rehearsal.Wearer, *gpu) { return sitAt(dash(), turn) }

func sitAt(script *rehearsal.Script, turn int) (*rehearsal.Wearer, *gpu) {
	w, g := rehearsal.Wear(script.Join(turn, ui.Host{}, rehearsal.Headset, input.Mouse), space.Origin), &gpu{quads: make([]diorama.Quad, diorama.BufferQuads)}
	w.Shown = g.take
	w.Step()
	return w, g
}

func TestOneBareHandWinsADashOnATableThatNeverMoves(t *testing.T) {
	w, g := sit(0)
	table := func() space.Matrix {
		return g.draws[slices.IndexFunc(g.draws, func(d diorama.Draw) bool { return d.Depth == diorama.Solid && d.Values.Radius == 0 })].Values.Place
	}
	stood, most := table(), 0
	w.Browse()
	for turn, command := range dash().Commands {
		w.Give(command)
		w.Pause(400 * time.Millisecond)
		quads := 0
		for _, d := range g.draws {
			quads += d.Quads
		}
		if most = max(most, quads); table() != stood || len(g.draws) > 10 {
			t.Fatalf("after turn %d the table is at %v, in %d draws for each eye", turn, table(), len(g.draws))
		}
	}
	if got, want := w.Status(), dash().Game(len(dash().Commands)); got.Hash != fmt.Sprintf("%016x", want.Hash()) {
		t.Errorf("the run is at %+v, and the bot's ended on turn %d", got, want.Turn)
	}
	if triangles := 2 * 2 * most; triangles > 150_000 {
		t.Errorf("a frame has %d triangles", triangles)
	}
}

func TestOnlyWhatChangedIsSentAgain(t *testing.T) {
	w, g := sit(0)
	whole := g.sent
	w.Ask(input.Wait)
	if again := g.sent - whole; again == 0 || again > whole/4 {
		t.Errorf("the table took %d quads, and a turn's wait %d more", whole, again)
	}
	w.Pause(time.Minute) // by when all is at rest
	w.Pause(time.Minute)
	before := g.sent
	if w.Step(); g.sent != before {
		t.Errorf("a frame in which nothing happened sent %d quads", g.sent-before)
	}
}

func TestATableThatIsKeptUpIsAsOneMadeAfresh(t *testing.T) {
	const first, turns = 10, 40
	w, g := sit(first)
	w.Settings.Motion = prefs.ReducedMotion
	for _, command := range dash().Commands[first:][:turns] {
		w.Give(command)
	}
	nearHero := func() map[diorama.Quad]bool {
		w.Pause(time.Minute)
		near, hero := map[diorama.Quad]bool{}, w.Survey().View.Hero.At.Mul(art.Tile)
		for _, q := range g.model() {
			if q[0].At.Level().Sub(space.V(float32(hero.X), 0, float32(hero.Y))).Length() < 5*art.Tile {
				near[q] = true
			}
		}
		return near
	}
	kept := nearHero()
	w.Station.Start()
	if fresh := nearHero(); len(kept) < 200 || !maps.Equal(kept, fresh) {
		t.Errorf("there are %d quads near the hero, which are not the %d of a new table", len(kept), len(fresh))
	}
}

func TestTheTableHoldsOnlyWhatThePlayerKnows(t *testing.T) {
	w, g := sit(len(dash().Commands) - 2)
	known, unknown := &w.Survey().View.Map, 0
	for _, q := range g.model() {
		middle := q[0].At.Towards(q[3].At, 0.5)
		at := grid.Pt(int(math.Floor(float64(middle.X)/art.Tile)), int(math.Floor(float64(middle.Z)/art.Tile)))
		if slices.ContainsFunc(slices.Collect(grid.Around(at, 1).Points()), func(p grid.Point) bool { return known.At(p).Kind != tile.Void }) {
			continue
		}
		if unknown++; max(q[0].At.Y, q[1].At.Y, q[2].At.Y, q[3].At.Y) >= 0 || q[0].U != q[3].U {
			t.Fatalf("%v is unknown, and has %v", at, q)
		}
	}
	if unknown == 0 {
		t.Error("all of the table is known")
	}
}

// use has a station read the hands for a frame, and returns what they asked for.
func use(w *rehearsal.Wearer, hands [2]rig.Hand) []input.Signal {
	signals, _ := w.Station.Read(nil, rig.Sample{Presence: rig.Focused, Head: w.Head, Hands: hands})
	w.Step()
	return signals
}

func TestHandsMoveTurnAndScaleTheTable(t *testing.T) {
	hand := func(button rig.Button, at space.Vector) (h rig.Hand) {
		h.Down[button], h.Aim = true, space.Looking(at, at.Add(space.V(0, -1, -0.01)))
		return h
	}
	lay := rig.Lay(space.Origin)
	over, rim := lay.Centre.Add(space.V(0, 0.2, 0)), lay.Centre.Add(space.V(1.05*lay.Radius, 0.2, 0))
	pair := func(half space.Vector) [2]rig.Hand {
		return [2]rig.Hand{hand(rig.Grip, over.Sub(half)), hand(rig.Grip, over.Add(half))}
	}
	by := space.V(0.1, 0.2, -0.3)
	carried := func(p space.Vector) space.Vector { return p.Add(by) }
	for name, c := range map[string]struct {
		from, to [2]rig.Hand
		moves    func(space.Vector) space.Vector // a point, from the table's middle
	}{
		"one grip":           {[2]rig.Hand{hand(rig.Grip, over)}, [2]rig.Hand{hand(rig.Grip, over.Add(by))}, carried},
		"a pinch on the rim": {[2]rig.Hand{1: hand(rig.Trigger, rim)}, [2]rig.Hand{1: hand(rig.Trigger, rim.Add(by))}, carried},
		"two that turn":      {pair(space.V(0.1, 0, 0)), pair(space.V(0, 0, -0.1)), func(p space.Vector) space.Vector { return space.V(p.Z, p.Y, -p.X) }},
		"two that part":      {pair(space.V(0.1, 0, 0)), pair(space.V(0.2, 0, 0)), func(p space.Vector) space.Vector { return p.Mul(2).Add(space.V(0, -0.2, 0)) }},
	} {
		w, _ := sit(0)
		d, at := w.Station.Diorama, w.Survey().View.Hero.At.Add(grid.Pt(3, 2))
		want := c.moves(d.TileAt(at).Sub(lay.Centre)).Add(lay.Centre)
		signals := slices.Concat(use(w, c.from), use(w, c.to), use(w, [2]rig.Hand{}))
		if got := d.TileAt(at); got.Sub(want).Length() > 0.002 || len(signals) > 0 {
			t.Errorf("%s leaves a tile at %v and not %v, and asks for %v", name, got, want, signals)
		}
		var pointer [2]rig.Hand
		pointer[rig.Right].Aim = space.Looking(want.Add(space.V(0.02, 0.3, 0.05)), want)
		if got := use(w, pointer); len(got) != 1 || got[0].Kind != input.TileHover || got[0].At != paint.Pt(float64(at.X), float64(at.Y)) {
			t.Errorf("after %s, pointing at %v asks for %v", name, at, got)
		}
	}
}

func TestTheFlatScreenIsStillAChoice(t *testing.T) {
	w, g := sit(0)
	w.Settings.NoTable = true
	w.Ask(input.Menu)
	if slices.ContainsFunc(g.draws, func(d diorama.Draw) bool { return d.Depth == diorama.Solid }) {
		t.Error("the table is still there")
	}
	if w.Pick("Close"); w.Survey().Screens > 0 {
		t.Error("the screen does not take the pointer")
	}
}

func TestThePlanetIsAGlobeInTheFreeHand(t *testing.T) {
	w, g := sitAt(rehearsal.Write(content.Builtin(), "?length=endless&difficulty=hard&seed=landing", bot.Rush), 0)
	w.Ask(input.Menu)
	w.Pick(charts.PlanetLabel)
	held := func() int {
		use(w, [2]rig.Hand{rig.Left: {Aim: space.Origin}})
		return slices.IndexFunc(g.draws, func(d diorama.Draw) bool { return d.Holder == diorama.LeftHand && d.Depth == diorama.Solid })
	}
	if held() < 0 || len(g.draws) > 10 {
		t.Fatalf("the left hand holds nothing, or there are too many draws: %v", g.draws)
	}
	known, d := w.Survey().View.Campaign, g.draws[held()]
	quads, planet := g.quads[d.First:][:d.Quads], globe.New(known.Planet)
	// North is up, and east is to the right of one who looks at the ball.
	towards := func(at space.Vector) globe.Dir {
		at = at.Mul(1 / at.Length())
		return globe.Dir{float64(at.Z), float64(at.X), float64(at.Y)}
	}
	right, ground := 0, 0
	for _, q := range quads {
		if q[0].U == q[3].U { // a pin
			continue
		}
		texel := image.Pt(int(q[0].U+q[3].U)/2, int(q[0].V+q[3].V)/2)
		across, down := (float32(texel.X)+0.5-q[0].U)/(q[3].U-q[0].U), (float32(texel.Y)+0.5-q[0].V)/(q[3].V-q[0].V)
		at := q[0].At.Towards(q[1].At, across).Towards(q[2].At.Towards(q[3].At, across), down)
		if ground++; g.texel(texel) == color.RGBA(planet.Colour(towards(at), known.Day)) {
			right++
		}
	}
	if right*4 <= ground*3 { // A flat face is a little off the sphere, so a few differ.
		t.Errorf("only %d of the ball's %d faces have the planet's colour", right, ground)
	}
	if pin := towards(quads[len(quads)-1][0].At); pin.Chord(globe.DirOf(known.Realm.Cell.Centre())) > 0.02 {
		t.Errorf("the hero's pin is at %v", pin)
	}
	for w.Survey().Screens > 0 {
		w.Pick("Close")
	}
	if held() >= 0 {
		t.Error("the globe is held in play")
	}
}

func TestTheSameDragTwiceMovesThePointerTwice(t *testing.T) {
	w, _ := sit(0)
	moves, show := 0, w.Watch
	w.Watch = func(signals []input.Signal) {
		if show(signals); slices.ContainsFunc(signals, func(s input.Signal) bool { return s.Kind == input.PointerMove }) {
			moves++
		}
	}
	for range 2 {
		w.Drag(paint.Pt(500, 280), paint.Pt(500, 180))
	}
	if moves != 2 {
		t.Errorf("it moved %d times", moves)
	}
}

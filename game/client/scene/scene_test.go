package scene_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"
	"time"

	"lawfall/game/client/scene"
	"lawfall/game/view"
	"lawfall/gen/art"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

var builtin = content.Builtin()

// cellar returns a view of a dark floor drawn as text: '#' is a wall, 'L' a lamp,
// and a space is unknown.
func cellar(rows ...string) *view.View {
	place := &content.Place{Map: tile.NewMap(grid.Box(0, 0, len(rows[0]), len(rows)))}
	for at := range place.Map.Bounds.Points() {
		place.Map.Set(at, map[byte]tile.Cell{
			'.': {Kind: tile.Ground}, '#': {Kind: tile.Wall}, '~': {Kind: tile.Water},
			'L': {Kind: tile.Ground, Prop: uint16(builtin.Props.Index("candle-stand"))},
		}[rows[at.Y][at.X]])
	}
	v := scene.Survey(builtin, place, view.Address{Depth: 1})
	v.Place.Dark = true
	return v
}

// jumble returns a view of terrain, materials and props at random.
func jumble(s seed.Seed, bounds grid.Rect) *view.View {
	place := &content.Place{Map: tile.NewMap(bounds)}
	for at := range bounds.Points() {
		r := s.At(at.X, at.Y).Rand()
		cell := tile.Cell{Kind: tile.Kind(r.Below(int(tile.Kinds))), Material: uint8(r.Below(len(builtin.Materials.All)))}
		if r.OneIn(4) {
			cell.Prop = uint16(r.Below(len(builtin.Props.All)))
		}
		place.Map.Set(at, cell)
	}
	return scene.Survey(builtin, place, view.Address{})
}

func showing(v *view.View) *scene.Scene {
	s := scene.New(builtin)
	s.Update(v)
	return s
}

// lightAt returns the light at the centre of a tile.
func lightAt(v *view.View, x, y int) color.RGBA {
	f := showing(v).Frame(v.Map.Bounds, 0)
	from := image.Pt(x*art.Tile+art.Tile/2, y*art.Tile+art.Tile/2).Sub(f.LightBounds.Min)
	return f.Light.RGBAAt(from.X*f.Light.Rect.Dx()/f.LightBounds.Dx(), from.Y*f.Light.Rect.Dy()/f.LightBounds.Dy())
}

func TestLampsAreWarmAndWallsCastShadows(t *testing.T) {
	v := cellar(
		"....#.......",
		"...L#.......",
		"....#.......")
	lit, shaded, far := lightAt(v, 1, 1), lightAt(v, 5, 1), lightAt(v, 11, 1)
	if shaded != far {
		t.Errorf("light passed the wall: %v beside it, %v far off", shaded, far)
	}
	if lit.R < far.R+30 || lit.R <= lit.B {
		t.Errorf("the lamp sheds %v, against %v far off", lit, far)
	}
}

func TestRememberedIsDimAndCoolAndUnknownIsBlack(t *testing.T) {
	v := cellar("...... ")
	v.Place.Dark = false
	v.Visible.Set(grid.Pt(3, 0), false)
	seen, remembered, unknown := lightAt(v, 1, 0), lightAt(v, 3, 0), lightAt(v, 6, 0)
	if remembered.G >= seen.G || remembered.B <= remembered.R || unknown != (color.RGBA{A: 255}) {
		t.Errorf("seen %v, remembered %v, unknown %v", seen, remembered, unknown)
	}
}

func TestTheSkyChangesSmoothlyThroughTheDay(t *testing.T) {
	v := cellar(".")
	v.Place.Depth = 0
	s := showing(v)
	at := func(minute int) color.RGBA {
		v.Sky.Minute = minute % 1440
		s.Update(v)
		return s.Frame(v.Map.Bounds, 0).Light.RGBAAt(2, 2)
	}
	for minute := range 1440 {
		if a, b := at(minute), at(minute+1); grid.Abs(int(a.R)-int(b.R)) > 3 {
			t.Fatalf("the sky jumps from %v to %v at minute %d", a, b, minute)
		}
	}
	if noon, dusk, night := at(400), at(900), at(1200); dusk.R <= dusk.B || night.B <= night.R || night.G > noon.G/3*2 {
		t.Errorf("noon %v, dusk %v, night %v", noon, dusk, night)
	}
}

// A scene that has walked, jumped, dived and seen the land change must show what a new
// one does, and so must a copy of its atlas that is sent only the fresh parts.
func TestWhatIsKeptNeverGoesStale(t *testing.T) {
	s, r := scene.New(builtin), seed.Seed(1).Rand()
	uploaded := image.NewRGBA(s.Atlas().Rect)
	window := grid.Box(-10, -8, 16, 12)
	var v *view.View
	for step := range 30 {
		move := grid.Pt(r.Between(-2, 2), r.Between(-2, 2))
		if step%10 == 9 {
			move = grid.Pt(128, 96) // onto the same slots
		}
		window = grid.Rect{Min: window.Min.Add(move), Max: window.Max.Add(move)}
		v = jumble(7, window.Grow(4))
		for range 8 {
			v.Map.SetKind(v.Map.Point(r.Below(len(v.Map.Cells))), tile.Kind(r.Below(int(tile.Kinds))))
		}
		if step%7 > 4 { // two steps underground
			v.Place.Depth = 1
		}
		s.Update(v)
		clock := time.Duration(step) * scene.Tick
		if !bytes.Equal(s.Picture(window, clock).Pix, showing(v).Picture(window, clock).Pix) {
			t.Fatalf("step %d: the picture depends on what was drawn before", step)
		}
		s.Frame(window, clock) // Nothing is new, so it paints ahead.
		for _, part := range s.Fresh() {
			draw.Draw(uploaded, part, s.Atlas(), part.Min, draw.Src)
		}
	}
	if !bytes.Equal(uploaded.Pix, s.Atlas().Pix) {
		t.Error("the fresh parts miss a change to the atlas")
	}
	for range 20 {
		s.Frame(window, 29*scene.Tick)
	}
	s.Fresh()
	s.Update(v)
	if s.Frame(window, 29*scene.Tick); len(s.Fresh()) > 0 {
		t.Error("an unchanged frame painted again")
	}
}

func TestTerrainPaintedALittleAtATimeSpreadsFromTheHeroAndEndsTheSame(t *testing.T) {
	const cells = 10
	window := grid.Box(0, 0, 12, 9)
	v := jumble(5, window)
	v.Hero.At = grid.Pt(11, 8)
	slow, whole, frames := showing(v), showing(v), 1
	covers := func(f *scene.Frame, at grid.Point) bool {
		own := image.Pt(at.X, at.Y).Mul(art.Tile) // Here a cell's place in the atlas is its place in the world.
		return slices.ContainsFunc(f.Sprites, func(s scene.Sprite) bool { return own.In(s.Src) })
	}
	f := slow.FrameWithin(window, 0, cells)
	if !f.Partial || !covers(f, v.Hero.At) || covers(f, window.Min) {
		t.Errorf("the first frame is partial: %v; has the hero's cell: %v; has the furthest: %v", f.Partial, covers(f, v.Hero.At), covers(f, window.Min))
	}
	for ; f.Partial && frames <= 100; frames++ {
		f = slow.FrameWithin(window, 0, cells)
	}
	if len(f.Sprites) != len(whole.Frame(window, 0).Sprites) || frames > window.W()*window.H()/cells+1 {
		t.Errorf("after %d frames its sprites are not those of a whole frame", frames)
	}
	rows := 4 * slow.Atlas().Rect.Dx() * window.H() * art.Tile
	if !bytes.Equal(slow.Atlas().Pix[:rows], whole.Atlas().Pix[:rows]) {
		t.Error("its terrain is not that of a whole frame")
	}
}

func TestAFullAtlasStartsAfresh(t *testing.T) {
	v := cellar("...", "...")
	v.Actors = []view.Actor{{ID: 2, Body: view.Body{At: grid.Pt(1, 1)}, Look: item.Look{Shape: "slime"}}}
	s := showing(v)
	want := s.Picture(v.Map.Bounds, 0)
	for i := range 6000 { // more than the shelves hold
		v.Actors[0].Modifier = string(rune('A' + i))
		s.Update(v)
		if !bytes.Equal(s.Picture(v.Map.Bounds, 0).Pix, want.Pix) {
			t.Fatalf("creature %d is drawn wrongly", i)
		}
	}
}

func TestEverythingInAViewShows(t *testing.T) {
	at := grid.Pt(1, 1)
	changes := map[string]func(v *view.View){
		"nothing": func(*view.View) {},
		"hero":    func(v *view.View) { v.Hero.At, v.Hero.Full, v.Hero.Calling = at, 1, builtin.Callings.All[0].ID },
		"mark":    func(v *view.View) { v.Marks = []view.Mark{{At: at}} },
		"corpse":  func(v *view.View) { v.Corpses = []view.Corpse{{At: at, Species: builtin.Species.All[0].ID}} },
		"item": func(v *view.View) {
			v.Items = []view.Item{{Treasure: item.Treasure{Stack: item.Stack{ID: "gold"}, At: at}}}
		},
		"glint": func(v *view.View) { v.Items = []view.Item{{Treasure: item.Treasure{At: at}, Buried: true}} },
	}
	for _, weather := range []string{"rain", "snow", "fog"} {
		changes[weather] = func(v *view.View) { v.Sky.Weather = weather }
	}
	for gas := item.Flames; gas < item.Gases; gas++ {
		changes[gas.String()] = func(v *view.View) { v.Clouds = []view.Cloud{{At: at, Gas: gas}} }
	}
	for _, mind := range []view.Mind{view.Sleeping, view.Hunting, view.Fleeing, view.WindingUp, view.Caged} {
		changes[mind.String()] = func(v *view.View) { v.Actors = []view.Actor{{ID: 8, Body: view.Body{At: at}, Mind: mind}} }
	}
	pictures := map[string]string{}
	for name, change := range changes {
		v := cellar("...", "...", "...")
		v.Place.Depth = 0
		change(v)
		picture := string(scene.Portrait(v).Pix)
		if other, ok := pictures[picture]; ok {
			t.Errorf("%s looks the same as %s", name, other)
		}
		pictures[picture] = name
	}
}

func TestAHouseKeepsItsRoofUntilTheHeroSeesIn(t *testing.T) {
	v := cellar(
		"#####",
		"#.L.#",
		"#...#",
		"#####")
	v.Place.Depth = 0
	for i := range v.Map.Cells {
		v.Map.Cells[i].Material = uint8(builtin.Materials.Index("town"))
	}
	furnitureShows := func() bool {
		bare := *v
		bare.Map = tile.Map{Grid: v.Map.Clone()}
		bare.Map.SetProp(grid.Pt(2, 1), 0)
		return !bytes.Equal(scene.Portrait(v).Pix, scene.Portrait(&bare).Pix)
	}
	v.Visible.Fill(false)
	if furnitureShows() {
		t.Error("the furniture shows through the roof")
	}
	if v.Visible.Set(grid.Pt(3, 2), true); !furnitureShows() {
		t.Error("the roof stays on though the hero sees in")
	}
}

func TestLiquidsAndGrassMove(t *testing.T) {
	for _, kind := range []tile.Kind{tile.Water, tile.Shallows, tile.Lava, tile.Acid, tile.Grass, tile.TallGrass, tile.Crop} {
		v := cellar("........", "........", "........")
		v.Place.Depth, v.Sky.Minute = 0, 400
		v.Map.Fill(tile.Cell{Kind: kind})
		s := showing(v)
		if bytes.Equal(s.Picture(v.Map.Bounds, 0).Pix, s.Picture(v.Map.Bounds, 4*scene.Tick).Pix) {
			t.Errorf("%v stands still", kind)
		}
	}
}

package rig

import (
	"image"
	"math"
	"slices"
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/ui"
	"lawfall/game/client/widget"
	"lawfall/game/client/xr/diorama"
	"lawfall/game/client/xr/space"
)

// Station is an app as it is set out in a room, or before display glasses.
type Station struct {
	Diorama     *diorama.Diorama // nil while nothing shows one
	Controllers Controllers

	app    *ui.App
	anchor space.Pose // the head that all was set out before; zero until it is next tracked
	table  diorama.Table
	latest Sample
	hands  hands
	grip   grip
	clicks [2]Pulse
	origin paint.Point  // of the stage, when the pointer's tile was last told
	seat   space.Vector // the spectator's
	sat    time.Duration
}

// NewStation returns a station that shows nothing until it is started.
func NewStation(app *ui.App) *Station { return &Station{app: app} }

// Start begins a new diorama, whose first updates hold all that a painter needs.
func (s *Station) Start() {
	s.Diorama = diorama.New()
	s.app.Frame.Atlas.Copy = s.Diorama.Copy
	s.app.Repaint()
}

// Stop lets the diorama go.
func (s *Station) Stop() { s.Diorama, s.app.Frame.Atlas.Copy = nil, nil }

// Recentre sets all out afresh before the head, when that is next tracked.
func (s *Station) Recentre() { s.anchor = space.Pose{} }

// Tabled reports whether the map is on a table, and not on a flat screen.
func (s *Station) Tabled() bool { return !s.app.Settings.NoTable }

// Wear makes a display a headset's.
func (s *Station) Wear(display *ui.Display) {
	if display.Size, display.Scale, display.Worn = image.Pt(Width, Height), Scale, true; s.Tabled() {
		display.Reach = diorama.Reach
	}
}

// Rest has the pointer wait until it is next moved, since another device has been used.
func (s *Station) Rest() { s.hands.rest(s.latest.Hands) }

// Read appends what the wearer has done since the last sample, and reports whether that was with a button or a stick.
func (s *Station) Read(signals []input.Signal, sample Sample) (_ []input.Signal, pressed bool) {
	if s.latest = sample; sample.Presence < Visible {
		s.Recentre() // The headset is off, and may be put on somewhere else.
	} else if !s.anchor.Known() && sample.Head.Known() {
		s.anchor, s.table, s.grip, s.seat = upright(sample.Head), Lay(sample.Head), grip{}, sample.Head.Position
	}
	before := len(signals)
	s.Controllers.Pointing = s.Tabled()
	signals = s.Controllers.Read(signals, sample)
	if pressed = len(signals) > before; pressed {
		s.Rest()
	}
	if s.Diorama == nil {
		return signals, pressed
	}
	for side, hand := range sample.Hands {
		if !s.Controllers.armed || !s.Controllers.points(hand) {
			sample.Hands[side] = Hand{}
		}
	}
	// A tile is told by where it is on the screen, so it is told again when the screen's camera has moved.
	if origin := s.Diorama.Stage.Origin; origin != s.origin && s.hands.hover.Kind == input.TileHover {
		s.origin, s.hands.hover.At = origin, paint.Pt(math.Inf(1), 0)
	}
	before = len(signals)
	signals = s.hands.read(signals, sample.Hands, s.Diorama)
	if s.Tabled() {
		s.table = s.grip.carry(s.table, sample, s.hands.holding(sample.Hands))
	}
	for i := before; i < len(signals); i++ {
		if signals[i].Kind == input.TileTap || signals[i].Kind == input.PointerUp {
			s.clicks[s.hands.pointer()] = click
		}
		signals[i].Aside = s.Tabled() && signals[i].Kind != input.TileHover && signals[i].Kind != input.TileTap
	}
	return signals, pressed
}

// Clicks returns what the pointers have to feel since the last call.
func (s *Station) Clicks() (hands [2]Pulse) {
	hands, s.clicks = s.clicks, hands
	return hands
}

func (s *Station) show(now time.Duration, setting diorama.Setting) *diorama.Update {
	seen := s.app.Survey()
	setting.Zoom = s.app.Settings.Zoom
	return s.Diorama.Show(diorama.Source{Frame: s.app.Frame, Stage: seen.Stage, Now: now, Still: seen.Still}, setting)
}

// ShowWorn returns what has changed in the room since the last call, or nil. Nothing is set out until the head is tracked.
func (s *Station) ShowWorn(now time.Duration) *diorama.Update {
	setting := diorama.Setting{Room: s.anchor, Table: s.table, HUD: s.table.Panels(float32(Height) / Width), Beams: s.hands.beams, Hidden: !s.anchor.Known()}
	if !s.Tabled() {
		panels := Hang(s.anchor, s.app.Settings.Screen)
		setting.Screen, setting.HUD = panels[Map], panels[HUD]
	}
	if idle := Left + Right - s.hands.pointer(); s.latest.Hands[idle].Aim.Known() {
		setting.Holds = diorama.LeftHand + diorama.Holder(idle)
	}
	return s.show(now, setting)
}

// Spectate returns a view of the table from a little behind where the wearer has lately been, with none of their head's shaking.
func (s *Station) Spectate(now time.Duration, size image.Point) Shot {
	const steadying, back, tangent = 1500 * time.Millisecond, 3.0, 0.56 // the distance is in radii
	if head := s.latest.Head; head.Known() && s.seat.Sub(head.Position).Length() > 0.1 {
		s.seat = s.seat.Towards(head.Position, float32(1-math.Exp(-float64(now-s.sat)/float64(steadying))))
	}
	s.sat = now
	t := s.table
	from := space.Pose{Orientation: space.Yaw(t.Centre.Sub(s.seat).Heading()).Mul(space.Pitch(-0.6)), Position: t.Centre}
	from.Position = from.Place(space.V(0, 0.75, back).Mul(t.Radius))
	across := tangent * float32(size.X) / float32(max(size.Y, 1))
	return Shot{size, [2]space.Eye{{Pose: from, Left: -across, Right: across, Down: -tangent, Up: tangent}}, [2]space.Pose{s.latest.Hands[Left].Aim, s.latest.Hands[Right].Aim}}
}

// ShowStereo is ShowWorn for display glasses, and also returns their view in a window.
func (s *Station) ShowStereo(now time.Duration, window image.Point) (*diorama.Update, Shot) {
	g := glassesFor(s.app.Frame.Size)
	return s.show(now, diorama.Setting{Room: space.Origin, Table: g.table, HUD: g.hud, Overlaid: true}), Shot{Size: window, Eyes: [2]space.Eye{g.left, g.right}}
}

// PointStereo turns what a mouse or a finger does on the table, as display glasses show it, into what it does to a tile.
func (s *Station) PointStereo(signals []input.Signal) {
	seen, size := s.app.Survey(), s.app.Frame.Size
	for i, was := range signals {
		covers := func(t widget.Target) bool { return t.Visible.Has(was.At.Mul(1 / seen.Unit)) }
		if was.Kind != input.PointerMove && was.Kind != input.PointerDown || slices.ContainsFunc(seen.Targets, covers) {
			continue
		}
		aim := glassesFor(size).centre.Through(float32(was.At.X)/float32(size.X), float32(was.At.Y)/float32(size.Y))
		if hit := s.Diorama.PickTable(aim); hit.Surface != diorama.Tile {
			signals[i].Aside = true
		} else if signals[i] = signal(hit, 0, input.TileHover); was.Kind == input.PointerDown {
			signals[i].Kind, signals[i].Second = input.TileTap, was.Second
		}
	}
}

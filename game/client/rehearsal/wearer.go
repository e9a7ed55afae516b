package rehearsal

import (
	"image"
	"slices"
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/ui"
	"lawfall/game/client/xr/diorama"
	"lawfall/game/client/xr/rig"
	"lawfall/game/client/xr/space"
	"lawfall/gen/grid"
)

// Headset is the display of a headset that shows the table.
var Headset = ui.Display{Size: image.Pt(rig.Width, rig.Height), Scale: rig.Scale, Worn: true, Reach: diorama.Reach}

// Gesture is one moment of a pointer, for a headset to repeat.
type Gesture struct {
	Rest   time.Duration // that must pass first
	Aim    space.Pose
	Down   bool
	Clicks bool // the game answers it with a pulse
}

// Wearer is a player at a headset's table, with one bare hand. The app gets nothing but what that points at and pinches.
type Wearer struct {
	*Player
	Station *rig.Station
	Head    space.Pose
	// Gestured is told what the hand does, and Shown each of the diorama's updates. Either may be nil.
	Gestured func(Gesture)
	Shown    func(*diorama.Update)

	down        bool
	then, pause time.Duration
}

// Wear sets the table out before a head. It is first shown at the next step.
func Wear(p *Player, head space.Pose) *Wearer {
	w := &Wearer{Player: p, Station: rig.NewStation(p.App), Head: head, then: p.Now}
	p.Device, p.Display, p.relay = input.Mouse, Headset, w.point
	w.Station.Start()
	w.Station.Read(nil, rig.Sample{Presence: rig.Focused, Head: head})
	p.Watch = func([]input.Signal) {
		p.Frame.Atlas.Uploads = nil
		if u := w.Station.ShowWorn(p.Now); u != nil && w.Shown != nil {
			w.Shown(u)
		}
	}
	return w
}

// point does with the hand what a mouse would have done, and returns what the station makes of that.
func (w *Wearer) point(meant []input.Signal) (signals []input.Signal) {
	const longest = 550 * time.Millisecond // after which a press is neither part of a flurry nor of a double click
	w.pause, w.then = min(w.pause+w.Now-w.then-FrameTime, longest), w.Now
	pose := func(aim space.Pose, down bool) {
		sample := rig.Sample{Presence: rig.Focused, Head: w.Head}
		sample.Hands[rig.Right] = rig.Hand{Aim: aim, Bare: true, Down: [rig.Buttons]bool{rig.Trigger: down}}
		signals, _ = w.Station.Read(signals, sample)
		if clicks := w.Station.Clicks(); w.Gestured != nil {
			w.Gestured(Gesture{w.pause, aim, down, clicks != [2]rig.Pulse{}})
		}
		w.down, w.pause = down, 0
	}
	hand, d := w.Head.Position.Add(space.V(0.15, -0.2, -0.25)), w.Station.Diorama
	for _, s := range meant {
		if s.Kind != input.TileTap {
			pose(space.Looking(hand, d.PageAt(s.At)), s.Kind == input.PointerDown || w.down && s.Kind == input.PointerMove)
			continue
		}
		tile := grid.Pt(int(s.At.X), int(s.At.Y))
		at := d.TileAt(tile)
		// If a figure or a bank is in the way, the hand reaches over it.
		aims := []space.Pose{space.Looking(hand, at), space.Looking(at.Add(space.V(0.01, 0.3, 0.03)), at)}
		aim := aims[max(slices.IndexFunc(aims, func(aim space.Pose) bool { return d.Pick(aim).Tile == tile }), 0)]
		pose(aim, true)
		pose(aim, false)
	}
	return signals
}

// Browse opens the map and goes through the menus and back, which changes nothing in the run.
func (w *Wearer) Browse() {
	w.Ask(input.Map)
	w.Pick("Close")
	w.Ask(input.Menu)
	for _, label := range []string{"Journal", "Hero", "Close"} {
		w.Pick(label)
	}
	for w.Survey().Screens > 0 {
		w.Pick("Close")
	}
}

// Finale returns the turn from which some of a script's last are left, with a wound and a blow to be felt among them.
func (s *Script) Finale(turns int) int {
	var wound, blow int
	g := s.Game(0)
	for i, command := range s.Commands[:len(s.Commands)-1] {
		events := must(g.Do(command))
		switch hands := rig.Feel(g.View(), events); {
		case hands[rig.Left] != rig.Pulse{}:
			wound = i
		case hands[rig.Right] != rig.Pulse{}:
			blow = i
		}
	}
	return min(wound, blow, len(s.Commands)-turns)
}

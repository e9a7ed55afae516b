package diorama

import (
	"lawfall/game/client/paint"
	"lawfall/game/client/stage"
	"lawfall/game/client/xr/space"
)

func areaOf(q *paint.Quad) span { return span{q.X0, q.Y0, q.X1, q.Y1} }

func sourceOf(q *paint.Quad) span { return span{q.U0, q.V0, q.U1, q.V1} }

// addPage adds quads as they lie on a panel, in device pixels of X and Z.
func addPage(b *builder, quads []paint.Quad) {
	for i := range quads {
		q := &quads[i]
		b.level(areaOf(q), 0, sourceOf(q), q.Top, q.Bottom)
	}
}

// addPanels adds the HUD, less what only points over a flat map. In a room, what dims the whole screen would be a dark pane.
func addPanels(b *builder, f *paint.Frame, inRoom bool) {
	for quads, lift := range f.HUD.Lifted(0, len(f.HUD.Quads)) {
		for i := 0; i < len(quads) && (lift == nil || lift.Way != paint.Omitted); i++ {
			if q := &quads[i]; !inRoom || q.X1-q.X0 < float32(f.Size.X) || q.Top[3] == 1 {
				addPage(b, quads[i:i+1])
			}
		}
	}
}

// addMarks lays the map's overlay on the tiles, but for what the stage has said stands or hovers.
func (m *model) addMarks(b *builder, l *paint.List, s stage.Showing) {
	const chest, forward, lean = 9, 5, 0.42
	scale, x0, z0 := float32(1/(s.Pixel*l.Unit)), float32(s.Origin.X*l.Unit), float32(s.Origin.Y*l.Unit)
	for quads, lift := range l.Lifted(0, len(l.Quads)) {
		for i := range quads {
			q := &quads[i]
			r := span{(q.X0 - x0) * scale, (q.Y0 - z0) * scale, (q.X1 - x0) * scale, (q.Y1 - z0) * scale}
			x, z := r.at(0.5, 0.5)
			switch {
			case lift == nil:
				m.land.drape(b, r, max(m.land.rise(tileOf(x, z)), 0)+baseHeight+film, sourceOf(q), q.Top)
			case lift.Way == paint.Standing:
				// A sign leans back from the front of its figure, as far up as it is drawn above the figure's feet.
				over := (lift.Over - z0) * scale
				foot := m.land.height(x, over)
				on := func(x, z float32) space.Vector {
					up := over + side/2 - z
					return space.V(x, foot+max(up*figureStretch, baseHeight), over+forward-max(up-side, 0)*lean)
				}
				b.face([4]space.Vector{on(r.X0, r.Y0), on(r.X1, r.Y0), on(r.X0, r.Y1), on(r.X1, r.Y1)}, sourceOf(q), q.Top, q.Bottom)
			default:
				b.level(r, m.land.height(x, z)+chest, sourceOf(q), q.Top, q.Bottom)
			}
		}
	}
}

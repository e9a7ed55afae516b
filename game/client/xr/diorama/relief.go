package diorama

import (
	"lawfall/game/client/paint"
	"lawfall/game/client/xr/space"
)

// relief is the world map, raised over the whole table. It is measured as a floor is.
type relief struct {
	key     any
	window  paint.Rect
	heights [reliefSteps + 1][reliefSteps + 1]float32
}

const (
	reliefRadius = 200
	reliefSteps  = 80
	reliefPeak   = 42
)

// page returns the point of the HUD, in layout units, that lies at a point of the relief.
func (r *relief) page(x, z float32) paint.Point {
	return r.window.Centre().Add(paint.Pt(float64(x)*r.window.W, float64(z)*r.window.H).Mul(0.5 / reliefRadius))
}

// survey measures a chart, if it is new.
func (r *relief) survey(chart *paint.Relief) {
	if r.key == chart.Key && r.window == chart.Window {
		return
	}
	r.key, r.window = chart.Key, chart.Window
	for row := range r.heights {
		for column := range r.heights[row] {
			r.heights[row][column] = reliefPeak * float32(chart.Height(r.page(reliefStep(column), reliefStep(row))))
		}
	}
}

func reliefStep(n int) float32 { return reliefRadius * (2*float32(n)/reliefSteps - 1) }

func (r *relief) height(x, z float32) float32 {
	cell := func(n float32) (int, float32) {
		n = min(max((n/reliefRadius+1)*reliefSteps/2, 0), reliefSteps-0.001)
		return int(n), n - float32(int(n))
	}
	column, u := cell(x)
	row, v := cell(z)
	upper, lower := r.heights[row][column:], r.heights[row+1][column:]
	return (upper[0]*(1-u)+upper[1]*u)*(1-v) + (lower[0]*(1-u)+lower[1]*u)*v
}

// addLand adds the chart's own picture.
func (r *relief) addLand(b *builder, src span) {
	for i := range reliefSteps * reliefSteps {
		var q Quad
		for k := range q {
			column, row := i%reliefSteps+k%2, i/reliefSteps+k/2
			at := space.V(reliefStep(column), r.heights[row][column], reliefStep(row))
			u, v := src.at(float32(column)/reliefSteps, float32(row)/reliefSteps)
			towardsLight := r.height(at.X+3, at.Z+3) - r.height(at.X-3, at.Z-3)
			q[k] = Vertex{At: at, U: u, V: v, Colour: bright(paint.White, 1+min(max(towardsLight/20, -0.3), 0.2))}
		}
		if q[0].At.Level().Length() < reliefRadius*1.05 {
			b.quads = append(b.quads, q)
		}
	}
}

// addMarks lays routes on the land, and stands names and figures on it as signs that lean back.
func (r *relief) addMarks(b *builder, l *paint.List) {
	const shrunk = 0.75 // since signs are nearer than the panel that they were sized for
	centre, scale := r.window.Centre().Mul(l.Unit), 2*reliefRadius/float32(r.window.W*l.Unit)
	lying := func(x, y float32) space.Vector {
		x, z := (x-float32(centre.X))*scale, (y-float32(centre.Y))*scale
		return space.V(x, r.height(x, z)+1, z)
	}
	for quads, lift := range l.Lifted(l.Relief.From+1, l.Relief.To) {
		on := lying
		if lift != nil {
			middle, bottom := (quads[0].X0+quads[len(quads)-1].X1)/2, quads[0].Y1
			foot := lying(middle, lift.Over)
			on = func(x, y float32) space.Vector {
				return foot.Add(space.V(x-middle, 0.8*(bottom-y), 0.6*(y-bottom)).Mul(scale * shrunk))
			}
		}
		for i := range quads {
			q := &quads[i]
			b.face([4]space.Vector{on(q.X0, q.Y0), on(q.X1, q.Y0), on(q.X0, q.Y1), on(q.X1, q.Y1)}, sourceOf(q), q.Top, q.Bottom)
		}
	}
}

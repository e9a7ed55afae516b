package stage

import (
	"strconv"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/gen/art"
	"lawfall/gen/grid"
)

// Price is the health that the hero loses this turn by waiting on a tile, stepping to it, or striking the foe on it.
type Price struct {
	At    grid.Point
	Loses int
}

// markedPrices returns the damage marked on the tiles round the hero. It serves where no move can be foreseen, as in a replay.
func (s *Stage) markedPrices() (prices []Price) {
	for p := range grid.Around(s.View.Hero.At, 1).Points() {
		if s.View.Threatened(p) && s.View.ActorAt(p) == nil {
			prices = append(prices, Price{p, s.View.Marked(p)})
		}
	}
	return prices
}

// drawPrices writes each price in its tile's lower corner, clear of a face and of a health bar.
func (s *Stage) drawPrices(l *paint.List, c *widget.Context) {
	style := s.lettering(c, paint.White)
	for _, p := range s.Prices {
		text, ramp := strconv.Itoa(p.Loses), art.Blood
		if p.Loses == 0 {
			ramp = art.Teal
		}
		if v := s.View; p.Loses == 0 && v.Threatened(p.At) && v.Marked(p.At) == 0 && v.ActorAt(p.At) == nil {
			text, ramp = "!", art.Blood // a web, a hook or a curse
		}
		r, width := s.Rect(p.At), c.Width(text, style)+3
		plate := paint.Box(r.Right()-width, r.Bottom()-1.5*s.pixel-style.Size, width, style.Size)
		l.Fill(plate.Inset(-0.5, -0.5), c.Black)
		l.Fill(plate, widget.Shade(ramp, 1))
		l.Text(text, plate, style)
	}
}

package stage

import (
	"cmp"
	"slices"
	"strconv"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/art"
)

// dutySymbols gives each duty a shape of its own. One that a pack brings has a star.
var dutySymbols = map[string]*widget.Symbol{
	"hoarder": widget.Coin,
	"avenger": widget.Skull,
	"glutton": {Main: art.Blood, Second: art.Ice, Template: `..ddd.. ...d... ..d3d.. .34332. 3433322 3333221 .22211.`},
	"caller":  {Main: art.Sand, Template: `......4 ....444 4.44433 4443333 3.33322 ....222 ......2`},
	"leader":  {Main: art.Gold, Template: `4..4..4 4..4..3 44.4.33 4444333 3333332 2222222`},
	"kindler": {Main: art.Ember, Template: `...3... ..33... ..333.3 3.34333 3344433 2344432 .23332.`},
	"bomber":  {Main: art.Stone, Second: art.Ember, Template: `.....ed ....d.. .3332.. 343322. 333222. 332221. .2221..`},
	"nurse":   {Main: art.Teal, Template: `..444.. ..444.. 4444444 4444333 3333333 ..333.. ..333..`},
}

// badge is where a foe's duty is shown.
type badge struct {
	symbol, count paint.Rect // astride the left edge of its tile, clear of faces and of prices
	name          paint.Rect // under its feet, and empty if that would hide anything
}

// layBadge places a foe's badge, with its name clear of the given rectangles.
func (s *Stage) layBadge(c *widget.Context, a *view.Actor, taken []paint.Rect) (b badge) {
	style, tile := s.lettering(c, c.Plain), s.Rect(a.At)
	side := style.Size + 3
	if b.symbol = paint.Box(tile.X-side/3, tile.Y, side, side); a.Due > 0 {
		b.count = paint.Box(b.symbol.X, b.symbol.Bottom(), side, style.Size+1)
	}
	width := c.Width(english.Spaced(a.Duty), style) + 4
	if name := paint.Box(tile.Centre().X-width/2, tile.Bottom()+s.pixel, width, style.Size+1); !slices.ContainsFunc(taken, name.Overlaps) {
		b.name = name
	}
	return b
}

// drawBadges shows each duty, and how many turns are left of its count.
func (s *Stage) drawBadges(l *paint.List, c *widget.Context) {
	v := s.View
	if !slices.ContainsFunc(v.Actors, func(a view.Actor) bool { return a.Duty != "" }) {
		return
	}
	taken := s.vital()
	for i := range v.Actors { // A name hides no friend either.
		taken = append(taken, s.Rect(v.Actors[i].At))
	}
	style, paper := s.lettering(c, c.Black), widget.Shade(art.Gold, 4)
	for i := range v.Actors {
		a := &v.Actors[i]
		if a.Duty == "" {
			continue
		}
		b := s.layBadge(c, a, taken)
		s.written = append(s.written, b.symbol, b.count, b.name)
		first := len(l.Quads)
		l.Fill(b.symbol, c.Black.Fade(0.85))
		l.Frame(b.symbol, 1, paper)
		l.Icon(c.Symbol(cmp.Or(dutySymbols[a.Duty], widget.Star)), b.symbol, paint.White)
		if !b.count.Empty() {
			l.Fill(b.count, paper)
			l.Text(strconv.Itoa(a.Due), b.count, style)
		}
		if s.Stand(l, first, a.At); !b.name.Empty() {
			l.Fill(b.name, paper.Fade(0.9))
			l.Text(english.Spaced(a.Duty), b.name, style)
			taken = append(taken, b.name)
		}
	}
}

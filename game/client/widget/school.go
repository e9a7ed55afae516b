package widget

import (
	"cmp"
	"image"
	"slices"

	"lawfall/game/client/paint"
	"lawfall/gen/art"
	"lawfall/gen/item"
)

// schoolShapes gives each school a shape of its own, so that none is known by colour alone.
var schoolShapes = map[string]art.Template{
	"fire":   `...3..... 3..33...3 3..333..3 33.333.33 333343333 333444333 334444433 .3344433. ..33333..`,
	"force":  `333...... 3443..333 34443.344 344443344 344444344 344443344 34443.344 3443..333 333......`,
	"dance":  `..33333.. .3444443. 34.....43 34..33.43 34.344.43 34.34..43 34.344443 .3..3333. .........`,
	"ambush": `...3333.. ..3443... .3443.... 34443.... 34443.... 34443.... .34443..3 ..344443. ...3333..`,
	"kin":    `..44.44.. ..43.43.. 44.....44 43.....43 ...444... ..44443.. .4443333. .4433333. ..33.33..`,
	"blood":  `....3.... ....3.... ...333... ...333... ..33333.. .3433333. .3433332. .3333332. ..22222..`,
	"snare":  `..4...4.. ..4...4.. 444444444 ..4...4.. ..4...4.. ..4...4.. 444444444 ..4...4.. ..4...4..`,
	"storm":  `....4444. ...4443.. ..4443... .44444443 ....4443. ...443... ..443.... .43...... .3.......`,
	"frost":  `....4.... .4..4..4. ..4.4.4.. ...444... 444444444 ...444... ..4.4.4.. .4..4..4. ....4....`,
	"rot":    `..44444.. .4444444. 444444443 4##444##3 4##444##3 4444#4433 .4444433. ..4.4.3.. ..4.4.3..`,
}

// packSchool is the shape of a school that a pack brings.
const packSchool art.Template = `....4.... ...444... ..44343.. .4433333. 443333332 .3333322. ..33322.. ...322... ....2....`

// SchoolRamp returns a school's colours, or gold's for none.
func SchoolRamp(s *item.School) art.Ramp {
	if s == nil {
		return art.Gold
	}
	return art.Nth([]string{s.Colour}, 0, art.Gold)
}

// SchoolSymbol returns a school's shape in its colour.
func SchoolSymbol(s *item.School) Symbol {
	return Symbol{Template: cmp.Or(schoolShapes[s.ID], packSchool), Main: SchoolRamp(s)}
}

// School returns where a school's symbol is in the texture.
func (c *Context) School(s *item.School) image.Rectangle {
	symbol := SchoolSymbol(s)
	return c.Atlas.Picture(symbol, func() image.Image { return symbol.Picture() })
}

// SchoolInk returns the colour in which a school's name is written.
func SchoolInk(s *item.School) paint.Colour { return Shade(SchoolRamp(s), 4) }

// Pips draws how many of a school's boons are held, and then how many are about to be, from the
// left of a line, which it cuts. Those that bring a mastery are taller.
func (c *Context) Pips(line *paint.Rect, s *item.School, held, coming int) {
	const side, pitch = 8, 11
	last := held + coming
	for _, m := range s.Masteries {
		last = max(last, m.At)
	}
	for n := 1; n <= last && line.W >= pitch; n++ {
		r := paint.Around(line.CutLeft(pitch).Centre(), side+1, side/2)
		if slices.ContainsFunc(s.Masteries, func(m item.Mastery) bool { return m.At == n }) {
			r = r.Inset(0, -2)
		}
		switch {
		case n <= held:
			c.Fill(r, Shade(SchoolRamp(s), 3))
		case n <= held+coming:
			c.Fill(r, paint.White)
		default:
			c.Fill(r, c.Dim.Fade(0.35))
		}
	}
}

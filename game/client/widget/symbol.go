package widget

import (
	"image"

	"lawfall/gen/art"
)

// Symbol is a small picture of the interface's own. Those drawn in white take a tint.
type Symbol struct {
	Template            art.Template
	Main, Second, Third art.Ramp
}

// Symbol returns where a symbol is in the texture.
func (c *Context) Symbol(s *Symbol) image.Rectangle {
	return c.Atlas.Picture(s, func() image.Image { return s.Picture() })
}

// Picture draws the symbol with a dark outline.
func (s *Symbol) Picture() *image.NRGBA {
	size := s.Template.Size()
	canvas := art.NewCanvas(size.X+2, size.Y+2)
	canvas.Stamp(s.Template, 1, 1, art.Dress(s.Main, s.Second, s.Third))
	canvas.Outline(art.Ink.Shade(0))
	return canvas.NRGBA
}

// The symbols.
var (
	Cross   = &Symbol{Template: `**...** ***.*** .*****. ..***.. .*****. ***.*** **...**`}
	Earlier = &Symbol{Template: `...** ..*** .***. ***.. .***. ..*** ...**`}
	Later   = &Symbol{Template: `**... ***.. .***. ..*** .***. ***.. **...`}
	Unfold  = &Symbol{Template: `***** .***. ..*..`}
	Sheets  = &Symbol{Template: `..***** ..*...* *****.* *****.* ******* *****.. *****..`}
	Heart   = &Symbol{Main: art.Blood, Template: `.33.32. 3433222 3322221 3222221 .22221. ..221.. ...1...`}
	Coin    = &Symbol{Main: art.Gold, Template: `..333.. .34332. 3431321 3331321 3331321 .22221. ..111..`}
	DoorKey = &Symbol{Main: art.Gold, Template: `.33..... 3..3.... 3..33333 2..2.2.2 .22..1.1`}
	Nugget  = &Symbol{Main: art.Ember, Template: `...44.. ..4332. .443321 4332321 3322211 .22111.`}
	Wax     = &Symbol{Main: art.Teal, Template: `..333.. .34332. 3341421 3314121 3241421 .22221. ..111..`}
	Sun     = &Symbol{Main: art.Gold, Template: `...2... .2.3.2. ..443.. 2343332 ..333.. .2.3.2. ...2...`}
	Moon    = &Symbol{Main: art.Ice, Template: `..332.. .342... 342.... 342.... 3332..2 .33332. ..221..`}
	Skull   = &Symbol{Main: art.Bone, Template: `.44433. 4443332 4##3##2 4##3##2 333#322 .33332. .3.3.2.`}
	Star    = &Symbol{Main: art.Gold, Template: `...4... ..343.. 3344433 .33432. ..333.. .33.22. .2...1.`}
	Alert   = &Symbol{Template: `** ** ** ** .. **`}

	Bag = &Symbol{Main: art.Earth, Second: art.Gold, Template: `
		.....3322..... ....3....2.... ..3444444332.. .344444443332. .343333333322. .333333333221. .211111dc1111.
		.32222dcb2221. 3323332bb33212 33233333333212 32233333332211 .223222222211. .222222222211. ..1111111111..`}
	Chart = &Symbol{Main: art.Sand, Second: art.Leaf, Third: art.Blood, Template: `
		.............. 443.....4433.. 44433224443332 4dd33224443332 4dcc3224D4D332 4dcc32244D3332 44cc32C4D4D332
		44433224443332 44C3C22444cc32 4C43322dddcc32 444332244dcc32 44433224443332 ...3322....332 ..............`}
	Compass = &Symbol{Main: art.Gold, Second: art.Ice, Third: art.Blood, Template: `
		.....3333..... ...33222232... ..32aaaaaa22.. .32aaaaaaaD21. .3aaaaaaDDaa1. 32aaaaaDDCaa21 32aaaaeDCaaa21
		32aaaeedCaaa21 32aaeedaaaaa21 .2aaddaaaaaa1. .22daaaaaaa21. ..22aaaaaa21.. ...11222211... .....1111.....`}
	Steps = &Symbol{Main: art.Stone, Second: art.Gold, Template: `
		.........dd... .........dd... 4444.....dc... 3332...ddddcc. 2221....ddcc.. 2224444..cc... 2223332.......
		1222221....... 1122224444.... 1112223332.... 1111222221.... 01111222244444 00111122233332 00011111111111`}
	Glass = &Symbol{Main: art.Earth, Second: art.Ice, Third: art.Gold, Template: `
		..4444443333.. ..3222222221.. ...dbbbbbbc... ...dDDDDCCc... ...dbDDDCbc... ....dbDCbc.... .....dDCc.....
		.....dbCc..... ....dbbCbc.... ...dbbbCbbc... ...dbbDDCbc... ...dDDDDCCc... ..4444443333.. ..3222222221..`}
	Lens = &Symbol{Main: art.Gold, Second: art.Ice, Third: art.Earth, Template: `
		...3333....... .33bbbb32..... .3beecbb2..... 3beecbbbb2.... 3becbbbbb2.... 3bcbbbbbb1.... 3bbbbbbcb1....
		.2bbbbcb1..... .22bbbb11D.... ...2111.DDC... .........DDC.. ..........DDC. ...........DCB ............B.`}
	Cog = &Symbol{Main: art.Stone, Template: `
		......44...... ..44..43..33.. .443444433332. .434433333322. ..4433223332.. ..433....332.. 44432....33322
		33332....43211 ..333....422.. ..3333444222.. .333333222221. .332222222111. ..21..21..11.. ......11......`}
)

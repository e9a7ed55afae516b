package scene

import (
	"image"

	"lawfall/gen/art"
	"lawfall/gen/item"
)

// figure stands in for gen/art/figure until that exists.
var figure standIn

type standIn struct{}

func (standIn) Creature(look item.Look, size, _ int) *image.NRGBA {
	c := art.NewCanvas(size, size)
	c.Oval(3, 3, size-6, size-4, art.Nth(look.Colours, 0, art.Blood).Shade(3))
	c.Outline(art.Ink.Shade(0))
	return c.NRGBA
}

func (s standIn) Hero(look, _, _ item.Look, _ int) *image.NRGBA { return s.Creature(look, art.Tile, 0) }

func (s standIn) Item(look item.Look) *image.NRGBA { return s.Creature(look, 12, 0) }

package hud

import (
	"image"

	"lawfall/game/client/scene"
	"lawfall/game/client/widget"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

type callingKey string

// Portrait returns a calling's picture, with its kit.
func Portrait(c *widget.Context, from *content.Content, calling *item.Calling) image.Rectangle {
	return c.Atlas.Picture(callingKey(calling.ID), func() image.Image {
		return scene.Hero(from, calling.ID, calling.Kit, 0)
	})
}

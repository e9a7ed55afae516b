package paint

import "image"

// Frame is everything on screen, in the order it is drawn. The first three parts
// make the map's layer, and the HUD is a layer of its own.
type Frame struct {
	Size    image.Point // in device pixels
	Atlas   *Atlas
	World   List
	Light   Light
	Overlay List // over the map, and unlit
	HUD     List
	Number  int // counts the times that the lists have been filled

	// MapChanged and HUDChanged say which layers differ from the last frame drawn.
	// The renderer clears them.
	MapChanged, HUDChanged bool
}

// Light multiplies the world. It is stretched smoothly, and 128 changes nothing.
type Light struct {
	Image *image.RGBA // nil for none
	Over  Rect        // in device pixels
}

// NewFrame returns an empty frame whose lists share one atlas.
func NewFrame() *Frame {
	a := NewAtlas()
	return &Frame{Atlas: a, World: List{Atlas: a}, Overlay: List{Atlas: a}, HUD: List{Atlas: a}}
}

package widget

import (
	"lawfall/game/client/paint"
	"lawfall/gen/art"
)

// Theme is the colours and type that every screen shares.
type Theme struct {
	Plain, Dim, Gold, Good, Bad, Story, Magic paint.Colour // for text
	Black, Ground, Edge, Raised               paint.Colour // for panels

	Title, Heading, Body, Small paint.Style
	TextScale                   float64
	Contrast                    bool
}

// Shade returns a colour of the palette.
func Shade(ramp art.Ramp, shade int) paint.Colour { return paint.RGB(ramp.Shade(shade)) }

// NewTheme returns the theme with its type scaled, in normal or high contrast.
func NewTheme(textScale float64, contrast bool) Theme {
	t := Theme{
		Plain: Shade(art.Bone, 4).Bright(0.96), Dim: Shade(art.Stone, 3).Bright(1.12), Gold: Shade(art.Gold, 3),
		Good: Shade(art.Leaf, 4), Bad: Shade(art.Blood, 3).Bright(1.2), Story: Shade(art.Sand, 3), Magic: Shade(art.Ice, 2),
		Black: Shade(art.Ink, 0), Ground: Shade(art.Ink, 1).Fade(0.95), Edge: Shade(art.Ink, 3), Raised: Shade(art.Ink, 2),
		TextScale: textScale, Contrast: contrast,
	}
	if contrast {
		t.Plain, t.Dim, t.Story, t.Bad = paint.White, Shade(art.Ice, 3), Shade(art.Sand, 4), Shade(art.Blood, 4)
		t.Ground, t.Edge, t.Raised = paint.Colour{0, 0, 0, 1}, Shade(art.Stone, 4), Shade(art.Ink, 1)
	}
	t.Title = paint.Style{Size: 22 * min(textScale, 1.2), Colour: t.Gold, Capitals: true}
	t.Heading = paint.Style{Size: 16 * textScale, Colour: t.Gold, Capitals: true}
	t.Body = paint.Style{Size: 15 * textScale, Colour: t.Plain}
	t.Small = paint.Style{Size: 13 * textScale, Colour: t.Dim}
	return t
}

// LimitText holds the type's scale down, for a panel that cannot grow, until restore is called.
func (t *Theme) LimitText(scale float64) (restore func()) {
	was := *t
	if t.TextScale > scale {
		*t = NewTheme(scale, t.Contrast)
	}
	return func() { *t = was }
}

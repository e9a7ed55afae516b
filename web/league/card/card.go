// Package card draws the picture that a chat shows for a run: its last moment, and its result.
// The runner's name is left to the chat's own text, which has every script and can be changed.
package card

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"lawfall/game/client/scene"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/art"
	"lawfall/gen/art/emblem"
	"lawfall/gen/grid"
)

// The picture's size, which is the shape that chats show whole.
const Width, Height = 1200, 630

const (
	margin    = 56
	textWidth = 520
	sceneZoom = 4
	logoZoom  = 3
)

// Card is what is said of a run.
type Card struct {
	*replay.Result
	World, Proof string
}

// PNG draws the card over the hero's surroundings, or with no view over the game's emblem.
func (c Card) PNG(v *view.View) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, Width, Height))
	night, subject := art.Ink.Shade(0), image.Pt((Width+textWidth+margin)/2, Height/2)
	draw.Draw(picture, picture.Rect, image.NewUniform(night), image.Point{}, draw.Src)
	if v == nil {
		icon := emblem.Icon()
		zoom := 384 / icon.Bounds().Dx()
		paste(picture, icon, subject.Sub(icon.Bounds().Size().Mul(zoom).Div(2)), zoom)
	} else {
		const reach = Width/(sceneZoom*art.Tile) + 1 // tiles
		s := scene.New(v.Content)
		s.Update(v)
		near := s.Picture(grid.Box(v.Hero.At.X-reach, v.Hero.At.Y-reach/2, 2*reach, reach+1), 0)
		hero := image.Pt(v.Hero.At.X*art.Tile+art.Tile/2, v.Hero.At.Y*art.Tile+art.Tile/2).Sub(near.Rect.Min)
		paste(picture, near, subject.Sub(hero.Mul(sceneZoom)), sceneZoom)
	}
	const solid, fade, step = textWidth - 40, 200, 4
	for x := 0; x < solid+fade; x += step {
		veil := art.Fade(night, uint8(235*min(solid+fade-x, fade)/fade))
		draw.Draw(picture, image.Rect(x, 0, x+step, Height), image.NewUniform(veil), image.Point{}, draw.Over)
	}
	paste(picture, emblem.Logo(), image.Pt(margin-logoZoom, margin-8), logoZoom)
	c.write(picture)
	var out bytes.Buffer
	_ = png.Encode(&out, picture) // Writing to memory cannot fail.
	return out.Bytes()
}

func paste(onto *image.RGBA, picture image.Image, at image.Point, zoom int) {
	draw.NearestNeighbor.Scale(onto, image.Rectangle{Max: picture.Bounds().Size().Mul(zoom)}.Add(at), picture, picture.Bounds(), draw.Over, nil)
}

func (c Card) write(picture *image.RGBA) {
	plain, dim, accent := art.Bone.Shade(4), art.Stone.Shade(4), art.Gold.Shade(3)
	fate := "The law is restored"
	if c.Outcome != view.Won {
		stages := replay.Stages(c.Settings.Length)
		fate, accent = map[view.Outcome]string{view.Died: "Fallen", view.Unfinished: "Unfinished"}[c.Outcome], art.Blood.Shade(4)
		if n := c.Furthest(); c.Settings.Length == world.Endless {
			fate = "Freed " + english.Count(n, "realm")
		} else if n > 0 && n <= len(stages) {
			fate += ": " + strings.ToLower(stages[n-1])
		}
	}
	figure, turns := race.Format(c.Time), english.Count(c.Turns, "turn")
	if c.Time == 0 {
		figure, turns = turns, "Untimed"
	}
	line(picture, fate, 222, 44, accent)
	line(picture, figure, 338, 116, plain)
	line(picture, turns, 398, 44, plain)
	line(picture, english.Capital(race.CategoryOf(c.Result).Rules()), 486, 30, dim)
	line(picture, c.World, 528, 30, dim)
	line(picture, c.Proof, 578, 30, accent)
}

// line writes text on a baseline, smaller than its size if it would not fit.
func line(picture *image.RGBA, text string, baseline int, size float64, ink color.Color) {
	parsed, _ := opentype.Parse(gomedium.TTF) // It is compiled in, and NewFace has no way to fail.
	face := func() font.Face {
		made, _ := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
		return made
	}
	size *= min(1, textWidth/float64(font.MeasureString(face(), text).Ceil()+1))
	(&font.Drawer{Dst: picture, Src: image.NewUniform(ink), Face: face(), Dot: fixed.P(margin, baseline)}).DrawString(text)
}

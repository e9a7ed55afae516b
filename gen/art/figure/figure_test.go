package figure_test

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"lawfall/gen/art"
	"lawfall/gen/art/figure"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

var book = figure.In(content.Builtin())

func same(a, b *image.NRGBA) bool { return bytes.Equal(a.Pix, b.Pix) }

// difference counts the pixels in which two pictures of one size differ.
func difference(a, b *image.NRGBA) (pixels int) {
	for i := 0; i < len(a.Pix); i += 4 {
		if !bytes.Equal(a.Pix[i:i+4], b.Pix[i:i+4]) {
			pixels++
		}
	}
	return pixels
}

// checkLook fails if the look names anything that is not drawn, or a part that does not show.
func checkLook(t *testing.T, id string, look item.Look, shapes []string, draw func(item.Look) *image.NRGBA) {
	t.Helper()
	if !slices.Contains(shapes, look.Shape) {
		t.Errorf("%s: the shape %q is not drawn", id, look.Shape)
	}
	for _, name := range look.Colours {
		if _, ok := art.RampOf(name); !ok {
			t.Errorf("%s: there is no ramp %q", id, name)
		}
	}
	for i, part := range look.Parts {
		without := look
		without.Parts = slices.Delete(slices.Clone(look.Parts), i, i+1)
		if same(draw(look), draw(without)) {
			t.Errorf("%s: the part %q does not show", id, part)
		}
	}
}

// checkApart fails if any two pictures differ in fewer than so many pixels.
func checkApart(t *testing.T, pictures map[string]*image.NRGBA, least int) {
	t.Helper()
	for a, first := range pictures {
		for b, second := range pictures {
			if a < b && first.Rect == second.Rect && difference(first, second) < least {
				t.Errorf("%s and %s differ in only %d pixels", a, b, difference(first, second))
			}
		}
	}
}

func natural(look item.Look) *image.NRGBA { return book.Creature(look, book.Size(look), 0) }

func TestEverySpeciesHasItsOwnMovingPicture(t *testing.T) {
	bodies, _, _ := book.Names()
	pictures := map[string]*image.NRGBA{}
	for _, s := range content.Builtin().Species.All {
		checkLook(t, s.ID, s.Look, bodies, natural)
		pictures[s.ID] = natural(s.Look)
		if same(pictures[s.ID], book.Creature(s.Look, book.Size(s.Look), 1)) {
			t.Errorf("%s does not move", s.ID)
		}
	}
	checkApart(t, pictures, 35)
}

func TestEveryItemHasItsOwnPicture(t *testing.T) {
	_, shapes, _ := book.Names()
	pictures := map[string]*image.NRGBA{}
	for _, it := range content.Builtin().Items.All {
		if it.Kind != item.Affix {
			checkLook(t, it.ID, it.Look, shapes, book.Item)
			pictures[it.ID] = book.Item(it.Look)
		}
	}
	checkApart(t, pictures, 12)
}

func TestBossesAndWardensLoom(t *testing.T) {
	sizes := map[species.Rank]int{"": figure.Small, species.Boss: figure.Large, species.Warden: figure.Huge, species.Tyrant: figure.Huge}
	for _, s := range content.Builtin().Species.All {
		if want, ok := sizes[s.Rank]; ok && book.Size(s.Look) != want {
			t.Errorf("%s is drawn at %d pixels, not %d", s.ID, book.Size(s.Look), want)
		}
	}
}

func TestEveryModifierShowsOnEverySpecies(t *testing.T) {
	c := content.Builtin()
	for _, s := range c.Species.All {
		for _, m := range c.Modifiers.All {
			if s.Rank == "" && same(natural(s.Look), natural(m.Dress(s.Look))) {
				t.Errorf("%s does not show on %s", m.ID, s.ID)
			}
		}
	}
}

func TestTheHeroShowsWhatIsHeldAndWorn(t *testing.T) {
	c := content.Builtin()
	for _, calling := range c.Callings.All {
		bare := book.Hero(calling.Look, nil, 0)
		for _, it := range c.Items.All {
			if it.Kind.Worn() && same(bare, book.Hero(calling.Look, figure.Gear{it.Kind: it.Look}, 0)) {
				t.Errorf("%s does not show on the %s", it.ID, calling.ID)
			}
		}
	}
}

func TestAnyLookGivesAPictureOfTheSizeAsked(t *testing.T) {
	bodies, _, parts := book.Names()
	for _, shape := range append(bodies, "", "undrawn") {
		look := item.Look{Shape: shape, Parts: append(parts, "undrawn"), Colours: []string{"unmixed"}}
		for _, size := range []int{figure.Small, figure.Large, figure.Huge} {
			picture := book.Creature(look, size, 1)
			if picture.Rect != image.Rect(0, 0, size, size) || same(picture, image.NewNRGBA(picture.Rect)) {
				t.Errorf("%q at %d is blank or has the bounds %v", shape, size, picture.Rect)
			}
		}
	}
}

func TestCorpsesLieLow(t *testing.T) {
	for _, s := range content.Builtin().Species.All {
		corpse := art.Canvas{NRGBA: book.Corpse(s.Look)}
		for x := range figure.Small {
			if corpse.Filled(x, figure.Small/2-1) {
				t.Fatalf("the corpse of %s reaches the upper half of its tile", s.ID)
			}
		}
		if !corpse.Filled(figure.Small/2, figure.Small-2) {
			t.Errorf("%s leaves nothing on the ground", s.ID)
		}
	}
}

func TestEachCallingIsKnownAtAGlance(t *testing.T) {
	bodies, _, _ := book.Names()
	pictures := map[string]*image.NRGBA{}
	for _, calling := range content.Builtin().Callings.All {
		checkLook(t, calling.ID, calling.Look, bodies, natural)
		// Armour covers the body, so they must differ above it.
		pictures[calling.ID] = book.Hero(calling.Look, figure.Gear{item.Armour: {Shape: "plate"}}, 0)
	}
	checkApart(t, pictures, 30)
}

package figure

import (
	"image"

	"lawfall/gen/art"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// Sheet is a contact sheet, for looking over many pictures at once.
type Sheet struct {
	Name    string
	Picture *image.NRGBA
}

// Sheets returns every figure of the content: "creatures", "bosses", "modifiers",
// "heroes", "corpses" and "items".
func Sheets(c *content.Content) []Sheet {
	var creatures, bosses, corpses, things []*image.NRGBA
	for _, s := range c.Species.All {
		list, size := &creatures, In(c).Size(s.Look)
		if size > Small {
			list = &bosses
		}
		*list = append(*list, In(c).Creature(s.Look, size, 0), In(c).Creature(s.Look, size, 1))
		corpses = append(corpses, In(c).Corpse(s.Look))
	}
	for _, it := range c.Items.All {
		if it.Kind != item.Affix {
			things = append(things, In(c).Item(it.Look))
		}
	}
	sheet := func(name string, pictures []*image.NRGBA, columns int) Sheet {
		return Sheet{name, art.Sheet(pictures, columns, art.Ink.Shade(3))}
	}
	return []Sheet{
		sheet("creatures", creatures, 22), sheet("bosses", bosses, 12), sheet("modifiers", modified(c), len(c.Modifiers.All)+1),
		sheet("heroes", heroes(c), 22), sheet("corpses", corpses, 22), sheet("items", things, 22),
	}
}

// modified returns a sample of species, each plain and then under every modifier.
func modified(c *content.Content) (pictures []*image.NRGBA) {
	const stride = 16 // one species in this many
	for i := 0; i < len(c.Species.All); i += stride {
		plain := c.Species.All[i].Look
		pictures = append(pictures, In(c).Creature(plain, Small, 0))
		for _, m := range c.Modifiers.All {
			pictures = append(pictures, In(c).Creature(m.Dress(plain), Small, 0))
		}
	}
	return pictures
}

// heroes returns the callings in turn, once with each weapon and each armour.
func heroes(c *content.Content) (pictures []*image.NRGBA) {
	for _, it := range c.Items.All {
		look := c.Callings.All[len(pictures)%len(c.Callings.All)].Look
		if it.Kind.Worn() {
			pictures = append(pictures, In(c).Hero(look, Gear{it.Kind: it.Look}, 0))
		}
	}
	return pictures
}

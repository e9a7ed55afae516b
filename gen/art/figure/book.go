package figure

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lawfall/gen/content"
)

// Book is every drawing that some content's looks can name. Parts dress bodies and items alike.
type Book struct{ bodies, parts, items folio }

// In returns the game's own drawings with the content's laid over them. One that Check would report is left out.
func In(c *content.Content) *Book {
	return content.Derived(c, func(c *content.Content) *Book {
		own := drawings()
		b := &Book{maps.Clone(own.bodies), maps.Clone(own.parts), maps.Clone(own.items)}
		for i := range c.Drawings.All {
			if f, name := b.folioOf(&c.Drawings.All[i]); f != nil {
				if d, err := redrawn(f[name], &c.Drawings.All[i]); err == nil {
					f[name] = d
				}
			}
		}
		return b
	})
}

// folioOf returns where an entry belongs and its name there, or nil if it is no figure.
func (b *Book) folioOf(entry *content.Drawing) (f folio, name string) {
	kind, name, _ := strings.Cut(entry.ID, ".")
	return map[string]folio{"body": b.bodies, "part": b.parts, "item": b.items}[kind], name
}

// redrawn reads an entry, which may replace an original.
func redrawn(original *drawing, entry *content.Drawing) (*drawing, error) {
	d, err := headed(strings.Fields(entry.With))
	if err != nil {
		return nil, err
	}
	if original != nil && entry.With == "" {
		*d = *original
	}
	d.rows, d.second = strings.Fields(entry.Rows), nil
	if len(d.rows) == 0 {
		return nil, fmt.Errorf("%q has no rows", entry.ID)
	}
	if rows := strings.Fields(entry.Second); len(rows) > 0 {
		d.drawSecond(rows)
	}
	return d, nil
}

// Names returns the shapes of creatures, the shapes of items and the parts that
// are drawn, each in order.
func (b *Book) Names() (bodies, items, parts []string) {
	return slices.Sorted(maps.Keys(b.bodies)), slices.Sorted(maps.Keys(b.items)), slices.Sorted(maps.Keys(b.parts))
}

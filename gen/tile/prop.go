package tile

import "lawfall/gen/item"

// Material says how a place's terrain is drawn.
type Material struct {
	ID     string
	Ground item.Look // the texture and colours of plain ground
	Wall   item.Look // of walls and cliffs
	Plants item.Look // of grass, crops and thicket

	// What the material with no id says of these holds for all that do not say.
	Roof                                item.Look // its parts are further coverings for houses to choose from
	Road, Track, Boards, Carpet, Bridge item.Look // each a texture of ground, in place of the usual picture
	Crop                                item.Look // its colours when ripe and when green
	Light                               string    // the colour of the lamps that hang on walls

	// The rest is for the material of a biome.
	Margin    string   // the material of its outskirts, where it meets a biome quite unlike it
	Mottle    string   // the material of patches in its bare ground
	Litter    []string // props that lie about on it
	Landmarks []string // props that can be seen from far off
}

// Prop is something that stands on a cell: a plant, a decoration, furniture, a
// container, a trap or a shrine.
type Prop struct {
	ID     string
	Name   string // with no article: "skull pile"
	Plural string // if it is not the name plus "s"
	Traits []string
	Look   item.Look

	Solid     bool // stops walkers; bombs and picks clear it
	Opaque    bool
	Flammable bool
	Rolls     bool   // along a track, when walked into
	Laid      bool   // a trap of the hero's, which only foes set off
	Light     string // the colour that it sheds, if any

	Trap  []item.Effect // happens to whoever steps here; such a cell is not safe
	Use   []item.Effect // happens to the hero on choosing to use it
	Burst []item.Effect // happens here when it is struck or burnt
	Spent string        // the prop left after any of these, if any
}

// Hazard reports whether the prop is a trap that the hero would set off.
func (p *Prop) Hazard() bool { return len(p.Trap) > 0 && !p.Laid }

// Props is the content's table of props, which cells index.
type Props []Prop

// Solid reports whether the cell stops a walker.
func (ps Props) Solid(c Cell) bool { return c.Kind.Solid() || c.Prop != 0 && ps[c.Prop].Solid }

// Opaque reports whether the cell stops sight.
func (ps Props) Opaque(c Cell) bool { return c.Kind.Opaque() || c.Prop != 0 && ps[c.Prop].Opaque }

// Safe reports whether a walker can enter the cell with no harm and no tool.
func (ps Props) Safe(c Cell) bool {
	return c.Kind.Safe() && (c.Prop == 0 || !ps[c.Prop].Solid && !ps[c.Prop].Hazard())
}

// Package content loads the TOML that places are made of into one immutable
// value, which generators and the rules are handed.
package content

import (
	"reflect"
	"strings"
	"sync"

	"lawfall/gen/item"
	"lawfall/gen/species"
	"lawfall/gen/tile"
	"lawfall/gen/vignette"
)

// Content is everything that data can define. Nothing changes it after loading.
type Content struct {
	Pack string // the hash of the pack that is laid over the game's own, if any

	Ages   Table[Age] // at most one, which Age returns
	Traits Table[species.Trait]

	Species   Table[species.Species]
	Modifiers Table[species.Modifier]

	Items    Table[item.Item]
	Callings Table[item.Calling]
	Statuses Table[item.Status]
	Schools  Table[item.School]
	Decrees  Table[Decree]

	Rooms     Table[RoomEntry]
	Vignettes Table[vignette.Vignette]
	Manifests Table[Manifest]
	Ambushers Table[Ambusher]
	Arenas    Table[Arena]

	Roles      Table[Role]
	Encounters Table[Encounter]
	Duties     Table[Duty]

	Materials Table[tile.Material]
	Props     Table[tile.Prop]
	Drawings  Table[Drawing]
	Music     Table[Music]

	Buildings Table[Building]
	Trades    Table[Trade]
	Quirks    Table[Quirk]
	Phrases   Table[Phrase]
	Arcs      Table[Arc]
	Openings  Table[Opening]

	Biomes Table[Biome]
	Finds  Table[Find]
	Strata Table[Stratum]

	derived sync.Map
	family  *family
	amended bool    // by a pack that is not an age
	miscast []Fault // of its recasts
}

// File is what any one TOML file may hold.
type File struct {
	Age    []Age
	Recast []Recast
	Trait  []species.Trait

	Species  []species.Species
	Modifier []species.Modifier

	Item    []item.Item
	Calling []item.Calling
	Status  []item.Status
	School  []item.School
	Decree  []Decree

	Room     []RoomEntry
	Vignette []vignette.Vignette
	Manifest []Manifest
	Ambusher []Ambusher
	Arena    []Arena

	Role      []Role
	Encounter []Encounter
	Duty      []Duty

	Material []tile.Material
	Prop     []tile.Prop
	Drawing  []Drawing
	Music    []Music

	Building []Building
	Trade    []Trade
	Quirk    []Quirk
	Phrase   []Phrase
	Arc      []Arc
	Opening  []Opening

	Biome   []Biome
	Find    []Find
	Stratum []Stratum
}

// sections ties each list of a file to its table.
func (c *Content) sections(f *File) []section {
	return []section{
		fill(&c.Ages, &f.Age, func(e *Age) string { return e.ID }),
		fill(&c.Traits, &f.Trait, func(e *species.Trait) string { return e.ID }),

		fill(&c.Species, &f.Species, func(e *species.Species) string { return e.ID }),
		fill(&c.Modifiers, &f.Modifier, func(e *species.Modifier) string { return e.ID }),

		fill(&c.Items, &f.Item, func(e *item.Item) string { return e.ID }),
		fill(&c.Callings, &f.Calling, func(e *item.Calling) string { return e.ID }),
		fill(&c.Statuses, &f.Status, func(e *item.Status) string { return e.ID }),
		fill(&c.Schools, &f.School, func(e *item.School) string { return e.ID }),
		fill(&c.Decrees, &f.Decree, func(e *Decree) string { return e.ID }),

		fill(&c.Rooms, &f.Room, func(e *RoomEntry) string { return e.ID }),
		fill(&c.Vignettes, &f.Vignette, func(e *vignette.Vignette) string { return e.ID }),
		fill(&c.Manifests, &f.Manifest, func(e *Manifest) string { return e.ID }),
		fill(&c.Ambushers, &f.Ambusher, func(e *Ambusher) string { return e.ID }),
		fill(&c.Arenas, &f.Arena, func(e *Arena) string { return e.ID }),

		fill(&c.Roles, &f.Role, func(e *Role) string { return e.ID }),
		fill(&c.Encounters, &f.Encounter, func(e *Encounter) string { return e.ID }),
		fill(&c.Duties, &f.Duty, func(e *Duty) string { return e.ID }),

		fill(&c.Materials, &f.Material, func(e *tile.Material) string { return e.ID }),
		fill(&c.Props, &f.Prop, func(e *tile.Prop) string { return e.ID }),
		fill(&c.Drawings, &f.Drawing, func(e *Drawing) string { return e.ID }),
		fill(&c.Music, &f.Music, func(e *Music) string { return e.ID }),

		fill(&c.Buildings, &f.Building, func(e *Building) string { return e.ID }),
		fill(&c.Trades, &f.Trade, func(e *Trade) string { return e.ID }),
		fill(&c.Quirks, &f.Quirk, func(e *Quirk) string { return e.ID }),
		fill(&c.Phrases, &f.Phrase, func(e *Phrase) string { return e.ID }),
		fill(&c.Arcs, &f.Arc, func(e *Arc) string { return e.ID }),
		fill(&c.Openings, &f.Opening, func(e *Opening) string { return e.ID }),

		fill(&c.Biomes, &f.Biome, func(e *Biome) string { return e.ID }),
		fill(&c.Finds, &f.Find, func(e *Find) string { return e.ID }),
		fill(&c.Strata, &f.Stratum, func(e *Stratum) string { return e.ID }),
	}
}

// Tiles returns the props, which say what a cell does to walking and sight.
func (c *Content) Tiles() tile.Props { return c.Props.All }

// Tally is what one table holds.
type Tally struct {
	Name string // in the plural
	IDs  []string
}

// Tallies lists every table.
func (c *Content) Tallies() (tallies []Tally) {
	for field, table := range reflect.ValueOf(c).Elem().Fields() {
		if field.IsExported() && table.Kind() == reflect.Struct && field.Name != "Ages" {
			tallies = append(tallies, Tally{strings.ToLower(field.Name), table.FieldByName("IDs").Interface().([]string)})
		}
	}
	return tallies
}

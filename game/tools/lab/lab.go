// Package lab lists the game's generators behind one small interface. The lab's
// page, `inspect` and `map` all see generated things through it.
package lab

import (
	"strings"

	"lawfall/gen/sound"
)

// Generator makes one kind of thing, with the game's own code.
type Generator struct {
	Name, Group, About string
	// Make asks the order for each constraint that it has. The asking is what puts
	// a control on the page.
	Make func(*Order) Result
}

// Result is something generated, and the ways of looking at it.
type Result struct {
	Title string
	Draw  func() *Figure
	Tree  func() []Node
	Data  func() any           // what `inspect` prints, if it knows this kind of thing
	Sound func() []sound.Frame // if it can be heard
	Play  string               // the query of a run that starts in it, if one can
}

// Generators lists them all, from the largest things to the smallest.
func Generators() []Generator {
	return []Generator{
		{"planet", "Land", "An endless run's first: fields on a sphere, of which each cell is a realm.", makePlanet},
		{"continents", "Land", "Drifting plates lift the land, and rain drains it.", makeContinents},
		{"fields", "Land", "Height, population and law, from which all else on the land follows.", makeFields},
		{"regions", "Land", "Named parts of the land, some walled off but for a pass.", makeRegions},
		{"roads", "Land", "Towns, dungeons and the citadel, and the ways between them.", makeRoads},
		{"block", "Land", "Sixteen tiles square, made on demand and with no seam.", makeBlock},
		{"strata", "Land", "The voxels under the land: caverns, seams of ore, buried rivers and magma.", makeStrata},
		{"town", "People", "Walls, streets, lots and buildings, each from the one before.", makeTown},
		{"building", "People", "Rooms and furniture from a manifest.", makeBuilding},
		{"person", "People", "A trade, two quirks, and what they have heard.", makePerson},
		{"history", "People", "The past is simulated, and the quests are planned from it.", makeHistory},
		{"script", "People", "Each people's letters, from a few strokes of one hand.", makeScript},
		{"floor", "Dungeons", "One level of a dungeon, from bare rock to its last key.", makeFloor},
		{"room", "Dungeons", "A chain of entries furnishes it, and says only what it placed.", makeRoom},
		{"ecology", "Dungeons", "A boss, and the species that have a reason to live with it.", makeEcology},
		{"creature", "Art", "A body plan, dressed in parts and colours.", makeCreature},
		{"plant", "Art", "An L-system grows the wood, and the form adds the leaves.", makePlant},
		{"tune", "Art", "One motif for each world, which every mood plays in its own way.", makeTune},
	}
}

// Node is a line of a tree: a value with its unit, or a heading over more lines, or both.
type Node struct {
	Name  string `json:"name"`
	Value any    `json:"value,omitempty"`
	Unit  string `json:"unit,omitempty"`
	Parts []Node `json:"parts,omitempty"`
}

func fact(name string, value any, parts ...Node) Node {
	return Node{Name: name, Value: value, Parts: parts}
}

func measure(name string, value any, unit string) Node {
	if first, rest, _ := strings.Cut(unit, " "); value == 1 {
		unit = strings.TrimSpace(strings.TrimSuffix(first, "s") + " " + rest)
	}
	return Node{Name: name, Value: value, Unit: unit}
}

// listing is a heading that counts what is under it.
func listing[T any](name string, list []T, convert func(T) Node) Node {
	return fact(name, len(list), Each(list, convert)...)
}

// Each converts a list. Its result is never nil, so it prints as [] when empty.
func Each[T, U any](list []T, convert func(T) U) []U {
	converted := make([]U, len(list))
	for i, element := range list {
		converted[i] = convert(element)
	}
	return converted
}

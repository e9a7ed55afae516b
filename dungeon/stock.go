package dungeon

import (
	"slices"

	"lawfall/gen/content"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
	"lawfall/gen/vignette"
)

// stock is the content, sorted once for the generator.
type stock struct {
	loose, standing, traps, shrines shelf               // props
	manifests                       []*content.Manifest // by prop
	decorates                       []bool              // by prop: it is on the loose or the standing shelf
	chests                          []thing             // the containers that can hold the plot

	charts   map[string]*shelf // room entries, by state
	puts     []thing           // by room entry
	scenes   []scene           // by vignette
	everyday map[vignette.Site]*shelf
	puzzles  shelf

	formations []formation // by encounter
}

// thing is a prop, or if there is none a terrain.
type thing struct {
	kind   tile.Kind
	prop   int
	blocks bool // it is not safe to walk on
}

func thingOf(c *content.Content, id string) thing {
	if kind, ok := tile.KindOf(id); ok {
		return thing{kind: kind, blocks: !kind.Safe()}
	}
	return propThing(c, c.Props.Index(id))
}

func propThing(c *content.Content, prop int) thing {
	return thing{prop: prop, blocks: !c.Tiles().Safe(tile.Cell{Kind: tile.Ground, Prop: uint16(prop)})}
}

// shelf is a list of one table's entries that can be drawn from by theme.
type shelf struct {
	all     []int
	byTrait map[string][]int
}

// How strongly picks lean towards the boss's theme.
const (
	favour   = 10 // an entry of the theme is this many times as likely as another
	clueOdds = 5  // to 1, that a clue is drawn from the theme alone
)

func (s *shelf) add(index int, traits []string) {
	if s.byTrait == nil {
		s.byTrait = map[string][]int{}
	}
	s.all = append(s.all, index)
	for _, t := range traits {
		s.byTrait[t] = append(s.byTrait[t], index)
	}
}

// draw picks an entry: any can come, but those of the theme favour times as often.
// It returns -1 if the shelf is empty.
func (s *shelf) draw(r *seed.Rand, theme []string) int {
	if s == nil || len(s.all) == 0 {
		return -1
	}
	var buffer [64]int
	themed := s.themed(buffer[:0], theme)
	n := r.Below(len(s.all) + (favour-1)*len(themed))
	if n < len(s.all) {
		return s.all[n]
	}
	return themed[(n-len(s.all))/(favour-1)]
}

// drawThemed picks an entry of the theme at clueOdds, and else as draw does.
func (s *shelf) drawThemed(r *seed.Rand, theme []string) int {
	var buffer [64]int
	if themed := s.themed(buffer[:0], theme); len(themed) > 0 && !r.OneIn(clueOdds+1) {
		return seed.Pick(r, themed)
	}
	return s.draw(r, theme)
}

func (s *shelf) themed(list []int, theme []string) []int {
	for _, t := range theme {
		earlier := list
		for _, index := range s.byTrait[t] {
			if !slices.Contains(earlier, index) {
				list = append(list, index)
			}
		}
	}
	return list
}

// underground is the trait of the shrines that dungeons have.
const underground = "ruin"

func takeStock(c *content.Content) *stock {
	s := &stock{charts: map[string]*shelf{}, everyday: map[vignette.Site]*shelf{}, formations: readFormations(c)}
	for i := range c.Props.All {
		prop := &c.Props.All[i]
		manifest := c.Manifests.Get(prop.ID)
		s.manifests = append(s.manifests, manifest)
		switch {
		case manifest != nil:
			if manifest.Plot && prop.Solid {
				s.chests = append(s.chests, propThing(c, i))
			}
		case prop.Laid:
		case len(prop.Trap) > 0:
			s.traps.add(i, prop.Traits)
		case len(prop.Use) > 0:
			if slices.Contains(prop.Traits, underground) {
				s.shrines.add(i, prop.Traits)
			}
		case len(c.TraitsOf(prop.Traits, "family", "element")) == 0:
		case prop.Solid:
			s.standing.add(i, prop.Traits)
		default:
			s.loose.add(i, prop.Traits)
		}
	}
	s.decorates = make([]bool, len(c.Props.All))
	for _, prop := range slices.Concat(s.loose.all, s.standing.all) {
		s.decorates[prop] = true
	}
	for i, e := range c.Rooms.All {
		shelve(s.charts, e.In, i, e.Traits)
		s.puts = append(s.puts, thingOf(c, e.Put))
	}
	for i := range c.Vignettes.All {
		v := &c.Vignettes.All[i]
		s.scenes = append(s.scenes, readScene(c, v))
		switch {
		case v.OneIn > 0 || v.Once == vignette.PerWorld:
		case v.IsPuzzle():
			s.puzzles.add(i, v.Traits)
		default:
			shelve(s.everyday, v.Site, i, v.Traits)
		}
	}
	return s
}

func shelve[K comparable](shelves map[K]*shelf, key K, index int, traits []string) {
	if shelves[key] == nil {
		shelves[key] = new(shelf)
	}
	shelves[key].add(index, traits)
}

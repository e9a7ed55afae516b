package world_test

import (
	"slices"
	"strings"
	"testing"

	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/lore"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
	"lawfall/gen/species"
)

func TestATuneHasOneText(t *testing.T) {
	const want = "frail,gloom,decree:7,action:2,comedy:-1,species:giant-rat,name:Old Mégane,trait:brawler,trait:tipsy"
	tune, err := world.ParseTune(" trait:Tipsy, GLOOM,Decree: 7,name:  Old  Mégane ,comedy:-1,,trait:brawler,Species:Giant Rat,action: +2,frail,drama:0")
	if again, _ := world.ParseTune(want); err != nil || tune.String() != want || again != tune {
		t.Errorf("got %q and %v", tune, err)
	}
}

func TestABadTuneNamesItsFault(t *testing.T) {
	for text, cause := range map[string]string{
		"action:3": "from -2 to 2", "action": "from -2 to 2", "action:1,action:2": "twice", "frial": `"frial"`, "frail:2": "no value",
		"trait:old": "needs a character", "name:<b>": "letters", "name:" + strings.Repeat("a", 25): "up to 24", "arc:": "needs a value",
		"name:A,trait:old,trait:wary,trait:proud": "the most is 2", "species:wlof": `"wlof"`, "species:bailiff": `"bailiff"`,
		"decree:0": "from 1 to 20", "decree:21": "from 1 to 20", "decree": "from 1 to 20", "decree:3,decree:4": "twice",
		"biome:moon": `"moon"`, "site:castle": "shrine", "arc:x": `"x"`, "name:A,trait:tall": `"tall"`,
	} {
		tune, err := world.ParseTune(text)
		if err == nil {
			err = tune.Check(builtin)
		}
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v, want a message with %q", text, err, cause)
		}
	}
}

func count[T any](list []T, is func(T) bool) int {
	return len(slices.DeleteFunc(slices.Clone(list), func(e T) bool { return !is(e) }))
}

func TestEachSliderMovesWhatItNames(t *testing.T) {
	measures := [world.Sliders]func(*world.Plan) int{
		world.Action: func(p *world.Plan) (monsters int) {
			for place := range walk(p).near(p.Sites[1].At, 56) {
				monsters += len(place.Monsters)
			}
			return monsters
		},
		world.Mystery: func(p *world.Plan) int { return count(p.Story.Rumours, func(r lore.Rumour) bool { return !r.True }) },
		world.Comedy: func(p *world.Plan) int {
			return count(p.Story.History, func(e lore.Event) bool { return e.Kind == "folly" }) +
				count(p.Town(builtin, 0).People, func(who lore.Person) bool { return builtin.Quirks.Get(who.Quirks[0]).Comic })
		},
		world.Drama: func(p *world.Plan) int {
			return count(p.Story.History, func(e lore.Event) bool { return e.Kind == "war" || e.Kind == "plague" })
		},
		world.Scope: func(p *world.Plan) int { return len(p.Story.History) + len(p.Story.Quests) },
		world.Distance: func(p *world.Plan) (tiles int) {
			for _, site := range p.Sites {
				tiles += min(site.Floors, 1) * site.At.Dist(p.Start)
			}
			return tiles
		},
	}
	for slider, measure := range measures {
		if world.Slider(slider) == world.Horror { // It changes no place, and the rules have its tests.
			continue
		}
		var totals [3]int
		for i := range totals {
			for n := range 12 {
				s := world.Settings{Seed: seed.Code(n)}
				s.Tune.Sliders[slider] = int8((i - 1) * world.SliderReach)
				totals[i] += measure(world.New(builtin, s))
			}
		}
		t.Log(world.SliderNames()[slider], totals)
		if totals[0]*11 >= totals[1]*10 || totals[1]*11 >= totals[2]*10 {
			t.Errorf("%s at its least, usual and most measures %v", world.SliderNames()[slider], totals)
		}
	}
}

func TestWhatIsForcedIsPresent(t *testing.T) {
	present := map[string]func(p *world.Plan, id string) bool{
		"species": func(p *world.Plan, id string) bool {
			for i, site := range p.Sites {
				for _, depth := range []int{1, site.Floors} {
					if site.Floors > 0 && slices.ContainsFunc(p.Floor(builtin, i, depth).Monsters, func(m species.Spawn) bool { return m.Species == id }) {
						return true
					}
				}
			}
			return false
		},
		"biome": func(p *world.Plan, id string) bool {
			return slices.ContainsFunc(slices.Collect(p.Land.Law.Bounds.Points()), func(b grid.Point) bool { return p.Land.BlockBiome(b) == id })
		},
		"site": func(p *world.Plan, kind string) bool {
			site := p.Sites[len(p.Sites)-1]
			find, _ := p.Find(builtin, site.At.Div(overworld.BlockSize))
			return site.Kind == kind && find != nil && find.Kind == kind
		},
		"arc": func(p *world.Plan, id string) bool {
			return slices.ContainsFunc(p.Story.Quests, func(q lore.Quest) bool { return q.Arc == id })
		},
		"opening": func(p *world.Plan, id string) bool { return p.Opening.ID == id },
		"trait": func(p *world.Plan, id string) bool {
			return slices.ContainsFunc(p.Town(builtin, 0).People, func(who lore.Person) bool { return who.Name == "Old Meg" && who.Quirks[0] == id })
		},
	}
	for _, menu := range world.Forceable(builtin) {
		for i, entry := range menu.Entries {
			for n := range sweep.Size(1, 10) {
				tune, err := world.ParseTune("name:Old Meg," + menu.Key + ":" + entry.ID)
				if err != nil || !present[menu.Key](world.New(builtin, world.Settings{Seed: seed.Code(10*i + n), Tune: tune}), entry.ID) {
					t.Errorf("world %d with %s lacks it (%v)", 10*i+n, tune, err)
				}
			}
		}
	}
}

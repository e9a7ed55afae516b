package world_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/lore"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
	"lawfall/gen/species"
)

// That every site can be walked to is TestEverySiteCanBeReachedOnSafeGround.
func TestEveryPlotCanBeFinished(t *testing.T) {
	arcs := map[string]bool{}
	for n, p := range worlds(sweep.Size(100, 20_000)) {
		if quests := p.Story.Quests; len(quests) < 2 || builtin.Arcs.Get(quests[0].Arc).Side {
			t.Fatalf("world %d lacks a story or an errand", n)
		}
		for _, quest := range p.Story.Quests {
			arcs[quest.Arc] = true
			for i, beat := range quest.Beats {
				if beat.Needs>>i != 0 || (beat.Needs == 0) != (i == 0) {
					t.Errorf("world %d: step %d of %s needs %b", n, i, quest.Arc, beat.Needs)
				}
				if !doable(p, beat) {
					t.Errorf("world %d: this cannot be done: %s", n, beat.Task)
				}
			}
		}
	}
	for _, arc := range builtin.Arcs.All {
		if !arcs[arc.ID] {
			t.Errorf("no world has the arc %s", arc.ID)
		}
	}
}

// doable reports whether the generated places hold what a beat asks for.
func doable(p *world.Plan, beat lore.Beat) bool {
	switch site := p.Sites[beat.Site]; beat.How {
	case content.Talk:
		return slices.ContainsFunc(p.Town(builtin, beat.Site).People, func(who lore.Person) bool { return who.Trade == beat.Who })
	case content.Read:
		at := p.Stone(builtin, beat.Site)
		return builtin.Props.All[walk(p).place(at).Map.At(at).Prop].ID == world.StoneProp
	case content.Take:
		floor := p.Floor(builtin, beat.Site, beat.Depth)
		return slices.ContainsFunc(floor.Treasure, func(t item.Treasure) bool {
			return t.Stack == beat.Item && floor.Map.At(t.At).Kind.Safe()
		})
	case content.Face:
		return site.Kind == world.Citadel
	default:
		return site.Kind == world.Dungeon
	}
}

func TestNamesAreUniqueAndInoffensive(t *testing.T) {
	for n, p := range worlds(sweep.Size(100, 1000)) {
		var names []string
		for _, region := range p.Land.Regions {
			names = append(names, region.Name)
		}
		for _, site := range p.Sites {
			names = append(names, site.Name)
		}
		if slices.Sort(names); names[0] == "" || len(slices.Compact(slices.Clone(names))) < len(names) {
			t.Errorf("world %d: places share a name or lack one: %q", n, names)
		}
		for _, site := range p.Sites {
			names = append(names, site.WardenName)
		}
		for _, people := range p.Story.Peoples {
			names = append(names, people.Name, people.God)
		}
		for _, relic := range p.Story.Relics {
			names = append(names, relic.Owner, relic.Stack.Title)
		}
		for _, person := range p.Town(builtin, 0).People {
			names = append(names, person.Name)
		}
		for _, name := range names {
			if lore.Unfit(name) {
				t.Errorf("world %d has the name %q", n, name)
			}
		}
	}
}

func TestARumourIsTrueExactlyWhenItIsMarkedSo(t *testing.T) {
	seen := map[lore.Claim][2]int{}
	for n, p := range worlds(sweep.Size(30, 1000)) {
		masters := map[int]*species.Species{}
		for _, r := range p.Story.Rumours {
			if r.Claim != lore.Crossing && p.Sites[r.Subject].Floors > 0 && masters[r.Subject] == nil {
				masters[r.Subject] = masterOf(p, r.Subject)
			}
			if bearsOut(p, r, masters[r.Subject]) != r.True {
				t.Errorf("world %d: %q is marked %v", n, r.Text, r.True)
			}
			counts := seen[r.Claim]
			counts[map[bool]int{true: 1}[r.True]]++
			seen[r.Claim] = counts
		}
		for _, stone := range p.Story.Stones {
			if !p.Story.Rumours[stone.Rumour].True {
				t.Errorf("world %d: a stone lies: %s", n, stone.Text)
			}
		}
	}
	for _, claim := range []lore.Claim{lore.Holds, lore.Fears, lore.Fights, lore.Hoards, lore.Buries, lore.Crossing} {
		if counts := seen[claim]; (counts[0] == 0) != claim.Charted() || counts[1] <= counts[0] {
			t.Errorf("rumours of a %s are false and true %v times", claim, counts)
		}
	}
}

// masterOf returns what bears the warden's name on a site's last floor, as generated.
func masterOf(p *world.Plan, site int) *species.Species {
	monsters := p.Floor(builtin, site, p.Sites[site].Floors).Monsters
	return builtin.Species.Get(monsters[slices.IndexFunc(monsters, func(m species.Spawn) bool { return m.Name == p.Sites[site].WardenName })].Species)
}

func bearsOut(p *world.Plan, r lore.Rumour, master *species.Species) bool {
	switch r.Claim {
	case lore.Holds:
		return strings.Contains(r.Text, master.Name)
	case lore.Fears:
		return master.Weak == r.Fact && strings.Contains(r.Text, r.Fact)
	case lore.Fights:
		return slices.ContainsFunc(master.Behaviours, func(b species.Behaviour) bool { return string(b.Do) == r.Fact })
	case lore.Hoards:
		return string(p.Sites[r.Subject].Reward) == r.Fact
	case lore.Buries:
		return slices.ContainsFunc(p.Story.Relics, func(relic lore.Relic) bool {
			return relic.Site == r.Subject && strings.Contains(r.Text, relic.Stack.Title)
		})
	}
	for _, pass := range p.Land.Passes {
		for _, town := range p.Sites[:len(p.Land.Towns)] {
			nearest := !slices.ContainsFunc(p.Sites[:len(p.Land.Towns)], func(s world.Site) bool { return s.At.Dist2(pass.At) < town.At.Dist2(pass.At) })
			if nearest && strings.Contains(r.Text, p.Land.Regions[p.Land.RegionAt(pass.At)].Name) &&
				strings.Contains(r.Text, " "+town.At.Toward(pass.At).String()+" of "+town.Name) {
				return true
			}
		}
	}
	return false
}

func TestEverythingSaidIsAWholeSentence(t *testing.T) {
	for n, p := range worlds(sweep.Size(100, 1000)) {
		var said []string
		for _, e := range p.Story.History {
			said = append(said, e.Text)
		}
		for _, r := range p.Story.Rumours {
			said = append(said, r.Text)
		}
		for _, quest := range p.Story.Quests {
			said = append(said, quest.Title+".", quest.Finished)
			for _, beat := range quest.Beats {
				said = append(said, beat.Task+".", beat.Text)
			}
		}
		for _, person := range p.Town(builtin, 0).People {
			for _, line := range []string{person.Hello, person.Work, person.Goal} {
				if slices.Contains(said, line) {
					t.Errorf("world %d: two people say %q", n, line)
				}
				said = append(said, line)
			}
		}
		for _, text := range append(said, p.Story.Quests[0].Unfinished) {
			if len(text) < 4 || !unicode.IsUpper(rune(text[0])) || !strings.ContainsAny(text[len(text)-1:], ".!?") ||
				strings.ContainsAny(text, "{}<>[]|") || strings.Contains(text, "  ") || strings.Contains(strings.ToLower(text), "the the ") {
				t.Errorf("world %d says %q", n, text)
			}
		}
	}
}

func TestHistoryExplainsEveryWardenAndTheTyrant(t *testing.T) {
	for n, p := range worlds(30) {
		for _, site := range p.Sites {
			if !slices.ContainsFunc(p.Story.History, func(e lore.Event) bool {
				if site.Floors > 0 {
					return strings.Contains(e.Text, site.WardenName) && strings.Contains(e.Text, builtin.Species.Get(site.Warden).Name)
				}
				return site.Kind == lore.Cairn || strings.Contains(e.Text, site.Name)
			}) {
				t.Errorf("world %d: history says nothing of %s", n, site.ID)
			}
		}
	}
}

func BenchmarkStory(b *testing.B) {
	p := world.New(builtin, world.Settings{Length: world.Standard})
	var told []lore.Site
	for _, site := range p.Story.Atlas.Sites {
		if site.Kind == world.Town || site.Floors > 0 {
			told = append(told, site)
		}
	}
	for n := 0; b.Loop(); n++ {
		atlas := p.Story.Atlas
		atlas.Sites = slices.Clone(told)
		lore.Write(builtin, seed.Seed(n), &atlas, lore.Taste{}, func(kind string, near grid.Point) lore.Site { return lore.Site{Kind: kind, At: near} }).Spread(builtin, &atlas)
	}
}

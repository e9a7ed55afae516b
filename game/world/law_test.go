package world_test

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
)

// ashore returns the blocks of a world whose middles are land.
func ashore(p *world.Plan) []grid.Point {
	return slices.DeleteFunc(slices.Collect(p.Land.Law.Bounds.Points()), func(b grid.Point) bool {
		return int(p.Land.Height.At(b))*16 < overworld.SeaHeight
	})
}

func firstDungeon(p *world.Plan) int { return len(p.Land.Towns) }

func TestAnIdleRunLosesAThirdOfTheLandAndATown(t *testing.T) {
	least := 100
	for n, p := range worlds(sweep.Size(100, 1000)) {
		law, land, changed := p.Law(builtin, world.Era{Dawns: p.Length.Scale().Dawns}), ashore(p), 0
		for _, block := range land {
			now := builtin.Biomes.Get(law.Land.BlockBiome(block))
			if now.ID != p.Land.BlockBiome(block) {
				changed++
			}
			if band := overworld.LawBand(law.Land.LawNow(overworld.BlockBounds(block).Centre())); !now.Law.Has(band) {
				t.Fatalf("world %d: block %v is %s under band %d of law", n, block, now.ID, band)
			}
		}
		if least = min(least, 100*changed/len(land)); 3*changed < len(land) || !slices.Contains(law.Towns, world.Fallen) {
			t.Errorf("world %d: %d of %d blocks have changed, and the towns are %v", n, changed, len(land), law.Towns)
		}
	}
	t.Logf("at least %d%% of the land changes", least)
}

func TestATownIsBesiegedBeforeItFallsAndFallsWhenForetold(t *testing.T) {
	saved := 0
	for n, p := range worlds(40) {
		was := p.Law(builtin, world.Era{})
		for start := was; !was.Final(); {
			law := was.Later(1)
			for site, state := range law.Towns {
				falls := state == world.Fallen && was.Towns[site] != world.Fallen
				if state < was.Towns[site] || falls && was.Towns[site] != world.Besieged || falls != (start.FallsIn(site) == law.Dawns) {
					t.Errorf("world %d: at dawn %d town %d goes from %v to %v, and was to fall at %d", n, law.Dawns, site, was.Towns[site], state, start.FallsIn(site))
				}
			}
			// Seals taken and warbands broken now lift sieges, and raise no town that has fallen.
			freed := world.Era{Dawns: law.Dawns, Held: make([]int, law.Dawns)}
			for i := range p.Length.Scale().Dungeons {
				freed.Seals = append(freed.Seals, firstDungeon(p)+i)
				freed.Victories = append(freed.Victories, world.Victory{HostID: world.HostID{Kind: world.Warband, Site: firstDungeon(p) + i}, Dawns: law.Dawns})
			}
			for site, state := range p.Law(builtin, freed).Towns {
				if (state == world.Fallen) != (law.Towns[site] == world.Fallen) || state > law.Towns[site] {
					t.Errorf("world %d: at dawn %d the seals turn town %d from %v to %v", n, law.Dawns, site, law.Towns[site], state)
				}
				if state < law.Towns[site] {
					saved++
				}
			}
			was = law
		}
	}
	if saved < 40 {
		t.Errorf("seals lifted only %d sieges", saved)
	}
}

func TestASealRestoresTheLandRoundItsDungeon(t *testing.T) {
	for n, p := range worlds(30) {
		site, dawns := firstDungeon(p), p.Length.Scale().Dawns*2/10
		at, before := p.Sites[site].At.Step(grid.East), p.Law(builtin, world.Era{Dawns: dawns})
		after := p.Law(builtin, world.Era{Dawns: dawns, Seals: []int{site}, Held: make([]int, dawns)})
		if overworld.LawBand(after.Land.LawNow(at)) <= overworld.LawBand(before.Land.LawNow(at)) || after.Unrest(at) >= before.Unrest(at) {
			t.Errorf("world %d: the seal takes the law from %d to %d", n, before.Land.LawNow(at), after.Land.LawNow(at))
		}
		for _, block := range ashore(p) {
			if at := overworld.BlockBounds(block).Centre(); after.Land.LawNow(at) < before.Land.LawNow(at) {
				t.Fatalf("world %d: the seal lowers the law at %v", n, at)
			}
		}
	}
}

func TestABlockDependsOnlyOnItsSeedAddressAndLaw(t *testing.T) {
	first, second := world.New(builtin, world.Settings{Seed: 5}), world.New(builtin, world.Settings{Seed: 5, Difficulty: world.Hard})
	type address struct {
		dawn  int
		block grid.Point
	}
	era := func(dawn int) world.Era {
		return world.Era{Dawns: dawn, Seals: []int{firstDungeon(first)}[:dawn/6], Held: make([]int, 5)}
	}
	var all []address
	made := map[int]*walker{}
	for _, dawn := range []int{0, 3, 4, 7} {
		made[dawn] = walkIn(first, era(dawn))
		for _, block := range ashore(first) {
			all = append(all, address{dawn, block})
			made[dawn].place(block.Mul(overworld.BlockSize))
		}
	}
	seed.Shuffle(seed.Seed(1).Rand(), all)
	for _, a := range all {
		law, start := second.Law(builtin, era(a.dawn)), made[0]
		got := law.Block(a.block)
		if !reflect.DeepEqual(got, made[a.dawn].blocks[a.block]) {
			t.Fatalf("block %v differs at dawn %d", a.block, a.dawn)
		}
		if law.Look(a.block) == start.law.Look(a.block) && !reflect.DeepEqual(got, start.blocks[a.block]) {
			t.Fatalf("block %v has changed by dawn %d, and its look has not", a.block, a.dawn)
		}
		for _, treasure := range got.Treasure {
			if !slices.Contains(start.blocks[a.block].Treasure, treasure) {
				t.Fatalf("dawn %d brings new treasure to block %v", a.dawn, a.block)
			}
		}
	}
}

// fates returns an era at a dawn in which seals are taken, warbands broken and sieges lifted by chance.
func fates(p *world.Plan, r *seed.Rand, was *world.Law) world.Era {
	const sealPercent, victoryPercent = 25, 20
	era := was.Era
	for _, h := range was.Hosts(nil, 0) {
		if r.Percent(victoryPercent) {
			era.Victories = append(era.Victories, world.Victory{HostID: h.HostID, Dawns: era.Dawns})
		}
	}
	if site := firstDungeon(p) + r.Below(p.Length.Scale().Dungeons); r.Percent(sealPercent) && !slices.Contains(era.Seals, site) {
		era.Seals = append(era.Seals, site)
	}
	era.Dawns, era.Held = era.Dawns+1, append(era.Held, len(era.Seals))
	return era
}

// A win needs nothing of a town: only a way on foot to each dungeon and to the citadel, and their floors, which no law changes.
func TestAWorldCanBeWonAtEveryDawnWhicheverTownsFall(t *testing.T) {
	const everySite = 60 // worlds, in which every other site and ferry is walked to as well
	outcomes := map[string]bool{}
	for n, p := range worlds(sweep.Size(8, 5000)) {
		r, blocks := seed.Seed(n).Rand(), map[grid.Point]*content.Place{}
		for law := p.Law(builtin, world.Era{}); !law.Final(); {
			w := walkIn(p, fates(p, r, law))
			maps.DeleteFunc(blocks, func(at grid.Point, _ *content.Place) bool { return w.law.Look(at) != law.Look(at) })
			w.blocks = blocks
			lost := w.sitesUnreached(1)
			if n < everySite {
				lost = w.unreached()
			}
			if lost != nil {
				t.Errorf("world %d: in %+v there is no way to %v", n, w.law.Era, lost)
			}
			law, outcomes[fmt.Sprint(w.law.Towns)] = w.law, true
		}
	}
	if len(outcomes) < 12 {
		t.Errorf("the towns stood in only %d ways", len(outcomes))
	}
}

func TestTheFirstDungeonsAreAboutEquallyNearAndEachSealHasAChoice(t *testing.T) {
	count, even := sweep.Size(40, 1000), 0
	for n, p := range worlds(count) {
		ranks := make([]int, p.Length.Scale().Seals)
		var walks []int
		for _, site := range p.Sites {
			if site.Kind != world.Dungeon {
				continue
			}
			if ranks[site.Rank]++; site.Rank == 0 {
				walks = append(walks, len(walk(p).follow(p.Gate, site.At)))
			}
		}
		if slices.Min(ranks) < 2 {
			t.Errorf("world %d has ranks of %v", n, ranks)
		}
		if slices.Sort(walks); walks[1]-walks[0] <= 20 {
			even++
		}
	}
	if t.Logf("%d of %d worlds have two within 20 steps of each other", even, count); 100*even < 80*count {
		t.Error("too few")
	}
}

// BenchmarkDawn is the law's own work on an epic world: at its first dawn, which surveys the land, and at its last.
func BenchmarkDawn(b *testing.B) {
	p := world.New(builtin, world.Settings{Seed: 1, Length: world.Epic})
	b.Run("first", func(b *testing.B) {
		for b.Loop() {
			fresh := *p
			fresh.Story = &world.Story{Story: p.Story.Story}
			fresh.Law(builtin, world.Era{Dawns: 1})
		}
	})
	b.Run("last", func(b *testing.B) {
		for b.Loop() {
			p.Law(builtin, world.Era{Dawns: p.Length.Scale().Dawns})
		}
	})
}

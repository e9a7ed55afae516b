package world_test

import (
	"reflect"
	"slices"
	"testing"

	"lawfall/game/world"
	"lawfall/gen/lore"
	"lawfall/gen/overworld"
	"lawfall/gen/planet"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
)

func endless(code int) *world.Plan {
	return world.New(builtin, world.Settings{Seed: seed.Code(code), Rules: world.Rules, Length: world.Endless})
}

// post is what a realm's finished land has at one spot of a border.
type post struct {
	height uint16
	sea    bool
	river  uint8
}

func postsTowards(p, next *world.Plan) (posts []post) {
	shape, mesh := p.Province.Cell.Shape(), &p.Land.Mesh
	for i := range planet.Posts {
		n := shape.Post(slices.Index(shape.Neighbours, next.Province.Cell), i)
		posts = append(posts, post{mesh.Relief.At(n), mesh.Ground.At(n) == overworld.Sea, mesh.River.At(n)})
	}
	return posts
}

// Each realm is planned with all its neighbours, in a shuffled order, each from the last. The first twelve are five-sided.
func TestNeighbouringRealmsAgreeAlongTheirBorders(t *testing.T) {
	c, r := builtin, seed.Seed(1).Rand()
	borders, coasts, rivers, peoples := 0, 0, 0, 0
	for n := 0; borders < sweep.Size(260, 10_000); n++ {
		last := endless(n)
		middle, on := planet.Cell(n), last.Province.Planet
		if n >= planet.Pentagons { // Coming to land from anywhere finds coasts and heartlands alike.
			middle = on.Landfall(planet.Towards(planet.Cell(r.Below(planet.Cells)).Centre(), on.Throne.Centre()))
		}
		cells := append(middle.Shape().Neighbours, middle)
		seed.Shuffle(r, cells)
		var plans []*world.Plan
		for _, cell := range cells {
			last = last.At(c, on.Address(cell))
			for _, other := range plans {
				if !slices.Contains(cell.Shape().Neighbours, other.Province.Cell) {
					continue
				}
				own, theirs := postsTowards(last, other), postsTowards(other, last)
				if slices.Reverse(theirs); !slices.Equal(own, theirs) {
					t.Fatalf("seed %d: realms %d and %d differ:\n%v\n%v", n, cell, other.Province.Cell, own, theirs)
				}
				native := &other.Story.Peoples[0]
				if !slices.ContainsFunc(last.Story.Peoples, func(p lore.People) bool { return p.Name == native.Name && reflect.DeepEqual(p.Script, native.Script) }) {
					t.Fatalf("seed %d: realm %d knows nothing of the %s next door", n, cell, native.Name)
				}
				borders++
				coasts += flag(slices.ContainsFunc(own, func(p post) bool { return p.sea != own[0].sea }))
				rivers += flag(slices.ContainsFunc(own, func(p post) bool { return p.river > 0 }))
				peoples += flag(last.Province.People != other.Province.People)
			}
			plans = append(plans, last)
		}
		if again := last.At(c, plans[0].Province.ID()); !reflect.DeepEqual(again.Land.Mesh, plans[0].Land.Mesh) || !reflect.DeepEqual(again.Sites, plans[0].Sites) {
			t.Fatalf("seed %d: realm %d depends on the order of visiting", n, cells[0])
		}
	}
	t.Logf("%d borders: %d cross a coast, %d a river, and %d part two peoples", borders, coasts, rivers, peoples)
	if min(coasts, rivers, peoples) < borders/30 {
		t.Error("too few borders have anything to agree on")
	}
}

func flag(set bool) int {
	if set {
		return 1
	}
	return 0
}

func TestMakingForTheThroneComesToItAndThenToAnotherAge(t *testing.T) {
	const most = 6 // realms
	for code := range sweep.Size(8, 400) {
		c, plan := builtin, endless(code)
		for realms := 1; !plan.Province.IsThrone(); realms++ {
			if plan = plan.At(c, plan.Voyages()[0].To); realms > most || !plan.Province.Planet.Habitable(plan.Province.Cell) {
				t.Fatalf("seed %d: realm number %d is %d", code, realms+1, plan.Province.Cell)
			}
		}
		onward := plan.Voyages()
		if next, err := plan.ContentAt(c, onward[0].To); err != nil || len(onward) != 1 || onward[0].By != world.BySky || next.Age().ID == c.Age().ID {
			t.Errorf("seed %d: the throne leads to %v (%v)", code, onward, err)
		}
	}
}

// BenchmarkReady plans the same number of sprints, of endless runs with their planets, and of realms that a voyage leads to.
func BenchmarkReady(b *testing.B) {
	const sample = 40
	var from [sample]*world.Plan
	var to [sample]uint64
	for code := range sample {
		from[code] = endless(code)
		to[code] = from[code].Voyages()[0].To
	}
	for name, plan := range map[string]func(code int){
		"sprint": func(code int) { world.New(builtin, world.Settings{Seed: seed.Code(code), Rules: world.Rules}) },
		"planet": func(code int) { endless(code) },
		"realm":  func(code int) { from[code].At(builtin, to[code]) },
	} {
		b.Run(name, func(b *testing.B) {
			for n := 0; b.Loop(); n++ {
				plan(n % sample)
			}
		})
	}
}

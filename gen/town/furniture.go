package town

import (
	"slices"

	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// The sources of a town's treasure. To take what is Owned is theft.
const (
	Owned   = "owned"
	ForSale = "shop"
)

func (b *builder) furnish(r *seed.Rand, kind *content.Building, l lot) {
	hall, last := l.rooms[0], l.rooms[len(l.rooms)-1]
	work := b.reserve(hall, grid.Pt(hall.Centre().X-1, hall.Min.Y))
	b.stock(r, kind, hall)
	for i, room := range l.rooms {
		for _, f := range kind.Rooms[i].Furniture {
			b.arrange(r, room, f)
		}
	}
	if len(kind.Trades) == 0 {
		return
	}
	post := Post{Trade: seed.Pick(r, kind.Trades), Work: work, Haunt: work, Home: work}
	if kind.Weight > 0 { // a dwelling's people go out by day
		post.Home = b.reserve(last, last.Centre())
		post.Work = l.at
		b.kept.Set(l.at, true)
	}
	b.Posts = append(b.Posts, post)
}

// reserve keeps clear the free tile of a room that is nearest to a point.
func (b *builder) reserve(room grid.Rect, near grid.Point) grid.Point {
	best, gap := near, grid.Unreached
	for p := range room.Points() {
		if d := p.Dist2(near); d < gap && b.open(p) && !b.kept.At(p) {
			best, gap = p, d
		}
	}
	b.kept.Set(best, true)
	return best
}

// arrange places one line of a room's manifest, as far as there is space.
func (b *builder) arrange(r *seed.Rand, room grid.Rect, f content.Furniture) {
	var spots []grid.Point
	for p := range room.Points() {
		if suits(room, p, f.Place) {
			spots = append(spots, p)
		}
	}
	left := len(spots)
	if f.Place != "rows" {
		seed.Shuffle(r, spots)
		left = max(r.Between(f.Least, f.Most), 1-f.Most)
	}
	if f.Place == "back" && f.Most == 0 {
		slices.SortStableFunc(spots, func(p, q grid.Point) int { return p.Dist2(room.Centre()) - q.Dist2(room.Centre()) })
	}
	for _, p := range spots {
		if left == 0 || f.Round != "" && b.Map.At(p.Step(grid.West)).Prop+b.Map.At(p.Step(grid.East)).Prop != 0 || !b.block(p, f.Prop) {
			continue
		}
		left--
		for _, q := range []grid.Point{p.Step(grid.West), p.Step(grid.East)} {
			if room.Has(q) && b.block(q, f.Round) && f.Place == "middle" {
				b.haunts = append(b.haunts, q)
			}
		}
		if f.Holds != "" {
			b.belong(r, f.Holds, b.reserve(room, p))
		}
	}
}

func suits(room grid.Rect, p grid.Point, place string) bool {
	side, end := p.X == room.Min.X || p.X == room.Max.X-1, p.Y == room.Min.Y || p.Y == room.Max.Y-1
	switch place {
	case "back":
		return p.Y == room.Min.Y
	case "corner":
		return side && end
	case "wall":
		return side || end
	case "rows":
		return (p.Y-room.Min.Y)%2 == 0 && p.Y > room.Min.Y && p.X != room.Centre().X
	}
	return !side && !end
}

// belong lays down something of the household's, more of it where people are many.
func (b *builder) belong(r *seed.Rand, what string, at grid.Point) {
	stack := item.Stack{ID: what, Count: 1}
	switch entry := b.c.Items.Get(what); {
	case entry == nil:
		stack = b.c.Loot(r, item.Rarity(what), b.plan.Level)
	case entry.Kind == item.Gold:
		stack.Count = r.Between(5, 10+b.plan.Population/12)
	}
	if stack.ID != "" && b.open(at) {
		b.Treasure = append(b.Treasure, item.Treasure{Stack: stack, At: at, Source: Owned})
	}
}

// Price returns what a town asks for something of that value. Goods are dear where
// the roads are unsafe, and where there are few to compete for custom.
func Price(value, law, population int) int {
	percent := 80 + (255-law)/4 + (255-population)/8
	return max(1, value*percent/100)
}

// stock lays a shop's wares on rugs along its side walls. More people mean more
// wares, and less law means that more of them are rare.
func (b *builder) stock(r *seed.Rand, kind *content.Building, hall grid.Rect) {
	var wares []item.Stack
	for _, id := range kind.Staples {
		wares = append(wares, item.Stack{ID: id, Count: 1})
	}
	for n := 1 + int(b.plan.Size); n > 0 && len(kind.Sells) > 0; n-- {
		rarity := item.Common
		if r.Percent(10 + (255-b.plan.Law)/4) {
			rarity = item.Rare
		}
		ware := b.c.LootOf(r, kind.Sells[n%len(kind.Sells)], rarity, b.plan.Level)
		if ware.ID != content.Gold && !slices.Contains(wares, ware) {
			wares = append(wares, ware)
		}
	}
	for p := range hall.Points() {
		if len(wares) == 0 || p.Y == hall.Min.Y || p.X != hall.Min.X && p.X != hall.Max.X-1 || b.kept.At(p) {
			continue
		}
		b.kept.Set(p, true)
		b.Map.SetKind(p, tile.Carpet)
		price := Price(b.c.Value(wares[0]), b.plan.Law, b.plan.Population)
		b.Treasure = append(b.Treasure, item.Treasure{Stack: wares[0], At: p, Source: ForSale, Price: price})
		wares = wares[1:]
	}
}

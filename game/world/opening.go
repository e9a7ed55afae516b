package world

import (
	"cmp"
	"slices"
	"unicode"

	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/lore"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
	"lawfall/gen/vignette"
)

// Opening is the scene in which the run begins, as it lies on the land and with its words filled in.
type Opening struct {
	content.Opening
	Area   grid.Rect // with its margin
	Pieces []Piece
	Tiles  tile.Map // Void but for what is drawn, and its margin
}

// Piece is what a tile of the opening holds at the start, or is given by a cue.
type Piece struct {
	content.Fixing
	At     grid.Point
	Turn   int
	Person *lore.Person // if Who is a trade
}

// OpeningLoot is the source of the treasure that lies in the opening.
const OpeningLoot = "opening"

// findGate notes where the road to the first dungeon leaves the town.
func (p *Plan) findGate() {
	p.Gate = p.Sites[0].Size.Gate(p.Sites[0].At, p.facing(0))
}

// stageOpening picks the run's opening, and sets it out near the gate.
func (p *Plan) stageOpening(c *content.Content) {
	s, o := p.seed("opening"), &p.Opening
	suited := c.OpeningsFor(p.Length.Scale().Siege())
	o.Opening = *cmp.Or(c.Openings.Get(p.Tune.Opening), suited[s.Below(len(suited))])
	drawing, _ := o.Drawing(nil) // The content is checked.
	var last grid.Point
	for _, cell := range drawing.Cells {
		last = grid.Pt(max(last.X, cell.At.X), max(last.Y, cell.At.Y))
	}
	middle, faces := p.findStage(o.At, last)
	onLand := func(at grid.Point) grid.Point { return middle.Add(vignette.Turn(at.Sub(last.Div(2)), int(faces)/2)) }
	lay := func(d vignette.Drawing, turn int) {
		for _, cell := range d.Cells {
			luck := s.Nth(turn).Nth(int(cell.Glyph))
			if !unicode.IsUpper(cell.Glyph) {
				luck = luck.At(cell.At.X, cell.At.Y)
			}
			piece := Piece{At: onLand(cell.At), Turn: turn}
			piece.Fixing, _ = c.Fix(cell.Choices[luck.Below(len(cell.Choices))])
			if c.Species.Get(piece.Who) == nil && piece.Who != "" {
				piece.Person = new(p.Story.Stranger(c, s.Nth(len(o.Pieces)), piece.Who))
			}
			o.Pieces = append(o.Pieces, piece)
		}
	}
	lay(drawing, 0)
	p.Start, o.Area = onLand(drawing.WayIn), grid.Around(onLand(grid.Point{}), 1).Union(grid.Around(onLand(last), 1))
	o.chart()
	p.Land.Posts = slices.DeleteFunc(p.Land.Posts, func(post overworld.Post) bool { return post.At.Dist(p.Start) <= ShelterRadius+overworld.PostReach })
	for i := range o.Cues {
		cued, _ := o.Drawing(&o.Cues[i])
		lay(cued, o.Cues[i].Turn)
	}
	o.word(lore.NewTeller(c, s), p.Story.Local(c, &p.Story.Atlas, 0).With("home", p.Sites[0].Name))
}

// pastTheStart cuts a first warband's route short if its second half, which is marched during the run, passes the opening
// or another first dungeon. So none comes between a newcomer and the first boon. It keeps at least the last waypoint.
func (p *Plan) pastTheStart(home grid.Point, route []grid.Point) []grid.Point {
	const berth = 16 // tiles
	for i := len(route) - 1; i >= len(route)/2; i-- {
		at := route[i]
		if p.Start.Dist(at) <= berth || slices.ContainsFunc(p.Sites, func(s Site) bool { return s.Kind == Dungeon && s.Rank == 0 && s.At != home && s.At.Dist(at) <= berth }) {
			return route[min(i+1, len(route)-1):]
		}
	}
	return route
}

// chart draws the pieces inside a margin of open ground, so that whatever led through the scene can go round it.
func (o *Opening) chart() {
	o.Tiles = tile.NewMap(o.Area)
	for _, piece := range o.Pieces {
		for q := range grid.Around(piece.At, 1).Points() {
			o.Tiles.SetKind(q, tile.Ground)
		}
	}
	for _, piece := range o.Pieces {
		o.Tiles.Set(piece.At, tile.Cell{Kind: max(piece.Cell.Kind, tile.Ground), Prop: piece.Cell.Prop})
	}
}

// word fills the opening's text. {name} is its first person who is more than a bystander.
func (o *Opening) word(teller *lore.Teller, words lore.Words) {
	if i := slices.IndexFunc(o.Pieces, func(piece Piece) bool { return piece.Person != nil && piece.Bearing != content.Bystander }); i >= 0 {
		words = words.With("name", o.Pieces[i].Person.Name)
	}
	o.Cues = slices.Clone(o.Cues)
	lines := []*string{&o.Text, &o.Task, &o.Won, &o.Lost, &o.Thanks}
	for i := range o.Cues {
		lines = append(lines, &o.Cues[i].Text)
	}
	for _, line := range lines {
		*line = teller.Fill(*line, words)
	}
}

// open lays whatever part of the opening falls in a block. Its creatures are not among
// the block's monsters, since the rules keep them.
func (p *Plan) open(c *content.Content, place *content.Place) {
	o, m := &p.Opening, &place.Map
	if o.Area.Intersect(m.Bounds).Empty() {
		return
	}
	for at := range o.Area.Intersect(m.Bounds).Points() {
		if cell := m.At(at); o.Tiles.At(at).Kind != tile.Void && !c.Tiles().Safe(cell) && !p.spared(c, at, cell) {
			m.Set(at, tile.Cell{Kind: map[bool]tile.Kind{true: tile.Shallows, false: tile.Ground}[cell.Kind == tile.Water], Material: cell.Material})
		}
	}
	for i := range o.Pieces {
		piece := &o.Pieces[i]
		if piece.Turn > 0 || !m.Bounds.Has(piece.At) {
			continue
		}
		if !p.spared(c, piece.At, m.At(piece.At)) {
			m.Set(piece.At, o.over(c, piece, m.At(piece.At)))
		}
		if piece.Loot != "" && c.Tiles().Safe(m.At(piece.At)) {
			place.Treasure = append(place.Treasure, item.Treasure{Stack: openingLoot(c, p.seed("opening loot").Nth(i).Rand(), piece.Loot), At: piece.At, Source: OpeningLoot})
		}
	}
}

// over returns the cell that a piece makes of the land's.
func (o *Opening) over(c *content.Content, piece *Piece, land tile.Cell) tile.Cell {
	cell, material := o.Tiles.At(piece.At), o.Ground
	if o.At == content.AtGate && paved(land.Kind) {
		if piece.Open(c) {
			land.Prop = cell.Prop
		}
		return land
	}
	if cell.Kind.Solid() || cell.Kind == tile.Door || cell.Kind == tile.Boards {
		material = o.Walls
	}
	if cell.Material = land.Material; material != "" {
		cell.Material = uint8(c.Materials.Index(material))
	}
	return cell
}

// spared reports whether a tile is one that no opening may change: a town's, a dungeon's, or a landmark of the story.
func (p *Plan) spared(c *content.Content, at grid.Point, cell tile.Cell) bool {
	if town := p.TownAt(at); town >= 0 && p.Town(c, town).Within.Has(at) {
		return true
	}
	return slices.Contains([]string{StoneProp, BarrowProp, "ferry"}, c.Props.IDs[cell.Prop]) ||
		slices.ContainsFunc(p.Sites, func(s Site) bool { return s.Floors > 0 && s.At.Dist(at) <= s.Radius })
}

func openingLoot(c *content.Content, r *seed.Rand, loot string) item.Stack {
	switch loot {
	case content.Gear:
		return c.LootOf(r, seed.Pick(r, []item.Kind{item.Weapon, item.Armour, item.Wand, item.Charm}), item.Common, 1)
	case content.Gold:
		return content.Coins(r, 2)
	}
	return item.Stack{ID: loot, Count: 1}
}

// throughOpening leads a route round the opening's walls: each leg that touches the scene gains the steps that lie in it.
func (p *Plan) throughOpening(c *content.Content, from grid.Point, route []grid.Point) (way []grid.Point) {
	o := &p.Opening
	var search grid.Search
	var walkable []grid.Point
	inside := func(q grid.Point) bool { return o.Tiles.At(q).Kind != tile.Void && !p.spared(c, q, tile.Cell{}) }
	open := func(q grid.Point) bool { return !inside(q) || c.Tiles().Safe(o.Tiles.At(q)) }
	for i, to := range route {
		if inside(from) && inside(to) && i < len(route)-1 { // From within, the way out is the shortest.
			continue
		}
		leg := grid.Around(from, 0).Union(grid.Around(to, 0))
		if !leg.Intersect(o.Area).Empty() {
			if walkable == nil {
				walkable = slices.DeleteFunc(slices.Clone(search.Flood(o.Area.Grow(1), o.Area.W()*o.Area.H(), open, o.Area.Min.Step(grid.NorthWest))), func(q grid.Point) bool { return !inside(q) })
			}
			if inside(to) && i < len(route)-1 {
				to = slices.MinFunc(walkable, func(a, b grid.Point) int { return a.Dist2(to) - b.Dist2(to) })
			}
			cost := func(q grid.Point) int { return map[bool]int{true: 1}[open(q)] }
			steps := search.Cheapest(leg.Union(o.Area).Grow(1), from, cost, func(q grid.Point) bool { return q == to })
			way = append(way, slices.DeleteFunc(steps, func(q grid.Point) bool { return !inside(q) })...)
		}
		from, way = to, append(way, to)
	}
	return slices.Compact(way)
}

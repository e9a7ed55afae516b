package world

import (
	"cmp"
	"slices"

	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/lore"
	"lawfall/gen/overworld"
	"lawfall/gen/tile"
	"lawfall/gen/town"
)

// Settlement is a town and the person at each of its posts. Nothing changes it.
type Settlement struct {
	*town.Town
	People []lore.Person
}

// hinterland is how many blocks round a town feed it.
const hinterland = 4

// TownPopulation returns how many people a town has, from 0 to 255: the mean of the
// land round it.
func (p *Plan) TownPopulation(site int) int {
	sum, area := 0, grid.Around(p.Sites[site].At.Div(overworld.BlockSize), hinterland)
	for block := range area.Points() {
		sum += int(p.Land.Population.At(block))
	}
	return sum / (area.W() * area.H())
}

// townSize returns how large a town is. The first always has a wall.
func (p *Plan) townSize(site int) town.Size {
	if site == 0 {
		return max(town.SizeFor(p.TownPopulation(site)), town.Walled)
	}
	return town.SizeFor(p.TownPopulation(site))
}

// TownAt returns the town whose land holds a tile, or -1.
func (p *Plan) TownAt(at grid.Point) int {
	for i := range p.Land.Towns {
		if p.Sites[i].At.Dist(at) <= town.Reach && p.townBounds(i).Has(at) {
			return i
		}
	}
	return -1
}

func (p *Plan) townBounds(site int) grid.Rect { return p.Sites[site].Size.Bounds(p.Sites[site].At) }

// facing returns where the road from a town to the first dungeon, or to its besiegers' land, leaves its own.
func (p *Plan) facing(site int) grid.Point {
	onward := p.firstDungeon().At
	if p.Length.Scale().Siege() {
		onward = p.Land.Pole
	}
	for _, at := range p.Land.Route(p.Sites[site].At, onward) {
		if !p.townBounds(site).Has(at) {
			return at
		}
	}
	return onward
}

// Town builds a town and its people the first time that it is asked for.
func (p *Plan) Town(c *content.Content, site int) *Settlement {
	built, ok := p.Story.towns.Load(site)
	if !ok {
		built, _ = p.Story.towns.LoadOrStore(site, p.BuildTown(c, site, p.TownPlan(c, site)))
	}
	return built.(*Settlement)
}

// TownPlan returns the constraints on a town, which are good for building it once.
func (p *Plan) TownPlan(c *content.Content, site int) town.Plan {
	s, bounds := &p.Sites[site], p.townBounds(site)
	ground := tile.NewMap(bounds)
	blocks := grid.Rect{Min: bounds.Min.Div(overworld.BlockSize), Max: bounds.Max.Step(grid.NorthWest).Div(overworld.BlockSize).Step(grid.SouthEast)}
	for block := range blocks.Points() {
		bare := p.Land.Fill(c, block)
		p.Land.Pave(c, &bare)
		ground.Paste(bare.Grid)
	}
	teller, words := lore.NewTeller(c, p.seed("signs").Nth(site)), p.Story.Local(c, &p.Story.Atlas, site)
	return town.Plan{
		Centre: s.At, Size: s.Size, Ground: ground, Facing: p.facing(site),
		Law: p.Land.LawAt(s.At), Population: p.TownPopulation(site), Level: p.Land.Level(s.At) + 1,
		Height: p.Land.HeightAt, Density: p.Land.PopulationAt,
		Name: func(b *content.Building) string {
			return cmp.Or(teller.Say("sign."+b.ID, words), teller.Fill(b.Name, nil))
		},
		Needs: p.needs(site),
	}
}

// BuildTown builds a town and its people afresh.
func (p *Plan) BuildTown(c *content.Content, site int, plan town.Plan) *Settlement {
	built := town.Generate(c, p.seed("towns").Nth(site), plan)
	var trades []string
	for _, post := range built.Posts {
		trades = append(trades, post.Trade)
	}
	var guest lore.Guest
	if site == 0 {
		guest = lore.Guest{Name: p.Tune.Name, Quirks: p.Tune.Traits}
	}
	return &Settlement{built, p.Story.Populate(c, &p.Story.Atlas, site, trades, guest)}
}

// needs returns the trades that a town must have, for the plot or for the player's
// own character.
func (p *Plan) needs(site int) (trades []string) {
	for _, quest := range p.Story.Quests {
		for _, beat := range quest.Beats {
			if beat.Site == site && beat.Who != "" {
				trades = append(trades, beat.Who)
			}
		}
	}
	if site == 0 && p.Tune.Name != "" {
		trades = append(trades, lore.GuestTrade)
	}
	return trades
}

// throughTowns replaces the waypoints that lie in a town by a way along its streets.
func (p *Plan) throughTowns(c *content.Content, from grid.Point, route []grid.Point) (way []grid.Point) {
	for len(route) > 0 {
		site := max(p.TownAt(from), p.TownAt(route[0]))
		if site < 0 {
			from, way, route = route[0], append(way, route[0]), route[1:]
			continue
		}
		leave := slices.IndexFunc(route, func(at grid.Point) bool { return p.TownAt(at) != site })
		if leave < 0 {
			leave = len(route) - 1
		}
		way = append(append(way, p.Town(c, site).Way(c, from, route[leave])...), route[leave])
		from, route = route[leave], route[leave+1:]
	}
	return slices.Compact(way)
}

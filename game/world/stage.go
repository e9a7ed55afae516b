package world

import (
	"slices"

	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/tile"
)

// What makes ground a poor stage for an opening, against one for each tile that it is from the gate or off the way.
const (
	stageRoughCost = 3    // for each sample of water or barrier, or on another terrace
	stageRoadCost  = 8    // for each sample by a road
	stageLegCost   = 10   // for each leg by which the walk on from it goes out of the way
	stageBiasCost  = 3    // for each tile by which it is nearer to one first dungeon than to another
	stageTakenCost = 1000 // for a site or a post in its place
	stageSamples   = 3    // tiles between samples
	stageGap       = 3    // tiles from the town's land, at least
	stageStops     = 3    // waypoints beyond the town that are tried
	stageAside     = 6    // tiles between the places that are tried round each
)

// findStage returns where the middle of an opening lies and which way its top faces, given its last tile.
// A wild one lies beside the ways to the first dungeons, as near to one as to another, and faces
// east or west, which most screens show furthest.
func (p *Plan) findStage(setting content.Setting, last grid.Point) (grid.Point, grid.Dir) {
	walls := p.townBounds(0)
	if setting == content.AtGate {
		sides := grid.Sides()
		out := slices.MinFunc(sides[:], func(a, b grid.Dir) int { return roomTo(walls, p.Gate, a) - roomTo(walls, p.Gate, b) })
		return p.Gate.Add(out.Offset().Mul(last.Y - last.Y/2 + 1)), out
	}
	half := max(last.X, last.Y)/2 + 1
	best, least := p.Gate, grid.Unreached
	var goals, stops []grid.Point
	var onward grid.Point
	for i := range p.Sites {
		if site := &p.Sites[i]; site.Kind == Dungeon && site.Rank == 0 {
			way := slices.DeleteFunc(p.Land.Route(p.Sites[0].At, site.At), walls.Has)
			goals, stops, onward = append(goals, site.At), append(stops, way[:min(len(way), stageStops)]...), onward.Add(site.At)
		}
	}
	for _, stop := range stops {
		for off := range grid.Around(grid.Point{}, 2).Points() {
			at := stop.Add(off.Mul(stageAside))
			if cost := at.Dist(p.Gate) + at.Dist(stop) + stageBiasCost*bias(at, goals); cost < least && grid.Around(at, half+stageGap).Intersect(walls).Empty() {
				if cost += p.roughness(grid.Around(at, half)); cost >= least {
					continue
				}
				if cost += p.detour(at, half, goals, least-cost); cost < least {
					best, least = at, cost
				}
			}
		}
	}
	if onward.Div(len(goals)).X < best.X {
		return best, grid.West
	}
	return best, grid.East
}

// bias returns how much nearer a tile is to the nearest of some goals than to the furthest.
func bias(at grid.Point, goals []grid.Point) int {
	nearest, furthest := grid.Unreached, 0
	for _, goal := range goals {
		nearest, furthest = min(nearest, at.Dist(goal)), max(furthest, at.Dist(goal))
	}
	return furthest - nearest
}

// roomTo returns how many steps in a direction leave a rectangle.
func roomTo(r grid.Rect, from grid.Point, d grid.Dir) (steps int) {
	for ; r.Has(from); from = from.Step(d) {
		steps++
	}
	return steps
}

// roughness is what counts against an area as a stage.
func (p *Plan) roughness(area grid.Rect) (cost int) {
	land, middle := p.Land, area.Centre()
	taken := slices.ContainsFunc(p.Sites[1:], func(s Site) bool { return area.Grow(s.Radius + 1).Has(s.At) }) ||
		slices.ContainsFunc(land.Posts, func(post overworld.Post) bool { return area.Grow(overworld.PostReach).Has(post.At) })
	if taken || land.Bounds().Intersect(area) != area {
		return stageTakenCost
	}
	for y := area.Min.Y; y < area.Max.Y; y += stageSamples {
		for x := area.Min.X; x < area.Max.X; x += stageSamples {
			at := grid.Pt(x, y)
			if land.TerrainAt(at) != tile.Ground || land.Tier(at) != land.Tier(middle) {
				cost += stageRoughCost
			}
			if land.Going(at) != tile.Ground {
				cost += stageRoadCost
			}
		}
	}
	return cost
}

// detour is what counts against a stage that a river or a barrier parts from a first dungeon, on any side.
// It looks no further once that is enough to rule the stage out.
func (p *Plan) detour(middle grid.Point, half int, goals []grid.Point, enough int) (cost int) {
	const slack = 2 // legs
	for d := range grid.Dirs {
		if cost >= enough {
			break
		}
		from, goal := middle.Add(d.Offset().Mul(half-int(d&1)*half/2)), goals[int(d)/2%len(goals)]
		route := p.Land.Route(from, goal)
		if route == nil {
			return stageTakenCost
		}
		cost = max(cost, stageLegCost*(len(route)-from.Dist(goal)/overworld.Spacing-slack))
	}
	return cost
}

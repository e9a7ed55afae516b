package lab

import (
	"maps"
	"slices"

	"lawfall/dungeon"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/lore"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// object is one JSON object, in the form that `inspect` promises.
type object = map[string]any

func pair(p grid.Point) [2]int { return [2]int{p.X, p.Y} }

func worldObject(c *content.Content, plan *world.Plan, law *world.Law) object {
	land, blocks := law.Land, slices.Collect(plan.Land.Law.Bounds.Points())
	numbers := func(field grid.Grid[uint8]) []int { return Each(field.Cells, func(n uint8) int { return int(n) }) }
	o := object{
		"seed": plan.Seed.String(), "rules": world.Rules, "size": land.Size, "start": pair(plan.Start),
		"dawn": law.Dawns, "law": Each(blocks, func(b grid.Point) int { return land.LawNow(middle(b)) }),
		"population": numbers(land.Population), "height": numbers(land.Height),
		"biome": Each(blocks, land.BlockBiome),
		"sites": Each(plan.Sites, func(s world.Site) object {
			site := object{"id": s.ID, "kind": s.Kind, "name": s.Name, "at": pair(s.At)}
			if s.Kind == world.Town {
				site["state"] = law.State(plan.TownAt(s.At)).String()
			}
			if s.Floors > 0 {
				site["floors"], site["level"], site["warden"], site["reward"] = s.Floors, s.Level, s.Warden, s.Reward
			}
			return site
		}),
		"history": Each(plan.Story.History, func(e lore.Event) object {
			return object{"year": e.Year, "kind": e.Kind, "site": plan.Sites[e.Site].ID, "text": e.Text}
		}),
		"sinkholes": Each(plan.Ground(c).Sinkholes(land.Bounds()), pair),
		"story":     storyObjects(plan),
		"rumours":   Each(plan.Story.Rumours, func(r lore.Rumour) object { return object{"text": r.Text, "true": r.True} }),
	}
	if plan.Province != nil {
		maps.Copy(o, realmObject(plan.Province))
		o["borders"] = borderObjects(plan)
	}
	return o
}

// storyObjects lists every quest's beats. Each one's needs are steps of the same quest.
func storyObjects(plan *world.Plan) []object {
	beats := []object{}
	for _, quest := range plan.Story.Quests {
		for i, beat := range quest.Beats {
			needs := []int{}
			for j := range i {
				if beat.Needs>>j&1 != 0 {
					needs = append(needs, j)
				}
			}
			beats = append(beats, object{
				"arc": quest.Arc, "quest": quest.Title, "step": i, "needs": needs,
				"site": plan.Sites[beat.Site].ID, "task": beat.Task, "text": beat.Text,
			})
		}
	}
	return beats
}

func symbol(props tile.Props, cell tile.Cell) byte {
	switch {
	case cell.Kind == tile.LockedDoor:
		return 'L'
	case props.Solid(cell):
		return '#'
	case !props.Safe(cell):
		return '~'
	case cell.Kind == tile.Door || cell.Kind == tile.OpenDoor:
		return '+'
	}
	return '.'
}

func mapObject(c *content.Content, p *content.Place, isFloor bool) object {
	corner := p.Map.Bounds.Min
	symbols := Each(p.Map.Cells, func(cell tile.Cell) byte { return symbol(c.Tiles(), cell) })
	rows := Each(slices.Collect(slices.Chunk(symbols, p.Map.Bounds.W())), func(row []byte) string { return string(row) })
	monsters := Each(p.Monsters, func(m species.Spawn) object {
		kind := c.Species.Get(m.Species)
		traits := append([]string{kind.Family}, kind.Traits...)
		monster := object{"species": m.Species, "level": m.Level, "at": pair(m.At.Sub(corner))}
		if modifier := c.Modifiers.Get(m.Modifier); modifier != nil {
			monster["modifier"], traits = m.Modifier, append(traits, modifier.Traits...)
		}
		slices.Sort(traits)
		monster["traits"] = slices.Compact(traits)
		if isFloor {
			monster["ecology"], monster["boss"] = m.Ecology, m.Boss
		}
		return monster
	})
	treasure := Each(p.Treasure, func(t item.Treasure) object {
		return object{"item": t.ID, "count": t.Count, "value": c.Value(t.Stack), "at": pair(t.At.Sub(corner)), "source": t.Source}
	})
	return object{"rows": rows, "monsters": monsters, "treasure": treasure}
}

func floorObject(c *content.Content, floor *dungeon.Floor, name string) object {
	o := mapObject(c, &floor.Place, true)
	o["place"], o["architecture"] = name, floor.Architecture
	o["entry"], o["exit"] = pair(floor.Entry), pair(floor.Exit)
	o["locks"] = Each(floor.Locks, func(l dungeon.Lock) object { return object{"at": pair(l.At), "key": pair(l.Key)} })
	o["rooms"] = Each(floor.Zones, func(z content.Zone) object { return object{"name": z.Name, "description": z.Description} })
	o["ecologies"] = Each(floor.Ecologies, func(e dungeon.Ecology) object {
		return object{"boss": e.Boss, "members": append([]string{}, e.Members...)}
	})
	if floor.Mood != "" {
		o["mood"] = floor.Mood
	}
	return o
}

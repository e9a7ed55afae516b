package world

import (
	"lawfall/ecology"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/species"
)

// assaultRise is how much stronger each assault is than the last, in tenths of a level.
const assaultRise = 1

// Assault returns those who make one of the opening's assaults, counted from 0, each near where it comes in.
// They are the warden's kin. The last assault has a chief.
func (p *Plan) Assault(c *content.Content, nth int) []species.Spawn {
	sizes, tenths := p.Opening.Assaults, nth*assaultRise
	band := ecology.Retinue(c, p.seed("assaults").Nth(nth).Rand(), c.Species.Get(p.Sites[p.last()].Warden), tenths/10, sizes[nth])
	ways := p.Opening.Ways(nth)
	for i := range band {
		band[i].At, band[i].Level, band[i].Tenths = ways[i%len(ways)], 1, tenths
		band[i].Boss = i == 0 && nth == len(sizes)-1
	}
	return band
}

// Ways returns where an assault comes in: the first by one of the opening's goals, and each later one by one more.
func (o *Opening) Ways(nth int) (ways []grid.Point) {
	for i := range o.Pieces {
		if o.Pieces[i].Goal && len(ways) <= nth {
			ways = append(ways, o.Pieces[i].At)
		}
	}
	return ways
}

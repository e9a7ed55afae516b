package world

import (
	"slices"

	"lawfall/dungeon"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/species"
	"lawfall/gen/vignette"
)

// pile deals things in a random order, and none twice until it has dealt them all.
type pile[T any] struct{ all, left []T }

// deal returns the next thing that suits, or else the next of any. It is the zero
// value if the pile never had any.
func (d *pile[T]) deal(r *seed.Rand, suits func(T) bool) (thing T) {
	if len(d.all) == 0 {
		return thing
	}
	if len(d.left) == 0 {
		d.left = slices.Clone(d.all)
		seed.Shuffle(r, d.left)
	}
	i := 0
	if suits != nil {
		i = max(slices.IndexFunc(d.left, suits), 0)
	}
	thing = d.left[i]
	d.left = slices.Delete(d.left, i, i+1)
	return thing
}

// handOut gives each dungeon a warden that suits its land, and an architecture and
// a reward unlike the others', so that no place need read another.
func (p *Plan) handOut(c *content.Content, s seed.Seed) {
	r := s.Rand()
	wardens, tyrants := pile[string]{all: ranked(c, species.Warden)}, pile[string]{all: ranked(c, species.Tyrant)}
	architectures := pile[string]{all: dungeon.Architectures()}
	rewards := pile[item.Kind]{all: []item.Kind{item.Weapon, item.Armour, item.Charm, item.Wand, item.Bow, item.Potion, item.Scroll}}
	var deep []*Site
	for i := range p.Sites {
		site := &p.Sites[i]
		switch site.Kind {
		case Dungeon:
			habitat := habitat(c, p.Land, site.At)
			site.Warden = wardens.deal(r, func(id string) bool { return c.Species.Get(id).Has(habitat) })
			site.Architecture, site.Reward = architectures.deal(r, nil), rewards.deal(r, nil)
		case Citadel:
			site.Warden, site.Architecture, site.Reward = tyrants.deal(r, nil), dungeon.Citadel, item.Potion
		default:
			continue
		}
		deep = append(deep, site)
	}
	hideRelics(c, s.Child("relics").Rand(), deep[1:max(len(deep)-1, 1)])
	stageVignettes(c, s.Child("vignettes").Rand(), deep)
}

func ranked(c *content.Content, rank species.Rank) (ids []string) {
	for i := range c.Species.All {
		if s := &c.Species.All[i]; s.Rank == rank {
			ids = append(ids, s.ID)
		}
	}
	return ids
}

// hideRelics puts a relic at the bottom of each site while they last, hardest site
// first, and of the kind that the site is known for where there is one.
func hideRelics(c *content.Content, r *seed.Rand, sites []*Site) {
	var relics pile[*item.Item]
	for i := range c.Items.All {
		if it := &c.Items.All[i]; it.Rarity == item.Relic {
			relics.all = append(relics.all, it)
		}
	}
	for _, site := range slices.Backward(sites[max(len(sites)-len(relics.all), 0):]) {
		relic := relics.deal(r, func(it *item.Item) bool { return it.Kind == site.Reward })
		site.Gifts = append(site.Gifts, item.Stack{ID: relic.ID, Count: 1})
	}
}

// stageVignettes gives each site one of the once-in-a-world vignettes that its
// last floor can hold, while they last.
func stageVignettes(c *content.Content, r *seed.Rand, sites []*Site) {
	var left []*vignette.Vignette
	for i := range c.Vignettes.All {
		if v := &c.Vignettes.All[i]; v.Once == vignette.PerWorld {
			left = append(left, v)
		}
	}
	seed.Shuffle(r, left)
	for _, site := range sites {
		i := slices.IndexFunc(left, func(v *vignette.Vignette) bool {
			return v.Level <= site.LevelAt(site.Floors) && (len(v.Architectures) == 0 || slices.Contains(v.Architectures, site.Architecture))
		})
		if i >= 0 {
			site.Vignettes = append(site.Vignettes, left[i].ID)
			left = slices.Delete(left, i, i+1)
		}
	}
}

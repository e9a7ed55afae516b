package world

import (
	"fmt"
	"slices"

	"lawfall/gen/content"
	"lawfall/gen/lore"
	"lawfall/gen/planet"
	"lawfall/gen/seed"
	"lawfall/gen/species"
)

// Province is a realm of a planet, as it is known from afar. Unlike its plan, it is quick to make.
type Province struct {
	Planet *planet.Planet
	Cell   planet.Cell

	Name, People, PlanetName string
	Affliction               Challenge // that it lays on the hero, if any
	Warden                   string    // the species that holds its first dungeon
	Tyrant                   string    // and its citadel

	link Settings // the run's, from which those of each realm's plan follow
}

// NewProvince returns the realm in one of a planet's cells. The content is of the planet's age.
func NewProvince(c *content.Content, on *planet.Planet, cell planet.Cell) *Province {
	p := &Province{Planet: on, Cell: cell}
	s := p.seed()
	own, _ := on.Peoples(cell.Centre())
	people := lore.NewPeople(c, own)
	p.Name, p.People = people.PlaceName(s.Child("name")), people.Name
	first, _ := on.Peoples(on.Landing.Centre())
	p.PlanetName = new(lore.NewPeople(c, first)).PlaceName(on.Seed.Child("name"))

	r := s.Child("rulers").Rand()
	p.Warden = seed.Pick(r, ranked(c, species.Warden))
	tyrants := ranked(c, species.Tyrant)
	p.Tyrant = tyrants[on.Seed.Child("tyrant").Below(len(tyrants))]
	if !p.IsThrone() && len(tyrants) > 1 { // The planet's own is met nowhere else on it.
		p.Tyrant = seed.Pick(r, slices.DeleteFunc(tyrants, func(id string) bool { return id == p.Tyrant }))
	}
	if cell != on.Landing && !p.IsThrone() && r.OneIn(2) {
		p.Affliction = seed.Pick(r, []Challenge{Parched, Hunted, Gloom, Restless, Pauper})
	}
	return p
}

// ID returns the realm's address.
func (p *Province) ID() uint64 { return p.Planet.Address(p.Cell) }

// IsThrone reports whether the realm is where the planet's tyrant sits.
func (p *Province) IsThrone() bool { return p.Cell == p.Planet.Throne }

func (p *Province) seed() seed.Seed { return p.Planet.Seed.Child("realms").Nth(int(p.Cell)) }

// rise returns how many levels the realm's dungeons and hosts gain: one at a throne, and one for each
// planet before this, up to a limit. It is 0 where there is no planet.
func (p *Province) rise() int {
	const most = 3
	switch {
	case p == nil:
		return 0
	case p.IsThrone():
		return min(p.Planet.Number+1, most)
	}
	return min(p.Planet.Number, most)
}

// peoples returns the seeds of the realm's own people, and of any who hold a realm next door. With none
// such, the nearest other people have a foothold.
func (p *Province) peoples() []seed.Seed {
	own, nearest := p.Planet.Peoples(p.Cell.Centre())
	all := []seed.Seed{own}
	for _, cell := range p.Cell.Shape().Neighbours {
		if other, _ := p.Planet.Peoples(cell.Centre()); !slices.Contains(all, other) {
			all = append(all, other)
		}
	}
	if len(all) == 1 {
		all = append(all, nearest)
	}
	return all
}

// MostLate is the most dawns that a realm can have seen before the hero comes.
const MostLate = 3

// Late returns how many of its dawns a realm has seen, if the hero comes to it on a day. It has seen none
// until the law falls there.
func (p *Province) Late(day int) int {
	const daysToADawn = 12
	since := day*planet.DayParts - p.Planet.FallsOn(p.Cell.Centre())
	if since < 0 {
		return 0
	}
	return min(1+since/(daysToADawn*planet.DayParts), MostLate)
}

// Planet returns one of the series that an endless run crosses, counted from 0.
func (s Settings) Planet(number int) *planet.Planet {
	return planet.New(s.Seed.Seed().Child("planets"), number)
}

// onPlanet returns the settings of one planet of the series. Each is an age later than the last, and the first
// age follows the last. What the link forces into a world is the first planet's alone.
func (s Settings) onPlanet(number int) Settings {
	if number == 0 {
		return s
	}
	s.Tune = Tune{Challenges: s.Tune.Challenges, Decree: s.Tune.Decree, Sliders: s.Tune.Sliders}
	if ages := content.Ages(); s.Pack == "" {
		if s.Age = ages[(slices.Index(ages, s.Get("age"))+number)%len(ages)]; s.Age == content.MiddleAge {
			s.Age = ""
		}
	}
	return s
}

// newRealm plans the realm in a cell, for a run with a link's settings.
func newRealm(c *content.Content, link Settings, on *planet.Planet, cell planet.Cell) *Plan {
	p := &Plan{Settings: link.onPlanet(on.Number), Province: NewProvince(c, on, cell)}
	p.Province.link = link
	p.Tune.Challenges |= p.Province.Affliction
	return p.lay(c)
}

// ContentAt returns the content of a realm's age, given that of any age of the same run.
func (p *Plan) ContentAt(c *content.Content, realm uint64) (*content.Content, error) {
	number, _, ok := planet.Split(realm)
	if p.Province == nil || !ok {
		return nil, fmt.Errorf("this world has no realm %d", realm)
	}
	return c.InAge(p.Province.link.onPlanet(number).Age)
}

// At returns the plan of any realm of the same endless run. The content is that which ContentAt gives.
func (p *Plan) At(c *content.Content, realm uint64) *Plan {
	number, cell, _ := planet.Split(realm)
	on, link := p.Province.Planet, p.Province.link
	if realm == p.Province.ID() {
		return p
	}
	if number != on.Number {
		on = link.Planet(number)
	}
	link.Calling = p.Calling // It may have been chosen since.
	return newRealm(c, link, on, cell)
}

// seatRulers gives a realm the masters and the dangers that were told of it from afar.
func (p *Plan) seatRulers() {
	first, citadel := p.firstDungeon(), &p.Sites[p.last()]
	for i := range p.Sites {
		site := &p.Sites[i]
		if site.Floors > 0 {
			site.Level += p.Province.rise()
		}
		if site.Warden == p.Province.Warden {
			site.Warden = first.Warden
		}
	}
	first.Warden, citadel.Warden = p.Province.Warden, p.Province.Tyrant
	if p.Province.IsThrone() {
		citadel.Floors++
	}
}

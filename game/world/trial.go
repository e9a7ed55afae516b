package world

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawfall/dungeon"
	"lawfall/gen/content"
	"lawfall/gen/species"
)

// Trial returns the floor on which the tune starts the run. The site is -1 if the
// run starts in its opening.
func (p *Plan) Trial() (site, depth int) {
	id, number, _ := strings.Cut(p.Tune.Floor, "/")
	depth, _ = strconv.Atoi(number)
	return slices.IndexFunc(p.Sites, func(s Site) bool { return s.ID == id }), depth
}

func (p *Plan) onTrial(site, depth int) bool {
	s, d := p.Trial()
	return s == site && d == depth
}

// LevelAt returns the level of the monsters on a floor.
func (p *Plan) LevelAt(site, depth int) int {
	if level, err := strconv.Atoi(p.Tune.Level); err == nil && p.onTrial(site, depth) {
		return level
	}
	return p.Sites[site].LevelAt(depth)
}

// alter changes the plan of the floor on trial.
func (t Tune) alter(c *content.Content, plan *dungeon.Plan) {
	plan.Architecture = cmp.Or(t.Architecture, plan.Architecture)
	if guest := c.Species.Get(t.Species); guest != nil && (guest.Rank == "" || guest.Rank == species.Boss) {
		plan.Guest = guest.ID
	}
	if t.Vignette != "" {
		plan.Vignettes = []string{t.Vignette}
	}
}

// Floors returns the name of every floor in a world of the length, such as
// "dungeon-1/2", which are the same for every seed.
func (l Length) Floors() (names []string) {
	scale := l.Scale()
	for i := range scale.Dungeons * scale.Floors {
		names = append(names, fmt.Sprintf("%s-%d/%d", Dungeon, i/scale.Floors+1, i%scale.Floors+1))
	}
	for i := range scale.CitadelFloors {
		names = append(names, fmt.Sprintf("%s/%d", Citadel, i+1))
	}
	return names
}

func (s Settings) checkTrial(c *content.Content) error {
	t := s.Tune
	switch level, _ := strconv.Atoi(t.Level); {
	case s.Length.Scale().Siege() && t.Opening+t.Arc != "":
		return errors.New("a dash is one siege, with no opening or arc to choose: pick another length")
	case t.Floor == "" && t.Architecture+t.Level+t.Vignette != "":
		return errors.New("architecture, level and vignette need a floor to change: add floor:dungeon-1/1")
	case t.Floor != "" && s.Length == Endless:
		return errors.New("an endless run cannot start on a floor")
	case t.Floor != "" && !slices.Contains(s.Length.Floors(), t.Floor):
		return fmt.Errorf("this world has no floor %.40q", t.Floor)
	case t.Architecture != "" && !slices.Contains(dungeon.Architectures(), t.Architecture):
		return fmt.Errorf("architecture must be one of %s, not %.40q", strings.Join(dungeon.Architectures(), ", "), t.Architecture)
	case t.Level != "" && (level < 1 || level > species.MaxLevel):
		return fmt.Errorf("level must be from 1 to %d, not %.40q", species.MaxLevel, t.Level)
	case t.Vignette != "" && c.Vignettes.Get(t.Vignette) == nil:
		return fmt.Errorf("there is no vignette %.40q", t.Vignette)
	}
	return nil
}

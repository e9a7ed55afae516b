package balance

import (
	"slices"
	"strconv"
	"strings"

	"lawfall/game/bot"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/seed"
)

// Study makes the tables of one report. They share the careful bot's runs.
type Study struct {
	Sample
	Size  int      // about how many runs each row stands on
	Boons []string // those to measure; all if it is empty

	careful Runs
}

// Table is one part of a report.
type Table struct {
	Name, Title string
	Make        func(s *Study, row func(Figure))
}

// Tables returns every table, in order.
func Tables() []Table {
	return []Table{
		{"pace", "How the careful bot's runs go", (*Study).pace},
		{"styles", "Wins of other ways to play", (*Study).styles},
		{"expert", "How the expert's runs go", (*Study).expert},
		{"routes", "What reading the forecast is worth, against taking the nearest dungeon", (*Study).routes},
		{"schools", "Wins by the school that the bot builds round", (*Study).schools},
		{"callings", "Wins by calling", (*Study).callings},
		{"decrees", "Wins by decree", (*Study).decrees},
		{"boons", "What each boon adds to wins when it is held from the start", (*Study).boons},
	}
}

// base returns the careful bot's first n runs.
func (s *Study) base(n int) Runs {
	s.careful = s.as(bot.Careful).Extend(s.careful, n)
	return s.careful[:n]
}

func (s *Study) as(style bot.Style) Sample {
	sample := s.Sample
	sample.Style = style
	return sample
}

// floorOf names the floor on which a run ended by how far into the run it lies, whichever dungeon that was.
func floorOf(r *Run) string {
	site, depth, below := strings.Cut(r.EndedAt, "/")
	if !below || site == world.Citadel {
		return r.EndedAt
	}
	return english.Ordinal(len(r.Route)) + " dungeon/" + depth
}

// Pace returns the figures of pace, builds and deaths of some runs.
func Pace(runs Runs) []Figure {
	wins, deaths := runs.Where((*Run).Won), runs.With(view.Died.String())
	stuck := runs.Share(func(r *Run) bool { return r.Outcome == bot.Stuck })
	if list := runs.With(bot.Stuck); len(list) > 0 {
		stuck.Note = "?" + list[0].Query()
	}
	return []Figure{
		runs.Wins().Named("wins"),
		stuck.Named("stuck"),
		wins.Median("turns", func(r *Run) []int { return []int{r.Turns} }).Named("median win"),
		runs.Ratio(func(r *Run) (int, int) { return r.Quiet - r.OutdoorsQuiet, r.Turns - r.Outdoors }).Named("quiet underground"),
		runs.Ratio(func(r *Run) (int, int) { return r.Outdoors, r.Turns }).Named("outdoors"),
		runs.Ratio(func(r *Run) (int, int) { return r.OutdoorsQuiet, r.Outdoors }).Named("quiet outdoors"),
		runs.Ratio(func(r *Run) (int, int) { return r.Quiet, r.Turns }).Named("quiet in all"),
		runs.Median("turns", func(r *Run) []int { return []int{r.LongestQuiet} }).Named("median longest quiet"),
		runs.Median("turns", func(r *Run) []int { return r.Arenas }).Named("median arena fight"),
		wins.Median("", func(r *Run) []int { return []int{len(r.Choices)} }).Named("median choices in a win"),
		wins.Share(func(r *Run) bool { return len(r.Choices) >= 8 }).Named("wins with 8 choices"),
		wins.Share(func(r *Run) bool { return len(r.Choices) > 0 && r.Choices[0].Turn <= 150 }).Named("wins with a choice by turn 150"),
		wins.Ratio(func(r *Run) (int, int) { return r.GoldLeft, r.GoldEarned }).Named("gold left at a win"),
		deaths.Share(func(r *Run) bool { return !strings.HasPrefix(r.EndedAt, world.Citadel) }).Named("deaths before the citadel"),
		deaths.Commonest(floorOf).Named("deaths on one floor"),
		deaths.Commonest(func(r *Run) string { return r.Killer }).Named("deaths from one cause"),
	}
}

func (s *Study) pace(row func(Figure)) {
	for _, f := range Pace(s.base(max(s.Size, len(s.careful)))) {
		row(f)
	}
}

// PastFirstFloor reports whether the run got beyond the first floor that it entered.
func (r *Run) PastFirstFloor() bool {
	return len(r.Route) > 1 || len(r.Route) == 1 && r.EndedAt != r.Route[0]+"/1"
}

func (s *Study) styles(row func(Figure)) {
	plain, easy := s.as(bot.Plain).Play(s.Size), s.as(bot.Plain)
	easy.Settings.Difficulty = world.Easy
	row(plain.Wins().Named("plain"))
	row(plain.Share((*Run).PastFirstFloor).Named("plain, past the first floor"))
	row(easy.Play(s.Size).Wins().Named("plain, easy"))
	row(s.as(bot.Dive).Play(s.Size).Wins().Named("dive"))
}

func (s *Study) expert(row func(Figure)) {
	runs, usual := s.as(bot.Expert).Play(s.Size), s.as(bot.Careful)
	careful := s.careful
	if usual.Manner != nil {
		usual.Manner, careful = nil, nil
	}
	row(runs.Over(usual.Extend(careful, s.Size)).Named("expert over careful"))
	for _, f := range Pace(runs) {
		row(f)
	}
}

func (s *Study) routes(row func(Figure)) {
	reader, nearest := s.base(s.Size), s.as(bot.Nearest).Play(s.Size)
	first := map[seed.Code]string{}
	for _, r := range nearest.Where(func(r *Run) bool { return len(r.Route) > 0 }) {
		first[r.Seed] = r.Route[0]
	}
	saved := func(r *Run) bool { return r.Saved > 0 }
	row(reader.Wins().Named("reading the forecast"))
	row(nearest.Wins().Named("taking the nearest"))
	row(reader.Over(nearest).Named("reading over taking the nearest"))
	row(reader.Share(func(r *Run) bool { return len(r.Route) > 0 && first[r.Seed] != "" && r.Route[0] != first[r.Seed] }).Named("goes elsewhere first"))
	row(reader.Share(saved).Named("saves a town, reading"))
	row(nearest.Share(saved).Named("saves a town, taking the nearest"))
}

func (s *Study) schools(row func(Figure)) {
	const scatteredRows = 3 // since a difference needs more runs than a rate
	runs := s.base(s.Size * max(len(s.Content.Schools.All), scatteredRows))
	for _, id := range s.Content.Schools.IDs {
		row(runs.Where(func(r *Run) bool { return r.School == id }).Wins().Named(id))
	}
	scattered := s.as(bot.Scattered).Play(s.Size * scatteredRows)
	row(scattered.Wins().Named("picking at random"))
	row(runs[:len(scattered)].Over(scattered).Named("building over picking at random"))
}

func (s *Study) callings(row func(Figure)) {
	runs := s.base(s.Size * len(s.Content.Callings.All))
	for _, id := range s.Content.Callings.IDs {
		if own := runs.Where(func(r *Run) bool { return r.Calling == id }); len(own) > 0 {
			row(own.Wins().Named(id))
		}
	}
}

func (s *Study) decrees(row func(Figure)) {
	const step = 4
	row(s.base(s.Size).Wins().Named("none"))
	for sample := s.as(bot.Careful); sample.Settings.Tune.Decree+step <= content.MaxDecree; {
		sample.Settings.Tune.Decree += step
		row(sample.Play(s.Size).Wins().Named(strconv.Itoa(sample.Settings.Tune.Decree)))
	}
}

// MostGain is the most points that one boon should add.
const MostGain = 20

// boons plays each on a quarter of the runs, and on more for as long as it might be adding too much.
func (s *Study) boons(row func(Figure)) {
	const doubt = 1.5 // standard errors
	for i := range s.Content.Items.All {
		boon := &s.Content.Items.All[i]
		if boon.Kind != item.Boon || boon.Role == item.Mastered || len(s.Boons) > 0 && !slices.Contains(s.Boons, boon.ID) {
			continue
		}
		sample, step := s.as(bot.Careful), max(1, s.Size/4)
		sample.Boon = boon.ID
		var runs Runs
		var gain Figure
		// A few runs that all end alike have no spread, so the error is taken to be at least one run's worth.
		for len(runs) == 0 || len(runs) < s.Size && gain.Value+doubt*max(gain.Error, 100/float64(len(runs))) > MostGain {
			runs = sample.Extend(runs, min(s.Size, len(runs)+step))
			gain = runs.Over(s.base(len(runs)))
		}
		gain.Note = acting(boon, slices.Concat(runs, s.careful))
		row(gain.Named(boon.ID))
	}
}

// acting says in how many of the runs that held a boon its triggers fired.
func acting(boon *item.Item, runs Runs) string {
	if len(boon.Triggers()) == 0 {
		return "always acts"
	}
	held := runs.Where(func(r *Run) bool {
		return slices.ContainsFunc(r.Gifts, func(s item.Stack) bool { return s.ID == boon.ID })
	})
	acted := held.Where(func(r *Run) bool {
		return slices.ContainsFunc(r.Fired, func(t view.Tally) bool { return t.ID == boon.ID })
	})
	return "acted in " + strconv.Itoa(len(acted)) + " of " + strconv.Itoa(len(held))
}

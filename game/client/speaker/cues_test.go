package speaker_test

import (
	"slices"
	"testing"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/client/speaker"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/sound"
	"lawfall/gen/species"
)

func newGame() *game.Game {
	c := content.Builtin()
	return game.New(c, world.New(c, world.Settings{Seed: 7}))
}

func TestEveryHappeningAndElementHasASound(t *testing.T) {
	v, theme := newGame().View(), sound.NewTheme(1)
	v.Outcome = view.Died
	for kind := view.Said + 1; kind <= view.Ended; kind++ {
		cues := speaker.Cues(v, view.Event{Kind: kind, To: v.Hero.At})
		if len(cues) == 0 || len(theme.Notes(cues[0])) == 0 {
			t.Errorf("happening %d is silent: %v", kind, cues)
		}
	}
	for _, trait := range v.Content.Traits.All {
		cues := speaker.Cues(v, view.Event{Kind: view.Hurt, Of: trait.ID})
		if trait.Kind == "element" && !slices.Contains(sound.Effects(), cues[1].Name) {
			t.Errorf("%s has no sound of its own", trait.ID)
		}
	}
}

func TestFarThingsAreSofterAndToOneSide(t *testing.T) {
	v := newGame().View()
	at := func(east int) sound.Cue {
		return speaker.Cues(v, view.Event{Kind: view.Broke, To: v.Hero.At.Add(grid.Pt(east, 0))})[0]
	}
	if here, east, west := at(0), at(3), at(-9); here.Pan != 0 || east.Pan <= 0 || west.Pan >= 0 || here.Gain <= east.Gain || east.Gain <= west.Gain {
		t.Errorf("here %+v, east %+v, far west %+v", here, east, west)
	}
}

func TestMoodFollowsPlaceAndDanger(t *testing.T) {
	g := newGame()
	wild := func(level int) func(*view.View) {
		return func(v *view.View) { v.Hero.At, v.Place.Level = grid.Point{}, level }
	}
	below := func(actors ...view.Actor) func(*view.View) {
		return func(v *view.View) { v.Place.Depth, v.Place.Bailiff, v.Actors = 1, 100, actors }
	}
	town := g.Plan.Sites[slices.IndexFunc(g.Plan.Sites, func(s world.Site) bool { return s.Kind == world.Town })]
	for i, c := range []struct {
		want sound.Mood
		set  func(*view.View)
	}{
		{sound.Town, func(v *view.View) { v.Hero.At = town.At }},
		{sound.Lawful, wild(1)}, {sound.Wild, wild(g.Plan.Land.LevelFor(128))}, {sound.Lawless, wild(g.Plan.Land.LevelFor(0))},
		{sound.Dungeon, below(view.Actor{Mind: view.Sleeping}, view.Actor{Mind: view.Hunting, Side: view.Ally})},
		{sound.Dungeon, below(view.Actor{Rank: species.Warden, Warded: true})},
		{sound.Hunted, below(view.Actor{Mind: view.Hunting})},
		{sound.Hunted, func(v *view.View) { v.Place.Depth, v.Place.Bailiff = 1, 0 }},
		{sound.Arena, below(view.Actor{Mind: view.Hunting}, view.Actor{Rank: species.Warden})},
		{sound.Victory, func(v *view.View) { v.Outcome = view.Won }},
		{sound.Death, func(v *view.View) { v.Outcome = view.Died }},
	} {
		v := *g.View()
		v.Actors = nil
		if c.set(&v); speaker.MoodOf(g.Plan, &v) != c.want {
			t.Errorf("case %d is %v, not %v", i, speaker.MoodOf(g.Plan, &v), c.want)
		}
	}
}

func TestAmbienceFollowsHourWeatherAndDepth(t *testing.T) {
	g := newGame()
	at := func(sky view.Sky, depth int) sound.Ambience {
		v := *g.View()
		v.Sky, v.Place.Depth = sky, depth
		return speaker.AmbienceOf(g.Plan, &v)
	}
	wet := view.Sky{Minute: 300, Weather: "rain"}
	day, night, rain, cave := at(view.Sky{Minute: 300}, 0), at(view.Sky{Minute: 1200}, 0), at(wet, 0), at(wet, 1)
	if day.Birds == 0 || day.Insects+day.Rain+day.Cave > 0 || night.Insects == 0 || night.Birds > 0 ||
		rain.Rain == 0 || rain.Birds >= day.Birds || cave.Cave == 0 || cave.Rain+cave.Birds > 0 {
		t.Errorf("day %+v\nnight %+v\nrain %+v\ncave %+v", day, night, rain, cave)
	}
}

func TestARealRunMeetsManySoundsAndMoods(t *testing.T) {
	g := newGame()
	player, theme := bot.New(bot.Careful, g.Plan), sound.NewTheme(1)
	names, moods := map[string]int{}, map[sound.Mood]int{}
	for v := g.View(); g.Turn < 1200 && v.Outcome == view.Unfinished; {
		events, err := g.Do(player.Next(v))
		if err != nil {
			break
		}
		v = g.View()
		moods[speaker.MoodOf(g.Plan, v)]++
		for _, e := range events {
			for _, c := range speaker.Cues(v, e) {
				if names[c.Name]++; len(theme.Notes(c)) == 0 || c.Gain <= 0.1 {
					t.Fatalf("%+v cannot be heard: %+v", e, c)
				}
			}
		}
	}
	t.Log(names, moods)
	if len(names) < 15 || len(moods) < 3 {
		t.Error("the run sounds monotonous")
	}
}

func TestEachSchoolHasItsOwnSound(t *testing.T) {
	v := newGame().View()
	for _, school := range v.Content.Schools.All {
		if cues := speaker.Cues(v, view.Event{Kind: view.Fired, Of: school.Emblem}); cues[0].Name != "school "+school.ID || !slices.Contains(sound.Effects(), cues[0].Name) {
			t.Errorf("%s sounds as %v", school.ID, cues)
		}
	}
}

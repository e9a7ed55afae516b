package title

import (
	"cmp"
	"strconv"
	"time"

	"lawfall/game/client/hud"
	"lawfall/game/client/newrun"
	"lawfall/game/client/screen"
	"lawfall/game/client/screen/calling"
	"lawfall/game/client/widget"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// form asks for a seed and the settings of a run.
type form struct {
	screens  *screen.Stack
	exchange *screen.Exchange
	content  *content.Content
	open     func(text string)
	start    func(world.Link)
	roll     func(world.Settings)

	seed     string
	settings world.Settings
}

func (f *form) play() {
	settings := f.settings
	settings.Tune, _ = world.ParseTune(settings.Tune.String()) // puts the traits in order
	if f.seed == "" {
		f.roll(settings)
	} else if link, err := world.ParseLink(f.seed, time.Now()); err != nil || !link.Bare {
		f.open(f.seed)
	} else {
		settings.Seed, settings.Rules = link.Seed, link.Rules
		link.Settings = settings
		f.start(link)
	}
}

func (f *form) draw(c *widget.Context) {
	tune := &f.settings.Tune
	c.Dialog(widget.Dialog{Title: "A New Run", Width: 440}, func(col *widget.Column) {
		col.Buttons(widget.Button{Label: "Play", Do: f.play, Chosen: true})
		col.Row(widget.Row{Label: "Seed", Note: cmp.Or(f.seed, "Random"), Do: func() {
			f.exchange.AskText("Seed", "A code, any phrase, or a link. Leave it empty for a random world.", f.seed, func(typed string) { f.seed = typed })
		}})
		chosen := f.content.CallingOr(f.settings.Calling)
		col.Row(widget.Row{Icon: hud.Portrait(c, f.content, chosen), Label: "Calling", Note: chosen.Name, Detail: newrun.Rule(chosen), Do: func() {
			calling.Show(f.screens, f.content, chosen.ID, func(picked *item.Calling) {
				f.settings.Calling = newrun.Calling(f.content).Options[f.content.Callings.Index(picked.ID)].Value
			})
		}})
		f.addChoice(col, newrun.Length())
		f.addChoice(col, newrun.Difficulty())
		f.addAge(col)
		decrees := newrun.Decree(f.content)
		col.Row(widget.Row{Label: decrees.Label, Note: decrees.Options[decrees.Index(strconv.Itoa(tune.Decree))].Label, Do: f.showDecrees})
		col.Buttons(widget.Button{Label: "Tailor the world", Do: f.showTailoring, Chosen: tune.Tailored()})
		col.Section("Challenges")
		for i, challenge := range newrun.Challenges() {
			row := widget.Row{Label: challenge.Label, Detail: challenge.Hint, Note: "Off", Do: func() { tune.Challenges ^= 1 << i }}
			if row.Chosen = tune.Challenges&(1<<i) != 0; row.Chosen {
				row.Note = "On"
			}
			col.Row(row)
		}
	})
}

// addChoice adds a row that sets one of a link's parameters, with a word on the option in force.
func (f *form) addChoice(col *widget.Column, choice newrun.Choice) {
	chosen := choice.Index(f.settings.Get(choice.Name))
	col.Choice(choice.Label, choice.Labels(), chosen, func(i int) {
		_ = f.settings.Set(choice.Name, choice.Options[i].Value, time.Now()) // Every option is one that a link can have.
	})
	col.Say(choice.Options[chosen].Hint, col.Small)
}

// addAge adds the choice of age. Another age has other callings and other things to force, so those are chosen afresh.
func (f *form) addAge(col *widget.Column) {
	choice := newrun.Age()
	col.Choice(choice.Label, choice.Labels(), choice.Index(f.settings.Get(choice.Name)), func(i int) {
		aged, err := f.content.InAge(choice.Options[i].Value)
		if err != nil {
			f.screens.Notify(english.Sentence(err.Error()))
			return
		}
		s := &f.settings
		_ = s.Set(choice.Name, choice.Options[i].Value, time.Now()) // Every option is one that a link can have.
		f.content, s.Calling, s.Tune = aged, "", world.Tune{Challenges: s.Tune.Challenges, Decree: s.Tune.Decree, Sliders: s.Tune.Sliders}
	})
	col.Say(newrun.AgeHint(f.content), col.Small)
}

// showTailoring opens the sliders, and further down what can be forced into the world.
func (f *form) showTailoring() {
	tune := &f.settings.Tune
	things, traits := newrun.Forcings(f.content)
	f.screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "Tailor the World", Width: 440}, func(col *widget.Column) {
			for i, slider := range newrun.Sliders() {
				col.Choice(slider.Label, []string{"Least", "Less", "Usual", "More", "Most"}, int(tune.Sliders[i])+world.SliderReach,
					func(notch int) { tune.Sliders[i] = int8(notch - world.SliderReach) })
			}
			col.Section("Put something in it")
			for i, field := range []*string{&tune.Species, &tune.Biome, &tune.Site, &tune.Arc} {
				f.addForcing(col, things[i].Label, things[i], field)
			}
			f.addGuest(col, tune, traits)
		})
	})
}

func (f *form) addGuest(col *widget.Column, tune *world.Tune, traits newrun.Choice) {
	col.Row(widget.Row{Label: "Someone", Note: cmp.Or(tune.Name, "Nobody"), Do: func() {
		f.exchange.AskName("Someone", "A name, to meet in the first town.", tune.Name, func(typed string) {
			if typed == "" {
				tune.Name, tune.Traits = "", [2]string{}
			} else if named, err := world.ParseTune("name:" + typed); err != nil {
				f.screens.Notify(english.Capital(err.Error()) + ".")
			} else {
				tune.Name = named.Name
			}
		})
	}})
	if tune.Name != "" {
		f.addForcing(col, "Who is", traits, &tune.Traits[0])
		f.addForcing(col, "And", traits, &tune.Traits[1])
	}
}

// addForcing adds a row that opens a menu of what the field can be.
func (f *form) addForcing(col *widget.Column, label string, menu newrun.Choice, field *string) {
	chosen := menu.Options[menu.Index(*field)]
	col.Row(widget.Row{Label: label, Note: chosen.Label, Do: func() {
		f.screens.Push(func(c *widget.Context) {
			c.Dialog(widget.Dialog{Title: label, Width: 440}, func(col *widget.Column) {
				for _, option := range menu.Options {
					col.Row(widget.Row{Label: option.Label, Chosen: option == chosen, Do: func() { *field = option.Value; f.screens.Pop() }})
				}
			})
		})
	}})
}

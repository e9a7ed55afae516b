package ui

import (
	"cmp"
	"fmt"
	"image"
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/words"
	"lawfall/game/world"
	"lawfall/gen/art/emblem"
)

// title is the mode before and between runs: a menu over a town that belongs to no run.
type title struct {
	*App
	vista  *stage.Vista
	resume func() // goes on with the last unfinished run, if there is one
}

func (t *title) status() Status { return Status{} }

func (t *title) leave() {}

func (t *title) tick() {
	if t.vista == nil {
		t.vista, t.stale = stage.NewVista(t.content, t.stage, t.now), true
		if runs := t.library.Runs(); len(runs) > 0 {
			t.resume = func() { t.begin(t.library.Resume(runs[0])) }
			if t.host.OfferResume != nil {
				t.host.OfferResume(runs[0].Settings.Link(t.site()), runs[0].Turns)
			}
		}
	}
}

func (t *title) drawMap(c *widget.Context) {
	if t.vista != nil {
		t.vista.Advance(c, t.resting())
		t.drawStage(c, c.Screen.Centre())
	}
}

// handle lets a gamepad, which cannot work the page's menu, start or resume a run.
func (t *title) handle(e input.Event) {
	if e.Device != input.Gamepad || e.Action != input.Confirm && e.Action != input.Menu {
		return
	}
	if t.resume != nil && e.Action == input.Confirm {
		t.resume()
	} else {
		t.showNewRun()
	}
}

// commonEntries is the screens that both the title and the menu in play lead to.
func (a *App) commonEntries() []widget.Button {
	return []widget.Button{
		{Label: "Records", Do: a.showRecords},
		{Label: "Settings", Do: a.showSettings},
		{Label: "Help", Do: a.showHelp, Action: input.Help},
	}
}

type logoKey struct{}

func (t *title) draw(c *widget.Context) {
	if len(t.screens) > 0 || t.host.ShowMenu != nil && !t.display.Worn { // A headset cannot show the page's menu.
		return
	}
	entries := []widget.Button{
		{Label: "Play", Do: func() { t.begin(t.library.Roll(world.Settings{})) }},
		{Label: "Daily run", Do: func() { t.open("daily") }},
		{Label: "Seed and options", Do: t.showNewRun},
	}
	if t.resume != nil {
		entries[0].Label = "New run"
		entries = append([]widget.Button{{Label: "Continue", Do: t.resume}}, entries...)
	}
	quit := widget.Button{Label: "Quit", Do: func() { t.wish = Quit }}
	if t.host.ShowMenu != nil {
		quit = widget.Button{Label: "Leave VR", Do: t.Headset.Leave}
	}
	entries = append(append(entries, t.commonEntries()...), quit)
	entries[0].Chosen = true

	const pitch = widget.Reach + 6
	menu := float64(1+len(entries)/2) * pitch
	logo := c.Atlas.Picture(logoKey{}, func() image.Image { return emblem.Logo() })
	tall := min(min(c.Screen.W-24, 640)*float64(logo.Dy())/float64(max(logo.Dx(), 1)), c.Screen.H-menu-50)
	r := paint.Around(c.Screen.Centre(), c.Screen.W-24, min(tall+menu+80, c.Screen.H-8))
	shade := c.Screen
	c.Shade(shade.CutTop(r.Y+tall), c.Black.Fade(0.15), c.Black.Fade(0.55))
	c.Shade(shade, c.Black.Fade(0.55), paint.Colour{})
	c.Icon(logo, r.CutTop(tall), paint.White)
	c.Text("Take the seals. End the tyrant.", r.CutTop(r.H-menu), paint.Style{Size: 22, Colour: c.Story, Align: paint.Centre, Capitals: true, Outline: true})
	c.Menu(paint.Around(r.Centre(), min(r.W, 400), r.H), entries)
}

// showNewRun asks for a seed and the settings of a run.
func (t *title) showNewRun() {
	var settings world.Settings
	text := ""
	play := func() {
		settings.Tune, _ = world.ParseTune(settings.Tune.String()) // puts the traits in order
		if text == "" {
			t.begin(t.library.Roll(settings))
		} else if link, err := world.ParseLink(text, time.Now()); err != nil || !link.Bare {
			t.open(text)
		} else {
			settings.Seed, settings.Rules = link.Seed, link.Rules
			t.open(settings.Link(t.site()))
		}
	}
	call(t.host.HideMenu)
	t.push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "A New Run", Width: 440}, func(col *widget.Column) {
			col.Buttons(widget.Button{Label: "Play", Do: play, Chosen: true})
			if t.host.ShowMenu == nil {
				col.Row(widget.Row{Label: "Seed", Note: cmp.Or(text, "Random"), Do: func() {
					t.askText("Seed", "A code, any phrase, or a link. Leave it empty for a random world.", text, func(typed string) { text = typed })
				}})
			}
			col.Choice("Length", []string{"Sprint", "Standard", "Epic"}, int(settings.Length), func(i int) { settings.Length = world.Length(i) })
			col.Choice("Difficulty", []string{"Normal", "Easy", "Hard"}, int(settings.Difficulty), func(i int) { settings.Difficulty = world.Difficulty(i) })
			scale := settings.Length.Scale()
			col.Say(fmt.Sprintf("%d dungeons of %d floors. Seals needed: %d.", scale.Dungeons, scale.Floors, scale.Seals), c.Small)
			col.Buttons(widget.Button{Label: "Tailor the world", Do: func() { t.showTailoring(&settings.Tune) }, Chosen: settings.Tune.Tailored()})
			col.Section("Challenges")
			for i, name := range world.ChallengeNames() {
				row := widget.Row{Label: words.Capital(name), Detail: world.ChallengeCosts()[i], Note: "Off", Do: func() { settings.Tune.Challenges ^= 1 << i }}
				if row.Chosen = settings.Tune.Challenges&(1<<i) != 0; row.Chosen {
					row.Note = "On"
				}
				col.Row(row)
			}
		})
	})
}

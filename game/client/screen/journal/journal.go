// Package journal is the screen of what the hero has learnt, met, gained and been told.
package journal

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/screen"
	"lawfall/game/client/screen/describe"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/words/english"
)

// Journal is the screen, for the view that is on stage.
type Journal struct {
	Screens   *screen.Stack
	Stage     *stage.Stage
	Chronicle view.Chronicle
	Log       hud.Log

	storyPart int
}

// Page is one tab.
type Page int

// The pages.
const (
	Story Page = iota
	Monsters
	Hero
	Messages
)

// Show opens the journal at a page.
func (j *Journal) Show(page Page) {
	tab := int(page)
	j.Screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "Journal", Width: 600, Height: 600}, func(col *widget.Column) {
			col.Tabs(&tab, "Story", "Monsters", "Hero", "Messages")
			[...]func(*widget.Column){Story: j.storyPage, Monsters: j.monstersPage, Hero: j.heroPage, Messages: j.messagesPage}[tab](col)
		})
		c.On(input.Journal, j.Screens.Pop)
	})
}

// monstersPage lists the bosses that the hero has only clues to, and then every kind met.
func (j *Journal) monstersPage(col *widget.Column) {
	v := j.Stage.View
	var foretold []string
	for _, secret := range slices.Backward(v.Secrets) {
		if slices.Contains(v.Hero.Met, secret.Species) || slices.Contains(foretold, secret.Species) {
			continue
		}
		if foretold = append(foretold, secret.Species); len(foretold) == 1 {
			col.Section("Clues to what lies ahead")
		}
		j.addKind(col, secret.Species, words.Clue(v.Content, secret))
	}
	col.Say(fmt.Sprintf("You have met %d of %d kinds.", len(v.Hero.Met), len(v.Content.Species.All)), col.Small)
	for _, id := range slices.Backward(v.Hero.Met) {
		if kind := v.Content.Species.Get(id); kind != nil {
			j.addKind(col, id, kind.Lore)
		}
	}
}

// addKind adds a row that opens what is known of a species.
func (j *Journal) addKind(col *widget.Column, id, detail string) {
	v := j.Stage.View
	name := english.Capital(v.Content.Species.Get(id).Name)
	col.Row(widget.Row{Icon: j.Stage.SpeciesIcon(id, ""), Label: name, Detail: detail, Do: func() {
		describe.Description{Icon: j.Stage.SpeciesIcon(id, ""), Title: name, Facts: words.Known(v, id)}.Open(j.Screens, v.Content)
	}})
}

func (j *Journal) heroPage(col *widget.Column) {
	hero := &j.Stage.View.Hero
	if calling := j.Stage.View.Content.Callings.Get(hero.Calling); calling != nil {
		col.Row(widget.Row{Icon: j.Stage.HeroIcon(), Label: calling.Name, Detail: cmp.Or(calling.Rule, calling.Lore), Colour: col.Gold})
	}
	col.Pair("Health", fmt.Sprintf("%d of %d", max(hero.Health, 0), hero.Full))
	if hero.SealsNeeded > 0 {
		col.Pair("Seals", fmt.Sprintf("%d of %d", hero.Seals, hero.SealsNeeded))
	}
	col.Pair("Gold", strconv.Itoa(hero.Gold))
	col.Pair("Keys", strconv.Itoa(hero.Keys))
	col.Pair("Kills", strconv.Itoa(hero.Kills))
	if stats := words.Stats(&hero.Stats); len(stats) > 0 {
		col.Section("In all")
		col.Say(strings.Join(stats, "\n"), col.Body)
	}
	if len(j.Stage.View.Decrees) > 0 {
		col.Section("Decrees")
	}
	for _, decree := range j.Stage.View.Decrees {
		col.Row(widget.Row{Label: decree.Name, Detail: decree.Text})
	}
	if len(hero.Gifts) > 0 {
		col.Section("Gifts")
	}
	for _, gift := range hero.Gifts {
		about := describe.Item(j.Stage, gift)
		col.Row(widget.Row{Icon: about.Icon, Label: about.Title, Detail: cmp.Or(strings.Join(about.Facts, " "), about.Lore)})
	}
}

func (j *Journal) messagesPage(col *widget.Column) {
	newest := slices.Clone(j.Log)
	slices.Reverse(newest)
	hud.AddMessages(col, newest)
}

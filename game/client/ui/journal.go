package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/widget"
	"lawfall/game/words"
)

// page is one tab of the journal.
type page struct {
	name string
	fill func(*widget.Column)
}

func (p *play) pages() []page {
	return []page{
		p.storyPage(),
		{"Monsters", p.monstersPage},
		{"Hero", p.heroPage},
		{"Messages", p.messagesPage},
	}
}

func (p *play) showJournal() { p.openJournal("Story") }

func (p *play) showHero() { p.openJournal("Hero") }

func (p *play) openJournal(at string) {
	pages := p.pages()
	var names []string
	for _, page := range pages {
		names = append(names, page.name)
	}
	tab := slices.Index(names, at)
	p.driver = nil
	p.push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "Journal", Width: 600, Height: 600}, func(col *widget.Column) {
			col.Tabs(&tab, names...)
			pages[tab].fill(col)
		})
		c.On(input.Journal, p.pop)
	})
}

func (p *play) monstersPage(col *widget.Column) {
	met := p.view.Hero.Met
	col.Say(fmt.Sprintf("You have met %d of %d kinds.", len(met), len(p.content.Species.All)), col.Small)
	for _, id := range slices.Backward(met) {
		if kind := p.content.Species.Get(id); kind != nil {
			about := func() description {
				return description{icon: p.stage.SpeciesIcon(id, ""), title: words.Capital(kind.Name), facts: words.Species(p.content, id)}
			}
			col.Row(widget.Row{Icon: p.stage.SpeciesIcon(id, ""), Label: words.Capital(kind.Name), Detail: kind.Lore, Do: func() {
				p.push(func(c *widget.Context) { c.Dialog(widget.Dialog{Title: about().title, Width: 480}, about().add) })
			}})
		}
	}
}

func (p *play) heroPage(col *widget.Column) {
	hero := &p.view.Hero
	if calling := p.content.Callings.Get(hero.Calling); calling != nil {
		col.Row(widget.Row{Icon: p.stage.HeroIcon(), Label: calling.Name, Detail: calling.Lore, Colour: col.Gold})
	}
	col.Pair("Health", fmt.Sprintf("%d of %d", max(hero.Health, 0), hero.Full))
	col.Pair("Seals", fmt.Sprintf("%d of %d", hero.Seals, hero.SealsNeeded))
	col.Pair("Gold", strconv.Itoa(hero.Gold))
	col.Pair("Keys", strconv.Itoa(hero.Keys))
	col.Pair("Kills", strconv.Itoa(hero.Kills))
	if stats := words.Stats(&hero.Stats); len(stats) > 0 {
		col.Section("In all")
		col.Say(strings.Join(stats, "\n"), col.Body)
	}
	if len(hero.Gifts) > 0 {
		col.Section("Gifts")
	}
	for _, gift := range hero.Gifts {
		about := p.describeItem(gift)
		col.Row(widget.Row{Icon: about.icon, Label: about.title, Detail: cmp.Or(strings.Join(about.facts, " "), about.lore)})
	}
}

func (p *play) messagesPage(col *widget.Column) {
	newest := slices.Clone(p.hud.Log)
	slices.Reverse(newest)
	addMessages(col, newest)
}

// addMessages lists messages, with the number of each turn beside its first.
func addMessages(col *widget.Column, messages []hud.Message) {
	style := col.Small
	for i, m := range messages {
		r := col.Space
		number := r.CutLeft(3.6 * style.Size)
		if i == 0 || messages[i-1].Turn != m.Turn {
			col.Text(strconv.Itoa(m.Turn), number.CutTop(style.Line()), style)
		}
		col.Space.CutTop(col.Paragraph(m.String(), r, style.In(m.Colour(col.Context))) + 2)
	}
	col.Next(0)
}

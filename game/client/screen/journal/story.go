package journal

import (
	"fmt"
	"strconv"
	"strings"

	"lawfall/game/client/hud"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
)

// storyPage is all that has been learnt of the world.
func (j *Journal) storyPage(col *widget.Column) {
	col.Choice("Showing", []string{"Quests", "Chronicle", "Rumours", "Stones"}, j.storyPart, func(i int) { j.storyPart = i })
	[...]func(*widget.Column, *view.Chronicle){addQuests, addHistory, addRumours, addStones}[j.storyPart](col, &j.Chronicle)
}

func addQuests(col *widget.Column, c *view.Chronicle) {
	if f := c.Fork; f != nil {
		col.Section(map[bool]string{false: "A choice to make", true: "Your choice"}[f.Taken])
		col.Say(f.Asker+": “"+f.Text+"”", col.Small.In(col.Story))
		for _, way := range f.Ways {
			col.Say(way.Label, col.Body.In(col.Gold))
			col.Say(way.Detail, col.Small)
		}
	}
	for _, quest := range c.Quests {
		col.Section(quest.Title)
		for _, told := range quest.Told {
			col.Say(told, col.Small.In(col.Story))
		}
		for _, task := range quest.Tasks {
			col.Say("To do: "+task+".", col.Body)
		}
		if len(quest.Tasks) == 0 {
			col.Say("Done.", col.Body.In(col.Good))
		}
	}
}

// addHistory lists what is known by year, and says how much lies in each gap.
func addHistory(col *widget.Column, c *view.Chronicle) {
	line := func(year, text string, style paint.Style) {
		r := col.Space
		margin := r.CutLeft(2.8 * col.Small.Size)
		col.Text(year, margin.CutTop(col.Small.Line()), col.Small.In(col.Gold))
		col.Next(col.Paragraph(text, r, style))
	}
	col.Say("Talk to people and read stones to fill the gaps.", col.Small)
	gap := 0
	for i, annal := range c.History {
		if annal.Text != "" {
			line(strconv.Itoa(annal.Year), annal.Text, col.Small.In(col.Story))
		} else if gap++; i == len(c.History)-1 || c.History[i+1].Text != "" {
			line("", strings.Repeat("· ", min(gap, 12))+fmt.Sprintf(" %d not yet learnt", gap), col.Small)
			gap = 0
		}
	}
}

func addRumours(col *widget.Column, c *view.Chronicle) {
	col.Say("People can be wrong, and stones never are. A true word on how a warden fights gives you an opening when you meet.", col.Small)
	for _, rumour := range c.Rumours {
		col.Say("“"+rumour+"”", col.Body.In(col.Story))
	}
}

func addStones(col *widget.Column, c *view.Chronicle) {
	carve := func(stone *view.Inscription) {
		carving := hud.LayCarving(col.Context, stone, col.Space.W)
		carving.Draw(col.Context, col.Next(carving.Size.Y))
	}
	col.Say("Each new stone teaches a few letters. So do scholars, and a lens reads them all.", col.Small)
	for i := range c.Scripts {
		col.Section("The script of the " + c.Scripts[i].People)
		carve(&c.Scripts[i])
	}
	for i := range c.Stones {
		col.Section(c.Stones[i].Place)
		carve(&c.Stones[i])
	}
}

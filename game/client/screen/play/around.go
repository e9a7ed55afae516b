package play

import (
	"fmt"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/widget"
	"lawfall/game/words"
	"lawfall/game/words/english"
)

// showAround unfolds all that a phone's strip has no room for: the foes in sight, the goal, the quests, the minimap, the timer and the seed.
func (m *Mode) showAround() {
	m.driver = nil
	tool := func(action input.Action) widget.Button {
		return widget.Button{Label: action.String(), Do: func() { m.Screens.Clear(); m.perform(action) }}
	}
	m.Screens.Push(func(c *widget.Context) {
		v := m.view
		c.Dialog(widget.Dialog{Title: english.Capital(v.Place.Name), Width: 460}, func(col *widget.Column) {
			m.addFoes(col)
			col.Say(hud.ClockTip(v), c.Small.In(c.Plain))
			for _, status := range v.Hero.Statuses {
				col.Say(fmt.Sprintf("%s (%s)", words.Status(v.Content, status.ID), words.Left(v.Content, status)), c.Small.In(c.Plain))
			}
			if v.Aim().Text != "" {
				col.Row(widget.Row{Icon: c.Symbol(widget.Star), Label: v.Aim().Text, Colour: c.Story})
			}
			col.Buttons(tool(input.Onward))
			col.Buttons(tool(input.Explore), tool(input.Examine))
			chart := col.Next(120)
			m.hud.Minimap().Draw(c, m.Scene.Stage, chart, v.Hero.At, c.Snap(2.6))
			c.Add(widget.Target{Label: "Minimap", Rect: chart, Do: m.showMap, Aside: true})
			if len(v.Tasks) > 0 {
				col.Section("Quests")
			}
			for _, task := range v.Tasks {
				col.Say("• "+task.Text, c.Small.In(c.Story))
			}
			m.Race.DrawTimer(c, &col.Space, m.showSplits)
			col.Row(widget.Row{Label: "Copy the seed's link", Note: m.hud.Seed, Do: m.CopyLink})
		})
	})
}

// addFoes lists the threats, nearest first, each with what a blow either way would take.
func (m *Mode) addFoes(col *widget.Column) {
	for _, foe := range m.view.Threats() {
		detail := words.Exchange(&foe)
		if stance := words.Stance(&foe); stance != "" {
			detail = english.Capital(stance) + ". " + detail
		}
		col.Row(widget.Row{
			Icon: m.Scene.Stage.SpeciesIcon(foe.Species, foe.Modifier), Label: english.Capital(foe.Name), Detail: detail,
			Note: fmt.Sprintf("%d/%d", foe.Health, foe.Full), Do: func() { m.showDetails(foe.At) },
		})
	}
}

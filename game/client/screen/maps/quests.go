package maps

import (
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
)

// drawQuests puts the mark that quest-givers wear beside each place where a task waits.
func (m *World) drawQuests(c *widget.Context, radius float64) {
	for _, task := range m.Stage.View.Tasks {
		r := paint.Around(m.place(task.At), 12, 18).Moved(radius+3, -radius+3)
		c.Plate(r, c.Black, c.Gold)
		c.Icon(c.Symbol(widget.Alert), r.Inset(1, 1), c.Gold)
	}
}

// tasksHere returns what there is to do at the picked tile.
func (m *World) tasksHere() (texts []string) {
	for _, task := range m.Stage.View.Tasks {
		if task.At == m.picked {
			texts = append(texts, "Quest: "+task.Text+".")
		}
	}
	return texts
}

package pipe

import "lawfall/game/view"

// chronicle prints the quests, and the history, rumours and inscriptions learnt so far.
func (p *player) chronicle(c view.Chronicle) {
	for _, quest := range c.Quests {
		p.say("%s:", quest.Title)
		for _, told := range quest.Told {
			p.say("  %s", told)
		}
		for _, task := range quest.Tasks {
			p.say("  To do: %s.", task)
		}
	}
	for _, annal := range c.History {
		if annal.Text != "" {
			p.say("Year %d: %s", annal.Year, annal.Text)
		}
	}
	for _, rumour := range c.Rumours {
		p.say("Rumour: %s", rumour)
	}
	for _, stone := range c.Stones {
		p.say("Stone at %s: %s", stone.Place, stone.Text)
	}
}

package world

import "lawfall/gen/content"

// Way returns the answer to the story's fork that has a number, counted from 1. For any other number it is a way that does nothing.
func (p *Plan) Way(number int) *content.ForkWay {
	if ways := p.Story.Fork.Ways; number > 0 && number <= len(ways) {
		return &ways[number-1]
	}
	return &noWay
}

var noWay content.ForkWay

// followFork settles the first town's fate, if the hero's answer to the fork has.
func (law *Law) followFork() {
	switch way := law.plan.Way(law.Way); {
	case way.Has(content.Spare):
		law.Towns[0], law.Fell[0] = Standing, 0
	case way.Has(content.Doom):
		law.Towns[0] = Fallen
	}
}

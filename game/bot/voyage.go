package bot

import (
	"slices"

	"lawfall/game"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// What a voyage is worth, against the others on offer.
const (
	roomWorth      = 4 // for each thing that can be taken
	afflictionCost = 5
	lateCost       = 3  // for each dawn that will have broken
	kinWorth       = 3  // if it teaches the school that the bot builds round
	onwardWorth    = 8  // for the first on offer, which leads towards the throne
	freeCost       = 99 // if there is nothing left to do there
)

// campaign leaves a realm as soon as it is free, and answers the offers that that brings.
func (b *Bot) campaign() (game.Command, bool) {
	switch v := b.v; {
	case v.Campaign == nil || !v.Campaign.IsFree || !v.Place.Outdoors():
		return game.Command{}, false
	case v.Offer != nil && v.Offer.Packing:
		return b.pick(b.keepsakeWorth), true
	case v.Offer != nil && v.Offer.IsVoyage():
		return b.pick(b.voyageWorth), true
	case v.Offer != nil && v.Offer.Binding:
		return game.Command{}, false
	case v.Campaign.Ready:
		return game.Command{Verb: game.Act}, true
	}
	return move(grid.Dir(b.rand.Below(int(grid.Dirs)))), true
}

func (b *Bot) voyageWorth(o *view.Option) int {
	v, build := o.Voyage, b.v.Hero.Build
	worth := roomWorth*v.Room - lateCost*v.Late
	if v.IsFree {
		worth -= freeCost
	}
	if v.Realm != nil && v.Realm.Affliction != 0 {
		worth -= afflictionCost
	}
	if len(build) > 0 && build[0].School == v.School {
		worth += kinWorth
	}
	if o == &b.v.Offer.Options[0] {
		worth += onwardWorth
	} else if v.By != world.NextDoor {
		worth -= onwardWorth
	}
	return worth
}

// keepsakeWorth puts the weapon and the armour first, and then the boons of the bot's own school.
func (b *Bot) keepsakeWorth(o *view.Option) int {
	const arms, mostQuality = 200, 35
	if o.Item.ID == "" {
		return -1
	}
	switch it, build := b.v.Content.Resolve(o.Item), b.v.Hero.Build; {
	case it.Kind == item.Weapon || it.Kind == item.Armour:
		return arms
	case it.Kind == item.Skill:
		return 0
	case len(build) > 0 && slices.Contains(it.Schools, build[0].School):
		return b.Manner[ownSchoolWorth] + min(b.quality(&it), mostQuality)
	default:
		return grid.Clamp(b.quality(&it), 0, mostQuality)
	}
}

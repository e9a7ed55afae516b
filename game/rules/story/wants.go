package story

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/lore"
)

const (
	almsGold = 25 // for someone who wants gold
	// FavourDiscount is the percentage that each good turn done in a town takes off its services.
	FavourDiscount = 15
	mostFavours    = 3
	// TaughtLetters is how many letters someone teaches who repays with a script.
	TaughtLetters = 12
)

// WantOf returns the quirk that makes someone want something, for as long as they do and have something to give for it.
func WantOf(b *board.Board, p state.Person) *content.Quirk {
	who, known := Who(b, p), acquaintance(&b.Tale, p)
	quirk := b.Content.Quirks.Get(who.Want.Quirk)
	if quirk == nil || known != nil && known.Helped || quirk.Tells != "" && slices.Contains(b.Cleared, who.Want.About) {
		return nil
	}
	return quirk
}

// help returns the option of giving someone what they want, if the hero has it.
func help(b *board.Board, p state.Person) (state.Option, bool) {
	quirk, who, o := WantOf(b, p), Who(b, p), state.Option{Does: state.Help}
	if quirk == nil {
		return o, false
	}
	switch quirk.Wants {
	case content.Gold:
		o.Price = almsGold
		return o, true
	case content.Vengeance:
		return o, slices.Contains(b.Cleared, who.Want.About)
	case content.Tidings:
		master := b.Realm.Sites[who.Want.About].Warden
		return o, slices.ContainsFunc(b.Tale.Secrets, func(s view.Secret) bool { return s.Species == master }) ||
			slices.ContainsFunc(b.Tale.Heard, func(i int) bool {
				rumour := &b.Plan.Story.Rumours[i]
				return rumour.Claim != lore.Crossing && rumour.Subject == who.Want.About && !slices.Contains(who.Rumours, i)
			})
	}
	for slot, s := range b.Hero.Slots[:view.PackSlots] { // the cheapest that will do
		if it := b.Content.Resolve(s); s.ID != "" && it.Kind == item.Kind(quirk.Wants) && (o.Item.ID == "" || it.Value < b.Content.Resolve(o.Item).Value) {
			o.Item, o.Slot = s, slot
			o.Item.Count = 1
		}
	}
	return o, o.Item.ID != ""
}

// oblige gives someone what they want, and takes what they give for it.
func oblige(r *resolve.Resolver, m *state.Actor, p state.Person, o state.Option) {
	quirk, about := WantOf(r.Board, p), Who(r.Board, p).Want.About
	meet(&r.Tale, p).Helped = true
	act.Pay(r, o.Price)
	if held := &r.Hero.Slots[o.Slot]; o.Item.ID != "" {
		if held.Count--; held.Count <= 0 {
			*held = item.Stack{}
		}
	}
	speak(r, m, phrase("helped"))
	r.Queue(act.ByHero(r, state.Source{Kind: state.FromStory, ID: Who(r.Board, p).Name}), quirk.Pay, r.You.At)
	switch quirk.Tells {
	case content.Script:
		study(r, r.Plan.Story.Builders[about], primer, TaughtLetters)
	case content.Secrets:
		for _, secret := range view.SecretsOf(r.Content.Species.Get(r.Realm.Sites[about].Warden)) {
			learnSecret(r, secret)
		}
		for i := range r.Plan.Story.Rumours {
			if forewarns(&r.Plan.Story.Rumours[i], about) {
				hearRumour(r, i)
			}
		}
	}
}

// favours counts the good turns that a town remembers.
func favours(b *board.Board, site int) (n int) {
	for _, known := range b.Tale.Met {
		if known.Helped && known.Site == site {
			n++
		}
	}
	if site == 0 && b.Tale.Opening.Stands == state.Achieved {
		n++
	}
	return min(n, mostFavours)
}

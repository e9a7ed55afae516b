package rules_test

import (
	"slices"
	"strings"
	"testing"

	"lawfall/game"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/town"
)

// trading opens a trade with the first monster, who is east of the hero.
func (s *stage) trading(gold int) *stage {
	s.edit(func() { s.monster(0).Side, s.monster(0).Mind, s.Hero.Gold = view.Neutral, view.Unaware, gold }).move(grid.East)
	return s
}

// row returns the first option still to be had whose label begins so, or -1.
func (s *stage) row(label string) int {
	return slices.IndexFunc(s.View().Offer.Options, func(o view.Option) bool { return !o.Gone && strings.HasPrefix(o.Label, label) })
}

func (s *stage) deal(label string) {
	s.t.Helper()
	s.do(game.Command{Verb: game.Choose, Slot: s.row(label)})
}

func stall(t *testing.T, keeper string, gold int) *stage {
	t.Helper()
	return draw(t, builtin(), map[rune]string{'k': keeper}, "@k.").trading(gold)
}

func TestTheTradersOfferStaysOpenAndKeepsItsNumbers(t *testing.T) {
	s := stall(t, world.Trader, 1000)
	s.edit(func() {
		s.Hero.Health, s.Hero.Slots[view.SkillSlot].Used = 5, 2
		s.Hero.Lesson = state.Teaching{Kind: state.ByBoss, Teacher: "pack-leader"}
	}).act()
	tick, first := s.Tick, slices.Clone(s.View().Offer.Options)
	bound := s.row("Have your wounds")
	s.deal("Have your wounds")
	want(t, "health", s.Hero.Health, 5+s.Hero.Full*60/100)
	want(t, "gold", s.Hero.Gold, 1000-first[bound].Price)
	s.deal("Recharge")
	want(t, "charges used", s.Hero.Slots[view.SkillSlot].Used, 0)
	s.deal("Buy")
	want(t, "what was gained", s.Content.Items.Get(s.Hero.Gifts[0].ID).Kind, item.Upgrade)
	for i, o := range first {
		want(t, "an option's label", s.View().Offer.Options[i].Label, o.Label)
	}
	if _, err := s.Do(game.Command{Verb: game.Choose, Slot: bound}); err == nil {
		t.Error("the same healing was sold twice")
	}
	want(t, "the time that it all took", s.Tick, tick)
	price := first[s.row("Draw again")].Price
	s.deal("Draw again")
	want(t, "an offer of boons is open", s.Offer.Kind, state.BoonOffer)
	before := s.Hero.Gold
	s.edit(func() { s.Hero.Grown[item.Greed] = 200 }).deal("Take")
	want(t, "declining pays back less than the draw cost", s.Hero.Gold-before < price, true)
	s.act()
	want(t, "the next draw is dearer", s.View().Offer.Options[s.row("Draw again")].Price > price, true)
}

func TestTheTraderCallsOutMakesWayAndCannotBeHarmed(t *testing.T) {
	s := draw(t, builtin(), map[rune]string{'k': world.Trader}, "@.k.")
	s.edit(func() { s.monster(0).Side, s.monster(0).Mind = view.Neutral, view.Unaware }).use("wand-of-embers", 2, 0)
	s.wait(6)
	want(t, "his health", s.monster(0).Health, s.monster(0).Full)
	want(t, "his side", s.monster(0).Side, view.Neutral)
	s.move(grid.East)
	want(t, "the prompt beside him", s.View().Offer.Prompt, "Trade")
	s.move(grid.East, grid.East, grid.East)
	want(t, "where the hero is", s.Hero.At, grid.Pt(3, 0))
}

func TestAFullPackIsSoldNothing(t *testing.T) {
	s := stall(t, world.Trader, 1000)
	for slot := range view.PackSlots {
		s.hold(slot, "rusty-sword")
	}
	s.act()
	if _, err := s.Do(game.Command{Verb: game.Choose, Slot: s.row("Buy a healing")}); err == nil || s.Hero.Gold != 1000 {
		t.Errorf("a potion was bought with no room for it, leaving %d gold", s.Hero.Gold)
	}
	pays := s.View().Offer.Options[s.row("Sell all")].Pays
	s.deal("Sell all")
	want(t, "gold", s.Hero.Gold, 1000+pays)
	want(t, "gold earned", s.Stats().GoldEarned, pays)
	want(t, "the weapon in hand", s.Hero.Slots[view.WeaponSlot].ID, "short-sword")
	s.deal("Buy a healing")
}

func TestShopsBuyAboveGroundAndBelow(t *testing.T) {
	s := stall(t, "shopkeeper", 0)
	s.deal("Sell a bomb")
	want(t, "gold for a bomb", s.Hero.Gold, s.Content.Items.Get("bomb").Value/4)
	want(t, "another can be sold", s.row("Sell a bomb"), -1)

	v := visiting(t, 1, "")
	v.goTo(v.Plan.Sites[0].At)
	v.talkTo("shopkeeper")
	v.choose("Sell something")
	gold := v.Hero.Gold
	v.choose("Sell a bomb")
	want(t, "gold in town", v.Hero.Gold-gold, s.Hero.Gold)
}

func TestNothingSellsForAsMuchAsItCanBeBoughtFor(t *testing.T) {
	s := stall(t, "shopkeeper", 0)
	s.edit(func() { s.Hero.Grown[item.Greed], s.Hero.Slots = 500, [view.Slots]item.Stack{} })
	for _, it := range s.Content.Items.All {
		if !it.Kind.Packed() || it.Value < 4 {
			continue
		}
		s.hold(0, it.ID).act()
		before := s.Hero.Gold
		if s.deal("Sell"); s.Hero.Gold-before >= town.Price(it.Value, 255, 255) {
			t.Errorf("%s sells for %d", it.ID, s.Hero.Gold-before)
		}
	}
}

func TestAPardonCostsMoreThanWhatWasStolenUnseen(t *testing.T) {
	s := drawPlain(t, "@.").lay("rope", "shop", 1, 0)
	s.edit(func() { s.Here.Treasure[0].Price, s.Tale.Crimes.Warned = 200, true }).move(grid.East)
	s.Offer.Options[1].Risk = 0
	s.deal("Steal")
	v := visiting(t, 6, "")
	v.Tale.Crimes = s.Tale.Crimes
	v.talkTo("reeve")
	want(t, "a pardon costs more", v.Offer.Options[v.option("Buy a pardon")].Price > 200, true)
}

func TestTakingOneWeaponOfARackLeavesAVaultsChoiceAlone(t *testing.T) {
	s := drawPlain(t, "@...").lay("spear", item.Racked, 1, 0).lay("whip", item.Racked, 2, 0).lay(content.Gold, item.OneOfSeveral, 3, 0)
	s.move(grid.East)
	want(t, "treasures after walking over one", len(s.Here.Treasure), 3)
	s.act()
	if len(s.Here.Treasure) != 1 || s.Here.Treasure[0].Source != item.OneOfSeveral {
		t.Errorf("what is left is %+v", s.Here.Treasure)
	}
}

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
	"lawfall/gen/lore"
	"lawfall/gen/species"
)

// descend carries the hero from the surface to a floor of a site.
func (v *visit) descend(site, depth int) {
	v.goTo(v.Plan.Sites[site].At)
	for v.do(game.Command{Verb: game.Act}); v.Here.Depth < depth; v.do(game.Command{Verb: game.Act}) {
		v.settle()
		v.carry(v.Here.Exit)
	}
	v.settle()
}

// settle answers a boon, and clears the floor of all but its master.
func (v *visit) settle() {
	if v.Offer != nil && v.Offer.Binding() {
		v.do(game.Command{Verb: game.Choose})
	}
	v.Here.Monsters = slices.DeleteFunc(v.Here.Monsters, func(m *state.Actor) bool { return m.Rank != species.Warden && m.Rank != species.Tyrant })
	v.Here.Treasure = slices.DeleteFunc(v.Here.Treasure, func(t state.Treasure) bool { return t.At == v.Here.Exit || t.At == v.Here.Entry })
}

func (v *visit) climbOut() {
	for !v.Here.Outdoors() {
		v.settle()
		v.carry(v.Here.Entry)
		v.do(game.Command{Verb: game.Act})
	}
}

// perform does what a beat asks. Seals are handed over, as their fights are tested elsewhere.
func (v *visit) perform(beat lore.Beat) {
	site := v.Plan.Sites[beat.Site]
	switch beat.How {
	case content.Talk:
		v.goTo(v.Plan.Town(v.Content, beat.Site).Gates[0])
		v.goTo(site.At)
		for _, m := range slices.Clone(v.Here.Monsters) {
			if m.Role == beat.Who {
				v.stepOnto(m.At)
				v.stepOnto(m.At) // they may have had another quest to speak of first
			}
		}
	case content.Read:
		v.goTo(site.At)
	case content.Take:
		v.descend(beat.Site, beat.Depth)
		if i := slices.IndexFunc(v.Here.Treasure, func(t state.Treasure) bool { return t.Stack == beat.Item }); i >= 0 {
			v.stepOnto(v.Here.Treasure[i].At)
		}
		v.climbOut()
	case content.Slay:
		v.descend(beat.Site, 1)
		for i := range v.Tale.Quests {
			v.Tale.Quests[i].Kills += beat.Count
		}
		v.wait(1)
		v.climbOut()
	case content.Seal:
		v.Cleared = append(v.Cleared, beat.Site)
		v.wait(1)
	case content.Face:
		v.Cleared = []int{len(v.Plan.Land.Towns), len(v.Plan.Land.Towns) + 1}
		v.descend(beat.Site, site.Floors)
		v.stepOnto(v.Here.Exit)
	}
}

func TestEveryArcCanBePlayedAndPays(t *testing.T) {
	for n, arc := range builtin().Arcs.All {
		v := visiting(t, n, "arc:"+arc.ID)
		quest := v.Plan.Story.Quests[slices.IndexFunc(v.Plan.Story.Quests, func(q lore.Quest) bool { return q.Arc == arc.ID })]
		for _, beat := range quest.Beats {
			if v.perform(beat); !strings.Contains(v.log, beat.Text) {
				t.Errorf("%s: nothing came of %q", arc.ID, beat.Task)
			}
		}
		_, last, _ := strings.Cut(v.log, quest.Beats[len(quest.Beats)-1].Text)
		paid := strings.Contains(last, "You take") || strings.Contains(last, "You gain")
		if !arc.Side {
			paid = slices.ContainsFunc(v.Here.Monsters, func(m *state.Actor) bool {
				return m.Side == view.Ally || m.Rank == species.Tyrant && (m.Stripped > 0 || m.Health*10 < m.Full*9)
			})
		}
		if !paid || !strings.Contains(v.log, quest.Title+": done") {
			t.Errorf("%s ended with %q", arc.ID, last)
		}
	}
}

func TestTheStoryBeginsWithNoKeyPress(t *testing.T) {
	v := visiting(t, 8, "")
	if v.wait(1); v.Offer != nil || len(v.View().Tasks) == 0 || !v.View().Tasks[0].Main {
		t.Errorf("after one turn: %q", v.log)
	}
}

func TestAMessengerStandsInForTheDead(t *testing.T) {
	v := visiting(t, 9, "arc:bounty")
	quest := v.Plan.Story.Quests[1]
	v.perform(quest.Beats[0])
	v.kill(quest.Beats[0].Who)
	v.goTo(v.outOfTown())
	v.Here.Monsters = nil
	v.perform(quest.Beats[1])
	if v.wait(100); !strings.Contains(v.log, "A messenger") || !strings.Contains(v.log, quest.Title+": done") {
		t.Errorf("no reward came: %q", v.log)
	}
}

func TestTheNarratorSendsWhatSuitsThePlayer(t *testing.T) {
	for want, deeds := range map[string]state.Deeds{"mercenary: “": {Wounds: 1000}, "A traveller: “": {Questions: 3}} {
		for _, has := range []bool{false, true} {
			v := visiting(t, 10, "")
			v.goTo(v.outOfTown())
			v.Here.Monsters, v.Cleared, v.Tale.Stones = nil, []int{len(v.Plan.Land.Towns)}, nil
			if has {
				v.Tale.Deeds = deeds
			}
			if v.wait(100); strings.Contains(v.log, want) != has {
				t.Errorf("with the deeds %+v: %q", v.Tale.Deeds, v.log)
			}
		}
	}
}

func TestStonesBecomeReadableAndALensReadsThemAtOnce(t *testing.T) {
	v := visiting(t, 11, "")
	v.goTo(v.Plan.Stone(v.Content, 0))
	unread := func() int { return strings.Count(v.Chronicle().Stones[0].Text, string(view.Unread)) }
	first, lensed := unread(), v.twin()
	if v.goTo(v.Plan.Sites[len(v.Plan.Land.Towns)].At); first == 0 || unread() >= first || v.View().Stone == nil {
		t.Errorf("the first stone had %d letters unread, and after a second has %d", first, unread())
	}
	lensed.Hero.Slots[view.CharmSlot] = item.Stack{ID: "lens", Count: 1}
	if lensed.carry(lensed.Hero.At); lensed.View().Stone.Text != v.Plan.Story.Stone(0).Text {
		t.Errorf("through a lens it reads %q", lensed.View().Stone.Text)
	}
}

func TestAGraveGivesUpItsRelicOnceAndAtAPrice(t *testing.T) {
	v := visiting(t, 12, "")
	relic := v.Plan.Story.Relics[0]
	if v.View().Sites[relic.Site].Known {
		t.Error("the grave is on the map before it is heard of")
	}
	v.goTo(v.Plan.Sites[relic.Site].At)
	v.do(game.Command{Verb: game.Act})
	if !slices.Contains(v.Hero.Slots[:], relic.Stack) || !strings.Contains(v.log, "shade of "+relic.Owner) || v.View().Act != "" || !v.View().Sites[relic.Site].Known {
		t.Errorf("digging gave %q", v.log)
	}
}

// outOfTown returns a tile of the way to the first dungeon that is well clear of the gate.
func (v *visit) outOfTown() grid.Point {
	route := v.Plan.Route(v.Content, v.Plan.Gate, v.Plan.Sites[v.site(world.Dungeon)].At)
	return route[slices.IndexFunc(route, func(p grid.Point) bool { return p.Dist(v.Plan.Gate) > 10 })]
}

package ui_test

import (
	"slices"
	"testing"
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/ui"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/item"
)

func TestAChosenWeaponIsOneTapFromTheHand(t *testing.T) {
	var weapon item.Stack
	underfoot := func(v *view.View) bool {
		return slices.ContainsFunc(v.Items, func(it view.Item) bool {
			weapon = it.Stack
			return it.At == v.Hero.At && it.IsChoice() && v.Content.Resolve(it.Stack).Kind == item.Weapon
		})
	}
	p, _ := joinWhen(t, ui.Host{}, input.Touch, underfoot)
	p.Display = rehearsal.Phone
	p.Pause(time.Second)
	v := p.Survey().View
	underfoot(v)
	p.Pick(v.Act)
	p.Pause(time.Second)
	if p.Pick("Equip the " + words.Name(v.Content, weapon)); p.Survey().View.Hero.Slots[view.WeaponSlot].ID != weapon.ID {
		t.Errorf("the %s is not in hand", weapon.ID)
	}
}

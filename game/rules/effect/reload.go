package effect

import (
	"lawfall/game/rules/resolve"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

var _ = define(Definition{
	ID: "reload", Worth: worth(Worth{}),
	Check: func(a content.Audit, e item.Effect) {
		content.OneOf(a, "kind to reload", item.Kind(e.Of), item.Bow, item.Wand, item.Skill)
		amount(0, 10)(a, e)
	},
	Apply: func(r *resolve.Resolver, j resolve.Job) {
		for i := range r.Hero.Slots {
			if held := &r.Hero.Slots[i]; held.Used > 0 && r.Content.Resolve(*held).Kind == item.Kind(j.Of) {
				held.Used = max(0, held.Used-max(1, j.Amount))
			}
		}
	},
	Describe: func(_ Wording, e item.Effect) string {
		return "gives each " + e.Of + " " + english.Count(max(1, e.Amount), "charge") + " back"
	},
})

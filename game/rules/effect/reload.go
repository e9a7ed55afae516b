package effect

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/resolve"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

var _ = define(Definition{
	ID: "reload", Worth: worth(Worth{}), Own: true,
	Needed: func(b *board.Board, e item.Effect, _ grid.Point) bool {
		return slices.ContainsFunc(b.Hero.Slots[:], func(s item.Stack) bool { return reloads(b, e, s) })
	},
	Check: func(a content.Audit, e item.Effect) {
		content.OneOf(a, "kind to reload", item.Kind(e.Of), item.Bow, item.Wand, item.Skill)
		amount(0, 10)(a, e)
	},
	Apply: func(r *resolve.Resolver, j resolve.Job) {
		for i := range r.Hero.Slots {
			if held := &r.Hero.Slots[i]; reloads(r.Board, j.Effect, *held) {
				held.Used = max(0, held.Used-max(1, j.Amount))
			}
		}
	},
	Describe: func(_ Wording, e item.Effect) string {
		return "gives each " + e.Of + " " + english.Count(max(1, e.Amount), "charge") + " back"
	},
})

func reloads(b *board.Board, e item.Effect, s item.Stack) bool {
	return s.Used > 0 && b.Content.Resolve(s).Kind == item.Kind(e.Of)
}

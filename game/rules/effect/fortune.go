package effect

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// maxCoins bounds a gift of gold, and a price.
const maxCoins = 1_000_000

// These effects are on the hero's own knowledge, gear or fortune, wherever they land.
var _ = define(Definition{
	ID: "reveal", Apply: reveal, Worth: worth(Worth{}),
	Check: func(a content.Audit, e item.Effect) {
		content.OneOf(a, "thing to reveal", e.Of, "map", "treasure", "monsters")
	},
	Describe: func(_ Wording, e item.Effect) string { return reveals + e.Of },
}, Definition{
	ID: "enchant", Check: amount(0, 10), Apply: enchant, Worth: worth(Worth{Lasting: 1}),
	Describe: func(_ Wording, e item.Effect) string {
		return "enchants a weapon, bow, armour, wand or skill by " + english.Signed(max(1, e.Amount))
	},
}, Definition{
	ID: "recharge", Check: takesNothing, Describe: says("refills every charge"), Worth: worth(Worth{}),
	Apply: func(r *resolve.Resolver, _ resolve.Job) { act.Recharge(&r.Hero) },
}, Definition{
	ID: "uncurse", Check: takesNothing, Describe: says("lifts every curse"), Worth: worth(Worth{}),
	Apply: func(r *resolve.Resolver, _ resolve.Job) { act.Uncurse(r.Board) },
}, Definition{
	ID: "grow",
	Check: func(a content.Audit, e item.Effect) {
		content.OneOf(a, "stat", e.Of, content.Spellings(item.Stats)...)
		amount(-500, 500)(a, e)
	},
	Apply: func(r *resolve.Resolver, j resolve.Job) {
		stat, _ := item.StatOf(j.Of)
		act.Grow(r, stat, j.Amount)
	},
	Describe: func(_ Wording, e item.Effect) string {
		return "gives " + english.Grant(item.Grant{Of: e.Of, Amount: e.Amount}) + " for good"
	},
	Worth: func(_ *content.Content, e item.Effect) Worth { return Worth{Lasting: grid.Sign(e.Amount)} },
}, Definition{
	ID: "coins", Check: amount(-maxCoins, maxCoins),
	Apply: func(r *resolve.Resolver, j resolve.Job) {
		if j.Amount > 0 {
			act.Receive(r, item.Stack{ID: content.Gold, Count: j.Amount})
		} else {
			act.Pay(r, -j.Amount)
		}
	},
	Describe: func(_ Wording, e item.Effect) string {
		if e.Amount < 0 {
			return "costs " + english.Number(-e.Amount) + " gold"
		}
		return "gives " + english.Number(e.Amount) + " gold"
	},
	Worth: func(_ *content.Content, e item.Effect) Worth { return Worth{Price: max(0, -e.Amount)} },
}, Definition{
	ID: "gift", Apply: gift, Worth: worth(Worth{}),
	Check: func(a content.Audit, e item.Effect) {
		a.Given("item or rarity to give", e.Of != "")
		if !slices.Contains(content.Rarities(), item.Rarity(e.Of)) {
			content.Exists(a, "item", &a.Items, e.Of)
		}
	},
	Describe: func(w Wording, e item.Effect) string {
		if it := w.Content.Items.Get(e.Of); it != nil {
			return "gives " + english.A(it.Name)
		}
		return "gives " + english.A(e.Of) + " item"
	},
})

func reveal(r *resolve.Resolver, j resolve.Job) {
	switch here := r.Here; j.Of {
	case "monsters":
		here.Sensed = true
	case "treasure":
		for i := range here.Treasure {
			here.Treasure[i].Seen = true
		}
		for _, m := range here.Monsters {
			m.Glimpsed = m.Glimpsed || m.Breed.Disguise != ""
		}
	default:
		for p := range here.Memory.Bounds.Points() {
			if r.Cell(p).Kind.Solid() {
				continue
			}
			for q := range grid.Around(p, 1).Points() {
				here.Memory.Set(q, r.Cell(q))
			}
		}
	}
}

// enchant offers the hero's gear. If another choice is already open, it takes the first itself.
func enchant(r *resolve.Resolver, j resolve.Job) {
	offer := &state.Offer{Kind: state.EnchantOffer}
	for slot, held := range slices.Backward(r.Hero.Slots[:]) {
		if kind := r.Content.Resolve(held).Kind; kind == item.Wand || kind == item.Skill || kind.Worn() && kind != item.Charm {
			offer.Options = append(offer.Options, act.Improvement(&r.Hero, slot, max(1, j.Amount)))
		}
	}
	if r.Offer != nil && r.Offer.Binding() {
		act.Improve(r, offer.Options[0])
	} else {
		r.Offer = offer
	}
}

// gift draws by its source alone, so that where the hero stands makes no difference.
func gift(r *resolve.Resolver, j resolve.Job) {
	stack := item.Stack{ID: j.Of, Count: 1}
	if r.Content.Items.Get(j.Of) == nil {
		luck, level := r.You.Seed.Child("gift").Child(j.Source.ID), world.Level(r.Danger())
		switch {
		case j.Source.Kind == state.FromStory:
			level = r.Plan.Length.Scale().TopLevel / 2
		case j.Source.Kind == state.FromProp:
			luck = r.Here.Address.Key(luck).At(j.From.X, j.From.Y)
		case j.User != nil && !j.User.IsHero():
			luck = j.User.Origin.Key(luck)
		default:
			r.Hero.Wishes++
			luck = luck.Nth(r.Hero.Wishes)
		}
		stack = r.Content.Loot(luck.Rand(), item.Rarity(j.Of), level)
	}
	if j.Source.Kind == state.FromStory {
		act.Receive(r, stack)
	} else {
		act.Lay(r, stack, j.At, "gift")
	}
}

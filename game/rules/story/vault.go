package story

import (
	"strings"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// VaultNoise is the tiles within which a wrong word is heard.
const VaultNoise = 16

// PasswordOn returns the word for a vault that a stone names, if it names one.
func PasswordOn(b *board.Board, stone state.Reading) (string, bool) {
	words, right := b.Plan.Password(b.Content, stone.Site)
	if stone.Outdoors() || len(words) == 0 || !strings.Contains(stone.Text, words[right]) {
		return "", false
	}
	return words[right], true
}

// teachable returns a stone's text without the letters of any vault's word, which must be learnt elsewhere or guessed.
func teachable(b *board.Board, stone state.Reading) string {
	word, _ := PasswordOn(b, stone)
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(word, r) {
			return ' '
		}
		return r
	}, stone.Text)
}

// OfferWords lists what can be said to a vault. The first option is to keep silent.
func OfferWords(r *resolve.Resolver, at grid.Point) {
	words, _ := r.Plan.Password(r.Content, r.Here.Site)
	r.Offer = &state.Offer{Kind: state.VaultOffer, At: at, Options: []state.Option{{Does: state.PutOff}}}
	for i := range words {
		r.Offer.Options = append(r.Offer.Options, state.Option{Does: state.SayWord, Slot: i})
	}
}

// SayWord tries a word on a vault, and returns the ticks taken. A preview does not know the right one.
func SayWord(r *resolve.Resolver, at grid.Point, o state.Option) int {
	if o.Does != state.SayWord {
		return 0
	}
	words, right := r.Plan.Password(r.Content, r.Here.Site)
	if r.Unsure = r.Foreseeing; o.Slot != right || r.Foreseeing {
		r.SetProp(at, world.DeadVaultProp)
		tell(r, phrase("vault.wrong"))
		act.Noise(r, at, VaultNoise)
		return state.TurnTicks
	}
	r.SetProp(at, world.OpenVaultProp)
	r.At(at, fact.Fact{Kind: fact.Opened, By: r.You})
	tell(r, phrase("vault.right"))
	luck, level := r.Here.Key(r.You.Seed.Child("vault")).Rand(), world.Level(r.Danger())
	act.Receive(r, r.Content.Loot(luck, item.Rare, level))
	act.Receive(r, content.Coins(luck, 2*level))
	study(r, r.Plan.Story.Builders[r.Here.Site], words[right], len(words[right]))
	return state.TurnTicks
}

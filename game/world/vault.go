package world

import (
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/lore"
	"lawfall/gen/tile"
)

// The props of a vault that opens to a word: before it is spoken to, after the right word, and after a wrong one.
const (
	VaultProp     = "word-vault"
	OpenVaultProp = "open-vault"
	DeadVaultProp = "dead-vault"
)

// vaultDepth is the floor of each dungeon that has such a vault. The first has enough that is new.
const vaultDepth = 2

// Password returns the words that can be said to a site's vault, and which of them opens it.
func (p *Plan) Password(c *content.Content, site int) (words []string, right int) {
	return lore.Password(c, p.seed("vaults").Nth(site))
}

// addVault gives a floor its vault, and its stone the word. What the stone said is lost, unless it is to be kept.
func (p *Plan) addVault(w wayside, site int, keep bool) {
	words, right := p.Password(w.c, site)
	if len(words) == 0 || !w.cutVault() {
		return
	}
	hint := lore.Carve(w.c, p.seed("vaults").Nth(site), "password", lore.Words{"word", words[right]})
	if keep {
		hint += ". " + w.Carving
	}
	w.Carving = hint
}

// cutVault sets a vault into the wall beside the first steps of the way, and reports whether it found a place.
func (w wayside) cutVault() bool {
	const first, furthest = 2, 30 // steps along the way
	for _, p := range w.Spine[min(first, len(w.Spine)):min(furthest, len(w.Spine))] {
		for _, from := range append([]grid.Point{p}, w.spots(p, 2)...) {
			if at, ok := w.niche(from); ok && w.bare(from) && !w.Arena.Grow(1).Has(from) {
				w.Map.Set(at, tile.Cell{Kind: tile.Ground, Material: w.Map.At(from).Material, Prop: uint16(w.c.Props.Index(VaultProp))})
				return true
			}
		}
	}
	return false
}

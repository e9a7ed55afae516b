package item

import "slices"

// Gas is what hangs over a tile.
type Gas uint8

// The gases.
const (
	Clear Gas = iota
	Flames
	Smoke    // blocks sight
	Miasma   // poisons
	Spores   // confuse
	Firedamp // explodes at a flame
	Steam    // scalds
	Gases
)

var gasNames = [Gases]string{"clear", "flames", "smoke", "miasma", "spores", "firedamp", "steam"}

// String returns the id that content files use.
func (g Gas) String() string { return gasNames[g] }

// Gives returns the status that breathing the gas gives, if any.
func (g Gas) Gives() string {
	return [Gases]string{Flames: Burning, Miasma: Poisoned, Spores: Confused}[g]
}

// GasOf returns the gas with that id.
func GasOf(id string) (Gas, bool) { return parse[Gas](gasNames[:], id) }

func parse[T ~uint8](names []string, id string) (T, bool) {
	i := slices.Index(names, id)
	return T(max(i, 0)), i >= 0
}

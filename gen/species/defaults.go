package species

import (
	"cmp"
	"slices"

	"lawfall/gen/item"
)

// WithDefaults returns the behaviour with its zero numbers filled in.
func (b Behaviour) WithDefaults() Behaviour {
	reach, every, amount := b.Do.defaults()
	b.Weight, b.Range = cmp.Or(b.Weight, 200), cmp.Or(b.Range, reach)
	b.Every, b.Amount = cmp.Or(b.Every, every), cmp.Or(b.Amount, amount)
	return b
}

func (p Part) defaults() (reach, every, amount int) {
	switch p {
	case Shoot:
		return 5, 2, 75
	case Curse, Web, Hook, Blink, Raise:
		return 5, 8, 0
	case Pounce:
		return 3, 6, 100
	case Smash, Slam, Explode:
		return 1, 4, 200
	case Beam, Lob, Charge, Burrow:
		return 6, 5, 160
	case Breathe:
		return 4, 6, 160
	case Rain:
		return 9, 5, 140
	case Summon:
		return 7, 10, 2
	case Heal:
		return 5, 4, 30
	case Rally, Brace:
		return 5, 10, 0
	case Howl:
		return 14, 40, 0
	case KeepAway, Guard:
		return 4, 0, 0
	case Erratic, Spines:
		return 0, 0, 35
	case Regenerate:
		return 0, 0, 5
	case Lurk, Aura, Shield:
		return 2, 4, 0
	default:
		return 0, 0, 0
	}
}

// Marks reports whether the part marks its tiles a turn before it strikes.
func (p Part) Marks() bool {
	return slices.Contains([]Part{Smash, Slam, Beam, Breathe, Lob, Rain, Charge, Explode, Burrow}, p)
}

// Dress returns a species' look as the modifier changes it.
func (m *Modifier) Dress(look item.Look) item.Look {
	look.Parts = slices.Concat(look.Parts, m.Look.Parts)
	if len(m.Look.Colours) > 0 {
		look.Colours = m.Look.Colours
	}
	return look
}

// Pace returns the species' speed as a percentage of the hero's.
func (s *Species) Pace() int { return cmp.Or(s.Speed, 100) }

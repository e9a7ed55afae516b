package lore

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"
	"sync"

	"lawfall/gen/content"
	"lawfall/gen/seed"
)

// Language is the sounds from which a people makes its names.
type Language struct {
	Onsets, Vowels, Links []string // a word's start, its vowels, and what lies between them
	Places, Women, Men    []string // the endings of each kind of name
}

// families are stocks of sounds that go well together. A language takes part of
// one and borrows a little from another.
var families = [...][6]string{
	{"l m n v s th f el c r y", "a e i ae o ia", "l r n th v ll nd ss m lv rw", "ion eth ael or is ien ath il", "a wen iel ith ys", "an ir las on ael"},
	{"k g d b kr gr dr br z t kh", "a u o a u e", "rg zd k rn ld mb z gr rk d zg", "um ak od ar uk az ond ul", "a da ri un ga", "ok in ur ag im"},
	{"sh ch j m n t k h s y r", "a i o u e ai", "k m sh n r t z w y nj h", "o ai ara en u ima ei ano", "i ko e umi a", "o ei an aru u"},
	{"c t p s v m l qu pr tr fl", "a e i o au u", "l r nt ll st v rc nn c ss br", "ia um enna is ora ento ium ula", "a ia ina illa e", "us o ian ix or"},
	{"h sk st sv br th gr v r fr ey", "a o e i u ei", "ld rn v lf nd rr sk gn lm st kk", "vik and olm ar sund ey orn by", "a hild run is dis", "ar ulf ald ir mund"},
	{"z q s h m j b t kh d n", "a i a u e aa", "h r z m sh b f dr l hr s", "ad an ir ut esh abad im ar", "a ah ira een et", "id im an ud ir"},
	{"p tr c gw br m d ll t r b", "e a o y a i", "nn rr dw ll v d rw nt w th m", "och yn ow ick an edd ock ey", "wen a eth is ed", "yn an oc og ek"},
	{"t x ch p k m y w tz h n", "a o i u e a", "l c p x m t ch n lp y nk", "an al ec pan ul ac ila oc", "el i a itl ay", "oc al in ac u"},
}

// newLanguage takes its sounds from a family, but for any that the age has its own stock of.
func newLanguage(r *seed.Rand, family int, age content.Tongue) Language {
	loans := seed.Pick(r, families[:])
	take := func(part, own, borrowed int) []string {
		sounds := strings.Fields(cmp.Or(age.Parts()[part], families[family][part]))
		seed.Shuffle(r, sounds)
		if sounds = sounds[:min(own, len(sounds))]; age.Parts()[part] != "" {
			return sounds
		}
		for range borrowed {
			sounds = append(sounds, seed.Pick(r, strings.Fields(loans[part])))
		}
		return sounds
	}
	return Language{take(0, 9, 2), take(1, 5, 0), take(2, 8, 2), take(3, 5, 0), take(4, 3, 0), take(5, 3, 0)}
}

//go:embed unfit.txt
var unfit string

// Unfit reports whether a name holds any word on the list of those that offend.
func Unfit(name string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(unfitWords(), func(word string) bool { return strings.Contains(name, word) })
}

var unfitWords = sync.OnceValue(func() []string { return strings.Fields(unfit) })

// namer deals a language's stems without repeating one. When they run out it goes
// round again with a syllable more.
type namer struct {
	*Language
	deck  seed.Deck
	dealt int
}

func (l *Language) namer(s seed.Seed) *namer { return &namer{Language: l, deck: s.Deck(l.stems())} }

func (l *Language) stems() int { return len(l.Onsets) * len(l.Vowels) * len(l.Links) }

// next returns an inoffensive name with one of the endings.
func (n *namer) next(endings []string) string {
	for {
		card, lap := n.deck.Deal(), n.dealt/n.stems()
		n.dealt++
		pick := func(list []string) string { sound := list[card%len(list)]; card /= len(list); return sound }
		r := seed.Seed(card).Nth(lap).Rand()
		name := pick(n.Onsets) + pick(n.Vowels) + pick(n.Links)
		for range lap {
			name += seed.Pick(r, n.Vowels) + seed.Pick(r, n.Links)
		}
		ending := seed.Pick(r, endings)
		if !isVowel(ending[0]) && (len(name) < 3 || !isVowel(name[len(name)-2])) {
			name = name[:len(name)-1] // three consonants together are hard to say
		}
		if name = strings.Replace(name+ending, "quu", "qui", 1); !Unfit(name) {
			return capitalise(name)
		}
	}
}

func isVowel(letter byte) bool { return slices.Contains([]byte("aeiouy"), letter) }

// person returns the next name for a woman or a man.
func (n *namer) person(woman bool) string {
	if woman {
		return n.next(n.Women)
	}
	return n.next(n.Men)
}

// pronouns returns the slots by which a phrase speaks of someone.
func pronouns(woman bool) Words {
	if woman {
		return Words{"he", "she", "him", "her", "his", "her"}
	}
	return Words{"he", "he", "him", "him", "his", "his"}
}

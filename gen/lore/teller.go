package lore

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"lawfall/gen/content"
	"lawfall/gen/seed"
)

// Words fills a phrase's slots: a list of names, each followed by its value. A
// later value hides an earlier one, and an empty one counts as missing.
type Words []string

// With returns the words with more added.
func (w Words) With(more ...string) Words { return slices.Concat(w, more) }

func (w Words) get(slot string) string {
	for i := len(w) - 2; i >= 0; i -= 2 {
		if w[i] == slot {
			return w[i+1]
		}
	}
	return ""
}

// patience is the most lines that are tried for one sentence, however phrases call each other.
const patience = 200

// Teller turns the content's phrases into sentences. It uses every line of a
// phrase that it can before it repeats one.
type Teller struct {
	c     *content.Content
	seed  seed.Seed
	rand  *seed.Rand
	decks map[string]*seed.Deck
	tries int // lines tried for this sentence
}

// NewTeller returns a teller whose choices follow from the seed.
func NewTeller(c *content.Content, s seed.Seed) *Teller {
	return &Teller{c: c, seed: s, rand: s.Rand(), decks: map[string]*seed.Deck{}}
}

// Say returns a line of the phrase, with its sentences capitalised. If there is no
// such phrase, or no line of it fits the words, it tries the id less its last
// dotted part, and in the end returns "".
func (t *Teller) Say(id string, words Words) string { return capitalise(t.Fragment(id, words)) }

// Fill is Say for a line that belongs to no phrase. It returns "" if a slot is missing.
func (t *Teller) Fill(line string, words Words) string { return capitalise(t.part(line, words)) }

// part is Fill for part of a sentence.
func (t *Teller) part(line string, words Words) string {
	t.tries = 0
	text, _ := t.fill(line, words)
	return text
}

// Fragment is Say for part of a sentence, which keeps its small letter.
func (t *Teller) Fragment(id string, words Words) string {
	t.tries = 0
	text, _ := t.say(id, words)
	return text
}

func (t *Teller) say(id string, words Words) (string, bool) {
	if phrase := t.c.Phrases.Get(id); phrase != nil && len(phrase.Say) > 0 {
		if t.decks[id] == nil {
			deck := t.seed.Child(id).Deck(len(phrase.Say))
			t.decks[id] = &deck
		}
		for range phrase.Say {
			if t.tries++; t.tries > patience {
				return "", false
			}
			if text, ok := t.fill(phrase.Say[t.decks[id].Deal()], words); ok {
				return text, true
			}
		}
	}
	if dot := strings.LastIndexByte(id, '.'); dot > 0 {
		return t.say(id[:dot], words)
	}
	return "", false
}

func (t *Teller) fill(line string, words Words) (string, bool) {
	var out strings.Builder
	for {
		open := strings.IndexAny(line, "{<[")
		if open < 0 {
			return out.String() + line, true
		}
		out.WriteString(line[:open])
		mark := strings.IndexByte("{<[", line[open])
		inner, rest, _ := strings.Cut(line[open+1:], "}>]"[mark:mark+1])
		var text string
		var ok bool
		switch line[open] {
		case '{':
			slot, article := strings.CutPrefix(inner, "a ")
			text = words.get(slot)
			if ok = text != ""; ok && article {
				text = withArticle(text)
			}
		case '<':
			text, ok = t.say(inner, words)
		default:
			text, ok = t.fill(seed.Pick(t.rand, strings.Split(inner, "|")), words)
		}
		if !ok {
			return "", false
		}
		out.WriteString(text)
		line = rest
	}
}

func withArticle(noun string) string {
	if strings.ContainsRune("aeiouAEIOU", rune(noun[0])) {
		return "an " + noun
	}
	return "a " + noun
}

// capitalise raises the first letter of each sentence.
func capitalise(text string) string {
	out := make([]byte, 0, len(text))
	starting, stopped := true, false
	for _, r := range text {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			if starting {
				r = unicode.ToUpper(r)
			}
			starting, stopped = false, false
		case r == '.' || r == '!' || r == '?':
			stopped = true
		case r == ' ' && stopped:
			starting = true
		}
		out = utf8.AppendRune(out, r)
	}
	return string(out)
}

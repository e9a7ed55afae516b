package content

import (
	"fmt"
	"iter"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// wording is an age's words, ready to be looked up.
type wording struct {
	swaps map[string][]swap // by the first word of what is replaced, longest first
	never map[string]bool
}

type swap struct{ from, to string }

func newWording(c *Content) *wording {
	w, all := &wording{map[string][]swap{}, map[string]bool{}}, maps.Clone(c.Age().Words)
	for _, from := range slices.Sorted(maps.Keys(c.Age().Words)) {
		if all[from+"s"] == "" {
			all[from+"s"] = all[from] + "s"
		}
	}
	for _, from := range slices.Backward(slices.Sorted(maps.Keys(all))) {
		for _, first := range wordsIn(from) {
			w.swaps[first] = append(w.swaps[first], swap{from, all[from]})
			break
		}
	}
	for _, word := range c.Age().Never {
		word = strings.ToLower(word)
		w.never[word], w.never[word+"s"], w.never[word+"es"] = true, true, true
	}
	return w
}

// wordsIn visits each run of letters, with its offset. It passes over a phrase's slots and calls, and over links.
func wordsIn(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at := 0; at < len(text); {
			rest := text[at:]
			first, size := utf8.DecodeRuneInString(rest)
			if token, _, _ := strings.Cut(rest, " "); (at == 0 || text[at-1] == ' ') && strings.Contains(token, "seed=") {
				size = len(token)
			} else if first == '{' || first == '<' {
				size = closing(rest)
			} else if unicode.IsLetter(first) {
				size = len(rest) - len(strings.TrimLeftFunc(rest, unicode.IsLetter))
				if !yield(at, rest[:size]) {
					return
				}
			}
			at += size
		}
	}
}

// closing returns the length of the slot or the call that a text begins with, or 1 if its bracket opens neither.
func closing(text string) int {
	inner := strings.TrimLeft(strings.TrimPrefix(text[1:], "a "), "abcdefghijklmnopqrstuvwxyz0123456789.-")
	if strings.HasPrefix(inner, "}") || strings.HasPrefix(inner, ">") {
		return len(text) - len(inner) + 1
	}
	return 1
}

// Reword puts English into the age's own words. Capitals and articles follow, and doing it twice changes nothing more.
// A word all in capitals is left alone, as it may be part of a seed's code.
func (c *Content) Reword(text string) string {
	if len(c.Age().Words) == 0 {
		return text
	}
	swaps, out, done := Derived(c, newWording).swaps, "", 0
	for at, word := range wordsIn(text) {
		if at < done || len(word) > 1 && word == strings.ToUpper(word) {
			continue
		}
		lower := strings.ToLower(word)
		for _, s := range swaps[lower] {
			end := at + len(s.from)
			if end > len(text) || !strings.EqualFold(text[at:end], s.from) || strings.IndexFunc(text[end:], unicode.IsLetter) == 0 {
				continue
			}
			if first, size := utf8.DecodeRuneInString(s.to); word != lower {
				s.to = string(unicode.ToUpper(first)) + s.to[size:]
			}
			out, done = agree(out+text[done:at], s.to)+s.to, end
			break
		}
	}
	return out + text[done:]
}

// agree returns text with any "a" or "an" at its end made to suit the word that follows.
func agree(text, next string) string {
	body, spaced := strings.CutSuffix(text, " ")
	last := body[len(strings.TrimRightFunc(body, unicode.IsLetter)):]
	if !spaced || !slices.Contains([]string{"a", "an", "A", "An"}, last) {
		return text
	}
	if body = body[:len(body)-len(last)+1]; strings.IndexAny(next, "aeiouAEIOU") == 0 {
		return body + "n "
	}
	return body + " "
}

// Stray returns the first word of a text that the age never uses, if there is one.
func (c *Content) Stray(text string) string {
	never := Derived(c, newWording).never
	for _, word := range wordsIn(text) {
		if never[strings.ToLower(word)] {
			return word
		}
	}
	return ""
}

// proseFields names the fields, of any entry or part of one, that the player reads.
var proseFields = strings.Fields(`Name Plural Lore Text Noun Adjective Rule Say Description Title Rise Thing
	Finished Unfinished Task Won Lost Thanks Breaks Called Label Ending`)

// eachProse visits all that the player can read in the content.
func (c *Content) eachProse(visit func(table, id string, text *string)) {
	for table, t := range c.tables() {
		for _, id := range t.ids() {
			walkProse(t.entry(id), false, func(text *string) { visit(table, id, text) })
		}
	}
}

func walkProse(v reflect.Value, prose bool, visit func(*string)) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); !field.IsZero() {
				walkProse(field, slices.Contains(proseFields, v.Type().Field(i).Name), visit)
			}
		}
	case reflect.Slice:
		for i := range v.Len() {
			walkProse(v.Index(i), prose, visit)
		}
	case reflect.String:
		if text, plain := v.Addr().Interface().(*string); plain && prose {
			visit(text)
		}
	default:
	}
}

func (c *Content) checkNever(report reporter) {
	c.eachProse(func(table, id string, text *string) {
		if word := c.Stray(*text); word != "" {
			report(table, id, fmt.Sprintf("its text has %q, which the age never uses", word), "reword it, or give it a recast")
		}
	})
}

func (a Audit) words(words map[string]string) {
	plain := func(text string) bool {
		return strings.IndexFunc(text, unicode.IsLetter) == 0 &&
			!strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !strings.ContainsRune(" -'", r) })
	}
	for _, from := range slices.Sorted(maps.Keys(words)) {
		switch to := words[from]; {
		case !plain(from) || !plain(to) || from != strings.ToLower(from):
			a.Fault(fmt.Sprintf("%q cannot stand for %q", to, from), "use only letters, spaces, hyphens and apostrophes, and no capital in the game's word")
		case a.Reword(to) != to:
			a.Fault(fmt.Sprintf("its word %q would itself be replaced", to), "choose another")
		}
	}
}

package world

import (
	"net/url"
	"slices"
	"strings"
	"unicode"

	"lawfall/gen/seed"
)

// findAddress picks the link out of a message, without the brackets, quotes and
// punctuation round it. One with a seed is preferred to any other.
func findAddress(text string) (address string, found bool) {
	text = strings.NewReplacer("&amp;", "&", "\\_", "_", "\\&", "&", "\u200b", "", "\u00ad", "").Replace(text)
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune("<>\"`|[]“”«»。、，！？（）「」", r)
	}) {
		if word = strings.TrimRight(word, ".,;:!?)}'’*~/…"); strings.HasPrefix(word, "_") { // in italics
			word = strings.TrimRight(word, "_")
		}
		if hasSeed(word) {
			return word, true
		}
		for _, value := range pairs(word) { // Mail and chat programs wrap a link in one of their own.
			if inner, _ := url.QueryUnescape(value); hasSeed(inner) {
				return inner, true
			}
		}
		if !found && strings.Contains(word, "://") {
			address, found = word, true
		}
	}
	return address, found
}

// cutShort reports whether a query stops part way through its last parameter, where
// reading on would give another world.
func cutShort(query string) bool {
	name, value, given := strings.Cut(query[strings.LastIndexAny(query, "?&")+1:], "=")
	if name == "seed" {
		return seed.Begun(value)
	}
	return given && value == "" && slices.Contains([]string{"length", "difficulty", "tune", "pack"}, name)
}

func hasSeed(word string) bool {
	word = strings.ToLower(word)
	return strings.HasPrefix(word, "seed=") || strings.Contains(word, "?seed=") || strings.Contains(word, "&seed=")
}

// pairs yields the names, in lower case, and still escaped values of a query.
func pairs(query string) func(func(name, value string) bool) {
	return func(yield func(name, value string) bool) {
		for pair := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' || r == '?' || r == '#' }) {
			if name, value, _ := strings.Cut(pair, "="); !yield(strings.ToLower(name), value) {
				return
			}
		}
	}
}

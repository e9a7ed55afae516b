package world

import (
	"fmt"
	"net/url"
	"strings"
	"unicode"
	"unicode/utf8"
)

// SpellID returns an id of the content as links and flags write it. They ignore case and
// part their values with punctuation, so a pack's "War Monk" is "~57ar~20~4donk".
func SpellID(id string) string {
	var out strings.Builder
	for len(id) > 0 {
		if r, size := utf8.DecodeRuneInString(id); plainInID(r) {
			out.WriteRune(r)
			id = id[size:]
		} else {
			fmt.Fprintf(&out, "~%02x", id[0])
			id = id[1:]
		}
	}
	return out.String()
}

func plainInID(r rune) bool {
	return unicode.IsLetter(r) && unicode.ToLower(r) == r || unicode.IsDigit(r) || strings.ContainsRune("-_/", r)
}

// readID is the inverse of SpellID. A word that SpellID would not write is an id as it stands.
func readID(word string) string {
	if id, err := url.PathUnescape(strings.ReplaceAll(word, "~", "%")); err == nil {
		return id
	}
	return word
}

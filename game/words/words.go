// Package words puts items, monsters and ground into exact English. Everything is
// described from its parts, so that the words cannot drift from the rules.
package words

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Capital returns the text with its first letter in upper case.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// proper reports whether a name takes no article of ours.
func proper(name string) bool {
	first, _, _ := strings.Cut(strings.ToLower(name), " ")
	return first == "" || first == "the" || first == "a" || first == "an" ||
		name == Capital(name) && strings.HasSuffix(first, "'s")
}

// The returns a name with the definite article.
func The(name string) string {
	if proper(name) {
		return name
	}
	return "the " + name
}

// A returns a name with the indefinite article, or the definite if it is a title
// or a plural.
func A(name string) string {
	switch {
	case name == Capital(name) || proper(name) || plural(name):
		return The(name)
	case strings.ContainsRune("aeiou", rune(name[0])):
		return "an " + name
	}
	return "a " + name
}

// plural reports whether the head of a name is a plural, as in "iron claws of frost".
func plural(name string) bool {
	head, _, _ := strings.Cut(name, " of ")
	head, _, _ = strings.Cut(head, " +")
	return strings.HasSuffix(head, "s") && !slices.Contains([]string{"ss", "us", "ns"}, head[max(0, len(head)-2):])
}

func number(n int) string { return strconv.Itoa(n) }

func signed(n int) string {
	if n >= 0 {
		return "+" + number(n)
	}
	return number(n)
}

// count returns "1 turn" or "3 turns".
func count(n int, unit string) string {
	if n == 1 || n == -1 {
		return number(n) + " " + unit
	}
	return number(n) + " " + unit + "s"
}

// list joins phrases as "a, b and c".
func list(phrases []string) string {
	if n := len(phrases); n > 1 {
		return strings.Join(phrases[:n-1], ", ") + " and " + phrases[n-1]
	}
	return strings.Join(phrases, "")
}

func sentence(text string) string { return Capital(text) + "." }

func spaced(id string) string { return strings.ReplaceAll(id, "-", " ") }

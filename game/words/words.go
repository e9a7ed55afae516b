// Package words puts items, monsters and ground into exact English. Everything is
// described from its parts, so that the words cannot drift from the rules.
package words

import (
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
	first, _ := utf8.DecodeRuneInString(name)
	return name == "" || strings.HasPrefix(name, "the ") || strings.HasPrefix(name, "The ") || unicode.IsDigit(first)
}

// The returns a name with the definite article.
func The(name string) string {
	if proper(name) {
		return name
	}
	return "the " + name
}

// A returns a name with the indefinite article, or the definite if it is a title.
func A(name string) string {
	switch {
	case name == Capital(name) && !strings.HasPrefix(name, "+"):
		return The(name)
	case proper(name):
		return name
	case strings.ContainsRune("aeiou", rune(name[0])):
		return "an " + name
	}
	return "a " + name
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

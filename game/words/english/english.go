// Package english is grammar: articles, counts, lists and sentences.
package english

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

// A returns a name with the indefinite article, or the definite if it is a title or a plural.
func A(name string) string {
	switch {
	case name == Capital(name) || proper(name) || Plural(name):
		return The(name)
	case strings.ContainsRune("aeiou", rune(name[0])):
		return "an " + name
	}
	return "a " + name
}

// Plural reports whether the head of a name is a plural, as in "iron claws of frost".
func Plural(name string) bool {
	head, _, _ := strings.Cut(name, " of ")
	head, _, _ = strings.Cut(head, " +")
	return strings.HasSuffix(head, "s") && !slices.Contains([]string{"ss", "us", "ns"}, head[max(0, len(head)-2):])
}

// Does begins a sentence with a thing's name and whichever form of a verb agrees
// with it: "The sword is", "The throwing knives are".
func Does(name, one, many string) string {
	if Plural(name) {
		one = many
	}
	return Capital(The(name)) + " " + one
}

// Number returns a whole number in digits.
func Number(n int) string { return strconv.Itoa(n) }

// Signed returns a number with its sign, even if that is plus.
func Signed(n int) string {
	if n >= 0 {
		return "+" + Number(n)
	}
	return Number(n)
}

// Ordinal returns "2nd" or "3rd".
func Ordinal(n int) string {
	if last := n % 10; n/10%10 != 1 && last >= 1 && last <= 3 {
		return Number(n) + [...]string{"st", "nd", "rd"}[last-1]
	}
	return Number(n) + "th"
}

// Times returns "once", "twice" or "3 times".
func Times(n int) string {
	if n == 1 || n == 2 {
		return [...]string{"once", "twice"}[n-1]
	}
	return Count(n, "time")
}

// Count returns "1 turn" or "3 turns".
func Count(n int, unit string) string {
	if n == 1 || n == -1 {
		return Number(n) + " " + unit
	}
	return Number(n) + " " + unit + "s"
}

// List joins phrases as "a, b and c".
func List(phrases []string) string {
	if n := len(phrases); n > 1 {
		return strings.Join(phrases[:n-1], ", ") + " and " + phrases[n-1]
	}
	return strings.Join(phrases, "")
}

// Sentence gives a phrase its capital and its full stop.
func Sentence(text string) string { return Capital(text) + "." }

// Spaced turns an id into words.
func Spaced(id string) string { return strings.ReplaceAll(id, "-", " ") }

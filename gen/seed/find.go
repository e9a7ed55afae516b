package seed

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
)

// The shapes in which a code or a daily is looked for within folded text.
var (
	datedDaily = regexp.MustCompile(`\bdaily-\d+-\d+-\d+\b`)
	dashedCode = regexp.MustCompile(`[2-9][0-9a-z]{3}-[0-9a-z]{4}-[0-9a-z]{4}\b`)
)

// Find returns the one code or dated daily that a message holds, as in "Seed: 7DJ3-FXSP-S05Y".
// It refuses a message with two, or with one that is mistyped.
func Find(text string) (code Code, found bool, err error) {
	text = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Dash, r) {
			return '-'
		}
		return r
	}, fold(text))
	var codes []Code
	for _, daily := range datedDaily.FindAllString(text, -1) {
		code, _, err := parseDaily(strings.Split(daily, "-"), time.Time{})
		if err != nil {
			return 0, false, err
		}
		codes = append(codes, code)
	}
	for _, dashed := range dashedCode.FindAllString(text, -1) {
		if code, ok := decode(strings.ReplaceAll(dashed, "-", "")); ok {
			codes = append(codes, code)
		}
	}
	if len(codes) == 0 {
		codes = looseCodes(text)
	}
	slices.Sort(codes)
	switch codes = slices.Compact(codes); len(codes) {
	case 0:
		return 0, false, mistypedIn(text)
	case 1:
		return codes[0], true, nil
	}
	return 0, false, fmt.Errorf("the text holds more than one seed, such as %s and %s: give just one", codes[0], codes[1])
}

func isSymbol(r rune) bool { return strings.ContainsRune(digits+letters, r) }

// looseCodes finds codes that are written as one word or as three. One in 32 of all such
// words pass the check by chance, so plain words and numbers are left to be a phrase.
func looseCodes(text string) (codes []Code) {
	words := strings.FieldsFunc(text, func(r rune) bool { return !isSymbol(r) })
	for i, word := range words {
		groups := words[i : i+1]
		if len(word) == groupSize {
			groups = words[i:min(i+3, len(words))]
		}
		even := len(groups) == 1 || len(groups[1]) == groupSize
		if code, ok := decode(strings.Join(groups, "")); ok && even && slices.ContainsFunc(groups, mixed) {
			codes = append(codes, code)
		}
	}
	return codes
}

// mistypedIn returns an error for the first word with dashes that was meant as a code.
func mistypedIn(text string) error {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !isSymbol(r) && r != '-' }) {
		if groups := strings.FieldsFunc(word, separator); inFours(groups) && slices.ContainsFunc(groups, mixed) && resemblesCode(groups, false) {
			return mistyped(word, groups)
		}
	}
	return nil
}

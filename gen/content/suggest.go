package content

import (
	"fmt"
	"strings"
)

// Suggest returns a mend that offers the choice which a word is most likely a slip
// for, or the fallback if none is near.
func Suggest(word string, choices []string, fallback string) string {
	const longest = 64 // bytes; anything more is no slip
	if len(word) > longest {
		return fallback
	}
	word = strings.ToLower(word)
	fewest := min(1+len(word)/3, 3) + 1
	for _, choice := range choices {
		if choice == "" || len(choice) >= len(word)+fewest {
			continue
		}
		if n := slips(word, choice); n < fewest && 2*n <= len(word) {
			fewest, fallback = n, fmt.Sprintf("did you mean %q?", choice)
		}
	}
	return fallback
}

// slips counts the bytes that must be added, dropped or changed to turn a into b.
func slips(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		corner := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				corner++
			}
			corner, row[j+1] = row[j+1], min(corner, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

package world

import (
	"fmt"
	"iter"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lawfall/gen/seed"
)

// linkNames returns every name that a link can give a value.
func linkNames() []string { return append(Parameters(), "replay", "beat") }

var (
	anyName = "(" + strings.Join(linkNames(), "|") + ")"
	// setting matches a parameter with its "=", or a flag, anywhere in a text.
	setting = regexp.MustCompile(`(?i)(?:^|[^\w-]|u0026)` + anyName + `=|(?:^|\s)--` + anyName + `\b`)
	// misparted matches a parameter that follows something other than a plain "&" or "#".
	misparted = regexp.MustCompile(`(?i)(?:;|%2[36]|%3F)` + anyName + `(?:=|%3D)`)
	// escape matches one character as JSON, a shell, Markdown or HTML escapes it.
	escape = regexp.MustCompile(`(?i)\\+u00([0-7][0-9a-f])|\\+x([0-7][0-9a-f])|&#x([0-9a-f]{1,4});|&#(\d{1,4});|\\+([[:punct:]])`)
	// replayLine matches a line that could be part of a packed run.
	replayLine = regexp.MustCompile(`^[\w-]+$`)
)

// settingIn returns the name of the first parameter or flag in a text, if there is one.
func settingIn(text string) string {
	if match := setting.FindStringSubmatch(text); match != nil {
		return strings.ToLower(match[1] + match[2])
	}
	return ""
}

// unescape undoes what programs do to the text that they carry, however often they did it.
func unescape(text string) string {
	if strings.Contains(text, "v=3D") { // the source of a mail
		text = strings.NewReplacer("=\r\n", "", "=\n", "", "=3D", "=").Replace(text)
	}
	plain := strings.NewReplacer(
		"&amp;", "&", "&AMP;", "&", "&quot;", `"`, "&lt;", "<", "&gt;", ">", "&nbsp;", " ", "^&", "&", "`&", "&", `\r\n`, "\n", `\n`, "\n",
		"\u200b", "", "\u00ad", "", "\u2060", "", "＆", "&", "＝", "=", "？seed", "?seed")
	const mostLayers = 8
	for range mostLayers {
		before := text
		if text = plain.Replace(text); strings.Contains(text, `\`) || strings.Contains(text, "&#") {
			text = escape.ReplaceAllStringFunc(text, unescapeOne)
		}
		if text == before {
			break
		}
	}
	return text
}

func unescapeOne(escaped string) string {
	parts := escape.FindStringSubmatch(escaped)
	code, err := strconv.ParseInt(parts[1]+parts[2]+parts[3], 16, 32)
	if err != nil {
		code, err = strconv.ParseInt(parts[4], 10, 32)
	}
	if err != nil {
		return parts[5]
	}
	return string(rune(code))
}

// word is a run of a message that could be a link, or a piece of one.
type word struct {
	text   string
	starts bool // a line
}

func wordsOf(text string) (words []word) {
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		for i, field := range strings.FieldsFunc(line, func(r rune) bool {
			return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune("<>\"`|[]“”«»。、，！？（）「」", r)
		}) {
			words = append(words, word{field, i == 0})
		}
	}
	return words
}

// trimmed returns a link without the punctuation that follows it in a sentence.
func trimmed(link string) string {
	if link = strings.TrimRight(link, ".,;:!?)}'’*~/…"); strings.HasPrefix(link, "_") { // in italics
		link = strings.TrimRight(link, "_")
	}
	return link
}

// findAddresses picks the links with a seed out of a message, and mends those that it
// broke across lines. It refuses a setting that it cannot join to the link before it.
func findAddresses(text string) (addresses []string, err error) {
	words := wordsOf(unescape(text))
	for i := 0; i < len(words); i++ {
		address, taken := words[i].text, 0
		if strings.Contains(address, "://") || strings.ContainsAny(address, "?=") {
			address, taken = rejoin(address, words[i+1:])
		}
		inner, linked := unwrap(trimmed(address))
		switch name := settingIn(words[i].text); {
		case linked:
			addresses, i = append(addresses, inner), i+taken
		case len(addresses) > 0 && name != "" && !strings.Contains(address, "://"):
			return nil, fmt.Errorf("the link is broken: its %s is apart from the rest, after a space", name)
		}
	}
	return addresses, nil
}

// rejoin adds to the start of a link the words that continue it, and says how many those are.
func rejoin(link string, rest []word) (_ string, taken int) {
	const mostPieces, longestQuery = 40, 4000 // past which there is no more looking for a sign of the link
	var whole strings.Builder
	whole.WriteString(link)
	seeded, packed := hasSeed(link), strings.Contains(link, "replay=") || strings.Contains(link, "beat=")
	gap := "" // words that belong only if a later one does
	for i, next := range rest {
		if strings.Contains(next.text, "://") || seeded && hasSeed(next.text) || i-taken > mostPieces || !packed && whole.Len() > longestQuery {
			break
		}
		alone := next.starts && (i+1 == len(rest) || rest[i+1].starts)
		piece := gap + next.text
		switch {
		case packed:
			// A short word after a link is more likely a remark, unless the link was broken before.
			const longestRemark = 20
			if !alone || !replayLine.MatchString(trimmed(piece)) || taken == 0 && len(piece) <= longestRemark {
				return whole.String(), taken
			}
		case seeded && gap == "" && startsWithName(piece) && !strings.HasSuffix(whole.String(), "%"):
			piece = "&" + piece
		case !next.starts && (gap != "" || !strings.HasPrefix(piece, "&")):
			return whole.String(), taken
		case next.starts && !continues(whole.String(), piece):
			gap = piece
			continue
		}
		whole.WriteString(piece)
		taken, gap = i+1, ""
		if !packed {
			seeded, packed = hasSeed(whole.String()), strings.Contains(whole.String(), "replay=") || strings.Contains(whole.String(), "beat=")
		}
	}
	return whole.String(), taken
}

func startsWithName(text string) bool {
	name, _, given := strings.Cut(strings.ToLower(text), "=")
	return given && slices.Contains(linkNames(), name)
}

// continues reports whether what begins a line is the rest of the link that ended the one before.
func continues(link, piece string) bool {
	last := link[strings.LastIndexAny(link, "?&#")+1:]
	name, value, given := strings.Cut(strings.ToLower(last), "=")
	switch {
	case settingIn("x"+piece) != "", !given && settingIn(last+piece) != "":
		return true
	case name == "seed":
		return value == "" || seed.Begun(last[len("seed="):])
	case name == "tune":
		_, before := ParseTune(value)
		_, after := ParseTune(trimmed(value + piece))
		return after == nil && (before != nil || value == "" || strings.HasSuffix(value, ",") || strings.HasPrefix(piece, ","))
	}
	return given && value == "" && slices.Contains(linkNames(), name)
}

// unwrap returns the link with a seed that a word is or holds. Mail and chat programs
// wrap a link in one of their own, and then in another.
func unwrap(word string) (link string, found bool) {
	if hasSeed(word) {
		return misparted.ReplaceAllString(word, "&$1="), true
	}
	for part := range strings.SplitSeq(word, "&") {
		if inner, err := url.QueryUnescape(part); err == nil && inner != part && strings.Contains(part, "%") {
			if link, found = unwrap(unescape(inner)); found {
				return link, true
			}
		}
	}
	return "", false
}

// cutShort reports whether a query stops part way through its last parameter, where
// reading on would give another world.
func cutShort(query string) bool {
	name, value, given := strings.Cut(query[strings.LastIndexAny(query, "?&")+1:], "=")
	settings := []string{"length", "age", "difficulty", "tune", "pack"}
	switch {
	case name == "seed":
		return seed.Begun(value)
	case !given:
		return name != "" && slices.ContainsFunc(append(settings, "calling"), func(s string) bool { return strings.HasPrefix(s, name) })
	}
	return value == "" && slices.Contains(settings, name)
}

func hasSeed(word string) bool {
	word = strings.ToLower(word)
	return strings.HasPrefix(word, "seed=") || strings.Contains(word, "?seed=") || strings.Contains(word, "&seed=")
}

// pairs yields the names, in lower case, and still escaped values of a link's query and fragment.
func pairs(address string) iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for pair := range strings.FieldsFuncSeq(address, func(r rune) bool { return r == '&' || r == '?' || r == '#' }) {
			if name, value, _ := strings.Cut(pair, "="); !yield(strings.ToLower(name), value) {
				return
			}
		}
	}
}

package seed

import (
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	alphabet    = "0123456789ABCDEFGHJKMNPQRSTVWXYZ" // Crockford's base 32
	codeSymbols = 12
	groupSize   = 4
	symbolBits  = 5
	firstDigit  = 2 // the least first symbol, which adds three bits
	codeMask    = 1<<53 - 1
)

// MaxPhrase is the most bytes that Parse accepts.
const MaxPhrase = 1000

// CodeOf returns the code made of the low bits of a number, such as a random one.
func CodeOf(bits uint64) Code { return Code(bits & codeMask) }

// String returns the code as XXXX-XXXX-XXXX.
func (c Code) String() string {
	var symbols [codeSymbols]byte
	rest := uint64(c) & codeMask
	for i := codeSymbols - 2; i >= 0; i-- {
		symbols[i], rest = byte(rest&31), rest>>symbolBits
	}
	symbols[0] += firstDigit
	symbols[codeSymbols-1] = check(symbols[:codeSymbols-1])
	text := make([]byte, 0, codeSymbols+2)
	for i, s := range symbols {
		if i > 0 && i%groupSize == 0 {
			text = append(text, '-')
		}
		text = append(text, alphabet[s])
	}
	return string(text)
}

// check evaluates the symbols as a polynomial over GF(32). Each has its own
// weight, so one wrong symbol, or any two swapped, changes the result.
func check(symbols []byte) (sum byte) {
	const modulus = 0b100101 // x^5 + x^2 + 1
	for _, s := range symbols {
		if sum = (sum ^ s) << 1; sum >= 32 {
			sum ^= modulus
		}
	}
	return sum
}

// Parse returns the code that text stands for: a code or a daily, alone or in a message, or else a
// phrase. It refuses a mistyped code rather than give a different world. Only a bare "daily"
// depends on now.
func Parse(text string, now time.Time) (Code, error) {
	if len(text) > MaxPhrase {
		return 0, fmt.Errorf("a seed is at most %d bytes long, and this has %d", MaxPhrase, len(text))
	}
	phrase := fold(text)
	if phrase == "" {
		return 0, errors.New("the seed is empty: give a code or any phrase")
	}
	// A message's quotes and stops are no part of a code or a daily, but are of a phrase.
	bare := strings.TrimFunc(phrase, func(r rune) bool { return r == ' ' || unicode.IsPunct(r) || strings.ContainsRune("`<>|~", r) })
	groups := strings.FieldsFunc(bare, separator)
	if code, is, err := parseDaily(groups, now); is {
		return code, err
	}
	if code, ok := decode(strings.Join(groups, "")); ok {
		return code, nil
	}
	if resemblesCode(groups, strings.Contains(bare, " ")) {
		return 0, mistyped(bare, groups)
	}
	if code, found, err := Find(phrase); found || err != nil {
		return code, err
	}
	return hash(phrase), nil
}

func mistyped(text string, groups []string) error {
	fault := "one of its symbols is wrong"
	if n := len(strings.Join(groups, "")); n != codeSymbols {
		fault = fmt.Sprintf("it has %d symbols instead of %d", n, codeSymbols)
	}
	return fmt.Errorf("the seed code %s is mistyped: %s", strings.ToUpper(text), fault)
}

// Begun reports whether text is only the start of a code or a daily as the game writes
// them, as far as the first dash at least.
func Begun(text string) bool {
	shape := strings.Map(func(r rune) rune {
		if strings.ContainsRune(alphabet, r) {
			return 'X'
		}
		return r
	}, text)
	if date, daily := strings.CutPrefix(text, "daily-"); daily {
		return only(date, digits+"-") && strings.HasPrefix("daily-XXXX-XX-", shape)
	}
	return len(text) > groupSize && strings.HasPrefix("XXXX-XXXX-XX", shape) && only(text[:1], digits[firstDigit:]) && !only(text, digits+"-")
}

// fold gives one spelling to texts that differ only in case, spacing, invisible
// marks or the way in which Unicode composes them.
func fold(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) || unicode.Is(unicode.Variation_Selector, r) {
			return -1
		}
		return unicode.ToLower(unicode.ToUpper(r))
	}, norm.NFKD.String(text))
	return strings.Join(strings.Fields(strings.ReplaceAll(norm.NFC.String(text), "ß", "ss")), " ")
}

func separator(r rune) bool { return r == ' ' || unicode.Is(unicode.Dash, r) }

// hash turns a folded phrase into a code. Links made from phrases rest on it, so
// it never changes, whatever the rules version.
func hash(phrase string) Code {
	h := fnv.New64a()
	h.Write([]byte(phrase))
	return CodeOf(mix(h.Sum64()))
}

func decode(text string) (Code, bool) {
	if len(text) != codeSymbols {
		return 0, false
	}
	var symbols [codeSymbols]byte
	for i, r := range strings.ToUpper(strings.NewReplacer("o", "0", "i", "1", "l", "1").Replace(text)) {
		s := strings.IndexRune(alphabet, r)
		if s < 0 {
			return 0, false
		}
		symbols[i] = byte(s)
	}
	if symbols[0] < firstDigit || symbols[0] > 9 || check(symbols[:codeSymbols-1]) != symbols[codeSymbols-1] {
		return 0, false
	}
	code := Code(symbols[0] - firstDigit)
	for _, s := range symbols[1 : codeSymbols-1] {
		code = code<<symbolBits | Code(s)
	}
	return code, true
}

// resemblesCode reports whether text that is no valid code was meant as one. A
// plain number was not, nor were words such as "7 deadly sins" or "blue-moon-2027".
func resemblesCode(groups []string, spaced bool) bool {
	symbols := strings.Join(groups, "")
	if n := len(symbols); n < codeSymbols-1 || n > codeSymbols+1 || strings.Trim(symbols, digits+letters) != "" {
		return false
	}
	anyMixed := slices.ContainsFunc(groups, mixed)
	switch {
	case !only(symbols[:1], digits): // The first symbol may be the one that is wrong or lost.
		return inFours(groups) && anyMixed && slices.ContainsFunc(strings.Split(digits[firstDigit:], ""), func(first string) bool {
			_, wrong := decode(first + symbols[1:])
			_, lost := decode(first + symbols)
			return wrong || lost
		})
	case inFours(groups):
		return true
	case spaced:
		return anyMixed && !slices.ContainsFunc(groups, func(g string) bool { return len(g) > groupSize+1 && only(g, letters) })
	}
	return !only(symbols, digits)
}

// inFours reports whether there are three groups, each of four symbols or one off.
func inFours(groups []string) bool {
	return len(groups) == 3 && !slices.ContainsFunc(groups, func(g string) bool { return len(g) < groupSize-1 || len(g) > groupSize+1 })
}

// mixed reports whether a group is neither a word nor a number.
func mixed(group string) bool { return !only(group, digits) && !only(group, letters) }

const digits, letters = "0123456789", "abcdefghijklmnopqrstuvwxyz"

func only(text, set string) bool { return strings.Trim(text, set) == "" }

package world

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"lawfall/gen/content"
	"lawfall/gen/seed"
)

// MaxLink is the most bytes that ParseLink accepts.
const MaxLink = 1 << 20

// Link is what a player typed or pasted: a world, and perhaps a run on it.
type Link struct {
	Settings
	Bare   bool     // the text was only a code or a phrase
	Named  []string // the parameters that the text gave a value
	Replay string   // a packed run to watch or race, if any
	Beat   string   // a packed result to beat, if any
}

// Parameters returns the names that a link's query can hold, in the order written.
func Parameters() []string {
	return []string{"seed", "length", "age", "calling", "difficulty", "tune", "pack", "v"}
}

// ParseLink reads a code, a phrase, or a link from any host, amid whatever a chat
// program put round it. Its errors name the parameter at fault. Only a bare
// "daily" depends on now. Whether this build can play the result is left to Check.
func ParseLink(text string, now time.Time) (Link, error) {
	if len(text) > MaxLink {
		return Link{}, fmt.Errorf("the link is too long: it has %d bytes and the most is %d", len(text), MaxLink)
	}
	addresses, err := findAddresses(text)
	if err != nil {
		return Link{}, err
	}
	if len(addresses) == 0 {
		return parseBare(text, now)
	}
	link, err := parseAddress(addresses[0], now)
	if err != nil || link.Replay != "" { // Several runs may be given, to be raced.
		return link, err
	}
	for _, address := range addresses[1:] {
		if other, err := parseAddress(address, now); err == nil && other.Settings != link.Settings {
			return Link{}, errors.New("the text holds links to more than one world: give just one")
		}
	}
	return link, nil
}

// parseBare reads text that holds no link with a seed.
func parseBare(text string, now time.Time) (Link, error) {
	link := Link{Settings: Settings{Rules: Rules}, Bare: true, Named: []string{"seed"}}
	if !strings.Contains(text, "://") {
		return link, link.Set("seed", text, now)
	}
	code, found, err := seed.Find(text)
	if !found || settingIn(text) != "" {
		return Link{}, cmp.Or(err, errNoSeed)
	}
	link.Seed = code
	return link, nil
}

var errNoSeed = errors.New("the link has no seed")

func parseAddress(address string, now time.Time) (Link, error) {
	link := Link{Settings: Settings{Rules: Rules}}
	var fault error
	if query, _, _ := strings.Cut(address, "#"); cutShort(query) {
		fault = fmt.Errorf("the link is cut short: it ends in %.40q", query[strings.LastIndexAny(query, "?&")+1:])
	}
	for name, value := range pairs(address) {
		fault = cmp.Or(fault, link.name(name, value, now))
	}
	if fault != nil && link.Rules > Rules { // A later version may have values that this one lacks.
		fault = VersionError(link.Rules)
	}
	if fault == nil && !slices.Contains(link.Named, "seed") {
		fault = errNoSeed
	}
	if fault != nil {
		return Link{}, fault
	}
	return link, nil
}

// name takes one parameter of a link, and ignores those that it does not know.
func (l *Link) name(name, escaped string, now time.Time) error {
	switch {
	case (name == "replay" || name == "beat") && escaped == "":
		return fmt.Errorf("the link is cut short: nothing follows %s=", name)
	case name == "replay":
		l.Replay = escaped
		return nil
	case name == "beat":
		l.Beat = escaped
		return nil
	case escaped == "":
		return nil
	case !slices.Contains(Parameters(), name):
		if hidden := settingIn(name + "="); hidden != "" && !strings.Contains(name, "://") {
			return fmt.Errorf("the link is garbled before its %s: %.40q", hidden, name)
		}
		return nil
	}
	value, err := url.QueryUnescape(escaped)
	if err != nil {
		return fmt.Errorf("the link's %s is garbled: %.40q", name, escaped)
	}
	before := l.Settings
	if err := l.Set(name, value, now); err != nil {
		return err
	}
	if !slices.Contains(l.Named, name) {
		l.Named = append(l.Named, name)
	} else if l.Settings != before {
		return fmt.Errorf("the link gives two different values for %s", name)
	}
	return nil
}

// Set changes one parameter, given as links and flags write it.
func (s *Settings) Set(name, value string, now time.Time) (err error) {
	word := strings.ToLower(strings.TrimSpace(value))
	switch name {
	case "seed":
		if hidden := settingIn(unescape(value)); hidden != "" {
			return fmt.Errorf("the seed %.40q runs into a setting: give the %s by itself, or in a link as ?seed=SEED&%[2]s=VALUE", value, hidden)
		}
		s.Seed, err = seed.Parse(value, now)
	case "length":
		s.Length, err = choose(name, word, Lengths(), func(l Length) string { return l.Scale().Name })
	case "age":
		if s.Age, err = choose(name, word, content.Ages(), strings.ToLower); s.Age == content.MiddleAge {
			s.Age = ""
		}
	case "difficulty":
		s.Difficulty, err = choose(name, word, []Difficulty{Easy, Normal, Hard}, Difficulty.String)
	case "calling":
		if s.Calling = readID(word); len(s.Calling) > content.MaxCallingID {
			err = fmt.Errorf("calling is an id of up to %d bytes, not %.20q", content.MaxCallingID, word)
		}
	case "pack":
		s.Pack, err = word, checkPack(word)
	case "tune":
		if s.Tune, err = ParseTune(value); err != nil {
			err = fmt.Errorf("tune: %w", err)
		}
	case "v":
		if s.Rules, err = strconv.Atoi(word); err != nil || s.Rules < 1 {
			err = fmt.Errorf("v is the rules version, a whole number from 1, not %.20q", value)
		}
	default:
		err = fmt.Errorf("%.20q is not a parameter of a link", name)
	}
	return err
}

func choose[T any](name, word string, options []T, spell func(T) string) (none T, err error) {
	var names []string
	for _, option := range options {
		if names = append(names, spell(option)); spell(option) == word {
			return option, nil
		}
	}
	return none, fmt.Errorf("%s must be one of %s, not %.20q", name, strings.Join(names, ", "), word)
}

func checkPack(word string) error {
	const longest = 64
	if len(word) > longest || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
		return fmt.Errorf("pack is up to %d letters, digits and hyphens, not %.20q", longest, word)
	}
	return nil
}

// Get returns a parameter as Set takes it. A daily seed is written with its date.
func (s Settings) Get(name string) string {
	switch name {
	case "seed":
		if date, ok := s.Seed.Day(); ok {
			return "daily-" + date
		}
		return s.Seed.String()
	case "length":
		return s.Length.Scale().Name
	case "age":
		return cmp.Or(s.Age, content.MiddleAge)
	case "difficulty":
		return s.Difficulty.String()
	case "calling":
		return SpellID(s.Calling)
	case "pack":
		return s.Pack
	case "tune":
		return s.Tune.String()
	case "v":
		return strconv.Itoa(cmp.Or(s.Rules, Rules))
	}
	return ""
}

// Query returns the one query, with no "?", that stands for the settings. It
// always has seed and v, and leaves other defaults out.
func (s Settings) Query() string {
	var parts []string
	for _, name := range Parameters() {
		if value := s.Get(name); name == "seed" || name == "v" || value != (Settings{}).Get(name) {
			parts = append(parts, name+"="+strings.NewReplacer("%3A", ":", "%2C", ",").Replace(url.QueryEscape(value)))
		}
	}
	return strings.Join(parts, "&")
}

// Link returns the address of the world on a site, whose own query is dropped.
func (s Settings) Link(site string) string {
	if i := strings.IndexAny(site, "?#"); i >= 0 {
		site = site[:i]
	}
	return site + "?" + s.Query()
}

// Address returns the link, on a site, with nothing round it and with any run that it holds.
func (l Link) Address(site string) string {
	switch address := l.Link(site); {
	case l.Replay != "":
		return address + "#replay=" + l.Replay
	case l.Beat != "":
		return address + "#beat=" + l.Beat
	default:
		return address
	}
}

// Offer gives the link a pack, unless it names one or has a v. The game writes v in
// every link, and those mean exactly what they say.
func (l *Link) Offer(pack string) {
	if l.Pack == "" && !slices.Contains(l.Named, "v") {
		l.Pack = pack
	}
}

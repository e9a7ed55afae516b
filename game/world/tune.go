package world

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"lawfall/gen/content"
)

// Tune is a link's challenges, its decree, its sliders and what it forces into the world. Its
// zero value changes nothing, and it can be compared with ==.
type Tune struct {
	Challenges Challenge
	Decree     int           // from 0 to content.MaxDecree; all those up to it are in force
	Sliders    [Sliders]int8 // each from -SliderReach to SliderReach

	// Each of these that is not empty is certain to be in the world.
	Species, Biome, Site, Arc string
	Opening                   string
	Name                      string    // of a character in the start town
	Traits                    [2]string // that character's, in order of id

	// A run with a Floor, such as "dungeon-1/2", is a trial: it starts there and is
	// unranked. The rest change that floor alone.
	Floor, Architecture, Level, Vignette string
}

// Challenge is a set of handicaps, which stack.
type Challenge uint8

// The challenges.
const (
	Frail    Challenge = 1 << iota // half the health
	Parched                        // new floors and emblems do not heal
	Hunted                         // the Bailiff comes twice as soon
	Gloom                          // every floor is dark
	Restless                       // no monster sleeps
	Pauper                         // half the gold
)

// ChallengeCosts says what each challenge does, in the order of the bits.
func ChallengeCosts() []string {
	return []string{
		"Half the health", "New floors and emblems do not heal", "The Bailiff comes twice as soon",
		"Every floor is dark", "No monster sleeps", "Half the gold",
	}
}

// ChallengeNames returns the names that links use, in the order of the bits.
func ChallengeNames() []string {
	return []string{"frail", "parched", "hunted", "gloom", "restless", "pauper"}
}

// Slider is one quality of a world that a player can ask for more or less of.
type Slider uint8

// The sliders.
const (
	Action   Slider = iota // monsters in the wild
	Mystery                // false rumours, and how little of the script is known
	Comedy                 // absurd people and events
	Horror                 // the restless dead and the dark, which are laid over play and change no place
	Drama                  // wars, betrayals and falls
	Scope                  // peoples, years of history and side quests
	Distance               // between the start and the dungeons
	Sliders
)

// SliderReach is how far a slider goes on each side of its usual place, which is 0.
const SliderReach = 2

// MaxName is the most letters that a forced character's name can have.
const MaxName = 24

// SliderNames returns the names that links use, in the order of the sliders.
func SliderNames() []string {
	return []string{"action", "mystery", "comedy", "horror", "drama", "scope", "distance"}
}

// Slider returns where the slider is set.
func (t Tune) Slider(s Slider) int { return int(t.Sliders[s]) }

// Tailored reports whether the tune changes the world, as challenges and decrees do not.
func (t Tune) Tailored() bool { return t != Tune{Challenges: t.Challenges, Decree: t.Decree} }

// forcing ties a word of the tune's text to the field that it sets.
type forcing struct {
	key   string
	value *string
}

func (t *Tune) forcings() []forcing {
	return []forcing{
		{"species", &t.Species}, {"biome", &t.Biome}, {"site", &t.Site}, {"arc", &t.Arc}, {"opening", &t.Opening},
		{"name", &t.Name}, {"trait", &t.Traits[0]}, {"trait", &t.Traits[1]},
		{"floor", &t.Floor}, {"architecture", &t.Architecture}, {"level", &t.Level}, {"vignette", &t.Vignette},
	}
}

// String returns the one text that links use for the tune, such as
// "frail,action:2,species:wolf". The zero tune's is empty.
func (t Tune) String() string {
	var parts []string
	for i, name := range ChallengeNames() {
		if t.Challenges&(1<<i) != 0 {
			parts = append(parts, name)
		}
	}
	if t.Decree != 0 {
		parts = append(parts, "decree:"+strconv.Itoa(t.Decree))
	}
	for i, name := range SliderNames() {
		if t.Sliders[i] != 0 {
			parts = append(parts, name+":"+strconv.Itoa(int(t.Sliders[i])))
		}
	}
	for _, f := range t.forcings() {
		if f.key == "name" && *f.value != "" {
			parts = append(parts, "name:"+*f.value)
		} else if *f.value != "" {
			parts = append(parts, f.key+":"+SpellID(*f.value))
		}
	}
	return strings.Join(parts, ",")
}

// ParseTune is the inverse of String. Order, spacing and, outside a name, letter
// case make no difference. Whether forced ids exist is left to Check.
func ParseTune(text string) (Tune, error) {
	var t Tune
	for part := range strings.SplitSeq(text, ",") {
		key, value, _ := strings.Cut(part, ":")
		if err := t.set(strings.ToLower(strings.TrimSpace(key)), strings.Join(strings.Fields(value), " ")); err != nil {
			return Tune{}, err
		}
	}
	if t.Name == "" && t.Traits[0] != "" {
		return Tune{}, fmt.Errorf("the trait %q needs a character to have it: add name:SOMEONE", t.Traits[0])
	}
	if t.Traits[1] != "" {
		slices.Sort(t.Traits[:])
	}
	return t, nil
}

func (t *Tune) set(key, value string) error {
	if key == "" && value == "" {
		return nil
	}
	if i := slices.Index(ChallengeNames(), key); i >= 0 {
		if value != "" {
			return fmt.Errorf("the challenge %s takes no value", key)
		}
		t.Challenges |= 1 << i
		return nil
	}
	if i := slices.Index(SliderNames(), key); i >= 0 {
		n, err := strconv.Atoi(value)
		if err != nil || n < -SliderReach || n > SliderReach {
			return fmt.Errorf("%s must be from %d to %d, not %.20q", key, -SliderReach, SliderReach, value)
		}
		if t.Sliders[i] != 0 && t.Sliders[i] != int8(n) {
			return fmt.Errorf("%s is set twice", key)
		}
		t.Sliders[i] = int8(n)
		return nil
	}
	if key == "decree" {
		return t.setDecree(value)
	}
	return t.force(key, value)
}

func (t *Tune) setDecree(value string) error {
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 || n > content.MaxDecree {
		return fmt.Errorf("decree must be from 1 to %d, not %.20q", content.MaxDecree, value)
	}
	if t.Decree != 0 && t.Decree != n {
		return errors.New("decree is set twice")
	}
	t.Decree = n
	return nil
}

func (t *Tune) force(key, value string) error {
	fields := slices.DeleteFunc(t.forcings(), func(f forcing) bool { return f.key != key })
	switch {
	case len(fields) == 0:
		return fmt.Errorf("%.30q is not a challenge (%s), a slider (%s), or decree, species, biome, site, arc, name, trait or floor",
			key, strings.Join(ChallengeNames(), ", "), strings.Join(SliderNames(), ", "))
	case value == "":
		return fmt.Errorf("%s needs a value after a colon", key)
	case key != "name":
		value = readID(strings.ReplaceAll(strings.ToLower(value), " ", "-"))
	case utf8.RuneCountInString(value) > MaxName || strings.ContainsFunc(value, unfitForName):
		return fmt.Errorf("a name is up to %d letters, digits, spaces, hyphens, full stops and apostrophes", MaxName)
	}
	for _, f := range fields {
		if *f.value == "" || *f.value == value {
			*f.value = value
			return nil
		}
	}
	return fmt.Errorf("%s is given too many times: the most is %d", key, len(fields))
}

func unfitForName(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsMark(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" -.'’", r)
}

package lab

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/planet"
)

// Order is a seed and the constraints in a lab's link. It notes what a generator
// asks of it, and answers with the usual value where the link gives none that fits.
type Order struct {
	Knobs    []Knob    `json:"knobs"`
	Layers   []string  `json:"layers"`
	Layer    int       `json:"layer"`
	Overlays []Overlay `json:"overlays"`
	Notes    []string  `json:"notes"` // what was asked for and could not be had

	c           *content.Content
	settings    world.Settings
	given, used url.Values
}

// Knob is one constraint: a choice among Options, a number up to Max, or else text.
type Knob struct {
	Name    string   `json:"name"`
	Value   string   `json:"value"`
	Options []Option `json:"options,omitempty"`
	Min     int      `json:"min"`
	Max     int      `json:"max"`
	Unit    string   `json:"unit,omitempty"`
}

// Option is one of a knob's choices.
type Option struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// Overlay is something that can be drawn over a result.
type Overlay struct {
	Option
	On bool `json:"on"`
}

func (o *Order) note(format string, args ...any) {
	o.Notes = append(o.Notes, fmt.Sprintf(format, args...))
}

// nothing is the result of an order that cannot be met.
func (o *Order) nothing(why string) Result {
	o.Notes = append(o.Notes, why)
	return Result{Title: "Nothing", Draw: func() *Figure { return blank(16, 9) }, Tree: func() []Node { return nil }}
}

// take returns the link's value for a name if it fits, and otherwise the usual one.
func (o *Order) take(name, usual string, fits func(string) bool) string {
	value := strings.TrimSpace(o.given.Get(name))
	if value == "" {
		return usual
	}
	if !fits(value) {
		o.note("There is no %s %.40q here, so the usual one is shown.", name, value)
		return usual
	}
	o.used.Set(name, value)
	return value
}

// choose returns the value of one of the options, of which the first is usual.
func (o *Order) choose(name string, options []Option) string {
	value := o.take(name, options[0].Value, func(value string) bool {
		return slices.ContainsFunc(options, func(option Option) bool { return option.Value == value })
	})
	o.Knobs = append(o.Knobs, Knob{Name: name, Value: value, Options: options})
	return value
}

// force is choose for what the seed usually decides, in which case it returns "".
func (o *Order) force(name string, options []Option) string {
	slices.SortStableFunc(options, func(a, b Option) int { return strings.Compare(a.Label, b.Label) })
	return o.choose(name, append([]Option{{"", "By the seed"}}, options...))
}

// pick is choose for the things in a list, and returns an index. Links count from 1.
func (o *Order) pick(name string, labels []string) int {
	options := plain(labels)
	for i := range options {
		options[i].Value = strconv.Itoa(i + 1)
	}
	n, _ := strconv.Atoi(o.choose(name, options))
	return n - 1
}

func (o *Order) number(name string, usual, least, most int, unit string) int {
	value := o.take(name, strconv.Itoa(usual), func(value string) bool {
		n, err := strconv.Atoi(value)
		return err == nil && least <= n && n <= most
	})
	o.Knobs = append(o.Knobs, Knob{Name: name, Value: value, Min: least, Max: most, Unit: unit})
	n, _ := strconv.Atoi(value)
	return n
}

func (o *Order) text(name, usual string) string {
	const longest = 200 // letters
	letters := []rune(o.take(name, usual, func(string) bool { return true }))
	if len(letters) > longest {
		o.note("Only the first %d letters of the %s are shown.", longest, name)
		letters = letters[:longest]
	}
	o.Knobs = append(o.Knobs, Knob{Name: name, Value: string(letters)})
	return string(letters)
}

// layer returns the index of the last layer to be shown.
func (o *Order) layer(names ...string) int {
	o.Layers = names
	o.Layer = slices.Index(names, o.take("layer", names[len(names)-1], func(name string) bool { return slices.Contains(names, name) }))
	return o.Layer
}

// shows reports whether an overlay is on.
func (o *Order) shows(name, label string, usually bool) bool {
	on := usually
	if list := o.take("show", "", func(string) bool { return true }); list != "" {
		on = slices.Contains(strings.Split(list, ","), name)
	}
	o.Overlays = append(o.Overlays, Overlay{Option{name, label}, on})
	return on
}

// length asks how large the world is.
func (o *Order) length() world.Length {
	lengths := world.Lengths()
	names := Each(lengths, func(l world.Length) string { return l.Scale().Name })
	o.settings.Length = lengths[slices.Index(names, o.choose("length", plain(names)))]
	return o.settings.Length
}

func (o *Order) sliders(sliders ...world.Slider) {
	for _, s := range sliders {
		o.settings.Tune.Sliders[s] = int8(o.number(world.SliderNames()[s], 0, -world.SliderReach, world.SliderReach, ""))
	}
}

// tailor asks for one of the things that a link's tune can force into a world.
func (o *Order) tailor(name, key string) string {
	menus := world.Forceable(o.c)
	menu := menus[slices.IndexFunc(menus, func(m world.Menu) bool { return m.Key == key })]
	return o.force(name, Each(menu.Entries, func(e world.Entry) Option { return named(e.ID, e.Name) }))
}

// plan makes the world, with all that has been asked so far. Of an endless run it asks which of the first planet's realms.
func (o *Order) plan() *world.Plan {
	plan := world.New(o.c, o.settings)
	if plan.Province == nil {
		return plan
	}
	id := o.take("realm", realmID(plan.Province.ID()), func(id string) bool {
		cell, err := strconv.ParseUint(id, 10, 64)
		return err == nil && cell < planet.Cells
	})
	o.Knobs = append(o.Knobs, Knob{Name: "realm", Value: id})
	cell, _ := strconv.ParseUint(id, 10, 64)
	return plan.At(o.c, cell)
}

// law asks how many dawns have broken over a world, with no seal taken.
func (o *Order) law(plan *world.Plan) *world.Law {
	return plan.Law(o.c, world.Era{Dawns: o.number("dawn", 0, 0, plan.Length.Scale().Dawns, "dawns")})
}

func named(id, name string) Option {
	return Option{id, english.Capital(cmp.Or(name, strings.ReplaceAll(id, "-", " ")))}
}

func plain(ids []string) []Option { return Each(ids, func(id string) Option { return named(id, id) }) }

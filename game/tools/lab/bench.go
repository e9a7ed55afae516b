package lab

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"lawfall/game/rules/check"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/mod"
	"lawfall/gen/seed"
	"lawfall/gen/sound"
)

// Bench answers the lab's page, in a browser or from the desktop, one question at a time.
type Bench struct {
	Content *content.Content // the game's own
	Now     func() time.Time
	// Saw notes a seed whose world was shown, which makes it practice.
	Saw func(seed.Code)
	// Recall, if not nil, finds a pack that a link names among those kept on this device.
	Recall func(world.Settings) (*content.Content, error)

	pack   *mod.Pack // the last that was sound
	packed *content.Content
	news   PackNews
	seen   []seed.Code
}

// PackNews is how the last pack that the bench was given fared.
type PackNews struct {
	Name   string   `json:"name"`
	Hash   string   `json:"hash"` // of the pack in use, which is an earlier one if this has faults
	Faults []string `json:"faults"`
}

// Reply is the first line of an answer. The bytes of a picture, a sound or a file follow it.
type Reply struct {
	Problem   string   `json:"problem"`   // why there is nothing to show
	NeedsPack bool     `json:"needsPack"` // is that problem
	Pack      PackNews `json:"pack"`

	*Order
	*Figure
	Query     string `json:"query"` // the link's, with only what counted
	Generator string `json:"generator"`
	Seed      string `json:"seed"`
	Next      string `json:"next"` // the seed that follows this one in a grid
	Title     string `json:"title"`
	Tree      []Node `json:"tree"`
	Width     int    `json:"width"`
	Height    int    `json:"height"`
	Rate      int    `json:"rate"` // of its sound, in frames a second, if it has any
	Play      string `json:"play"`
}

// UsePack lays a pack, or the error from reading one, over the game's content. It
// reports whether the pack is sound. If not, the last one that was stays in use.
func (b *Bench) UsePack(name string, p *mod.Pack, err error) bool {
	var packed *content.Content
	if err == nil {
		packed, err = p.Load(b.Content, check.Faults)
	}
	b.news.Name, b.news.Faults = name, nil
	if faults := (mod.Faults{}); errors.As(err, &faults) {
		b.news.Faults = Each(faults, mod.Fault.String)
	} else if err != nil {
		b.news.Faults = []string{err.Error()}
	} else {
		b.pack, b.packed, b.news.Hash = p, packed, packed.Pack
	}
	return err == nil
}

// Pack returns the pack in use, or nil.
func (b *Bench) Pack() *mod.Pack { return b.pack }

// Answer replies to a question about the view in a link's query: "view" for its
// controls, its tree and its picture as RGBA; "json" for its file; or "sound" for
// its frames as 32-bit floats. Any other gets only the news of the pack.
func (b *Bench) Answer(question, query string) []byte {
	reply := Reply{Pack: b.news}
	var rest []byte
	if slices.Contains([]string{"view", "json", "sound"}, question) {
		var err error
		if rest, err = b.answer(&reply, question, query); err != nil {
			reply = Reply{Pack: b.news, Problem: err.Error(), NeedsPack: errors.As(err, new(world.PackError))}
		}
	}
	line, _ := json.Marshal(reply) // It is all plain data.
	return slices.Concat(line, []byte("\n"), rest)
}

func (b *Bench) answer(reply *Reply, question, query string) (rest []byte, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the generator failed, which is a fault in Lawfall: %v", fault)
		}
	}()
	g, o, err := b.order(query)
	if err != nil {
		return nil, err
	}
	r, code := g.Make(o), o.settings.Seed
	if !slices.Contains(b.seen, code) {
		b.seen = append(b.seen, code)
		b.Saw(code)
	}
	reply.Order, reply.Generator, reply.Title, reply.Play = o, g.Name, r.Title, r.Play
	reply.Seed, reply.Next = o.settings.Get("seed"), seed.CodeOf(code.Seed().Child("grid").Rand().Bits()).String()
	reply.Query = strings.NewReplacer("%2C", ",", "%2F", "/").Replace("gen=" + g.Name + "&" + o.used.Encode())
	if r.Sound != nil {
		reply.Rate = sound.Rate
	}
	switch {
	case question == "json" && r.Data != nil:
		return json.Marshal(r.Data())
	case question == "json":
		return json.MarshalIndent(fact(r.Title, nil, r.Tree()...), "", "\t")
	case question == "sound" && r.Sound != nil:
		return binary.Append(nil, binary.LittleEndian, r.Sound())
	}
	reply.Figure, reply.Tree = r.Draw(), r.Tree()
	reply.Width, reply.Height = reply.Picture.Rect.Dx(), reply.Picture.Rect.Dy()
	return reply.Picture.Pix, nil
}

// usualSeed is not the daily, which a look at the lab would turn into practice.
const usualSeed = "lawfall"

// order reads a link's query. Its seed may itself be a link to a world.
func (b *Bench) order(query string) (Generator, *Order, error) {
	given, err := url.ParseQuery(query)
	if err != nil {
		return Generator{}, nil, fmt.Errorf("the link is garbled: %w", err)
	}
	all, name := Generators(), cmp.Or(given.Get("gen"), "floor")
	i := slices.IndexFunc(all, func(g Generator) bool { return g.Name == name })
	if i < 0 {
		return Generator{}, nil, fmt.Errorf("there is no generator %.40q", name)
	}
	link, err := world.ParseLink(cmp.Or(strings.TrimSpace(given.Get("seed")), usualSeed), b.Now())
	if err != nil {
		return Generator{}, nil, err
	}
	for _, name := range link.Named {
		given.Set(name, link.Get(name))
	}
	o := &Order{c: cmp.Or(b.packed, b.Content), settings: world.Settings{Seed: link.Seed}, given: given, used: url.Values{}}
	o.settings.Pack = o.c.Pack
	for _, name := range []string{"v", "pack", "age"} {
		if value := given.Get(name); value != "" {
			err = cmp.Or(err, o.settings.Set(name, value, b.Now()))
		}
	}
	if err == nil && o.settings.Pack != o.c.Pack && b.Recall != nil {
		o.c, err = b.Recall(o.settings)
	}
	if err == nil {
		err = o.settings.Check(o.c)
	}
	o.c = o.settings.In(o.c)
	o.Knobs = append(o.Knobs, Knob{Name: "age", Value: o.settings.Get("age"), Options: plain(content.Ages())})
	if o.settings.Age != "" {
		o.used.Set("age", o.settings.Age)
	}
	if link.Tune != (world.Tune{}) {
		o.note("That link's tune is left out here.")
	}
	for _, name := range []string{"seed", "pack", "v"} {
		if value := o.settings.Get(name); value != "" {
			o.used.Set(name, value)
		}
	}
	return all[i], o, err
}

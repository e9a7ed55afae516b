package pipe

import (
	"cmp"
	"fmt"
	"slices"

	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// scene is the view as a reply gives it.
type scene struct {
	Turn      int                 `json:"turn"`
	Outcome   string              `json:"outcome"`
	Cause     string              `json:"cause,omitempty"`
	Ending    []string            `json:"ending,omitempty"`
	Place     place               `json:"place"`
	Hero      hero                `json:"hero"`
	Calling   string              `json:"calling"`
	Rule      string              `json:"rule,omitempty"`
	Decrees   []string            `json:"decrees,omitempty"`
	Goal      *goal               `json:"goal,omitempty"`
	Opening   *goal               `json:"opening,omitempty"`
	Stone     string              `json:"stone,omitempty"`
	Quests    []string            `json:"quests"`
	Map       chart               `json:"map"`
	Ground    *ground             `json:"ground,omitempty"`
	Steps     []step              `json:"steps,omitempty"`
	Creatures []creature          `json:"creatures"`
	Marks     []mark              `json:"marks"`
	Loot      []loot              `json:"loot"`
	Hazards   []hazard            `json:"hazards,omitempty"`
	Twitching []offset            `json:"twitching,omitempty"`
	Wrecks    []wreck             `json:"wrecks,omitempty"`
	Pack      []held              `json:"pack"`
	Build     []content.Schooling `json:"build,omitempty"`
	Act       string              `json:"act,omitempty"`
	Offer     *offer              `json:"offer,omitempty"`
}

type wreck struct {
	Name  string `json:"name"`
	At    offset `json:"at"`
	Turns int    `json:"turns"`
}

func (w wreck) String() string { return fmt.Sprintf("%s at %s in %d", w.Name, w.At, w.Turns) }

type place struct {
	Name    string   `json:"name"`
	Danger  int      `json:"danger"`
	Sky     *sky     `json:"sky,omitempty"`
	Dungeon *dungeon `json:"dungeon,omitempty"`
	Stratum *stratum `json:"stratum,omitempty"`
}

type stratum struct {
	Layer    int `json:"layer"`
	Layers   int `json:"layers"`
	DigTurns int `json:"dig_turns"`
	DawnIn   int `json:"dawn_in"`
}

type sky struct {
	Day     int    `json:"day"`
	Weather string `json:"weather"`
	DawnIn  int    `json:"dawn_in"`
}

type dungeon struct {
	Floor     int `json:"floor"`
	Floors    int `json:"floors"`
	BailiffIn int `json:"bailiff_in"`
}

type body struct {
	Health    int      `json:"health"`
	MaxHealth int      `json:"max_health"`
	Statuses  []status `json:"statuses"`
	On        string   `json:"on,omitempty"`
}

type status struct {
	ID    string `json:"id"`
	Turns int    `json:"turns"`
}

type hero struct {
	body
	Gold        int `json:"gold"`
	Keys        int `json:"keys"`
	Seals       int `json:"seals"`
	SealsNeeded int `json:"seals_needed"`
	Ore         int `json:"ore,omitempty"`
}

type goal struct {
	Text string  `json:"text"`
	At   *offset `json:"at,omitempty"`
}

type creature struct {
	Letter  string `json:"letter"`
	ID      int    `json:"id"`
	Name    string `json:"name"`
	Species string `json:"species"`
	At      offset `json:"at"`
	Side    string `json:"side"`
	Mind    string `json:"mind"`
	body
	Deals    int      `json:"deals"`
	Next     int      `json:"next"`
	NextWith string   `json:"next_with,omitempty"`
	Wary     bool     `json:"wary,omitempty"`
	Intent   string   `json:"intent,omitempty"`
	Power    string   `json:"power,omitempty"`
	Blinks   bool     `json:"blinks,omitempty"`
	StepsTo  *offset  `json:"steps_to,omitempty"`
	Answer   *int     `json:"answer,omitempty"`
	Takes    int      `json:"takes"`
	Dies     bool     `json:"dies,omitempty"`
	Why      []string `json:"why,omitempty"`
	Suffers  int      `json:"suffers,omitempty"`
	Reach    int      `json:"reach"`
	Speed    int      `json:"speed"`
	Rank     string   `json:"rank,omitempty"`
	Fixture  bool     `json:"fixture,omitempty"`
	Duty     string   `json:"duty,omitempty"`
	Due      int      `json:"due,omitempty"`
}

// The sides.
const foe, ally, peaceful = "foe", "ally", "peaceful"

type mark struct {
	At     offset `json:"at"`
	Damage int    `json:"damage"`
	By     string `json:"by,omitempty"`
}

type stack struct {
	Item  string `json:"item"`
	Name  string `json:"name"`
	Count int    `json:"count"`
}

type loot struct {
	stack
	At      offset `json:"at"`
	Price   int    `json:"price,omitempty"`
	Buried  bool   `json:"buried,omitempty"`
	Guarded bool   `json:"guarded,omitempty"`
}

type held struct {
	Slot string `json:"slot"`
	stack
	Charges []int `json:"charges,omitempty"` // left, and when full
}

// The usual map reaches this many tiles from the hero.
const reachEast, reachSouth = 20, 9

// each is never nil, so that an empty list is [] in JSON.
func each[A, B any](from []A, convert func(A) B) []B {
	to := make([]B, len(from))
	for i, a := range from {
		to[i] = convert(a)
	}
	return to
}

func (p *player) scene(v *view.View) scene {
	h := &v.Hero
	nearest := slices.SortedStableFunc(slices.Values(v.Items), func(a, b view.Item) int { return cmp.Compare(a.At.Dist2(h.At), b.At.Dist2(h.At)) })
	s := scene{
		Turn: v.Turn, Outcome: v.Outcome.String(), Place: placeOf(v), Quests: []string{}, Pack: packOf(v), Build: h.Build,
		Hero:      hero{bodyOf(v, &h.Body), h.Gold, h.Keys, h.Seals, h.SealsNeeded, h.Ore},
		Map:       p.chart(v, grid.Box(h.At.X-reachEast, h.At.Y-reachSouth, 2*reachEast+1, 2*reachSouth+1)),
		Ground:    groundOf(v),
		Steps:     p.steps(v),
		Twitching: each(v.Twitching, func(at grid.Point) offset { return offsetTo(v, at) }),
		Wrecks: each(v.Wrecks, func(w view.Wreck) wreck {
			return wreck{v.Content.Species.Get(w.Species).Name, offsetTo(v, w.At), w.Turns}
		}),
		Hazards:   hazards(v),
		Creatures: each(v.Actors, func(a view.Actor) creature { return p.creatureOf(v, &a) }),
		Marks:     each(v.Marks, func(m view.Mark) mark { return p.markOf(v, m) }),
		Loot:      each(nearest, func(found view.Item) loot { return lootOf(v, found) }),
	}
	s.Calling, s.Rule = h.Calling, v.Content.Callings.Get(h.Calling).Rule
	for _, d := range v.Decrees {
		s.Decrees = append(s.Decrees, d.Name+": "+d.Text)
	}
	if v.Outcome != view.Unfinished {
		s.Cause, s.Ending = v.Cause, p.run.Ending()
		return s
	}
	if s.Goal, s.Act = (&goal{Text: v.Goal.Text}), v.Act; v.Goal.Known {
		s.Goal.At = new(offsetTo(v, v.Goal.At))
	}
	if o := v.Opening; o != nil {
		s.Opening = &goal{Text: o.Text, At: new(offsetTo(v, o.At))}
	}
	if v.Stone != nil {
		s.Stone = v.Stone.Text
	}
	for _, task := range v.Tasks {
		if task.Here || v.Place.Outdoors() {
			s.Quests = append(s.Quests, task.Text)
		}
	}
	if o := v.Offer; o != nil {
		s.Offer = &offer{o.Title, o.Text, o.Binding, each(o.Options, func(o view.Option) option { return optionOf(v, o) })}
	}
	return s
}

func (p *player) markOf(v *view.View, m view.Mark) mark {
	told := mark{At: offsetTo(v, m.At), Damage: m.Damage}
	if slices.ContainsFunc(v.Actors, func(a view.Actor) bool { return a.ID == m.By }) {
		told.By = string(p.letters.of(m.By))
	}
	return told
}

func placeOf(v *view.View) place {
	if layer := v.Place.Layer(); layer > 0 {
		return place{Name: v.Place.Name, Danger: v.Place.Level, Stratum: &stratum{layer, v.Place.Depths, v.Place.DigTurns, v.Sky.ToDawn}}
	}
	if v.Place.Outdoors() {
		return place{Name: v.Place.Name, Danger: v.Place.Level, Sky: &sky{v.Sky.Day, v.Sky.Weather, v.Sky.ToDawn}}
	}
	return place{Name: v.Place.Name, Danger: v.Place.Level, Dungeon: &dungeon{v.Place.Depth, v.Place.Depths, v.Place.Bailiff}}
}

func bodyOf(v *view.View, b *view.Body) body {
	return body{b.Health, b.Full, each(b.Statuses, func(s view.Status) status { return status{s.ID, s.Turns} }), underfoot(v, b.At)}
}

func (p *player) creatureOf(v *view.View, a *view.Actor) creature {
	c := creature{
		Letter: string(p.letters.of(a.ID)), ID: a.ID, Name: a.Name, Species: a.Species, At: offsetTo(v, a.At),
		Side: [...]string{view.Foe: foe, view.Ally: ally, view.Neutral: peaceful}[a.Side], Mind: a.Mind.String(), body: bodyOf(v, &a.Body),
		Deals: a.Usual.Damage, Next: a.Next.Damage, NextWith: string(a.Next.With), Takes: a.Takes, Wary: a.Wary, Reach: a.Reach, Speed: a.Speed, Rank: string(a.Rank),
		Dies: a.Dies, Why: words.Reasons(v.Content, a), Suffers: a.Suffers, Power: a.Intent.Power, Blinks: a.Intent.Blinks,
		Fixture: a.Fixture, Duty: a.Duty, Due: a.Due,
	}
	if c.Intent = words.Intent(a); a.Side == view.Foe && a.Intent.To != a.At && v.Outcome == view.Unfinished {
		c.StepsTo = new(offsetTo(v, a.Intent.To))
	}
	if a.InReach {
		c.Answer = new(a.Answer.Damage)
	}
	return c
}

func stackOf(v *view.View, s item.Stack) stack { return stack{s.ID, words.Name(v.Content, s), s.Count} }

func lootOf(v *view.View, found view.Item) loot {
	return loot{stackOf(v, found.Stack), offsetTo(v, found.At), found.Price, found.Buried, found.Guarded}
}

func heldIn(v *view.View, slot int) held {
	h := held{Slot: slotName(slot), stack: stackOf(v, v.Hero.Slots[slot])}
	if left, full := v.Charges(slot); full > 0 {
		h.Charges = []int{left, full}
	}
	return h
}

func packOf(v *view.View) []held {
	pack := []held{}
	for slot, s := range v.Hero.Slots {
		if s.ID != "" {
			pack = append(pack, heldIn(v, slot))
		}
	}
	return pack
}

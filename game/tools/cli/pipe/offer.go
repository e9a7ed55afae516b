package pipe

import (
	"fmt"
	"strings"

	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

type offer struct {
	Title   string   `json:"title"`
	Text    string   `json:"text,omitempty"`
	Binding bool     `json:"binding"`
	Options []option `json:"options"`
}

type option struct {
	Label   string    `json:"label"`
	Detail  string    `json:"detail,omitempty"`
	Price   int       `json:"price,omitempty"`
	Ore     int       `json:"ore,omitempty"`
	Pays    int       `json:"pays,omitempty"`
	Gone    bool      `json:"gone,omitempty"`
	Schools []string  `json:"schools,omitempty"`
	Role    item.Role `json:"role,omitempty"`
	With    []string  `json:"with,omitempty"`
	Mastery []string  `json:"mastery,omitempty"`
}

func optionOf(v *view.View, o view.Option) option {
	it := v.Content.Resolve(o.Item)
	told := option{o.Label, o.Detail, o.Price, o.Ore, o.Pays, o.Gone, it.Schools, it.Role, each(o.With, func(s item.Stack) string { return words.Name(v.Content, s) }), nil}
	for _, id := range it.Schools {
		if text, _ := words.NextMastery(v.Content, v.Content.Schools.Get(id), content.BoonsOf(v.Hero.Build, id)+1); text != "" && it.Kind == item.Boon {
			told.Mastery = append(told.Mastery, text)
		}
	}
	return told
}

func (o option) String() string {
	if o.Gone {
		return "(done)"
	}
	text := o.Label
	if o.Ore > 0 {
		text += fmt.Sprintf(" (%d ore)", o.Ore)
	}
	if o.Price > 0 {
		text += fmt.Sprintf(" (%d gold)", o.Price)
	}
	if len(o.Schools) > 0 {
		text += " [" + strings.TrimSpace(strings.Join(o.Schools, "+")+" "+string(o.Role)) + "]"
	}
	if o.Detail != "" {
		text += " - " + o.Detail
	}
	if len(o.With) > 0 {
		text += " Works with: " + strings.Join(o.With, ", ") + "."
	}
	for _, mastery := range o.Mastery {
		text += " " + mastery + "."
	}
	return text
}

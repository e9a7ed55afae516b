package pipe

import (
	"fmt"
	"slices"
	"strings"

	"lawfall/game/view"
)

// reply is the whole answer to one line. It is printed as JSON just as it stands, and its
// text is made from it alone, so the two say the same. docs/commands.md lists its fields.
type reply struct {
	Messages []message `json:"messages"`
	Previews []preview `json:"previews,omitempty"`
	Details  []detail  `json:"details,omitempty"`
	Sites    []site    `json:"sites,omitempty"`
	WholeMap *chart    `json:"whole_map,omitempty"`
	Refusal  string    `json:"refusal,omitempty"`
	Question string    `json:"question,omitempty"`
	scene

	// moved is set when the text should show the scene. JSON always has it.
	moved bool
}

type message struct {
	Text string `json:"text"`
	Tone string `json:"tone"`
}

// note is the tone of what pipe itself has to say.
const note = "note"

func toneName(t view.Tone) string {
	return [...]string{view.Plain: "plain", view.Good: "good", view.Bad: "bad", view.Alarm: "alarm", view.Story: "story", view.Clue: "clue"}[t]
}

// detail is something described on request.
type detail struct {
	Title string   `json:"title"`
	Facts []string `json:"facts,omitempty"`
}

func (r *reply) note(format string, args ...any) {
	r.Messages = append(r.Messages, message{fmt.Sprintf(format, args...), note})
}

func (r *reply) describe(title string, facts ...string) {
	r.Details = append(r.Details, detail{title, slices.DeleteFunc(slices.Clone(facts), func(fact string) bool { return fact == "" })})
}

// page gathers the lines of a reply's text.
type page struct{ strings.Builder }

func (p *page) say(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

func (r *reply) text() string {
	var out page
	for _, m := range r.Messages {
		switch m.Tone {
		case note:
			out.say("%s", m.Text)
		case toneName(view.Alarm):
			out.say("! %s", m.Text)
		default:
			out.say("- %s", m.Text)
		}
	}
	for _, p := range r.Previews {
		out.say("%s", p)
	}
	for _, d := range r.Details {
		out.say("%s", strings.Join(append([]string{d.Title}, d.Facts...), "\n    "))
	}
	for _, s := range r.Sites {
		out.say("%s", s)
	}
	if r.WholeMap != nil {
		r.WholeMap.write(&out)
	}
	if no := r.Refusal + r.Question; no != "" {
		out.say("No: %s", no)
	}
	if r.moved {
		r.write(&out)
	}
	return out.String()
}

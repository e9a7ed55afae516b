package pipe

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/seed"
)

// sappers is the content with a calling that its own bombs kill.
var sappers = sync.OnceValue(func() *content.Content {
	c := content.Builtin()
	sapper := *c.Callings.Get(game.DefaultCalling)
	sapper.ID, sapper.Health, sapper.Kit = "sapper", 1, []string{"bomb", "bomb", "bomb"}
	c, err := content.With(content.File{Calling: []item.Calling{sapper}})
	if err != nil {
		panic(err)
	}
	return c
})

func begin(settings world.Settings) *game.Game {
	return game.New(sappers(), world.New(sappers(), settings))
}

func play(t *testing.T, g *game.Game, lines string, inJSON bool) string {
	t.Helper()
	var out strings.Builder
	if err := (Terminal{In: strings.NewReader(lines), Out: &out, JSON: inJSON}).Play(g, g.Plan, nil); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func replies(t *testing.T, out string) (all []reply) {
	t.Helper()
	for line := range strings.Lines(out) {
		var r reply
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			t.Fatalf("%v in %s", err, line)
		}
		all = append(all, r)
	}
	return all
}

func TestAFatalCommandMustBeGivenTwice(t *testing.T) {
	for lines, ends := range map[string]string{
		"use 1 0,1\n": "unfinished", "preview use 1 0,1\nuse 1 0,1\n": "unfinished", "use 1 0,1\nuse 1 0,1\n": "died",
	} {
		all := replies(t, play(t, begin(world.Settings{Calling: "sapper"}), lines, true))
		if last := all[len(all)-1]; last.Outcome != ends || ends != "died" && !strings.Contains(last.Question, "again") {
			t.Errorf("%q ends as %s, asking %q", lines, last.Outcome, last.Question)
		}
	}
}

func TestAPreviewTakesNoTurn(t *testing.T) {
	g := begin(world.Settings{Calling: "sapper"})
	const lines = "preview throw 1 0,1; preview drop 9\npreview explore\npreview n 3\npreview\n"
	before, all := g.Hash(), replies(t, play(t, g, lines, true))
	if p := all[1].Previews; len(p) != 2 || !p[0].Fatal || len(p[0].Area) < 2 || p[0].Command != "throw 1 0,1" || p[1].Refusal == "" {
		t.Errorf("the previews are %+v", p)
	}
	for _, r := range all[2:] {
		if !strings.Contains(r.Refusal, "one turn") {
			t.Errorf("the refusal is %q", r.Refusal)
		}
	}
	if text := play(t, g, lines, false); !strings.Contains(text, "would kill you.") || g.Hash() != before {
		t.Errorf("the game is at turn %d after:\n%s", g.View().Turn, text)
	}
}

func TestStacksShowTheirCounts(t *testing.T) {
	text := play(t, begin(world.Settings{Calling: "sapper"}), "pack\n", false)
	if strings.Count(text, "[1] bomb ×3") != 2 {
		t.Errorf("the view and the pack do not both count the bombs:\n%s", text)
	}
}

func TestALongLineIsRefusedAndPlayGoesOn(t *testing.T) {
	long := strings.Repeat("wait;", MaxLine)
	all := replies(t, play(t, begin(world.Settings{}), long+"\r\nwait\n"+long, true))
	if len(all) != 4 || !strings.Contains(all[1].Refusal, "longer") || all[1].Turn != 0 || all[2].Turn != 1 || all[3].Refusal == "" {
		t.Errorf("there are %d replies, the second refusing with %q", len(all), all[1].Refusal)
	}
}

// typist is input that types the bot's moves, and now and then asks about things.
type typist struct {
	g     *game.Game
	bot   *bot.Bot
	lines int
	typed strings.Builder
}

func (ty *typist) Read(buffer []byte) (int, error) {
	const mostLines = 6000
	if ty.lines++; ty.lines > mostLines {
		return 0, io.EOF
	}
	line := "help; pack; sites; story; map; look 0,0; preview wait; dance"
	if ty.lines%100 != 0 {
		line = spell(ty.bot.Next(ty.g.View()))
	}
	ty.typed.WriteString(line + "\n")
	return copy(buffer, line+"\n"), nil
}

func spell(c game.Command) string {
	switch c.Verb {
	case game.Move:
		return c.Dir.String()
	case game.Wait:
		return "wait"
	case game.Act:
		return "act"
	case game.Choose:
		return fmt.Sprint("choose ", c.Slot+1)
	}
	return fmt.Sprintf("%s %s %d,%d", map[game.Verb]string{game.Use: "use", game.Throw: "throw", game.Drop: "drop"}[c.Verb], slotName(c.Slot), c.Target.X, c.Target.Y)
}

// win has the bot win through JSON, and returns the world, the lines that it typed and the replies.
var win = sync.OnceValue(func() (w struct {
	settings   world.Settings
	lines, out string
}) {
	for code := range seed.Code(30) {
		w.settings = world.Settings{Seed: code, Difficulty: world.Easy}
		g := begin(w.settings)
		in, out := &typist{g: g, bot: bot.New(bot.Dive, g.Plan)}, new(strings.Builder)
		if err := (Terminal{In: in, Out: out, JSON: true}).Play(g, g.Plan, nil); err == nil && g.View().Outcome == view.Won {
			w.lines, w.out = in.typed.String(), out.String()
			return w
		}
	}
	panic("the bot never wins through pipe")
})

func TestTheTextCanBeMadeFromTheJSON(t *testing.T) {
	rest, all := play(t, begin(win().settings), win().lines, false), replies(t, win().out)
	for i, r := range all {
		r.moved = i == 0 || r.Turn != all[i-1].Turn
		var same bool
		if rest, same = strings.CutPrefix(rest, r.text()); !same {
			t.Fatalf("reply %d is\n%.2000s\nand its JSON gives\n%s", i, rest, r.text())
		}
		rest = strings.TrimPrefix(rest, Prompt+"\n")
	}
	if want := strings.Count(win().lines, "\n") + 1; rest != "" || len(all) != want {
		t.Errorf("%d replies of %d leave %q", len(all), want, rest)
	}
}

func TestCreaturesKeepTheirLettersAndStandWhereTheMapSays(t *testing.T) {
	var before map[int]string
	overtaken := 0
	for _, r := range replies(t, win().out) {
		now, taken := map[int]string{}, map[string]bool{}
		for i, c := range r.Creatures {
			if c.Letter == string(unlettered) {
				continue
			}
			if was := before[c.ID]; was != "" && was != c.Letter || taken[c.Letter] {
				t.Fatalf("at turn %d the %s goes from %q to %q", r.Turn, c.Name, was, c.Letter)
			}
			if now[c.ID], taken[c.Letter] = c.Letter, true; i > 0 && c.Letter < r.Creatures[i-1].Letter {
				overtaken++
			}
			x, y := c.At[0]-r.Map.Corner[0], c.At[1]-r.Map.Corner[1]
			if near := max(c.At[0], -c.At[0], c.At[1], -c.At[1]) <= reachSouth; near && r.Map.Rows[y][x:x+1] != c.Letter {
				t.Fatalf("at turn %d the map does not have %s at %s", r.Turn, c.Letter, c.At)
			}
		}
		before = now
	}
	if overtaken == 0 {
		t.Error("no creature ever came nearer than one that was seen first")
	}
}

func TestThereIsNoGoalAfterTheWin(t *testing.T) {
	all := replies(t, win().out)
	last := all[len(all)-1]
	last.moved = true
	if text := last.text(); last.Outcome != "won" || last.Goal != nil || strings.Contains(text, "Goal:") || !strings.Contains(text, "You won.") {
		t.Errorf("the last reply is:\n%s", text)
	}
}

func TestEveryFieldOfAReplyIsDocumented(t *testing.T) {
	manual, err := os.ReadFile("../../../../docs/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(manual), "### `pipe --json`")
	var visit func(reflect.Type)
	visit = func(of reflect.Type) {
		switch of.Kind() {
		case reflect.Pointer, reflect.Slice:
			visit(of.Elem())
		case reflect.Struct:
			for field := range of.Fields() {
				if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); field.IsExported() && !strings.Contains(section, "`"+name+"`") {
					t.Errorf("%s.%s is not in the manual as %q", of.Name(), field.Name, name)
				}
				visit(field.Type)
			}
		}
	}
	visit(reflect.TypeFor[reply]())
}

func TestAFightIsShownInFull(t *testing.T) {
	all, grounds, priced, wounds := replies(t, win().out), 0, 0, 0
	for i, r := range all[:len(all)-1] {
		if g := r.Ground; g != nil {
			if grounds++; g.Rows[-g.Corner[1]][-g.Corner[0]] != '@' || len(g.Key) == 0 {
				t.Fatalf("at turn %d the ground is %+v", r.Turn, g)
			}
		}
		if len(r.Steps) > 0 && r.Steps[0].Loses > 0 {
			priced++
		}
		for _, c := range all[i+1].Creatures {
			hurt := slices.ContainsFunc(r.Creatures, func(was creature) bool {
				return was.ID == c.ID && was.Health > c.Health && c.MaxHealth == was.MaxHealth
			})
			told := slices.ContainsFunc(all[i+1].Messages, func(m message) bool { return strings.Contains(strings.ToLower(m.Text), strings.ToLower(c.Name)) })
			if near := max(c.At[0], -c.At[0], c.At[1], -c.At[1]) == 1; hurt && near {
				if wounds++; !told {
					t.Errorf("at turn %d the %s is hurt, and the log says %v", r.Turn, c.Name, all[i+1].Messages)
				}
			}
		}
	}
	if grounds == 0 || priced == 0 || wounds == 0 {
		t.Errorf("%d maps of ground, %d turns with a price and %d wounds", grounds, priced, wounds)
	}
}

func TestLettersSurviveASitting(t *testing.T) {
	g, whole := begin(win().settings), replies(t, win().out)
	var letters Letters
	half := len(whole) / 2
	for len(whole[half].Creatures) == 0 {
		half++
	}
	lines := strings.SplitAfterN(win().lines, "\n", half+1)
	if err := (Terminal{In: strings.NewReader(strings.Join(lines[:half], "")), Out: io.Discard}).Play(dealing{g, &letters}, g.Plan, nil); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := (Terminal{In: strings.NewReader(""), Out: &out, JSON: true, Letters: letters}).Play(g, g.Plan, nil); err != nil {
		t.Fatal(err)
	}
	if got := replies(t, out.String())[0].Creatures; !reflect.DeepEqual(got, whole[half].Creatures) {
		t.Errorf("the creatures are %v, and were %v", got, whole[half].Creatures)
	}
}

// dealing is a run that deals letters before each command, as going on from a recording does.
type dealing struct {
	*game.Game
	letters *Letters
}

func (d dealing) Do(c game.Command) ([]view.Event, error) {
	d.letters.Deal(d.View())
	return d.Game.Do(c)
}

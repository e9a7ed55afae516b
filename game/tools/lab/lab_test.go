package lab_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"net/url"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/tools/lab"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/mod"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
)

var builtin = sync.OnceValue(content.Builtin)

func newBench() *lab.Bench {
	return &lab.Bench{Content: builtin(), Now: time.Now, Saw: func(seed.Code) {}}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func try(b *lab.Bench, question, query string) (reply lab.Reply, rest []byte) {
	line, rest, _ := bytes.Cut(b.Answer(question, query), []byte("\n"))
	return *must(&reply, json.Unmarshal(line, &reply)), rest
}

func ask(t *testing.T, b *lab.Bench, question, query string) (lab.Reply, []byte) {
	t.Helper()
	reply, rest := try(b, question, query)
	if reply.Problem != "" {
		t.Fatalf("%s: %s", query, reply.Problem)
	}
	return reply, rest
}

// look is all that a view shows, in a form that can be compared.
func look(t *testing.T, query string) (lab.Reply, string) {
	t.Helper()
	reply, pixels := ask(t, newBench(), "view", query)
	if len(pixels) == 0 || len(pixels) != 4*reply.Width*reply.Height || reply.Title == "" || len(reply.Tree) == 0 {
		t.Fatalf("%s shows %q: %d bytes of picture and %d facts", query, reply.Title, len(pixels), len(reply.Tree))
	}
	return reply, string(must(json.Marshal([]any{reply.Figure, reply.Tree}))) + string(pixels)
}

// borrows reports whether a generator's overlays are those of the floor, the town or the continents.
func borrows(g lab.Generator) bool {
	return slices.Contains([]string{"room", "building", "fields", "regions", "roads"}, g.Name)
}

func TestEveryGeneratorFollowsItsSeedItsLayersAndItsOverlays(t *testing.T) {
	for _, g := range lab.Generators() {
		t.Run(g.Name, func(t *testing.T) {
			query := "gen=" + g.Name + "&seed=elm&show="
			reply, plain := look(t, query+"none")
			if _, again := look(t, reply.Query); again != plain {
				t.Errorf("its link, %s, shows something else", reply.Query)
			}
			if _, other := look(t, "gen="+g.Name+"&show=none&seed="+reply.Next); other == plain {
				t.Error("the next seed shows the same")
			}
			if _, first := look(t, query+"none&layer="+url.QueryEscape(reply.Layers[0])); first == plain {
				t.Error("its first layer is the same as its last")
			}
			if borrows(g) {
				return
			}
			for _, overlay := range reply.Overlays {
				if _, over := look(t, query+overlay.Value); over == plain {
					t.Errorf("the overlay %s shows nothing", overlay.Value)
				}
			}
		})
	}
}

// Every layer is drawn under every overlay, since each overlay must bear with what is not yet laid.
func TestEveryLayerAndTheEndsOfEveryKnobCanBeShown(t *testing.T) {
	for _, g := range lab.Generators() {
		b, query := newBench(), "gen="+g.Name+"&seed=oak"
		reply, _ := ask(t, b, "json", query)
		all := strings.Join(lab.Each(reply.Overlays, func(o lab.Overlay) string { return o.Value }), ",")
		for i, layer := range reply.Layers {
			if i < sweep.Size(2, len(reply.Layers)) || g.Name == "floor" {
				ask(t, b, "view", query+"&show="+all+"&layer="+url.QueryEscape(layer))
			}
		}
		for _, knob := range reply.Knobs {
			values := []string{strconv.Itoa(knob.Min), strconv.Itoa(knob.Max)}
			if n := len(knob.Options); n > 0 {
				values = []string{knob.Options[n/2].Value, knob.Options[n-1].Value}
			}
			for _, value := range values {
				set, _ := ask(t, b, "json", query+"&"+knob.Name+"="+url.QueryEscape(value))
				if !slices.ContainsFunc(set.Knobs, func(k lab.Knob) bool { return k.Name == knob.Name && k.Value == value }) {
					t.Errorf("%s does not take %s=%s: %q", g.Name, knob.Name, value, set.Notes)
				}
			}
		}
	}
}

func TestTheFloorThatIsPlayedIsTheOneShown(t *testing.T) {
	const query = "gen=floor&seed=ash&length=standard&floor=dungeon-3/2&architecture=halls&level=7&guest=goblin-chief&vignette=campfire"
	reply, shown := ask(t, newBench(), "json", query)
	link := must(world.ParseLink("?"+reply.Play, time.Time{}))
	if err := link.Check(builtin()); err != nil || reply.Notes != nil {
		t.Fatal(err, reply.Notes)
	}
	plan := world.New(builtin(), link.Settings)
	here := game.New(builtin(), plan).Here
	if name := lab.FloorName(plan, here.Address); name != "dungeon-3/2" {
		t.Fatalf("the run starts at %s", name)
	}
	floor := plan.Floor(builtin(), here.Site, here.Depth)
	if played := must(json.Marshal(lab.Floor(builtin(), plan, here.Address).Data())); !bytes.Equal(played, shown) || !reflect.DeepEqual(here.Map, floor.Map) {
		t.Error("the floor that is played differs")
	}
	if floor.Architecture != "halls" || floor.Monsters[0].Level != 7 || floor.Ecologies[1].Boss != "goblin-chief" || !slices.Contains(floor.Vignettes, "campfire") {
		t.Errorf("it is %s at level %d, with %v and %v", floor.Architecture, floor.Monsters[0].Level, floor.Ecologies, floor.Vignettes)
	}
}

func TestAFloorLeftToTheSeedIsTheWorldsOwn(t *testing.T) {
	plan := world.New(builtin(), must(world.ParseLink("ash", time.Time{})).Settings)
	floors := slices.Collect(lab.Floors(plan))
	if names := lab.Each(floors, func(at view.Address) string { return lab.FloorName(plan, at) }); !slices.Equal(names, plan.Length.Floors()) {
		t.Fatalf("the floors are %q", names)
	}
	for _, at := range floors {
		name := lab.FloorName(plan, at)
		if _, shown := ask(t, newBench(), "json", "gen=floor&seed=ash&floor="+name); !bytes.Equal(shown, must(json.Marshal(lab.Floor(builtin(), plan, at).Data()))) {
			t.Errorf("the lab's %s is not the one that inspect prints", name)
		}
	}
}

func TestATuneIsHeardAtEveryLayer(t *testing.T) {
	for _, layer := range []string{"chords", "melody"} {
		reply, data := ask(t, newBench(), "sound", "gen=tune&bars=2&layer="+layer)
		samples := make([]float32, len(data)/4)
		must(binary.Decode(data, binary.LittleEndian, samples))
		if seconds, peak := len(samples)/2/reply.Rate, slices.Max(samples); seconds < 4 || seconds > 6 || peak < 0.02 || peak >= 1 {
			t.Errorf("%s lasts %d seconds and peaks at %v", layer, seconds, peak)
		}
	}
}

func TestBadLinksAreNamed(t *testing.T) {
	for query, want := range map[string]string{
		"gen=dragon":                   `no generator "dragon"`,
		"gen=tune&seed=2TXE-MZ70-MDB4": "mistyped",
		"gen=tune&seed=%zz":            "garbled",
		"gen=tune&v=99":                "rules version 99",
		"gen=tune&pack=0123456789ab":   "needs the content pack 0123456789ab",
		"gen=tune&bars=400":            `no bars "400"`,
		"gen=tune&layer=kazoo":         `no layer "kazoo"`,
	} {
		reply, _ := try(newBench(), "view", query)
		if reply.Order != nil {
			reply.Problem = strings.Join(reply.Notes, " ")
		}
		if !strings.Contains(reply.Problem, want) {
			t.Errorf("%s says %q, want %q", query, reply.Problem, want)
		}
	}
}

func TestLookingMakesASeedPracticeButNeverTheDailyUnasked(t *testing.T) {
	var seen []seed.Code
	b := newBench()
	b.Saw = func(code seed.Code) { seen = append(seen, code) }
	for _, query := range []string{"gen=history", "gen=script&seed=ash", "gen=history&seed=ash"} {
		ask(t, b, "json", query)
	}
	if _, daily := seen[0].Day(); daily || len(seen) != 2 || seen[1] != must(seed.Parse("ash", time.Time{})) {
		t.Errorf("it saw %v", seen)
	}
}

func TestAFaultyPackLeavesTheLastSoundOneInUse(t *testing.T) {
	b, text := newBench(), must(os.ReadFile("../../../docs/example-pack/candle.toml"))
	b.UsePack("candle", must(mod.Read("candle.toml", text)), nil)
	b.UsePack("candle", must(mod.Read("candle.toml", bytes.Replace(text, []byte("tier"), []byte("teir"), 1))), nil)
	reply, _ := ask(t, b, "view", "gen=ecology&guest=candle-king")
	if len(reply.Pack.Faults) == 0 || !strings.HasPrefix(reply.Pack.Faults[0], "candle.toml:") || !strings.Contains(reply.Title, "Candle King") {
		t.Errorf("it shows %q, with %q", reply.Title, reply.Pack.Faults)
	}
	if hash := "pack=" + reply.Pack.Hash; reply.Pack.Hash == "" || !strings.Contains(reply.Query, hash) || !strings.Contains(reply.Play, hash) {
		t.Errorf("its links are %s and %s", reply.Query, reply.Play)
	}
}

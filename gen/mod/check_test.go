package mod_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"lawfall/game"
	"lawfall/gen/mod"
)

func calling(id, kit string) string {
	return fmt.Sprintf(`calling = [{ id = %q, name = "Monk", look.shape = "hero", health = 50, skill = "shield-bash", kit = [%s] }]`, id, kit)
}

func charm(fields string) string {
	return "[[item]]\n" + `id = "lucky"` + "\nname = \"lucky charm\"\nkind = \"charm\"\nlook.shape = \"key\"\n" + fields
}

func TestWhatCouldNotWorkIsRefused(t *testing.T) {
	const pays = `floor = [{ do = "coins", amount = 5 }]`
	for text, want := range map[string]string{
		`phrase = [{ id = "arrival", say = ["The {peeple} came.", "{a plaice} rose."] }]`: `"{plaice}", so its text would be empty; did you mean "place"?`,
		`phrase = [{ id = "myth", say = ["{}"] }]`:                                        "would be empty",
		charm(`floor = [{ do = "coins", amount = 9000000000000000000 }]`):                 "a.toml:6: item \"lucky\": its",
		charm(`floor = [{ do = "gift", of = "seal", amount = 2000000000 }]`):              "amount is 2000000000",
		charm(pays + "\ncharges = -4000000000"):                                           "charges is -4000000000",
		`trade = [{ id = "tanner", species = "rat", from = 99999 }]`:                      "from is 99999",
		calling("monk", `"short-sword", "firebrand"`):                                     `"firebrand" is of the kind boon`,
		calling("monk", strings.Repeat(`"short-sword", `, 14)):                            "needs 13 slots",
		calling(strings.Repeat("m", 65), ""):                                              "65 bytes",
		"[[trait]]\nid = “wax”":                                                           "a.toml:2: it is not TOML: “ is a curly quote",
		"[[trait]]\nid = \"wax”\nkind = \"family\"":                                       "a.toml:2: it is not TOML: ” is a curly quote",
		"[[trait]]\nid ＝ \"wax\"":                                                         "a.toml:2: it is not TOML: ＝ cannot stand there",
	} {
		if _, err := load("a.toml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s\ngot %v\nwant one fault with %q", text, err, want)
		}
	}
}

func TestWhatWorksIsAccepted(t *testing.T) {
	for _, text := range []string{
		`phrase = [{ id = "arrival", say = ["The {peeple} came.", "The {people} came to {a form}."] }]`,
		charm(`floor = [{ do = "coins", amount = 100000 }]`),
		calling("monk", strings.Repeat(`"short-sword", `, 12)+strings.Repeat(`"bomb", `, 20)),
	} {
		if _, err := load("a.toml", []byte(text)); err != nil {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestAVignetteSurvivesTheTrimmingOfSpaces(t *testing.T) {
	trimmed := regexp.MustCompile(` +\n`).ReplaceAllString(example(), "\n")
	if trimmed == example() {
		t.Fatal("the example has no trailing spaces")
	}
	want := must(must(load("a.toml", []byte(example()))).Vignettes.Get("chandlery").Read())
	if got := must(must(load("a.toml", []byte(trimmed))).Vignettes.Get("chandlery").Read()); !cmp.Equal(got, want) {
		t.Errorf("the drawing became %v", got)
	}
}

func TestHiddenFilesCountForNothing(t *testing.T) {
	folder := fstest.MapFS{"a.toml": {Data: []byte(example())}, ".#a.toml": {Mode: fs.ModeSymlink, Data: []byte("me@host")}}
	for i := range mod.MaxFiles + 1 {
		folder[fmt.Sprint(".git/objects/", i)], folder[fmt.Sprint("._", i, ".toml")] = &fstest.MapFile{}, &fstest.MapFile{}
	}
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for name, file := range folder {
		header := &zip.FileHeader{Name: "pack/" + name}
		header.SetMode(file.Mode)
		must(must(w.CreateHeader(header)).Write(file.Data))
	}
	want := must(load("a.toml", []byte(example()))).Pack
	if c, err := load("a.zip", must(&data, w.Close()).Bytes()); err != nil || c.Pack != want {
		t.Errorf("the zip: %v", err)
	}
	if p, err := mod.ReadFolder(folder); err != nil || must(p.Load(own(), game.Check)).Pack != want {
		t.Errorf("the folder: %v", err)
	}
}

package mod_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"lawfall/game"
	"lawfall/game/world"
	"lawfall/gen/art/figure"
	"lawfall/gen/content"
	"lawfall/gen/mod"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

var own = sync.OnceValue(content.Builtin)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func example() string { return string(must(os.ReadFile("../../docs/example-pack/candle.toml"))) }

// zipped takes each file's name and then its text.
func zipped(files ...string) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for file := range slices.Chunk(files, 2) {
		must(must(w.Create(file[0])).Write([]byte(file[1])))
	}
	return must(&data, w.Close()).Bytes()
}

func load(name string, data []byte) (*content.Content, error) {
	p, err := mod.Read(name, data)
	if err != nil {
		return nil, err
	}
	return p.Load(own(), game.Check)
}

func TestTheModdingPageBringsABossWithItsOwnSpriteAndEcology(t *testing.T) {
	var text string
	for _, block := range strings.Split(string(must(os.ReadFile("../../docs/modding.md"))), "```toml\n")[1:] {
		block, _, _ = strings.Cut(block, "```")
		text += block
	}
	c := must(load("page.toml", []byte(text)))
	lairs, followed, decorated, staged, floors, waxy := 0, 0, 0, 0, 0, 0
	for i := range 100 {
		plan := world.New(c, world.Settings{Seed: seed.CodeOf(uint64(i))})
		for site, s := range plan.Sites {
			if s.Floors == 0 {
				continue
			}
			f := plan.Floor(c, site, 1)
			waxed := slices.ContainsFunc(f.Map.Cells, func(cell tile.Cell) bool { return c.Props.All[cell.Prop].ID == "wax-puddle" })
			if slices.Contains(f.Vignettes, "chandlery") {
				staged++
				continue // It has wax of its own.
			}
			if floors++; waxed {
				waxy++
			}
			for _, e := range f.Ecologies {
				if e.Boss != "candle-king" {
					continue
				}
				if lairs++; slices.Contains(e.Members, "taper") {
					followed++
				}
				if waxed {
					decorated++
				}
			}
		}
	}
	// Wax is a clue, and clues are strong but never certain.
	if lairs == 0 || followed < lairs/2 || 2*decorated <= lairs || 10*(waxy-decorated) > floors-lairs || staged == 0 {
		t.Errorf("of %d floors, %d have wax; %d lairs, %d with tapers and %d with wax; %d chandleries", floors, waxy, lairs, followed, decorated, staged)
	}
	look := c.Species.Get("candle-king").Look
	drawn := figure.In(c).Creature(look, figure.In(c).Size(look), 0)
	if look.Sprite = ""; bytes.Equal(drawn.Pix, figure.In(c).Creature(look, drawn.Rect.Dx(), 0).Pix) {
		t.Error("the boss is not drawn with its sprite")
	}
}

func TestPacksAsPeopleSaveThem(t *testing.T) {
	const name = "Roi des Bougies élégant, Король, 蝋燭王"
	clean := strings.Replace(example(), "Candle King", name, 1)
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	first, second, _ := strings.Cut(clean, "[[prop]]")
	want := must(load("a.toml", []byte(clean))).Pack
	for form, data := range map[string][]byte{
		"mark and CRLF.toml": []byte("\uFEFF" + windows),
		"utf-16.TOML":        must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(windows))),
		"from a page.toml":   []byte(strings.NewReplacer(" ", "\u00a0", "\n", "\r").Replace(clean)),
		"decomposed.toml":    norm.NFD.Bytes([]byte(clean)),
		"commented.toml":     []byte(strings.ReplaceAll(clean, "[[room]]", "\n# A room.\n[[room]]  ")),
		"from a Mac.zip":     zipped("Ma créa/", "", "Ma créa/王.toml", clean, "__MACOSX/Ma créa/._王.toml", "\x00\x05", "Ma créa/.DS_Store", "\x00"),
		"in two files.zip":   zipped(`top\z.toml`, first, `top\more\a.Toml`, "[[prop]]"+second, "README.txt", "Hello"),
		"bundle":             must(mod.Read("a.zip", zipped("a.toml", windows))).Bundle(),
	} {
		if c, err := load(form, data); err != nil || c.Pack != want || c.Species.Get("candle-king").Name != name {
			t.Errorf("%s loads differently: %v", form, err)
		}
	}
	if changed := must(load("a.toml", []byte(strings.Replace(clean, "health = 60", "health = 61", 1)))); changed.Pack == want {
		t.Error("a changed pack has the same hash")
	}
}

func TestRefusals(t *testing.T) {
	var link bytes.Buffer
	w, header := zip.NewWriter(&link), &zip.FileHeader{Name: "a.toml"}
	header.SetMode(fs.ModeSymlink)
	must(must(w.CreateHeader(header)).Write([]byte("../b.toml")))
	for _, c := range []struct {
		data []byte
		says string
	}{
		{zipped("a.toml", example(), "../b.txt", ""), "leads outside"},
		{zipped(`top\..\..\b.toml`, ""), "leads outside"},
		{zipped("/b.toml", ""), "leads outside"},
		{zipped("C:b.toml", ""), "leads outside"},
		{must(&link, w.Close()).Bytes(), "leads outside"},
		{zipped("a.toml", strings.Repeat("#", mod.MaxText/2+1), "b.toml", strings.Repeat("#", mod.MaxText/2)), "too big"},
		{zipped(slices.Repeat([]string{"a/", ""}, mod.MaxFiles+1)...), "too big"},
		{make([]byte, mod.MaxZip+1), "too big"},
		{zipped("a.toml.txt", example()), "ends in .toml"},
		{zipped("a.toml", example())[:200], "a whole zip"},
		{zipped("a.toml", "# Nothing yet"), "no entries"},
		{zipped("a.toml", "\n# caf\xe9"), "a.toml:2: it is not UTF-8"},
	} {
		if _, err := load("pack.zip", c.data); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("want %q, got %v", c.says, err)
		}
	}
}

func TestAFolderWithALinkIsRefused(t *testing.T) {
	folder, outside := t.TempDir(), filepath.Join(t.TempDir(), "b.toml")
	if err := errors.Join(os.WriteFile(outside, []byte(example()), 0o600), os.Symlink(outside, filepath.Join(folder, "a.toml"))); err != nil {
		t.Skip(err)
	}
	if _, err := mod.Open(folder); err == nil || !strings.Contains(err.Error(), "outside the pack") {
		t.Error(err)
	}
}

// Each line with a fault ends in a comment that holds what its report must say.
const (
	faultyMeaning = `
[[species]]
id = "loner"
name = "loner"
lore = "Alone."
helth = 90 #! "helth" is an unknown key; did you mean "health"?
family = "canine"
traits = ["wild",
  "firey"] #! there is no trait "firey"; did you mean "fire"?
tier = 99 #! its tier is 99; use 1 to 10
look.shape = "wolff" #! did you mean "wolf"?
behaviours = [{ do = "shoot", rang = 3 }] #! did you mean "range"?

[[trait]]
id = "hermit"
kind = "family"

[[species]] #! it can never appear
id = "zzyzx"
name = "zzyzx"
lore = "Unseen."
family = "hermit"
tier = 1
look = { shape = "wolf" }

[[vignette]]
id = "lopsided"
site = "room"
rows = """
...
..Q #! 'Q' in row 2 is not in its key
"""

[[vignette]]
id = "shut"
site = "rock"
rows = """
#####
#.=.# #! is sealed off
#####
##.##
  @  
"""

[[vignette]]
id = "bricked"
site = "rock"
rows = """
###
#!#
###
 @  #! its way in is sealed off
"""

[[item]]
id = "key"
name = "key"
kind = "gem" #! it replaces the game's own, whose kind is "key"
look = { shape = "key" }
`
	faultyForm = `
[[specie]] #! did you mean "species"?
id = "a"

[[species]] #! has no id
tier = "one" #! write a whole number
traits = "fire" #! write a list

[[trait]] #! is also at a.toml:14
id = "hermit"

[room] #! write [[room]]
id = "b"
text = “Curly.” #! straight "quotes"
`
)

func TestEveryFaultHasItsFileLineAndMend(t *testing.T) {
	var files []string
	var want []mod.Fault
	for _, file := range [][2]string{{"a.toml", faultyMeaning}, {"more/b.toml", faultyForm}} {
		lines := strings.Split(file[1], "\n")
		for i, line := range lines {
			var says string
			if lines[i], says, _ = strings.Cut(line, " #! "); says != "" {
				want = append(want, mod.Fault{File: file[0], Line: i + 1, Problem: says})
			}
		}
		files = append(files, file[0], strings.Join(lines, "\n"))
	}
	_, err := load("a.zip", zipped(files...))
	var got mod.Faults
	if !errors.As(err, &got) || !slices.EqualFunc(got, want, func(got, want mod.Fault) bool {
		return got.File == want.File && got.Line == want.Line && strings.Contains(got.String(), want.Problem)
	}) {
		t.Errorf("want %q\ngot %q", want, []mod.Fault(got))
	}
}

func FuzzPacks(f *testing.F) {
	for _, data := range [][]byte{[]byte(example()), []byte(faultyMeaning), []byte(faultyForm), zipped("a.toml", example()), []byte("lawfall pack\na\n1\n["), []byte(newKinds)} {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := load("a.toml", data)
		if err == nil {
			exercise(c, 1)
		}
		if faults := (mod.Faults{}); errors.As(err, &faults) && slices.ContainsFunc(faults, func(f mod.Fault) bool { return f.Line < 1 || f.Mend == "" }) {
			t.Errorf("a fault has no line or no mend: %v", []mod.Fault(faults))
		}
	})
}

// newKinds gives the fuzzer a start on an age and a stratum.
const newKinds = `[[age]]
id = "ice"
name = "The ice"
text = "It is cold."
never = ["chariot"]
words = { seal = "tusk" }
tongue = { onsets = "k t n" }

[[stratum]]
id = "frost"
name = "frost"
depth = 5
material = "stratum-soil"
hardness = 2
yield = 1
habitats = ["cave"]
`

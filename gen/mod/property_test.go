package mod_test

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/pelletier/go-toml/v2"

	"lawfall/game"
	"lawfall/game/client/scene"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/mod"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
)

// exercise runs every generator that reads content, and draws some of what they make.
func exercise(c *content.Content, bits uint64) {
	r := seed.Seed(bits).Rand()
	plan := world.New(c, world.Settings{Seed: seed.CodeOf(r.Bits()), Length: world.Length(r.Below(2)), Calling: seed.Pick(r, c.Callings.IDs), Pack: c.Pack})
	for i, site := range plan.Sites {
		plan.Block(c, site.At.Div(overworld.BlockSize))
		for depth := 1; depth <= site.Floors; depth++ {
			if f := plan.Floor(c, i, depth); r.OneIn(20) {
				s := scene.New(c)
				s.Update(scene.Survey(c, &f.Place, view.Address{Site: i, Depth: depth}))
				s.Frame(grid.Around(f.Exit, 10), 0)
			}
		}
	}
	for range 100 {
		plan.Block(c, grid.Pt(r.Below(plan.Land.Size), r.Below(plan.Land.Size)))
	}
	game.New(c, plan).Opening()
}

// breeder makes packs by warping the game's own entries.
type breeder struct {
	*seed.Rand
	tables map[string][]any
	values map[string][]any // all that each key has anywhere
}

func newBreeder() *breeder {
	b := &breeder{tables: map[string][]any{}, values: map[string][]any{}}
	data := os.DirFS("../content/data")
	must(0, fs.WalkDir(data, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		var file map[string][]any
		err = toml.Unmarshal(must(fs.ReadFile(data, name)), &file)
		for _, table := range slices.Sorted(maps.Keys(file)) {
			b.tables[table] = append(b.tables[table], file[table]...)
			b.learn(table, file[table])
		}
		return err
	}))
	return b
}

func (b *breeder) learn(key string, value any) {
	b.values[key] = append(b.values[key], value)
	switch value := value.(type) {
	case []any:
		for _, element := range value {
			b.learn(key+"[]", element)
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			b.learn(key+"."+name, value[name])
		}
	}
}

// warp returns a copy of a value with parts of it left out, pushed to extremes, or taken from other entries.
func (b *breeder) warp(key string, value any) any {
	const rarely = 14
	if strings.Contains(key, ".") && b.OneIn(rarely) {
		value = seed.Pick(b.Rand, b.values[key])
	}
	switch value := value.(type) {
	case int64:
		if b.OneIn(4) {
			return seed.Pick(b.Rand, []int64{-1 << 40, -1, 0, 1, 2, 10, 12, 100, 1000, 1 << 40, 1<<63 - 1})
		}
	case string:
		if b.OneIn(3 * rarely) {
			return seed.Pick(b.Rand, []string{"", " ", "é", "王.", "{}", "[|]", "><", "<" + seed.Pick(b.Rand, own().Phrases.IDs) + ">"})
		}
	case []any:
		list := []any{}
		for _, element := range value {
			for range seed.Pick(b.Rand, []int{0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2}) {
				list = append(list, b.warp(key+"[]", element))
			}
		}
		return list
	case map[string]any:
		table := map[string]any{}
		for _, name := range slices.Sorted(maps.Keys(value)) {
			if !b.OneIn(rarely) {
				table[name] = b.warp(key+"."+name, value[name])
			}
		}
		return table
	}
	return value
}

// breed returns the files of a pack, an entry to each. It adds to some tables, and
// replaces much of others.
func (b *breeder) breed() map[string]string {
	files := map[string]string{}
	for _, table := range slices.Sorted(maps.Keys(b.tables)) {
		entries, replacing := b.tables[table], b.OneIn(2)
		for i, n := range b.deal(len(entries), seed.Pick(b.Rand, []int{0, 3, 12, 40})) {
			entry := b.warp(table+"[]", entries[n]).(map[string]any)
			if entry["id"] = entries[n].(map[string]any)["id"]; !replacing {
				entry["id"] = "new-" + strconv.Itoa(i)
			}
			files[fmt.Sprintf("%s-%d.toml", table, i)] = string(must(toml.Marshal(map[string]any{table: []any{entry}})))
		}
	}
	return files
}

// deal returns up to so many different numbers below n.
func (b *breeder) deal(n, count int) (dealt []int) {
	deck := seed.Seed(b.Bits()).Deck(n)
	for range min(n, count) {
		dealt = append(dealt, deck.Deal())
	}
	return dealt
}

// passing takes out the files that the check complains of, until it has no complaint.
func passing(files map[string]string) (*content.Content, error) {
	for {
		var listed []string
		for name, text := range files {
			listed = append(listed, name, text)
		}
		c, err := load("bred.zip", zipped(listed...))
		var faults mod.Faults
		if !errors.As(err, &faults) {
			return c, err
		}
		for _, fault := range faults {
			delete(files, fault.File)
		}
	}
}

func TestNoPackThatPassesTheCheckCrashesOrHangsGeneration(t *testing.T) {
	const patience = time.Minute
	b, packs, entries := newBreeder(), sweep.Size(12, 400), 0
	for i := range packs {
		b.Rand = seed.Seed(i).Child("pack").Rand()
		files := b.breed()
		c, err := passing(files)
		if err != nil {
			t.Fatalf("pack %d: %v", i, err)
		}
		entries += len(files)
		crash := make(chan string, 1)
		go func() {
			defer func() {
				if fault := recover(); fault != nil {
					crash <- fmt.Sprintf("%v\n%s", fault, debug.Stack())
				}
				close(crash)
			}()
			exercise(c, uint64(i))
		}()
		select {
		case trace, crashed := <-crash:
			if crashed {
				t.Errorf("pack %d crashes: %s", i, trace)
			}
		case <-time.After(patience):
			debug.SetTraceback("all")
			panic(fmt.Sprintf("pack %d hangs", i))
		}
	}
	if entries < 30*packs {
		t.Errorf("only %d entries in %d packs passed the check", entries, packs)
	}
}

package cli_test

import (
	"encoding/json"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func readPNG(t *testing.T, path string) image.Image {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestMapDrawsEachKindOfPlace(t *testing.T) {
	path := filepath.Join(t.TempDir(), "map.png")
	var floor struct{ Rows []string }
	if err := json.Unmarshal([]byte(output(t, "inspect", "ash", "dungeon-1/1")), &floor); err != nil {
		t.Fatal(err)
	}
	for place, width := range map[string]int{"world": 1152, "area/10,10,3,2": 768, "dungeon-1/1": 16 * len(floor.Rows[0]), "floors": 4096, "planet": 1280, "realm/7": 1152} {
		output(t, "map", "ash", place, "--out", path)
		picture := readPNG(t, path)
		colours := map[any]bool{}
		for i := range 500 {
			colours[picture.At(i, i)] = true
		}
		if picture.Bounds().Dx() != width || len(colours) < 8 {
			t.Errorf("%s: %v, with %d colours on its diagonal", place, picture.Bounds(), len(colours))
		}
	}
}

func TestMapRefusesAndLeavesNoFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "map.png")
	for line, says := range map[string]string{
		"ash area/0,0,48,48 --length standard": "at most", "ash dungeon-1/1 --overlay law": "--overlay", "ash --overlay luck": "luck",
	} {
		r := lawfall("", append([]string{"map", "--out", path}, strings.Fields(line)...)...)
		if _, err := os.Stat(path); r.status == 0 || !strings.Contains(r.err, says) || err == nil {
			t.Errorf("map %s exits %d, saying %q", line, r.status, r.err)
		}
	}
}

func TestSheetsAreWritten(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	output(t, "sheets", dir)
	for _, name := range []string{"terrain", "props", "creatures", "items"} {
		if size := readPNG(t, filepath.Join(dir, name+".png")).Bounds().Size(); min(size.X, size.Y) < 64 {
			t.Errorf("the %s sheet is only %v", name, size)
		}
	}
}

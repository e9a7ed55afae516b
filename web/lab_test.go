package web_test

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"

	"lawfall/game/tools/lab"
	"lawfall/gen/content"
	"lawfall/gen/mod"
	"lawfall/gen/seed"
	"lawfall/web/chromium"
	"lawfall/web/labhost"
	"lawfall/web/site"
)

const examplePack = "../docs/example-pack"

func nativeBench() *lab.Bench {
	return &lab.Bench{Content: content.Builtin(), Now: time.Now, Saw: func(seed.Code) {}}
}

// shows waits until the lab is at rest with some text in an element.
func shows(tab *chromium.Tab, id, text string) {
	tab.Wait(`document.body.ariaBusy === "false" && document.getElementById(%q).textContent.includes(%q)`, id, text)
}

// dropPath drops a real file or folder on the page.
func dropPath(t *testing.T, tab *chromium.Tab, path string) {
	path, err := filepath.Abs(path)
	must(t, err)
	dragged := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1}
	for _, step := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		chromium.Call(tab, input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: 300, Y: 200, Data: dragged})
	}
}

// saved presses one of the lab's buttons, and returns the file that it hands over.
func saved(t *testing.T, tab *chromium.Tab, button string) []byte {
	file, err := base64.StdEncoding.DecodeString(chromium.Eval[string](tab, fmt.Sprintf(`new Promise((done) => {
		HTMLAnchorElement.prototype.click = () => {};
		URL.createObjectURL = (blob) => {
			const reader = new FileReader();
			reader.onload = () => done(reader.result.split(",")[1]);
			reader.readAsDataURL(blob);
		};
		document.getElementById(%q).click();
	})`, button)))
	must(t, err)
	return file
}

func TestTheLabAndAPackInABrowser(t *testing.T) {
	game, err := built()
	must(t, err)
	files, err := site.BuildLab(site.Options{})
	must(t, err)
	maps.Copy(files, game)
	if files.Download() != game.Download() || bytes.Contains(game["sw.js"], []byte(`"lab`)) {
		t.Error("the lab is part of the game's download")
	}
	h, tab := serveFiles(t, files), chromium.Launch(t)
	tab.Go(h.link + site.LabPage + "?gen=creature&seed=ash")
	shows(tab, "tree", "% of the hero's")
	dropPath(t, tab, examplePack)
	shows(tab, "knob-species", "Candle King")
	tab.Click("#many")
	tab.Wait(`document.querySelectorAll("#grid canvas").length === 16`)
	tab.Click("#grid button", "[data-generator=floor]")
	shows(tab, "layers", "ecologies")
	chromium.Eval[bool](tab, "history.back(), true")
	shows(tab, "knob-species", "Candle King")
	chromium.Eval[bool](tab, "history.forward(), true")
	shows(tab, "layers", "ecologies")
	chromium.Eval[bool](tab, `Object.assign(document.getElementById("knob-guest"), {value: "candle-king"}).dispatchEvent(new Event("change"))`)
	shows(tab, "key", "Candle King")

	// The link alone brings the view back, with the pack that the browser has kept.
	link := chromium.Eval[string](tab, "location.href")
	tab.Go(link)
	shows(tab, "key", "Candle King")
	bench := nativeBench()
	example, err := mod.Open(examplePack)
	bench.UsePack("", example, err)
	_, query, _ := strings.Cut(link, "?")
	line, want, _ := bytes.Cut(bench.Answer("json", query), []byte("\n"))
	var reply lab.Reply
	must(t, json.Unmarshal(line, &reply))
	if !bytes.Equal(saved(t, tab, "json"), want) {
		t.Error("the floor is saved as other JSON than the desktop's")
	}
	// It is saved whole, at 16 pixels a tile or a multiple, so that its longer side has at least 640.
	var floor struct{ Rows []string }
	must(t, json.Unmarshal(want, &floor))
	across := 16 * len(floor.Rows[0])
	scale := 639/max(across, 16*len(floor.Rows)) + 1
	if picture, err := png.DecodeConfig(bytes.NewReader(saved(t, tab, "png"))); err != nil || picture.Width != scale*across {
		t.Errorf("the picture is %d wide, and the floor is %q: %v", picture.Width, floor.Rows, err)
	}
	play := chromium.Eval[string](tab, `document.getElementById("play").href`)
	tab.Play(play)
	if status := tab.Status(); status.Seed != reply.Seed || !strings.HasSuffix(play, reply.Play) {
		t.Errorf("%s plays %v", play, status)
	}
	if logged := tab.Errors(); len(logged) > 0 {
		t.Errorf("the page logged errors: %q", logged)
	}

	// To another host's storage the pack is unknown, until it is dropped on the game.
	tab.Go(strings.Replace(play, "127.0.0.1", "localhost", 1))
	tab.Wait(`document.getElementById("problem").textContent.includes("needs the content pack %s")`, reply.Pack.Hash)
	dropPath(t, tab, examplePack)
	tab.Playable()
}

func TestTheDesktopLabReloadsAPackWhenItIsSaved(t *testing.T) {
	text, err := os.ReadFile(filepath.Join(examplePack, "candle.toml"))
	must(t, err)
	folder := t.TempDir()
	save := func(old, new string) {
		must(t, os.WriteFile(filepath.Join(folder, "candle.toml"), bytes.Replace(text, []byte(old), []byte(new), 1), 0o600))
	}
	save("", "")
	host := &labhost.Host{Bench: nativeBench(), PackPath: folder, Play: func(query string, p *mod.Pack) error {
		if p == nil {
			return errors.New("no pack")
		}
		return fmt.Errorf("no window for %s", query)
	}}
	handler, err := host.Handler()
	must(t, err)
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)

	tab := chromium.Launch(t)
	tab.Go(server.URL + "/?gen=ecology&guest=candle-king")
	shows(tab, "title", "Candle King")
	save("tier", "teir")
	shows(tab, "faults", "candle.toml:")
	save("Candle King", "<b>Candle</b> Queen")
	shows(tab, "title", "<b>Candle</b> Queen")
	tab.Click("#play")
	shows(tab, "problem", "floor:dungeon-1%2F1&pack=")

	for name, forge := range map[string]func(*http.Request){
		"another site's page": func(r *http.Request) { r.Header.Set("Sec-Fetch-Site", "cross-site") },
		"another site's name": func(r *http.Request) { r.Host = "example.org" },
	} {
		request, answer := httptest.NewRequest("POST", server.URL+"/ask/play", nil), httptest.NewRecorder()
		forge(request)
		if handler.ServeHTTP(answer, request); answer.Code != http.StatusForbidden {
			t.Errorf("%s is answered with %d", name, answer.Code)
		}
	}
}

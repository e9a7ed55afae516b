package platforms_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/run/replay"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/web"
)

// webKit is Safari's engine, as WebKitGTK has it, under its WebDriver.
type webKit struct {
	*desktop
	session string // its address
}

func launchWebKit(t *testing.T) *webKit {
	w := &webKit{desktop: &desktop{t: t, log: os.DevNull}}
	w.display, w.dump = xvfb(t)
	free := must(net.Listen("tcp", "127.0.0.1:0"))(t)
	check(t, free.Close())
	driver := exec.Command("WebKitWebDriver", fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port))
	driver.Env = append(os.Environ(), w.display, "WAYLAND_DISPLAY=", "HOME="+t.TempDir(), "NO_AT_BRIDGE=1")
	check(t, driver.Start())
	t.Cleanup(func() { _, _ = driver.Process.Kill(), driver.Wait() })
	w.until("the driver", "up", func() string {
		connection, err := net.Dial("tcp", free.Addr().String())
		if err != nil {
			return err.Error()
		}
		connection.Close()
		return "up"
	})
	w.session = "http://" + free.Addr().String() + "/session"
	var opened struct{ SessionID string }
	w.send("POST", "", map[string]any{"capabilities": map[string]any{}}, &opened)
	w.session += "/" + opened.SessionID
	t.Cleanup(func() { w.send("DELETE", "", struct{}{}, nil) })
	return w
}

func (w *webKit) send(method, command string, body, value any) {
	w.t.Helper()
	request := must(http.NewRequest(method, w.session+command, bytes.NewReader(must(json.Marshal(body))(w.t))))(w.t)
	response := must((&http.Client{Timeout: 5 * time.Minute}).Do(request))(w.t)
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if check(w.t, json.NewDecoder(response.Body).Decode(&answer)); response.StatusCode != http.StatusOK {
		w.t.Fatalf("%s: %s", command, answer.Value)
	}
	if value != nil {
		check(w.t, json.Unmarshal(answer.Value, value))
	}
}

// await waits for a script to give some text.
func (w *webKit) await(script, want string) {
	w.t.Helper()
	w.until(script, want, func() (got string) {
		w.send("POST", "/execute/sync", map[string]any{"script": "return String(" + script + ")", "args": []any{}}, &got)
		return got
	})
}

// element returns the address, within the session, of the first that a selector finds.
func (w *webKit) element(selector string) (address string) {
	var found map[string]string
	w.send("POST", "/element", map[string]string{"using": "css selector", "value": selector}, &found)
	for _, id := range found {
		address = "/element/" + id
	}
	return address
}

func TestSafarisEngineStartsPlaysReloadsCopiesAndOpensAFile(t *testing.T) {
	r, dir := rehearse(t), t.TempDir()
	check(t, must(plainSite())(t).Write(dir))
	var got downloads
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if path.Base(request.URL.Path) == "sw.js" { // The offline worker would fetch the game for itself.
			http.NotFound(w, request)
			return
		}
		got.counting(web.Handler(dir)).ServeHTTP(w, request)
	}))
	t.Cleanup(server.Close)

	w := launchWebKit(t)
	const run = `((run) => run ? "turn " + run.turn + ", " + run.hash : problem.textContent)(performance.getEntriesByName("lawfall:playable")[0] && lawfall.status())`
	w.send("POST", "/url", map[string]string{"url": server.URL}, nil)
	w.send("POST", w.element("#seed")+"/value", map[string]string{"text": r.link.Link(server.URL + "/")}, nil)
	w.send("POST", w.element("#play")+"/click", struct{}{}, nil)
	w.await(run+".slice(0, 7)", "turn 0,")
	got.once(t)
	w.xdotool("search", "--sync", "--onlyvisible", "--class", "MiniBrowser", "windowfocus", "--sync")
	for _, press := range r.keys {
		w.press(press.x)
	}
	want := fmt.Sprintf("turn %d, %s", len(r.keys), r.hash)
	w.await(run, want)
	w.send("POST", "/refresh", struct{}{}, nil)
	w.await(run, want)

	w.press("F2")
	w.await(`messages.textContent.includes("was copied") || share.open && shared.value.includes("seed=")`, "true")

	c := content.Builtin()
	other := replay.NewRecorder(game.New(c, world.New(c, world.Settings{Seed: 7, Rules: world.Rules})))
	must(other.Do(game.Command{Verb: game.Wait}, 0))(t)
	file := filepath.Join(t.TempDir(), other.FileName())
	check(t, os.WriteFile(file, other.Recording().File(), 0o644))
	w.send("POST", w.element("#file")+"/value", map[string]string{"text": file}, nil)
	w.await("lawfall.status().seed", other.Settings.Seed.String())
}

package web_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"lawfall/game"
	"lawfall/game/run/replay"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/web/chromium"
)

func TestRecordingsOpenByPickerAndByDrop(t *testing.T) {
	c, dir := content.Builtin(), t.TempDir()
	file := func(phrase string) []string {
		link, err := world.ParseLink(phrase, time.Time{})
		must(t, err)
		recorder := replay.NewRecorder(game.New(c, world.New(c, link.Settings)))
		_, err = recorder.Do(game.Command{Verb: game.Wait}, 0)
		must(t, err)
		path := filepath.Join(dir, fmt.Sprint(phrase, replay.Extension))
		must(t, os.WriteFile(path, recorder.Recording().File(), 0o644))
		return []string{path}
	}
	tab := chromium.Launch(t)
	tab.Go(serve(t).link)

	tab.Do(chromedp.SetUploadFiles(chromedp.CSS("#file"), file("picked")))
	tab.Wait("lawfall.status()?.seed === %q", codeOf(t, "picked"))

	dropPath(t, tab, file("dropped")[0])
	tab.Wait("lawfall.status()?.seed === %q", codeOf(t, "dropped"))
}

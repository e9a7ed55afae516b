//go:build !js

package window

import (
	"io"
	"io/fs"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/ui"
	"lawfall/gen/mod"
)

// devices reads the desktop's keyboard and mouse, and files dropped on the window.
type devices struct {
	cursor  paint.Point
	seen    bool // the cursor has a position to have moved from
	signals []input.Signal
}

func listen() *devices { return &devices{} }

func (d *devices) poll(app *ui.App, _ float64) []input.Signal {
	d.signals = d.signals[:0]
	d.keys()
	d.mouse()
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		open(app, dropped)
	}
	return d.signals
}

func (d *devices) add(s input.Signal) { d.signals = append(d.signals, s) }

// control returns a key's name as the DOM has it.
func control(key ebiten.Key) string {
	if key >= ebiten.KeyA && key <= ebiten.KeyZ {
		return "Key" + key.String()
	}
	return key.String()
}

func (d *devices) keys() {
	// A modifier counts in the frame that it is let go. With NumLock on, Windows lets go of Shift just before a key of the number pad.
	during := func(key ebiten.Key) bool { return ebiten.IsKeyPressed(key) || inpututil.IsKeyJustReleased(key) }
	command := during(ebiten.KeyControl) || during(ebiten.KeyMeta)
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		switch name := control(key); {
		case command && key == ebiten.KeyV:
			d.add(input.Signal{Kind: input.Down, Control: input.Paste})
		case !command && !during(ebiten.KeyAlt) && !input.IsModifier(name):
			d.add(input.Signal{Kind: input.Down, Control: name, Shift: during(ebiten.KeyShift)})
		}
	}
	for _, key := range inpututil.AppendJustReleasedKeys(nil) {
		d.add(input.Signal{Kind: input.Up, Control: control(key)})
	}
	if typed := ebiten.AppendInputChars(nil); len(typed) > 0 && !command {
		d.add(input.Signal{Kind: input.Typing, Control: string(typed)})
	}
}

func (d *devices) mouse() {
	at := paint.Pt(ebiten.CursorPositionF())
	signal := func(kind input.Change) input.Signal { return input.Signal{Kind: kind, Device: input.Mouse, At: at} }
	if at != d.cursor && d.seen {
		d.add(signal(input.PointerMove))
	}
	d.cursor, d.seen = at, true
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		d.add(signal(input.PointerDown))
	}
	if inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft) {
		d.add(signal(input.PointerUp))
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight) {
		d.add(input.Signal{Kind: input.PointerDown, Device: input.Mouse, At: at, Second: true})
	}
	if _, turned := ebiten.Wheel(); turned != 0 {
		d.add(input.Signal{Kind: input.WheelTurn, At: at, Turned: turned})
	}
}

// open gives the app each dropped file.
func open(app *ui.App, dropped fs.FS) {
	entries, _ := fs.ReadDir(dropped, ".") // What cannot be listed was not dropped.
	for _, entry := range entries {
		reader := read
		if entry.IsDir() {
			reader = readPack
		}
		data, err := reader(dropped, entry.Name())
		if err != nil {
			app.Notify(entry.Name() + " could not be read: " + err.Error())
			continue
		}
		app.OpenFile(entry.Name(), data)
	}
}

// readPack takes a folder to be a content pack.
func readPack(files fs.FS, name string) ([]byte, error) {
	folder, err := fs.Sub(files, name)
	if err != nil {
		return nil, err
	}
	p, err := mod.ReadFolder(folder)
	if err != nil {
		return nil, err
	}
	return p.Bundle(), nil
}

// read stops a byte past the app's limit, which is enough for the app to refuse the file.
func read(files fs.FS, name string) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, ui.MaxFile+1))
}

// keyCap returns what the player's layout prints on a letter key, or nothing.
func (*devices) keyCap(control string) string {
	var key ebiten.Key
	if letter, ok := strings.CutPrefix(control, "Key"); !ok || key.UnmarshalText([]byte(letter)) != nil {
		return ""
	}
	return strings.ToUpper(ebiten.KeyName(key))
}

func meter(time.Duration, bool) {}

func (*devices) updated(ui.Display, time.Duration) {}

func firstDevice() input.Device { return input.Keyboard }

func hidden() bool { return ebiten.IsWindowMinimized() }

func toggleFullScreen() bool {
	ebiten.SetFullscreen(!ebiten.IsFullscreen())
	return true
}

func liveScale(engines float64) float64 { return engines }

func systemLetters() paint.Lender { return nil }

// workBetweenFrames changes nothing: a desktop has time to spare in its frames.
func workBetweenFrames(*ui.App) {}

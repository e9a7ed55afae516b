// Gallery draws every screen at every size with the game's own renderer, and saves
// the pictures. It needs a display; `make gallery` provides one.
package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"regexp"

	"github.com/hajimehoshi/ebiten/v2"

	"lawfall/game/client/input"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/ui"
	"lawfall/game/client/window"
	"lawfall/gen/content"
)

var setups = [...]struct {
	name    string
	display ui.Display
	device  input.Device
}{
	{"desktop", rehearsal.Desktop, input.Keyboard},
	{"phone", rehearsal.Phone, input.Touch},
	{"sideways", rehearsal.Sideways, input.Touch},
	{"4k", rehearsal.Large, input.Gamepad},
}

// darkroom does one job a frame, since pixels can be read only while Ebitengine runs.
type darkroom struct{ jobs []func() error }

func (d *darkroom) Update() error {
	if len(d.jobs) == 0 {
		return ebiten.Termination
	}
	job := d.jobs[0]
	d.jobs = d.jobs[1:]
	return job()
}

func (d *darkroom) Draw(*ebiten.Image) {}

func (d *darkroom) Layout(int, int) (int, int) { return 16, 16 }

func main() {
	out := flag.String("out", "dist/gallery", "the folder to write in")
	only := flag.String("only", "desktop|phone|sideways|fight-4k|fight-table|animation", "a pattern for the names of the pictures to take")
	age := flag.String("age", content.MiddleAge, "the age to play")
	flag.Parse()
	if err := run(*out, *only, *age); err != nil {
		log.Fatal(err)
	}
}

func run(out, only, age string) error {
	wanted, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	c, err := content.Builtin().InAge(age)
	if err != nil {
		return err
	}
	room, tour := &darkroom{}, rehearsal.NewTour(c)
	add := func(name string, write func(*os.File) error) {
		if wanted.MatchString(name) {
			room.jobs = append(room.jobs, func() error { return create(filepath.Join(out, name), write) })
		}
	}
	for _, stop := range tour.Stops() {
		for _, setup := range setups {
			add(stop.Name+"-"+setup.name+".png", func(file *os.File) error {
				cam := &camera{}
				defer cam.Release()
				return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, cam.shoot(stop.Reach(setup.display, setup.device)))
			})
		}
		add(stop.Name+"-table.png", func(file *os.File) error { return shootTable(file, stop) })
	}
	add("animation.gif", func(file *os.File) error { return animate(file, tour) })
	ebiten.SetWindowSize(64, 64)
	return ebiten.RunGame(room)
}

func create(path string, write func(*os.File) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	fmt.Println(path)
	return errors.Join(write(file), file.Close())
}

// camera takes pictures of one app.
type camera struct {
	window.Renderer
	world *ebiten.Image
}

func (c *camera) shoot(p *rehearsal.Player) *image.RGBA {
	size := p.Display.Size
	if c.world == nil {
		c.world = ebiten.NewImage(size.X, size.Y)
	}
	whole, picture := ebiten.NewImage(size.X, size.Y), image.NewRGBA(image.Rectangle{Max: size})
	defer whole.Deallocate()
	c.Render(c.world, p.Frame)
	c.Compose(whole, c.world)
	whole.ReadPixels(picture.Pix)
	return picture
}

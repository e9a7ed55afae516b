package cli

import (
	"fmt"
	"image"
	"os"
	"path/filepath"

	"lawfall/game/client/scene"
	"lawfall/game/view"
	"lawfall/gen/art/figure"
	"lawfall/gen/art/scenery"
	"lawfall/gen/content"
)

type sheetsCommand struct {
	Dir string `arg:"" optional:"" default:"dist/sheets" help:"The folder to write them in."`
	AgeFlag
}

func (c *sheetsCommand) Run(env *Env) error {
	if err := c.use(env); err != nil {
		return err
	}
	if err := os.MkdirAll(c.Dir, 0o777); err != nil {
		return err
	}
	write := func(name string, picture image.Image) error {
		path := filepath.Join(c.Dir, name+".png")
		if err := writePNG(path, picture); err != nil {
			return err
		}
		fmt.Fprintln(env.Out, path)
		return nil
	}
	for _, sheet := range append(figure.Sheets(env.Content), figure.Sheet{Name: "props", Picture: scenery.PropSheet(env.Content)}) {
		if err := write(sheet.Name, sheet.Picture); err != nil {
			return err
		}
	}
	sampler := &content.Place{Map: scenery.Sampler(len(env.Content.Materials.All))}
	return write("terrain", scene.Portrait(scene.Survey(env.Content, sampler, view.Address{})))
}

package cli

import (
	"encoding/json"

	"lawfall/game/client/scene/chart"
)

type inspectCommand struct{ PlaceArgs }

func (c *inspectCommand) Run(env *Env) error {
	found, err := c.find(env)
	if err != nil {
		return err
	}
	out := json.NewEncoder(env.Out)
	out.SetEscapeHTML(false)
	for result := range found.results(env.Content, chart.Plain) {
		if err := out.Encode(result.Data()); err != nil {
			return err
		}
	}
	return nil
}

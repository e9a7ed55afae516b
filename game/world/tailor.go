package world

import (
	"fmt"

	"lawfall/gen/content"
)

// Check returns an error naming the first forced thing that the content lacks.
func (t Tune) Check(c *content.Content) error {
	if t.Species != "" && c.Species.Get(t.Species) == nil {
		return fmt.Errorf("there is no species %.40q to force", t.Species)
	}
	return nil
}

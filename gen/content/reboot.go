package content

// Reboots returns how many turns the wreck of a species lies before it reboots, or 0 if it never does.
func (c *Content) Reboots(species string) (turns int) {
	if s := c.Species.Get(species); s != nil && s.Rank == "" {
		for _, id := range s.Traits {
			if trait := c.Traits.Get(id); trait != nil {
				turns = max(turns, trait.Reboots)
			}
		}
	}
	return turns
}

// Floors plans standard worlds, makes each of their floors so many times, and prints how many tiles it made.
// Its arguments are a phrase and that number. It must also build in version 1's source.
package main

import (
	"fmt"
	"log"
	"os"
	"strconv"

	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/seed"
)

func main() {
	const worlds = 20
	rounds, err := strconv.Atoi(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	c, seeds, tiles := content.Builtin(), seed.Seed(0).Child(os.Args[1]).Rand(), 0
	for range worlds {
		plan := world.New(c, world.Settings{Seed: seed.CodeOf(seeds.Bits()), Rules: world.Rules, Length: world.Standard})
		for range rounds {
			for i, site := range plan.Sites {
				for depth := range site.Floors {
					tiles += len(plan.Floor(c, i, depth+1).Map.Cells)
				}
			}
		}
	}
	fmt.Println(tiles)
}

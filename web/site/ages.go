package site

import (
	"path"
	"strings"
	"sync"

	"lawfall/gen/content"
)

// builtin loads the game's content, and so makes each age, only once.
var builtin = sync.OnceValue(content.Builtin)

// agePrefix begins the name of each file that holds an age. The page's age.js fetches one when it is played.
const agePrefix = "age-"

func isAge(name string) bool { return strings.HasPrefix(path.Base(name), agePrefix) }

// addAges adds every age that a browser's build leaves out.
func (f Files) addAges() error {
	own := builtin()
	for _, id := range content.Ages() {
		c, err := own.InAge(id)
		if err != nil {
			return err
		}
		if c != own {
			f[agePrefix+id+".bin"] = []byte(c.Bake())
		}
	}
	return nil
}

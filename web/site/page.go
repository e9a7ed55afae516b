package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html/template"
	"image"
	"slices"
	"strings"

	"lawfall/game/client/newrun"
	"lawfall/game/client/scene"
	"lawfall/game/world"
	"lawfall/gen/art/emblem"
	"lawfall/gen/content"
)

const description = "A roguelike that opens from a link. One seed makes the whole world, the same for everyone: take the seals, kill the tyrant, and race your friends."

// policy lets the page run its own files and nothing else. The two sockets are
// for LiveSplit on the player's machine, and the hashes are the starter's and the one style sheet's.
const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-%s'; style-src 'sha256-%s'; img-src 'self' data:; font-src 'self'; " +
	"connect-src 'self' ws://localhost:* ws://127.0.0.1:*; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'"

// starter begins the game's download before any other script has come. A preload would do,
// but Safari does not use one again, and so would download the game twice.
const starter = `window.lawfallDownloads = document.currentScript.dataset.game.split(" ").map((part) => fetch(part, { priority: "low" }));` +
	`for (const part of lawfallDownloads) part.catch(() => {});`

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return base64.StdEncoding.EncodeToString(sum[:])
}

// startPage renders index.html for a build that lives in folder. Its style and
// pictures are inline, so that it shows after one request.
func startPage(build Files, folder string, options Options) ([]byte, error) {
	page, err := template.ParseFS(sources, "page/index.html")
	if err != nil {
		return nil, err
	}
	sheet, err := sources.ReadFile("page/style.css")
	if err != nil {
		return nil, err
	}
	style := fmt.Sprintf("%s:root { --vista: url(%s); } @font-face { font-family: Lawfall; src: url(%s/%s); font-display: swap; }",
		bytes.ReplaceAll(sheet, []byte("\r"), nil), inline(drawVista()), folder, fontFile)
	c := builtin()
	things, traits := newrun.Forcings(c)
	ages, others := newrun.Age(), map[string][]pictured{}
	for i, age := range ages.Options {
		aged, err := c.InAge(age.Value)
		if err != nil {
			return nil, err
		}
		if ages.Options[i].Hint = newrun.AgeHint(aged); aged != c {
			others[age.Value] = callings(aged)
		}
	}
	var out bytes.Buffer
	err = page.Execute(&out, map[string]any{
		"Policy":      fmt.Sprintf(policy, digest(starter), digest(style)),
		"Starter":     template.JS(starter),
		"Style":       template.CSS(style),
		"Logo":        template.URL(inline(emblem.Logo())),
		"Scripts":     slices.DeleteFunc(build.Names(), func(name string) bool { return !strings.HasSuffix(name, ".js") }),
		"Description": description,
		"Folder":      folder,
		"GameSize":    len(build[GameParts[0]]) + len(build[GameParts[1]]),
		"Game":        folder + "/" + GameParts[0] + " " + folder + "/" + GameParts[1],
		"Rules":       world.Rules,
		"Released":    options.Released,
		"Address":     options.Address,
		"Version":     options.Version,
		"Choices":     []newrun.Choice{newrun.Length(), newrun.Difficulty()},
		"Callings":    callings(c),
		"Ages":        ages,
		"OtherAges":   others,
		"Decrees":     newrun.Decree(c),
		"Challenges":  newrun.Challenges(),
		"Sliders":     newrun.Sliders(),
		"Reach":       world.SliderReach,
		"Forcings":    things,
		"Traits":      traits,
		"MaxName":     world.MaxName,
	})
	return out.Bytes(), err
}

// pictured is a calling as the form shows it.
type pictured struct {
	newrun.Option
	Portrait          template.URL
	Default, Newcomer bool
}

func callings(c *content.Content) (all []pictured) {
	choice := newrun.Calling(c)
	for i, calling := range c.Callings.All {
		all = append(all, pictured{choice.Options[i], template.URL(inline(scene.Hero(c, calling.ID, calling.Kit, 0))), i == choice.Default, calling.Newcomer})
	}
	return all
}

func inline(img image.Image) string {
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(PNG(img))
}

// manifest lets the site be installed as an app. It lives in the build's folder,
// and its addresses are relative to that.
func manifest() []byte {
	out, _ := json.Marshal(map[string]any{
		"name": "Lawfall", "description": description, "start_url": "../", "scope": "../",
		"display": "standalone", "background_color": "#0d0b1e", "theme_color": "#0d0b1e",
		"icons": []map[string]string{
			{"src": "icon-192.png", "sizes": "192x192", "type": "image/png"},
			{"src": "icon-512.png", "sizes": "512x512", "type": "image/png"},
		},
	})
	return out
}

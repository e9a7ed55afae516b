package main

import (
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"lawfall/web/chromium"
	"lawfall/web/site"
)

// peer is another game's figure.
type peer struct {
	value  float64
	source string // says so if it was not measured in this run
}

// measured measures a peer if all its settings are set. Otherwise it gives the
// figure once recorded on a 2-core Xeon.
func measured(recorded float64, measure func(paths ...string) float64, settings ...string) peer {
	var paths []string
	for _, setting := range settings {
		path, _ := filepath.Abs(os.Getenv(setting))
		if os.Getenv(setting) == "" {
			return peer{recorded, fmt.Sprintf(" (from another machine: set %s)", setting)}
		}
		paths = append(paths, path)
	}
	return peer{value: measure(paths...)}
}

// brogueLevel is Brogue CE's milliseconds for a level.
func (b *bench) brogueLevel() peer {
	return measured(29, func(paths ...string) float64 {
		const seeds, levels = 8, 26
		return b.millis(exec.Command(paths[0], "--print-seed-catalog", "1", fmt.Sprint(seeds), fmt.Sprint(levels))) / (seeds * levels)
	}, "BROGUE")
}

// brogueReplay is Brogue CE's turns a second in playing a recording with no display.
func (b *bench) brogueReplay() peer {
	return measured(872, func(paths ...string) float64 {
		const turnsAt = 24 // in the header, after the version, the mode and the seed
		recording, err := os.ReadFile(paths[1])
		b.check(err)
		return float64(binary.BigEndian.Uint32(recording[turnsAt:])) / b.millis(exec.Command(paths[0], "-vn", paths[1])) * 1000
	}, "BROGUE", "BROGUE_RECORDING")
}

// boohuLevel is Boohu's milliseconds for a level, from its test that makes 110 of them.
func (b *bench) boohuLevel() peer {
	return measured(2.35, func(paths ...string) float64 {
		const rounds, levels = 10, 110
		return b.millis(exec.Command(paths[0], "-test.run=^TestInitLevel$", "-test.cpu=1", fmt.Sprint("-test.count=", rounds))) / (rounds * levels)
	}, "BOOHU_TESTS")
}

// boohuTitle is the milliseconds until Boohu's page first draws on its canvas, over the slow line.
func (b *bench) boohuTitle() peer {
	return measured(930, func(paths ...string) float64 {
		files := site.Files{}
		entries, err := os.ReadDir(paths[0])
		b.check(err)
		for _, entry := range entries {
			files[entry.Name()], err = os.ReadFile(filepath.Join(paths[0], entry.Name()))
			b.check(err)
		}
		files.Precompress()
		link := b.serve(files)
		return median(visits, func() float64 {
			return b.visit(func(tab *chromium.Tab) float64 {
				throttle(tab)
				inject(tab, `const draw = CanvasRenderingContext2D.prototype.drawImage;
					CanvasRenderingContext2D.prototype.drawImage = function (...all) { window.drawn ??= performance.now(); draw.apply(this, all); };`)
				tab.Go(link)
				tab.Wait("window.drawn")
				return chromium.Eval[float64](tab, "window.drawn")
			})
		})
	}, "BOOHU_SITE")
}

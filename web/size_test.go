package web_test

import (
	"bytes"
	"compress/gzip"
	"slices"
	"strings"
	"testing"

	"lawfall/web/site"
)

// The limits are no target. They catch a file that a host would refuse, and growth that nobody meant.
func TestFirstDownloadIsSmall(t *testing.T) {
	const (
		mostDownload = 6_900_000 // from a host that only gzips
		largestFile  = 25 << 20  // that Cloudflare Pages takes
	)
	files, err := built()
	must(t, err)
	var download bytes.Buffer
	for name, data := range files.FirstVisit() {
		if len(data) > largestFile {
			t.Errorf("%s is %d bytes, and the most allowed is %d", name, len(data), largestFile)
		}
		w := gzip.NewWriter(&download)
		_, err := w.Write(data)
		must(t, err)
		must(t, w.Close())
	}
	if t.Logf("a first visit downloads %d bytes", download.Len()); download.Len() > mostDownload {
		t.Errorf("the most allowed is %d", mostDownload)
	}
}

func TestNoLibraryGetsIntoThePageByMistake(t *testing.T) {
	meant := strings.Fields(`lawfall github.com/ebitengine/hideconsole github.com/fxamacker/cbor/v2 github.com/hajimehoshi/ebiten/v2
		github.com/pelletier/go-toml/v2 github.com/x448/float16 golang.org/x/image golang.org/x/sync golang.org/x/text`)
	heavy := []string{"net/http", "crypto/tls", "database/sql", "html/template"}
	linked, err := site.Go([]string{"GOOS=js", "GOARCH=wasm"}, "list", "-deps", "-f", "{{.ImportPath}} {{with .Module}}{{.Path}}{{end}}", "lawfall/wasm")
	must(t, err)
	for line := range strings.Lines(linked) {
		if pkg, module, _ := strings.Cut(strings.TrimSpace(line), " "); module != "" && !slices.Contains(meant, module) || slices.Contains(heavy, pkg) {
			t.Errorf("the page's game links %s", pkg)
		}
	}
}

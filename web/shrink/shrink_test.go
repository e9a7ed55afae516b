package shrink_test

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"testing"

	"golang.org/x/image/font/gofont/gomedium"

	"lawfall/web/shrink"
	"lawfall/web/site"
)

const runner = `require("./glue.js");
const go = new Go();
go.exit = process.exit;
WebAssembly.instantiate(require("fs").readFileSync("trial.wasm"), go.importObject).then((loaded) => go.run(loaded.instance));`

func TestAShrunkProgramPrintsWhatTheNativeOneDoes(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	const trial = "./testdata/trial"
	want, err := site.Go(nil, "run", "-trimpath", trial)
	check(err)
	module, err := site.Compile(trial, site.Browser)
	check(err)
	glue, err := site.Glue()
	check(err)
	node := exec.Command("node", "-e", runner)
	node.Dir = filepath.Join(t.TempDir(), "site")
	check(site.Files{"trial.wasm": module, "glue.js": glue}.Write(node.Dir))
	got, err := site.Output(node)
	check(err)
	if got != want {
		t.Errorf("it printed\n%s\nwant\n%s", got, want)
	}

	if bytes.Contains(module, []byte("sfnt/truetype.go")) || bytes.Contains(module, gomedium.TTF) {
		t.Error("the module still holds its files' names or its fonts' hints")
	}
	for _, bad := range [][]byte{nil, []byte("not a module"), module[:len(module)/2]} {
		if _, err := shrink.Module(bad); err == nil {
			t.Errorf("%.20q was taken for a module", bad)
		}
	}
}

package site

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"strings"

	"lawfall/game/tools/lab"
	"lawfall/gen/art/emblem"
	"lawfall/web"
)

//go:embed page/lab/*.js page/lab/*.css page/lab/*.html page/age.js page/dom.js page/drop.js page/earlier.js page/exchange.js
var labSources embed.FS

// LabPage is the lab's file in a site. The names of all its others also start with "lab".
const LabPage = "lab.html"

// BuildLab compiles the generators and makes the lab around them. Nothing in the
// rest of a site fetches any of it. Its links for the released rules versions go to their own labs.
func BuildLab(options Options) (Files, error) {
	program, err := Compile("lawfall/wasm/lab", Browser)
	if err != nil {
		return nil, err
	}
	glue, err := Glue()
	if err != nil {
		return nil, err
	}
	engine := Files{"lab.wasm": program, "wasm_exec.js": glue}
	if err := engine.addAges(); err != nil {
		return nil, err
	}
	return assembleLab(engine, options)
}

// DesktopLab returns the lab as a page that puts its questions to its server. It needs no compiler.
func DesktopLab() (Files, error) { return assembleLab(nil, Options{}) }

func assembleLab(engine Files, options Options) (Files, error) {
	build := Files{}
	maps.Copy(build, engine)
	err := fs.WalkDir(labSources, "page", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasSuffix(name, ".html") {
			build[strings.TrimPrefix(name, "page/")], err = labSources.ReadFile(name)
		}
		return err
	})
	page, failure := template.ParseFS(labSources, "page/lab/index.html")
	if err := errors.Join(err, failure); err != nil {
		return nil, err
	}
	hash := sha256.New()
	for _, name := range build.Names() {
		hash.Write(build[name])
	}
	folder := fmt.Sprintf("lab/%s%.8x", web.BuildPrefix, hash.Sum(nil))
	var out bytes.Buffer
	err = page.Execute(&out, map[string]any{
		"Folder": folder, "Released": options.Released, "Address": options.Address, "Desktop": engine == nil, "Generators": lab.Generators(),
		"Logo": template.URL(inline(emblem.Logo())), "Icon": template.URL(inline(emblem.Icon())),
	})
	files := Files{LabPage: out.Bytes()}
	for name, data := range build {
		files[folder+"/"+name] = data
	}
	return files, err
}

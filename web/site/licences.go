package site

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Licences returns the notices of Go and of every module linked into a main
// package on any of the given systems, such as "js/wasm".
func Licences(pkg string, platforms ...string) ([]byte, error) {
	goroot, err := Go(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	var modules []string
	for _, platform := range platforms {
		listed, err := Go(environment(platform), "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", pkg)
		if err != nil {
			return nil, err
		}
		modules = append(modules, strings.Split(listed, "\n")...)
	}
	slices.Sort(modules)
	notice := []byte("Lawfall includes the following software.\n")
	for _, module := range slices.Insert(slices.Compact(modules), 0, "Go "+goroot) {
		name, dir, _ := strings.Cut(module, " ")
		var files []string
		// The Go fonts keep their notice in a README beside them.
		for _, pattern := range []string{"LICEN[CS]E*", "COPYING*", "NOTICE*", "font/gofont/ttfs/README"} {
			found, _ := filepath.Glob(filepath.Join(dir, filepath.FromSlash(pattern)))
			files = append(files, found...)
		}
		notice = fmt.Appendf(notice, "\n======== %s ========\n", name)
		for _, file := range files {
			text, err := os.ReadFile(file)
			if err != nil {
				return nil, err
			}
			notice = fmt.Appendf(notice, "\n%s", text)
		}
	}
	return notice, nil
}

package main

import (
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"

	"lawfall/game/tools/release"
	"lawfall/web/site"
)

// builds is what is measured. Each is made on first need, as its version ships it.
type builds struct {
	program, firstProgram         func() string
	firstSource                   func() string // a checkout of version 1
	ownSite, firstSite, emptySite func() site.Files
}

// barePage is the least that runs a Go program. It takes the program's arguments from
// the link's fragment, and keeps the first line that it prints.
const barePage = `<!doctype html><link rel="icon" href="data:,"><body><script src="wasm_exec.js"></script><script>
const go = new Go();
go.argv.push(...location.hash.slice(1).split(",").map(decodeURIComponent));
console.log = (line) => (window.printed ??= line);
WebAssembly.instantiateStreaming(fetch("game.wasm"), go.importObject).then((loaded) => go.run(loaded.instance));
</script>`

func (b *bench) newBuilds() builds {
	first, err := release.Of(1)
	b.check(err)
	progress := func(line string) { log.Print(line) }
	return builds{
		program: sync.OnceValue(func() string { return b.install("lawfall") }),
		firstProgram: sync.OnceValue(func() string {
			path, err := release.Program(first.Rules, progress)
			b.check(err)
			return path
		}),
		firstSource: sync.OnceValue(func() string {
			b.check(first.Source())
			path := filepath.Join(b.dir, "version-1")
			b.run(".", "git", "clone", "--quiet", "--no-checkout", ".", path)
			b.run(path, "git", "checkout", "--quiet", "--detach", first.Commit)
			return path
		}),
		ownSite: sync.OnceValue(func() site.Files {
			files, err := site.Build(site.Options{})
			b.check(err)
			return files
		}),
		firstSite: sync.OnceValue(func() site.Files {
			folder, err := first.Site(progress, "", true)
			b.check(err)
			return b.read(folder)
		}),
		emptySite: sync.OnceValue(func() site.Files {
			program, err := site.Compile("lawfall/game/tools/bench/testdata/empty", site.Browser)
			b.check(err)
			return b.bareSite(program)
		}),
	}
}

// run returns what a command prints in a folder.
func (b *bench) run(dir string, line ...string) string {
	command := exec.Command(line[0], line[1:]...)
	command.Dir = dir
	out, err := site.Output(command)
	b.check(err)
	return out
}

// install builds a package for this machine, with the content baked in, and returns the program's path.
func (b *bench) install(pkg string) string {
	overlay, err := site.Overlay(b.dir, map[string]string{})
	b.check(err)
	program, err := site.Compile(pkg, runtime.GOOS+"/"+runtime.GOARCH, overlay)
	b.check(err)
	path := filepath.Join(b.dir, filepath.Base(pkg))
	b.check(os.WriteFile(path, program, 0o755))
	return path
}

func (b *bench) bareSite(program []byte) site.Files {
	glue, err := site.Glue()
	b.check(err)
	return site.Files{"index.html": []byte(barePage), "wasm_exec.js": glue, "game.wasm": program}
}

func (b *bench) read(folder string) site.Files {
	files, root := site.Files{}, os.DirFS(folder)
	b.check(fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(root, name)
		}
		return err
	}))
	return files
}

package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"lawfall/gen/content"
)

// Browser is the platform of the page's game.
const Browser = "js/wasm"

// Output runs a command and returns what it prints, or an error that quotes its complaints.
func Output(command *exec.Cmd) (string, error) {
	var problems bytes.Buffer
	command.Stderr = &problems
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", strings.Join(command.Args, " "), err, &problems)
	}
	return strings.TrimSpace(string(out)), nil
}

// Go runs the go command with extra environment settings and returns what it prints.
func Go(env []string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), env...)
	return Output(command)
}

func environment(platform string) []string {
	goos, goarch, _ := strings.Cut(platform, "/")
	return []string{"GOOS=" + goos, "GOARCH=" + goarch, "CGO_ENABLED=0"}
}

// inlined lists the packages with inner loops. The browser's build inlines only in
// these, which takes a tenth off the download.
var inlined = []string{
	"runtime", "internal/...", "sync/...", "math", "math/bits", "math/rand/v2", "image/...", "cmp",
	"lawfall/gen/seed", "lawfall/gen/grid", "lawfall/gen/tile", "lawfall/gen/noise", "lawfall/gen/overworld",
	"lawfall/gen/art/...", "lawfall/gen/sound/...", "lawfall/game/client/scene", "lawfall/game/client/paint",
	"lawfall/game/client/stage", "lawfall/game/client/window", "github.com/hajimehoshi/ebiten/v2",
}

// Compile builds a main package for a platform such as "linux/arm64", stripped and
// with no C compiler, and returns the program. The flags are more for the go command.
func Compile(pkg, platform string, flags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "lawfall")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	out := filepath.Join(dir, "program")
	args := append([]string{"build", "-trimpath", "-ldflags=-s -w", "-o", out}, flags...)
	if platform == Browser {
		overlay, err := Overlay(dir, map[string]string{})
		if err != nil {
			return nil, err
		}
		args = append(args, overlay, "-gcflags=all=-l")
		for _, hot := range inlined {
			args = append(args, "-gcflags="+hot+"=")
		}
	}
	if _, err := Go(environment(platform), append(args, pkg)...); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

// Overlay writes, in dir, what gives a build the content ready parsed and some files in place
// of others, and returns the go command's flag for it.
func Overlay(dir string, files map[string]string) (flag string, err error) {
	folder, err := Go(nil, "list", "-f", "{{.Dir}}", "lawfall/gen/content")
	if err != nil {
		return "", err
	}
	overlay, source := filepath.Join(dir, "overlay.json"), filepath.Join(dir, "baked.go")
	files[filepath.Join(folder, "baked.go")] = source
	replace, _ := json.Marshal(map[string]any{"Replace": files})
	return "-overlay=" + overlay, errors.Join(
		os.WriteFile(overlay, replace, 0o644),
		os.WriteFile(source, fmt.Appendf(nil, "package content\n\nconst baked = %q\n", content.Builtin().Bake()), 0o644),
	)
}

// Glue returns the script that starts a Go program in a browser. It comes from the
// Go that Compile uses, as it must.
func Glue() ([]byte, error) {
	goroot, err := Go(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
}

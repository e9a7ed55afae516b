package ship_test

import (
	"archive/zip"
	"bytes"
	"debug/macho"
	"fmt"
	"io/fs"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/tc-hib/winres"

	"lawfall/game/run/save"
	"lawfall/game/world"
	"lawfall/web"
	"lawfall/web/chromium"
	"lawfall/web/site"
)

// scratch is a folder in which a test runs commands.
type scratch struct {
	*testing.T
	dir string
}

func (s scratch) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s scratch) run(args ...string) string {
	s.Helper()
	command := exec.Command(args[0], args[1:]...)
	command.Dir = s.dir
	out, err := site.Output(command)
	s.check(err)
	return out
}

func (s scratch) read(name string) []byte {
	s.Helper()
	data, err := os.ReadFile(filepath.Join(s.dir, name))
	s.check(err)
	return data
}

func (s scratch) write(name string, data []byte) {
	s.Helper()
	s.check(os.WriteFile(filepath.Join(s.dir, name), data, 0o644))
}

func (s scratch) commit(tag string) string {
	s.Helper()
	s.run("git", "add", "--all")
	s.run("git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false", "commit", "--quiet", "--message", tag)
	s.run("git", "tag", tag)
	return s.run("git", "rev-parse", "HEAD")
}

// repository copies the source as it stands, with no releases, into a new repository.
func repository(t *testing.T) scratch {
	source, repo := scratch{t, filepath.Join("..", "..", "..")}, scratch{t, t.TempDir()}
	files := site.Files{}
	for name := range strings.SplitSeq(source.run("git", "ls-files", "--cached", "--others", "--exclude-standard"), "\n") {
		if data, err := os.ReadFile(filepath.Join(source.dir, name)); err == nil {
			files[name] = data
		}
	}
	files["game/tools/release/releases.txt"] = nil
	repo.check(files.Write(repo.dir))
	repo.run("git", "init", "--quiet")
	return repo
}

func TestOldLinksOpenInTheirOwnBuild(t *testing.T) {
	const old, host = world.Rules, runtime.GOOS + "-" + runtime.GOARCH
	t.Setenv(save.HomeVariable, t.TempDir())
	repo := repository(t)
	repo.write("game/tools/release/releases.txt", fmt.Appendf(nil, "%d %s\n", old, repo.commit("first")))
	const settings, declaration = "game/world/settings.go", "const Rules = %d"
	repo.write(settings, bytes.Replace(repo.read(settings), fmt.Appendf(nil, declaration, old), fmt.Appendf(nil, declaration, old+1), 1))
	repo.commit("second")
	repo.run("go", "run", "./web/build", "dist", "--quick", "--platforms", runtime.GOOS+"/"+runtime.GOARCH, "--address", "https://example.org/game")

	for program, want := range map[string]string{
		"./dist/lawfall-" + host:                         fmt.Sprintf("lawfall second, rules version %d", old+1),
		fmt.Sprintf("./dist/v/%d/lawfall-%s", old, host): fmt.Sprintf("lawfall first, rules version %d", old),
	} {
		if got := repo.run(program, "--version"); got != want {
			t.Errorf("%s is %q, want %q", program, got, want)
		}
	}
	repo.run(fmt.Sprintf("./dist/v/%d/lawfall-%s", old, host), "bot", "ash", "--out", "old.lawrun")
	verify := exec.Command("./dist/lawfall-"+host, "verify", "old.lawrun")
	verify.Dir = repo.dir
	if said, err := verify.CombinedOutput(); err == nil || !bytes.Contains(said, []byte("turns")) || !bytes.Contains(said, fmt.Appendf(nil, "v/%d/", old)) {
		t.Errorf("of an older recording the new build says %q, want its result and its build", said)
	}
	if preview := fmt.Sprintf("https://example.org/game/v/%d/preview.png", old); !bytes.Contains(repo.read(fmt.Sprintf("dist/web/v/%d/index.html", old)), []byte(preview)) {
		t.Errorf("the old page does not name %s", preview)
	}

	// The zip is what gets uploaded, so it is what is played.
	archive, err := zip.OpenReader(filepath.Join(repo.dir, "dist", "lawfall-web.zip"))
	repo.check(err)
	defer archive.Close()
	uploaded := t.TempDir()
	repo.check(os.CopyFS(uploaded, archive))
	server := httptest.NewServer(web.Handler(uploaded))
	defer server.Close()
	tab := chromium.Launch(t)
	for _, c := range []struct {
		query, path string
		rules       int
	}{{"", "/", old + 1}, {fmt.Sprint("&v=", old), fmt.Sprintf("/v/%d/", old), old}} {
		tab.Follow(server.URL + "/?seed=ash" + c.query)
		tab.Playable()
		tab.Wait(`location.pathname === %q && new URLSearchParams(location.search).get("v") === "%d"`, c.path, c.rules)
	}
}

func TestCloneInstallsAndRunsAnywhere(t *testing.T) {
	repo, clone, elsewhere := repository(t), scratch{t, t.TempDir()}, scratch{t, t.TempDir()}
	repo.commit("first")
	clone.run("git", "clone", "--quiet", "file://"+repo.dir, ".")
	t.Setenv("GOBIN", elsewhere.dir)
	clone.run("go", "install", "-trimpath", ".")
	repo.check(os.RemoveAll(clone.dir))
	if out := elsewhere.run("./lawfall", "bot", "ash", "--style=rush", "--json"); !strings.Contains(out, `"hash"`) {
		t.Errorf("the installed game printed %q", out)
	}
}

func TestWindowsAndMacBinariesHaveIcons(t *testing.T) {
	repo := repository(t)
	repo.commit("first")
	builder := filepath.Join(t.TempDir(), "build")
	repo.run("go", "build", "-o", builder, "./web/build")
	t.Setenv("GOFLAGS", "-trimpath '-gcflags=all=-N -l'") // These programs are never run, and compile faster unoptimised.
	repo.run(builder, "dist", "--quick", "--platforms", "windows/amd64,darwin/arm64")

	resources, err := winres.LoadFromEXE(bytes.NewReader(repo.read("dist/lawfall-windows-amd64.exe")))
	repo.check(err)
	_, err = resources.GetIcon(winres.ID(1))
	repo.check(err)

	app, err := zip.OpenReader(filepath.Join(repo.dir, "dist", "lawfall-darwin-arm64.app.zip"))
	repo.check(err)
	defer app.Close()
	const contents = "Lawfall.app/Contents/"
	program, err := fs.Stat(app, contents+"MacOS/lawfall")
	repo.check(err)
	icon, err := fs.ReadFile(app, contents+"Resources/lawfall.icns")
	repo.check(err)
	if program.Mode()&0o111 == 0 || !bytes.HasPrefix(icon, []byte("icns")) {
		t.Errorf("the app's program has mode %v, and its icon begins %.8q", program.Mode(), icon)
	}
	header, err := macho.NewFile(bytes.NewReader(repo.read("dist/lawfall-darwin-arm64")))
	repo.check(err)
	if header.Cpu != macho.CpuArm64 {
		t.Errorf("the macOS program is for %v", header.Cpu)
	}
	for _, notice := range []string{"dist/licences.txt", "dist/web/licences.txt"} {
		for _, holder := range []string{"The Go Authors", "Apache License", "Bigelow & Holmes", "fxamacker/cbor"} {
			if !bytes.Contains(repo.read(notice), []byte(holder)) {
				t.Errorf("%s does not mention %s", notice, holder)
			}
		}
	}
}

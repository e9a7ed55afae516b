package ship_test

import (
	"archive/zip"
	"bufio"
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

func (s scratch) commit(tag string) {
	s.Helper()
	s.run("git", "add", "--all")
	s.run("git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false", "commit", "--quiet", "--allow-empty", "--message", tag)
	s.run("git", "tag", tag)
}

// repository makes a new repository of the source as it stands, with this one's history.
func repository(t *testing.T) scratch {
	source, repo := scratch{t, filepath.Join("..", "..", "..", "..")}, scratch{t, t.TempDir()}
	files := site.Files{}
	for name := range strings.SplitSeq(source.run("git", "ls-files", "--cached", "--others", "--exclude-standard"), "\n") {
		if data, err := os.ReadFile(filepath.Join(source.dir, name)); err == nil {
			files[name] = data
		}
	}
	repo.check(files.Write(repo.dir))
	repo.run("git", "init", "--quiet")
	repo.run("git", "fetch", "--quiet", "--no-tags", source.run("git", "rev-parse", "--show-toplevel"), "HEAD")
	repo.run("git", "reset", "--quiet", "--soft", "FETCH_HEAD")
	repo.commit("shipped")
	return repo
}

// stranger is a machine with no clone, no Go, no git and nothing cached, but for a copy of one program.
type stranger struct{ scratch }

func newStranger(t *testing.T, program string) stranger {
	s := stranger{scratch{t, t.TempDir()}}
	data, err := os.ReadFile(program)
	s.check(err)
	s.check(os.WriteFile(filepath.Join(s.dir, "lawfall"), data, 0o755))
	win, err := os.ReadFile("../../cli/testdata/rules-1/1.lawrun")
	s.check(err)
	s.write("win.lawrun", win)
	return s
}

func (s stranger) lawfall(args ...string) (said string, err error) {
	command := exec.Command("./lawfall", args...)
	command.Dir, command.Env = s.dir, []string{"HOME=" + s.dir}
	out, err := command.CombinedOutput()
	return string(out), err
}

const versionOnesWin = "9a831cf252c15191" // the hash of win.lawrun

func (s stranger) expectVersionOne() {
	s.Helper()
	if said, err := s.lawfall("verify", "win.lawrun"); err != nil || !strings.HasPrefix(said, "win.lawrun: verified") || !strings.Contains(said, versionOnesWin) {
		s.Errorf("verifying a win of version 1 gives %v and %q", err, said)
	}
}

// expectBothSites checks that a site plays each link with its own version.
func expectBothSites(tab *chromium.Tab, address string) {
	for _, c := range []struct {
		query, path string
		rules       int
	}{{"", "/", world.Rules}, {"&v=1", "/v/1/", 1}} {
		tab.Follow(address + "?seed=ash" + c.query)
		tab.Wait(`location.pathname === %q && new URLSearchParams(location.search).get("v") === "%d" && lawfall.status()`, c.path, c.rules)
	}
}

func TestTheDownloadsAndTheSitePlayVersionOne(t *testing.T) {
	const host = runtime.GOOS + "-" + runtime.GOARCH
	t.Setenv(save.HomeVariable, t.TempDir())
	t.Setenv("SITE", "https://example.org/game")
	repo := repository(t)
	repo.run("go", "run", "./web/build", "dist", "--quick", "--platforms", runtime.GOOS+"/"+runtime.GOARCH)

	for program, want := range map[string]string{
		"./dist/lawfall-" + host:     fmt.Sprintf("lawfall shipped, rules version %d", world.Rules),
		"./dist/v/1/lawfall-" + host: ", rules version 1",
	} {
		if got := repo.run(program, "--version"); !strings.HasSuffix(got, want) {
			t.Errorf("%s is %q, want %q", program, got, want)
		}
	}
	shipped := newStranger(t, filepath.Join(repo.dir, "dist", "lawfall-"+host))
	shipped.expectVersionOne()
	if said, _ := shipped.lawfall("bot", "ash", "--turns=1", "--json"); !strings.Contains(said, `"link":"https://example.org/game/?seed=`) {
		t.Errorf("the program's links do not point to SITE: %s", said)
	}

	repo.run("./dist/lawfall-league-"+host, "--database", "league.db", "backup", "copy.db")
	if !bytes.HasPrefix(repo.read("copy.db"), []byte("SQLite")) || !bytes.Contains(repo.read("dist/licences-league.txt"), []byte("jackc/pgx")) {
		t.Error("the league's program makes no database, or its notice is not its own")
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
	expectBothSites(tab, server.URL+"/")
	tab.Follow(server.URL + "/lab.html?seed=ash&v=1")
	tab.Wait(`location.pathname === "/v/1/lab.html"`)

	expectOldPage := func(after string) {
		t.Helper()
		const preview = "https://example.org/game/v/1/preview.png"
		if !bytes.Contains(repo.read("dist/web/v/1/index.html"), []byte(preview)) || !bytes.Contains(repo.read("dist/web/index.html"), []byte(`data-released="1 `)) {
			t.Errorf("after make %s, the old page does not name %s, or the new one does not lead to it", after, preview)
		}
	}
	expectOldPage("dist")
	repo.run("go", "run", "./web/build", "web", "--quick")
	expectOldPage("web")
	repo.serve()
	expectOldPage("run")
}

// serve does what `make run` does until the test ends, and returns the site's address and what was printed first.
func (s scratch) serve(env ...string) (address, said string) {
	builder := filepath.Join(s.TempDir(), "build")
	s.run("go", "build", "-o", builder, "./web/build")
	// The browser that it opens is a program that does nothing.
	openers := scratch{s.T, s.TempDir()}
	s.check(os.WriteFile(filepath.Join(openers.dir, "xdg-open"), []byte("#!/bin/sh\n"), 0o755))
	command := exec.CommandContext(s.Context(), builder, "run", "--addr", "127.0.0.1:0")
	command.Dir, command.Stderr = s.dir, os.Stderr
	command.Env = append(append(os.Environ(), env...), "PATH="+openers.dir+":"+os.Getenv("PATH"))
	out, err := command.StdoutPipe()
	s.check(err)
	s.check(command.Start())
	s.Cleanup(func() { _ = command.Wait() })
	for lines := bufio.NewScanner(out); lines.Scan(); said += lines.Text() + "\n" {
		if _, err := fmt.Sscanf(lines.Text(), "Play at %s", &address); err == nil {
			return address, said
		}
	}
	s.Fatalf("it printed only %q", said)
	return "", ""
}

// emptyCache returns the settings under which no release has been built, though Go keeps its own cache.
func (s scratch) emptyCache() []string {
	return []string{"GOCACHE=" + s.run("go", "env", "GOCACHE"), "XDG_CACHE_HOME=" + s.TempDir()}
}

func TestMakeRunBuildsVersionOneOnlyWhenItIsNeeded(t *testing.T) {
	repo := repository(t)
	address, said := repo.serve(repo.emptyCache()...)
	if strings.Contains(said, "version 1") {
		t.Errorf("starting waited for version 1: %q", said)
	}
	tab := chromium.Launch(t)
	tab.Patience *= 3 // It may have to compile everything.
	tab.Follow(address + "?seed=ash&v=1#kept")
	tab.Wait(`document.body.innerText.includes("Building version 1") && location.hash === "#kept"`)
	tab.Playable()
	expectBothSites(tab, address)
}

func TestACloneBuildsVersionOneOnFirstNeed(t *testing.T) {
	t.Setenv(save.HomeVariable, t.TempDir())
	repo := repository(t)
	env := append(os.Environ(), repo.emptyCache()...)
	for _, first := range []bool{true, false} {
		var progress bytes.Buffer
		command := exec.Command("go", "run", ".", "verify", "game/tools/cli/testdata/rules-1/1.lawrun")
		command.Dir, command.Env, command.Stderr = repo.dir, env, &progress
		out, err := command.Output()
		if err != nil || !bytes.Contains(out, []byte(versionOnesWin)) || strings.Contains(progress.String(), "Building") != first {
			t.Errorf("first is %v, and it gives %v, %q and %q", first, err, out, &progress)
		}
	}
}

func TestMakeInstallCarriesVersionOneAndALoneProgramAsksForIt(t *testing.T) {
	repo, bin := repository(t), t.TempDir()
	t.Setenv("GOBIN", bin)
	repo.run("go", "install", "-trimpath", ".")
	lone := newStranger(t, filepath.Join(bin, "lawfall"))
	if said, err := lone.lawfall("bot", "ash", "--style=rush", "--json"); err != nil || !strings.Contains(said, `"hash"`) {
		t.Errorf("the installed game gives %v and %q", err, said)
	}
	said, err := lone.lawfall("verify", "win.lawrun")
	if err == nil || !strings.Contains(said, "NOT verified") || !strings.Contains(said, versionOnesWin) || !strings.Contains(said, "`make install`") {
		t.Errorf("alone, it gives %v and %q; want the run's result and the command", err, said)
	}
	said, err = lone.lawfall("pipe", "win.lawrun", "--out", "more.lawrun")
	if _, absent := os.Stat(filepath.Join(lone.dir, "more.lawrun")); err == nil || absent == nil || !strings.Contains(said, "`make install`") {
		t.Errorf("alone, pipe gives %v and %q, or has written a file", err, said)
	}

	repo.run("make", "install")
	newStranger(t, filepath.Join(bin, "lawfall")).expectVersionOne()
}

func TestWindowsAndMacBinariesHaveIconsAndTheAppIsSealed(t *testing.T) {
	repo := repository(t)
	builder := filepath.Join(t.TempDir(), "build")
	repo.run("go", "build", "-o", builder, "./web/build")
	t.Setenv("GOFLAGS", "-trimpath '-gcflags=all=-N -l'") // These programs are never run, and compile faster unoptimised.
	repo.run(builder, "dist", "--alone", "--quick", "--platforms", "windows/amd64,darwin/arm64")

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
	inside, err := fs.Sub(app, strings.TrimSuffix(contents, "/"))
	repo.check(err)
	repo.expectSealed(inside)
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

//go:build unix

package cli_test

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"lawfall/game/bot"
	"lawfall/game/run/replay"
)

func contents(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func put(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

func turnsIn(t *testing.T, run string) int {
	t.Helper()
	return decode[ending](t, output(t, "verify", "--json", run)).Turns
}

func TestAFileIsReplacedOnlyByTheSameRunTakenFurther(t *testing.T) {
	t.Chdir(t.TempDir())
	lawfall("wait\nwait\n", "pipe", "ash", "--out", "my run")
	output(t, "bot", "ash", "--turns=9", "--out", "bot.lawrun")
	output(t, "map", "ash", "area/1,1,1,1", "--out", "map.png")
	put(t, "notes.txt", []byte("milk"))
	put(t, "items.png", []byte("eggs"))
	put(t, "cut.lawrun", contents(t, "bot.lawrun")[:50])
	const goOn = "`lawfall pipe 'my run' --out 'my run'`"
	for _, c := range []struct{ line, file, says string }{
		{"pipe ash --out", "my run", goOn},
		{"pipe birch --out", "my run", goOn},
		{"pipe bot.lawrun --out", "my run", goOn},
		{"bot ash --turns=5 --out", "my run", goOn},
		{"bot ash --turns=5 --out", "bot.lawrun", "`lawfall pipe bot.lawrun --out bot.lawrun`"},
		{"bot ash --turns=20 --difficulty=easy --out", "bot.lawrun", "9 turns"},
		{"bot ash --turns=20 --style=random --out", "bot.lawrun", "9 turns"},
		{"bot ash --turns=20 --out", "cut.lawrun", "cut short"},
		{"bot ash --turns=5 --out", "notes.txt", "not a Lawfall recording"},
		{"pipe ash --out", "map.png", "not a Lawfall recording"},
		{"map ash area/1,1,1,1 --out", "my run", "not a PNG"},
		{"map ash area/1,1,1,1 --out", "notes.txt", "not a PNG"},
	} {
		before := contents(t, c.file)
		r := lawfall("wait\nwait\nwait\n", append(strings.Fields(c.line), c.file)...)
		if r.status != 1 || !strings.Contains(r.err, c.says) || !bytes.Equal(before, contents(t, c.file)) {
			t.Errorf("%s %s exits %d, saying %q", c.line, c.file, r.status, r.err)
		}
	}
	if r := lawfall("", "sheets", "."); r.status != 1 || string(contents(t, "items.png")) != "eggs" {
		t.Errorf("sheets exits %d over a file that is no picture", r.status)
	}

	put(t, "empty", nil)
	for _, line := range []string{"bot ash --turns=9 --out empty", "bot ash --turns=9 --out bot.lawrun", "bot ash --turns=30 --out bot.lawrun"} {
		output(t, strings.Fields(line)...)
	}
	output(t, "map", "ash", "area/1,1,2,1", "--out", "map.png")
	if turnsIn(t, "bot.lawrun") != 30 || turnsIn(t, "empty") != 9 || readPNG(t, "map.png").Bounds().Dx() != 512 {
		t.Error("a file was not replaced by its successor")
	}
}

func TestTwoSittingsAtOnceDoNotOverwriteEachOther(t *testing.T) {
	file := filepath.Join(t.TempDir(), "run")
	other := pause(func() { lawfall("wait\nwait\nwait\n", "pipe", file, "--out", file) })
	r := reading(io.MultiReader(other, strings.NewReader("wait\n")), "pipe", "ash", "--out", file)
	if r.status != 1 || turnsIn(t, file) != 3 || !strings.Contains(r.out, "#replay=") {
		t.Errorf("the slower sitting exits %d, saying %q", r.status, r.err)
	}
}

func TestARecordingIsKnownByItsContent(t *testing.T) {
	t.Chdir(t.TempDir())
	for range 2 {
		lawfall("wait\nwait\n", "pipe", "mygame", "--out", "mygame")
	}
	link := decode[struct{ Link string }](t, output(t, "verify", "--json", "mygame")).Link
	put(t, "win.lawrun.txt", contents(t, "mygame"))
	put(t, "link.txt", []byte("\ufeffMy run:\r\n"+link+"\r\n"))
	put(t, "utf16.txt", []byte("\xff\xfe"+strings.Join(strings.Split(link, ""), "\x00")+"\x00"))
	for _, run := range []string{"mygame", "win.lawrun.txt", "link.txt", "utf16.txt", link} {
		if r := lawfall("wait\n", "pipe", run); turnsIn(t, run) != 4 || !strings.Contains(r.out, "unfinished, 5 turns") {
			t.Errorf("pipe does not go on from the end of %.20s: %s", run, r.err)
		}
	}
	if r := lawfall("", "win.lawrun.txt"); !bytes.Equal(r.opened.File, contents(t, "mygame")) {
		t.Errorf("the window opens %+v", r.opened)
	}
	want := output(t, "bot", "ash", "--turns=0")
	put(t, "ash", []byte("a file that has a phrase's name"))
	if got := output(t, "bot", "ash", "--turns=0"); got != want {
		t.Errorf("beside a file of its name the phrase gives %q, not %q", got, want)
	}
	if r := lawfall("", "verify", "ash"); !strings.Contains(r.err, "ash: the file is not a Lawfall recording") {
		t.Errorf("verify says %q", r.err)
	}
}

func TestGoingOnKeepsARunsClock(t *testing.T) {
	timed := entrant("?seed=ash&difficulty=easy", "Zoë", bot.Careful)
	file := runFile(t, timed.File())
	if lawfall("look\n", "pipe", file, "--out", file); !bytes.Equal(contents(t, file), timed.File()) {
		t.Error("looking at a run changed its file")
	}
	lawfall("choose 1\nwait\nwait\n", "pipe", file, "--out", file)
	run, err := replay.FromFile(contents(t, file))
	if err != nil || run.Turns <= timed.Turns || run.Time < timed.Time || run.Runner != "Zoë" || run.Splits[0] != timed.Splits[0] || !run.Restored {
		t.Errorf("%+v went on as %+v, %v", timed.Result, run, err)
	}
}

func TestOutIsWrittenThroughALinkAndAFIFO(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Symlink("target", "link"); err != nil {
		t.Fatal(err)
	}
	lawfall("wait\n", "pipe", "ash", "--out", "link")
	lawfall("wait\n", "pipe", "link", "--out", "link")
	if to, _ := os.Readlink("link"); to != "target" || turnsIn(t, "target") != 2 {
		t.Errorf("the link leads to %q", to)
	}

	if err := syscall.Mkfifo("fifo", 0o600); err != nil {
		t.Fatal(err)
	}
	verified := make(chan result)
	go func() { verified <- lawfall("", "verify", "--json", "fifo") }()
	played := reading(io.MultiReader(strings.NewReader("wait\n"), strings.NewReader("wait\n")), "pipe", "ash", "--out", "fifo")
	if played.status != 0 || decode[ending](t, (<-verified).out).Turns != 2 {
		t.Errorf("the FIFO did not carry the run: %s", played.err)
	}
	if info, err := os.Lstat("fifo"); err != nil || info.Mode().Type() != os.ModeNamedPipe {
		t.Errorf("the FIFO is now %v, %v", info, err)
	}
}

// The limit on a file's size stands in for a full disk. It binds a whole process, so the test starts another.
func TestAFailedWriteKeepsTheOldFile(t *testing.T) {
	if os.Getenv("LAWFALL_FULL_DISK") == "" {
		again := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		again.Env = append(os.Environ(), "LAWFALL_FULL_DISK=1")
		if out, err := again.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		return
	}
	t.Chdir(t.TempDir())
	output(t, "map", "ash", "area/1,1,1,1", "--out", "old.png")
	output(t, "bot", "ash", "--turns=5", "--out", "old.lawrun")
	picture, run := contents(t, "old.png"), contents(t, "old.lawrun")
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 20, Max: 20}); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{"map ash area/2,2,1,1 --out old.png", "bot ash --turns=9 --out old.lawrun", "bot ash --turns=9 --out new"} {
		if r := lawfall("", strings.Fields(line)...); r.status != 1 || !strings.Contains(r.err, "was not written") {
			t.Errorf("%s exits %d, saying %q", line, r.status, r.err)
		}
	}
	if files, _ := filepath.Glob("*"); len(files) != 2 || !bytes.Equal(picture, contents(t, "old.png")) || !bytes.Equal(run, contents(t, "old.lawrun")) {
		t.Errorf("the old files were changed, among %q", files)
	}
}

func TestTheBotStopsAtATurn(t *testing.T) {
	if got := decode[ending](t, output(t, "bot", "ash", "--json", "--turns", "12")); got.Turns != 12 || got.Outcome != "unfinished" {
		t.Errorf("got %+v", got)
	}
	if r := lawfall("", "bot", "ash", "--turns", "-1"); r.status != 2 {
		t.Errorf("a negative count exits %d", r.status)
	}
}

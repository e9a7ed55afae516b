package cli_test

import (
	"bytes"
	"io"
	"strings"
	"sync"
	"testing"
	"time"

	"lawfall/game/tools/cli"
	"lawfall/game/world"
	"lawfall/gen/content"
)

// ownRules ends the query of a link that this build plays.
var ownRules = "&v=" + world.Settings{}.Get("v")

var builtin = sync.OnceValue(content.Builtin)

type result struct {
	status   int
	out, err string
	opened   cli.Opening
}

// lawfall runs a command line with the given standard input, and a window that only notes what it is to open.
func lawfall(input string, args ...string) result { return reading(strings.NewReader(input), args...) }

func reading(input io.Reader, args ...string) result {
	var out, problems bytes.Buffer
	var r result
	r.status = cli.Run(args, cli.Env{
		In: input, Out: &out, Err: &problems, Content: builtin(), Version: "test",
		Site:   func() string { return "https://my.site/" },
		Now:    time.Date(2027, 1, 2, 23, 0, 0, 0, time.UTC),
		Window: func(_ *content.Content, opening cli.Opening) error { r.opened = opening; return nil },
	})
	r.out, r.err = out.String(), problems.String()
	return r
}

// output returns what a command that must succeed prints.
func output(t *testing.T, args ...string) string {
	t.Helper()
	r := lawfall("", args...)
	if r.status != 0 {
		t.Fatalf("lawfall %q exits %d: %s", args, r.status, r.err)
	}
	return r.out
}

func TestBadCommandLines(t *testing.T) {
	link := "https://example.org/play/?seed=ash" + ownRules
	for _, c := range []struct {
		line   string
		status int
		says   string
	}{
		{"inspect", 2, "seed"},
		{"inspect ash --bogus", 2, "--bogus"},
		{"inspect ash --length huge", 2, "length"},
		{"inspect ash --calling baker", 2, "calling"},
		{"inspect ash --dawn=-1", 2, "--dawn"},
		{"inspect ash nowhere", 2, "PLACE"},
		{"inspect ash realm/here", 2, "whole number"},
		{"inspect ash realm/99999999", 1, "no realm 99999999"},
		{"inspect ash planet --length epic", 1, "only an endless run"},
		{"inspect ash area/1,2,3", 2, "area"},
		{"inspect ash area/1,2,3,4,5", 2, "area"},
		{"inspect ash area/1,2,0,4", 2, "area"},
		{"inspect " + link + "&length=epic --length standard", 2, "contradicts"},
		{"inspect " + link + " --length standard", 2, "contradicts"},
		{"inspect ash area/20,20,5,5", 1, "outside"},
		{"inspect ash dungeon-9/1", 1, "dungeon-9"},
		{"inspect ash dungeon-1/4", 1, "floor 4"},
		{"inspect 2TXE-MZ70-MDB4", 1, "mistyped"},
		{"inspect " + link + "&length=huge", 1, "length"},
		{"inspect ash --v 99", 1, "version 99"},
		{"catalog ash 2TXE-MZ70-MDB4", 1, "mistyped"},
		{"bot ash --manner wond:3", 2, "wound"},
		{"bot ash --like missing.lawrun", 1, "missing.lawrun"},
		{"balance --weights", 2, "--search"},
		{"serve no-such-folder", 1, "make web"},
	} {
		r := lawfall("", strings.Fields(c.line)...)
		if r.status != c.status || !strings.Contains(r.err, c.says) || r.out != "" || strings.Count(r.err, "\n") != 1 {
			t.Errorf("lawfall %s: exit %d, output %.80q, error %q; want exit %d and one line about %q", c.line, r.status, r.out, r.err, c.status, c.says)
		}
	}
}

func TestHelpAndVersion(t *testing.T) {
	if help := output(t, "--help"); !strings.Contains(help, "inspect") {
		t.Errorf("the help is %q", help)
	}
	if version := output(t, "--version"); version != "lawfall test\n" {
		t.Errorf("the version is %q", version)
	}
}

func TestEveryFormOfASeedIsOneWorld(t *testing.T) {
	want := output(t, "catalog", "Ash", "--length", "standard")
	code, _, _ := strings.Cut(want, " ")
	for _, args := range [][]string{
		{strings.ToLower(code), "--length=standard"},
		{"<https://any.host/a/b/?utm=x&seed=" + code + "&length=standard" + ownRules + ">"},
		{"https://any.host/?seed=ash&length=standard", "--length=standard", "--calling=witch"},
	} {
		if got := output(t, append([]string{"catalog"}, args...)...); got != want {
			t.Errorf("catalog %q prints another world", args)
		}
	}
	if output(t, "catalog", "-5") != output(t, "catalog", "?seed=-5") {
		t.Error("a negative number is another world as an argument")
	}
	if lines := strings.Count(want, "\n"); lines != 7*4+3 {
		t.Errorf("a standard world's catalogue has %d lines", lines)
	}
}

package world_test

import (
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/seed"
)

var linkTime = time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)

func TestALinkSurvivesBeingShared(t *testing.T) {
	wrappers := []string{
		"%", " %\n", "<%>", "(%)", "try %, it is good", "“%”.", "[this](%)", "`%`", "||%||", "**%**", "%!",
		"Lawfall: won in 12:03\n%", "see https://example.org/ and %", "_%_", "見て（%）。",
	}
	rapid.Check(t, func(t *rapid.T) {
		tune, _ := world.ParseTune(rapid.SampledFrom([]string{"", "frail,action:-2", "name:Zoë O'Dea Jr.,trait:brawler"}).Draw(t, "tune"))
		tune.Species = rapid.SampledFrom([]string{"", "Candle King, Jr."}).Draw(t, "species")
		want := world.Settings{
			Seed:       rapid.SampledFrom([]seed.Code{0, seed.Daily(linkTime), seed.CodeOf(rapid.Uint64().Draw(t, "bits"))}).Draw(t, "seed"),
			Rules:      rapid.IntRange(1, 3).Draw(t, "rules"),
			Length:     world.Length(rapid.IntRange(0, 2).Draw(t, "length")),
			Difficulty: world.Difficulty(rapid.IntRange(0, 2).Draw(t, "difficulty")),
			Calling:    rapid.SampledFrom([]string{"", "thief", "war_monk", "War Monk, 2nd: 50%~&#!", "монах"}).Draw(t, "calling"),
			Tune:       tune,
		}
		text := want.Link("https://any.host/a/b/?old=1#x") + rapid.SampledFrom([]string{"", "&fbclid=a%zz", "?utm_source=chat"}).Draw(t, "tracker")
		replay := rapid.SampledFrom([]string{"", "Ab-_9"}).Draw(t, "replay")
		if replay != "" {
			text += rapid.SampledFrom([]string{"#", "%23"}).Draw(t, "hash") + "replay=" + replay
		}
		if rapid.Bool().Draw(t, "redirected") {
			text = "https://mail.example/out?url=" + url.QueryEscape(text) + "&data=05"
		}
		if rapid.Bool().Draw(t, "escaped") {
			text = strings.ReplaceAll(text, "&", "&amp;")
		}
		text = strings.Replace(rapid.SampledFrom(wrappers).Draw(t, "wrapper"), "%", text, 1)
		if got, err := world.ParseLink(text, linkTime.AddDate(0, 0, 9)); err != nil || got.Settings != want || got.Replay != replay {
			t.Fatalf("%q gave %+v, %v", text, got, err)
		}
	})
}

func TestAMangledLinkMeansItsWorld(t *testing.T) {
	const packed = "AbCdEfGh-_0123456789AbCdEfGh-_0123456789AbCdEfGh-_0123456789AbCdEfGh-_0123456789xyz"
	const whole = "https://any.host/play/?seed=7DJ3-FXSP-S05Y&length=epic&calling=witch&difficulty=hard&tune=frail,action:2&v=1"
	want, err := world.ParseLink(whole, linkTime)
	if err != nil {
		t.Fatal(err)
	}
	texts := []string{
		url.QueryEscape(whole), "https://a.example/?q=" + url.QueryEscape("https://b.example/?u="+url.QueryEscape(whole)+"&x=1"),
		"[" + whole + "](" + whole + ")", `{"text":"` + whole + `\nGood luck"}`, whole + "\nGood luck", whole + "\nhard\n", "Try this?\n" + whole,
		`<a href=&quot;` + whole + `&quot;&gt;`, strings.ReplaceAll(whole, "=", "=3D")[:60] + "=\r\n" + strings.ReplaceAll(whole, "=", "=3D")[60:],
	}
	for _, change := range [][]string{
		{"&", `\u0026`}, {"&", `\\u0026`, "=", `\u003d`, "/", `\/`}, {"?", `\?`, "=", `\=`, "&", `\&`}, {"-", `\-`}, {"&", `\x26`}, {"&", "^&"},
		{"&", "&amp;amp;"}, {"&", "&#38;"}, {"&", "&#x26;", "=", "&#x3D;"}, {"&", `\u0026amp;`}, {"&", ";"}, {"&", "%26"}, {"&", "＆", "=", "＝", "?", "？"},
		{"&", " &"}, {"&", " & "}, {"&", " "}, {"&", "\n"}, {"&", "#"},
	} {
		texts = append(texts, strings.NewReplacer(change...).Replace(whole))
	}
	for at := 1; at < len(whole); at++ {
		texts = append(texts, whole[:at]+"\n"+whole[at:], "> see "+whole[:at]+"\r\n>  "+whole[at:]+" and win")
	}
	for _, text := range texts {
		if got, err := world.ParseLink(text, linkTime); err != nil || got.Settings != want.Settings {
			t.Errorf("%q gave %q, %v", text, got.Query(), err)
		}
	}
	for width := 8; width < 80; width++ {
		var wrapped strings.Builder
		for line := range slices.Chunk([]byte(whole+"#replay="+packed), width) {
			wrapped.WriteString(string(line) + "\n")
		}
		if got, err := world.ParseLink(wrapped.String()+"Good luck", linkTime); err != nil || got.Settings != want.Settings || got.Replay != packed {
			t.Errorf("wrapped at %d it gave %q and %q, %v", width, got.Query(), got.Replay, err)
		}
	}
	if got, err := world.ParseLink(whole+"#replay="+packed+"\nnice", linkTime); err != nil || got.Replay != packed {
		t.Errorf("a remark made the run %q, %v", got.Replay, err)
	}
}

func TestASettingIsNeverDroppedSilently(t *testing.T) {
	for text, want := range map[string]string{
		"7DJ3-FXSP-S05Y&length=epic": "length", `ash\u0026difficulty=hard`: "difficulty", "lawfall 7DJ3-FXSP-S05Y --length epic": "length",
		"?seed=hello world&length=epic": "length", "?seed=ash is fun with length=epic": "length", "?seed=ash,length=epic": "length",
		"?seed=ash&+calling=witch": "calling", "?seed=ash&leng": "cut short", "?seed=ash&diffic…": "cut short",
		"https://h/?length=epic 7DJ3-FXSP-S05Y": "no seed", "https://h/?seed=ash or https://h/?seed=elm": "more than one",
	} {
		if got, err := world.ParseLink(text, linkTime); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %q, %v; want a message with %q", text, got.Query(), err, want)
		}
	}
}

func TestACodeBesideTheSitesAddressIsItsWorld(t *testing.T) {
	got, err := world.ParseLink("Play 7DJ3-FXSP-S05Y at https://any.host/play/", linkTime)
	if err != nil || got.Seed.String() != "7DJ3-FXSP-S05Y" || !got.Bare {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestALinkLeavesDefaultsOut(t *testing.T) {
	link, err := world.ParseLink("?seed=daily&length=sprint&difficulty=normal&calling=", linkTime)
	if got := link.Query(); err != nil || got != "seed=daily-2027-01-02&v="+strconv.Itoa(world.Rules) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestABadValueIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"http://h/?seed=a&length=huge": "length", "http://h/?seed=a&difficulty=2": "difficulty", "?seed=a&v=0": "v is",
		"?seed=a&calling=" + strings.Repeat("a", 65): "calling", "?seed=a&tune=loud": "tune", "?seed=a&seed=b": "two different",
		"?seed=2AAA-AAAA-AAA": "mistyped", "?seed=%zz": "seed", "https://h/game/": "no seed", "?seed=a#replay=": "cut short",
		"?seed=" + strings.Repeat("a", world.MaxLink): "too long",
	} {
		if _, err := world.ParseLink(text, linkTime); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want a message with %q", text, err, want)
		}
	}
}

func TestALinkCutShortIsNotAnotherWorld(t *testing.T) {
	for _, text := range []string{"2TXE-", "2TXE-MZ70", "2TXE-MZ70-MD", "daily-", "daily-2027-01", "ash&length=", "ash&tune="} {
		if _, err := world.ParseLink("https://h/?seed="+text, linkTime); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("%q: got %v", text, err)
		}
	}
	for _, text := range []string{"2027-01", "4EVA", "FAST-RUN", "daily-bread", "daily-2027-1-2", "2TXE-MZ70&v=1", "ash&length=&v=1"} {
		if _, err := world.ParseLink("https://h/?seed="+text, linkTime); err != nil {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAnotherVersionNamesItsBuild(t *testing.T) {
	var version world.VersionError
	if err := (world.Settings{Rules: world.Rules + 1}).Check(&content.Content{}); !errors.As(err, &version) || !strings.Contains(err.Error(), "newer") {
		t.Errorf("got %v", err)
	}
}

func FuzzParseLink(f *testing.F) {
	f.Add("https://h/?seed=daily&length=epic&tune=frail,name:A+b&v=1#replay=AAAA")
	f.Add("a phrase")
	f.Fuzz(func(t *testing.T, text string) {
		link, err := world.ParseLink(text, linkTime)
		if err != nil {
			return
		}
		if again, err := world.ParseLink(link.Link("https://h/"), linkTime); err != nil || again.Settings != link.Settings {
			t.Fatalf("%q gave %+v, which reads back as %+v, %v", text, link, again, err)
		}
	})
}

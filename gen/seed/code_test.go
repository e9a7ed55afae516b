package seed_test

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"lawfall/gen/seed"
)

var noon = time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)

func mustParse(t interface{ Fatalf(string, ...any) }, text string) seed.Code {
	code, err := seed.Parse(text, noon)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return code
}

func TestACodeSurvivesAnySpelling(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		code := seed.CodeOf(rapid.Uint64().Draw(t, "bits"))
		text := code.String()
		if len(text) != 14 || text[0] < '2' || text[0] > '9' {
			t.Fatalf("%q is not shaped like a code", text)
		}
		dash := rapid.SampledFrom([]string{"-", "", " ", "–", "—", "‑", "−", " - ", "\u00a0"}).Draw(t, "dash")
		one := rapid.SampledFrom([]string{"1", "I", "l"}).Draw(t, "one")
		typed := " " + strings.NewReplacer("-", dash, "0", "o", "1", one).Replace(strings.ToLower(text)) + "\n"
		typed = strings.Replace(rapid.SampledFrom([]string{"%", "%.", "`%`", "“%”,", "(%)!", "**%**", "||%||"}).Draw(t, "wrapper"), "%", typed, 1)
		if got := mustParse(t, typed); got != code {
			t.Fatalf("%q gave %v, want %v", typed, got, code)
		}
	})
}

func TestACodeIsFoundInAMessage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		code := seed.CodeOf(rapid.Uint64().Draw(t, "bits"))
		message := rapid.SampledFrom([]string{"Seed: %", "seed:%", "Seed % · rules version 2", "try\n%\nit is 2 good", "种子%です", "% (%)", "run-%-won.lawrun"}).Draw(t, "message")
		if text := strings.ReplaceAll(message, "%", code.String()); mustParse(t, text) != code {
			t.Fatalf("%q gave %v", text, mustParse(t, text))
		}
	})
	for text, want := range map[string]string{
		"Seed: 7dj3 fxsp so5y": "7DJ3-FXSP-S05Y", "Seed: 7DJ3FXSPS05Y.": "7DJ3-FXSP-S05Y", "Seed: 7DJ3–FXSP–S05Y": "7DJ3-FXSP-S05Y",
		"Seed: 7DJ3-FXSP-\nS05Y": "7DJ3-FXSP-S05Y", "Seed: daily-2027-01-02": "6MJ0-NFX9-ZNYA",
	} {
		if got := mustParse(t, text).String(); got != want {
			t.Errorf("%q gave %s", text, got)
		}
	}
	for text, want := range map[string]string{
		"Seed: 7DJ3-FXSP-S05X": "mistyped", "Seed: 7DJ3-FXP-S05Y": "11 symbols", "7DJ3-FXSP-S05Y or 2TXE-MZ70-MDB3": "more than one", "Seed: daily-2027-02-30": "no daily",
	} {
		if _, err := seed.Parse(text, noon); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want a message with %q", text, err, want)
		}
	}
}

func TestASlipInACodeIsRefused(t *testing.T) {
	for n := range 40 {
		text := seed.CodeOf(uint64(seed.Seed(1).Nth(n))).String()
		var slips []string
		for i := range len(text) {
			if text[i] == '-' {
				continue
			}
			slips = append(slips, text[:i]+text[i+1:], text[:i+1]+text[i:])
			for _, wrong := range "0123456789ABCDEFGHJKMNPQRSTUVWXYZ" {
				slips = append(slips, text[:i]+string(wrong)+text[i+1:])
			}
			if i > 0 && i+1 < len(text) && text[i+1] != '-' {
				slips = append(slips, text[:i]+text[i+1:i+2]+text[i:i+1]+text[i+2:])
			}
		}
		for _, slip := range slips {
			if slip == text || !strings.ContainsAny(slip, "0123456789") {
				continue // Letters alone are words.
			}
			if _, err := seed.Parse(slip, noon); err == nil || !strings.Contains(err.Error(), "mistyped") {
				t.Fatalf("%s for %s: %v", slip, text, err)
			}
		}
	}
}

func TestPhrases(t *testing.T) {
	seen := map[seed.Code]string{}
	for _, spellings := range [][]string{
		{"Crème brûlée", "  CRÈME   BRÛLÉE ", "cre\u0300me bru\u0302le\u0301e"}, {"Straße", "STRASSE"}, {"ΟΔΟΣ", "οδος"},
		{"0"}, {"42", "４２"}, {"234567890123"}, {"98765432101"}, {"7 deadly sins"}, {"2 fast 2 furious"}, {"2nd breakfast"},
		{"fire-wolf-king"}, {"blue-moon-2027"}, {"daily bread"}, {"daily bread!"}, {"?!"}, {"❤️", "❤"},
	} {
		code := mustParse(t, spellings[0])
		if other, taken := seen[code]; taken {
			t.Errorf("%q and %q share a code", other, spellings[0])
		}
		seen[code] = spellings[0]
		for _, spelling := range spellings {
			if mustParse(t, spelling) != code {
				t.Errorf("%q differs from %q", spelling, spellings[0])
			}
		}
	}
}

func TestThePhraseHashNeverChanges(t *testing.T) {
	for phrase, want := range map[string]string{
		"hello world": "4TRA-49BW-4AH1", "daily-2027-01-02": "6MJ0-NFX9-ZNYA",
		"7 deadly sins":           "4KTQ-HMBQ-2S88",
		"2 fast 2 furious":        "8TG2-ZRTR-82RG",
		"the blue-moon-2027 run":  "7PZ8-7MZX-0G58",
		"daily bread":             "2SBJ-WTN7-BK6G",
		"Seed: ash":               "5NP4-9FVB-C3E8",
		"my 2027 dark star run":   "6VF3-G96R-T0KD",
		"call 2345 6789 0123 now": "9A8T-3BDJ-W3J3",
		"who? me & you = us":      "5KFA-JY03-WA7T",
	} {
		if got := mustParse(t, phrase).String(); got != want {
			t.Errorf("%q gives %s, and always gave %s", phrase, got, want)
		}
	}
}

func TestTheDailyTurnsAtMidnightUTC(t *testing.T) {
	lateInHawaii := time.Date(2027, 1, 1, 14, 0, 0, 0, time.FixedZone("", -10*3600))
	code, _ := seed.Parse("Daily", lateInHawaii)
	if date, ok := code.Day(); code != mustParse(t, "daily-2027-01-02") || !ok || date != "2027-01-02" {
		t.Errorf("the daily is %v, of %q", code, date)
	}
	if seed.Daily(lateInHawaii.Add(-time.Second)) == code {
		t.Error("the day before has the same seed")
	}
	if _, ok := (code + 1).Day(); ok {
		t.Error("another code passes for a daily")
	}
	for _, bad := range []string{"daily-2027-02-30", "daily-02-01-2027", "", " \u200b", strings.Repeat("x", seed.MaxPhrase+1)} {
		if _, err := seed.Parse(bad, noon); err == nil {
			t.Errorf("%.20q was accepted", bad)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"2000-0000-0000", "daily-2027-01-02", "ſſ ıİ\xff", "9zzz zzzz zzzz"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if code, err := seed.Parse(text, noon); err == nil && mustParse(t, code.String()) != code {
			t.Fatalf("%q gave %v, which does not read back", text, code)
		}
	})
}

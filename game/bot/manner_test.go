package bot_test

import (
	"strings"
	"testing"

	"lawfall/game/bot"
)

func TestAMannerIsReadAsItIsWrittenOrTyped(t *testing.T) {
	careful, expert := bot.Careful.Manner(), bot.Expert.Manner()
	if got, err := careful.Amend(expert.String()); err != nil || got != expert {
		t.Errorf("%q is read as %q, %v", expert, got, err)
	}
	if got, err := careful.Amend(" Rest: 60, wound:400,"); err != nil || got.String() != "wound:400,rest:60" {
		t.Errorf("a typed list is read as %q, %v", got, err)
	}
	for list, says := range map[string]string{"wond:400": `no weight "wond"`, "wound": "from 60 to 900", "wound:5000": "from 60 to 900"} {
		if got, err := careful.Amend(list); err == nil || !strings.Contains(err.Error(), says) || got != careful {
			t.Errorf("%q gives %q, %v", list, got, err)
		}
	}
}

// FuzzManner reads any list. Whatever is taken from it is in range, and reads back the same.
func FuzzManner(f *testing.F) {
	f.Add(" Rest: +60,,wound:99999999999999999999,wait:-1,:,kill:3:4")
	f.Fuzz(func(t *testing.T, list string) {
		read, _ := bot.Careful.Manner().Amend(list)
		if again, err := bot.Careful.Manner().Amend(read.String()); err != nil || again != read {
			t.Fatalf("%q is %q, which reads back as %q, %v", list, read, again, err)
		}
	})
}

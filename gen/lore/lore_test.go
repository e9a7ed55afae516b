package lore_test

import (
	"testing"
	"testing/fstest"

	"lawfall/gen/content"
	"lawfall/gen/lore"
	"lawfall/gen/seed"
)

func TestATellerFillsWhatItCanAndRepeatsLast(t *testing.T) {
	c, err := content.Load(fstest.MapFS{"p.toml": {Data: []byte(`phrase = [
		{ id = "t", say = ["{a beast} came. <t-end>", "[so|so] {he} ran.", "{nobody} stayed."] },
		{ id = "t-end", say = ["it left."] },
		{ id = "loop", say = ["<loop><loop>", "<loop>", "[<loop>|<loop>]"] },
	]`)}})
	if err != nil {
		t.Fatal(err)
	}
	for s := range seed.Seed(20) {
		teller, words := lore.NewTeller(c, s), lore.Words{"beast", "owl", "he", "he"}.With("he", "she")
		said := map[string]bool{teller.Say("t.unheard-of", words): true, teller.Say("t", words): true}
		if !said["An owl came. It left."] || !said["So she ran."] {
			t.Errorf("said %v", said)
		}
		if endless := teller.Say("loop", nil); endless != "" {
			t.Errorf("a phrase that calls itself said %q", endless)
		}
	}
}

func TestAScriptIsLearntCommonestLettersFirst(t *testing.T) {
	const text = "SEE THE TREES, ZED"
	known := lore.Letters(0).Study(text, 2)
	if !known.Reads('E') || !known.Reads('s') || known.Reads('Z') || !known.Reads(',') || known.Count() != 2 || known.Understands(text) {
		t.Errorf("after two letters: %026b", known)
	}
	if known = known.Study(text, 26); known.Count() != 7 || !known.Understands(text) {
		t.Errorf("after all: %026b", known)
	}
}

func TestOffensiveWordsAreFoundInsideNames(t *testing.T) {
	if !lore.Unfit("Velshitar") || !lore.Unfit("NAZIra") || lore.Unfit("Velmara") {
		t.Error("the list is not applied to any part of a name in any case")
	}
}

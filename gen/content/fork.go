package content

import "lawfall/gen/item"

// Fork is the choice in a story. Someone puts it to the hero once a seal is taken.
type Fork struct {
	Who  string // their trade; {asker} is their name
	Text string
	Ways []ForkWay
}

// ForkWay is one answer to a fork. The game itself puts its price and its prize into words, so they are always true.
type ForkWay struct {
	Label        string
	Price, Prize Stake
	Text         string // what comes of it
	Ending       string // what is said of it after a win
}

// Stake is something paid or won.
type Stake struct {
	Twist   Twist
	Effects []item.Effect // on the hero, at once
}

// Twist is a change to the map, the hero's company or the last fight. Each Favour is one too.
type Twist string

// The twists.
const (
	Harden    Twist = "harden"    // the tyrant has more health
	Guard     Twist = "guard"     // the tyrant has a bodyguard
	Companion Twist = "companion" // an ally joins at once
	Teaching  Twist = "teaching"  // another offer of boons
	Postern   Twist = "postern"   // each floor of the citadel has stairs down by its entry
	Vigil     Twist = "vigil"     // time passes until dawn
	Doom      Twist = "doom"      // the first town falls
	Spare     Twist = "spare"     // the first town stands for good
)

// Has reports whether a twist is the way's price or its prize.
func (w *ForkWay) Has(t Twist) bool { return w.Price.Twist == t || w.Prize.Twist == t }

func (f *Fork) lines() []string {
	lines := []string{f.Text}
	for i := range f.Ways {
		lines = append(lines, f.Ways[i].Label, f.Ways[i].Text, f.Ways[i].Ending)
	}
	return lines
}

func (a Audit) fork(f *Fork) {
	const mostWays = 3
	if f.Who+f.Text == "" && len(f.Ways) == 0 {
		return
	}
	a.Given("who and text in its fork", f.Who != "" && f.Text != "")
	Exists(a, "trade", &a.Trades, f.Who)
	a.Between("number of ways", len(f.Ways), 1, mostWays)
	for i := range f.Ways {
		way := &f.Ways[i]
		a.Given("label and text for a way", way.Label != "" && way.Text != "")
		for _, stake := range []Stake{way.Price, way.Prize} {
			a.Given("price and prize for each way", stake.Twist != "" || len(stake.Effects) > 0)
			OneOf(a, "twist", stake.Twist, "", Twist(Unmask), Twist(Wound), Twist(Champion), Harden, Guard, Companion, Teaching, Postern, Vigil, Doom, Spare)
		}
	}
}

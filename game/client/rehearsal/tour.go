package rehearsal

import (
	"slices"
	"sync"
	"time"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/screen/ending"
	"lawfall/game/client/screen/play"
	"lawfall/game/client/ui"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/overworld"
	"lawfall/gen/species"
)

// Tour is a way to each of the game's screens, in runs that the bot has played.
type Tour struct {
	content   *content.Content
	won, lost func() *Script
	skilled   func() (*Script, int)
}

// Stop is one screen of a tour.
type Stop struct {
	Name  string
	Reach func(ui.Display, input.Device) *Player
}

// NewTour returns a tour. Its runs are played when they are first needed.
func NewTour(c *content.Content) *Tour {
	return &Tour{
		content: c,
		won:     sync.OnceValue(func() *Script { return Ending(c, bot.Careful, view.Won) }),
		skilled: sync.OnceValues(func() (*Script, int) { return writeSkilled(c) }),
		lost:    sync.OnceValue(func() *Script { return Ending(c, bot.Rush, view.Died) }),
	}
}

// Won returns the winning run.
func (t *Tour) Won() *Script { return t.won() }

// Lost returns a run that ends in death.
func (t *Tour) Lost() *Script { return t.lost() }

// busy scores a turn of a fight underground by how much there is to see.
func busy(v *view.View, events []view.Event) (score int) {
	for _, e := range events {
		score += map[view.Happening]int{view.Hurt: 3, view.Shot: 2, view.Blasted: 3}[e.Kind]
	}
	if v.Place.Outdoors() || v.Offer != nil || score == 0 {
		return 0
	}
	return min(score, 12) + 3*min(len(v.Threats()), 6) + min(len(v.Marks), 4)
}

// Links names the hero's things that acted in a turn, in order.
func Links(v *view.View, events []view.Event) (names []string) {
	for _, e := range events {
		if e.Kind == view.Arrived { // What happened in the last place is not shown.
			names = nil
		} else if e.Kind == view.Fired && e.Actor == view.HeroID && !slices.Contains(names, words.Link(v.Content, e.Of)) {
			names = append(names, words.Link(v.Content, e.Of))
		}
	}
	return names
}

// Fight returns that many turns about the busiest fight of the winning run: the turn before them, and their commands.
func (t *Tour) Fight(turns int) (first int, commands []game.Command) {
	s := t.won()
	first = max(min(s.Best(busy)-turns/2, len(s.Commands)-turns-1), 0)
	return first, s.Commands[first:][:turns]
}

// moment is a turn of a run.
type moment func() (*Script, int)

func (t *Tour) when(score func(*view.View, []view.Event) int) moment {
	return sync.OnceValues(func() (*Script, int) { return t.won(), t.won().Best(score) })
}

func flag(condition bool, score int) int {
	if condition {
		return score
	}
	return 0
}

// Stops returns every screen.
func (t *Tour) Stops() []Stop {
	opening := func() (*Script, int) { return t.won(), 0 }
	fight := t.when(busy)
	calm := t.when(func(v *view.View, _ []view.Event) int {
		return flag(!v.Place.Outdoors() && v.Offer == nil && len(v.Threats()) == 0, v.Turn)
	})
	warden := t.when(func(v *view.View, _ []view.Event) int {
		return flag(v.Offer == nil && slices.ContainsFunc(v.Threats(), func(a view.Actor) bool { return a.Rank == species.Warden }), 1+len(v.Marks))
	})
	wild := t.when(func(v *view.View, _ []view.Event) int {
		return flag(v.Place.Outdoors() && v.Offer == nil, len(v.Threats()))
	})
	boon := t.when(func(v *view.View, _ []view.Event) (score int) {
		for i := 0; v.Offer != nil && v.Offer.Binding && i < len(v.Offer.Options); i++ {
			option := v.Offer.Options[i]
			score += 1 + flag(len(option.With) > 0, 2) + flag(option.Item.Teacher != "", 2)
		}
		return score
	})
	trade := func(inPassing bool) moment {
		return t.when(func(v *view.View, _ []view.Event) int {
			if v.Offer == nil || !v.Offer.Trade || inPassing != (v.Offer.Prompt != "") {
				return 0
			}
			return len(v.Offer.Options) + flag(slices.ContainsFunc(v.Offer.Options, func(o view.Option) bool { return o.Gone }), 1)
		})
	}
	chain := t.when(func(v *view.View, events []view.Event) int { return flag(v.Offer == nil, len(Links(v, events))) })
	stone := t.when(func(v *view.View, _ []view.Event) int {
		return flag(v.Stone != nil && v.Offer == nil && len(v.Threats()) == 0, 1)
	})
	dawn := t.when(func(v *view.View, events []view.Event) int {
		return flag(v.Offer == nil && slices.ContainsFunc(events, func(e view.Event) bool { return e.Kind == view.Dawned }), v.Sky.Day)
	})
	surfaced := t.when(func(v *view.View, _ []view.Event) int {
		return flag(v.Offer == nil && v.Place.Outdoors() && slices.ContainsFunc(v.Sites, func(s view.Site) bool { return s.Cleared && s.At.Dist(v.Hero.At) == 3 }), 1)
	})
	duty := t.when(func(v *view.View, _ []view.Event) (score int) {
		for _, a := range v.Threats() {
			score += flag(v.Offer == nil && a.Due > 0 && a.At.Dist(v.Hero.At) <= 2, len(v.Threats()))
		}
		return score
	})
	entrance := t.when(func(v *view.View, events []view.Event) int {
		return flag(v.Offer == nil && slices.ContainsFunc(events, func(e view.Event) bool {
			a := v.ActorAt(e.To)
			return e.Kind == view.Noticed && e.To.Dist(v.Hero.At) <= 5 && a != nil && a.Rank.IsBoss()
		}), 1)
	})
	fall := t.when(func(v *view.View, events []view.Event) int { return flag(slices.ContainsFunc(events, v.SlaysBoss), 1) })
	host := func(kind world.HostKind) moment {
		return t.when(func(v *view.View, _ []view.Event) int {
			near := slices.ContainsFunc(v.Hosts, func(h world.Host) bool { return h.Kind == kind && h.At.Dist(v.Hero.At) <= 2*overworld.BlockSize })
			return flag(near && v.Place.Outdoors() && v.Offer == nil, len(v.Actors)*min(len(v.Threats()), 1))
		})
	}
	toll := t.when(func(v *view.View, _ []view.Event) int { return flag(v.Fee > 0 && v.Offer == nil, len(v.Actors)) })
	end := func(s func() *Script) moment { return func() (*Script, int) { return s(), len(s().Commands) } }
	picks := func(labels ...string) func(*Player) {
		return func(p *Player) {
			for _, label := range labels {
				p.Pick(label)
			}
		}
	}
	ask := func(action input.Action, labels ...string) func(*Player) {
		return func(p *Player) { p.Ask(action); picks(labels...)(p) }
	}
	mourn := func(p *Player) { p.Pause(2 * time.Second) }
	return slices.Concat(t.raceStops(), t.leagueStops(), t.warningStops(), t.storyStops(), t.dashStops(), t.strataStops(), t.campaignStops(), []Stop{
		t.home("title", picks()), t.home("new-run", picks("Seed and options")),
		t.stop("opening", opening, picks()), t.stop("wild", wild, picks()),
		t.stop("fight", fight, picks()), t.stop("warden", warden, picks()), t.stop("boon", boon, mourn),
		t.stop("duty", duty, mourn), t.stop("boss-entrance", entrance, picks()),
		{"boss-fall", func(display ui.Display, device input.Device) *Player { // before its offer shows
			s, turn := fall()
			p := s.Approach(turn, display, device)
			p.Pause(200 * time.Millisecond)
			return p
		}},
		t.stop("trader", trade(true), picks()), t.stop("trade", trade(false), mourn),
		t.stop("examine", fight, ask(input.Examine)), t.stop("details", fight, ask(input.Examine, "More")),
		t.stop("chain", chain, func(p *Player) { p.Pause(time.Second / 2) }), t.stop("explain", boon, func(p *Player) { mourn(p); p.Pick("Explain") }),
		t.home("decrees", picks("Seed and options", "Decree")), t.stop("feats", calm, ask(input.Menu, "Codex")),
		t.stop("codex-decrees", calm, ask(input.Menu, "Codex", "Decrees")), t.stop("codex-boons", calm, ask(input.Menu, "Codex", "Boons")),
		t.stop("codex-bosses", calm, ask(input.Menu, "Codex", "Bosses")),
		t.stop("skills", t.skilled, picks()), t.stop("give-up", end(func() *Script { s, _ := t.skilled(); return s }), mourn),
		t.stop("lesson", end(t.lost), func(p *Player) { mourn(p); p.Pick(ending.ShowTurn) }), t.stop("actions", calm, ask(input.Menu, "All actions")),
		t.stop("typing", calm, func(p *Player) {
			p.Device = input.Gamepad
			ask(input.Menu, "Splits and rivals", "Racing options", "Your name")(p)
		}),
		t.stop("around", fight, ask(input.Menu, hud.AroundLabel)), t.stop("callings", opening, picks(play.ChangeCalling)),
		t.stop("aim", fight, (*Player).aimAnything),
		t.stop("pack", calm, ask(input.Pack)), t.stop("item", calm, func(p *Player) { p.Ask(input.Pack); p.pickFirst() }),
		t.stop("floor-map", calm, ask(input.Map)), t.stop("world-map", opening, ask(input.Map)),
		t.stop("dawn", dawn, func(p *Player) { p.Pause(time.Second) }), t.stop("forecast", surfaced, ask(input.Map)),
		t.stop("siege", host(world.Siege), picks()), t.stop("toll", toll, picks()), t.stop("way-round", surfaced, ask(input.Map, "By road")),
		t.stop("law-map", opening, ask(input.Map, "Showing land")), t.stop("menu", calm, ask(input.Menu)),
		t.stop("journal", calm, ask(input.Menu, "Journal")), t.stop("hero", calm, ask(input.Menu, "Journal", "Hero")),
		t.stop("monsters", calm, ask(input.Menu, "Journal", "Monsters")), t.stop("stone", stone, picks()),
		t.stop("chronicle", calm, ask(input.Menu, "Journal", "Showing")), t.stop("stones", calm, ask(input.Menu, "Journal", "Showing", "Showing", "Showing")),
		t.home("tailor", picks("Seed and options", "Tailor the world")),
		t.stop("messages", fight, ask(input.Menu, "Journal", "Messages")),
		t.stop("help", opening, ask(input.Menu, "Help")), t.stop("help-controls", opening, ask(input.Menu, "Help", "Controls")),
		t.stop("settings", opening, ask(input.Menu, "Settings")), t.stop("sound", opening, ask(input.Menu, "Settings", "Sound")),
		t.stop("bindings", opening, ask(input.Menu, "Settings", "Controls")),
		t.stop("restore-controls", opening, ask(input.Menu, "Settings", "Controls", "Restore the usual controls")),
		t.stop("question", calm, ask(input.Menu, "Let the bot play")),
		t.stop("access", fight, func(p *Player) { p.Settings.Contrast, p.Settings.TextSize = true, 3; p.Pause(time.Second) }),
		t.stop("death", end(t.lost), mourn), t.stop("victory", end(t.won), mourn),
	})
}

func (t *Tour) home(name string, then func(*Player)) Stop {
	return Stop{name, func(display ui.Display, device input.Device) *Player {
		p := Sit(ui.New(t.content, ui.Host{}), display, device)
		p.Step()
		p.Pause(time.Second)
		return p.finish(then)
	}}
}

func (t *Tour) stop(name string, at moment, then func(*Player)) Stop {
	return Stop{name, func(display ui.Display, device input.Device) *Player {
		s, turn := at()
		return s.Approach(turn, display, device).finish(then)
	}}
}

// Approach returns a player who has just played up to a turn, and so has its messages on screen.
func (s *Script) Approach(turn int, display ui.Display, device input.Device) *Player {
	const leadIn = 14 // turns
	first := max(turn-leadIn, 0)
	p := s.Join(first, ui.Host{}, display, device)
	p.Settings.NoHints = turn > 0
	for _, cmd := range s.Commands[first:turn] {
		p.Pause(time.Second)
		p.Give(cmd)
	}
	return p
}

// finish takes the last steps to a screen, in the midst of the last turn's effects.
func (p *Player) finish(then func(*Player)) *Player {
	p.Pause(130 * time.Millisecond)
	if then(p); p.Survey().Screens > 0 {
		p.Pause(time.Second)
	}
	return p
}

// aimAnything starts aiming the first thing held that can be aimed, if there is one.
func (p *Player) aimAnything() {
	v := p.Survey().View
	for slot := range view.Slots {
		if left, full := v.Charges(slot); v.Range(slot) > 0 && (left > 0 || full == 0) {
			p.takeOut(v, slot)
			p.pickFirst()
			return
		}
	}
}

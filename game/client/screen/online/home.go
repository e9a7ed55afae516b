package online

import (
	"cmp"
	"strconv"
	"time"

	"lawfall/game/client/newrun"
	"lawfall/game/client/widget"
	"lawfall/game/run/league"
	"lawfall/game/words/english"
	"lawfall/game/world"
)

// home is the league's first screen.
type home struct {
	*Desk
	tab      int
	settings world.Settings // of a room to be made
	boards   map[string]*board
	seed     string
	own      *ownRuns
}

// Show opens the league's first screen. It asks nothing of the league until a tab needs it.
func (d *Desk) Show() {
	h := &home{Desk: d, boards: map[string]*board{}}
	d.Screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "League", Width: 600, Height: 600}, h.add)
	})
}

func (h *home) add(col *widget.Column) {
	if h.address() == "" {
		col.Say("A league is a server that runs live races, keeps boards and proves times. Anyone can host one. The game talks only to one that you name, or whose link you open.", col.Body)
		h.addAddress(col)
		h.addJoining(col)
		return
	}
	switch col.Tabs(&h.tab, "Race", "Daily", "Weekly", "Seed", "You"); h.tab {
	case 0:
		h.addRace(col)
	case 1:
		h.board("daily").add(col)
	case 2:
		h.board("weekly").add(col)
	case 3:
		h.addSeed(col)
	default:
		h.addYou(col)
	}
}

func (h *home) board(of string) *board {
	if h.boards[of] == nil {
		h.boards[of] = h.newBoard(h.address(), of)
	}
	return h.boards[of]
}

func (h *home) addRace(col *widget.Column) {
	col.Say("Make a room and send its link. Everyone starts together, on a seed that the league picks, and sees the others' ghosts.", col.Small)
	for _, choice := range []newrun.Choice{newrun.Length(), newrun.Difficulty()} {
		col.Choice(choice.Label, choice.Labels(), choice.Index(h.settings.Get(choice.Name)), func(i int) {
			_ = h.settings.Set(choice.Name, choice.Options[i].Value, time.Now()) // Every option is one that a link can have.
		})
	}
	decrees := []string{"None"}
	for n := range len(newrun.Decree(h.Library.Content).Options) - 1 {
		decrees = append(decrees, strconv.Itoa(n+1))
	}
	col.Choice("Decree", decrees, h.settings.Tune.Decree, func(i int) { h.settings.Tune.Decree = i })
	col.Buttons(widget.Button{Label: "Make a room", Chosen: true, Do: func() {
		h.openRoom(h.address(), league.Opening{Kind: league.Contest, World: h.settings.Query()})
	}})
	h.addJoining(col)
}

func (h *home) addJoining(col *widget.Column) {
	col.Row(widget.Row{Label: "Open a link", Detail: "A room's link, or a run's short link.", Do: func() {
		h.Exchange.AskText("Open a Link", "Paste a room's link, or a run's short link.", "", func(text string) {
			if text != "" && !h.Open(text) {
				h.Screens.Notify("That is no link to a room or a run.")
			}
		})
	}})
}

func (h *home) addSeed(col *widget.Column) {
	col.Row(widget.Row{Label: "Seed", Note: cmp.Or(h.seed, "Choose one"), Do: func() {
		h.Exchange.AskText("Seed", "Every world has a board. Give a code, any phrase, or a link.", "", func(text string) {
			if link, err := world.ParseLink(text, time.Now()); err == nil {
				h.seed, h.boards[""] = link.Get("seed"), h.newBoard(h.address(), link.Query())
			} else if text != "" {
				h.Screens.Notify(english.Sentence(err.Error()))
			}
		})
	}})
	if h.seed != "" {
		h.boards[""].add(col)
	}
}

func (h *home) addAddress(col *widget.Column) {
	col.Row(widget.Row{Label: "Your league", Detail: cmp.Or(h.address(), "None is named."), Do: func() {
		h.Exchange.AskText("Your League", "Its address, such as https://example.org/. Leave it empty for none.", h.address(), func(text string) {
			address, err := league.ParseAddress(text)
			if err != nil && text != "" {
				h.Screens.Notify(english.Sentence(err.Error()))
				return
			}
			h.papers.Change(func(m *membership) { m.League = address })
			h.opened, h.boards, h.seed, h.own = "", map[string]*board{}, "", nil
		})
	}})
}

// ownRuns is what a league keeps of the player's.
type ownRuns struct {
	runs    []league.Run
	trouble string
}

func (h *home) addYou(col *widget.Column) {
	client, again := h.client(h.address()), func() { h.own, h.boards, h.seed = nil, map[string]*board{}, "" }
	col.Row(widget.Row{Label: "Your name", Note: cmp.Or(h.Library.Options().Runner, "None"), Do: func() {
		h.Exchange.AskName("Your Name", "Other players on the league will see it.", h.Library.Options().Runner, func(name string) {
			if h.setName(name); client.Secret != "" && name != "" {
				asPlayer(h.Desk, h.address(), func(league.Client) (struct{}, error) { return struct{}{}, nil }, func(struct{}) { again() })
			}
		})
	}})
	if !h.Page {
		h.addAddress(col)
	}
	col.Say("There are no accounts. The league knows you by a secret on this device, which Export all, under Records, carries to another.", col.Small)
	col.Section("Your runs there")
	if h.own == nil {
		own := &ownRuns{}
		if h.own = own; client.Secret != "" {
			own.trouble = "Asking the league…"
			await(h.Desk, client.Runs, func(runs []league.Run) { *own = ownRuns{runs: runs} }, func(err error) { own.trouble = english.Sentence(err.Error()) })
		}
	}
	if len(h.own.runs) == 0 {
		col.Say(cmp.Or(h.own.trouble, "It keeps none."), col.Small)
		return
	}
	for _, run := range h.own.runs {
		row := runRow(run)
		row.Detail += map[bool]string{true: " · on a board", false: " · on no board"}[run.Listed]
		row.Do = func() { h.showRun(h.address(), run, nil, again) }
		col.Row(row)
	}
	col.Buttons(widget.Button{Label: "Delete them all", Do: func() {
		h.Screens.Ask("Delete All Your Runs?", "They leave the league's boards, and their short links stop working. Your own records stay.", "Delete", func() {
			wait(h.Desk, func() (struct{}, error) { return struct{}{}, client.DeleteAll() }, func(struct{}) { again() }, h.fail)
		})
	}})
}

package online

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/run/league"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/words/english"
)

// board is one of a league's, as far as it has been read.
type board struct {
	*Desk
	league.Board
	address string
	first   string // what it was opened on
	byTurns bool
	trouble string
	asked   int // so that only the latest answer is taken
}

func (d *Desk) newBoard(address, of string) *board {
	b := &board{Desk: d, address: address, first: of, byTurns: d.Library.Options().ByTurns}
	b.load(of, "")
	return b
}

func (d *Desk) showBoard(address, of string) {
	b := d.newBoard(address, of)
	d.Screens.Push(func(c *widget.Context) { c.Dialog(widget.Dialog{Title: "Board", Width: 600, Height: 600}, b.add) })
}

func (b *board) load(of, after string) {
	b.asked++
	asked, client, byTurns := b.asked, b.client(b.address), b.byTurns
	b.trouble = "Asking the league…"
	await(b.Desk, func() (league.Board, error) { return client.Board(of, byTurns, after) }, func(page league.Board) {
		if after != "" {
			page.Rows = append(b.Rows, page.Rows...)
		}
		if asked == b.asked {
			b.Board, b.trouble = page, ""
		}
	}, func(err error) {
		if asked == b.asked {
			b.trouble = english.Sentence(err.Error())
		}
	})
}

func (b *board) reload() { b.load(cmp.Or(b.Of, b.first), "") }

// kind returns what the board is for, and its title.
func (b *board) kind() (league.Kind, string) {
	name, _, _ := strings.Cut(b.Of, "&")
	kind, date, _ := strings.Cut(name, "-")
	day, _ := time.Parse(time.DateOnly, date)
	switch league.Kind(kind) {
	case league.Daily:
		return league.Daily, day.Format("Daily of 2 January")
	case league.Weekly:
		return league.Weekly, day.Format("Week of 2 January")
	}
	return league.SetSeed, settingsOf(b.World).Get("seed")
}

func (b *board) add(col *widget.Column) {
	if b.Of == "" {
		col.Say(b.trouble, col.Body)
		col.Buttons(widget.Button{Label: "Ask again", Do: b.reload})
		return
	}
	kind, title := b.kind()
	col.Say(title, col.Heading.At(paint.Centre))
	col.Say(english.Capital(strings.TrimPrefix(fmt.Sprintf("%s · rules version %d", strings.Split(b.About, " · rules")[0], b.Rules), " · ")), col.Small.At(paint.Centre))
	if b.Board.Open && !b.Tried {
		label := map[bool]string{true: "Start your one try", false: "Start a proved run"}[kind == league.Daily]
		b.addCalling(col, func() {})
		col.Buttons(widget.Button{Label: label, Chosen: true, Do: func() { b.offerTry(b.address, kind, b.World) }})
	}
	col.Choice("Ranked by", []string{"Time", "Turns"}, map[bool]int{true: 1}[b.byTurns], func(i int) { b.byTurns = i == 1; b.reload() })
	for _, run := range b.Rows {
		row := runRow(run)
		if row.Label, row.Icon = fmt.Sprintf("%d. %s", run.Place, row.Label), b.portrait(col.Context, run.Calling); run.Yours {
			row.Colour = col.Gold
		}
		if run.Outcome != "won" {
			row.Note, row.Detail = "Died", stageName(settingsOf(b.World).Length, run.Stage)+" · "+english.Count(run.Turns, "turn")
		} else if b.byTurns {
			row.Note, row.Detail = english.Count(run.Turns, "turn"), "Won in "+row.Note
		}
		row.Do = func() { b.showRun(b.address, run, b.raceFor(kind), b.reload) }
		col.Row(row)
	}
	if col.Say(b.trouble, col.Small); len(b.Rows) == 0 && b.trouble == "" {
		col.Say("Nobody is on this board.", col.Small.At(paint.Centre))
	}
	b.addPaging(col, kind)
}

func (b *board) addPaging(col *widget.Column, kind league.Kind) {
	var buttons []widget.Button
	if b.Next != "" {
		buttons = append(buttons, widget.Button{Label: "Show more", Do: func() { b.load(b.Of, b.Next) }})
	}
	if b.Earlier != "" {
		buttons = append(buttons, widget.Button{Label: "Earlier", Do: func() { b.load(b.Earlier, ""); col.Rewind() }})
	}
	if b.Earlier != "" && !b.Board.Open {
		buttons = append(buttons, widget.Button{Label: "Latest", Do: func() { b.load(string(kind), ""); col.Rewind() }})
	}
	if len(buttons) > 0 {
		col.Buttons(buttons...)
	}
}

// raceFor returns what races a row's ghost for a place on the board, if one can be had.
func (b *board) raceFor(kind league.Kind) func(*replay.Recording) {
	if !b.Board.Open || kind == league.Daily {
		return nil
	}
	return func(r *replay.Recording) {
		if err := b.Library.AddGhost(r); err != nil {
			b.fail(err)
		} else {
			b.offerTry(b.address, kind, b.World)
		}
	}
}

// offerTry starts a run that the league times, once the player has said whether it is to be published.
func (d *Desk) offerTry(address string, kind league.Kind, query string) {
	title, text := "Start a Proved Run?", "The league's clock starts at once, and stops when it has your last move."
	if kind == league.Daily {
		title, text = "Start Your One Try?", "The seed is revealed and the league's clock starts at once. There is no second try today."
	}
	start := func(publish bool) func() {
		return func() { d.openRoom(address, league.Opening{Kind: kind, World: query, Publish: publish}) }
	}
	d.Screens.Choose(title, text+" On the board, anyone can see your name and your replay.",
		widget.Button{Label: "Start, for the board", Do: start(true), Chosen: true}, widget.Button{Label: "Start, and decide later", Do: start(false)}, widget.Button{Label: "Cancel"})
}

func runRow(run league.Run) widget.Row {
	return widget.Row{Label: cmp.Or(run.Name, "A runner"), Note: race.Format(run.Time.Duration()), Detail: english.Capital(run.Outcome) + " in " + english.Count(run.Turns, "turn")}
}

func (d *Desk) publish(address, run string, then func()) {
	client := d.client(address)
	wait(d, func() (league.Standing, error) { return client.Publish(run) }, func(league.Standing) { then() }, d.fail)
}

// showRun opens the things to do with a run on a league. With no race it is raced on this device alone.
func (d *Desk) showRun(address string, run league.Run, race func(*replay.Recording), changed func()) {
	link, row := league.Link{League: address, Run: run.ID}, runRow(run)
	if race == nil {
		race = func(r *replay.Recording) { d.Race(r) }
	}
	answers := []widget.Button{
		{Label: "Watch", Do: func() { d.fetch(link, d.Watch) }, Chosen: true},
		{Label: "Race its ghost", Do: func() { d.fetch(link, race) }},
		{Label: "Copy short link", Do: func() { d.copyRun(link) }},
	}
	if run.Yours && run.Proved && !run.Listed {
		answers = append(answers, widget.Button{Label: "Put it on the board", Do: func() { d.publish(address, run.ID, changed) }})
	}
	if client := d.client(address); run.Yours {
		answers = append(answers, widget.Button{Label: "Delete", Do: func() {
			d.Screens.Ask("Delete This Run?", "It leaves the league, and its short link stops working. Your own records stay.", "Delete", func() {
				wait(d, func() (struct{}, error) { return struct{}{}, client.Delete(run.ID) }, func(struct{}) { changed() }, d.fail)
			})
		}})
	}
	proof := map[bool]string{true: "The league kept the clock and played every move again.", false: "Its time is the runner's own word."}[run.Proved]
	d.Screens.Choose(row.Label, fmt.Sprintf("%s, at %s. %s", row.Detail, row.Note, proof), answers...)
}

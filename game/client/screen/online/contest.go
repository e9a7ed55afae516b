package online

import (
	"cmp"
	"fmt"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/screen/racing"
	"lawfall/game/client/widget"
	"lawfall/game/run/league"
	"lawfall/game/run/race"
	"lawfall/game/view"
	"lawfall/game/words/english"
)

// These make a visit the racing.Contest of its run.

const mostShown = 5 // runners, outside the room's own screen

// Rivals returns the other runners' ghosts.
func (v *Visit) Rivals() []racing.Rival {
	if v.entered() == nil {
		return nil
	}
	return rivals(v.race(), v.entry)
}

// entered returns the player's part in the room's race, if that is the one on screen.
func (v *Visit) entered() *league.Runner {
	if own := v.own(); own != nil && own.Entry == v.entry {
		return own
	}
	return nil
}

// trouble says in a few words why the league is not hearing of the run, if it is not.
func (v *Visit) trouble() string {
	switch own := v.entered(); {
	case v.seen.Refusal != nil, v.seen.Up && (own == nil || own.State == league.GaveUp):
		return "Not being timed"
	case !v.seen.Up:
		return "Offline: play on"
	}
	return ""
}

// DrawStandings draws the race at the top of a column.
func (v *Visit) DrawStandings(c *widget.Context, column *paint.Rect) {
	r := v.race()
	if v.entered() == nil {
		r = &league.Race{}
	}
	if len(r.Runners) > 1 || v.trouble() != "" {
		c.Add(widget.Target{Label: "Standings", Rect: drawStandings(c, column, r, v.entered(), v.trouble(), mostShown), Do: v.showLobby, Aside: true})
	}
}

// DrawPlace says in one line what a phone has no panel for.
func (v *Visit) DrawPlace(c *widget.Context, room *hud.Room) {
	text, style := v.trouble(), paint.Style{Size: 13, Colour: c.Bad, Align: paint.Centre}
	if own, r := v.entered(), v.race(); text == "" && len(r.Runners) > 1 {
		rival := r.Runners[0]
		if rival.Entry == own.Entry {
			rival = r.Runners[1]
		}
		stands, _ := brief(c, rival, own, len(v.run.Settings.Length.Stages()))
		text, style.Colour = fmt.Sprintf("%s of %d · %s %s", english.Ordinal(place(r, own)), len(r.Runners), rival.Name, stands), c.Gold
	}
	if text != "" {
		line := room.Open.CutTop(style.Line() + 2)
		line = line.CutRight(min(c.Width(text, style)+10, line.W))
		c.Fill(line, c.Black.Fade(0.75))
		c.Text(text, line, style)
		room.Left, room.Right = room.Open, room.Open
	}
}

// AddResult adds how the league has judged the run, with its place in the race and on its board.
func (v *Visit) AddResult(col *widget.Column) {
	own, r := v.own(), v.race()
	if own == nil {
		col.Say(cmp.Or(v.trouble(), "This run is over"), col.Small.At(paint.Centre))
		return
	}
	if len(r.Runners) == 1 {
		v.addVerdict(col, own, r)
		return
	}
	col.Beside(700, 0.52, func(col *widget.Column) { v.addVerdict(col, own, r) }, func(col *widget.Column) {
		drawStandings(col.Context, &col.Space, r, own, "", mostShown)
	})
}

func (v *Visit) addVerdict(col *widget.Column, own *league.Runner, r *league.Race) {
	col.Say(v.verdict(own), col.Heading.At(paint.Centre))
	switch {
	case own.Of > 0:
		col.Say(fmt.Sprintf("On the board: %s of %d by time, and %s by turns.", english.Ordinal(own.ByTime), own.Of, english.Ordinal(own.ByTurns)), col.Body.At(paint.Centre))
	case own.State == league.Refused:
		col.Say(english.Sentence(own.Reason), col.Body.In(col.Bad).At(paint.Centre))
	}
	var buttons []widget.Button
	if own.Run != "" && own.Of == 0 {
		buttons = append(buttons, widget.Button{Label: "Put it on the board", Do: func() { v.desk.publish(v.link.League, own.Run, func() {}) }})
	}
	if v.seen.Room.Kind != league.Contest || own.Of > 0 {
		buttons = append(buttons, widget.Button{Label: "See the board", Do: func() { v.desk.showBoard(v.link.League, r.Board) }})
	}
	if !r.Over() && !v.running() {
		buttons = append(buttons, widget.Button{Label: "Watch the others", Do: v.watchIfFree()})
	}
	if len(buttons) > 0 {
		col.Buttons(buttons...)
	}
}

func (v *Visit) verdict(own *league.Runner) string {
	switch r := v.race(); {
	case own.State == league.Running && !v.seen.Up:
		return "The league is out of reach. Its clock runs until it hears of this."
	case own.State == league.Running && v.playing() && v.run.Outcome == view.Unfinished:
		return "The league is timing this run"
	case own.State == league.Running, own.State == league.Checking:
		return "The league is checking your run…"
	case own.State == league.Refused:
		return "The league refused this run"
	case own.State == league.GaveUp:
		return "You are out of this race"
	case len(r.Runners) > 1:
		return fmt.Sprintf("%s of %d · proved at %s", english.Ordinal(cmp.Or(own.Place, place(r, own))), len(r.Runners), race.Format(own.Time.Duration()))
	}
	return "Proved at " + race.Format(own.Time.Duration())
}

// Onward returns the end screen's buttons, if a room has its own.
func (v *Visit) Onward() []widget.Button {
	seat := v.seat()
	if seat == nil || v.seen.Refusal != nil || v.seen.Room.Kind != league.Contest {
		return nil
	}
	rematch := widget.Button{Label: "Rematch", Action: input.Restart, Chosen: true, Do: func() { v.setReady(true) }}
	if seat.Ready {
		ready := 0
		for _, other := range v.seen.Room.Seats {
			if other.Ready {
				ready++
			}
		}
		rematch = widget.Button{Label: fmt.Sprintf("%d/%d ready", ready, len(v.seen.Room.Seats)), Tip: "Press to take it back.", Do: func() { v.setReady(false) }}
	}
	return []widget.Button{rematch, {Label: "Room", Do: v.showLobby}, {Label: "Leave", Do: v.desk.GoHome}}
}

// Restart does what restarting or rerolling means in a league, and reports whether it means anything
// special. While the league is timing the run it asks, and then does the usual thing for a lone runner.
func (v *Visit) Restart(sameSeed bool, usual func()) bool {
	room, d := v.seen.Room, v.desk
	if room == nil || v.seen.Refusal != nil {
		return false
	}
	again := usual
	if room.Kind == league.Contest {
		again = func() { v.setReady(true); v.showLobby() }
	} else if sameSeed && room.Kind != league.Daily {
		again = func() { d.offerTry(v.link.League, room.Kind, room.Race.World) }
	}
	if v.running() && v.run.Outcome == view.Unfinished {
		text := "The league stops timing this run."
		if room.Kind == league.Daily {
			text += " It is your one try today."
		}
		d.Screens.Ask("Give Up?", text, "Give up", func() {
			wait(d, func() (struct{}, error) {
				return struct{}{}, v.client.Order(v.link.Room, league.Order{Do: league.GiveUp})
			}, func(struct{}) { again() }, d.fail)
		})
	} else {
		again()
	}
	return true
}

package online

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"time"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/screen/calling"
	"lawfall/game/client/widget"
	"lawfall/game/run/league"
	"lawfall/game/words/english"
	"lawfall/gen/item"
)

// delays is those that a host can choose for watchers.
var delays = []league.Millis{0, 15_000, 60_000, 300_000, league.MaxDelay}

func delayName(delay league.Millis) string {
	if minutes := int(delay / 60_000); minutes > 0 {
		return english.Count(minutes, "minute")
	} else if delay > 0 {
		return english.Count(int(delay/1000), "second")
	}
	return "None"
}

// showLobby opens the room. Over the title it can only be left, since closing it would leave a seat that others wait for.
func (v *Visit) showLobby() {
	v.desk.Uncover()
	binding := !v.playing() && v.watching == nil
	v.lobby = v.desk.Screens.Push(func(c *widget.Context) {
		room, dialog := v.seen.Room, widget.Dialog{Title: "Race Room", Width: 540, Height: 560, Binding: binding}
		dialog.Buttons = append(v.mainButtons(), widget.Button{Label: "Leave", Do: v.desk.GoHome})
		if room != nil && room.Kind != league.Contest {
			dialog.Title = "League Run"
		}
		c.Dialog(dialog, func(col *widget.Column) {
			if v.addTrouble(col); room == nil {
				return
			}
			switch {
			case room.Kind != league.Contest:
				v.AddResult(col)
			case v.seat() != nil && room.Countdown > 0:
				v.addCountdown(col)
			default:
				v.addRoom(col)
			}
		})
	})
}

func (v *Visit) mainButtons() []widget.Button {
	room, seat := v.seen.Room, v.seat()
	switch {
	case room == nil || room.Kind != league.Contest:
		return nil
	case seat == nil:
		return []widget.Button{{Label: "Join", Do: v.join, Chosen: true}}
	case room.Countdown > 0: // It keeps the focus from Leave, where a second press would land.
		return []widget.Button{{Label: "Get set", Do: func() {}}}
	case v.running() && v.playing():
		return []widget.Button{{Label: "Run on", Do: v.desk.Screens.Clear, Chosen: true}}
	case seat.Ready:
		return []widget.Button{{Label: "Not ready", Do: func() { v.setReady(false) }}}
	}
	return []widget.Button{{Label: "Ready", Do: func() { v.setReady(true) }, Action: input.Restart, Chosen: true}}
}

func (v *Visit) running() bool { return v.own() != nil && v.own().State == league.Running }

func (v *Visit) join() {
	asPlayer(v.desk, v.link.League, func(c league.Client) (struct{}, error) {
		return struct{}{}, c.Order(v.link.Room, league.Order{Do: league.Join})
	}, func(struct{}) {
		v.desk.papers.seat(v.link)
		v.dial(true)
	})
}

func (v *Visit) setReady(ready bool) {
	v.order(league.Order{Do: map[bool]string{true: league.Ready, false: league.Unready}[ready], Calling: v.desk.papers.calling(v.desk.Library.Content)})
}

func (v *Visit) addTrouble(col *widget.Column) {
	switch {
	case v.seen.Refusal != nil:
		col.Say(english.Sentence(v.seen.Refusal.Reason), col.Body.In(col.Bad))
	case v.seen.Version == 0:
		col.Say("Reaching the league…", col.Small)
	case !v.seen.Up:
		col.Say("The league cannot be reached. Trying again…", col.Body.In(col.Bad))
	}
}

func (v *Visit) addCountdown(col *widget.Column) {
	_, left := v.seen.Clock(time.Now())
	col.Redraw(left%time.Second + time.Millisecond)
	count := "Go"
	if left > 0 {
		count = fmt.Sprint(int(left/time.Second) + 1)
	}
	col.Text(count, col.Next(min(170, col.Screen.H/3)), paint.Style{Size: 72, Colour: col.Gold, Align: paint.Centre})
	col.Say("The seed is revealed, and the clock starts, for everyone at once.", col.Small.At(paint.Centre))
	v.addSeats(col)
}

func (v *Visit) addRoom(col *widget.Column) {
	room := v.seen.Room
	about := english.Capital(room.Rules) + ", on a seed that nobody has seen. It starts when all are ready."
	col.Say(about, col.Small)
	col.Buttons(
		widget.Button{Label: "Copy link", Action: input.CopyLink, Do: func() { v.desk.Exchange.Copy("The room's link was", v.Link()) }},
		widget.Button{Label: "Watch", Do: v.watchIfFree(), Chosen: !room.Race.Over() && !v.running()},
	)
	if room.Race != nil {
		col.Section(fmt.Sprint("Race ", room.Race.Round))
		v.addRunners(col)
	}
	v.addSeats(col)
	if seat := v.seat(); seat != nil {
		v.desk.addCalling(col, func() { v.setReady(seat.Ready) })
	}
	if room.Host == v.seen.You {
		v.addHosting(col)
	}
}

// watchIfFree returns what starts watching, unless the player is racing.
func (v *Visit) watchIfFree() func() {
	if v.running() {
		return nil
	}
	return func() { v.watch(false) }
}

func (v *Visit) addSeats(col *widget.Column) {
	room := v.seen.Room
	col.Section("Runners")
	for _, seat := range room.Seats {
		row := widget.Row{Icon: v.desk.portrait(col.Context, seat.Calling), Label: seat.Name}
		if seat.Ready {
			row.Note = "Ready"
		}
		switch {
		case seat.Player == room.Host:
			row.Detail = "Host"
		case room.Host == v.seen.You:
			row.Do = func() {
				v.desk.Screens.Ask("Remove This Runner?", seat.Name+" will be unable to join this room again.", "Remove", func() { v.order(league.Order{Do: league.Remove, Player: seat.Player}) })
			}
		}
		if seat.Player == v.seen.You {
			row.Colour = col.Gold
		}
		col.Row(row)
	}
}

func (v *Visit) addHosting(col *widget.Column) {
	room := v.seen.Room
	col.Section("Hosting")
	var names []string
	for _, delay := range delays {
		names = append(names, delayName(delay))
	}
	chosen, _ := slices.BinarySearch(delays, *cmp.Or(v.delay, &room.Delay))
	col.Choice("Watchers' delay", names, chosen, func(i int) {
		v.delay = &delays[i]
		v.order(league.Order{Do: league.SetDelay, Delay: delays[i]})
	})
	control := widget.Button{Label: "Start with those ready"}
	if !room.Race.Over() {
		control = widget.Button{Label: "End the race", Do: func() {
			v.desk.Screens.Ask("End the Race?", "Everyone who is still running gives up.", "End it", func() { v.order(league.Order{Do: league.End}) })
		}}
	} else if slices.ContainsFunc(room.Seats, func(s league.Seat) bool { return s.Ready }) {
		control.Do = func() { v.order(league.Order{Do: league.Start}) }
	}
	stream := league.Link{League: v.link.League, Room: v.link.Room, Clean: true}
	col.Buttons(control, widget.Button{Label: "Copy stream link", Do: func() { v.desk.Exchange.Copy("The link to the clean view was", stream.String()) }})
}

// addCalling adds the choice that the player's next league run is played with.
func (d *Desk) addCalling(col *widget.Column, changed func()) {
	from := d.Library.Content
	chosen := from.Callings.Get(d.papers.calling(from))
	col.Row(widget.Row{Icon: d.portrait(col.Context, chosen.ID), Label: "Your calling", Note: english.Capital(chosen.Name), Do: func() {
		calling.Show(d.Screens, from, chosen.ID, func(picked *item.Calling) {
			d.papers.Change(func(m *membership) { m.Calling = picked.ID })
			changed()
		})
	}})
}

func (d *Desk) portrait(c *widget.Context, id string) image.Rectangle {
	from := d.Library.Content
	return hud.Portrait(c, from, from.CallingOr(id))
}

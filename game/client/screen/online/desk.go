// Package online is the screens of a league: its boards, a room, a race in it, and watching
// one. Nothing here talks to a league until the player opens or names one.
package online

import (
	"cmp"
	"errors"

	"lawfall/game/client/prefs"
	"lawfall/game/client/screen"
	"lawfall/game/client/widget"
	"lawfall/game/run/league"
	"lawfall/game/run/replay"
	"lawfall/game/run/session"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/content"
)

// App is what a league's screens can have the app do.
type App struct {
	Later   func(func()) // does work in the next frame, and may be called from anywhere
	Uncover func()       // takes a page's own menu out of the way
	GoHome  func()
	SetLink func(string)

	Play      func(*session.Run)
	RunInPlay func() *session.Run
	Watch     func(*replay.Recording)
	Race      func(...*replay.Recording)

	Spectate   func(*Watching) screen.Scene // makes it the mode
	Spectating func() *Watching
	Begin      func(*world.Plan, ...content.Music) // readies the sound
}

// Desk is the way to a league.
type Desk struct {
	App
	Screens   *screen.Stack
	Exchange  *screen.Exchange
	Library   *session.Library
	Settings  *prefs.Stored
	Transport league.Transport
	// Page is set in a browser, where the only league is the one that served the page: Served, if any.
	Page   bool
	Served string

	papers papers
	opened string // the league of the last link that was opened
	visit  *Visit
}

// Start reads nothing, but has an import bring the player's secrets along.
func (d *Desk) Start() { d.papers = papers{session.NewValue(d.Library, "league", membership{})} }

// Offered reports whether the title should lead here.
func (d *Desk) Offered() bool { return !d.Page || d.Served != "" }

// address returns the league in use, if there is one.
func (d *Desk) address() string {
	if d.Page {
		return d.Served
	}
	return cmp.Or(d.Named(), d.opened)
}

// Named returns the address of the league that the player has named, if any.
func (d *Desk) Named() string { return d.papers.read().League }

// client speaks as the player if they have been on that league, and else as nobody.
func (d *Desk) client(address string) league.Client {
	return league.Client{Transport: d.Transport, Address: address, Secret: d.papers.secret(address)}
}

// Tick is called every frame.
func (d *Desk) Tick() {
	if v := d.visit; v != nil && !v.shown() {
		d.leave()
	} else if v != nil {
		v.tick()
	}
}

// Close ends any connection.
func (d *Desk) Close() {
	if d.visit != nil {
		d.visit.hangUp()
		d.visit.line.Close()
	}
}

func (d *Desk) leave() {
	if v := d.visit; v != nil {
		d.visit = nil
		v.leave()
	}
}

// Open opens a room's link or a short link, and reports whether the text held one.
func (d *Desk) Open(text string) bool {
	link, found := league.ParseLink(text)
	switch {
	case !found:
		return false
	case d.Page && link.League != d.Served:
		d.fail(errors.New("that link is for a league that this page is not part of. Open it in the address bar"))
	case link.Room != "":
		d.opened = link.League
		d.enter(link)
	default:
		d.opened = link.League
		d.fetch(link, d.Watch)
	}
	return true
}

func (d *Desk) fetch(link league.Link, then func(*replay.Recording)) {
	client := d.client(link.League)
	wait(d, func() (*replay.Recording, error) { return client.Recording(link.Run) }, then, d.fail)
}

// await asks something of a league while the game goes on.
func await[T any](d *Desk, ask func() (T, error), then func(T), otherwise func(error)) {
	go func() {
		answer, err := ask()
		d.Later(func() {
			if err != nil {
				otherwise(err)
			} else {
				then(answer)
			}
		})
	}()
}

// wait is await behind a dialog, so that nothing is asked twice. Closing that drops the answer.
func wait[T any](d *Desk, ask func() (T, error), then func(T), otherwise func(error)) {
	d.Uncover()
	layer := d.Screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "League", Width: 320}, func(col *widget.Column) { col.Say("Asking the league…", c.Body) })
	})
	wanted := func() bool {
		defer d.Screens.Remove(layer)
		return d.Screens.Has(layer)
	}
	await(d, ask, func(answer T) {
		if wanted() {
			then(answer)
		}
	}, func(err error) {
		if wanted() {
			otherwise(err)
		}
	})
}

func (d *Desk) fail(err error) {
	d.Uncover()
	d.Screens.Alert("League", english.Sentence(err.Error()))
}

// asPlayer does something on a league under the player's name, which it asks for if need be.
func asPlayer[T any](d *Desk, address string, ask func(league.Client) (T, error), then func(T)) {
	askName := func(advice string) {
		d.Exchange.AskName("Your Name", advice, d.Library.Options().Runner, func(name string) {
			if d.setName(name); name != "" {
				asPlayer(d, address, ask, then)
			}
		})
	}
	name := d.Library.Options().Runner
	if name == "" {
		askName("Other players on the league will see it.")
		return
	}
	d.papers.enrol(address)
	client, named := d.client(address), false
	wait(d, func() (answer T, err error) {
		if _, err = client.SetName(name); err != nil {
			return answer, err
		}
		named = true
		return ask(client)
	}, then, func(err error) {
		if refusal := new(league.Refusal); !named && errors.As(err, &refusal) && refusal.Status == statusConflict {
			askName(english.Sentence(refusal.Reason) + " Choose another.")
		} else {
			d.fail(err)
		}
	})
}

// The statuses of HTTP that the screens act on.
const statusForbidden, statusConflict = 403, 409

func (d *Desk) setName(name string) {
	options := d.Library.Options()
	options.Runner = name
	d.Library.SetOptions(options)
}

// Shortener returns what uploads a run and copies its short link, or nil if there is no league.
func (d *Desk) Shortener() func(*replay.Recording) {
	if d.address() == "" {
		return nil
	}
	return func(r *replay.Recording) {
		asPlayer(d, d.address(), func(c league.Client) (league.Link, error) { return c.Share(r) }, d.copyRun)
	}
}

func (d *Desk) copyRun(link league.Link) { d.Exchange.Copy("The short link was", link.String()) }

// openRoom has a league make a room, and goes into it.
func (d *Desk) openRoom(address string, opening league.Opening) {
	opening.Calling = d.papers.calling(d.Library.Content)
	asPlayer(d, address, func(c league.Client) (league.Room, error) { return c.Open(opening) }, func(room league.Room) {
		link := league.Link{League: address, Room: room.ID}
		d.papers.seat(link)
		d.enter(link)
	})
}

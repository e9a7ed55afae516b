package ui

import (
	"image"

	"lawfall/game/run/league"
	"lawfall/game/run/save"
	"lawfall/game/view"
)

// MaxFile is the most bytes of a file that the app will open.
const MaxFile = save.MaxBytes

// Host is what the platform does for the app. Any function may be nil.
type Host struct {
	Store      save.Store
	StoreFault error  // why the store will not outlast the program, if it will not
	Site       string // the base of links; if empty, the player's site setting
	Earlier    Earlier
	League     bool             // Site is a league's
	Network    league.Transport // if nil, the platform's own

	Copy     func(text string) error
	Paste    func() (string, error)
	SetLink  func(link string)                                        // is given the run's link, and nothing at the title
	Announce func(text string)                                        // speaks to a screen reader
	Playable func()                                                   // a run is first on screen
	Download func(name string, data []byte) (where string, err error) // where is empty if a browser decides
	PickFile func()
	ShowPack func(news string) // says which pack new runs use
	// CopyLater, if set, stands in for Copy where the answer takes time. It calls copied, from
	// anywhere, if the text was; if not, the host shows the text.
	CopyLater func(text string, copied func())
	// AskText, if set, takes a line in the platform's own field. It may call done from anywhere.
	AskText func(label, text string, done func(string))

	// With ShowMenu set, the page is the title's menu and the app draws only what lies behind it.
	ShowMenu      func(problem string)
	HideMenu      func()
	ShowNotices   func(lines string)                     // that the menu keeps from being seen; empty once there are none
	OfferResume   func(link string, turns int)           // the menu can go on with this unfinished run, or with none
	SetLook       func(textScale float64, contrast bool) // is told at first, and of each change
	ReducedMotion func() bool                            // the system's setting
}

// Display is the window as it is now.
type Display struct {
	Size   image.Point // in device pixels
	Scale  float64     // device pixels to a CSS pixel
	Hidden bool
	Worn   bool // it is a headset's, and the window only mirrors it
	Stereo bool // it is shown twice, side by side
	Away   bool // the wearer has turned to something else
	Reach  int  // tiles round the hero that a model of the map needs, if there is one
}

// showsPage reports whether a page's own menu and fields could be read.
func (d Display) showsPage() bool { return !d.Worn && !d.Stereo }

// unwatched reports whether nobody is looking, so that nothing should play or sound by itself.
func (d Display) unwatched() bool { return d.Hidden || d.Away }

// Status describes the run on screen. It is zero if there is none.
type Status struct {
	Seed    string
	Turn    int
	Hash    string
	Outcome string
}

// Wish is something that only the window can do.
type Wish uint8

// The wishes.
const (
	NoWish Wish = iota
	ToggleFullScreen
	Quit
)

// Listener is told all that happens on screen, so that it can be heard or felt.
type Listener interface {
	// Hear is given each new view, with the events that led to it.
	Hear(v *view.View, events []view.Event)
}

func call(f func()) {
	if f != nil {
		f()
	}
}

func tell(f func(string), text string) {
	if f != nil {
		f(text)
	}
}

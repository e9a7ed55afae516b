package session

import (
	"lawfall/game/run/race/livesplit"
	"lawfall/game/run/replay"
)

// Options is the player's choices about racing.
type Options struct {
	Runner     string // the name that recordings carry
	HideTimer  bool
	HideSplits bool
	ByTurns    bool // ghosts and gaps go by turns instead of the clock
	HideBest   bool // no ghost of the player's own best

	LiveSplit, LiveSplitOne Outlet
}

// Outlet is a timer that the game can talk to, on a port of this machine.
type Outlet struct {
	On   bool
	Port int
}

var usualOptions = Options{LiveSplit: Outlet{Port: livesplit.ServerPort}, LiveSplitOne: Outlet{Port: livesplit.OnePort}}

// Options returns the player's choices.
func (l *Library) Options() Options {
	if l.options == nil {
		options, err := l.storedOptions.Read()
		if l.options = &options; err != nil {
			l.notify("Racing options start afresh, as %v.", err)
		}
		l.timers.set(*l.options)
	}
	return *l.options
}

// SetOptions stores those of the player's choices that have changed, and connects or disconnects timers.
func (l *Library) SetOptions(o Options) {
	o.Runner = replay.CleanName(o.Runner)
	l.storedOptions.Set(l.Options(), o)
	l.options = &o
	l.timers.set(o)
}

// TimerStatus says how LiveSplit and LiveSplit One stand.
func (l *Library) TimerStatus() (classic, one string) {
	return l.timers[0].status(), l.timers[1].status()
}

// timers is LiveSplit and LiveSplit One.
type timers [2]openOutlet

type openOutlet struct {
	Outlet
	timer *livesplit.Timer // nil while off
}

func (t *timers) set(o Options) {
	t[0].set(o.LiveSplit, livesplit.Drive)
	t[1].set(o.LiveSplitOne, livesplit.Serve)
}

func (t *timers) close() { t.set(Options{}) }

func (t *timers) update(p livesplit.Progress) {
	for _, o := range t {
		if o.timer != nil {
			o.timer.Update(p)
		}
	}
}

func (o *openOutlet) set(want Outlet, open func(port int) *livesplit.Timer) {
	if want == o.Outlet {
		return
	}
	if o.timer != nil {
		o.timer.Close()
	}
	if *o = (openOutlet{Outlet: want}); want.On {
		o.timer = open(want.Port)
	}
}

func (o openOutlet) status() string {
	if o.timer == nil {
		return "off"
	}
	return o.timer.Status()
}

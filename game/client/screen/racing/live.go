package racing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"lawfall/game/client/hud"
	"lawfall/game/client/paint"
	"lawfall/game/client/screen"
	"lawfall/game/client/widget"
	"lawfall/game/run/codex"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/art"
	"lawfall/gen/grid"
)

// Contest is a league's race, as the screens of a run in it show it.
type Contest interface {
	Rivals() []Rival
	DrawStandings(c *widget.Context, column *paint.Rect)
	DrawPlace(c *widget.Context, room *hud.Room) // on a phone
	AddResult(*widget.Column)
	Onward() []widget.Button // of the end screen, or nil for the usual ones
}

// Live is the race that a run in play is in.
type Live struct {
	Contest Contest // nil unless a league is timing the run

	screens *screen.Stack
	scene   screen.Scene
	sharing *Sharing
	run     *session.Run

	ghosts  Ghosts
	marking bool // the frame being made is the one that starts or stops the clock
}

// NewLive returns the race of a run that is about to come on screen.
func NewLive(screens *screen.Stack, scene screen.Scene, sharing *Sharing, run *session.Run) *Live {
	return &Live{screens: screens, scene: scene, sharing: sharing, run: run, ghosts: Ghosts{Scene: scene, Timing: screens.Timing}}
}

// MoveGhosts brings the ghosts up to date, and returns their marks for the minimap.
func (l *Live) MoveGhosts() []hud.Pin {
	var rivals []Rival
	if l.Contest != nil {
		rivals = l.Contest.Rivals()
	}
	for i, ghost := range l.run.Ghosts {
		if spot, ok := l.run.Spot(ghost); ok && ghost.Own {
			rivals = append(rivals, Rival{ghost, ghost.Name, ghost.Calling, spot, widget.Shade(art.Gold, 3)})
		} else if ok {
			rivals = append(rivals, Rival{ghost, ghost.Name, ghost.Calling, spot, GhostColour(i)})
		}
	}
	return l.ghosts.Move(rivals)
}

// DrawGhosts draws those that are in the hero's place.
func (l *Live) DrawGhosts(c *widget.Context) { l.ghosts.Draw(c) }

// DrawGhostPins marks the ghosts on the world map.
func (l *Live) DrawGhostPins(c *widget.Context, place func(grid.Point) paint.Point) {
	l.ghosts.DrawPins(c, place)
}

// Moved notes that a command was accepted.
func (l *Live) Moved() { l.marking = l.marking || l.run.Turns == 1 || l.run.Outcome != view.Unfinished }

// Drawn says that the frame has reached the screen.
func (l *Live) Drawn() {
	if l.marking {
		l.marking, l.screens.Timing.Stale = false, true
	}
}

// Clock returns the run's time as of its last command.
func (l *Live) Clock() string { return race.Format(l.run.Time) }

// Challenge says whose result there is to beat, if a link brought one.
func (l *Live) Challenge() string {
	if len(l.run.Rivals) == 0 {
		return ""
	}
	rival := l.run.Rivals[0]
	return fmt.Sprintf("To beat: %s %s.", cmp.Or(rival.Runner, "your rival"), race.Headline(rival))
}

func (l *Live) board() Board {
	toBeat, whose := l.run.ToBeat()
	return Board{&l.run.Result, l.run.Game.Plan, l.run.Best, toBeat, whose, l.sharing.Options.Library.Options().ByTurns}
}

// AddSplits adds the table of the run's splits.
func (l *Live) AddSplits(col *widget.Column) { l.board().AddSplits(col) }

// DrawTimer draws the clock, the turns and the latest splits at the top of a column.
func (l *Live) DrawTimer(c *widget.Context, column *paint.Rect, tap func()) {
	if l.Contest != nil {
		defer l.Contest.DrawStandings(c, column)
	}
	options := l.sharing.Options.Library.Options()
	if options.HideTimer {
		return
	}
	s, clock := l.board(), l.run.Elapsed()
	text, colour := race.Format(clock), c.Plain
	switch {
	case s.Turns == 0 && clock == 0:
		colour = c.Dim
	case s.Outcome != view.Unfinished:
		colour = map[view.Outcome]paint.Colour{view.Won: c.Gold, view.Died: c.Bad}[s.Outcome]
	case l.scene.Resting():
		text = text[:len(text)-len(".00")]
		c.Redraw(time.Second - clock%time.Second)
	default:
		const tenth = time.Second / 10
		text = text[:len(text)-1]
		c.Redraw(tenth - clock%tenth)
	}
	r := s.Draw(c, column, text, colour, !options.HideSplits)
	c.Add(widget.Target{Label: "Timer", Tip: english.Capital(l.run.Category().String()), Rect: r, Do: tap, Aside: true})
	if l.marking {
		c.Frame(r, 3*c.Dot(), paint.White)
	}
}

// ShowSplits opens the run's category, rivals and splits.
func (l *Live) ShowSplits() {
	l.screens.Push(func(c *widget.Context) {
		buttons := []widget.Button{{Label: "Racing options", Do: l.sharing.Options.Show}, {Label: "Copy replay", Do: func() { l.sharing.shareReplay(l.run.Recording()) }}}
		c.Dialog(widget.Dialog{Title: "This Run", Width: 600, Buttons: buttons}, func(col *widget.Column) {
			if l.Contest != nil {
				l.Contest.AddResult(col)
			}
			AddCategory(col, &l.run.Result)
			l.addRivals(col)
			l.AddSplits(col)
		})
	})
}

// addRivals lists the runs from links that are being raced.
func (l *Live) addRivals(col *widget.Column) {
	if len(l.run.Rivals) == 0 {
		return
	}
	col.Section("Rivals")
	for _, rival := range l.run.Rivals {
		col.Pair(cmp.Or(rival.Runner, "Rival"), race.Headline(rival))
	}
	col.Next(0)
	col.Buttons(widget.Button{Label: "Dismiss rivals", Do: l.run.Dismiss})
}

// AddFeats adds those that the run was the first to earn.
func (l *Live) AddFeats(col *widget.Column) {
	for _, feat := range codex.Feats {
		if slices.Contains(l.run.Feats, feat.ID) {
			col.Say("A new feat, "+feat.Name+": "+feat.Text, col.Small.In(col.Gold).At(paint.Centre))
		}
	}
}

// AddResult adds how a finished run stands, and the ways to share it.
func (l *Live) AddResult(col *widget.Column) {
	if verdict := l.verdict(); verdict != "" {
		col.Say(verdict, col.Body.In(col.Gold).At(paint.Centre))
	}
	AddCategory(col, &l.run.Result)
	l.sharing.Add(col, l.run.Recording, func() string { return words.BuildName(l.run.Game.Content, &l.scene.Stage.View.Hero) })
}

// verdict says which records the run took, or how far it is from them and from a rival.
func (l *Live) verdict() string {
	r, best := &l.run.Result, l.run.Best
	if most := best.Furthest; r.Settings.Length == world.Endless && r.Furthest() > 0 {
		if most == nil || r.Furthest() > most.Furthest() {
			return "You have never freed more realms here!"
		}
		return "Your best here is " + english.Count(most.Furthest(), "realm") + "."
	}
	if r.Outcome != view.Won || !r.Ranked() {
		return ""
	}
	if r.Assists != 0 {
		return "This win was assisted, so it is ranked apart and earns no feat."
	}
	var lines []string
	switch fastest, fewest := best.Beaten(r); {
	case best.Wins == 0:
		lines = append(lines, "Your first win here, and a time to beat!")
	case fastest && fewest:
		lines = append(lines, "New records for time and for turns!")
	case fastest:
		lines = append(lines, "A new record for time!")
	case fewest:
		lines = append(lines, "A new record for turns!")
	}
	against := func(name string, clock, turns *replay.Result) {
		text := fmt.Sprintf("%+d turns", r.Turns-turns.Turns)
		if clock.Time > 0 {
			text = race.FormatGap(r.Time-clock.Time) + ", " + text
		}
		lines = append(lines, "Against "+name+": "+text)
	}
	if best.Wins > 0 {
		against("your bests", &best.Fastest.Result, &best.Fewest.Result)
	}
	if rivals := l.run.Rivals; len(rivals) > 0 && rivals[0].Outcome == view.Won {
		against(cmp.Or(rivals[0].Runner, "your rival"), rivals[0], rivals[0])
	}
	return strings.Join(lines, "\n")
}

package session

import (
	"lawfall/game"
	"lawfall/game/run/codex"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/world"
)

const codexName = "codex"

// Codex returns what the player has met and done, in any tab.
func (l *Library) Codex() codex.Codex {
	known, err := l.codex.Read()
	if err != nil {
		l.notify("The codex starts afresh, as %v.", err)
	}
	return known
}

// noteMet adds to the codex whatever the last command has brought, and the feats of a run that it has ended.
func (r *Run) noteMet() {
	g := r.Game
	progress := len(g.Hero.Met) + len(g.Hero.Gifts)
	if r.Assists != 0 || !r.Ranked() || progress == r.progress && g.Offer == nil && r.Outcome == view.Unfinished {
		return
	}
	r.progress = progress
	met := codex.Met(g)
	if r.Outcome != view.Unfinished {
		met.Feats = codex.Earned(&r.Result, g.View())
	}
	if met = met.Beyond(r.noted); met.Empty() {
		return
	}
	r.noted.Add(met)
	if fresh := met.Beyond(r.library.Codex()); !fresh.Empty() {
		r.Feats = fresh.Feats
		r.library.codex.Change(func(stored *codex.Codex) { stored.Add(fresh) })
	}
}

// BuildOf plays a recording through and names what its hero became. It is empty if the run cannot be played here.
func (l *Library) BuildOf(r *replay.Recording) string {
	c, err := l.ContentFor(r.Settings)
	if err != nil || r.Settings.Earlier() {
		return ""
	}
	g := game.New(c, world.New(c, r.Settings))
	for _, cmd := range r.Commands {
		if g.Play(cmd) != nil {
			return ""
		}
	}
	return words.BuildName(c, &g.View().Hero)
}

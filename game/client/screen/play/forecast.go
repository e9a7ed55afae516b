package play

import (
	"cmp"
	"slices"

	"lawfall/game"
	"lawfall/game/client/hud"
	"lawfall/game/client/screen/pack"
	"lawfall/game/client/stage"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/words/english"
	"lawfall/gen/grid"
)

// forecast is what the screen shows of a command before it is given. The client reads
// a game.Preview here and nowhere else.
type forecast struct {
	path, area        []grid.Point // a missile's flight, and the tiles that it would reach
	fates             []view.Fate
	effect            string // the damage both ways, in a few words
	refusal           string // why the rules would not accept it
	warning           string // the harm that it is known to bring
	stray             string // names an ally whom it would hurt
	hitsFoe, hitsHero bool
	question          string // the title of what to ask before giving it, if anything
}

func foresee(g Game, v *view.View, cmd game.Command) forecast {
	preview := g.Preview(cmd)
	f := forecast{path: preview.Path, area: preview.Area, fates: preview.Fates, effect: words.Forecast(&preview), warning: preview.Warning, question: preview.Question()}
	if preview.Err != nil {
		f.refusal = preview.Err.Error()
	}
	f.noteHurt(v)
	if f.question == "" {
		f.ask(v, cmd)
	}
	if f.question == "" && f.warning != "" && cmd.Verb == game.Use && v.Range(cmd.Slot) == 0 {
		f.question = "Are You Sure?" // There is no aiming to show the catch.
	}
	return f
}

// noteHurt notes whom the command itself would hurt.
func (f *forecast) noteHurt(v *view.View) {
	f.hitsHero = f.warning != "" && slices.Contains(f.area, v.Hero.At)
	for _, fate := range f.fates {
		switch a := v.ActorAt(fate.From); {
		case fate.Damage == 0:
		case fate.ID == view.HeroID:
			f.hitsHero = true
		case a == nil:
		case a.Side == view.Foe:
			f.hitsFoe = true
		case f.stray == "":
			f.stray = "It would hit " + words.TheActor(a) + ", for " + english.Number(fate.Damage) + "."
		}
	}
}

// catch returns what the player should know before giving the command, if anything.
func (f *forecast) catch() string { return cmp.Or(f.refusal, f.warning, f.stray) }

// spares reports whether the command would hurt none but foes.
func (f *forecast) spares() bool { return f.stray == "" && !f.hitsHero }

// ask notes a question for a command that would hurt the peaceful, or spend a cure on nothing.
func (f *forecast) ask(v *view.View, cmd game.Command) {
	for _, fate := range f.fates {
		if a := v.ActorAt(fate.From); a != nil && a.Side == view.Neutral && fate.Damage > 0 {
			f.question, f.warning = "Attack the Peaceful?", english.Capital(words.TheActor(a))+" would be hurt, and means you no harm."
			return
		}
	}
	if cmd.Verb == game.Use && f.refusal == "" && pack.Wasted(v, cmd.Slot) {
		f.question, f.warning = "You Are Not Hurt", "It would heal nothing, and be gone."
	}
}

// prices returns what waiting, each step and each blow would cost in a fight. A move that costs nothing is
// left out, unless it would look dear: it is on to a mark, or a blow struck from one.
func prices(g Game, v *view.View) (all []stage.Price) {
	if len(v.Marks) == 0 && !hud.Fighting(v) {
		return nil
	}
	for at := range grid.Around(v.Hero.At, 1).Points() {
		cmd, stands := game.Command{Verb: game.Wait}, at
		if at != v.Hero.At {
			cmd = game.Command{Verb: game.Move, Dir: v.Hero.At.Toward(at)}
			if foe := v.Strikes(cmd.Dir); foe != nil {
				at, stands = foe.At, v.Hero.At
			} else if v.Content.Tiles().Solid(v.Map.At(at)) {
				continue
			}
		}
		if p := g.Preview(cmd); p.Err == nil && (p.Loses > 0 || v.Threatened(stands)) {
			all = append(all, stage.Price{At: at, Loses: p.Loses})
		}
	}
	return all
}

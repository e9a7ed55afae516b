package stage

import (
	"maps"
	"slices"
	"time"

	"lawfall/game/client/paint"
	"lawfall/game/client/scene"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/art"
	"lawfall/gen/grid"
)

const (
	blowGap   = 60 * time.Millisecond  // between one blow of a turn and the next
	tileTime  = 16 * time.Millisecond  // for a missile to cross a tile
	lastStart = 300 * time.Millisecond // by when all of a turn's effects have begun
)

// Show moves on to the view after a command and plays its events. Whatever was
// still playing is finished.
func (s *Stage) Show(v *view.View, events []view.Event, now time.Duration) {
	if v.Content != s.content { // An endless run has come to another age.
		s.dress(v.Content)
	}
	s.View, s.shown, s.chain = v, false, s.chain[:0]
	s.Prices = s.markedPrices()
	s.scene.Update(v)
	s.finish(now)
	s.ageCallouts(now)
	now -= headStart
	if i := slices.IndexFunc(events, func(e view.Event) bool { return e.Kind == view.Arrived }); i >= 0 {
		s.enter(now)
		events = events[i:]
	}
	delay := time.Duration(0)
	for _, e := range events {
		delay = min(delay+s.play(e, now, now+delay), lastStart)
	}
	maps.DeleteFunc(s.figures, func(id int, _ scene.Sprite) bool {
		return !slices.ContainsFunc(v.Actors, func(a view.Actor) bool { return a.ID == id })
	})
}

// finish ends blows and missiles. Slides run on, so that walking is smooth, and so do sparks.
func (s *Stage) finish(now time.Duration) {
	s.motions = slices.DeleteFunc(s.motions, func(m motion) bool { return m.kind != slide || now >= m.start+slideTime })
	s.effects = slices.DeleteFunc(s.effects, func(e effect) bool { return e.kind == missile || now >= e.start+e.life })
	for i := range s.effects {
		s.effects[i].start = min(s.effects[i].start, now)
	}
}

// play sets off one event at its time, and returns how much later the next should be.
func (s *Stage) play(e view.Event, now, at time.Duration) time.Duration {
	to, hero := middle(e.To), middle(s.View.Hero.At)
	switch e.Kind {
	case view.Stepped:
		s.step(e, now)
	case view.Struck:
		s.motions = append(s.motions, motion{lunge, e.Actor, at, heading(e.From, e.To).Mul(6)})
		s.add(effect{kind: slash, start: at + blowGap/3, life: 140 * time.Millisecond, at: to, by: heading(e.From, e.To), colour: paint.White})
		return blowGap
	case view.Shot:
		return s.shoot(e, at)
	case view.Blasted:
		s.blast(to, e.Amount, element(e.Of, art.Ember), at)
	case view.Hurt:
		s.hurt(e, at)
	case view.Blocked:
		s.say("blocked", e.To, widget.Shade(art.Stone, 4), at)
	case view.Healed:
		s.call(callout{at: e.To, text: "+", amount: e.Amount, colour: widget.Shade(art.Leaf, 4), start: at})
		s.rise(to, 8, art.Leaf, at)
	case view.Afflicted:
		s.say(english.Spaced(e.Of), e.To, widget.Shade(art.Violet, 4), at)
	case view.Slain:
		if figure, ok := s.figures[e.Actor]; ok {
			s.add(effect{kind: dying, start: at, life: 320 * time.Millisecond, figure: figure})
		}
		s.burst(to, 14, 60, art.Bone, at)
		if s.View.SlaysBoss(e) {
			school := s.View.Content.SchoolOf(s.View.Content.Species.Get(e.Of))
			s.blast(to, 3, widget.SchoolRamp(school), at)
			s.flourish(school, to, at+blowGap)
		}
	case view.Noticed:
		s.say("!", e.To, widget.Shade(art.Gold, 3), at)
		if a := s.View.ActorAt(e.To); a != nil && a.Rank.IsBoss() {
			s.add(effect{kind: ring, start: at, life: 450 * time.Millisecond, at: to, size: 56, colour: widget.Shade(art.Blood, 3)})
			s.shake(2, at)
		}
	case view.Dawned:
		s.add(effect{kind: glow, start: at, life: 1400 * time.Millisecond, at: hero, size: 14 * art.Tile, colour: widget.Shade(art.Ember, 2).Fade(0.6)})
	case view.Blinked, view.Summoned:
		s.rise(to, 14, art.Violet, at)
		if e.Kind == view.Blinked {
			s.burst(middle(e.From), 12, 40, art.Violet, at)
		}
	case view.Opened, view.Broke, view.Sprung:
		s.burst(to, 9, 36, art.Earth, at)
	case view.Took:
		s.add(effect{kind: prize, start: at, life: 520 * time.Millisecond, at: hero, item: e.Of})
	case view.Used, view.Equipped:
		s.rise(hero, 8, art.Ice, at)
	case view.Fired:
		s.fire(e, at)
	case view.Gained, view.Sealed:
		school := s.View.Content.SchoolOfItem(e.Of)
		s.flourish(school, hero, at)
		s.rise(hero, 36, widget.SchoolRamp(school), at)
		s.add(effect{kind: ring, start: at, life: 500 * time.Millisecond, at: hero, size: 44, colour: widget.Shade(widget.SchoolRamp(school), 3)})
	case view.Phased, view.Warned:
		s.shake(2.5, at)
	}
	return 0
}

func heading(from, to grid.Point) paint.Point {
	step := from.Toward(to).Offset()
	return paint.Pt(float64(step.X), float64(step.Y))
}

// step slides an actor from wherever it is drawn now, unless that is far behind.
func (s *Stage) step(e view.Event, now time.Duration) {
	const farthest = 8 // tiles
	if e.From.Dist(e.To) > farthest {
		return
	}
	lag := paint.Around(paint.Point{}, 2*art.Tile, 2*art.Tile).Clamp(s.behind(e.Actor, now+headStart))
	s.motions = slices.DeleteFunc(s.motions, func(m motion) bool { return m.actor == e.Actor && m.kind == slide })
	s.motions = append(s.motions, motion{slide, e.Actor, now, middle(e.From).Sub(middle(e.To)).Add(lag)})
}

func (s *Stage) shoot(e view.Event, at time.Duration) time.Duration {
	flight := time.Duration(e.From.Dist(e.To)+2) * tileTime
	shot := effect{kind: missile, start: at, life: flight, at: middle(e.From), by: middle(e.To).Sub(middle(e.From))}
	ramp := element(e.Of, art.Bone)
	if shot.colour = widget.Shade(ramp, 3); s.View.Content.Items.Get(e.Of) != nil {
		shot.item = e.Of
	} else if ramp != art.Bone {
		shot.size = 1
		for i := range 10 {
			s.burst(shot.at.Add(shot.by.Mul(float64(i)/10)), 1, 12, ramp, at+flight*time.Duration(i)/10)
		}
	}
	s.add(shot)
	return flight
}

func (s *Stage) blast(at paint.Point, radius int, ramp art.Ramp, start time.Duration) {
	reach := (float64(radius) + 0.6) * art.Tile
	s.add(effect{kind: glow, start: start, life: 300 * time.Millisecond, at: at, size: reach * 1.5, colour: widget.Shade(ramp, 3)})
	s.burst(at, min(7+16*radius, 48), reach*3, ramp, start)
	if radius > 0 {
		s.add(effect{kind: ring, start: start, life: 260 * time.Millisecond, at: at, size: reach, colour: widget.Shade(ramp, 4)})
		s.shake(min(float64(radius)+0.5, 3), start)
	}
}

func (s *Stage) hurt(e view.Event, at time.Duration) {
	sign, colour, away := "", widget.Shade(element(e.Of, art.Bone), 4), paint.Point{}
	if e.Actor == view.HeroID {
		sign, colour = "-", widget.Shade(art.Blood, 3).Bright(1.4)
		s.shake(min(0.5+8*float64(e.Amount)/float64(max(s.View.Hero.Full, 1)), 3), at)
	} else {
		away = heading(s.View.Hero.At, e.To).Mul(2)
	}
	s.motions = append(s.motions, motion{flash, e.Actor, at, away})
	s.call(callout{at: e.To, text: sign, amount: e.Amount, colour: colour, start: at})
	s.burst(middle(e.To), min(4+e.Amount/2, 12), 48, element(e.Of, art.Blood), at)
}

// element returns the colours of an element, or the fallback for anything else.
func element(name string, fallback art.Ramp) art.Ramp {
	switch name {
	case "fire":
		return art.Ember
	case "frost":
		return art.Ice
	case "storm":
		return art.Gold
	case "venom":
		return art.Leaf
	case "acid":
		return art.Teal
	case "shadow":
		return art.Violet
	}
	return fallback
}

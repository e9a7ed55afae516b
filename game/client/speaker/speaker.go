// Package speaker decides what is heard, and keeps an audio device supplied with it.
// All is rendered a little ahead, a slice each frame, and handed over in pieces that
// fade into one another, so a late frame makes a dip and never a click.
package speaker

import (
	"math"
	"slices"

	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/seed"
	"lawfall/gen/sound"
)

// Device plays pieces of sound at given times, adding up those that overlap and
// putting the sum through sound.Limit. Times are in frames.
type Device interface {
	// Now returns the earliest time at which a piece can start, and whether the device is playing.
	Now() (time int, playing bool)
	// Play starts a copy of the piece at a time, or as soon after as it can, and returns when that is.
	Play(time int, piece []sound.Frame) int
}

// Volumes are each from 0 to 1, in steps that sound even.
type Volumes struct{ Effects, Music, Ambience float64 }

func gain(volume float64) float64 {
	volume = min(max(volume, 0), 1)
	return volume * math.Sqrt(volume)
}

const (
	// linger is how long the music of danger outlasts the danger, in frames.
	linger = 3 * sound.Rate
	// mostBursts is how many turns' effects can sound at once, and mostCues how many a frame can start.
	mostBursts, mostCues = 8, 10
)

// Speaker is the game's sound. Until it has a Device it does no work.
type Speaker struct {
	Device Device

	plan    *world.Plan
	scape   *sound.Scape
	backing track
	bursts  []*burst
	cues    []sound.Cue // since the last Update
	chance  *seed.Rand
	piece   []sound.Frame

	mood    sound.Mood // that the last view asked for
	until   int        // when the scape's mood may next calm down
	updated int        // when the last frame was
	gap     int        // and how long after the one before
}

// burst is the effects that began in one frame.
type burst struct {
	sound.Synth
	track
}

// New returns a speaker at the title.
func New() *Speaker {
	s := &Speaker{scape: sound.NewScape(titleTheme()), chance: seed.Seed(0).Child("effects").Rand()}
	s.Begin(nil)
	return s
}

func titleTheme() *sound.Theme { return sound.NewTheme(seed.Seed(0).Child("title")) }

// Begin turns to a world's music, or to the title's if there is no plan.
func (s *Speaker) Begin(plan *world.Plan, music ...content.Music) {
	s.plan, s.until = plan, 0
	if plan == nil {
		s.scape.Theme, s.mood, s.scape.Ambience = titleTheme(), sound.Title, sound.Ambience{Wind: 0.3, Birds: 0.3}
	} else {
		s.scape.Theme = sound.NewTheme(plan.Music(), music...)
	}
}

// Hear takes a new view of the world that was begun, with the events that led to it.
func (s *Speaker) Hear(v *view.View, events []view.Event) {
	if s.Device == nil || s.plan == nil {
		return
	}
	if v.Campaign != nil && v.Law.Plan() != s.plan {
		s.Begin(v.Law.Plan(), v.Content.Music.All...)
	}
	s.mood, s.scape.Ambience = MoodOf(s.plan, v), AmbienceOf(s.plan, v)
	for _, e := range events {
		for _, c := range Cues(v, e) {
			s.cue(c)
		}
	}
}

// Play sounds an effect that belongs to no place, such as a menu's.
func (s *Speaker) Play(name string) { s.cue(sound.Cue{Name: name, Gain: 1}) }

// cue queues an effect. Of several alike only the loudest is kept, and of too many the loudest few.
func (s *Speaker) cue(c sound.Cue) {
	const variety = 6 // percent of pitch, so that no two steps or blows are the same
	c.Detune = float64(s.chance.Between(-variety, variety)) / 100
	if i := slices.IndexFunc(s.cues, func(old sound.Cue) bool { return old.Name == c.Name }); i >= 0 {
		if c.Gain > s.cues[i].Gain {
			s.cues[i] = c
		}
		return
	}
	i := slices.IndexFunc(s.cues, func(old sound.Cue) bool { return old.Gain < c.Gain })
	if i < 0 {
		i = len(s.cues)
	}
	s.cues = slices.Insert(s.cues, i, c)
	s.cues = s.cues[:min(len(s.cues), mostCues)]
}

// Update renders what the device will need next. It is called once a frame.
func (s *Speaker) Update(v Volumes) {
	cues := s.cues
	s.cues = s.cues[:0]
	if s.Device == nil {
		return
	}
	now, playing := s.Device.Now()
	if !playing || v == (Volumes{}) {
		s.bursts = nil
		return
	}
	pace := min(now-s.updated, s.gap) // One long frame is not a slow machine.
	s.updated, s.gap = now, now-s.updated
	s.follow(now)
	s.scape.MusicGain, s.scape.AmbienceGain = gain(v.Music), gain(v.Ambience)
	s.feed(&s.backing, s.scape, now, pace)
	s.start(cues, gain(v.Effects))
	s.bursts = slices.DeleteFunc(s.bursts, func(b *burst) bool {
		s.feed(&b.track, b, now, pace)
		return b.Done() && b.silent()
	})
}

// follow moves the music to the mood of the view, but holds danger through a short lull.
func (s *Speaker) follow(now int) {
	dangerous := s.scape.Mood == sound.Hunted || s.scape.Mood == sound.Arena
	if !dangerous || s.mood >= s.scape.Mood || now >= s.until {
		s.scape.Mood, s.until = s.mood, now+linger
	}
}

// start begins a burst. The more cues it has, the softer each is. When too many bursts
// are sounding the oldest stops, fading with the last piece that the device has of it.
func (s *Speaker) start(cues []sound.Cue, gain float64) {
	const crowding = 0.25
	if len(cues) == 0 || gain == 0 {
		return
	}
	b := new(burst)
	for _, c := range cues {
		c.Gain *= gain / math.Sqrt(1+crowding*float64(len(cues)-1))
		b.Add(s.scape.Theme.Notes(c)...)
	}
	s.bursts = append(s.bursts[max(len(s.bursts)+1-mostBursts, 0):], b)
}

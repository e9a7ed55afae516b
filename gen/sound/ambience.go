package sound

import "lawfall/gen/seed"

// Ambience is what can be heard around the hero. Each part runs from 0, absent, to 1.
type Ambience struct {
	Wind, Rain     float64
	Water, Fire    float64
	Birds, Insects float64 // of the day and of the night
	Bustle         float64 // a town at work
	Cave           float64
	Dread          float64 // far cries, where there is no law
}

// ambienceTime is how many seconds of ambience are planned at once.
const ambienceTime = 1.5

// scatter plans one stretch of ambience.
type scatter struct {
	r     *seed.Rand
	notes []Note
}

func (s *scatter) between(low, high float64) float64 {
	return low + (high-low)*float64(s.r.Below(1000))/1000
}

// bed adds a long swell to each side. Those of one stretch overlap the next's, and never repeat.
func (s *scatter) bed(voice Voice, hertz, gain, drift float64) {
	if gain <= 0 {
		return
	}
	for _, side := range [2]float64{-0.8, 0.8} {
		n := play(voice, hertz*s.between(1-drift, 1+drift), 2*ambienceTime, gain*s.between(1-drift, 1+drift))
		s.notes = append(s.notes, n.swell(ambienceTime*0.8).glide(s.between(-drift, drift)).pan(side))
	}
}

// sometimes adds a call about that many times in a stretch, each at its own time, place and pitch.
func (s *scatter) sometimes(times float64, call ...Note) {
	for ; s.between(0, 1) < times; times-- {
		at, side, pitch, gain := s.between(0, ambienceTime), s.between(-0.9, 0.9), s.between(0.82, 1.2), s.between(0.5, 1)
		for _, n := range call {
			n.Hertz, n.Gain = n.Hertz*pitch, n.Gain*gain
			s.notes = append(s.notes, n.at(at).pan(side))
		}
	}
}

// notes plans the next stretch.
func (a Ambience) notes(r *seed.Rand) []Note {
	s := scatter{r: r}
	s.bed(Wash, 420, 0.1*a.Wind, 0.45)
	s.sometimes(0.4*a.Wind*a.Wind, play(Whistle, 750, 3, 0.09).swell(1.3).glide(0.35))
	s.bed(Wash, 3400, 0.09*a.Rain, 0.08)
	s.sometimes(2*a.Rain, play(Crackle, 2600, 1.4, 0.1).swell(0.4))
	s.sometimes(0.04*a.Rain, play(Hiss, 110, 4, 0.4).swell(0.5).glide(-0.8).flutter(3.3))
	s.bed(Wash, 950, 0.06*a.Water, 0.35)
	s.sometimes(3*a.Water, play(Sine, 520, 0.07, 0.05).glide(0.9))
	s.bed(Wash, 140, 0.11*a.Fire, 0.25)
	s.sometimes(2*a.Fire, play(Crackle, 1900, 0.6, 0.16))

	chirp := play(Sine, 2900, s.between(0.07, 0.14), 0.1).swell(0.02).glide(s.between(-0.5, 0.5))
	s.sometimes(0.8*a.Birds, chirp.run(chirp.Length+0.03, []int{0, 0, 3, -2, 0}[:r.Between(2, 5)]...)...)
	s.sometimes(0.15*a.Birds, play(Flute, 3300, 0.55, 0.045).flutter(21).glide(-0.2))
	s.sometimes(1.3*a.Insects, play(Flute, 4100, 0.16, 0.04).flutter(32).run(0.33, 0, 0, 0)...)
	s.sometimes(0.07*a.Insects, play(Flute, 370, 0.32, 0.06).glide(-0.1).run(0.45, 0, -1)...)

	s.sometimes(3*a.Bustle, play(Whistle, 480, 0.9, 0.11).swell(0.25).flutter(s.between(4, 7)).glide(s.between(-0.4, 0.3)))
	s.sometimes(0.15*a.Bustle, play(Clang, 1250, 0.25, 0.07).run(0.42, 0, 0, 0)...)
	s.bed(Wash, 115, 0.06*a.Cave, 0.2)
	s.sometimes(0.7*a.Cave, play(Sine, 1150, 0.09, 0.16).glide(0.7))
	s.sometimes(0.06*a.Cave, play(Crackle, 700, 0.9, 0.12).swell(0.1))
	s.sometimes(0.1*a.Dread, play(Flute, 440, 2.4, 0.04).swell(0.8).glide(-0.35))
	s.sometimes(0.1*a.Dread, play(Growl, 75, 1.6, 0.04).swell(0.6).glide(-0.3))
	return s.notes
}

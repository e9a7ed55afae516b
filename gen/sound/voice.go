package sound

import (
	"cmp"
	"math"
)

// Voice is an instrument.
type Voice uint8

// The voices.
const (
	Sine    Voice = iota // pure: drums, drops and birds
	Pluck                // a harp's string
	Chime                // a music box
	Clang                // struck metal, with no clear pitch
	Flute                // held, with vibrato
	Horn                 // held, and brighter as it grows louder
	Pad                  // held and slow, for chords
	Bass                 // round, with enough overtones for a small speaker
	Growl                // rough and low
	Hiss                 // a wide band of noise
	Whistle              // a narrow one
	Wash                 // a wide band, held
	Crackle              // sparse clicks
	Pipe                 // a bone flute: hollow and unsteady
	Wood                 // a struck log
	Reed                 // held and nasal
	Hum                  // low voices
	Square               // held and hollow, with no vibrato
	Saw                  // bright, and closing as it dies
	Glass                // a long, pure ring
	Wire                 // held, thin and wavering
)

// Pitched reports whether the voice is one that melody and harmony are played on.
func (v Voice) Pitched() bool { return v >= Pluck && v <= Bass && v != Clang || v >= Pipe }

// timbre is how a voice is made: from noise if it has a band, and else, Pluck aside,
// from one sine wave that bends the phase of another.
type timbre struct {
	attack  float64 // seconds
	held    bool    // sustains, where others die away from the start
	ratio   float64 // of the bending wave's pitch to the note's
	bend    float64 // radians, at full loudness
	vibrato float64 // as a share of the pitch
	band    float64 // width, as a share of the centre
}

var timbres = [...]timbre{
	Sine:    {},
	Pluck:   {},
	Chime:   {ratio: 4, bend: 0.7},
	Clang:   {ratio: 2.76, bend: 1.5},
	Flute:   {attack: 0.06, held: true, ratio: 1, bend: 0.55, vibrato: 0.004},
	Horn:    {attack: 0.04, held: true, ratio: 1, bend: 1.6, vibrato: 0.002},
	Pad:     {attack: 0.6, held: true, ratio: 1, bend: 1.1},
	Bass:    {attack: 0.008, ratio: 1, bend: 1.4},
	Growl:   {attack: 0.02, held: true, ratio: 0.71, bend: 2.6, vibrato: 0.02},
	Hiss:    {band: 0.9},
	Whistle: {band: 0.14},
	Wash:    {attack: 0.05, held: true, band: 1},
	Crackle: {held: true, band: 0.5},
	Pipe:    {attack: 0.09, held: true, ratio: 2, bend: 0.45, vibrato: 0.009},
	Wood:    {ratio: 3, bend: 1},
	Reed:    {attack: 0.03, held: true, ratio: 3, bend: 1.5, vibrato: 0.003},
	Hum:     {attack: 0.25, held: true, ratio: 2, bend: 0.8, vibrato: 0.005},
	Square:  {attack: 0.006, held: true, ratio: 2, bend: 1.3},
	Saw:     {attack: 0.004, ratio: 1, bend: 3},
	Glass:   {ratio: 7, bend: 0.35},
	Wire:    {attack: 0.12, held: true, ratio: 5, bend: 0.3, vibrato: 0.012},
}

// sounding is a note being played.
type sounding struct {
	Note
	age   float64 // seconds; negative until it starts
	level float64 // of the envelope when the last block ended
	fade  float64 // falls from 1 once the note is cut short
	cut   bool

	phase, bender uint32
	static        uint32    // the state of its noise; never 0
	low, mid      float64   // its filter's memory
	wire          []float64 // one period of a string
	along         int
}

// envelope returns the note's loudness now, from 0 to 1.
func (s *sounding) envelope() float64 {
	t := &timbres[s.Voice]
	attack := min(cmp.Or(s.Attack, t.attack, blockTime), s.Length/2)
	if s.age < attack {
		x := s.age / attack
		return x * x * (3 - 2*x)
	}
	spent := min((s.age-attack)/(s.Length-attack), 1)
	switch left := 1 - spent; {
	case t.held:
		left = 1 - spent*spent*spent
		return left * left
	case s.Voice == Pluck:
		return left * left // The string dies away by itself as well.
	default:
		return left * left * left
	}
}

// sine is within a thousandth of the sine of a phase, in which 2^32 is a whole turn.
func sine(phase uint32) float64 {
	x := float64(int32(phase)) * (1.0 / (1 << 31))
	y := 4 * x * (1 - math.Abs(x))
	return y * (0.775 + 0.225*math.Abs(y))
}

// turns converts whole turns to a phase.
func turns(t float64) uint32 { return uint32(int64(t * (1 << 32))) }

// scramble steps a xorshift generator.
func scramble(x uint32) uint32 {
	x ^= x << 13
	x ^= x >> 17
	return x ^ x<<5
}

// wave fills a block with the note's next samples, at full loudness.
func (s *sounding) wave(out *[Block]float64) {
	const vibratoRate = 5.2 // hertz
	t, hertz := &timbres[s.Voice], s.Hertz
	if s.Glide != 0 {
		hertz *= math.Exp2(s.Glide * s.age / s.Length)
	}
	switch {
	case s.Voice == Pluck:
		s.ring(out)
	case t.band > 0:
		s.noise(out, min(hertz, Rate/3), t.band)
	default:
		s.tone(out, hertz*(1+t.vibrato*sine(turns(s.age*vibratoRate))), t)
	}
}

func (s *sounding) tone(out *[Block]float64, hertz float64, t *timbre) {
	step, benderStep := turns(hertz/Rate), turns(hertz*t.ratio/Rate)
	phase, bender, depth := s.phase, s.bender, t.bend*s.level*(1<<32)/(2*math.Pi)
	for i := range out {
		out[i] = sine(phase + uint32(int64(depth*sine(bender))))
		phase, bender = phase+step, bender+benderStep
	}
	s.phase, s.bender = phase, bender
}

// noise is static through a state-variable filter, made equally strong at any pitch.
func (s *sounding) noise(out *[Block]float64, hertz, band float64) {
	const clickOdds = 256 // samples to a click
	g := math.Tan(math.Pi * hertz / Rate)
	a := 1 / (1 + g*(g+band))
	gain, sparse := 0.6*math.Sqrt(band/g), uint32(0)
	if s.Voice == Crackle {
		gain, sparse = 0.7/(g*a), clickOdds-1
	}
	static, low, mid := s.static, s.low, s.mid
	for i := range out {
		in := 0.0
		if static = scramble(static); static&sparse == 0 {
			in = float64(int32(static)) * (1.0 / (1 << 31))
		}
		pass := a * (mid + g*(in-low))
		mid, low = 2*pass-mid, low+2*g*pass
		out[i] = pass * gain
	}
	s.static, s.low, s.mid = static, low, mid
}

// ring is a Karplus-Strong string. Averaging dulls it on each trip round the wire,
// and an all-pass filter adds the part of a sample that puts it in tune.
func (s *sounding) ring(out *[Block]float64) {
	period := Rate/s.Hertz - 0.5
	if s.wire == nil {
		s.pluck(int(period - 0.3))
	}
	part := period - float64(len(s.wire))
	tuning := (1 - part) / (1 + part)
	wire, along, last, held := s.wire, s.along, s.low, s.mid
	for i := range out {
		here := wire[along]
		mean := (here + last) / 2
		tuned := tuning*mean + held
		wire[along], held, last, out[i] = tuned, mean-tuning*tuned, here, mean
		if along++; along == len(wire) {
			along = 0
		}
	}
	s.along, s.low, s.mid = along, last, held
}

// pluck draws the string aside near one end, a little roughly, and centres it on zero.
func (s *sounding) pluck(length int) {
	const where, roughness = 0.14, 0.5
	s.wire = make([]float64, length)
	var rough, sum float64
	for i := range s.wire {
		s.static = scramble(s.static)
		rough += (float64(int32(s.static))/(1<<31) - rough) / 3
		x := float64(i) / float64(length)
		s.wire[i] = 2*min(x/where, (1-x)/(1-where)) + roughness*rough
		sum += s.wire[i]
	}
	for i := range s.wire {
		s.wire[i] -= sum / float64(length)
	}
}

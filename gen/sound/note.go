// Package sound makes all that the game sounds like, as plain samples. Effects,
// ambience and music are each a list of notes, which one small synthesiser plays.
// Nothing is rendered before it is asked for, and any amount can be asked for at a time.
package sound

import "math"

const (
	// Rate is the frames in a second.
	Rate = 32000
	// Block is the frames between changes of pitch or loudness. Sound is rendered in whole blocks.
	Block = 64

	blockTime = float64(Block) / Rate // seconds
)

// Frame is one sample for each ear, left first. Full scale is 1.
type Frame [2]float32

// Note is one sound from one voice. It always starts and ends in silence.
type Note struct {
	Voice   Voice
	At      float64 // seconds from now
	Length  float64 // seconds
	Hertz   float64 // the pitch, or the centre of a band of noise
	Gain    float64
	Attack  float64 // seconds to full loudness, if not the voice's own
	Glide   float64 // octaves that the pitch moves over the length
	Flutter float64 // pulses of loudness a second
	Pan     float64 // from -1, left, to 1
	Part    Part    // in music
}

// Part is a line of an arrangement.
type Part uint8

// The parts, from the ground up.
const (
	Chords Part = iota
	BassLine
	Harp
	Drums
	Melody
)

// play returns a plain note, which the methods below can bend.
func play(voice Voice, hertz, length, gain float64) Note {
	return Note{Voice: voice, Hertz: hertz, Length: length, Gain: gain}
}

func (n Note) at(seconds float64) Note    { n.At += seconds; return n }
func (n Note) swell(seconds float64) Note { n.Attack = seconds; return n }
func (n Note) glide(octaves float64) Note { n.Glide = octaves; return n }
func (n Note) flutter(rate float64) Note  { n.Flutter = rate; return n }
func (n Note) pan(side float64) Note      { n.Pan = side; return n }

// run repeats a note at even gaps, in seconds, moved each time by so many semitones.
func (n Note) run(gap float64, semitones ...int) (notes []Note) {
	for i, s := range semitones {
		next := n.at(gap * float64(i))
		next.Hertz *= interval(s)
		notes = append(notes, next)
	}
	return notes
}

// middleC is the pitch, in hertz, from which keys are counted.
const middleC = 261.6256

func interval(semitones int) float64 { return math.Exp2(float64(semitones) / 12) }

// Knee is the level up to which Limit changes nothing.
const Knee = 0.7

// Limit bends loud samples smoothly, so that no sum of sounds reaches full scale.
func Limit(x float32) float32 {
	const room = 0.97 - Knee
	over := math.Abs(float64(x)) - Knee
	if over <= 0 {
		return x
	}
	return float32(math.Copysign(Knee+room*over/(room+over), float64(x)))
}

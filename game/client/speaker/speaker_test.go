package speaker_test

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"lawfall/game/client/speaker"
	"lawfall/game/view"
	"lawfall/gen/sound"
)

const frame = sound.Rate / 60

// ear listens to a speaker through a tape.
type ear struct {
	*speaker.Speaker
	tape
	heard []sound.Frame
}

func listen() *ear {
	e := &ear{Speaker: speaker.New()}
	e.Device = &e.tape
	e.wait(1)
	return e
}

// tape notes the largest piece that it is given.
type tape struct {
	speaker.Tape
	largest int
}

func (t *tape) Play(time int, piece []sound.Frame) int {
	t.largest = max(t.largest, len(piece))
	return t.Tape.Play(time, piece)
}

// wait lets the device play on while the game does nothing.
func (e *ear) wait(frames int) {
	bytes := make([]byte, frames*speaker.FrameBytes)
	_, _ = e.Read(bytes)
	played := make([]sound.Frame, frames)
	_, _ = binary.Decode(bytes, binary.LittleEndian, played)
	e.heard = append(e.heard, played...)
}

// run plays that many of the game's frames, and returns what was heard.
func (e *ear) run(frames int, v speaker.Volumes) []sound.Frame {
	from := len(e.heard)
	for range frames {
		e.Update(v)
		e.wait(frame)
	}
	return e.heard[from:]
}

func peak(frames []sound.Frame) (most float64) {
	for _, f := range frames {
		most = max(most, math.Abs(float64(f[0])), math.Abs(float64(f[1])))
	}
	return most
}

func jump(frames []sound.Frame) (most float64) {
	for i := 1; i < len(frames); i++ {
		most = max(most, math.Abs(float64(frames[i][0]-frames[i-1][0])))
	}
	return most
}

func TestUnevenFramesAndShortStallsChangeNoSample(t *testing.T) {
	music, steady, uneven := speaker.Volumes{Music: 1}, listen(), listen()
	steady.run(400, music)
	uneven.run(40, music)
	for _, stall := range []int{1, 3000, 17, sound.Rate / 3, 900, 5000} {
		uneven.wait(stall)
		uneven.run(40, music)
	}
	for i, f := range uneven.heard {
		if math.Abs(float64(f[0]-steady.heard[i][0])) > 1e-6 {
			t.Fatalf("frame %d is %v, and %v with no stalls", i, f, steady.heard[i])
		}
	}
	if peak(steady.heard) < 0.1 || uneven.largest > sound.Rate/8 {
		t.Errorf("the peak is %v, and one frame rendered %d samples", peak(steady.heard), uneven.largest)
	}
}

func TestSlowFramesLeaveNoGaps(t *testing.T) {
	e := listen()
	for range 20 {
		e.Update(speaker.Volumes{Music: 1})
		e.wait(sound.Rate / 4)
	}
	for part := range slices.Chunk(e.heard[sound.Rate+1:], sound.Block) {
		if peak(part) == 0 {
			t.Fatal("at four frames a second, the music stops and starts")
		}
	}
}

func TestALongStallOrMutingFadesWithNoClick(t *testing.T) {
	music, steady, broken := speaker.Volumes{Music: 1}, listen(), listen()
	steady.run(600, music)
	for range 6 {
		broken.run(31, music)
		broken.wait(sound.Rate)
		broken.run(23, music)
		broken.run(27, speaker.Volumes{})
		if left := peak(broken.run(10, speaker.Volumes{})); left != 0 {
			t.Fatalf("muted, the peak is still %v", left)
		}
	}
	if got, usual := jump(broken.heard), jump(steady.heard); got > usual*1.1 || got == 0 {
		t.Errorf("the wave jumps by %v, and by %v when unbroken", got, usual)
	}
}

func TestAnEffectIsPromptAndFollowsItsVolume(t *testing.T) {
	at := func(volume float64) float64 {
		e, v := listen(), speaker.Volumes{Effects: volume, Ambience: 1e-9}
		e.run(30, v)
		e.Speaker.Play("hurt")
		return peak(e.run(1, v))
	}
	if off, half, full := at(0), at(0.5), at(1); off > 1e-6 || half < 0.05 || full < 2*half {
		t.Errorf("in its first frame, a blow peaks at %v, %v and %v", off, half, full)
	}
}

func TestEverythingAtOnceNeverClips(t *testing.T) {
	e := listen()
	for range 60 {
		for _, name := range slices.Concat([]string{"blast", "died", "slain boss", "phase"}, sound.Effects()) {
			e.Speaker.Play(name)
		}
		e.run(1, speaker.Volumes{Effects: 1, Music: 1, Ambience: 1})
	}
	if most := peak(e.heard); most >= 1 || most < sound.Knee {
		t.Errorf("the peak is %v", most)
	}
}

func TestWithNoDeviceNothingIsRenderedOrPilesUp(t *testing.T) {
	g, unread := newGame(), new(speaker.Tape)
	for _, d := range []speaker.Device{nil, unread} {
		s, v := speaker.New(), g.View()
		s.Device = d
		s.Begin(g.Plan)
		for range 1000 {
			s.Hear(v, []view.Event{{Kind: view.Blasted}})
			s.Update(speaker.Volumes{Effects: 1, Music: 1})
		}
	}
	bytes := make([]byte, sound.Rate*speaker.FrameBytes)
	if _, _ = unread.Read(bytes); slices.Max(bytes) != 0 {
		t.Error("a device that was not playing was given sound")
	}
}

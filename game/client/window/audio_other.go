//go:build !js

package window

import (
	"time"

	"github.com/ebitengine/oto/v3"

	"lawfall/game/client/speaker"
	"lawfall/gen/sound"
)

// soundCard is a tape that the system's audio reads. It uses Oto, the driver under Ebitengine's
// audio package, since that package ends the game when the device is missing or fails.
// Here the tape is then never read, and the game plays on in silence.
type soundCard struct {
	speaker.Tape
	player *oto.Player // would stop if it were collected
}

// Read gives a little at a time. Oto reads until its buffer is full, and with whole
// buffers it would hold up to two, which would make every effect late.
func (c *soundCard) Read(out []byte) (int, error) {
	const sip = 256 // frames
	return c.Tape.Read(out[:min(len(out), sip*speaker.FrameBytes)])
}

// openAudio returns at once, and looks for the device in the background.
func openAudio() speaker.Device {
	const (
		latency  = 50 * time.Millisecond
		buffered = 1792 // frames; more than the device takes at once
	)
	card := new(soundCard)
	go func() {
		context, ready, err := oto.NewContext(&oto.NewContextOptions{
			SampleRate: sound.Rate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: latency, ApplicationName: "Lawfall",
		})
		if err != nil {
			return
		}
		if <-ready; context.Err() == nil {
			card.player = context.NewPlayer(card)
			card.player.SetBufferSize(buffered * speaker.FrameBytes)
			card.player.Play()
		}
	}()
	return card
}

package window

import (
	"encoding/binary"
	"math"
	"syscall/js"

	"lawfall/game/ui/speaker"
	"lawfall/gen/sound"
)

// webAudio schedules pieces on the browser's audio thread. Ebitengine's own driver asks
// the page for samples 20 ms before it needs them, so any long frame would pop.
type webAudio struct {
	context, input js.Value
	wake           js.Func
	woken          bool
	bytes          []byte
}

// openAudio returns a device that starts at the player's first gesture, as browsers require.
func openAudio() speaker.Device {
	if !js.Global().Get("AudioContext").Truthy() {
		return nil
	}
	w := new(webAudio)
	w.wake = js.FuncOf(func(js.Value, []js.Value) any {
		if w.woken = true; !w.context.Truthy() {
			w.open()
		}
		if !w.running() { // A phone call, for one, suspends it again.
			w.context.Call("resume")
		}
		return nil
	})
	// These come after the press that they end, so opening the device never delays a command.
	for _, gesture := range []string{"keyup", "mouseup", "touchend"} {
		js.Global().Call("addEventListener", gesture, w.wake, true)
	}
	return w
}

// open makes the context, with sound.Limit as its last stage.
func (w *webAudio) open() {
	const loudest, points = 4, 1025 // the span of the limiter's curve, in full scales either way
	global := js.Global()
	w.context = global.Get("AudioContext").New(map[string]any{"sampleRate": sound.Rate})
	curve := w.floats(points, func(i int) float32 { return sound.Limit(loudest * (2*float32(i)/(points-1) - 1)) })
	limiter := global.Get("WaveShaperNode").New(w.context, map[string]any{"curve": curve})
	w.input = global.Get("GainNode").New(w.context, map[string]any{"gain": 1.0 / loudest})
	w.input.Call("connect", limiter).Call("connect", w.context.Get("destination"))
}

func (w *webAudio) running() bool {
	return w.context.Truthy() && w.context.Get("state").String() == "running"
}

// floats returns a Float32Array of n values.
func (w *webAudio) floats(n int, value func(int) float32) js.Value {
	w.bytes = w.bytes[:0]
	for i := range n {
		w.bytes = binary.LittleEndian.AppendUint32(w.bytes, math.Float32bits(value(i)))
	}
	array := js.Global().Get("Uint8Array").New(len(w.bytes))
	js.CopyBytesToJS(array, w.bytes)
	return js.Global().Get("Float32Array").New(array.Get("buffer"))
}

// Now implements speaker.Device.
func (w *webAudio) Now() (time int, playing bool) {
	if !w.woken { // A gamepad's button sends no event, and a click may have come before the game loaded.
		if user := js.Global().Get("navigator").Get("userActivation"); user.Truthy() && user.Get("hasBeenActive").Bool() {
			const afterThePress = 250 // milliseconds
			w.woken = true
			js.Global().Call("setTimeout", w.wake, afterThePress)
		}
	}
	if !w.running() {
		return 0, false
	}
	return w.soonest(), true
}

// soonest allows for what the audio thread renders before it sees a new piece.
func (w *webAudio) soonest() int {
	const margin = sound.Rate / 64 // frames
	return int(w.context.Get("currentTime").Float()*sound.Rate) + margin
}

// Play implements speaker.Device.
func (w *webAudio) Play(time int, piece []sound.Frame) int {
	buffer := w.context.Call("createBuffer", 2, len(piece), sound.Rate)
	for ear := range 2 {
		buffer.Call("copyToChannel", w.floats(len(piece), func(i int) float32 { return piece[i][ear] }), ear)
	}
	source := w.context.Call("createBufferSource")
	source.Set("buffer", buffer)
	source.Call("connect", w.input)
	time = max(time, w.soonest())
	source.Call("start", float64(time)/sound.Rate)
	return time
}

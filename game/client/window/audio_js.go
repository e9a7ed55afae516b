package window

import (
	"slices"
	"syscall/js"
	"unsafe"

	"lawfall/game/client/speaker"
	"lawfall/gen/sound"
)

// webAudio schedules pieces on the browser's audio thread. Ebitengine's own driver asks
// the page for samples 20 ms before it needs them, so any long frame would pop.
type webAudio struct {
	context, input js.Value
	wake           js.Func
	woken          bool
	channel        []float32
	array, bytes   js.Value // two views of one buffer
	room           int      // for that many samples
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
	curve := make([]any, points)
	for i := range curve {
		curve[i] = sound.Limit(loudest * (2*float32(i)/(points-1) - 1))
	}
	limiter := global.Get("WaveShaperNode").New(w.context, map[string]any{"curve": curve})
	w.input = global.Get("GainNode").New(w.context, map[string]any{"gain": 1.0 / loudest})
	w.input.Call("connect", limiter).Call("connect", w.context.Get("destination"))
}

func (w *webAudio) running() bool {
	return w.context.Truthy() && w.context.Get("state").String() == "running"
}

// floats returns a Float32Array that begins with the values, which is good until the next call.
func (w *webAudio) floats(values []float32) js.Value {
	if len(values) > w.room {
		w.room = 2 * len(values)
		w.array = js.Global().Get("Float32Array").New(w.room)
		w.bytes = js.Global().Get("Uint8Array").New(w.array.Get("buffer"))
	}
	js.CopyBytesToJS(w.bytes, unsafe.Slice((*byte)(unsafe.Pointer(&values[0])), 4*len(values)))
	return w.array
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
	w.channel = slices.Grow(w.channel[:0], len(piece))[:len(piece)]
	for ear := range 2 {
		for i := range piece {
			w.channel[i] = piece[i][ear]
		}
		buffer.Call("copyToChannel", w.floats(w.channel), ear) // It takes only as many as fit.
	}
	source := w.context.Call("createBufferSource")
	source.Set("buffer", buffer)
	source.Call("connect", w.input)
	time = max(time, w.soonest())
	source.Call("start", float64(time)/sound.Rate)
	return time
}

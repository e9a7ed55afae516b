package twin

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"lawfall/game"
	"lawfall/game/client/input"
	"lawfall/web/chromium"
)

// rusher plays a list of steps from inside the page. A step is pointer events, which all fall in
// one frame, a state of the gamepad, or milliseconds to let pass on the game's own clock.
const rusher = `async (steps) => {
  const before = window.lawfallUpdated, canvas = document.querySelector("canvas");
  let tell = () => {};
  window.lawfallUpdated = (game) => { before?.(game); tell(game); };
  const update = (until = () => true) => new Promise((done) => (tell = (game) => until(game) && done(game)));
  for (const { Touches, Pad, Rest } of steps) {
    for (const { Type, X, Y } of Touches ?? []) {
      canvas.dispatchEvent(new PointerEvent(Type, { pointerType: "touch", pointerId: 1, clientX: X, clientY: Y, bubbles: true }));
    }
    padStates.push(...(Pad ?? []));
    const { ms } = await update((game) => game.unread === 0 && padStates.length === 0);
    if (Rest) await update((game) => game.ms > ms + Rest);
  }
  window.lawfallUpdated = before;
  window.rushed = true;
}`

type step struct {
	Touches []touchEvent
	Pad     []map[string]float64
	Rest    int
}

type touchEvent struct {
	Type string
	X, Y float64
}

// Rush gives a finger's or a gamepad's commands to the page as fast as it takes them, from a script in it.
func (t *Twin) Rush(commands []game.Command) {
	const patience = 550 // milliseconds, by when a press is neither part of a flurry nor of a double click
	steps, last := []step{{}}, t.Now
	t.Watch = func(signals []input.Signal) {
		open := &steps[len(steps)-1]
		for _, s := range signals {
			switch at := s.At.Mul(1 / t.Display.Scale); s.Kind {
			case input.Tilt:
				open.Pad = append(open.Pad, map[string]float64{"x": s.At.X, "y": s.At.Y})
			case input.Down:
				open.Pad = append(open.Pad, map[string]float64{"button": float64(slices.Index(padButtons, s.Control))})
			case input.Up:
				open.Pad = append(open.Pad, map[string]float64{})
			default:
				kind := map[input.Change]string{input.PointerDown: "pointerdown", input.PointerMove: "pointermove", input.PointerUp: "pointerup"}[s.Kind]
				open.Touches = append(open.Touches, touchEvent{kind, at.X, at.Y})
			}
		}
		if t.Now-last >= time.Second {
			open.Rest = patience
		}
		if last, t.Frame.Atlas.Uploads = t.Now, nil; len(signals) == 0 || t.Survey().Cursor != nil { // The camera must catch up.
			steps = append(steps, step{})
		}
	}
	for chunk := range slices.Chunk(commands, 40) {
		for _, cmd := range chunk {
			t.Give(cmd)
		}
		list, _ := json.Marshal(steps) // It is plain data.
		chromium.Eval[bool](t.Tab, fmt.Sprintf("window.rushed = false, (%s)(%s), true", rusher, list))
		if t.Tab.Wait("rushed"); t.Tab.Status().Turn != t.Status().Turn {
			break // They are out of step, which the caller will find.
		}
		steps = []step{{}}
	}
	t.Watch = t.forward
}

package openxr

import (
	"strings"

	"lawfall/game/client/paint"
	"lawfall/game/client/xr/rig"
)

// The actions after those of the buttons.
const (
	stick = rig.Buttons + iota
	pad
	vibration
	actionCount
)

// actionNames are what a runtime's own rebinding screen shows.
var actionNames = [actionCount]string{
	rig.Trigger: "Trigger", rig.Grip: "Grip", rig.PadClick: "Trackpad click", rig.StickClick: "Stick click",
	rig.Lower: "A or X", rig.Upper: "B or Y", rig.Menu: "Menu", stick: "Stick", pad: "Trackpad", vibration: "Vibration",
}

// profiles gives each action's input on each kind of controller: one for both hands,
// or the left's and the right's. A runtime fits other controllers to one of these.
var profiles = [...]struct {
	name   string
	inputs [actionCount]string
}{
	{"oculus/touch_controller", [actionCount]string{
		rig.Trigger: "trigger/value", rig.Grip: "squeeze/value", stick: "thumbstick", rig.StickClick: "thumbstick/click",
		rig.Lower: "x/click|a/click", rig.Upper: "y/click|b/click", rig.Menu: "menu/click|",
	}},
	{"valve/index_controller", [actionCount]string{
		rig.Trigger: "trigger/click", stick: "thumbstick", rig.StickClick: "thumbstick/click",
		rig.Lower: "a/click", rig.Upper: "b/click",
		rig.Grip: "squeeze/force", // Its squeeze/value is on whenever it is held.
	}},
	{"htc/vive_controller", [actionCount]string{
		rig.Trigger: "trigger/click", rig.Grip: "squeeze/click", pad: "trackpad", rig.PadClick: "trackpad/click", rig.Menu: "menu/click",
	}},
	{"microsoft/motion_controller", [actionCount]string{
		rig.Trigger: "trigger/value", rig.Grip: "squeeze/click", stick: "thumbstick", rig.StickClick: "thumbstick/click",
		pad: "trackpad", rig.PadClick: "trackpad/click", rig.Menu: "menu/click",
	}},
}

var handPaths = [2]string{rig.Left: "/user/hand/left", rig.Right: "/user/hand/right"}

// controls is the runtime's handles for the controllers.
type controls struct {
	set     handle
	hands   [2]handle
	actions [actionCount]handle
}

func (s *session) path(name string) (path handle) {
	s.do("xrStringToPath", s.instance, text(name), &path)
	return path
}

func (s *session) createControls() {
	c := &s.controls
	set := actionSetCreateInfo{header: header{kind: typeActionSetCreateInfo}}
	copy(set.actionSetName[:], "play")
	copy(set.localizedActionSetName[:], "Play")
	s.do("xrCreateActionSet", s.instance, &set, &c.set)
	c.hands = [2]handle{s.path(handPaths[rig.Left]), s.path(handPaths[rig.Right])}
	for action, name := range actionNames {
		info := actionCreateInfo{
			header: header{kind: typeActionCreateInfo}, actionType: actionType(rig.Button(action)),
			countSubactionPaths: uint32(len(c.hands)), subactionPaths: pin(&s.library, &c.hands[0]),
		}
		copy(info.actionName[:], strings.ReplaceAll(strings.ToLower(name), " ", "_"))
		copy(info.localizedActionName[:], name)
		s.do("xrCreateAction", c.set, &info, &c.actions[action])
	}
	for _, profile := range profiles {
		s.suggest(profile.name, profile.inputs)
	}
	s.do("xrAttachSessionActionSets", s.handle, &sessionActionSetsAttachInfo{header{kind: typeSessionActionSetsAttachInfo}, 1, pin(&s.library, &c.set)})
}

func actionType(action rig.Button) uint32 {
	switch action {
	case stick, pad:
		return actionTypeVector2fInput
	case vibration:
		return actionTypeVibrationOutput
	}
	return actionTypeBooleanInput
}

func (s *session) suggest(profile string, inputs [actionCount]string) {
	var bindings []actionSuggestedBinding
	for side, hand := range handPaths {
		bindings = append(bindings, actionSuggestedBinding{s.controls.actions[vibration], s.path(hand + "/output/haptic")})
		for action, both := range inputs {
			each := strings.Split(both, "|")
			if input := each[side%len(each)]; input != "" {
				bindings = append(bindings, actionSuggestedBinding{s.controls.actions[action], s.path(hand + "/input/" + input)})
			}
		}
	}
	const function = "xrSuggestInteractionProfileBindings"
	info := interactionProfileSuggestedBinding{
		header{kind: typeInteractionProfileSuggestedBinding}, s.path("/interaction_profiles/" + profile),
		uint32(len(bindings)), pin(&s.library, &bindings[0]),
	}
	if result := s.try(function, s.instance, &info); result != errorPathUnsupported { // The other profiles may yet serve.
		s.judge(function, result)
	}
}

// hands reads the controllers. Without focus, they are at rest.
func (s *session) hands() (hands [2]rig.Hand) {
	if s.state != sessionStateFocused {
		return hands
	}
	active := pin(&s.library, &activeActionSet{actionSet: s.controls.set})
	s.do("xrSyncActions", s.handle, &actionsSyncInfo{header{kind: typeActionsSyncInfo}, 1, active})
	for side := range hands {
		for button := range rig.Buttons {
			state := actionStateBoolean{header: header{kind: typeActionStateBoolean}}
			s.do("xrGetActionStateBoolean", s.handle, s.asking(button, side), &state)
			hands[side].Down[button] = state.currentState != 0
		}
		hands[side].Stick, hands[side].Pad = s.axes(stick, side), s.axes(pad, side)
	}
	return hands
}

func (s *session) asking(action rig.Button, side int) *actionStateGetInfo {
	return &actionStateGetInfo{header{kind: typeActionStateGetInfo}, s.controls.actions[action], s.controls.hands[side]}
}

func (s *session) axes(action rig.Button, side int) paint.Point {
	state := actionStateVector2f{header: header{kind: typeActionStateVector2f}}
	s.do("xrGetActionStateVector2f", s.handle, s.asking(action, side), &state)
	return paint.Pt(float64(state.currentState.x), -float64(state.currentState.y)) // OpenXR's Y is up.
}

// shake passes on any pulses. Those that come without focus are dropped.
func (s *session) shake() {
	var pulses [2]rig.Pulse
	s.headset.with(func() { pulses, s.headset.pulses = s.headset.pulses, pulses })
	for side, pulse := range pulses {
		if pulse.Strength > 0 && s.state == sessionStateFocused {
			s.do("xrApplyHapticFeedback", s.handle,
				&hapticActionInfo{header{kind: typeHapticActionInfo}, s.controls.actions[vibration], s.controls.hands[side]},
				&hapticVibration{header: header{kind: typeHapticVibration}, duration: pulse.Lasts.Nanoseconds(), amplitude: pulse.Strength})
		}
	}
}

package openxr

import (
	"strings"

	"lawfall/game/client/paint"
	"lawfall/game/client/xr/clib"
	"lawfall/game/client/xr/rig"
)

// The actions after those of the buttons.
const (
	stick = rig.Buttons + iota
	pad
	aim
	vibration
	actionCount
)

// actionNames are what a runtime's own rebinding screen shows.
var actionNames = [actionCount]string{
	rig.Trigger: "Trigger", rig.Grip: "Grip", rig.PadClick: "Trackpad click", rig.StickClick: "Stick click",
	rig.Lower: "A or X", rig.Upper: "B or Y", rig.Menu: "Menu", stick: "Stick", pad: "Trackpad", aim: "Pointer", vibration: "Vibration",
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
	{"khr/simple_controller", [actionCount]string{rig.Trigger: "select/click", rig.Menu: "menu/click"}},
	// A hand half closes whenever it pinches, so its grasp is no grip. It holds the table by the rim.
	{handProfile, [actionCount]string{rig.Trigger: "aim_activate_ext/value"}},
}

// Bare hands, where a runtime offers them.
const handExtension, handProfile = "XR_EXT_hand_interaction", "ext/hand_interaction_ext"

var handPaths = [2]string{rig.Left: "/user/hand/left", rig.Right: "/user/hand/right"}

// controls is the runtime's handles for the controllers.
type controls struct {
	set     handle
	hands   [2]handle
	aims    [2]handle // spaces
	actions [actionCount]handle
}

func (s *session) path(name string) (path handle) {
	s.do("xrStringToPath", s.instance, clib.Text(name), &path)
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
			countSubactionPaths: uint32(len(c.hands)), subactionPaths: clib.Pin(&s.Library, &c.hands[0]),
		}
		copy(info.actionName[:], strings.ReplaceAll(strings.ToLower(name), " ", "_"))
		copy(info.localizedActionName[:], name)
		s.do("xrCreateAction", c.set, &info, &c.actions[action])
	}
	for _, profile := range profiles {
		if profile.name != handProfile || s.bareHands {
			s.suggest(profile.name, profile.inputs)
		}
	}
	for side, hand := range c.hands {
		s.do("xrCreateActionSpace", s.handle, &actionSpaceCreateInfo{header{kind: typeActionSpaceCreateInfo}, c.actions[aim], hand, posef{orientation: quaternionf{W: 1}}}, &c.aims[side])
	}
	s.do("xrAttachSessionActionSets", s.handle, &sessionActionSetsAttachInfo{header{kind: typeSessionActionSetsAttachInfo}, 1, clib.Pin(&s.Library, &c.set)})
}

func actionType(action rig.Button) uint32 {
	switch action {
	case stick, pad:
		return actionTypeVector2fInput
	case aim:
		return actionTypePoseInput
	case vibration:
		return actionTypeVibrationOutput
	}
	return actionTypeBooleanInput
}

func (s *session) suggest(profile string, inputs [actionCount]string) {
	var bindings []actionSuggestedBinding
	inputs[aim] = "aim/pose"
	for side, hand := range handPaths {
		if profile != handProfile {
			bindings = append(bindings, actionSuggestedBinding{s.controls.actions[vibration], s.path(hand + "/output/haptic")})
		}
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
		uint32(len(bindings)), clib.Pin(&s.Library, &bindings[0]),
	}
	if result := s.try(function, s.instance, &info); result != errorPathUnsupported { // The other profiles may yet serve.
		s.judge(function, result)
	}
}

// hands reads the controllers. Without focus, they are at rest.
func (s *session) hands(at int64) (hands [2]rig.Hand) {
	if s.state != sessionStateFocused {
		return hands
	}
	active := clib.Pin(&s.Library, &activeActionSet{actionSet: s.controls.set})
	s.do("xrSyncActions", s.handle, &actionsSyncInfo{header{kind: typeActionsSyncInfo}, 1, active})
	for side := range hands {
		for button := range rig.Buttons {
			state := actionStateBoolean{header: header{kind: typeActionStateBoolean}}
			s.do("xrGetActionStateBoolean", s.handle, s.asking(button, side), &state)
			hands[side].Down[button] = state.currentState != 0
			if button == rig.Grip {
				hands[side].Bare = state.isActive == 0
			}
		}
		hands[side].Stick, hands[side].Pad, hands[side].Aim = s.axes(stick, side), s.axes(pad, side), s.locate(s.controls.aims[side], at)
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

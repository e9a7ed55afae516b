package openxr

import (
	"errors"
	"fmt"
	"time"
	"unsafe"

	"lawfall/game/client/xr/rig"
)

const (
	apiVersion = 1 << 48               // 1.0, which every runtime has
	idlePause  = 20 * time.Millisecond // between looks for events while there are no frames
)

var errEnded = errors.New("the headset's session has ended")

// session is the headset's thread's side of things.
type session struct {
	api
	headset  *Headset
	graphics *graphics
	handle   handle
	blend    uint32 // the runtime's preferred way to mix with the room

	room, head handle // spaces
	chains     [rig.Layers]swapchain
	controls   controls

	state     uint32
	running   bool
	exiting   bool  // the runtime has been asked to stop
	recentres int64 // when the system's recentring takes effect, if one is due
}

// run returns, with an error set, when there is no more headset.
func (s *session) run() {
	s.open()
	s.create()
	for s.err == nil {
		s.considerLeaving()
		for s.nextEvent() {
		}
		if s.running {
			s.frame()
		} else {
			s.headset.sample(rig.Sample{Presence: s.presence()})
			time.Sleep(idlePause)
		}
	}
}

func (s *session) create() {
	extension := pin(&s.library, text("XR_KHR_opengl_enable"))
	info := instanceCreateInfo{header: header{kind: typeInstanceCreateInfo}, enabledExtensionCount: 1, enabledExtensionNames: pin(&s.library, &extension)}
	copy(info.applicationInfo.applicationName[:], "Lawfall")
	info.applicationInfo.apiVersion = apiVersion
	s.do("xrCreateInstance", &info, &s.instance)

	var system handle
	s.do("xrGetSystem", s.instance, &systemGetInfo{header{kind: typeSystemGetInfo}, formFactorHeadMountedDisplay}, &system)
	if modes := list(&s.api, uint32(0), "xrEnumerateEnvironmentBlendModes", s.instance, system, viewConfigurationTypePrimaryStereo); len(modes) > 0 {
		s.blend = modes[0]
	}
	if s.openGraphics(system); s.err != nil {
		return
	}
	binding := unsafe.Pointer(pin(&s.library, s.graphics.binding()))
	s.do("xrCreateSession", s.instance, &sessionCreateInfo{header: header{typeSessionCreateInfo, binding}, systemId: system}, &s.handle)
	s.room, s.head = s.space(referenceSpaceTypeLocal), s.space(referenceSpaceTypeView)
	s.createSwapchains()
	s.createControls()
}

func (s *session) openGraphics(system handle) {
	needs := graphicsRequirementsOpenGLKHR{header: header{kind: typeGraphicsRequirementsOpenglKhr}}
	if s.do("xrGetOpenGLGraphicsRequirementsKHR", s.instance, system, &needs); s.err != nil {
		return
	}
	if s.graphics, s.err = newGraphics(); s.err != nil {
		return
	}
	major, minor := int32(2), int32(0) // OpenGL before 3 cannot be asked.
	s.graphics.call("glGetIntegerv", glMajorVersion, &major)
	s.graphics.call("glGetIntegerv", glMinorVersion, &minor)
	if least := needs.minApiVersionSupported >> 32; uint64(major)<<16|uint64(minor) < least {
		s.err = fmt.Errorf("the headset needs OpenGL %d.%d, and the graphics driver has %d.%d", least>>16, uint16(least), major, minor)
	}
}

func (s *session) space(kind uint32) (space handle) {
	info := referenceSpaceCreateInfo{header{kind: typeReferenceSpaceCreateInfo}, kind, posef{orientation: quaternionf{W: 1}}}
	s.do("xrCreateReferenceSpace", s.handle, &info, &space)
	return space
}

// close frees everything: a handle takes its children with it.
func (s *session) close() {
	if s.handle != 0 {
		s.graphics.makeCurrent()
		s.call("xrDestroySession", s.handle)
	}
	if s.instance != 0 {
		s.call("xrDestroyInstance", s.instance)
	}
	if s.graphics != nil {
		s.graphics.close()
	}
}

func (s *session) considerLeaving() {
	var leaving bool
	s.headset.with(func() { leaving = s.headset.leaving })
	if leaving && !s.running {
		s.err = errEnded
	} else if leaving && !s.exiting {
		s.exiting = true
		s.do("xrRequestExitSession", s.handle)
	}
}

// nextEvent acts on one of the runtime's events, and reports whether there was one.
func (s *session) nextEvent() bool {
	event := &eventDataBuffer{header: header{kind: typeEventDataBuffer}}
	if s.do("xrPollEvent", s.instance, event) == eventUnavailable || s.err != nil {
		return false
	}
	switch event.kind {
	case typeEventDataInstanceLossPending:
		s.err = errLost
	case typeEventDataSessionStateChanged:
		s.become((*eventDataSessionStateChanged)(unsafe.Pointer(event)).state)
	case typeEventDataReferenceSpaceChangePending:
		if change := (*eventDataReferenceSpaceChangePending)(unsafe.Pointer(event)); change.referenceSpaceType == referenceSpaceTypeLocal {
			s.recentres = max(change.changeTime, 1)
		}
	}
	return true
}

func (s *session) become(state uint32) {
	switch s.state = state; state {
	case sessionStateReady:
		s.do("xrBeginSession", s.handle, &sessionBeginInfo{header{kind: typeSessionBeginInfo}, viewConfigurationTypePrimaryStereo})
		s.running = true
	case sessionStateStopping:
		s.do("xrEndSession", s.handle)
		s.running = false
	case sessionStateLossPending:
		s.err = errLost
	case sessionStateExiting:
		s.err = errEnded
	}
}

// presence stays at least Running while the headset sleeps, so that the mirror keeps its layout.
func (s *session) presence() rig.Presence {
	switch s.state {
	case sessionStateFocused:
		return rig.Focused
	case sessionStateVisible:
		return rig.Visible
	}
	return rig.Running
}

func (s *session) frame() {
	frame := frameState{header: header{kind: typeFrameState}}
	s.do("xrWaitFrame", s.handle, nil, &frame)
	s.graphics.makeCurrent()
	s.do("xrBeginFrame", s.handle, nil)
	s.track(frame.predictedDisplayTime)
	sample := rig.Sample{Presence: s.presence(), Hands: s.hands()}
	s.headset.sample(sample)
	s.shake()

	end := frameEndInfo{header: header{kind: typeFrameEndInfo}, displayTime: frame.predictedDisplayTime, environmentBlendMode: s.blend}
	if frame.shouldRender != 0 {
		if quads := s.quads(); len(quads) > 0 {
			end.layerCount, end.layers = uint32(len(quads)), pin(&s.library, &quads[0])
		}
	}
	s.do("xrEndFrame", s.handle, &end)
}

// track reports where the head will be at a time.
func (s *session) track(at int64) {
	const valid = spaceLocationOrientationValidBit | spaceLocationPositionValidBit
	where := spaceLocation{header: header{kind: typeSpaceLocation}}
	s.do("xrLocateSpace", s.head, s.room, at, &where)
	var head rig.Pose
	if where.locationFlags&spaceLocationOrientationValidBit != 0 {
		head.Orientation = rig.Quaternion(where.pose.orientation)
	}
	if where.locationFlags&valid == valid { // Some headsets know only which way they face.
		head.Position = rig.Vector(where.pose.position)
	}
	s.headset.with(func() {
		s.headset.report.Head = head
		if s.recentres != 0 && at >= s.recentres {
			s.headset.report.Recentred, s.recentres = true, 0
		}
	})
}

package openxr

import (
	"bytes"
	"errors"
	"fmt"
	"time"
	"unsafe"

	"lawfall/game/client/xr/clib"
	"lawfall/game/client/xr/opengl"
	"lawfall/game/client/xr/rig"
	"lawfall/game/client/xr/space"
)

const (
	apiVersion = 1 << 48               // 1.0, which every runtime has
	idlePause  = 20 * time.Millisecond // between looks for events while there are no frames
)

var errEnded = errors.New("the headset's session has ended")

// session is the headset's thread's side of things.
type session struct {
	api
	headset *Headset
	gl      *opengl.Context
	painter *opengl.Painter
	handle  handle
	blend   uint32 // the runtime's preferred way to mix with the room

	room, head handle // spaces
	chains     [2]swapchain
	controls   controls
	bareHands  bool // the runtime can track them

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
		} else if s.err == nil {
			s.painter.Take(&s.headset.Inbox)
			s.headset.sample(rig.Sample{Presence: s.presence()})
			time.Sleep(idlePause)
		}
	}
}

func (s *session) create() {
	for _, offered := range list(&s.api, extensionProperties{header: header{kind: typeExtensionProperties}}, "xrEnumerateInstanceExtensionProperties", nil) {
		s.bareHands = s.bareHands || bytes.HasPrefix(offered.extensionName[:], []byte(handExtension+"\x00"))
	}
	names := []*byte{clib.Pin(&s.Library, clib.Text("XR_KHR_opengl_enable"))}
	if s.bareHands {
		names = append(names, clib.Pin(&s.Library, clib.Text(handExtension)))
	}
	info := instanceCreateInfo{header: header{kind: typeInstanceCreateInfo}, enabledExtensionCount: uint32(len(names)), enabledExtensionNames: clib.Pin(&s.Library, &names[0])}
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
	graphics := unsafe.Pointer(clib.Pin(&s.Library, binding(s.gl)))
	s.do("xrCreateSession", s.instance, &sessionCreateInfo{header: header{typeSessionCreateInfo, graphics}, systemId: system}, &s.handle)
	s.room, s.head = s.space(referenceSpaceTypeLocal), s.space(referenceSpaceTypeView)
	s.createSwapchains(system)
	s.createControls()
}

func (s *session) openGraphics(system handle) {
	needs := graphicsRequirementsOpenGLKHR{header: header{kind: typeGraphicsRequirementsOpenglKhr}}
	if s.do("xrGetOpenGLGraphicsRequirementsKHR", s.instance, system, &needs); s.err != nil {
		return
	}
	if s.gl, s.err = opengl.NewContext(); s.err != nil {
		return
	}
	major, minor := s.gl.Version()
	if least := needs.minApiVersionSupported >> 32; uint64(major)<<16|uint64(minor) < least {
		s.err = fmt.Errorf("the headset needs OpenGL %d.%d, and the graphics driver has %d.%d; update the driver", least>>16, uint16(least), major, minor)
		return
	}
	s.painter, s.err = opengl.NewPainter(s.gl)
}

func (s *session) space(kind uint32) (made handle) {
	info := referenceSpaceCreateInfo{header{kind: typeReferenceSpaceCreateInfo}, kind, posef{orientation: quaternionf{W: 1}}}
	s.do("xrCreateReferenceSpace", s.handle, &info, &made)
	return made
}

// close frees everything: a handle takes its children with it.
func (s *session) close() {
	if s.handle != 0 {
		s.gl.MakeCurrent()
		s.Call("xrDestroySession", s.handle)
	}
	if s.instance != 0 {
		s.Call("xrDestroyInstance", s.instance)
	}
	if s.gl != nil {
		s.gl.Close()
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
	s.gl.MakeCurrent()
	s.do("xrBeginFrame", s.handle, nil)
	if s.err != nil {
		return
	}
	at := frame.predictedDisplayTime
	s.painter.Take(&s.headset.Inbox)
	sample := rig.Sample{Presence: s.presence(), Head: s.locate(s.head, at), Hands: s.hands(at)}
	if s.recentres != 0 && at >= s.recentres {
		s.headset.with(func() { s.headset.report.Recentred, s.headset.report.Latest.Head, s.recentres = true, sample.Head, 0 })
	}
	s.headset.sample(sample)
	s.shake()

	end := frameEndInfo{header: header{kind: typeFrameEndInfo}, displayTime: at, environmentBlendMode: s.blend}
	if frame.shouldRender != 0 && s.painter.Ready() {
		if layer := s.project(at, sample.Hands); layer != nil {
			end.layerCount, end.layers = 1, clib.Pin(&s.Library, &layer)
		}
	}
	s.do("xrEndFrame", s.handle, &end)
}

// locate returns where the head or a hand will be at a time, or zero if it is not tracked.
func (s *session) locate(tracked handle, at int64) (pose space.Pose) {
	where := spaceLocation{header: header{kind: typeSpaceLocation}}
	if s.do("xrLocateSpace", tracked, s.room, at, &where); where.locationFlags&spaceLocationOrientationValidBit == 0 {
		return pose
	}
	if pose = poseOf(where.pose); where.locationFlags&spaceLocationPositionValidBit == 0 { // Some headsets know only which way they face.
		pose.Position = space.Vector{}
	}
	return pose
}

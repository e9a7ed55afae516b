package openxr

import (
	"errors"
	"image"
	"math"
	"slices"

	"lawfall/game/client/xr/clib"
	"lawfall/game/client/xr/opengl"
	"lawfall/game/client/xr/rig"
	"lawfall/game/client/xr/space"
)

const imageWait = 100_000_000 // nanoseconds

// swapchain is one eye's textures.
type swapchain struct {
	handle handle
	size   image.Point
	images []swapchainImageOpenGLKHR
}

func (s *session) createSwapchains(system handle) {
	formats := list(&s.api, int64(0), "xrEnumerateSwapchainFormats", s.handle)
	eyes := list(&s.api, viewConfigurationView{header: header{kind: typeViewConfigurationView}}, "xrEnumerateViewConfigurationViews", s.instance, system, viewConfigurationTypePrimaryStereo)
	if s.err == nil && (!slices.Contains(formats, opengl.SRGB) || len(eyes) != len(s.chains)) {
		s.err = errors.New("the OpenXR runtime cannot show an 8-bit sRGB picture to each eye; try SteamVR or Monado")
	}
	for i := 0; i < len(s.chains) && s.err == nil; i++ {
		chain, width, height := &s.chains[i], eyes[i].recommendedImageRectWidth, eyes[i].recommendedImageRectHeight
		s.gl.MakeCurrent()
		s.do("xrCreateSwapchain", s.handle, &swapchainCreateInfo{
			header:     header{kind: typeSwapchainCreateInfo},
			usageFlags: swapchainUsageColorAttachmentBit | swapchainUsageTransferDstBit | swapchainUsageSampledBit,
			format:     opengl.SRGB, width: width, height: height, sampleCount: 1, faceCount: 1, arraySize: 1, mipCount: 1,
		}, &chain.handle)
		blank := swapchainImageOpenGLKHR{header: header{kind: typeSwapchainImageOpenglKhr}}
		chain.size, chain.images = image.Pt(int(width), int(height)), list(&s.api, blank, "xrEnumerateSwapchainImages", chain.handle)
	}
}

func poseOf(p posef) space.Pose {
	return space.Pose{Orientation: space.Quaternion(p.orientation), Position: space.Vector(p.position)}
}

// project draws both eyes as they will be at a time, and returns their layer, pinned for the next call. It is nil if they are not tracked.
func (s *session) project(at int64, hands [2]rig.Hand) *compositionLayerProjection {
	var count uint32
	state, eyes := viewState{header: header{kind: typeViewState}}, [2]view{{header: header{kind: typeView}}, {header: header{kind: typeView}}}
	s.do("xrLocateViews", s.handle, &viewLocateInfo{header{kind: typeViewLocateInfo}, viewConfigurationTypePrimaryStereo, at, s.room}, &state, len(eyes), &count, &eyes)
	if state.viewStateFlags&viewStateOrientationValidBit == 0 {
		return nil
	}
	views, tan := new([2]compositionLayerProjectionView), func(angle float32) float32 { return float32(math.Tan(float64(angle))) }
	for i, eye := range eyes {
		chain, fov := &s.chains[i], eye.fov
		s.paint(chain, space.Eye{Pose: poseOf(eye.pose), Left: tan(fov.angleLeft), Right: tan(fov.angleRight), Down: tan(fov.angleDown), Up: tan(fov.angleUp)}, hands)
		whole := swapchainSubImage{swapchain: chain.handle, imageRect: rect2Di{extent: extent2Di{int32(chain.size.X), int32(chain.size.Y)}}}
		views[i] = compositionLayerProjectionView{header{kind: typeCompositionLayerProjectionView}, eye.pose, fov, whole}
	}
	return clib.Pin(&s.Library, &compositionLayerProjection{header: header{kind: typeCompositionLayerProjection}, space: s.room, viewCount: 2, views: clib.Pin(&s.Library, &views[0])})
}

func (s *session) paint(chain *swapchain, eye space.Eye, hands [2]rig.Hand) {
	var index uint32
	s.gl.MakeCurrent()
	s.do("xrAcquireSwapchainImage", chain.handle, nil, &index)
	for s.do("xrWaitSwapchainImage", chain.handle, &swapchainImageWaitInfo{header{kind: typeSwapchainImageWaitInfo}, imageWait}) == timeoutExpired {
	}
	if s.err == nil {
		s.err = s.painter.Paint(chain.images[index].image, chain.size, eye, [2]space.Pose{hands[rig.Left].Aim, hands[rig.Right].Aim})
	}
	s.do("xrReleaseSwapchainImage", chain.handle, nil)
}

package openxr

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"lawfall/game/client/xr/rig"
)

// From OpenGL.
const (
	glTexture2D    = 0x0DE1
	glUnsignedByte = 0x1401
	glRGBA         = 0x1908
	glMajorVersion = 0x821B
	glMinorVersion = 0x821C
	glSRGB8Alpha8  = 0x8C43 // With plain RGBA8 the compositor takes the pixels for linear light, and pales them.
)

const (
	gamma       = 2.2
	imageWait   = 100_000_000 // nanoseconds
	staleErrors = 16          // the most to clear, since a lost context reports one for ever
)

// swapchain is one layer's textures. The runtime goes on showing the last one released.
type swapchain struct {
	handle handle
	images []swapchainImageOpenGLKHR
	filled bool
}

func (s *session) createSwapchains() {
	formats := list(&s.api, int64(0), "xrEnumerateSwapchainFormats", s.handle)
	if s.err == nil && !slices.Contains(formats, glSRGB8Alpha8) {
		s.err = errors.New("the OpenXR runtime cannot show 8-bit sRGB pictures")
	}
	for i := range s.chains {
		chain := &s.chains[i]
		s.graphics.makeCurrent()
		s.do("xrCreateSwapchain", s.handle, &swapchainCreateInfo{
			header:     header{kind: typeSwapchainCreateInfo},
			usageFlags: swapchainUsageColorAttachmentBit | swapchainUsageTransferDstBit | swapchainUsageSampledBit,
			format:     glSRGB8Alpha8, width: rig.Width, height: rig.Height, sampleCount: 1, faceCount: 1, arraySize: 1, mipCount: 1,
		}, &chain.handle)
		blank := swapchainImageOpenGLKHR{header: header{kind: typeSwapchainImageOpenglKhr}}
		chain.images = list(&s.api, blank, "xrEnumerateSwapchainImages", chain.handle)
	}
}

// quads uploads any new pictures and returns the layers that can be shown, pinned for the next call.
func (s *session) quads() (quads []*compositionLayerQuad) {
	var pictures [rig.Layers][]byte
	var panels [rig.Layers]rig.Panel
	h := s.headset
	h.with(func() { pictures, h.pictures, panels = h.pictures, pictures, h.panels })
	for layer, pixels := range pictures {
		if pixels != nil {
			flip(pixels)
			if layer == rig.HUD {
				thicken(pixels)
			}
			s.upload(&s.chains[layer], pixels)
			h.recycle(pixels)
		}
	}
	for layer, panel := range panels {
		if !s.chains[layer].filled || panel.Width == 0 {
			continue
		}
		quad := &compositionLayerQuad{
			header: header{kind: typeCompositionLayerQuad}, space: s.room,
			subImage: swapchainSubImage{swapchain: s.chains[layer].handle, imageRect: rect2Di{extent: extent2Di{rig.Width, rig.Height}}},
			pose:     posef{quaternionf(panel.Orientation), vector3f(panel.Position)},
			size:     extent2Df{panel.Width, panel.Height},
		}
		if layer == rig.HUD {
			quad.layerFlags = compositionLayerBlendTextureSourceAlphaBit
		}
		quads = append(quads, pin(&s.library, quad))
	}
	return quads
}

func (s *session) upload(chain *swapchain, pixels []byte) {
	var index uint32
	s.do("xrAcquireSwapchainImage", chain.handle, nil, &index)
	for s.do("xrWaitSwapchainImage", chain.handle, &swapchainImageWaitInfo{header{kind: typeSwapchainImageWaitInfo}, imageWait}) == timeoutExpired {
	}
	if s.err != nil {
		return
	}
	// SteamVR can leave its own context current, and its own errors behind.
	gl := s.graphics
	gl.makeCurrent()
	for i := 0; i < staleErrors && uint32(gl.call("glGetError")) != 0; i++ {
	}
	gl.call("glBindTexture", glTexture2D, chain.images[index].image)
	gl.call("glTexSubImage2D", glTexture2D, 0, 0, 0, rig.Width, rig.Height, glRGBA, glUnsignedByte, &pixels[0])
	gl.call("glBindTexture", glTexture2D, 0)
	gl.call("glFinish")
	if code := uint32(gl.call("glGetError")); code != 0 {
		s.err = fmt.Errorf("the graphics driver refused the headset's picture, with error %#x", code)
	}
	s.do("xrReleaseSwapchainImage", chain.handle, nil)
	chain.filled = true
}

// flip puts the bottom row first, as OpenGL has it.
func flip(pixels []byte) {
	var held [4 * rig.Width]byte
	for y := range rig.Height / 2 {
		top, bottom := pixels[y*len(held):][:len(held)], pixels[(rig.Height-1-y)*len(held):]
		copy(held[:], top)
		copy(top, bottom)
		copy(bottom, held[:])
	}
}

// thicken makes the HUD's dark panels hide as much of the map as they do in the
// window. A compositor blends in linear light, where the same alpha hides far less.
func thicken(pixels []byte) {
	var thicker [256]byte
	for alpha := range thicker {
		thicker[alpha] = byte(math.Round(255 * (1 - math.Pow(1-float64(alpha)/255, gamma))))
	}
	for i := 3; i < len(pixels); i += 4 {
		pixels[i] = thicker[pixels[i]]
	}
}

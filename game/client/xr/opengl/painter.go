// Package opengl draws a diorama with OpenGL 3.3, in a context of its own.
package opengl

import (
	"bytes"
	"fmt"
	"image"
	"time"

	"lawfall/game/client/xr/clib"
	"lawfall/game/client/xr/diorama"
	"lawfall/game/client/xr/space"
)

// SRGB is the format of the pictures that a painter makes. With plain RGBA8 a compositor takes the pixels for linear light, and pales them.
const SRGB = 0x8C43

// From OpenGL.
const (
	glOne                = 1
	glTriangles          = 0x0004
	glDepthBufferBit     = 0x0100
	glLEqual             = 0x0203
	glOneMinusSrcAlpha   = 0x0303
	glDepthTest          = 0x0B71
	glBlend              = 0x0BE2
	glTexture2D          = 0x0DE1
	glUnsignedByte       = 0x1401
	glUnsignedInt        = 0x1405
	glFloat              = 0x1406
	glRGBA               = 0x1908
	glNearest            = 0x2600
	glLinear             = 0x2601
	glTextureMinFilter   = 0x2801
	glColorBufferBit     = 0x4000
	glRGBA8              = 0x8058
	glDepthComponent24   = 0x81A6
	glMajorVersion       = 0x821B
	glMinorVersion       = 0x821C
	glArrayBuffer        = 0x8892
	glElementArrayBuffer = 0x8893
	glStaticDraw         = 0x88E4
	glDynamicDraw        = 0x88E8
	glFragmentShader     = 0x8B30
	glVertexShader       = 0x8B31
	glLinkStatus         = 0x8B82
	glReadFramebuffer    = 0x8CA8
	glDrawFramebuffer    = 0x8CA9
	glColorAttachment0   = 0x8CE0
	glDepthAttachment    = 0x8D00
	glFramebuffer        = 0x8D40
	glRenderbuffer       = 0x8D41
	glFramebufferSRGB    = 0x8DB9
)

const (
	samples     = 4  // to a pixel, which every driver of OpenGL 3 has
	staleErrors = 16 // the most to clear, since a lost context reports one for ever
)

// Painter holds a diorama on the GPU. Its context must be current.
type Painter struct {
	gl                           *Context
	program                      uint32
	sheet, vertices, array       uint32
	canvas, colour, depth, final uint32 // a framebuffer with its two parts, and one to resolve it into
	size                         image.Point
	uniforms                     struct{ projection, view, holder, values, since int32 }

	draws  []diorama.Draw
	posted time.Time
}

// Version returns the context's version of OpenGL.
func (gl *Context) Version() (major, minor int32) {
	major = 2 // OpenGL before 3 cannot be asked.
	gl.Call("glGetIntegerv", glMajorVersion, &major)
	gl.Call("glGetIntegerv", glMinorVersion, &minor)
	return major, minor
}

func (gl *Context) create(what string) (name uint32) {
	gl.Call("glGen"+what, 1, &name)
	return name
}

// NewTexture returns one that a painter can paint in.
func (gl *Context) NewTexture(size image.Point) uint32 {
	texture := gl.create("Textures")
	gl.Call("glBindTexture", glTexture2D, texture)
	gl.Call("glTexImage2D", glTexture2D, 0, SRGB, size.X, size.Y, 0, glRGBA, glUnsignedByte, nil)
	return texture
}

// NewPainter returns a painter that has nothing to draw yet.
func NewPainter(gl *Context) (*Painter, error) {
	if major, minor := gl.Version(); major*10+minor < 33 {
		return nil, fmt.Errorf("the table needs OpenGL 3.3, and the graphics driver has %d.%d; update the driver", major, minor)
	}
	p := &Painter{gl: gl, program: uint32(gl.Call("glCreateProgram"))}
	for kind, source := range map[int]string{glVertexShader: diorama.VertexShader, glFragmentShader: diorama.FragmentShader} {
		shader, text := uint32(gl.Call("glCreateShader", kind)), clib.Pin(gl.Library, clib.Text("#version 330"+source))
		gl.Call("glShaderSource", shader, 1, &text, nil)
		gl.Call("glCompileShader", shader)
		gl.Call("glAttachShader", p.program, shader)
	}
	var linked int32
	gl.Call("glLinkProgram", p.program)
	if gl.Call("glGetProgramiv", p.program, glLinkStatus, &linked); linked == 0 {
		var log [400]byte
		gl.Call("glGetProgramInfoLog", p.program, len(log), nil, &log)
		return nil, fmt.Errorf("the graphics driver refused the table's shaders (%s); update the driver", bytes.Trim(log[:], "\x00\n"))
	}
	u := &p.uniforms
	for name, location := range map[string]*int32{"projection": &u.projection, "view": &u.view, "holder": &u.holder, "values": &u.values, "since": &u.since} {
		*location = int32(gl.Call("glGetUniformLocation", p.program, clib.Text(name)))
	}
	p.allocate()
	return p, nil
}

func (p *Painter) allocate() {
	gl := p.gl
	p.sheet, p.vertices, p.array = gl.create("Textures"), gl.create("Buffers"), gl.create("VertexArrays")
	p.canvas, p.final, p.colour, p.depth = gl.create("Framebuffers"), gl.create("Framebuffers"), gl.create("Renderbuffers"), gl.create("Renderbuffers")
	p.bind()
	clean := make([]byte, 4*diorama.TextureWidth*diorama.TextureHeight) // The gaps between pictures must be clear.
	gl.Call("glTexImage2D", glTexture2D, 0, glRGBA8, diorama.TextureWidth, diorama.TextureHeight, 0, glRGBA, glUnsignedByte, &clean[0])
	gl.Call("glTexParameteri", glTexture2D, glTextureMinFilter, glLinear)
	gl.Call("glBufferData", glArrayBuffer, 4*diorama.VertexBytes*diorama.BufferQuads, nil, glDynamicDraw)
	offset := 0
	for input, floats := range diorama.Attributes {
		gl.Call("glEnableVertexAttribArray", input)
		gl.Call("glVertexAttribPointer", input, floats, glFloat, 0, diorama.VertexBytes, offset)
		offset += 4 * floats
	}
	indices := make([]uint32, 0, 6*diorama.BufferQuads)
	for n := uint32(0); len(indices) < cap(indices); n += 4 {
		indices = append(indices, n, n+1, n+2, n+2, n+1, n+3)
	}
	gl.Call("glBindBuffer", glElementArrayBuffer, gl.create("Buffers"))
	gl.Call("glBufferData", glElementArrayBuffer, 4*len(indices), &indices[0], glStaticDraw)
}

// bind sets what a runtime may have changed. SteamVR can leave its own context current, and its own errors behind.
func (p *Painter) bind() {
	gl := p.gl
	gl.MakeCurrent()
	for i := 0; i < staleErrors && uint32(gl.Call("glGetError")) != 0; i++ {
	}
	gl.Call("glUseProgram", p.program)
	gl.Call("glBindVertexArray", p.array)
	gl.Call("glBindBuffer", glArrayBuffer, p.vertices)
	gl.Call("glBindTexture", glTexture2D, p.sheet)
	gl.Call("glDisable", glFramebufferSRGB) // The art is blended as the window blends it.
	gl.Call("glBlendFunc", glOne, glOneMinusSrcAlpha)
	gl.Call("glDepthFunc", glLEqual)
}

// Take applies the updates in an inbox, and reports whether there were any.
func (p *Painter) Take(inbox *diorama.Inbox) bool {
	updates, posted := inbox.Take()
	if len(updates) == 0 {
		return false
	}
	p.bind()
	for _, u := range updates {
		for _, patch := range u.Patches {
			p.gl.Call("glTexSubImage2D", glTexture2D, 0, patch.To.Min.X, patch.To.Min.Y, patch.To.Dx(), patch.To.Dy(), glRGBA, glUnsignedByte, &patch.Pix[0])
		}
		for _, edit := range u.Edits {
			data := edit.Bytes()
			p.gl.Call("glBufferSubData", glArrayBuffer, 4*diorama.VertexBytes*edit.First, len(data), &data[0])
		}
		p.draws, p.posted = u.Draws, posted
	}
	return true
}

// Ready reports whether there is anything to draw.
func (p *Painter) Ready() bool { return len(p.draws) > 0 }

// Paint draws what an eye sees into a texture of that size, with the hands where they are now.
func (p *Painter) Paint(texture uint32, size image.Point, eye space.Eye, hands [2]space.Pose) error {
	gl := p.gl
	p.bind()
	p.clear(size)
	projection, view, since := eye.Projection(), eye.Inverse().Matrix(1), float32(time.Since(p.posted).Seconds())
	gl.Call("glUniformMatrix4fv", p.uniforms.projection, 1, 0, &projection)
	gl.Call("glUniformMatrix4fv", p.uniforms.view, 1, 0, &view)
	gl.Call("glUniform1fv", p.uniforms.since, 1, &since)
	holders := [diorama.Holders]space.Pose{space.Origin, hands[0], hands[1]}
	enable := map[bool]string{true: "glEnable", false: "glDisable"}
	for i := range p.draws {
		d := &p.draws[i]
		if !holders[d.Holder].Known() {
			continue
		}
		holder := holders[d.Holder].Matrix(1)
		gl.Call("glUniformMatrix4fv", p.uniforms.holder, 1, 0, &holder)
		gl.Call("glUniform4fv", p.uniforms.values, diorama.ValueVectors, &d.Values)
		gl.Call(enable[d.Depth != diorama.Depthless], glDepthTest)
		gl.Call(enable[d.Depth != diorama.Solid], glBlend)
		gl.Call("glDepthMask", 1-min(d.Depth, 1))
		gl.Call("glDrawElements", glTriangles, 6*d.Quads, glUnsignedInt, 4*6*d.First)
	}
	gl.Call("glBindFramebuffer", glDrawFramebuffer, p.final)
	gl.Call("glFramebufferTexture2D", glDrawFramebuffer, glColorAttachment0, glTexture2D, texture, 0)
	gl.Call("glBlitFramebuffer", 0, 0, size.X, size.Y, 0, 0, size.X, size.Y, glColorBufferBit, glNearest)
	gl.Call("glBindFramebuffer", glFramebuffer, 0)
	gl.Call("glFlush")
	if code := uint32(gl.Call("glGetError")); code != 0 {
		return fmt.Errorf("the graphics driver refused to draw the table, with error %#x; update the driver", code)
	}
	return nil
}

// clear readies the canvas for a picture of a size.
func (p *Painter) clear(size image.Point) {
	gl := p.gl
	if gl.Call("glBindFramebuffer", glFramebuffer, p.canvas); size.X > p.size.X || size.Y > p.size.Y {
		p.size = image.Pt(max(size.X, p.size.X), max(size.Y, p.size.Y))
		for _, part := range [...][3]uint32{{p.colour, SRGB, glColorAttachment0}, {p.depth, glDepthComponent24, glDepthAttachment}} {
			gl.Call("glBindRenderbuffer", glRenderbuffer, part[0])
			gl.Call("glRenderbufferStorageMultisample", glRenderbuffer, samples, part[1], p.size.X, p.size.Y)
			gl.Call("glFramebufferRenderbuffer", glFramebuffer, part[2], glRenderbuffer, part[0])
		}
	}
	gl.Call("glViewport", 0, 0, size.X, size.Y)
	gl.Call("glDepthMask", 1)
	gl.Call("glClear", glColorBufferBit|glDepthBufferBit)
}

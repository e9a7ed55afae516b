package opengl

import (
	"errors"
	"unsafe"

	"lawfall/game/client/xr/clib"
)

// From the Windows API.
const (
	pfdDoubleBuffer  = 0x01
	pfdDrawToWindow  = 0x04
	pfdSupportOpenGL = 0x20
	wsPopup          = 0x80000000
	pmRemove         = 1
)

// pixelFormat is a PIXELFORMATDESCRIPTOR.
type pixelFormat struct {
	size, version        uint16
	flags                uint32
	pixelType, colorBits uint8
	_                    [30]byte
}

// Context is OpenGL with a context of its own, on a window that is never shown.
type Context struct {
	*clib.Library
	user                   *clib.Library
	window, Device, Handle uintptr
}

// NewContext makes one, and makes it current on this thread.
func NewContext() (*Context, error) {
	gl, noGL := clib.Load("opengl32.dll")
	user, noUser := clib.Load("user32.dll")
	gdi, noGDI := clib.Load("gdi32.dll")
	if err := errors.Join(noGL, noUser, noGDI); err != nil {
		return nil, err
	}
	// The library has only OpenGL 1.1, and the rest is the driver's. For a missing function, some give 1, 2, 3 or -1.
	g := &Context{user: user, Library: &clib.Library{Find: func(name string) uintptr {
		if function := gl.Find(name); function != 0 {
			return function
		}
		if function := gl.Call("wglGetProcAddress", clib.Text(name)); function > 3 && function != ^uintptr(0) {
			return function
		}
		return 0
	}}}
	g.window = user.Call("CreateWindowExA", 0, clib.Text("STATIC"), clib.Text("Lawfall"), uint32(wsPopup), 0, 0, 1, 1, nil, nil, nil, nil)
	if g.window != 0 {
		g.Device = user.Call("GetDC", g.window)
		format := &pixelFormat{
			size: uint16(unsafe.Sizeof(pixelFormat{})), version: 1,
			flags: pfdDoubleBuffer | pfdDrawToWindow | pfdSupportOpenGL, colorBits: 32,
		}
		gdi.Call("SetPixelFormat", g.Device, int32(gdi.Call("ChoosePixelFormat", g.Device, format)), format)
		g.Handle = g.Call("wglCreateContext", g.Device)
	}
	if g.Handle == 0 {
		g.Close()
		return nil, errors.New("the graphics driver gave no OpenGL context; update the driver")
	}
	g.MakeCurrent()
	return g, nil
}

// MakeCurrent also answers the window's messages, for which other programs may be waiting.
func (gl *Context) MakeCurrent() {
	var message [6]uint64 // a MSG
	for int32(gl.user.Call("PeekMessageA", &message, nil, 0, 0, pmRemove)) != 0 {
		gl.user.Call("DispatchMessageA", &message)
	}
	if gl.Call("wglGetCurrentContext") != gl.Handle {
		gl.Call("wglMakeCurrent", gl.Device, gl.Handle)
	}
}

// Close frees the context, and all that is in it.
func (gl *Context) Close() {
	if gl.Handle != 0 {
		gl.Call("wglMakeCurrent", nil, nil)
		gl.Call("wglDeleteContext", gl.Handle)
	}
	gl.user.Call("ReleaseDC", gl.window, gl.Device)
	gl.user.Call("DestroyWindow", gl.window)
}

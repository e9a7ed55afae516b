package opengl

import (
	"errors"

	"lawfall/game/client/xr/clib"
)

// From GLX.
const (
	glxRedSize       = 8
	glxVisualID      = 0x800B
	glxDrawableType  = 0x8010
	glxRGBAType      = 0x8014
	glxPbufferHeight = 0x8040
	glxPbufferWidth  = 0x8041
	glxWindowBit     = 1
	glxPbufferBit    = 4
)

// Context is OpenGL with a context of its own, on its own connection to X.
type Context struct {
	*clib.Library
	x11                             *clib.Library
	Display, Config, Buffer, Handle uintptr
	Visual                          uint32
}

// NewContext makes one, and makes it current on this thread.
func NewContext() (*Context, error) {
	gl, noGL := clib.Load("libGL.so.1")
	x11, noX := clib.Load("libX11.so.6")
	if err := errors.Join(noGL, noX); err != nil {
		return nil, err
	}
	exported := gl.Find
	gl.Find = func(name string) uintptr { // The library need export only OpenGL 1.2.
		if function := exported(name); function != 0 {
			return function
		}
		return (&clib.Library{Find: exported}).Call("glXGetProcAddressARB", clib.Text(name))
	}
	g := &Context{Library: gl, x11: x11, Display: x11.Call("XOpenDisplay", nil)}
	if g.Display == 0 {
		return nil, errors.New("there is no X display to draw on; use X11 or Xwayland")
	}
	var count int32
	wanted := [...]int32{glxDrawableType, glxWindowBit | glxPbufferBit, glxRedSize, 8, 0}
	if configs := g.Call("glXChooseFBConfig", g.Display, int32(x11.Call("XDefaultScreen", g.Display)), &wanted, &count); count > 0 {
		g.Call("memcpy", &g.Config, configs, 8) // The first is the best. The C library is found through OpenGL's.
		x11.Call("XFree", configs)
		g.Call("glXGetFBConfigAttrib", g.Display, g.Config, glxVisualID, &g.Visual)
		g.Buffer = g.Call("glXCreatePbuffer", g.Display, g.Config, &[...]int32{glxPbufferWidth, 1, glxPbufferHeight, 1, 0})
		g.Handle = g.Call("glXCreateNewContext", g.Display, g.Config, glxRGBAType, nil, 1)
	}
	if g.Buffer == 0 || g.Handle == 0 {
		g.Close()
		return nil, errors.New("the graphics driver gave no OpenGL context; update the driver")
	}
	g.MakeCurrent()
	return g, nil
}

// MakeCurrent makes it this thread's again, if something has changed that.
func (gl *Context) MakeCurrent() {
	if gl.Call("glXGetCurrentContext") != gl.Handle {
		gl.Call("glXMakeContextCurrent", gl.Display, gl.Buffer, gl.Buffer, gl.Handle)
	}
}

// Close frees the context, and all that is in it.
func (gl *Context) Close() {
	if gl.Handle != 0 {
		gl.Call("glXMakeContextCurrent", gl.Display, nil, nil, nil)
		gl.Call("glXDestroyContext", gl.Display, gl.Handle)
	}
	if gl.Buffer != 0 {
		gl.Call("glXDestroyPbuffer", gl.Display, gl.Buffer)
	}
	gl.x11.Call("XCloseDisplay", gl.Display)
}

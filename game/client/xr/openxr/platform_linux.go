package openxr

import (
	"errors"

	"github.com/ebitengine/purego"
)

const (
	loaderFile   = "libopenxr_loader.so.1"
	loaderAdvice = "on Debian and Ubuntu its package is libopenxr-loader1"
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

func load(file string) (*library, error) {
	opened, err := purego.Dlopen(file, purego.RTLD_NOW|purego.RTLD_LOCAL)
	return &library{find: func(name string) uintptr {
		function, _ := purego.Dlsym(opened, name) // A missing one is 0.
		return function
	}}, err
}

// graphics is OpenGL with a context of its own, on its own connection to X.
type graphics struct {
	*library
	x11                              *library
	display, config, buffer, context uintptr
	visual                           uint32
}

func newGraphics() (*graphics, error) {
	gl, noGL := load("libGL.so.1")
	x11, noX := load("libX11.so.6")
	if err := errors.Join(noGL, noX); err != nil {
		return nil, err
	}
	g := &graphics{library: gl, x11: x11, display: x11.call("XOpenDisplay", nil)}
	if g.display == 0 {
		return nil, errors.New("the headset could not connect to the X display")
	}
	var count int32
	wanted := [...]int32{glxDrawableType, glxWindowBit | glxPbufferBit, glxRedSize, 8, 0}
	if configs := g.call("glXChooseFBConfig", g.display, int32(x11.call("XDefaultScreen", g.display)), &wanted, &count); count > 0 {
		g.call("memcpy", &g.config, configs, 8) // The first is the best. The C library is found through OpenGL's.
		x11.call("XFree", configs)
		g.call("glXGetFBConfigAttrib", g.display, g.config, glxVisualID, &g.visual)
		g.buffer = g.call("glXCreatePbuffer", g.display, g.config, &[...]int32{glxPbufferWidth, 1, glxPbufferHeight, 1, 0})
		g.context = g.call("glXCreateNewContext", g.display, g.config, glxRGBAType, nil, 1)
	}
	if g.buffer == 0 || g.context == 0 {
		g.close()
		return nil, errors.New("the graphics driver gave the headset no OpenGL context")
	}
	g.makeCurrent()
	return g, nil
}

func (g *graphics) binding() *graphicsBindingOpenGLXlibKHR {
	return &graphicsBindingOpenGLXlibKHR{header{kind: typeGraphicsBindingOpenglXlibKhr}, g.display, g.visual, g.config, g.buffer, g.context}
}

func (g *graphics) makeCurrent() {
	if g.call("glXGetCurrentContext") != g.context {
		g.call("glXMakeContextCurrent", g.display, g.buffer, g.buffer, g.context)
	}
}

func (g *graphics) close() {
	if g.context != 0 {
		g.call("glXMakeContextCurrent", g.display, nil, nil, nil)
		g.call("glXDestroyContext", g.display, g.context)
	}
	if g.buffer != 0 {
		g.call("glXDestroyPbuffer", g.display, g.buffer)
	}
	g.x11.call("XCloseDisplay", g.display)
}

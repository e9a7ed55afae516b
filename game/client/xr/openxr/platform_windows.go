package openxr

import (
	"errors"
	"unsafe"

	"golang.org/x/sys/windows"
)

const (
	loaderFile   = "openxr_loader.dll"
	loaderAdvice = "put a copy from Khronos's OpenXR SDK beside the game"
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

// load looks beside the game and in the system's folder, and never in the current one.
func load(file string) (*library, error) {
	opened, err := windows.LoadLibraryEx(file, 0, windows.LOAD_LIBRARY_SEARCH_DEFAULT_DIRS)
	return &library{find: func(name string) uintptr {
		function, _ := windows.GetProcAddress(opened, name) // A missing one is 0.
		return function
	}}, err
}

// graphics is OpenGL with a context of its own, on a window that is never shown.
type graphics struct {
	*library
	user                    *library
	window, device, context uintptr
}

func newGraphics() (*graphics, error) {
	gl, noGL := load("opengl32.dll")
	user, noUser := load("user32.dll")
	gdi, noGDI := load("gdi32.dll")
	if err := errors.Join(noGL, noUser, noGDI); err != nil {
		return nil, err
	}
	g := &graphics{library: gl, user: user}
	g.window = user.call("CreateWindowExA", 0, text("STATIC"), text("Lawfall"), uint32(wsPopup), 0, 0, 1, 1, nil, nil, nil, nil)
	if g.window != 0 {
		g.device = user.call("GetDC", g.window)
		format := &pixelFormat{
			size: uint16(unsafe.Sizeof(pixelFormat{})), version: 1,
			flags: pfdDoubleBuffer | pfdDrawToWindow | pfdSupportOpenGL, colorBits: 32,
		}
		gdi.call("SetPixelFormat", g.device, int32(gdi.call("ChoosePixelFormat", g.device, format)), format)
		g.context = g.call("wglCreateContext", g.device)
	}
	if g.context == 0 {
		g.close()
		return nil, errors.New("the graphics driver gave the headset no OpenGL context")
	}
	g.makeCurrent()
	return g, nil
}

func (g *graphics) binding() *graphicsBindingOpenGLWin32KHR {
	return &graphicsBindingOpenGLWin32KHR{header{kind: typeGraphicsBindingOpenglWin32Khr}, g.device, g.context}
}

// makeCurrent also answers the window's messages, for which other programs may be waiting.
func (g *graphics) makeCurrent() {
	var message [6]uint64 // a MSG
	for int32(g.user.call("PeekMessageA", &message, nil, 0, 0, pmRemove)) != 0 {
		g.user.call("DispatchMessageA", &message)
	}
	if g.call("wglGetCurrentContext") != g.context {
		g.call("wglMakeCurrent", g.device, g.context)
	}
}

func (g *graphics) close() {
	if g.context != 0 {
		g.call("wglMakeCurrent", nil, nil)
		g.call("wglDeleteContext", g.context)
	}
	g.user.call("ReleaseDC", g.window, g.device)
	g.user.call("DestroyWindow", g.window)
}

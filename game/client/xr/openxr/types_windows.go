package openxr

const typeGraphicsBindingOpenglWin32Khr = 1000023000

type graphicsBindingOpenGLWin32KHR struct {
	header
	hDC, hGLRC uintptr
}

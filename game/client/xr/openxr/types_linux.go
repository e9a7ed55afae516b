package openxr

const typeGraphicsBindingOpenglXlibKhr = 1000023001

type graphicsBindingOpenGLXlibKHR struct {
	header
	xDisplay                             uintptr
	visualid                             uint32
	glxFBConfig, glxDrawable, glxContext uintptr
}

package openxr

import (
	"golang.org/x/sys/windows/registry"

	"lawfall/game/client/xr/opengl"
)

const (
	loaderFile   = "openxr_loader.dll"
	openGLAdvice = "Windows Mixed Reality's own cannot, so make SteamVR the active runtime in its settings, or play in a browser"
	gpuAdvice    = "in Windows's Settings, Display, Graphics, add the game and choose High performance"
)

// activeManifest asks the registry.
func activeManifest() (string, error) {
	key, err := registry.OpenKey(registry.LOCAL_MACHINE, `SOFTWARE\Khronos\OpenXR\1`, registry.QUERY_VALUE)
	if err != nil {
		return "", errNoRuntime
	}
	defer key.Close()
	path, kind, err := key.GetStringValue("ActiveRuntime")
	if err != nil || path == "" {
		return "", errNoRuntime
	}
	if kind == registry.EXPAND_SZ {
		return registry.ExpandString(path)
	}
	return path, nil
}

func binding(gl *opengl.Context) *graphicsBindingOpenGLWin32KHR {
	return &graphicsBindingOpenGLWin32KHR{header{kind: typeGraphicsBindingOpenglWin32Khr}, gl.Device, gl.Handle}
}

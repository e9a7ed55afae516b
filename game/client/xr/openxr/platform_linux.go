package openxr

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"lawfall/game/client/xr/opengl"
)

const (
	loaderFile   = "libopenxr_loader.so.1"
	openGLAdvice = "try SteamVR or Monado"
	gpuAdvice    = "start the game with DRI_PRIME=1, or for NVIDIA with __NV_PRIME_RENDER_OFFLOAD=1 __GLX_VENDOR_LIBRARY_NAME=nvidia"
)

// activeManifest looks in the player's configuration, and then in the system's.
func activeManifest() (string, error) {
	own, _ := os.UserConfigDir() // With no home, there are still the system's.
	arch := map[string]string{"amd64": ".x86_64", "arm64": ".aarch64"}[runtime.GOARCH]
	for _, dir := range slices.Concat([]string{own}, filepath.SplitList(cmp.Or(os.Getenv("XDG_CONFIG_DIRS"), "/etc/xdg")), []string{"/etc"}) {
		for _, ending := range [...]string{arch + ".json", ".json"} {
			path := filepath.Join(dir, "openxr/1/active_runtime"+ending)
			if _, err := os.Stat(path); err == nil && filepath.IsAbs(path) {
				return path, nil
			}
		}
	}
	return "", errNoRuntime
}

func binding(gl *opengl.Context) *graphicsBindingOpenGLXlibKHR {
	return &graphicsBindingOpenGLXlibKHR{header{kind: typeGraphicsBindingOpenglXlibKhr}, gl.Display, gl.Visual, gl.Config, gl.Buffer, gl.Handle}
}

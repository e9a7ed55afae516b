//go:build !linux && !windows

package openxr

import (
	"errors"

	"lawfall/game/client/xr/opengl"
)

const loaderFile, openGLAdvice, gpuAdvice = "", "", ""

func activeManifest() (string, error) {
	return "", errors.New("this system has no OpenXR; headsets work on Linux and Windows, and in a browser")
}

func binding(*opengl.Context) *header { return nil }

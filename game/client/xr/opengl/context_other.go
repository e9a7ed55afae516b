//go:build !linux && !windows

package opengl

import (
	"errors"

	"lawfall/game/client/xr/clib"
)

// Context is never made on this system.
type Context struct{ *clib.Library }

// NewContext fails.
func NewContext() (*Context, error) { return nil, errors.New("this system has no OpenGL for it") }

// MakeCurrent does nothing.
func (*Context) MakeCurrent() {}

// Close does nothing.
func (*Context) Close() {}

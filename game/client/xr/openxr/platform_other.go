//go:build !linux && !windows

package openxr

import "errors"

const (
	loaderFile   = "libopenxr_loader"
	loaderAdvice = "headsets work on Linux and Windows, and in a browser"
)

func load(string) (*library, error) { return nil, errors.ErrUnsupported }

// graphics is never made, since there is no loader.
type graphics struct{ *library }

func newGraphics() (*graphics, error) { return nil, errors.ErrUnsupported }

func (*graphics) binding() *header { return nil }
func (*graphics) makeCurrent()     {}
func (*graphics) close()           {}

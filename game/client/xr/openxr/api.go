package openxr

import (
	"errors"
	"fmt"

	"lawfall/game/client/xr/clib"
)

// api is OpenXR. After a call fails it makes no more, so that a sequence needs only one check.
type api struct {
	clib.Library
	instance handle
	err      error
}

func (x *api) open() {
	var entry *clib.Library
	entry, x.err = connect()
	x.Find = func(name string) (function uintptr) {
		entry.Call("xrGetInstanceProcAddr", x.instance, clib.Text(name), &function)
		return function
	}
}

// try calls a function and returns its result, leaving a failure for the caller to judge.
func (x *api) try(name string, args ...any) int32 {
	if x.err == nil && !x.Has(name) {
		x.err = errors.New("the OpenXR runtime lacks " + name)
	}
	if x.err != nil {
		x.Unpin()
		return 0
	}
	return int32(x.Call(name, args...)) // Only the low half of the register is the result.
}

// do calls a function that must succeed, and returns how it did.
func (x *api) do(name string, args ...any) int32 {
	result := x.try(name, args...)
	x.judge(name, result)
	return result
}

var errLost = errors.New("the headset was lost")

// judge makes a failure the reason for stopping, in a player's words where there are any.
func (x *api) judge(name string, result int32) {
	switch {
	case result >= 0:
	case result == errorRuntimeUnavailable:
		x.err = errNoRuntime
	case result == errorFormFactorUnavailable, result == errorFormFactorUnsupported:
		x.err = errors.New("no headset was found; check that it is plugged in and switched on")
	case result == errorExtensionNotPresent:
		x.err = errors.New("the OpenXR runtime cannot show OpenGL programs; " + openGLAdvice)
	case result == errorGraphicsDeviceInvalid:
		x.err = errors.New("the game is not on the graphics card that the headset is plugged into; " + gpuAdvice)
	case result == errorSessionLost, result == errorInstanceLost:
		x.err = errLost
	default:
		x.err = fmt.Errorf("the OpenXR runtime failed, with error %d from %s; restart your headset's software", result, name)
	}
}

// list returns all that one of OpenXR's enumerating functions has, starting each item as blank.
func list[T any](x *api, blank T, name string, args ...any) []T {
	var count uint32
	x.do(name, append(args, 0, &count, nil)...)
	items := make([]T, count)
	for i := range items {
		items[i] = blank
	}
	if count > 0 {
		x.do(name, append(args, count, &count, &items[0])...)
	}
	return items
}

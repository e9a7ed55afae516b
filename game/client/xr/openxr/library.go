package openxr

import (
	"errors"
	"fmt"
	"reflect"
	"runtime"

	"github.com/ebitengine/purego"
)

// library calls C functions by name, from one thread.
type library struct {
	find  func(name string) uintptr // 0 if there is no such function
	found map[string]uintptr
	pins  runtime.Pinner
}

// pin holds memory that an argument points to still, until the library's next call returns.
func pin[T any](l *library, p *T) *T {
	l.pins.Pin(p)
	return p
}

// has reports whether the library has a function.
func (l *library) has(name string) bool {
	if l.found == nil {
		l.found = map[string]uintptr{}
	}
	if l.found[name] == 0 {
		l.found[name] = l.find(name)
	}
	return l.found[name] != 0
}

// call passes integers, pointers and nil to a function. One that is missing returns 0.
func (l *library) call(name string, args ...any) uintptr {
	defer l.pins.Unpin()
	if !l.has(name) {
		return 0
	}
	words := make([]uintptr, len(args))
	for i, arg := range args {
		switch value := reflect.ValueOf(arg); {
		case arg == nil:
		case value.CanInt():
			words[i] = uintptr(value.Int())
		case value.CanUint():
			words[i] = uintptr(value.Uint())
		default:
			l.pins.Pin(arg)
			words[i] = value.Pointer()
		}
	}
	result, _, _ := purego.SyscallN(l.found[name], words...)
	return result
}

// text returns a string as C has it.
func text(s string) *byte { return &append([]byte(s), 0)[0] }

// api is OpenXR. After a call fails it makes no more, so that a sequence needs only one check.
type api struct {
	library
	instance handle
	err      error
}

// open looks for the loader, which looks for the runtime.
func (x *api) open() {
	loader, err := load(loaderFile)
	if err != nil {
		x.err = errors.New("the OpenXR loader, " + loaderFile + ", was not found; " + loaderAdvice)
		return
	}
	x.find = func(name string) (function uintptr) {
		loader.call("xrGetInstanceProcAddr", x.instance, text(name), &function)
		return function
	}
}

// try calls a function and returns its result, leaving a failure for the caller to judge.
func (x *api) try(name string, args ...any) int32 {
	if x.err == nil && !x.has(name) {
		x.err = errors.New("the OpenXR runtime lacks " + name)
	}
	if x.err != nil {
		x.pins.Unpin()
		return 0
	}
	return int32(x.call(name, args...)) // Only the low half of the register is the result.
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
		x.err = errors.New("no OpenXR runtime is running; start your headset's software, such as SteamVR or Monado")
	case result == errorFormFactorUnavailable, result == errorFormFactorUnsupported:
		x.err = errors.New("no headset was found; check that it is plugged in and switched on")
	case result == errorExtensionNotPresent:
		x.err = errors.New("the OpenXR runtime cannot show OpenGL programs; try SteamVR or Monado")
	case result == errorSessionLost, result == errorInstanceLost:
		x.err = errLost
	default:
		x.err = fmt.Errorf("the OpenXR runtime failed, with error %d from %s", result, name)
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

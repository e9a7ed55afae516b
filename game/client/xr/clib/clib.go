// Package clib calls C libraries that are found at run time, without cgo.
package clib

import (
	"reflect"
	"runtime"

	"github.com/ebitengine/purego"
)

// Library calls C functions by name, from one thread.
type Library struct {
	Find func(name string) uintptr // 0 if there is no such function

	found map[string]uintptr
	pins  runtime.Pinner
}

// Pin holds memory that an argument points to still, until the library's next call returns.
func Pin[T any](l *Library, p *T) *T {
	l.pins.Pin(p)
	return p
}

// Unpin lets go of what was pinned for a call that will not be made.
func (l *Library) Unpin() { l.pins.Unpin() }

// Has reports whether the library has a function.
func (l *Library) Has(name string) bool {
	if l.found == nil {
		l.found = map[string]uintptr{}
	}
	if l.found[name] == 0 {
		l.found[name] = l.Find(name)
	}
	return l.found[name] != 0
}

// Call passes integers, pointers and nil to a function. One that is missing returns 0.
func (l *Library) Call(name string, args ...any) uintptr {
	defer l.Unpin()
	if !l.Has(name) {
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

// Text returns a string as C has it.
func Text(s string) *byte { return &append([]byte(s), 0)[0] }

package clib

import "github.com/ebitengine/purego"

// Load opens a library by its name or its path.
func Load(file string) (*Library, error) {
	opened, err := purego.Dlopen(file, purego.RTLD_LAZY|purego.RTLD_LOCAL)
	return &Library{Find: func(name string) uintptr {
		function, _ := purego.Dlsym(opened, name) // A missing one is 0.
		return function
	}}, err
}

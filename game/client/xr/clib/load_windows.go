package clib

import (
	"path/filepath"

	"golang.org/x/sys/windows"
)

// Load opens a library by its path, or by its name beside the game or in the system's folder.
// It never looks in the current folder. What the library needs may lie beside it.
func Load(file string) (*Library, error) {
	search := uintptr(windows.LOAD_LIBRARY_SEARCH_DEFAULT_DIRS)
	if filepath.IsAbs(file) {
		file, search = filepath.Clean(file), search|windows.LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR
	}
	opened, err := windows.LoadLibraryEx(file, 0, search)
	if err != nil && filepath.IsAbs(file) { // What it needs may be on the PATH.
		opened, err = windows.LoadLibraryEx(file, 0, windows.LOAD_WITH_ALTERED_SEARCH_PATH)
	}
	return &Library{Find: func(name string) uintptr {
		function, _ := windows.GetProcAddress(opened, name) // A missing one is 0.
		return function
	}}, err
}

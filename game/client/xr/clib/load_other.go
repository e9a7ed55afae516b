//go:build !linux && !windows

package clib

import "errors"

// Load opens nothing on this system.
func Load(string) (*Library, error) { return nil, errors.ErrUnsupported }

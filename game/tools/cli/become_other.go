//go:build !unix

package cli

// Become is nil, since here a process cannot turn into another program.
var Become func(program string, args []string) error

// Package game is the rules: a state takes a command and returns events. It does
// no I/O, and the same commands give the same state on every platform.
package game

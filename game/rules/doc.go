// Package rules has no code: the rules are in the packages beneath it. Its tests play them together, through a game.
package rules

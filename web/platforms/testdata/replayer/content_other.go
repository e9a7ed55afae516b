//go:build !js

package main

import "lawfall/gen/content"

var builtin = content.Builtin

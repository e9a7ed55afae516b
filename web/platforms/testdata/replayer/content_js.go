package main

import "lawfall/wasm/ages"

var builtin = ages.Builtin

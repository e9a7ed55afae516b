package prefs_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"lawfall/game/client/prefs"
	"lawfall/game/run/session"
)

// Version 1 shares these stored values, and writes them back with only the fields that it knows.
func TestVersionOneCanLoseNoSetting(t *testing.T) {
	for kind, known := range map[reflect.Type]string{
		reflect.TypeFor[prefs.Settings]():  "Zoom TextSize Motion Steady Contrast Screen Stereo NoHints Hinted Effects Music Ambience Muted Bindings Site",
		reflect.TypeFor[prefs.Screen]():    "Distance Size",
		reflect.TypeFor[session.Options](): "Runner HideTimer HideSplits ByTurns HideBest LiveSplit LiveSplitOne",
		reflect.TypeFor[session.Outlet]():  "On Port",
	} {
		for field := range kind.Fields() {
			if !slices.Contains(strings.Fields(known), field.Name) {
				t.Errorf("version 1 would drop %s.%s: store it in a value with a name of its own", kind, field.Name)
			}
		}
	}
}

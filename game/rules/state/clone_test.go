package state_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"lawfall/game/rules/state"
)

// shared names what is never changed once made, so that clones may share it.
var shared = []string{
	".Offer", ".Shelf[]", ".Blocks[]", ".Campaign.Left[]", ".Windup", ".Breed", ".Here.Spine", ".Here.Ecologies",
}

func isShared(path string) bool {
	return slices.ContainsFunc(shared, func(end string) bool { return strings.HasSuffix(path, end) })
}

// fill gives every list an element and every pointer a value.
func fill(v reflect.Value, path string) {
	switch {
	case !v.CanSet() || isShared(path):
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), path)
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(v.Index(0), path+"[]")
	case v.Kind() == reflect.Struct:
		for field, inner := range v.Fields() {
			fill(inner, path+"."+field.Name)
		}
	}
}

func compare(t *testing.T, a, b reflect.Value, path string) {
	switch kind := a.Kind(); {
	case !a.CanSet() || isShared(path):
	case kind == reflect.Map || (kind == reflect.Pointer || kind == reflect.Slice) && a.Pointer() == b.Pointer():
		t.Errorf("a clone shares %s", path)
	case kind == reflect.Pointer:
		compare(t, a.Elem(), b.Elem(), path)
	case kind == reflect.Slice:
		compare(t, a.Index(0), b.Index(0), path+"[]")
	case kind == reflect.Struct:
		for field, inner := range a.Fields() {
			compare(t, inner, b.FieldByIndex(field.Index), path+"."+field.Name)
		}
	}
}

func TestACloneSharesNothingThatCanChange(t *testing.T) {
	s := new(state.State)
	fill(reflect.ValueOf(s).Elem(), "")
	compare(t, reflect.ValueOf(s).Elem(), reflect.ValueOf(s.Clone()).Elem(), "")
}

package content

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// How far from zero any number can be, so that no sum or product overflows and no loop
// runs for long. Most fields also have a narrower range of their own.
const (
	largestAmount = 1_000_000 // of gold, health or things
	largestNumber = 10_000    // any other: a count, a distance, a weight or a percentage
)

// CheckNumbers bounds every number of every entry, and so also those of fields yet to be
// added. It passes over a number that one of the known faults already names.
func (c *Content) CheckNumbers(known []Fault) (faults []Fault) {
	var all File
	for _, s := range c.sections(&all) {
		s.gather()
	}
	for field, entries := range reflect.ValueOf(all).Fields() {
		for i := range entries.Len() {
			table, id := strings.ToLower(field.Name), entries.Index(i).FieldByName("ID").String()
			eachNumber(entries.Index(i), "", func(name string, n int64) {
				most := int64(largestNumber)
				if name == "Amount" {
					most = largestAmount
				}
				if (n < -most || n > most) && !slices.ContainsFunc(known, func(f Fault) bool {
					return f.Table == table && f.ID == id && strings.HasSuffix(f.Problem, fmt.Sprint(" is ", n))
				}) {
					faults = append(faults, Fault{table, id, fmt.Sprintf("its %s is %d", strings.ToLower(name), n), fmt.Sprintf("keep it within %d of zero", most)})
				}
			})
		}
	}
	return faults
}

func eachNumber(v reflect.Value, name string, visit func(field string, n int64)) {
	switch v.Kind() {
	case reflect.Struct:
		for field, inner := range v.Fields() {
			eachNumber(inner, field.Name, visit)
		}
	case reflect.Slice, reflect.Array, reflect.Map:
		for _, inner := range v.Seq2() {
			eachNumber(inner, name, visit)
		}
	case reflect.Pointer:
		eachNumber(v.Elem(), name, visit)
	default:
		if v.CanInt() {
			visit(name, v.Int())
		}
	}
}

// Package sweep sizes the tests that check a property over many seeds.
package sweep

import "os"

// Size returns how many seeds a test should try: the full count when
// LAWFALL_SWEEP is "full", and otherwise the sample that CI has time for.
func Size(sample, full int) int {
	if os.Getenv("LAWFALL_SWEEP") == "full" {
		return full
	}
	return sample
}

package race

import (
	"slices"

	"lawfall/game/run/replay"
)

// Behind returns how much later than another run, which may be nil, a run came to
// one of its splits: the same stage, or on one seed the same detour.
func Behind(r *replay.Result, s replay.Split, other *replay.Result) (gap Segment, ok bool) {
	if other == nil {
		return gap, false
	}
	i := slices.IndexFunc(other.Splits, func(o replay.Split) bool {
		if s.Stage != 0 {
			return o.Stage == s.Stage
		}
		return o.Milestone == s.Milestone && other.Settings.Seed == r.Settings.Seed
	})
	if i < 0 {
		return gap, false
	}
	return Segment{s.Time - other.Splits[i].Time, s.Turn - other.Splits[i].Turn}, true
}

// Lost returns how much longer than the best segment a run took over a stage.
func (best Records) Lost(r *replay.Result, stage int) (gap Segment, ok bool) {
	took, ok := SegmentOf(r, stage)
	if !ok || stage > len(best.Segments) || best.Segments[stage-1] == (Segment{}) {
		return gap, false
	}
	least := best.Segments[stage-1]
	return Segment{took.Time - least.Time, took.Turns - least.Turns}, true
}

// Raced returns the record for turns or the one for time, or nil if there is no win.
func (best Records) Raced(byTurns bool) *Entry {
	if byTurns {
		return best.Fewest
	}
	return best.Fastest
}

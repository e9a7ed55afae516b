package race

import (
	"slices"

	"lawfall/game/replay"
)

// Gap is how one split compares with earlier runs. Less than zero is better.
type Gap struct {
	Behind     Segment // the run to beat, at the same point
	Compared   bool    // whether that run came to this point
	Lost       Segment // to the best segment, since the stage before
	HasSegment bool    // whether there is a best segment to compare with
}

// Counterpart returns the split of another run that answers to one of this run's:
// the same stage, or on one world the same detour. The other run may be nil.
func Counterpart(r *replay.Result, s replay.Split, other *replay.Result) (replay.Split, bool) {
	switch {
	case other == nil:
	case s.Stage != 0:
		return other.Stage(s.Stage)
	case other.Settings.Seed == r.Settings.Seed:
		if i := slices.IndexFunc(other.Splits, func(o replay.Split) bool { return o.Milestone == s.Milestone }); i >= 0 {
			return other.Splits[i], true
		}
	}
	return replay.Split{}, false
}

// Gap compares a split of a run with a run to beat, which may be nil, and with
// the best segments.
func (best Records) Gap(r *replay.Result, s replay.Split, toBeat *replay.Result) (gap Gap) {
	if other, ok := Counterpart(r, s, toBeat); ok {
		gap.Behind, gap.Compared = Segment{s.Time - other.Time, s.Turn - other.Turn}, true
	}
	if s.Stage == 0 || s.Stage > len(best.Segments) || best.Segments[s.Stage-1] == (Segment{}) {
		return gap
	}
	if took, ok := SegmentOf(r, s.Stage); ok {
		least := best.Segments[s.Stage-1]
		gap.Lost, gap.HasSegment = Segment{took.Time - least.Time, took.Turns - least.Turns}, true
	}
	return gap
}

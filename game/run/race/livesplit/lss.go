package livesplit

import (
	"fmt"
	"strings"
	"time"

	"lawfall/game/run/race"
	"lawfall/game/run/replay"
)

// Splits returns a .lss file with a segment for each stage that a Timer splits at,
// holding the fastest win and the best segments.
func Splits(category race.Category, best race.Records) []byte {
	escape := strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace
	file := fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<Run version="1.7.0">
  <GameIcon />
  <GameName>Lawfall</GameName>
  <CategoryName>%s</CategoryName>
  <Metadata><Run id="" /><Platform usesEmulator="False" /><Region /><Variables /></Metadata>
  <Offset>00:00:00</Offset>
  <AttemptCount>%d</AttemptCount>
  <AttemptHistory />
  <Segments>
`, escape(category.String()), best.Attempts)
	for i, name := range replay.Stages(category.Settings.Length) {
		var split replay.Split
		if best.Fastest != nil {
			split, _ = best.Fastest.Stage(i + 1)
		}
		var segment race.Segment
		if i < len(best.Segments) {
			segment = best.Segments[i]
		}
		file = fmt.Appendf(file, `    <Segment>
      <Name>%s</Name>
      <Icon />
      <SplitTimes><SplitTime name="Personal Best">%s</SplitTime></SplitTimes>
      <BestSegmentTime>%s</BestSegmentTime>
      <SegmentHistory />
    </Segment>
`, name, times(split.Time), times(segment.Time))
	}
	return append(file, "  </Segments>\n  <AutoSplitterSettings />\n</Run>\n"...)
}

// times returns a time under both timing methods, or nothing if it is unknown.
func times(d time.Duration) string {
	if d == 0 {
		return ""
	}
	const day, tick = 24 * time.Hour, 100 * time.Nanosecond
	text := fmt.Sprintf("%02d:%02d:%02d.%07d", int64(d%day/time.Hour), int64(d/time.Minute%60), int64(d/time.Second%60), int64(d%time.Second/tick))
	if d >= day {
		text = fmt.Sprintf("%d.%s", int64(d/day), text)
	}
	return "<RealTime>" + text + "</RealTime><GameTime>" + text + "</GameTime>"
}

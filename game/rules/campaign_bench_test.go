//go:build unix

package rules_test

import (
	"fmt"
	"runtime"
	"syscall"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/run/save"
	"lawfall/game/view"
)

// leg is the part of a campaign in which some realms were freed.
type leg struct {
	start    game.Kept
	commands []game.Command
}

// campaignLegs returns the first of the careful bot's campaigns that lasts for so many legs of so many realms.
func campaignLegs(count, realms int) (legs []leg) {
	for code := 0; len(legs) < count; code++ {
		g := endless(code)
		player, next := bot.New(bot.Careful, g.Plan), leg{start: g.Keep()}
		legs = nil
		do := func(cmd game.Command) ([]view.Event, error) {
			from := g.Plan
			events, err := g.Do(cmd)
			if err == nil {
				next.commands = append(next.commands, cmd)
			}
			if g.Plan != from && g.Campaign.Freed == realms*(len(legs)+1) {
				legs, next = append(legs, next), leg{start: g.Keep()}
			}
			return events, err
		}
		for outcome := ""; g.Outcome == view.Unfinished && outcome != bot.Stuck && len(legs) < count; {
			outcome = player.DriveUntil(g, g.Turn+2*bot.StuckTurns, do)
		}
	}
	return legs[:count]
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// processorTime is the process's own so far, which other programs do not add to.
func processorTime(b *testing.B) time.Duration {
	b.Helper()
	var used syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &used); err != nil {
		b.Fatal(err)
	}
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// BenchmarkCampaign plays twenty realms again, five at a time. It gives the time of a turn, and then the size of
// the saved state, and of all that the game has come to hold in memory since its first turn.
func BenchmarkCampaign(b *testing.B) {
	const count, realms = 4, 5
	legs := campaignLegs(count, realms)
	replay := func(g *game.Game, l leg) {
		for _, cmd := range l.commands {
			if err := g.Play(cmd); err != nil {
				b.Fatal(err)
			}
		}
	}
	whole := legs[0].start.Game()
	empty := liveHeap()
	for i, l := range legs {
		replay(whole, l)
		held := liveHeap() - empty
		snapshot, _ := save.Capture(whole)
		b.Run(fmt.Sprintf("realms %d-%d", i*realms+1, (i+1)*realms), func(b *testing.B) {
			before := processorTime(b)
			for b.Loop() {
				replay(l.start.Game(), l)
			}
			b.ReportMetric(float64((processorTime(b)-before).Microseconds())/float64(b.N*len(l.commands)), "µs/turn")
			b.ReportMetric(float64(len(l.commands)), "turns")
			b.ReportMetric(float64(len(snapshot.State))/1000, "kB-saved")
			b.ReportMetric(held/1000, "kB-held")
		})
	}
}

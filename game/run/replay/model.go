package replay

import (
	"time"

	"lawfall/game"
	"lawfall/gen/grid"
)

// habits predicts the next command from the last few. People and the bot mostly
// keep straight on, or zigzag, so a step is coded as a turn from the last one.
type habits struct {
	last     game.Verb
	heading  grid.Dir
	swerve   int // the last change of heading that was not none, in eighths
	straight int // steps since then, up to longestStraight

	moves    [8][2]odds
	verbs    [8][8]odds
	keepsOn  [2][longestStraight + 1][3]odds
	swerves  [2][grid.Dirs][grid.Dirs]odds
	slots    [8]sizes
	aims     [8]odds
	targetXY [2]sizes
}

const longestStraight = 5

func (h *habits) code(c *coder, cmd game.Command) (coded game.Command) {
	if c.bit(&h.moves[h.last][min(h.straight, 1)], cmd.Verb == game.Move) {
		h.last = game.Move
		return game.Command{Dir: h.step(c, cmd.Dir)}
	}
	coded.Verb = game.Verb(c.symbol(h.verbs[h.last][:], int(cmd.Verb)))
	coded.Slot = c.number(&h.slots[coded.Verb], cmd.Slot)
	if c.bit(&h.aims[coded.Verb], cmd.Target != grid.Point{}) {
		coded.Target = grid.Pt(c.signed(&h.targetXY[0], cmd.Target.X), c.signed(&h.targetXY[1], cmd.Target.Y))
	}
	h.last = coded.Verb
	return coded
}

func (h *habits) step(c *coder, dir grid.Dir) grid.Dir {
	diagonal := h.heading & 1
	sharpness := min(h.swerve, int(grid.Dirs)-h.swerve) / 2
	if c.bit(&h.keepsOn[diagonal][h.straight][sharpness], dir == h.heading) {
		h.straight = min(h.straight+1, longestStraight)
		return h.heading
	}
	h.swerve = c.symbol(h.swerves[diagonal][h.swerve][:], int(dir.Turn(-int(h.heading))))
	h.heading, h.straight = h.heading.Turn(h.swerve), 0
	return h.heading
}

func (c *coder) signed(s *sizes, value int) int {
	folded := c.number(s, value<<1^value>>63)
	return folded>>1 ^ -(folded & 1)
}

// codeCommands codes every command, and reports whether the data held them all.
func codeCommands(c *coder, commands []game.Command) bool {
	var h habits
	for i, cmd := range commands {
		if cmd = h.code(c, cmd); c.unpacking {
			commands[i] = cmd
		}
		if c.exhausted() {
			return false
		}
	}
	return true
}

// codeTimes codes, for each second in which commands were given, the idle seconds
// before it and how many there were. Unpacking spreads them evenly over their
// second, which is all that a ghost needs. It reports whether they fit the total.
func codeTimes(c *coder, times []time.Duration, total time.Duration) bool {
	var gaps [2]sizes
	var counts [4]sizes
	second, count := -1, 0
	for len(times) > 0 && total > 0 {
		next, given := int(times[0]/time.Second), 0
		for !c.unpacking && given < len(times) && int(times[given]/time.Second) == next {
			given++
		}
		second += c.number(&gaps[min(count/4, 1)], next-second-1) + 1
		count = c.number(&counts[min(count/4, 3)], given-1) + 1
		if count > len(times) || second > int(total/time.Second) || c.exhausted() {
			return false
		}
		start := time.Duration(second) * time.Second
		for i := 0; c.unpacking && i < count; i++ {
			times[i] = start + min(time.Second-1, total-start)*time.Duration(i+1)/time.Duration(count)
		}
		times = times[count:]
	}
	return true
}

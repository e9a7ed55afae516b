package cli

import (
	"fmt"

	"lawfall/game/bot"
	"lawfall/game/run/mimic"
	"lawfall/game/run/replay"
)

// MannerFlags change the weights by which the bot plays.
type MannerFlags struct {
	Like   []string `xor:"manner" sep:"none" placeholder:"FILE" help:"Play in the manner of this recording. Repeat it for more."`
	Manner string   `xor:"manner" placeholder:"LIST" help:"Weights to change, such as wound:400,rest:60."`
}

// manner returns a style's weights as the flags change them.
func (f MannerFlags) manner(env *Env, style bot.Style) (bot.Manner, error) {
	if len(f.Like) == 0 {
		manner, err := style.Manner().Amend(f.Manner)
		if err != nil {
			err = usageError{err}
		}
		return manner, err
	}
	var runs []mimic.Run
	for _, text := range f.Like {
		r, err := readRecording(env, text)
		if err == nil {
			_, err = replay.Verify(env.Content, r)
		}
		if err != nil { // It is not wrapped, so that an earlier version's run is refused, and not handed to a build with no --like.
			return bot.Manner{}, fmt.Errorf("%.80s cannot be learnt from: %s", text, err.Error())
		}
		runs = append(runs, mimic.Run{Content: env.Content, Recording: r})
	}
	study, bar := mimic.New(runs), newCounter(env, "turns")
	for study.Step() {
		_ = bar.Add(1)
	}
	_ = bar.Clear()
	fmt.Fprintf(env.Err, "--manner=%s\n", study.Manner)
	return study.Manner, nil
}

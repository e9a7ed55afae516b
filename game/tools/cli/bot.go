package cli

import (
	"fmt"
	"runtime"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
)

type botCommand struct {
	Seeds []string  `arg:"" name:"seed" help:"Codes, phrases or links."`
	Style bot.Style `enum:"careful,expert,miner,nearest,plain,dive,rush,random" default:"careful" help:"How to play: ${enum}."`
	Turns *uint32   `placeholder:"N" help:"Stop after this many turns."`
	Out   string    `placeholder:"FILE" help:"Write the recording of the one run here."`
	JSON  bool      `name:"json" help:"Print one object for each run."`
	MannerFlags
	WorldFlags
}

type botRun struct {
	*replay.Recorder
	outcome string
}

func (c *botCommand) Run(env *Env) error {
	if c.Out != "" && len(c.Seeds) > 1 {
		return usagef("--out holds one run, so it takes one SEED")
	}
	worlds, err := c.worlds(env, c.Seeds)
	if err != nil {
		return err
	}
	manner, err := c.manner(env, c.Style)
	if err != nil {
		return err
	}
	// The runs are played on all cores, and reported in the order given.
	var playing []chan botRun
	for len(worlds) > 0 || len(playing) > 0 {
		for ; len(worlds) > 0 && len(playing) < 4*runtime.GOMAXPROCS(0); worlds = worlds[1:] {
			playing = append(playing, c.start(env.Content, worlds[0], manner))
		}
		if err := c.report(env, <-playing[0]); err != nil {
			return err
		}
		playing = playing[1:]
	}
	return nil
}

func (c *botCommand) start(content *content.Content, settings world.Settings, manner bot.Manner) chan botRun {
	done := make(chan botRun, 1)
	go func() {
		run, limit := replay.NewRecorder(game.New(content, world.New(content, settings))), replay.MaxTurns
		run.Assists = replay.Bot
		if c.Turns != nil {
			limit = int(min(*c.Turns, replay.MaxTurns))
		}
		player := bot.New(c.Style, run.Game.Plan)
		player.Manner = manner
		done <- botRun{run, player.DriveUntil(run.Game, limit, func(cmd game.Command) ([]view.Event, error) { return run.Do(cmd, 0) })}
	}()
	return done
}

func (c *botCommand) report(env *Env, run botRun) error {
	if err := env.writeRun(c.Out, run.Recording()); err != nil {
		return err
	}
	report := reportRun(env, run.Recording(), run.Game)
	report.Outcome = run.outcome
	if c.JSON {
		return printRun(env, report)
	}
	_, err := fmt.Fprintf(env.Out, "%s  %-5s %6d turns  %s  %s\n", report.Seed, report.Outcome, report.Turns, report.Hash, run.Game.View().Cause)
	return err
}

package cli

import (
	"bytes"
	"cmp"
	"fmt"

	"lawfall/game"
	"lawfall/game/tools/balance"
	"lawfall/gen/content"
	"lawfall/gen/mod"
)

// SearchFlags turn a report into a search, whose result is then reported on.
type SearchFlags struct {
	Search      bool   `group:"Search" help:"First evolve monsters' and callings' numbers towards the targets, and write them as a pack."`
	Weights     bool   `group:"Search" help:"With --search, evolve the bot's weights to win more instead."`
	Generations int    `group:"Search" default:"12" help:"How long to search. A generation is 16 candidates, which each play a quarter of --runs."`
	Out         string `group:"Search" placeholder:"FILE" help:"Where the pack goes: tuned.toml by default."`
}

func (f SearchFlags) check(age string) error {
	const mostGenerations = 1000
	switch {
	case !f.Search && (f.Weights || f.Out != ""):
		return usagef("--weights and --out need --search")
	case f.Weights && f.Out != "":
		return usagef("--weights are printed, so there is no pack for --out")
	case f.Generations < 1 || f.Generations > mostGenerations:
		return usagef("--generations must be from 1 to %d", mostGenerations)
	case f.Search && !f.Weights && age != "":
		return usagef("an age is tuned as the pack that it is: give its folder as --pack, and no age")
	}
	return nil
}

// search changes the study's sample to what it finds. It tells of that, and of each generation.
func (f SearchFlags) search(env *Env, study *balance.Study, tell func(string)) error {
	search := balance.Search{Sample: study.Sample, Size: max(1, study.Size/4), Generations: f.Generations, Told: func(generation int, runs balance.Runs) {
		tell(fmt.Sprintf("generation %d of %d: %.0f%% won", generation, f.Generations, runs.Wins().Value))
	}}
	if f.Weights {
		manner, err := search.Weights()
		study.Manner = &manner
		tell("--manner=" + manner.String())
		return err
	}
	path, text := cmp.Or(f.Out, "tuned.toml"), []byte(tunedMark)
	if err := claim(path); err != nil {
		return err
	}
	load := func(t balance.Tuning) (*content.Content, error) {
		entries, err := mod.Amend(env.pack, t.Entries(search.Content))
		if err != nil {
			return nil, err
		}
		text = append([]byte(tunedMark), entries...)
		pack, err := mod.Read("tuned.toml", text)
		if err != nil {
			return nil, err
		}
		return pack.Load(env.own, game.Check)
	}
	tuning, err := search.Tune(load)
	if err == nil {
		study.Content, err = load(tuning)
	}
	if err != nil {
		return fmt.Errorf("the tuned content cannot be used: %w", err)
	}
	study.Settings.Pack = study.Content.Pack
	for _, line := range tuning.Changes(search.Content) {
		tell(line)
	}
	if err = writeFile(path, text, onlyTuned(path)); err == nil {
		tell("Written to " + path + ". The search played none of the seeds below.")
	}
	return err
}

const tunedMark = "# Written by lawfall balance --search, which may write over it.\n\n"

// claim finds out, before a long search, that its result can be written. It keeps an earlier result meanwhile.
func claim(path string) error {
	if isStream(path) {
		return nil
	}
	if old, _ := readFile(path); len(old) > 0 {
		return onlyTuned(path)(old)
	}
	return writeFile(path, []byte(tunedMark), onlyTuned(path))
}

func onlyTuned(path string) func(old []byte) error {
	return func(old []byte) error {
		if !bytes.HasPrefix(old, []byte(tunedMark)) {
			return fmt.Errorf("%s was not written by a search, so it is not replaced: name another file with --out", path)
		}
		return nil
	}
}

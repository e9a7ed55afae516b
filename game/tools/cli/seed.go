package cli

import (
	"errors"
	"fmt"

	"lawfall/game/run/replay"
	"lawfall/game/world"
)

// WorldFlags are a link's parameters as flags. A command that takes a SEED embeds them.
type WorldFlags struct {
	Length     string `group:"World" placeholder:"NAME" help:"dash, sprint (the default), standard, epic or endless."`
	Age        string `group:"World" placeholder:"NAME" help:"first, middle (the default) or last."`
	Calling    string `group:"World" placeholder:"NAME" help:"The hero's calling."`
	Difficulty string `group:"World" placeholder:"NAME" help:"easy, normal (the default) or hard."`
	Tune       string `group:"World" placeholder:"LIST" help:"Sliders, challenges and decree:N, as in a link."`
	V          string `group:"World" placeholder:"N" help:"The rules version."`
}

// AgeFlag is the age of a command that takes no SEED.
type AgeFlag struct {
	Age string `placeholder:"NAME" help:"first, middle (the default) or last."`
}

func (f AgeFlag) use(env *Env) error {
	var settings world.Settings
	settings.Pack = env.Content.Pack
	if err := (WorldFlags{Age: f.Age}).apply(env, &settings, false); err != nil {
		return err
	}
	env.Content = settings.In(env.Content)
	return nil
}

// link reads a SEED argument and lays the flags over it. The result can be played
// by this build, and the content is then that of its age.
func (f WorldFlags) link(env *Env, text string) (world.Link, error) {
	link, _, err := f.linkAndRun(env, text)
	return link, err
}

// linkAndRun is link, and also returns the run if the argument is a file.
func (f WorldFlags) linkAndRun(env *Env, text string) (world.Link, *replay.Recording, error) {
	link, run, err := readSeed(env, text)
	if err == nil {
		if run == nil {
			link.Offer(env.Content.Pack)
		}
		err = link.Check(env.Content)
	}
	if other := new(world.PackError); errors.As(err, other) && other.Loaded != "" {
		err = usagef("--pack contradicts the link: %w", err)
	}
	if err == nil {
		err = f.apply(env, &link.Settings, !link.Bare)
	}
	if err == nil {
		env.Content = link.In(env.Content)
	}
	return link, run, err
}

// readSeed takes a file's name to mean the world of the run in it.
func readSeed(env *Env, text string) (world.Link, *replay.Recording, error) {
	if !isRecording(text) {
		link, err := world.ParseLink(text, env.Now)
		return link, nil, err
	}
	run, err := readRecording(env, text)
	if err != nil {
		return world.Link{}, nil, fmt.Errorf("%s: %w", text, err)
	}
	return world.Link{Settings: run.Settings}, run, nil
}

// apply sets what the flags name. If the settings are fixed, as a link's are, a flag
// may only agree with them or choose the calling that they leave open: a link that
// names no length means the default one.
func (f WorldFlags) apply(env *Env, settings *world.Settings, fixed bool) error {
	given := map[string]string{"length": f.Length, "age": f.Age, "calling": f.Calling, "difficulty": f.Difficulty, "tune": f.Tune, "v": f.V}
	if env.Content.Callings.Get(f.Calling) != nil {
		given["calling"] = world.SpellID(f.Calling)
	}
	for _, name := range world.Parameters() {
		if given[name] == "" {
			continue
		}
		before := settings.Get(name)
		if err := settings.Set(name, given[name], env.Now); err != nil {
			return usageError{err}
		}
		open := name == "calling" && before == ""
		if fixed && !open && settings.Get(name) != before {
			return usagef("--%s=%s contradicts the link, whose %[1]s is %[3]q", name, given[name], before)
		}
	}
	err := settings.Check(env.Content)
	if err != nil && !errors.As(err, new(world.VersionError)) {
		return usageError{err}
	}
	return err
}

// worlds reads all of a command's SEED arguments, so that a bad one is refused
// before any work is done.
func (f WorldFlags) worlds(env *Env, texts []string) ([]world.Settings, error) {
	var all []world.Settings
	for _, text := range texts {
		link, err := f.link(env, text)
		if err != nil {
			return nil, err
		}
		all = append(all, link.Settings)
	}
	for _, settings := range all {
		env.saw(settings.Seed)
	}
	return all, nil
}

// plan plans the world that a SEED argument names.
func (f WorldFlags) plan(env *Env, text string) (*world.Plan, error) {
	link, err := f.link(env, text)
	if err != nil {
		return nil, err
	}
	env.saw(link.Seed)
	return world.New(env.Content, link.Settings), nil
}

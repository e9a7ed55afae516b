package session

import (
	"cmp"
	"errors"
	"math/rand/v2"

	"lawfall/game"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/run/save"
	"lawfall/game/world"
	"lawfall/gen/seed"
)

// Open resumes the unfinished run with a link's parameters, or else starts one. A
// result or a recording in the link becomes a rival.
func (l *Library) Open(link world.Link) (*Run, error) {
	link.Rules = cmp.Or(link.Rules, world.Rules)
	if err := l.AddRival(link); err != nil {
		return nil, err
	}
	for _, saved := range l.savesFor(link.Settings) {
		run, err := l.Resume(saved)
		if errors.Is(err, errSetAside) || errors.Is(err, save.ErrLocked) && saved.Turns == 0 {
			continue
		}
		if err == nil && link.Calling == "" {
			run.named = ""
		}
		return run, err
	}
	return l.start(link.Settings, false)
}

// InProgress returns the run that a link's settings would resume, if it has any moves.
func (l *Library) InProgress(settings world.Settings) (run Unfinished, found bool) {
	if saves := l.savesFor(settings); len(saves) > 0 && saves[0].Turns > 0 {
		return saves[0], true
	}
	return run, false
}

// StartAfresh starts a run beside any that are in progress on its world, which stay saved.
func (l *Library) StartAfresh(settings world.Settings) (*Run, error) {
	run, err := l.start(settings, false)
	if err == nil {
		run.afresh = true
	}
	return run, err
}

// Roll starts a run on a random seed, with the rest of the settings.
func (l *Library) Roll(settings world.Settings) (*Run, error) {
	settings.Seed = seed.CodeOf(rand.Uint64())
	return l.start(settings, true)
}

func (l *Library) start(settings world.Settings, random bool) (*Run, error) {
	settings.Rules = cmp.Or(settings.Rules, world.Rules)
	c, err := l.ContentFor(settings)
	if err != nil {
		return nil, err
	}
	recorder := replay.NewRecorder(game.New(c, world.New(c, settings)))
	r := &Run{Recorder: recorder, library: l, named: settings.Calling, played: l.now(), failures: l.failures}
	r.Origin, r.Runner = l.origin(settings.Seed, random), l.Options().Runner
	r.ID, r.slot, r.unlock = l.newSlot(settings)
	r.Compare()
	return r, nil
}

// newSlot returns an empty slot, locked, with the first id that is free.
func (l *Library) newSlot(settings world.Settings) (id race.RunID, slot *save.Slot, unlock func()) {
	for id = max(race.RunID(l.now().UnixMilli()), l.lastID+1); ; id++ {
		name := savePrefix + worldKey(settings) + id.String()
		if files, _ := l.store.List(name + "."); len(files) > 0 {
			continue
		}
		if unlock, err := l.lock(name); err == nil {
			l.lastID = id
			return id, save.NewSlot(l.store, name), unlock
		}
	}
}

// lock fails only with save.ErrLocked. Storage that cannot be locked is a notice.
func (l *Library) lock(name string) (unlock func(), err error) {
	if unlock, err = l.store.Lock(name); err == nil || errors.Is(err, save.ErrLocked) {
		return unlock, err
	}
	l.stored(err)
	return func() {}, nil
}

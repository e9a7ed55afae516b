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
	if err := l.addRival(link); err != nil {
		return nil, err
	}
	for _, saved := range l.savesFor(link.Settings) {
		run, err := l.Resume(saved)
		if errors.Is(err, errSetAside) || errors.Is(err, save.ErrLocked) && saved.Turns == 0 {
			continue
		}
		if err == nil {
			run.named = link.Calling
		}
		return run, err
	}
	return l.start(link.Settings, false)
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
	r := &Run{Recorder: recorder, library: l, named: settings.Calling, played: l.now()}
	r.Origin, r.Runner = l.origin(settings.Seed, random), l.Options().Runner
	r.ID, r.slot, r.unlock = l.newSlot(settings)
	l.Saw(settings.Seed)
	r.Compare()
	return r, nil
}

// origin detects how a new run came by its seed. Only the day's own daily can be a first try.
func (l *Library) origin(code seed.Code, random bool) replay.Origin {
	_, daily := code.Day()
	seen := l.timesSeen(code) > 0
	switch {
	case daily && (seen || code != seed.Daily(l.now())):
		return replay.DailyPractice
	case daily:
		return replay.DailyFirstTry
	case seen:
		return replay.SetPractice
	case random:
		return replay.Random
	}
	return replay.SetFirstTry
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

// Package session is a run as a player has it: the game with its recording, clock,
// splits, ghosts and save; and the library of all that is kept between runs.
package session

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"slices"
	"strings"
	"time"

	"lawfall/game/run/codex"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/run/save"
	"lawfall/game/world"
	"lawfall/gen/content"
)

// What the store holds, by name or by the start of the name.
const (
	seenName    = "seen"
	optionsName = "racing"
	runPrefix   = "run-"   // then a run's id: its recording
	rivalPrefix = "rival-" // then a world and a result's hash: a link
)

// Library is everything kept on this device. Trouble with storage never stops
// play: it becomes a notice.
type Library struct {
	Content *content.Content // the game's own

	packed        *content.Content // with the pack that was last used
	store         save.Store
	now           func() time.Time
	notices       []string
	warned        []string // notices that are not given twice
	lastID        race.RunID
	options       *Options
	storedOptions *Value[Options]
	codex         *Value[codex.Codex]
	mergers       map[string]func(from save.Store) error // of each Value, by its name
	history       race.History                           // as last read, so that a restart reads only new lines
	historyText   string
	timers        timers
	overtaken     []string // the slots that the last import had no more use for

	// What the store has refused so far.
	waiting        []write
	retried        time.Time
	failures       int
	leaving        map[string]leaving // by the name of the slot
	unstoredRivals map[string]string  // links, by the name that each is to have
	unstoredSeen   []string
}

// NewLibrary returns the library in a store. It reads nothing until asked.
func NewLibrary(c *content.Content, store save.Store, now func() time.Time) *Library {
	l := &Library{
		Content: c, store: store, now: now,
		mergers: map[string]func(save.Store) error{}, leaving: map[string]leaving{}, unstoredRivals: map[string]string{},
	}
	l.storedOptions = NewValue(l, optionsName, usualOptions)
	l.codex = NewValue(l, codexName, codex.Codex{})
	return l
}

// Notices returns what the player should be told since the last call.
func (l *Library) Notices() (notices []string) {
	notices, l.notices = l.notices, nil
	return notices
}

func (l *Library) notify(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(l.warned, text) {
		l.notices, l.warned = append(l.notices, text), append(l.warned, text)
	}
}

func (l *Library) readText(name string) string {
	data, err := l.store.Read(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		l.notify("The stored %s cannot be read: %v.", name, err)
	}
	return string(data)
}

// worldKey names a world, whatever the calling, within a stored name.
func worldKey(s world.Settings) string {
	s.Calling = ""
	return fmt.Sprintf("%08x-", crc32.ChecksumIEEE([]byte(s.Query())))
}

// History returns every run that ended here or was imported.
func (l *Library) History() race.History {
	text := l.readHistories()
	added, grown := strings.CutPrefix(text, l.historyText)
	if !grown {
		l.history = nil
	}
	history, unread := l.history.With(added)
	l.history, l.historyText = slices.Clone(history), text
	if unread > 0 {
		l.notify("%d of the runs in the history are damaged or from a newer version. They are kept, but not shown.", unread)
	}
	return history
}

// Recording returns the recording of a run in the history.
func (l *Library) Recording(e *race.Entry) (*replay.Recording, error) {
	data, err := l.store.Read(recordingName(e))
	if err != nil {
		return nil, fmt.Errorf("the run's recording cannot be read: %w", err)
	}
	return replay.FromFile(data)
}

func recordingName(e *race.Entry) string {
	return fmt.Sprintf("%s%s-%04x%s", runPrefix, e.ID, uint16(e.Hash), replay.Extension)
}

// Watch returns a player for a recording, whose seed is practice from then on.
func (l *Library) Watch(r *replay.Recording) (*replay.Player, error) {
	c, err := l.ContentFor(r.Settings)
	if err != nil {
		return nil, err
	}
	player, err := replay.NewPlayer(c, r)
	if err == nil {
		l.Saw(r.Settings.Seed)
	}
	return player, err
}

// Close disconnects any timer, and gives the store a last chance to take what it has refused.
func (l *Library) Close() {
	l.timers.close()
	l.retry()
	l.stored(l.store.Flush())
}

package prefs

import (
	"cmp"
	"maps"
	"slices"

	"lawfall/game/client/input"
	"lawfall/game/run/save"
	"lawfall/game/run/session"
)

const storedName, extrasName = "settings", "extras"

var usual = Settings{Effects: 7, Music: 5, Ambience: 5}

// Stored is the settings with the place where they are kept. Only what is changed is
// written, so two tabs that change different things both hold.
type Stored struct {
	Settings
	Extras

	saved       Settings // as of the last Load or Save
	savedExtras Extras
	value       *session.Value[Settings]
	extras      *session.Value[Extras]
	notify      func(text string)
}

// Open returns the settings in a library. If they cannot be read, notify is told.
func Open(library *session.Library, notify func(text string)) *Stored {
	s := &Stored{value: session.NewValue(library, storedName, usual), extras: session.NewValue(library, extrasName, Extras{}), notify: notify}
	s.Load()
	return s
}

// Load reads the settings again.
func (s *Stored) Load() {
	var err, extrasErr error
	s.Settings, err = s.value.Read()
	s.Extras, extrasErr = s.extras.Read()
	if err = cmp.Or(err, extrasErr); err != nil {
		s.notify("Your settings could not be read: " + err.Error() + ".")
	}
	s.saved, s.savedExtras = s.Settings, s.Extras
}

// Save stores the fields that have been set since the last call.
func (s *Stored) Save() {
	s.value.Set(s.saved, s.Settings)
	s.extras.Set(s.savedExtras, s.Extras)
	s.saved, s.savedExtras = s.Settings, s.Extras
}

// change is for a map or a list, to which another tab may have added.
func (s *Stored) change(edit func(*Settings)) {
	edit(&s.Settings)
	edit(&s.saved)
	s.value.Change(edit)
}

// Bind gives a control to an action, and reports whether it could be spared.
func (s *Stored) Bind(action input.Action, control string) bool {
	if trial := maps.Clone(s.Bindings); !trial.Bind(action, control) {
		return false
	}
	s.change(func(to *Settings) {
		to.Bindings = maps.Clone(to.Bindings)
		to.Bindings.Bind(action, control)
	})
	return true
}

// AddHinted notes that a hint has been shown.
func (s *Stored) AddHinted(id string) {
	s.change(func(to *Settings) {
		if !slices.Contains(to.Hinted, id) {
			to.Hinted = append(slices.Clip(to.Hinted), id)
		}
	})
}

// ZoomBy changes the zoom by some steps, within its limits.
func (s *Stored) ZoomBy(steps int) {
	if zoom := min(max(s.Zoom+steps, LeastZoom), TopZoom); zoom != s.Zoom {
		s.Zoom = zoom
		s.Save()
	}
}

// StoredSite returns the base of links that the settings in a store name.
func StoredSite(store save.Store) string {
	var stored Settings
	_ = save.Get(store, storedName, &stored) // The game itself tells of settings that cannot be read.
	return stored.LinkBase()
}

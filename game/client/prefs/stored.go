package prefs

import "lawfall/game/run/save"

const storedName = "settings"

// Stored is the settings with the place where they are kept.
type Stored struct {
	Settings

	store  save.Store
	notify func(text string)
}

// Open returns the settings in a store. Any trouble with it goes to notify.
func Open(store save.Store, notify func(text string)) *Stored {
	s := &Stored{store: store, notify: notify}
	s.Load()
	return s
}

// Load reads the settings again.
func (s *Stored) Load() {
	s.Settings = Settings{Effects: 7, Music: 5, Ambience: 5}
	if err := save.Get(s.store, storedName, &s.Settings); err != nil {
		s.notify("Your settings could not be read: " + err.Error() + ".")
	}
}

// Save stores the settings. Call it after changing any.
func (s *Stored) Save() {
	if err := save.Put(s.store, storedName, s.Settings); err != nil {
		s.notify("Your settings could not be stored: " + err.Error() + ".")
	}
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
	return Open(store, func(string) {}).LinkBase() // The game itself tells of settings that cannot be read.
}

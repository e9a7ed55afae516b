package store

import (
	"cmp"
	"context"
	"crypto/sha256"
	"net/http"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"lawfall/game/run/league"
	"lawfall/game/run/replay"
)

// leastSecret is the fewest characters in a secret. It is random, not a password, so a plain hash keeps it.
const leastSecret = 32

func hashOf(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

// fold gives one spelling to names that differ only in case, spacing, accents or width.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, cases.Fold().String(norm.NFKD.String(name)))
}

// Player returns who a secret stands for.
func (s *Store) Player(ctx context.Context, secret string) (p league.Player, err error) {
	w := s.read(ctx)
	if !w.get(into(&p.ID, &p.Name), "SELECT id, name FROM players WHERE secret_hash = $1", hashOf(secret)) {
		return p, cmp.Or(w.err, Refuse(http.StatusUnauthorized, "this league knows no player with that secret"))
	}
	return p, nil
}

// SetName adds a player, or renames one. No two have the same name.
func (s *Store) SetName(ctx context.Context, secret, name string) (p league.Player, err error) {
	switch p.Name = replay.CleanName(name); {
	case len(secret) < leastSecret:
		return p, Refuse(http.StatusUnauthorized, "a secret is at least %d random characters", leastSecret)
	case fold(p.Name) == "":
		return p, Refuse(http.StatusBadRequest, "a player needs a name")
	}
	taken := Refuse(http.StatusConflict, "the name %q is taken on this league", p.Name)
	err = s.write(ctx, func(w *work) error {
		if !w.get(into(&p.ID), "SELECT id FROM players WHERE secret_hash = $1", hashOf(secret)) {
			if p.ID = NewID(); !w.exec("INSERT INTO players VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING", p.ID, hashOf(secret), p.Name, fold(p.Name)) {
				return taken
			}
			return nil
		}
		if w.count("players WHERE folded = $1 AND id <> $2", fold(p.Name), p.ID) > 0 {
			return taken
		}
		w.rename(p.ID, p.Name)
		return nil
	})
	return p, err
}

func (w *work) rename(player, name string) {
	w.exec("UPDATE players SET name = $2, folded = $3 WHERE id = $1", player, name, fold(name))
	w.exec("UPDATE runs SET name = $2, folded = $3 WHERE player = $1 AND board <> ''", player, name, fold(name))
	w.changed(w.texts("SELECT room FROM seats WHERE player = $1", player)...)
}

// RemoveName takes a name from its player and off every run, and keeps anyone from using it again.
// It reports whether the name was in use.
func (s *Store) RemoveName(ctx context.Context, name string) (found bool, err error) {
	folded := fold(replay.CleanName(name))
	if folded == "" {
		return false, Refuse(http.StatusBadRequest, "that is no name")
	}
	err = s.write(ctx, func(w *work) error {
		var player string
		if found = w.get(into(&player), "SELECT id FROM players WHERE folded = $1 AND secret_hash IS NOT NULL", folded); found {
			w.rename(player, "Runner "+NewID()[:6])
		}
		found = w.exec("UPDATE runs SET name = '', folded = '' WHERE folded = $1", folded) || found
		w.exec("INSERT INTO players VALUES ($1, NULL, '', $2) ON CONFLICT DO NOTHING", NewID(), folded)
		return nil
	})
	return found, err
}

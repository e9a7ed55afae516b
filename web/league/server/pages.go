package server

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"html/template"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"lawfall/game/run/league"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/words/english"
	"lawfall/web/league/card"
)

// startPage serves the site's own, marked as a league's. On any other host the game asks nothing of one.
func (s *Server) startPage(w http.ResponseWriter, r *http.Request) {
	page, err := os.ReadFile(filepath.Join(s.options.Web, "index.html"))
	if err != nil {
		http.Error(w, "This league has no site: `make web` builds one, and --web names its folder.", http.StatusNotFound)
		return
	}
	page = bytes.Replace(page, []byte("<body "), []byte("<body data-league "), 1)
	if w.Header().Set("Vary", "Accept-Encoding"); strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		var packed bytes.Buffer
		packer := gzip.NewWriter(&packed)
		_, _ = packer.Write(page) // Writing to memory cannot fail.
		_ = packer.Close()
		w.Header().Set("Content-Encoding", "gzip")
		page = packed.Bytes()
	}
	s.answer(w, r, file{"text/html; charset=utf-8", page}, nil)
}

// shortPage is what a chat program reads. A browser goes straight on to the game, which says if the run is gone.
var shortPage = template.Must(template.New("").Parse(`<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="color-scheme" content="dark">
<title>{{.Title}}</title>
<meta property="og:site_name" content="Lawfall">
<meta property="og:type" content="website">
<meta property="og:title" content="{{.Title}}">
<meta property="og:description" content="{{.Description}}">
<meta property="og:url" content="{{.Link}}">
<meta property="og:image" content="{{.Link}}/picture.png">
<meta property="og:image:width" content="{{.Width}}">
<meta property="og:image:height" content="{{.Height}}">
<meta name="twitter:card" content="summary_large_image">
<meta name="theme-color" content="#ffda5e">
<a href="../?run={{.ID}}">Watch this run</a>
<script>` + goOn + `</script>
`))

// goOn is a script, not a refresh, which some chat programs would follow and so lose the preview.
const goOn = `location.replace(document.querySelector("a").href)`

func (s *Server) shortLink(w http.ResponseWriter, r *http.Request) (any, error) {
	run, recording, err := s.store.Run(r.Context(), "", r.PathValue("id"))
	if refusal := new(league.Refusal); errors.As(err, &refusal) && strings.Contains(r.Header.Get("Accept"), "text/html") {
		http.Error(w, english.Sentence(refusal.Reason), refusal.Status)
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	result := s.card(run, recording)
	var page bytes.Buffer
	err = shortPage.Execute(&page, map[string]any{
		"ID": run.ID, "Link": league.Link{League: s.base(r), Run: run.ID}.String(), "Width": card.Width, "Height": card.Height,
		"Title":       cmp.Or(run.Name, "A runner") + " " + race.Headline(&recording.Result),
		"Description": result.World + " · " + race.CategoryOf(&recording.Result).Rules() + ". " + result.Proof + ". Watch it, or race its ghost.",
	})
	sum := sha256.Sum256([]byte(goOn))
	w.Header().Set("Content-Security-Policy", "default-src 'none'; script-src 'sha256-"+base64.StdEncoding.EncodeToString(sum[:])+"'")
	return file{"text/html; charset=utf-8", page.Bytes()}, err
}

func (s *Server) card(run league.Run, r *replay.Recording) card.Card {
	c := card.Card{Result: &r.Result, World: "Seed " + r.Settings.Get("seed"), Proof: "Moves checked, time claimed"}
	if e, is := s.parseEvent(run.Board, 0); is {
		c.World = english.Capital(string(e.kind)) + " of " + e.day.Format("2 January 2006")
	}
	if run.Proved {
		c.Proof = "Timed and proved by the league"
	} else if !s.judge.canPlay(r) {
		c.Proof = "Not checked"
	}
	return c
}

func (s *Server) picture(_ http.ResponseWriter, r *http.Request) (any, error) {
	run, recording, err := s.store.Run(r.Context(), "", r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	result := s.card(run, recording)
	if s.secret(run.Board) || !s.judge.canPlay(recording) { // The scene would spoil the daily.
		return file{"image/png", result.PNG(nil)}, nil
	}
	picture, err := s.store.Picture(r.Context(), run.ID, func() (picture []byte, err error) {
		err = s.judge.replay(r.Context(), recording, func(p *replay.Player) {
			p.Seek(p.Turns - 1) // Both the hero and the last foe still stand.
			picture = result.PNG(p.Game.View())
		})
		return picture, err
	})
	return file{"image/png", picture}, err
}

// Package labhost serves the lab on the player's own machine, and answers its page
// with the generators of the running program.
package labhost

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"lawfall/game/tools/lab"
	"lawfall/gen/mod"
	"lawfall/web/site"
)

// Host is the desktop's side of the lab.
type Host struct {
	Bench *lab.Bench
	// PackPath, if not empty, is read again whenever the page asks anything.
	PackPath string
	// Play opens the game on a link's query, with a pack that may be nil.
	Play func(query string, p *mod.Pack) error

	lock  sync.Mutex
	saved []byte // what was last read at PackPath, or why it could not be
}

// Handler returns the lab's server. It answers only its own page, on loopback.
func (h *Host) Handler() (http.Handler, error) {
	files, err := site.DesktopLab()
	if err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /ask/{question}", h.answer)
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		if name == "" {
			name = site.LabPage
		}
		if data, found := files[name]; found {
			http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
		} else {
			http.NotFound(w, r)
		}
	})
	guarded := http.NewCrossOriginProtection().Handler(mux)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Any other name is another site's, which has been pointed at this machine.
		if name := (&url.URL{Host: r.Host}).Hostname(); name != "localhost" && !net.ParseIP(name).IsLoopback() {
			http.Error(w, "the lab answers only at localhost", http.StatusForbidden)
			return
		}
		guarded.ServeHTTP(w, r)
	}), nil
}

func (h *Host) answer(w http.ResponseWriter, r *http.Request) {
	file, err := io.ReadAll(io.LimitReader(r.Body, mod.MaxZip+1))
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	h.lock.Lock()
	defer h.lock.Unlock()
	h.reload()
	question, query := r.PathValue("question"), r.URL.RawQuery
	switch question {
	case "pack":
		name, _ := url.PathUnescape(query)
		p, err := mod.Read(name, file)
		h.Bench.UsePack(name, p, err)
	case "play":
		if err := h.Play(query, h.Bench.Pack()); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	_, _ = w.Write(h.Bench.Answer(question, query)) // A page that has gone needs no answer.
}

// reload takes the pack again if it has changed. Comparing its text, and not watching
// its files, sees a save by any editor on any kind of disk.
func (h *Host) reload() {
	if h.PackPath == "" {
		return
	}
	p, err := mod.Open(h.PackPath)
	saved := fmt.Append(nil, err)
	if err == nil {
		saved = p.Bundle()
	}
	if !bytes.Equal(saved, h.saved) {
		h.saved = saved
		h.Bench.UsePack(h.PackPath, p, err)
	}
}

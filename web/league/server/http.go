package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/fxamacker/cbor/v2"

	"lawfall/game/run/league"
	"lawfall/web"
	"lawfall/web/league/store"
)

// strict refuses a field that a message does not have, such as a time.
var strict, _ = cbor.DecOptions{ExtraReturnErrors: cbor.ExtraDecErrorUnknownField}.DecMode()

// endpoint returns what to answer with: plain data, a file, or nil if it has answered.
type endpoint func(w http.ResponseWriter, r *http.Request) (any, error)

// file is an answer that is not a message.
type file struct {
	kind string
	data []byte
}

func (s *Server) handler(listening net.Addr) (http.Handler, error) {
	site := new(url.URL)
	if s.options.Site != "" {
		address, err := league.ParseAddress(s.options.Site)
		if err != nil {
			return nil, fmt.Errorf("SITE: %w", err)
		}
		s.options.Site = address
		site, _ = url.Parse(address)
	}
	mux := http.NewServeMux()
	for pattern, answer := range map[string]endpoint{
		"GET /api/board":            s.getBoard,
		"PUT /api/player":           s.putPlayer,
		"POST /api/rooms":           s.openRoom,
		"GET /api/rooms/{id}":       s.getRoom,
		"POST /api/rooms/{id}":      s.order,
		"GET /api/rooms/{id}/live":  s.connect,
		"GET /api/runs":             s.listRuns,
		"POST /api/runs":            s.share,
		"DELETE /api/runs":          s.deleteRuns,
		"GET /api/runs/{id}":        s.getRun,
		"DELETE /api/runs/{id}":     s.deleteRuns,
		"GET /api/runs/{id}/file":   s.getFile,
		"POST /api/runs/{id}/board": s.publish,
		"GET /r/{id}":               s.shortLink,
		"GET /r/{id}/picture.png":   s.picture,
	} {
		mux.Handle(pattern, s.limited(answer))
	}
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) {
		s.answer(w, r, file{"text/plain", []byte("ok\n")}, s.store.Ping(r.Context()))
	})
	mux.HandleFunc("GET /{$}", s.startPage)
	mux.HandleFunc("GET /index.html", s.startPage)
	mux.Handle("/", web.Handler(s.options.Web))

	origins, local := http.NewCrossOriginProtection(), listening.(*net.TCPAddr).IP.IsLoopback()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		switch {
		case local && !ownHost(r.Host, site):
			s.answer(w, r, nil, store.Refuse(http.StatusMisdirectedRequest, "this league does not go by that name: its operator names it with SITE"))
		case origins.Check(r) != nil:
			s.answer(w, r, nil, errOtherSite)
		default:
			mux.ServeHTTP(w, r)
		}
	}), nil
}

var errOtherSite = store.Refuse(http.StatusForbidden, "only the league's own pages may do that")

// ownHost keeps a stranger's page from reaching a league on loopback by pointing its own name there.
func ownHost(host string, site *url.URL) bool {
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	_, notNumeric := netip.ParseAddr(name)
	return notNumeric == nil || name == "localhost" || name == site.Hostname()
}

// base returns the league's address as a request's sender has it.
func (s *Server) base(r *http.Request) string { return cmp.Or(s.options.Site, "http://"+r.Host+"/") }

func (s *Server) limited(answer endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		asked := r.URL.Path + r.URL.Query().Get("after")
		switch {
		case !s.clients.of(r).requests.Allow():
			s.answer(w, r, nil, errTooOften)
		case !storable(asked):
			s.answer(w, r, nil, errNotText)
		default:
			value, err := answer(w, r)
			s.answer(w, r, value, err)
		}
	}
}

var errNotText = store.Refuse(http.StatusBadRequest, "the request holds something that is not text")

// storable reports whether PostgreSQL would take something as text.
func storable(text string) bool { return utf8.ValidString(text) && !strings.Contains(text, "\x00") }

// refusalOf returns what a client is told of an error. The league's own faults are logged and not shown.
func (s *Server) refusalOf(r *http.Request, err error) *league.Refusal {
	var refusal *league.Refusal
	if errors.As(err, &refusal) {
		if refusal.Status != http.StatusTooManyRequests { // A flood must not fill the disk.
			s.log.Info("refused", "route", r.Pattern, "status", refusal.Status, "reason", refusal.Reason)
		}
		return refusal
	}
	if r.Context().Err() == nil {
		s.log.Error("a request failed", "route", r.Pattern, "error", err)
	}
	return &league.Refusal{Status: http.StatusServiceUnavailable, Reason: "the league cannot do that just now"}
}

func (s *Server) answer(w http.ResponseWriter, r *http.Request, value any, err error) {
	status := http.StatusOK
	if err != nil {
		refusal := s.refusalOf(r, err)
		if value, status = refusal, refusal.Status; !refusal.Lasting() {
			w.Header().Set("Retry-After", "5")
		}
	}
	out, isFile := value.(file)
	switch {
	case value == nil:
		return
	case isFile:
	case r.Header.Get("Accept") == league.CBOR:
		out = file{league.CBOR, encode(value)}
	default:
		data, _ := json.Marshal(value) // It is plain data.
		out = file{"application/json", append(data, '\n')}
	}
	w.Header().Set("Content-Type", out.kind)
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write(out.data)
}

func encode(message any) []byte {
	data, _ := cbor.Marshal(message) // It is plain data.
	return data
}

func readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(30 * time.Second))
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, mostBody))
	if errors.As(err, new(*http.MaxBytesError)) {
		return nil, store.Refuse(http.StatusRequestEntityTooLarge, "that is too big: the most is %d kB", mostBody>>10)
	} else if err != nil {
		return nil, store.Refuse(http.StatusBadRequest, "the request was cut short")
	}
	return data, nil
}

// read decodes a request's body.
func read(w http.ResponseWriter, r *http.Request, message any) error {
	data, err := readBody(w, r)
	if err != nil {
		return err
	}
	if r.Header.Get("Content-Type") == league.CBOR {
		err = strict.Unmarshal(data, message)
	} else {
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.DisallowUnknownFields()
		err = decoder.Decode(message)
	}
	return unreadable(err)
}

func unreadable(err error) error {
	if err != nil {
		return store.Refuse(http.StatusBadRequest, "the message cannot be read: %.200v", err)
	}
	return nil
}

func secretOf(r *http.Request) string {
	return strings.TrimSpace(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer"))
}

// player returns the id of a request's sender, who must be known.
func (s *Server) player(r *http.Request) (string, error) {
	p, err := s.store.Player(r.Context(), secretOf(r))
	return p.ID, err
}

// asker is player for what anyone may ask. It is empty for a stranger.
func (s *Server) asker(r *http.Request) (id string) {
	if secretOf(r) != "" {
		id, _ = s.player(r)
	}
	return id
}

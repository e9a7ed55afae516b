// Package web serves the static site on the player's own machine. Its tests play
// the site in a real browser.
package web

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"mime"
	"net"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// DefaultAddress is where the site is served unless told otherwise: on loopback only.
const DefaultAddress = "127.0.0.1:7414"

// BuildPrefix starts the name of a folder that is named by a hash of its files,
// and so may be cached for ever.
const BuildPrefix = "build-"

// Serve serves the site in dir until ctx ends. It calls ready with the site's
// link once it is listening.
func Serve(ctx context.Context, dir, address string, ready func(link string)) error {
	if _, err := os.Stat(filepath.Join(dir, "index.html")); err != nil {
		return fmt.Errorf("%s holds no site; `make web` builds one in dist/web", dir)
	}
	return Listen(ctx, Handler(dir), address, ready)
}

// Listen is Serve for any handler.
func Listen(ctx context.Context, handler http.Handler, address string, ready func(link string)) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	ready("http://" + listener.Addr().String() + "/")
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Handler serves the files in dir and nothing else: no listings, no dot files,
// and no links that lead outside. It sends FILE.br for FILE where the browser
// takes brotli.
func Handler(dir string) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		name := r.URL.Path
		if strings.HasSuffix(name, "/") {
			name += "index.html"
		}
		// Opened for each request, so that a rebuilt folder is served at once.
		root, err := os.OpenRoot(dir)
		if err != nil || strings.Contains(name, "/.") {
			http.NotFound(w, r)
			return
		}
		defer root.Close()
		serveFile(w, r, root, name[1:])
	})
	return mux
}

func serveFile(w http.ResponseWriter, r *http.Request, root *os.Root, name string) {
	info, err := root.Stat(name)
	if err == nil && info.IsDir() {
		http.Redirect(w, r, path.Base(name)+"/?"+r.URL.RawQuery, http.StatusFound)
		return
	}
	header := w.Header()
	stored := name
	if _, err := root.Stat(name + ".br"); err == nil && takesBrotli(r) {
		stored += ".br"
	}
	var file *os.File
	if err == nil && info.Mode()&fs.ModeType == 0 {
		file, _ = root.Open(stored)
	}
	if file == nil {
		http.NotFound(w, r)
		return
	}
	defer file.Close()
	if stored != name {
		header.Set("Content-Encoding", "br")
	}
	header.Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "no-store")
	if strings.HasPrefix(path.Base(path.Dir(name)), BuildPrefix) {
		header.Set("Cache-Control", "max-age=31536000, immutable")
	}
	http.ServeContent(w, r, name, info.ModTime(), file)
}

func takesBrotli(r *http.Request) bool {
	return slices.Contains(strings.Split(strings.ReplaceAll(r.Header.Get("Accept-Encoding"), " ", ""), ","), "br")
}

package web_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lawfall/web"
	"lawfall/web/site"
)

func TestServerKeepsToItsFolder(t *testing.T) {
	top := t.TempDir()
	must(t, site.Files{
		"secret.txt":             []byte("secret"),
		"site/index.html":        []byte("page"),
		"site/.git/config":       []byte("secret"),
		"site/v/1/index.html":    []byte("older"),
		"site/build-1/a.wasm":    []byte("plain"),
		"site/build-1/a.wasm.br": []byte("packed"),
	}.Write(top))
	must(t, os.Symlink(filepath.Join(top, "secret.txt"), filepath.Join(top, "site", "link.txt")))
	must(t, os.Symlink("..", filepath.Join(top, "site", "up")))
	get := func(path, encodings string) *httptest.ResponseRecorder {
		request, reply := httptest.NewRequest("GET", path, nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", encodings)
		web.Handler(filepath.Join(top, "site")).ServeHTTP(reply, request)
		return reply
	}

	for _, path := range []string{"/../secret.txt", "/%2e%2e/secret.txt", "/..%2fsecret.txt", "/link.txt", "/up/secret.txt", "/.git/config", "/build-1/"} {
		if reply := get(path, ""); reply.Code == http.StatusOK {
			t.Errorf("%s is served: %q", path, reply.Body)
		}
	}
	for _, c := range []struct{ path, encodings, body, header, value string }{
		{"/?seed=x", "br", "page", "Cache-Control", "no-store"},
		{"/v/1/", "", "older", "Content-Type", "text/html"},
		{"/v/1?seed=x", "", "", "Location", "/v/1/?seed=x"},
		{"/build-1/a.wasm", "gzip", "plain", "Content-Type", "application/wasm"},
		{"/build-1/a.wasm", "gzip, br", "packed", "Content-Encoding", "br"},
		{"/build-1/a.wasm", "br", "packed", "Cache-Control", "immutable"},
	} {
		reply := get(c.path, c.encodings)
		if !strings.Contains(reply.Body.String(), c.body) || !strings.Contains(reply.Header().Get(c.header), c.value) {
			t.Errorf("%s gave %q with %v, want %q with %s: %s", c.path, reply.Body, reply.Header(), c.body, c.header, c.value)
		}
	}
}

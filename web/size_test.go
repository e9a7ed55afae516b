package web_test

import (
	"testing"

	"lawfall/web/site"
)

func TestFirstDownloadIsSmall(t *testing.T) {
	files, err := built()
	must(t, err)
	files = files.FirstVisit()
	files.Precompress()
	if size := files.Download(); size > site.MostDownload {
		t.Errorf("a first visit downloads %d bytes, and the most allowed is %d", size, site.MostDownload)
	}
}

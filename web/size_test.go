package web_test

import "testing"

// The limits are no target. They catch a library that gets into the game by mistake, and a
// file that a host would refuse.
func TestFirstDownloadIsSmall(t *testing.T) {
	const (
		mostDownload = 4_200_000
		largestFile  = 25 << 20 // that Cloudflare Pages takes
	)
	files, err := built()
	must(t, err)
	files = files.FirstVisit()
	for name, data := range files {
		if len(data) > largestFile {
			t.Errorf("%s is %d bytes, and the most allowed is %d", name, len(data), largestFile)
		} else if len(data) > largestFile/2 {
			t.Logf("%s is %d bytes", name, len(data))
		}
	}
	files.Precompress()
	size := files.Download()
	if t.Logf("a first visit downloads %d bytes", size); size > mostDownload {
		t.Errorf("the most allowed is %d", mostDownload)
	}
}

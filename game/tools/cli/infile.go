package cli

import (
	"bytes"
	"errors"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"lawfall/game/run/replay"
	"lawfall/game/world"
)

// isRecording reports whether an argument names a recording's file rather than a seed. Its
// content decides. A name that ends in .lawrun always does, so that a file that is
// missing or damaged is not taken for a phrase.
func isRecording(text string) bool {
	if strings.HasSuffix(strings.ToLower(text), replay.Extension) || isStream(text) && strings.ContainsAny(text, `/\`) {
		return true
	}
	if info, err := os.Stat(text); err != nil || !info.Mode().IsRegular() {
		return false
	}
	data, _ := readFile(text)
	return hasRunMark(data) || holdsLink(data)
}

func hasRunMark(data []byte) bool { return bytes.HasPrefix(data, []byte("LAWRUN?")) }

// namesFile is isRecording where no phrase is expected, so that any file is tried.
func namesFile(text string) bool {
	_, err := os.Stat(text)
	return err == nil || isRecording(text)
}

// readFile returns as much of a file as a recording or its link can hold, and a byte more.
func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), world.MaxLink+1))
}

// read is readFile for an argument, which may be a stream and is looked at more than once.
func (env *Env) read(path string) (data []byte, err error) {
	if data, known := env.streams[path]; known {
		return data, nil
	}
	if data, err = readFile(path); err == nil && isStream(path) {
		env.streams[path] = data
	}
	return data, err
}

// readRecording reads a FILE-or-LINK argument. The file may also hold the run's link.
func readRecording(env *Env, text string) (*replay.Recording, error) {
	if !namesFile(text) {
		return linkedRecording(text, env.Now)
	}
	data, err := env.read(text)
	switch {
	case err != nil:
		return nil, err
	case holdsLink(data):
		return linkedRecording(string(data), env.Now)
	}
	return replay.FromFile(data)
}

// holdsLink reports whether a file is text with a run's link in it.
func holdsLink(data []byte) bool {
	return !hasRunMark(data) && bytes.Contains(data, []byte("#replay="))
}

func linkedRecording(text string, now time.Time) (*replay.Recording, error) {
	link, err := world.ParseLink(text, now)
	if err != nil {
		return nil, err
	}
	return replay.FromLink(link)
}

package cli

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/world"
)

// isStream reports whether a path leads to a FIFO or a device, which holds nothing
// that could be lost and can be read or written only once.
func isStream(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

// writeFile is how every command writes. It writes through links and streams, and changes
// a file in whole or not at all. mayReplace is shown the start of a file that is not
// empty, as much as a recording can hold, and its error leaves the file alone.
func writeFile(path string, data []byte, mayReplace func(old []byte) error) error {
	if isStream(path) {
		return os.WriteFile(path, data, 0)
	}
	_, absent := os.Stat(path)
	// Opening it makes the file at the end of a link, with the user's usual permissions.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	old, err := io.ReadAll(io.LimitReader(file, replay.MaxBytes+1))
	if err = errors.Join(err, file.Close()); err == nil && len(old) > 0 {
		err = mayReplace(old)
	}
	if err != nil {
		return err
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	if err := atomic.WriteFile(target, bytes.NewReader(data)); err != nil {
		if absent != nil {
			_ = os.Remove(target)
		}
		return fmt.Errorf("%s was not written: %w", path, err)
	}
	return nil
}

// writePNG saves a picture, favouring speed over size. It replaces only a picture.
func writePNG(path string, picture image.Image) error {
	var data bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&data, picture); err != nil {
		return err
	}
	return writeFile(path, data.Bytes(), onlyPicture(path))
}

func onlyPicture(path string) func(old []byte) error {
	return func(old []byte) error {
		if !bytes.HasPrefix(old, []byte("\x89PNG\r\n\x1a\n")) {
			return fmt.Errorf("%s is not a PNG picture, so it is not replaced: name another file, or delete that one", path)
		}
		return nil
	}
}

// writeRun saves a recording, if a file is named. It replaces only an earlier part of the same run.
func (env *Env) writeRun(path string, run *replay.Recording) error {
	if path == "" {
		return nil
	}
	return writeFile(path, run.File(), env.onlyEarlierPartOf(path, run))
}

func (env *Env) onlyEarlierPartOf(path string, run *replay.Recording) func(old []byte) error {
	return func(data []byte) error {
		old, err := replay.FromFile(data)
		switch {
		case err != nil:
			return fmt.Errorf("%s is not replaced, as it is not this run (%w): name another file, or delete that one", path, err)
		case continues(run, old):
			return nil
		case old.Outcome != view.Unfinished:
			return fmt.Errorf("%s holds a finished run of %d turns, so it is not replaced: name another file, or watch it with `%s`",
				path, old.Turns, env.commandFor(old, "play", path))
		}
		return fmt.Errorf("%s holds a run of %d turns that would be lost: name another file, or go on with `%s`",
			path, old.Turns, env.commandFor(old, "pipe", path, "--out", path))
	}
}

// continues reports whether run holds all that old does.
func continues(run, old *replay.Recording) bool {
	if old.Settings.Rules != world.Rules { // Its commands cannot be compared here.
		return bytes.Equal(run.File(), old.File())
	}
	return run.Settings == old.Settings && run.Runner == old.Runner && run.Assists == old.Assists && run.Time >= old.Time &&
		run.Turns >= old.Turns && slices.Equal(run.Commands[:old.Turns], old.Commands)
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./\\:+-]+$`)

// commandFor writes a command line that opens a run, to be pasted into a shell.
func (env *Env) commandFor(run *replay.Recording, args ...string) string {
	switch run.Settings.Pack {
	case "":
	case env.Content.Pack:
		args = append(args, "--pack", env.packPath)
	default:
		args = append(args, "--pack", "ITS-PACK")
	}
	for i, arg := range args {
		if !plainWord.MatchString(arg) {
			args[i] = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
		}
	}
	return "lawfall " + strings.Join(args, " ")
}

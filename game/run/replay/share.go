package replay

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"time"

	"lawfall/game/world"
)

// Extension ends the name of a recording's file.
const Extension = ".lawrun"

// The longest messages, in characters, that Discord and Twitch take.
const ChatLimit, TwitchLimit = 2000, 500

// fileMark begins a recording's file. The link's query and a line feed follow it.
const fileMark = "LAWRUN?"

// Link returns the address, on a site, at which the run can be watched or raced.
func (r *Recording) Link(site string) string {
	return r.Settings.Link(site) + "#replay=" + toText(r.pack())
}

// BeatLink returns a short address that starts a run on the same world and shows
// this result as the one to beat.
func (r *Result) BeatLink(site string) string {
	return r.Settings.Link(site) + "#beat=" + toText(r.pack())
}

// File returns the contents of the run's file.
func (r *Recording) File() []byte {
	return append([]byte(fileMark+r.Settings.Query()+"\n"), r.pack()...)
}

// FileName returns a name for the run's file that is safe on every system.
func (r *Result) FileName() string {
	return fmt.Sprintf("%s-%s-%d%s", r.Settings.Get("seed"), r.Outcome, r.Turns, Extension)
}

// toText pads data so that its last symbol is never "-" or "_", which chat
// programs would take for punctuation.
func toText(data []byte) string {
	if len(data)%3 == 0 {
		data = append(data, 0)
	}
	return base64.RawURLEncoding.EncodeToString(data)
}

func fromText(text string) ([]byte, error) {
	if len(text)%4 == 1 { // No data comes to this length, so the end was lost.
		return nil, ErrTruncated
	}
	data, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil {
		return nil, errors.New("the recording was altered: it holds a character that no link has")
	}
	return data, nil
}

// FromLink returns the run in a link. One of an older rules version has its
// result and no commands, and gives the same link and file again.
func FromLink(link world.Link) (*Recording, error) {
	if link.Replay == "" {
		return nil, errors.New("the link holds no recording: a run's link has #replay= in it")
	}
	data, err := fromText(link.Replay)
	if err != nil {
		return nil, err
	}
	return unpack(link.Settings, data)
}

// ResultToBeat returns the result in a link made by BeatLink.
func ResultToBeat(link world.Link) (Result, error) {
	data, err := fromText(link.Beat)
	if err != nil {
		return Result{}, err
	}
	result, _, err := unpackResult(link.Settings, data)
	return result, err
}

// FromFile is as FromLink, for the contents of a file.
func FromFile(data []byte) (*Recording, error) {
	head, packed, whole := bytes.Cut(data, []byte("\n"))
	switch {
	case !bytes.HasPrefix(data, []byte(fileMark)) && !bytes.HasPrefix([]byte(fileMark), data):
		return nil, errors.New("the file is not a Lawfall recording")
	case len(data) > MaxBytes:
		return nil, ErrTooBig
	case !whole:
		return nil, ErrTruncated
	}
	link, err := world.ParseLink(string(head), time.Time{})
	if err != nil {
		return nil, fmt.Errorf("the recording's settings cannot be read: %w", err)
	}
	if link.Rules <= world.Rules && string(head) != fileMark+link.Query() {
		return nil, ErrAltered
	}
	return unpack(link.Settings, packed)
}

package league

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/fxamacker/cbor/v2"

	"lawfall/game/run/replay"
)

// Transport is the way to a league. Network is the platform's own.
type Transport interface {
	// Fetch sends a request with a body in CBOR, and follows no redirect.
	Fetch(ctx context.Context, method, address, secret string, body []byte) (status int, answer []byte, err error)
	// Dial opens a socket, which closes when ctx ends.
	Dial(ctx context.Context, address string) (Socket, error)
}

// Socket carries whole messages. One goroutine may send while another receives.
type Socket interface {
	Send(message []byte) error
	Receive() ([]byte, error)
}

const (
	patience  = 40 * time.Second // for an answer, which may wait for a run to be played again
	mostBytes = 16 << 20         // in an answer or a message
)

// ErrUnreachable is for a league that gave no answer.
var ErrUnreachable = errors.New("the league cannot be reached")

// NewSecret returns a secret for one league. No two are given the same one, so none can act as the player on another.
func NewSecret() string { return hex.EncodeToString(randomBytes(20)) }

// Client asks things of one league as one player. Its methods wait for the answer.
type Client struct {
	Transport Transport
	Address   string // with a final slash
	Secret    string
}

func (c Client) fetch(method, path string, request any) ([]byte, error) {
	var body []byte
	if request != nil {
		body, _ = cbor.Marshal(request) // It is plain data.
	}
	ctx, stop := context.WithTimeout(context.Background(), patience)
	defer stop()
	status, answer, err := c.Transport.Fetch(ctx, method, c.Address+"api/"+path, c.Secret, body)
	if err != nil {
		return nil, ErrUnreachable
	}
	if status < 300 {
		return answer, nil
	}
	if refusal := new(Refusal); cbor.Unmarshal(answer, refusal) == nil && refusal.Reason != "" {
		return nil, refusal
	}
	return nil, fmt.Errorf("%w: its address answers with status %d", ErrUnreachable, status)
}

func ask[T any](c Client, method, path string, request any) (answer T, err error) {
	data, err := c.fetch(method, path, request)
	if err == nil && cbor.Unmarshal(data, &answer) != nil {
		err = errors.New("there is no league at that address")
	}
	return answer, err
}

// SetName makes the player known to the league, or changes their name there.
func (c Client) SetName(name string) (Player, error) {
	return ask[Player](c, "PUT", "player", Player{Name: name})
}

// Open makes a room. For a daily that is begun and not ended, it returns the same room again.
func (c Client) Open(o Opening) (Room, error) { return ask[Room](c, "POST", "rooms", o) }

// Order does something in a room.
func (c Client) Order(room string, o Order) error {
	_, err := c.fetch("POST", "rooms/"+url.PathEscape(room), o)
	return err
}

// Board returns a page of "daily", "weekly", or what another page names.
func (c Client) Board(of string, byTurns bool, after string) (Board, error) {
	query := url.Values{"of": {of}, "after": {after}}
	if byTurns {
		query.Set("by", "turns")
	}
	return ask[Board](c, "GET", "board?"+query.Encode(), nil)
}

// Runs returns the player's own, the latest first.
func (c Client) Runs() ([]Run, error) { return ask[[]Run](c, "GET", "runs", nil) }

// Share has the league keep a recording for a short link.
func (c Client) Share(r *replay.Recording) (Link, error) {
	run, err := ask[Run](c, "POST", "runs", r.File())
	return Link{League: c.Address, Run: run.ID}, err
}

// Recording returns a run that the league keeps.
func (c Client) Recording(run string) (*replay.Recording, error) {
	file, err := c.fetch("GET", "runs/"+url.PathEscape(run)+"/file", nil)
	if err != nil {
		return nil, err
	}
	return replay.FromFile(file)
}

// Publish puts one of the player's proved runs on its board.
func (c Client) Publish(run string) (Standing, error) {
	return ask[Standing](c, "POST", "runs/"+url.PathEscape(run)+"/board", nil)
}

// Delete removes one of the player's runs.
func (c Client) Delete(run string) error {
	_, err := c.fetch("DELETE", "runs/"+url.PathEscape(run), nil)
	return err
}

// DeleteAll removes every run of the player's.
func (c Client) DeleteAll() error {
	_, err := c.fetch("DELETE", "runs", nil)
	return err
}

package livesplit

import (
	"errors"
	"time"
)

// patience is how long a timer may take to accept or answer a message before it is dropped.
const patience = 10 * time.Second

var errDropped = errors.New("the timer has gone away")

// connection carries messages to and from one timer.
type connection struct {
	send  func(message string) error
	close func()
	inbox chan string // closed when the other end goes away
}

// newInbox has room for far more than a timer says between two reads.
func newInbox() chan string { return make(chan string, 64) }

// deliver never blocks, as a browser's event handler must not. A lost answer ends the connection, by patience.
func (c *connection) deliver(message string) {
	select {
	case c.inbox <- message:
	default:
	}
}

func (c *connection) receive() (string, error) {
	select {
	case message, open := <-c.inbox:
		if open {
			return message, nil
		}
	case <-time.After(patience):
	}
	return "", errDropped
}

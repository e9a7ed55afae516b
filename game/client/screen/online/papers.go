package online

import (
	"slices"
	"strings"

	"lawfall/game"
	"lawfall/game/run/league"
	"lawfall/game/run/race"
	"lawfall/game/run/session"
	"lawfall/gen/content"
)

// membership is what is kept of the player's leagues. Its lists are of lines, which an import joins.
type membership struct {
	Secrets []string // a league's address and the secret for it
	Tickets []string // a room's link, and any entry in it with the id of its run here
	Calling string
	League  string // the address of the one that the player has named on the desktop
}

// papers reads and changes the membership.
type papers struct{ *session.Value[membership] }

func (p papers) read() membership {
	m, _ := p.Read() // What cannot be read is as good as absent.
	return m
}

func (p papers) secret(address string) string {
	for _, line := range p.read().Secrets {
		if secret, found := strings.CutPrefix(line, address+" "); found {
			return secret
		}
	}
	return ""
}

// enrol gives the player a secret for a league, if they have none.
func (p papers) enrol(address string) {
	if line := address + " " + league.NewSecret(); p.secret(address) == "" {
		p.Change(func(m *membership) { m.Secrets = append(slices.Clip(m.Secrets), line) })
	}
}

func (p papers) calling(c *content.Content) string {
	if id := p.read().Calling; c.Callings.Get(id) != nil {
		return id
	}
	return game.DefaultCalling
}

// ticket says that the player has a seat in a room, and which run on this device is their latest entry there.
type ticket struct {
	room  league.Link
	entry string
	run   race.RunID
}

// find returns the latest ticket that matches.
func (p papers) find(match func(ticket) bool) (ticket, bool) {
	for _, line := range slices.Backward(p.read().Tickets) {
		if fields := strings.Split(line, " "); len(fields) == 3 {
			t := ticket{entry: fields[1]}
			t.room, _ = league.ParseLink(fields[0])
			if t.run, _ = race.ParseRunID(fields[2]); match(t) {
				return t, true
			}
		}
	}
	return ticket{}, false
}

func (p papers) ticket(room league.Link) (ticket, bool) {
	return p.find(func(t ticket) bool { return t.room == room })
}

func (p papers) seat(room league.Link) {
	if _, seated := p.ticket(room); !seated {
		p.keep(ticket{room: room})
	}
}

func (p papers) keep(t ticket) {
	const most = 30
	p.forget(t.room)
	p.Change(func(m *membership) {
		m.Tickets = append(slices.Clip(m.Tickets[max(len(m.Tickets)-most, 0):]), t.room.String()+" "+t.entry+" "+t.run.String())
	})
}

func (p papers) forget(room league.Link) {
	p.Change(func(m *membership) {
		m.Tickets = slices.DeleteFunc(slices.Clone(m.Tickets), func(line string) bool { return strings.HasPrefix(line, room.String()+" ") })
	})
}

package league

import (
	"errors"
	"net/url"
	"regexp"
	"strings"
)

// Link is the address of a room or of a run on a league.
type Link struct {
	League    string // with a final slash
	Room, Run string // one of the two ids
	Clean     bool   // watch the room with no controls on screen
}

// IDLength is how many letters and digits name a room, a run or a player.
const IDLength = 12

var linkPattern = regexp.MustCompile(`(https?://[^\s?#<>"]+?)(?:/r/([a-z2-7]{12})\b|\?(?:[^\s#]*[&;])?(room|run)=([a-z2-7]{12})\b(\S*view=clean)?)`)

// ParseLink finds a league's link in a text.
func ParseLink(text string) (link Link, found bool) {
	if !strings.Contains(text, "/r/") && !strings.Contains(text, "room=") && !strings.Contains(text, "run=") {
		return link, false // A replay's link can be a megabyte long.
	}
	match := linkPattern.FindStringSubmatch(text)
	if match == nil {
		return link, false
	}
	address, err := ParseAddress(match[1])
	if link = (Link{League: address, Run: match[2] + match[4]}); match[3] == "room" {
		link = Link{League: address, Room: match[4], Clean: match[5] != ""}
	}
	return link, err == nil
}

func (l Link) String() string {
	switch {
	case l.Room == "":
		return l.League + "r/" + l.Run
	case l.Clean:
		return l.League + "?room=" + l.Room + "&view=clean"
	}
	return l.League + "?room=" + l.Room
}

// ParseAddress returns the one spelling of a league's address. With no scheme it is HTTPS.
func ParseAddress(text string) (string, error) {
	if text = strings.TrimSpace(text); !strings.Contains(text, "://") {
		text = "https://" + text
	}
	u, err := url.Parse(text)
	if err != nil || u.Host == "" || u.User != nil || u.Scheme != "http" && u.Scheme != "https" {
		return "", errors.New("a league's address is like https://example.org/")
	}
	path := strings.TrimRight(strings.TrimSuffix(u.EscapedPath(), "index.html"), "/")
	return u.Scheme + "://" + strings.ToLower(u.Host) + path + "/", nil
}

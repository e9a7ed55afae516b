package pipe

import (
	"fmt"
	"slices"
	"strings"

	"lawfall/game/bot/pilot"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/world"
)

// site is a known place on the world map.
type site struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Kind      string `json:"kind"`
	Distance  int    `json:"distance"`
	Direction string `json:"direction"`
	Danger    int    `json:"danger"`
	Cleared   bool   `json:"cleared,omitempty"`
	Reward    string `json:"reward,omitempty"`
	School    string `json:"school,omitempty"`
	Warden    string `json:"warden,omitempty"`

	State      string   `json:"state,omitempty"` // of a town
	FallsIn    int      `json:"falls_in,omitempty"`
	ArriveIn   int      `json:"arrive_in,omitempty"`
	Roadblocks int      `json:"roadblocks,omitempty"`
	Forecast   []string `json:"forecast,omitempty"`
}

func (s site) String() string {
	text := fmt.Sprintf("%s: %s, %s, %d tiles %s, danger %d", s.ID, s.Name, s.Kind, s.Distance, s.Direction, s.Danger)
	if s.Cleared {
		text += ", seal taken"
	} else if s.Reward != "" {
		text += ", reward: " + s.Reward
	}
	if s.School != "" {
		text += ", school: " + s.School
	}
	if len(s.Forecast) > 0 {
		text += "\n    " + strings.Join(s.Forecast, " ")
	}
	return text
}

func sitesOf(v *view.View) (sites []site) {
	from := v.Place.Surface
	for i, s := range v.Sites {
		if !s.Known {
			continue
		}
		known := site{
			ID: s.ID, Name: s.Name, Kind: s.Kind, Distance: s.At.Dist(from), Direction: from.Toward(s.At).String(),
			Danger: s.Level, Cleared: s.Cleared, Reward: string(s.Reward), School: s.School, Warden: s.Warden,
		}
		if s.Kind == world.Town {
			known.State, known.FallsIn, known.Forecast = s.State.String(), v.Law.FallsIn(i), []string{words.Outlook(v, i)}
		}
		known.Forecast = append(known.Forecast, words.Prospect(v, i)...)
		if j, ok := pilot.Foresee(v, s.At, false); ok && s.At != from {
			known.ArriveIn, known.Roadblocks, known.Forecast = j.Turns, len(j.Roadblocks), append(known.Forecast, words.Journey(v, j)...)
			round, _ := pilot.Foresee(v, s.At, true)
			known.Forecast = append(known.Forecast, words.Fork(v, j, round, true)...)
		}
		sites = append(sites, known)
	}
	for _, h := range v.Hosts {
		if kind := hostKinds[h.Kind]; kind != "" {
			sites = append(sites, site{
				ID: hostID(v, h), Name: words.HostName(v, h.HostID), Kind: kind, Distance: h.At.Dist(from), Direction: from.Toward(h.At).String(),
				Danger: world.Level(v.Law.HostStrength(h.HostID)), Forecast: []string{words.Host(v, h)},
			})
		}
	}
	return sites
}

// hostKinds names the hosts that are on the move, and so are listed with the sites.
var hostKinds = [...]string{world.Warband: "warband", world.Refugees: "refugees", world.TollBand: ""}

func hostID(v *view.View, h world.Host) string { return hostKinds[h.Kind] + "-" + v.Sites[h.Site].ID }

func (p *player) describePack(v *view.View) {
	for slot, s := range v.Hero.Slots {
		if s.ID != "" {
			p.reply.describe(heldIn(v, slot).String(), words.Facts(v.Content, s)...)
		}
	}
	for _, gift := range v.Hero.Gifts {
		p.reply.describe(stackOf(v, gift).String(), words.Facts(v.Content, gift)...)
	}
	for _, d := range v.Decrees {
		p.reply.describe("Decree of "+d.Name, d.Text)
	}
}

func (p *player) look(v *view.View, args []string) error {
	if len(args) == 0 {
		p.reply.moved = true
		return nil
	}
	at, err := p.target(v, args)
	if err != nil {
		return err
	}
	if actor := v.ActorAt(at); actor != nil {
		p.reply.describe(p.creatureOf(v, actor).String(), words.Actor(v, *actor)...)
	}
	for _, found := range v.Items {
		if found.At == at {
			p.reply.describe(lootOf(v, found).String(), words.Loot(v, &found)...)
		}
	}
	p.reply.describe(words.Ground(v, at))
	return nil
}

// describeStory gives the quests, and the history, rumours and inscriptions learnt so far.
func (p *player) describeStory(c view.Chronicle) {
	if f := c.Fork; f != nil {
		p.reply.describe(f.Asker+": "+f.Text, each(f.Ways, func(way view.Option) string { return way.Label + ". " + way.Detail })...)
	}
	for _, quest := range c.Quests {
		tasks := each(quest.Tasks, func(task string) string { return "To do: " + task + "." })
		p.reply.describe(quest.Title+":", slices.Concat(quest.Told, tasks)...)
	}
	for _, annal := range c.History {
		if annal.Text != "" {
			p.reply.describe(fmt.Sprintf("Year %d: %s", annal.Year, annal.Text))
		}
	}
	for _, rumour := range c.Rumours {
		p.reply.describe("Rumour: " + rumour)
	}
	for _, stone := range c.Stones {
		p.reply.describe(fmt.Sprintf("Stone at %s: %s", stone.Place, stone.Text))
	}
}

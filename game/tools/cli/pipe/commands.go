package pipe

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"lawfall/game"
	"lawfall/game/bot/pilot"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/grid"
)

const help = `n ne e se s sw w nw [TIMES]  step, strike, open, talk or dig
hit [TARGET]                 strike or step towards it; with no target, the nearest foe
wait [TIMES]                 let a turn pass
act                          take the stairs, climb, dig a shaft, pick up, buy or use what is here
use SLOT [TARGET]            wear, drink, read or zap; with no target, at the nearest foe
fire [TARGET]                use the bow; skill, skill2 and skill3 [TARGET] use a skill
throw SLOT [TARGET]          throw a potion or a bomb
drop SLOT                    leave it here
choose N                     answer an offer
explore                      walk to what is unseen or worth taking, until danger
stairs                       walk to the stairs down
goal                         walk towards the goal
go TARGET                    walk there
run DIRECTION                walk on until something changes
travel [SITE [round]]        cross the land to an id in the list of sites, by road or round tolls and warbands; with none, go on
preview COMMAND              say what a step, a blow or any other single turn would do
look [TARGET]                describe it, or show the view again
pack                         everything carried, and what it does
sites                        known places, their danger and reward, when you would arrive, and what falls by then
story                        quests, and the history, rumours and inscriptions learnt
map                          all that is known of this place
quit                         stop, and print the result so far

A foe that misses is open: it loses its next turn. After that it is wary, and open only if its blow meets a wall or another foe.
Its answer is what it does to you on the turn that you strike it.
A word in capitals is a foe's duty to its group; look explains it. Money and small things nearby are picked up as you walk.
Join commands with ; and they stop at new danger.
A TARGET is a creature's letter, a direction, or an offset such as 3,-2 (3 east, 2 north).
A SLOT is 1 to 12, weapon, bow, armour, charm, charm2, skill, skill2 or skill3.
` + legend

func (p *player) command(name string, args []string) error {
	v := p.run.View()
	switch name {
	case "explore", "stairs", "goal", "go", "run", "travel":
		route, err := p.route(name, args)
		if err != nil {
			return err
		}
		return p.follow(route)
	case "preview":
		return p.preview(v, args)
	case "look":
		return p.look(v, args)
	case "pack":
		p.describePack(v)
	case "sites":
		p.reply.Sites = sitesOf(v)
	case "story":
		p.describeStory(p.run.Chronicle())
	case "map":
		p.reply.WholeMap = new(p.chart(v, v.Map.Bounds))
	case "help":
		p.reply.note("%s", help)
	case "quit":
		return errQuit
	default:
		command, times, err := p.turn(v, name, args)
		if errors.Is(err, errNotATurn) {
			return fmt.Errorf("%.20q is not a command; help lists them", name)
		} else if err != nil {
			return err
		}
		return p.repeat(command, times)
	}
	return nil
}

var errNotATurn = errors.New("preview needs a command of one turn, such as ne, hit a or throw 2 a")

// turn reads a command that takes one turn, and how many times it is to be given.
func (p *player) turn(v *view.View, name string, args []string) (command game.Command, times int, err error) {
	if dir, ok := direction(name); ok {
		times, err = count(args, 1)
		return game.Command{Verb: game.Move, Dir: dir}, times, err
	}
	switch name {
	case "wait":
		times, err = count(args, 1)
		return game.Command{Verb: game.Wait}, times, err
	case "hit":
		var at grid.Point
		if at, err = p.target(v, args); err == nil {
			command = strike(v, at)
		}
	case "act":
		command.Verb = game.Act
	case "fire":
		command, err = p.handle(v, game.Use, append([]string{"bow"}, args...))
	case "skill", "skill2", "skill3":
		command, err = p.handle(v, game.Use, append([]string{name}, args...))
	case "use":
		command, err = p.handle(v, game.Use, args)
	case "throw":
		command, err = p.handle(v, game.Throw, args)
	case "drop":
		command, err = p.handle(v, game.Drop, args)
	case "choose":
		var number int
		number, err = count(args, 0)
		command = game.Command{Verb: game.Choose, Slot: number - 1}
	default:
		err = errNotATurn
	}
	return command, 1, err
}

func (p *player) preview(v *view.View, words []string) error {
	if len(words) == 0 {
		return errNotATurn
	}
	command, times, err := p.turn(v, words[0], words[1:])
	switch {
	case err != nil:
		return err
	case times > 1:
		return errNotATurn
	}
	p.reply.Previews = append(p.reply.Previews, p.foretell(strings.Join(words, " "), command))
	return nil
}

// count reads a number from 1 to 999, or gives the fallback if there is none and that is not 0.
func count(args []string, fallback int) (int, error) {
	if len(args) == 0 && fallback > 0 {
		return fallback, nil
	}
	if len(args) == 1 {
		if n, err := strconv.Atoi(args[0]); err == nil && n >= 1 && n <= 999 {
			return n, nil
		}
	}
	return 0, errors.New("give one number, from 1 to 999")
}

// repeat sends a command several times, until the hero is hurt, alarmed or made an offer.
func (p *player) repeat(command game.Command, times int) (err error) {
	for health := p.run.View().Hero.Health; err == nil && times > 0; times-- {
		err = p.do(command)
		if v := p.run.View(); p.alarmed || v.Hero.Health < health || v.Offer != nil {
			break
		}
	}
	return err
}

// handle reads a command to use, throw or drop what is in a slot.
func (p *player) handle(v *view.View, verb game.Verb, args []string) (game.Command, error) {
	slot, err := slotOf(args)
	command := game.Command{Verb: verb, Slot: slot}
	if err == nil && (verb == game.Throw || verb == game.Use && v.Range(slot) > 0) {
		var at grid.Point
		at, err = p.target(v, args[1:])
		command.Target = at.Sub(v.Hero.At)
	}
	return command, err
}

func (p *player) route(name string, args []string) (*pilot.Pilot, error) {
	v := p.run.View()
	switch name {
	case "explore":
		return pilot.Explore(), nil
	case "stairs":
		return pilot.Onward(), nil
	case "go":
		at, err := p.target(v, args)
		return pilot.Walk(at), err
	case "run":
		if len(args) == 1 {
			if dir, ok := direction(args[0]); ok {
				return pilot.Run(dir), nil
			}
		}
		return nil, errors.New("run needs a direction")
	case "goal":
		if !v.Place.Outdoors() {
			return pilot.Onward(), nil
		}
		return pilot.Travel(pilot.Waypoints(v, v.Goal.At, false)), nil
	}
	if len(args) == 0 {
		args = p.bound
	}
	round := len(args) == 2 && args[1] == "round"
	if len(args) == 1 || round {
		if at, ok := destination(v, args[0]); ok && v.Place.Outdoors() {
			p.bound = args
			return pilot.Travel(pilot.Waypoints(v, at, round)), nil
		}
	}
	return nil, errors.New("travel works outdoors, and needs an id from the list of sites")
}

// destination returns where a site or a host in the list of sites is.
func destination(v *view.View, id string) (grid.Point, bool) {
	for _, site := range v.Sites {
		if site.Known && site.ID == id {
			return site.At, true
		}
	}
	for _, h := range v.Hosts {
		if hostKinds[h.Kind] != "" && hostID(v, h) == id {
			return h.At, true
		}
	}
	return grid.Point{}, false
}

// follow takes a pilot's steps until it stops, and says why it did.
func (p *player) follow(route *pilot.Pilot) error {
	for steps := 0; !p.alarmed; steps++ {
		command, stop := route.Next(p.run.View())
		switch {
		case errors.Is(stop, pilot.Arrived):
			if steps == 0 {
				p.reply.note("You are there already.")
			}
			return nil
		case stop != nil && steps == 0:
			return stop
		case stop != nil:
			p.reply.note("Stopped after %s. %v", english.Count(steps, "turn"), stop)
			return nil
		}
		if err := p.do(command); err != nil {
			return err
		}
	}
	return nil
}

// strike returns the blow that reaches a target, or else a step on the way to it.
func strike(v *view.View, at grid.Point) game.Command {
	straight := game.Command{Verb: game.Move, Dir: v.Hero.At.Toward(at)}
	if at.Dist(v.Hero.At) > 1 && v.Strikes(straight.Dir) == nil {
		if step, ok := new(pilot.Finder).Step(v, func(q grid.Point) bool { return q == at }); ok {
			return step
		}
	}
	return straight
}

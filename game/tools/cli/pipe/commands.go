package pipe

import (
	"errors"
	"fmt"
	"strconv"

	"lawfall/game"
	"lawfall/game/bot/pilot"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

const help = `n ne e se s sw w nw [TIMES]  step, strike, open or talk
hit [TARGET]                 strike or step towards it; with no target, the nearest foe
wait [TIMES]                 let a turn pass
act                          take the stairs, pick up, buy or use what is here
use SLOT [TARGET]            wear, drink, read or zap; with no target, at the nearest foe
fire [TARGET]                use the bow; skill [TARGET] uses the calling's skill
throw SLOT [TARGET]          throw a potion or a bomb
drop SLOT                    leave it here
choose N                     answer an offer
explore                      walk to what is unseen or worth taking, until danger
stairs                       walk to the stairs down
goal                         walk towards the goal
go TARGET                    walk there
run DIRECTION                walk on until something changes
travel SITE                  cross the land to a site, by its id in the list of sites
look [TARGET]                describe it, or show the view again
pack                         everything carried, and what it does
sites                        known places, their danger and their reward
story                        quests, and the history, rumours and inscriptions learnt
map                          all that is known of this place
quit                         stop, and print the result so far

Join commands with ; and they stop at new danger.
A TARGET is a creature's letter, a direction, or an offset such as 3,-2 (3 east, 2 north).
A SLOT is 1 to 12, weapon, bow, armour, charm, charm2 or skill.
` + legend

func (p *player) command(name string, args []string) error {
	if dir, ok := direction(name); ok {
		return p.repeat(game.Command{Verb: game.Move, Dir: dir}, args)
	}
	v := p.run.View()
	switch name {
	case "hit":
		at, err := target(v, args)
		if err != nil {
			return err
		}
		return p.do(strike(v, at))
	case "wait":
		return p.repeat(game.Command{Verb: game.Wait}, args)
	case "act":
		return p.do(game.Command{Verb: game.Act})
	case "fire":
		return p.handle(game.Use, append([]string{"bow"}, args...))
	case "skill":
		return p.handle(game.Use, append([]string{"skill"}, args...))
	case "use":
		return p.handle(game.Use, args)
	case "throw":
		return p.handle(game.Throw, args)
	case "drop":
		return p.handle(game.Drop, args)
	case "choose":
		option, err := count(args, 0)
		if err != nil {
			return err
		}
		return p.do(game.Command{Verb: game.Choose, Slot: option - 1})
	case "explore", "stairs", "goal", "go", "run", "travel":
		route, err := p.route(name, args)
		if err != nil {
			return err
		}
		return p.follow(route)
	case "look":
		return p.look(args)
	case "pack":
		p.pack(v)
	case "sites":
		p.sites(v)
	case "story":
		p.chronicle(p.run.Chronicle())
	case "map":
		p.chart(v, v.Map.Bounds)
	case "help":
		p.say("%s", help)
	case "quit":
		return errQuit
	default:
		return fmt.Errorf("%.20q is not a command; help lists them", name)
	}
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
func (p *player) repeat(command game.Command, args []string) error {
	times, err := count(args, 1)
	for health := p.run.View().Hero.Health; err == nil && times > 0; times-- {
		err = p.do(command)
		if v := p.run.View(); p.alarmed || v.Hero.Health < health || v.Offer != nil {
			break
		}
	}
	return err
}

// handle uses, throws or drops what is in a slot.
func (p *player) handle(verb game.Verb, args []string) error {
	v := p.run.View()
	slot, err := slotOf(args)
	if err != nil {
		return err
	}
	command := game.Command{Verb: verb, Slot: slot}
	if verb == game.Throw || verb == game.Use && v.Range(slot) > 0 {
		at, err := target(v, args[1:])
		if err != nil {
			return err
		}
		command.Target = at.Sub(v.Hero.At)
	}
	return p.do(command)
}

func (p *player) route(name string, args []string) (*pilot.Pilot, error) {
	v := p.run.View()
	switch name {
	case "explore":
		return pilot.Explore(), nil
	case "stairs":
		return pilot.Stairs(), nil
	case "go":
		at, err := target(v, args)
		return pilot.Walk(at), err
	case "run":
		if len(args) == 1 {
			if dir, ok := direction(args[0]); ok {
				return pilot.Run(dir), nil
			}
		}
		return nil, errors.New("run needs a direction")
	case "goal":
		if !v.Goal.Known {
			return pilot.Explore(), nil
		}
		return p.towards(v, v.Goal.At), nil
	}
	for _, site := range v.Sites {
		if site.Known && v.Place.Outdoors() && len(args) == 1 && args[0] == site.ID {
			return p.towards(v, site.At), nil
		}
	}
	return nil, errors.New("travel works outdoors, and needs an id from the list of sites")
}

func (p *player) towards(v *view.View, at grid.Point) *pilot.Pilot {
	if v.Place.Outdoors() {
		return pilot.Travel(p.plan.Route(v.Content, v.Hero.At, at))
	}
	return pilot.Walk(at)
}

// follow takes a pilot's steps until it stops, and says why it did.
func (p *player) follow(route *pilot.Pilot) error {
	for steps := 0; !p.alarmed; steps++ {
		command, stop := route.Next(p.run.View())
		switch {
		case errors.Is(stop, pilot.Arrived):
			if steps == 0 {
				p.say("You are there already.")
			}
			return nil
		case stop != nil && steps == 0:
			return stop
		case stop != nil:
			p.say("Stopped after %d turns. %v", steps, stop)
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

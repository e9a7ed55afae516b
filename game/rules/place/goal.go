package place

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/state"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// Goal is what the hero should do next, and where if that is known.
type Goal struct {
	Aim    Aim
	At     grid.Point
	Known  bool
	Site   int          // for the aims on a surface
	Master *state.Actor // for FindMaster and BeatMaster
}

// Aim is the kind of a goal.
type Aim uint8

// The aims.
const (
	WinSeal Aim = iota
	KillTyrant
	FindStairs
	TakeStairs
	FindMaster
	BeatMaster
	TakeSeal
	ClimbOut
	LeaveStratum
	MoveOn // to another realm
)

// NextGoal says what to do next, by what the hero knows.
func NextGoal(b *board.Board) Goal {
	here := b.Here
	if here.Layer() > 0 {
		return wayUp(b)
	}
	if here.Outdoors() && b.Freed() {
		return Goal{Aim: MoveOn, At: b.You.At, Site: b.Realm.Last}
	}
	if here.Outdoors() {
		site := b.Realm.Next(b.Cleared, b.You.At)
		goal := Goal{Aim: WinSeal, At: b.Realm.Sites[site].At, Known: true, Site: site}
		if b.Realm.Final(b.Realm.Floor(site, 1)) {
			goal.Aim = KillTyrant
		}
		return goal
	}
	exit := Goal{Aim: FindStairs}
	if here.Memory.At(here.Exit).Kind != tile.Void {
		exit = Goal{Aim: TakeStairs, At: here.Exit, Known: true}
	}
	if here.Hatched && (!exit.Known || here.Hatch.Dist(b.You.At) < here.Exit.Dist(b.You.At)) {
		exit = Goal{Aim: TakeStairs, At: here.Hatch, Known: true}
	}
	seal := slices.IndexFunc(here.Treasure, func(t state.Treasure) bool { return t.ID == act.SealItem })
	switch m := here.Master(); {
	case seal >= 0:
		return Goal{Aim: TakeSeal, At: here.Treasure[seal].At, Known: true}
	case slices.Contains(b.Cleared, here.Site):
		return Goal{Aim: ClimbOut, At: here.Entry, Known: true}
	case m != nil && here.Arena.Shut:
		return Goal{Aim: BeatMaster, At: here.Arena.LastSeen, Known: here.Arena.LastSeen != b.You.At, Master: m}
	case m != nil:
		exit.Aim, exit.Master = FindMaster, m
	}
	return exit
}

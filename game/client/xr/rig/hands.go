package rig

import (
	"math"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/xr/diorama"
	"lawfall/game/client/xr/space"
)

const (
	dragSlop  = 36 * Scale // pixels that a pointer wanders as its trigger is pulled
	wakeAngle = 0.2        // radians that a resting pointer must turn before it counts again
	idleBeam  = 0.25       // metres of a beam that is on nothing
)

// hands reads the pointers, of which the last to be pressed is the mouse.
type hands struct {
	other   bool         // it is the left
	resting space.Vector // where it pointed when another device was used, if it has not moved since
	down    [2]bool
	press   *paint.Point // where on the HUD its button went down
	dragged bool
	hover   input.Signal // the last
	onRim   [2]bool      // each was pressed on the table's rim, and so holds it
	beams   [2]diorama.Beam
}

func (h *hands) pointer() int {
	if h.other {
		return Left
	}
	return Right
}

// rest keeps a hand that merely lies in a lap from fighting the sticks or the keys for the cursor.
func (h *hands) rest(all [2]Hand) {
	h.resting, h.hover = all[h.pointer()].Aim.Forward(), input.Signal{}
}

// holding returns which hands have hold of the table.
func (h *hands) holding(all [2]Hand) (held [2]bool) {
	for side, hand := range all {
		held[side] = hand.Aim.Known() && (hand.Down[Grip] || h.onRim[side])
	}
	return held
}

// signal returns what a pointer does on what it has hit.
func signal(hit diorama.Hit, onPage, onTile input.Change) input.Signal {
	if hit.Surface == diorama.Tile {
		return input.Signal{Kind: onTile, Device: input.Mouse, At: paint.Pt(float64(hit.Tile.X), float64(hit.Tile.Y))}
	}
	return input.Signal{Kind: onPage, Device: input.Mouse, At: hit.Point}
}

// read appends what the pointers have done. A tile is acted on as the button goes down, before the hand can shake.
func (h *hands) read(signals []input.Signal, all [2]Hand, d *diorama.Diorama) []input.Signal {
	for side, hand := range all {
		switch down := hand.Down[Trigger] && hand.Aim.Known(); {
		case down == h.down[side]:
		case down:
			signals = h.push(signals, side, d.Pick(hand.Aim))
		default:
			if h.down[side], h.onRim[side] = false, false; h.press != nil && side == h.pointer() {
				signals, h.press = append(signals, input.Signal{Kind: input.PointerUp, Device: input.Mouse, At: *h.press}), nil
			}
		}
	}
	h.beams = [2]diorama.Beam{}
	aim := all[h.pointer()].Aim
	if aim.Forward().Dot(h.resting) > float32(math.Cos(wakeAngle)) || h.holding(all) != [2]bool{} {
		return signals
	}
	hit := d.Pick(aim)
	if h.resting = (space.Vector{}); hit.Surface != diorama.Nothing {
		h.beams[h.pointer()] = diorama.Beam{Length: hit.Distance, Hits: true}
	} else if aim.Known() {
		h.beams[h.pointer()].Length = idleBeam
	}
	return h.move(signals, hit)
}

func (h *hands) push(signals []input.Signal, side int, hit diorama.Hit) []input.Signal {
	h.down[side], h.onRim[side] = true, hit.Surface == diorama.Rim
	if h.press != nil || h.onRim[side] {
		return signals
	}
	if h.other, h.resting = side == Left, (space.Vector{}); hit.Surface == diorama.Nothing {
		return signals
	}
	if hit.Surface == diorama.Page {
		h.press, h.dragged, h.hover = &hit.Point, false, signal(hit, input.PointerMove, input.TileHover)
	}
	return append(signals, signal(hit, input.PointerDown, input.TileTap))
}

func (h *hands) move(signals []input.Signal, hit diorama.Hit) []input.Signal {
	if h.press != nil {
		if h.dragged = h.dragged || hit.Surface == diorama.Page && length(hit.Point.Sub(*h.press)) > dragSlop; !h.dragged || hit.Surface != diorama.Page {
			return signals
		}
		*h.press = hit.Point
	}
	now := signal(hit, input.PointerMove, input.TileHover)
	if hit.Surface != diorama.Page && hit.Surface != diorama.Tile {
		now.At = paint.Pt(-Width, -Height)
	}
	// No hand is still, and each move has the HUD drawn again.
	const tremor = 3 // pixels
	if now.Kind == h.hover.Kind && (now.At == h.hover.At || now.Kind == input.PointerMove && length(now.At.Sub(h.hover.At)) < tremor) {
		return signals
	}
	if h.hover == (input.Signal{}) && now.At.X == -Width { // It has not been on anything to leave.
		return signals
	}
	h.hover = now
	return append(signals, now)
}

// The table's radius stays within these, in metres.
const leastRadius, mostRadius = 0.2, 2

// grip moves the table with the hands that hold it.
type grip struct {
	held  [2]bool
	table diorama.Table // as it stood when they took hold
	from  hold
}

// hold is where one hand or two are.
type hold struct {
	at              space.Vector
	heading, spread float32
}

func holdOf(all [2]Hand, held [2]bool) hold {
	left, right := all[Left].Aim, all[Right].Aim
	switch {
	case !held[Left]:
		return hold{right.Position, right.Heading(), 1}
	case !held[Right]:
		return hold{left.Position, left.Heading(), 1}
	}
	between := right.Position.Sub(left.Position)
	return hold{left.Position.Towards(right.Position, 0.5), between.Heading(), max(between.Length(), 0.05)}
}

// carry returns the table as the hands have moved, turned and stretched it. It stays level, and its panels stay opposite the head.
func (g *grip) carry(table diorama.Table, s Sample, held [2]bool) diorama.Table {
	now := holdOf(s.Hands, held)
	if held != g.held {
		g.held, g.table, g.from = held, table, now
	}
	if held == [2]bool{} {
		return table
	}
	turn := now.heading - g.from.heading
	table.Radius, table.Turn = min(max(g.table.Radius*now.spread/g.from.spread, leastRadius), mostRadius), g.table.Turn+turn
	table.Centre = now.at.Add(space.Yaw(turn).Turn(g.table.Centre.Sub(g.from.at)).Mul(table.Radius / g.table.Radius))
	if across := table.Centre.Sub(s.Head.Position); s.Head.Known() && across.Level().Length() > table.Radius/2 {
		table.Facing = across.Heading()
	}
	return table
}

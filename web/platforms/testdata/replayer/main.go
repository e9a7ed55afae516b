// Replayer prints a hash for each link that it reads: of a run, played again, or of a world.
// It is the rules with no screen, so that other processors get through thousands.
package main

import (
	"bufio"
	"cmp"
	"fmt"
	"hash/crc64"
	"os"
	"runtime/debug"
	"strings"
	"time"

	"github.com/fxamacker/cbor/v2"

	"lawfall/dungeon"
	"lawfall/game"
	"lawfall/game/run/replay"
	"lawfall/game/tools/balance"
	"lawfall/game/world"
	"lawfall/gen/content"
)

func main() {
	var lines []string
	in := bufio.NewScanner(os.Stdin)
	for in.Buffer(nil, world.MaxLink); in.Scan(); {
		lines = append(lines, in.Text())
	}
	c := builtin()
	balance.Each(0, len(lines), func(i int) {
		if hash, err := digest(c, lines[i]); err != nil {
			lines[i] = fmt.Sprintf("%q", err)
		} else {
			lines[i] = fmt.Sprintf("%016x", hash)
		}
	})
	fmt.Println(strings.Join(lines, "\n"))
}

func digest(c *content.Content, text string) (hash uint64, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%v\n%s", fault, debug.Stack())
		}
	}()
	link, err := world.ParseLink(text, time.Time{})
	if err := cmp.Or(err, link.Check(c)); err != nil {
		return 0, err
	}
	if link.Replay == "" {
		return ofWorld(link.In(c), link.Settings)
	}
	recording, err := replay.FromLink(link)
	if err != nil {
		return 0, err
	}
	g, err := replay.Verify(c, recording)
	if err != nil {
		return 0, err
	}
	return g.Hash(), nil
}

// ofWorld covers the plan, the land that a run begins in, and the last floor of a dungeon.
// Of an endless run it also covers the ways on, and the throne of the next planet, which is in another age.
func ofWorld(c *content.Content, settings world.Settings) (uint64, error) {
	plan := world.New(c, settings)
	parts := []any{plan, lastFloor(c, plan), game.New(c, plan).Hash()}
	if plan.Province != nil {
		next := settings.Planet(1)
		throne := next.Address(next.Throne)
		later, err := plan.ContentAt(c, throne)
		if err != nil {
			return 0, err
		}
		far := plan.At(later, throne)
		parts = append(parts, plan.Voyages(), far, lastFloor(later, far))
	}
	sorted, err := cbor.CanonicalEncOptions().EncMode() // An opening has a map.
	if err != nil {
		return 0, err
	}
	data, err := sorted.Marshal(parts)
	return crc64.Checksum(data, crc64.MakeTable(crc64.ECMA)), err
}

func lastFloor(c *content.Content, plan *world.Plan) *dungeon.Floor {
	last := len(plan.Sites) - 1
	for plan.Sites[last].Floors == 0 {
		last--
	}
	return plan.Floor(c, last, plan.Sites[last].Floors)
}

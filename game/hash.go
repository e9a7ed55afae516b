package game

import (
	"encoding/binary"
	"hash/crc64"
	"slices"

	"github.com/fxamacker/cbor/v2"

	"lawfall/gen/tile"
)

// Hash returns a digest of the state's canonical CBOR encoding, in which each
// shelved place and block stands as the digest of its own.
func (g *Game) Hash() uint64 {
	live := *g.State
	live.Shelf, live.Blocks = nil, nil
	shelved := make([]byte, 0, 8*(len(g.Shelf)+len(g.Blocks)))
	for _, p := range g.Shelf {
		shelved = binary.LittleEndian.AppendUint64(shelved, p.digest)
	}
	for _, b := range g.Blocks {
		shelved = binary.LittleEndian.AppendUint64(shelved, b.digest)
	}
	return crc64.Update(g.digest(&live), crc64.MakeTable(crc64.ECMA), shelved)
}

// canonical encodes structs in field order, and an empty list the same whether
// or not it is nil.
func canonical() cbor.EncMode {
	mode, err := cbor.EncOptions{NilContainers: cbor.NilContainerAsEmpty}.EncMode()
	if err != nil {
		panic(err)
	}
	return mode
}

func (g *Game) digest(value any) uint64 {
	sum := crc64.New(crc64.MakeTable(crc64.ECMA))
	if err := g.encoding.NewEncoder(sum).Encode(value); err != nil {
		panic(err) // the state holds nothing that CBOR cannot encode
	}
	return sum.Sum64()
}

// Clone returns a game that goes on independently from the same state.
func (g *Game) Clone() *Game {
	s := *g.State
	s.Hero.Gifts, s.Hero.Met = slices.Clone(s.Hero.Gifts), slices.Clone(s.Hero.Met)
	s.Here, s.Tale = s.Here.clone(), s.Tale.clone()
	s.Cleared, s.Shelf, s.Blocks = slices.Clone(s.Cleared), slices.Clone(s.Shelf), slices.Clone(s.Blocks)
	return attach(g.Content, g.Plan, &s)
}

func (p *Place) clone() *Place {
	c := *p
	c.Map, c.Memory = tile.Map{Grid: p.Map.Clone()}, tile.Map{Grid: p.Memory.Clone()}
	c.Treasure, c.Corpses, c.Clouds = slices.Clone(p.Treasure), slices.Clone(p.Corpses), slices.Clone(p.Clouds)
	c.Repairs, c.Zones, c.Entered = slices.Clone(p.Repairs), slices.Clone(p.Zones), slices.Clone(p.Entered)
	c.Monsters, c.Live = make([]*Actor, len(p.Monsters)), make([]Block, len(p.Live))
	for i, m := range p.Monsters {
		twin := *m
		twin.Carries, twin.Ready = slices.Clone(m.Carries), slices.Clone(m.Ready)
		c.Monsters[i] = &twin
	}
	for i := range p.Live {
		c.Live[i] = p.Live[i].clone()
	}
	return &c
}

func (b *Block) clone() Block {
	c := *b
	c.Patches, c.Gone = slices.Clone(b.Patches), slices.Clone(b.Gone)
	return c
}

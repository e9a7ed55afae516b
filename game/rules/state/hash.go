package state

import (
	"encoding/binary"
	"hash/crc64"
	"sync"

	"github.com/fxamacker/cbor/v2"
)

// Hash returns a digest of the state's canonical CBOR encoding, in which each
// shelved place, block and visit stands as the digest of its own.
func (s *State) Hash() uint64 {
	live := *s
	live.Shelf, live.Blocks, live.Campaign.Left = nil, nil, nil
	shelved := make([]byte, 0, 8*(len(s.Shelf)+len(s.Blocks)))
	for _, p := range s.Shelf {
		shelved = binary.LittleEndian.AppendUint64(shelved, p.digest)
	}
	for _, b := range s.Blocks {
		shelved = binary.LittleEndian.AppendUint64(shelved, b.digest)
	}
	for _, v := range s.Campaign.Left {
		shelved = binary.LittleEndian.AppendUint64(shelved, v.digest)
	}
	return crc64.Update(digest(&live), crc64.MakeTable(crc64.ECMA), shelved)
}

// Freeze takes the digest of a place that goes on the shelf, and must not change there.
func (p *Place) Freeze() { p.digest = digest(p) }

// Freeze is as for a place.
func (b *Block) Freeze() { b.digest = digest(b) }

// canonical encodes structs in field order, and an empty list the same whether or not it is nil.
var canonical = sync.OnceValue(func() cbor.EncMode {
	mode, err := cbor.EncOptions{NilContainers: cbor.NilContainerAsEmpty}.EncMode()
	if err != nil {
		panic(err)
	}
	return mode
})

func digest(value any) uint64 {
	sum := crc64.New(crc64.MakeTable(crc64.ECMA))
	if err := canonical().NewEncoder(sum).Encode(value); err != nil {
		panic(err) // The state holds nothing that CBOR cannot encode.
	}
	return sum.Sum64()
}

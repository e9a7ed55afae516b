package replay

import "math/bits"

// coder is a binary arithmetic coder that runs either way, so that one
// description of the data both packs and unpacks it. Each method takes the value
// to pack, which unpacking ignores, and returns the value coded.
type coder struct {
	data      []byte
	unpacking bool
	low, high uint32
	window    uint32 // the four bytes being unpacked
	overrun   int    // bytes read past the end
}

const windowBytes = 4

func newPacker(data []byte) *coder { return &coder{data: data, high: 1<<32 - 1} }

func newUnpacker(data []byte) *coder {
	c := &coder{data: data, unpacking: true, high: 1<<32 - 1}
	for range windowBytes {
		c.shiftIn()
	}
	return c
}

func (c *coder) shiftIn() {
	c.window <<= 8
	if len(c.data) == 0 {
		c.overrun++
		return
	}
	c.window, c.data = c.window|uint32(c.data[0]), c.data[1:]
}

// exhausted reports whether unpacking has read more than any packer wrote.
func (c *coder) exhausted() bool { return c.overrun >= windowBytes }

// finish returns the packed bytes. One more is enough, as zeros are read after it.
func (c *coder) finish() []byte { return append(c.data, byte(c.low>>24)+1) }

// odds learns how often one bit is set: quickly at first, then steadily.
type odds struct {
	lean int16 // from even, in 65536ths
	seen uint8
}

const (
	certain  = 1 << 16
	mostLean = certain/2 - 64
	memory   = 60 // roughly how many bits the odds remember
)

func (c *coder) bit(o *odds, set bool) bool {
	middle := c.low + uint32(uint64(c.high-c.low)*uint64(certain/2+int(o.lean))/certain)
	if c.unpacking {
		set = c.window <= middle
	}
	target := mostLean
	if set {
		c.high = middle
	} else {
		c.low, target = middle+1, -mostLean
	}
	o.lean += int16((target - int(o.lean)) / (int(o.seen) + 2))
	o.seen = min(o.seen+1, memory)
	for c.low>>24 == c.high>>24 {
		if c.unpacking {
			c.shiftIn()
		} else {
			c.data = append(c.data, byte(c.low>>24))
		}
		c.low, c.high = c.low<<8, c.high<<8|0xff
	}
	return set
}

// symbol codes a value below len(tree), which is a power of two.
func (c *coder) symbol(tree []odds, value int) int {
	node := 1
	for mask := len(tree) / 2; mask > 0; mask /= 2 {
		set := c.bit(&tree[node], value&mask != 0)
		if node *= 2; set {
			node++
		}
	}
	return node - len(tree)
}

// sizes learns a spread of whole numbers: first their length in bits, and for
// short ones the bits themselves.
type sizes struct {
	longer [31]odds
	digits [6][32]odds
}

// number codes a value from 0 to 2^31-1.
func (c *coder) number(s *sizes, value int) int {
	value++
	length := 0
	for length < len(s.longer) && c.bit(&s.longer[length], bits.Len(uint(value))-1 > length) {
		length++
	}
	if length < len(s.digits) {
		return 1<<length + c.symbol(s.digits[length][:1<<length], value) - 1
	}
	coded := 1
	for mask := 1 << (length - 1); mask > 0; mask /= 2 {
		set := c.bit(&odds{}, value&mask != 0)
		if coded *= 2; set {
			coded++
		}
	}
	return coded - 1
}

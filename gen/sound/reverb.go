package sound

// delay gives back what it was given a fixed number of samples ago.
type delay struct {
	past []float32
	at   int
}

// read fetches the oldest samples.
func (d *delay) read(into *[Block]float32) {
	n := copy(into[:], d.past[d.at:])
	copy(into[n:], d.past)
}

// write replaces the samples just read.
func (d *delay) write(from *[Block]float32) {
	n := copy(d.past[d.at:], from[:])
	copy(d.past, from[n:])
	d.at = (d.at + Block) % len(d.past)
}

// reverb is a room: all-pass filters smear a sound, and four delays feed it to one another.
type reverb struct {
	smears, walls [4]delay
	dulled        [4]float32
}

// newReverb uses prime lengths, so that echoes never fall together.
func newReverb() (r reverb) {
	for i, lengths := range [4][2]int{{113, 1459}, {163, 1847}, {281, 2213}, {397, 2707}} {
		r.smears[i].past, r.walls[i].past = make([]float32, lengths[0]), make([]float32, lengths[1])
	}
	return r
}

// add puts the room's answer on top of a block, at a level of wet.
func (r *reverb) add(block *[Block]Frame, wet float32) {
	const (
		smear    = 0.6
		feedback = 0.4   // of a sum of four, so that a sound lasts about two seconds
		bright   = 0.55  // the share of treble that a wall gives back
		floor    = 1e-15 // keeps a dying echo out of the slow, denormal numbers
	)
	var in, old [Block]float32
	for i := range in {
		in[i] = (block[i][0]+block[i][1])*wet/2 + floor
	}
	for s := range r.smears {
		r.smears[s].read(&old)
		for i := range in {
			next := in[i] + smear*old[i]
			in[i], old[i] = old[i]-smear*next, next
		}
		r.smears[s].write(&old)
	}
	var w [4][Block]float32
	for n := range w {
		r.walls[n].read(&w[n])
	}
	a, b, c, d := r.dulled[0], r.dulled[1], r.dulled[2], r.dulled[3]
	for i := range in {
		a, b, c, d = a+bright*(w[0][i]-a), b+bright*(w[1][i]-b), c+bright*(w[2][i]-c), d+bright*(w[3][i]-d)
		block[i][0] += (a - c) / 2
		block[i][1] += (b - d) / 2
		w[0][i], w[1][i] = in[i]+feedback*(a+b+c+d), in[i]+feedback*(a-b+c-d)
		w[2][i], w[3][i] = in[i]+feedback*(a+b-c-d), in[i]+feedback*(a-b-c+d)
	}
	r.dulled = [4]float32{a, b, c, d}
	for n := range w {
		r.walls[n].write(&w[n])
	}
}

package scenery

import "lawfall/gen/art"

// These templates are stamped into the terrain itself, in the inks of dress.

const (
	web art.Template = `
	w......w.......w
	.w...--w---...w.
	..w--..w...--w..
	..-w...w....w-..
	.-..w.-w--.w..-.
	.-...w.w..w...-.
	.-..-.ww.w.-..-.
	wwwwwwwwwwwwwwww
	.-..-..ww..-..-.
	.-..-.w.ww.-..-.
	.-...w--w-w...-.
	..-.w...w..w.-..
	..-w....w...w-..
	..w.--..w..--w..
	.w....--w--...w.
	w.......w......w`

	railAcross art.Template = `
	kook....kook....
	onnooooonnnooooo
	lmmlmmmmlmmlmmmm
	kllk====kllk====
	=kk=____=kk=____`
	railDown art.Template = `kok ooo mmm lll kmk knk knk knk kok ooo mmm lll kmk knk knk knk`
)

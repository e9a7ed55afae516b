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

	stairsDown art.Template = `
	#uuuuuuuuuuuuuu#
	uyxxxxyxxxxyxxwu
	ux############vu
	ux############vu
	ux###00000####vu
	uw##00000000##vu
	ux##########0#vu
	ux#1111111110#vu
	ux#0000000000#vu
	uw122222222211vu
	ux011111111100vu
	ux233333333322vu
	ux122222222211vu
	uy344444444433wu
	uw233333333322vu
	#uuuuuuuuuuuuuu#`
	stairsUp art.Template = `
	..############..
	.#wuJJJJJJJJuv#.
	.#xuyyyyyyyyuv#.
	.#xuvvvvvvvvuv#.
	#wxuxxxxxxxxuvu#
	#xwuwwwwwwwwuvu#
	#xw0uuuuuuuu0vu#
	#xw4444444443vu#
	#wv3333333332vu#
	#yx0000000000xw#
	#wv3333333332vu#
	#vu2222222221uu#
	#uu0000000000uu#
	#33333333333322#
	#22222222221111#
	.##############.`

	door art.Template = `
	2344434444344432
	1233323333233321
	1221########1210
	231#nonnonno#120
	23#nmnmmnmmnm#20
	12#nmnmmnmmnm#10
	23#rsqqrqqrqq#20
	23#mlmllmllml#20
	12#nmnmmnmmnm#10
	23#nmnmmnmIHm#20
	23#nmnmmnmGFm#20
	12#nmnmmnmmnm#10
	23#rsqqrqqrqq#20
	22#mlmllmllml#10
	11#mlmllmllml#00
	00############00`
	openDoor art.Template = `
	2344434444344432
	1233323333233321
	1221########1210
	231#n=======#120
	23#on========#20
	12#om#_______#10
	23#sq#_______#20
	23#nm#.......#20
	12#nm#.......#10
	23#nm#.......#20
	23#nm#.......#20
	12#nm#.......#10
	23#sq#.......#20
	22#ml#.......#10
	11#l#........#00
	00##.........#00`
	lockedDoor art.Template = `
	2344434444344432
	1233323333233321
	1221########1210
	231#srrsrrsr#120
	23#sqqqqqqqqr#20
	12#rqq#II#qqq#10
	23#sq#I##H#qr#20
	23#rq#H##G#qq#20
	12#r#IJIIIH#q#10
	23#s#IH##HG#r#20
	23#r#IH##HG#q#20
	12#r#HHH#GG#q#10
	23#sq######qr#20
	22#qppppppppq#10
	11#qpqppqppqp#00
	00############00`
	doorEdgeOn art.Template = `
	....#3443#......
	....#1221#_.....
	.....#on#__.....
	.....#on#__.....
	.....#sr#__.....
	.....#on#__.....
	.....#on#__.....
	....I#on#H_.....
	....G#on#G_.....
	.....#on#__.....
	.....#sr#__.....
	.....#on#__.....
	.....#ml#__.....
	.....#ml#__.....
	....#3443#_.....
	....#2332#_.....`
	openDoorEdgeOn art.Template = `
	....#3443#######
	....#1221#ooooo#
	.....####mnmmnm#
	........#qrqqIq#
	........#mnmmnm#
	........#lmllml#
	........########
	.........______.
	. . . . . .
	....#3443#......
	....#2332#_.....`
	lockedDoorEdgeOn art.Template = `
	....#344443#....
	....#122221#_...
	.....#tssr#__...
	.....#srrq#__...
	.....##II##__...
	.....#I##H#__...
	.....#H##G#__...
	....#IJIIIH#_...
	....#IH##HG#_...
	....#IH##HG#_...
	....#HHH#GG#_...
	.....######__...
	.....#rqqp#__...
	.....#qppp#__...
	....#344443#_...
	....#233332#_...`
	gate art.Template = `
	.t#..t#..t#..t#.
	.s#..s#..s#..s#.
	#s####s###s###s#
	tssstssstssstsss
	qrqqqqrqqqrqqqrq
	.s#_.s#_.s#_.s#_
	.s#_.s#_.s#_.s#_
	.s#_.s#_.s#_.s#_
	.r#_.r#_.r#_.r#_
	tssstssstssstsss
	qrqqqqrqqqrqqqrq
	.r#_.r#_.r#_.r#_
	.r#_.r#_.r#_.r#_
	.q#_.q#_.q#_.q#_
	.q#_.q#_.q#_.q#_
	_##__##__##__##_`
)

package sound

// Effects with a pitch are written on C and moved to the theme's key. Most keep to the
// tonic, fourth and fifth, which every mode shares.
const (
	c2 = middleC / 4
	c3 = middleC / 2
	c4 = middleC
	c5 = middleC * 2
	c6 = middleC * 4
)

func thud(hertz, length, gain float64) Note { return play(Sine, hertz, length, gain).glide(-1.2) }

func swish(hertz, length, gain, octaves float64) Note {
	return play(Hiss, hertz, length, gain).swell(length / 3).glide(octaves)
}

func bubble(hertz, gain float64) Note { return play(Sine, hertz, 0.08, gain).swell(0.008).glide(1) }

func knock(hertz, gain float64) Note { return play(Whistle, hertz, 0.07, gain) }

func with(notes []Note, more ...Note) []Note { return append(notes, more...) }

var effects = map[string][]Note{
	"menu move":   {play(Chime, c6, 0.06, 0.09)},
	"menu choose": play(Pluck, c5, 0.2, 0.2).run(0.05, 0, 7),
	"menu back":   play(Pluck, c5, 0.18, 0.18).run(0.05, 0, -5),
	"menu refuse": play(Bass, c3, 0.11, 0.25).run(0.09, 0, -1),

	"step":        {thud(150, 0.07, 0.1), play(Hiss, 650, 0.07, 0.13)},
	"step stone":  {thud(190, 0.05, 0.08), knock(1250, 0.13), play(Hiss, 2600, 0.03, 0.06)},
	"step grass":  {thud(120, 0.06, 0.06), swish(3000, 0.11, 0.08, -0.5)},
	"step brush":  {swish(2400, 0.2, 0.1, 0.5), play(Crackle, 3200, 0.14, 0.1)},
	"step gravel": {play(Crackle, 1700, 0.11, 0.18), play(Hiss, 1100, 0.09, 0.11)},
	"step sand":   {swish(1500, 0.14, 0.11, -0.6)},
	"step snow":   {swish(900, 0.16, 0.14, 0.6).flutter(60), play(Crackle, 2300, 0.12, 0.08)},
	"step mud":    {play(Whistle, 300, 0.16, 0.17).swell(0.04).glide(1.5), bubble(170, 0.08).at(0.07)},
	"step water":  {swish(1700, 0.22, 0.11, 0.6), bubble(430, 0.07).at(0.03), bubble(640, 0.05).at(0.1)},
	"step ice":    {play(Clang, 1900, 0.06, 0.05), swish(4800, 0.17, 0.07, -0.3)},
	"step wood":   {thud(210, 0.09, 0.13), knock(480, 0.18)},
	"step soft":   {thud(130, 0.08, 0.11), play(Hiss, 380, 0.08, 0.09)},
	"step molten": {swish(5000, 0.3, 0.09, -0.4), bubble(130, 0.12)},
	"step air":    {swish(600, 0.2, 0.09, 0.4)},

	"swing":        {swish(900, 0.13, 0.3, 1.3)},
	"swing heavy":  {swish(380, 0.22, 0.38, 1.2)},
	"swing quick":  {swish(2000, 0.08, 0.26, 1)},
	"swing pierce": {play(Whistle, 1500, 0.13, 0.3).swell(0.04).glide(1)},
	"swing lash":   {swish(1200, 0.08, 0.2, 2), play(Hiss, 4200, 0.04, 0.36).at(0.07)},
	"swing foe":    {swish(1100, 0.12, 0.25, -1.2)},
	"shot":         {swish(700, 0.2, 0.25, 1), play(Sine, 420, 0.16, 0.1).glide(1.2)},
	"shot arrow":   {play(Pluck, c3, 0.16, 0.3), play(Whistle, 3200, 0.2, 0.17).swell(0.03).glide(-0.8)},
	"shot thrown":  {swish(650, 0.3, 0.3, 0.6).flutter(16)},
	"blast":        {thud(120, 0.55, 0.42), play(Hiss, 900, 0.8, 0.42).glide(-3), play(Crackle, 1300, 0.6, 0.16).at(0.1)},
	"blast small":  {thud(140, 0.22, 0.34), play(Hiss, 800, 0.28, 0.34).glide(-1.6)},
	"hurt":         {thud(230, 0.12, 0.34), play(Hiss, 1500, 0.08, 0.36).glide(-1)},
	"hurt hero":    {thud(160, 0.22, 0.42), play(Hiss, 850, 0.14, 0.36).glide(-1), play(Growl, 190, 0.17, 0.12).glide(-0.6)},
	"heartbeat":    thud(105, 0.17, 0.4).swell(0.01).run(0.19, 0, -2),
	"block":        {play(Clang, 880, 0.24, 0.2), play(Hiss, 3600, 0.04, 0.22)},
	"slain":        {play(Growl, 230, 0.28, 0.13).glide(-1.4), thud(120, 0.2, 0.3).at(0.14), play(Hiss, 500, 0.2, 0.18).at(0.14)},
	"slain boss":   {play(Growl, 150, 1.2, 0.2).glide(-1.6), thud(100, 0.9, 0.4).at(0.5), play(Hiss, 600, 1.3, 0.3).at(0.5).glide(-2.5)},
	"notice":       {play(Growl, 130, 0.2, 0.13).glide(0.7)},
	"spot":         play(Pluck, c3, 0.35, 0.22).run(0.07, 7, 8),
	"wind-up":      {play(Growl, 95, 0.42, 0.16).swell(0.2).glide(1.1), play(Whistle, 600, 0.45, 0.2).swell(0.22).glide(1.6)},
	"summon":       {play(Growl, 80, 0.5, 0.12).swell(0.2).glide(0.6).flutter(14), swish(2500, 0.5, 0.2, -2)},
	"blink":        {play(Sine, 1400, 0.13, 0.18).glide(-2), play(Sine, 420, 0.24, 0.18).at(0.09).glide(2.2).flutter(35)},
	"phase":        {thud(95, 0.9, 0.38), play(Clang, 146, 1.4, 0.18), play(Growl, 85, 1.1, 0.16).swell(0.25).glide(0.3)},

	"element":        {play(Sine, 700, 0.25, 0.14).glide(-1).flutter(28)},
	"element fire":   {swish(450, 0.42, 0.28, 1.2), play(Crackle, 2300, 0.42, 0.2)},
	"element frost":  with(play(Clang, 2300, 0.2, 0.06).run(0.04, 0, 6, 2, 9), play(Hiss, 6000, 0.35, 0.14)),
	"element storm":  {play(Growl, 420, 0.2, 0.13).glide(-1.5).flutter(70), play(Hiss, 4200, 0.26, 0.32).glide(-1).flutter(47)},
	"element venom":  with(bubble(240, 0.17).run(0.06, 0, 5, -3, 7), swish(1000, 0.3, 0.08, -0.5)),
	"element shadow": {play(Growl, 160, 0.4, 0.11).swell(0.15).glide(-0.8).flutter(11), swish(1400, 0.4, 0.12, -2)},
	"element acid":   {swish(5500, 0.45, 0.18, -0.5), bubble(620, 0.1).at(0.05), bubble(800, 0.08).at(0.16)},

	"school":        {play(Pluck, c5, 0.2, 0.18)},
	"school fire":   {swish(600, 0.25, 0.2, 1.6), play(Horn, c4, 0.22, 0.09).glide(0.58)},
	"school force":  {thud(130, 0.2, 0.32), play(Bass, c3, 0.2, 0.2)},
	"school dance":  play(Flute, c5, 0.12, 0.12).run(0.06, 7, 12, 7),
	"school ambush": {swish(3800, 0.14, 0.16, -2), play(Pluck, c3, 0.25, 0.22).at(0.1)},
	"school kin":    play(Horn, c4, 0.18, 0.1).run(0.09, 0, 7),
	"school blood":  with(thud(140, 0.12, 0.28).run(0.13, 0, -3), play(Pad, c3, 0.4, 0.07)),
	"school snare":  with(knock(1100, 0.28).run(0.04, 0, 0, 0), play(Pluck, c4, 0.2, 0.2).at(0.13)),
	"school storm":  {play(Chime, c6, 0.22, 0.14).flutter(60).glide(-0.42), play(Crackle, 4200, 0.2, 0.18)},
	"school frost":  play(Chime, c6, 0.3, 0.11).run(0.05, 12, 7, 5),
	"school rot":    with(bubble(170, 0.18).run(0.08, 0, -4, 3), play(Bass, c2, 0.35, 0.14).flutter(9)),

	"heal":            play(Chime, c5, 0.4, 0.11).swell(0.02).run(0.06, 0, 5, 7, 12),
	"status":          {play(Flute, c5, 0.35, 0.12).glide(-0.8).flutter(15)},
	"status good":     {play(Flute, c4, 0.35, 0.13).glide(1).flutter(18), play(Chime, c6, 0.3, 0.09).at(0.22)},
	"status stunned":  play(Chime, c6, 0.14, 0.12).run(0.07, 7, 1, 7, 1),
	"status webbed":   {swish(2200, 0.24, 0.2, -1.6).flutter(45)},
	"status asleep":   play(Flute, c5, 0.25, 0.1).run(0.18, 0, -5, -12),
	"status shielded": {play(Clang, 620, 0.5, 0.16).swell(0.08)},

	"take":        {swish(1500, 0.08, 0.12, 0.6), play(Pluck, c5, 0.22, 0.2).at(0.03)},
	"take gold":   with(play(Chime, c6, 0.24, 0.13).run(0.06, 7, 12), play(Clang, 3100, 0.06, 0.06)),
	"take gem":    play(Chime, c6, 0.4, 0.11).run(0.05, 0, 7, 12, 14),
	"take key":    play(Clang, 2100, 0.14, 0.12).run(0.05, 0, 4, 1),
	"take potion": {play(Clang, 1650, 0.16, 0.12), bubble(480, 0.14).at(0.06)},
	"take scroll": swish(3600, 0.1, 0.2, 0.4).run(0.08, 0, -4),
	"take weapon": {play(Whistle, 3000, 0.2, 0.2).swell(0.06).glide(0.6), play(Clang, 1400, 0.34, 0.11).at(0.08)},
	"take bow":    {knock(620, 0.28), play(Pluck, c3, 0.3, 0.24).at(0.05)},
	"take armour": with(play(Clang, 520, 0.15, 0.13).run(0.07, 0, 3), thud(160, 0.1, 0.18)),
	"take charm":  play(Chime, c5, 0.5, 0.14).run(0.09, 7, 14),
	"take wand":   {knock(800, 0.22), play(Chime, c6, 0.45, 0.15).flutter(20).at(0.04)},
	"take bomb":   {thud(240, 0.1, 0.24), play(Clang, 330, 0.12, 0.12)},
	"take tool":   knock(700, 0.4).run(0.07, 0, 4),
	"take quest":  play(Pluck, c4, 0.7, 0.17).run(0.08, 0, 7, 12, 14),
	"use":         {swish(800, 0.2, 0.24, 1.5), play(Pluck, c4, 0.3, 0.18)},
	"use potion":  with(bubble(210, 0.24).at(0.07).run(0.1, 0, 2, 5), knock(1000, 0.3)),
	"use scroll":  with(play(Flute, c5, 0.4, 0.07).at(0.1).run(0.06, 0, 7, 14), swish(3600, 0.16, 0.18, -0.5)),
	"use wand":    {play(Chime, c5, 0.3, 0.22).glide(1).flutter(30)},
	"use bow":     {play(Whistle, 420, 0.08, 0.3).glide(0.6).flutter(60)},
	"use bomb":    {play(Wash, 5200, 0.25, 0.1), play(Crackle, 3600, 0.25, 0.16)},
	"use tool":    {play(Clang, 1050, 0.12, 0.16), knock(420, 0.34)},
	"equip":       {swish(1300, 0.13, 0.16, -0.6), play(Clang, 760, 0.14, 0.13).at(0.08), thud(170, 0.08, 0.16).at(0.08)},
	"drop":        {thud(180, 0.1, 0.24), knock(520, 0.2).at(0.09)},

	"open":      {knock(900, 0.26), play(Growl, 310, 0.24, 0.05).at(0.04).glide(0.5).flutter(38), thud(140, 0.1, 0.16).at(0.24)},
	"open box":  {knock(520, 0.36), play(Clang, 1500, 0.07, 0.1).at(0.05), thud(200, 0.1, 0.2).at(0.11)},
	"break":     {thud(150, 0.18, 0.3), play(Hiss, 1200, 0.25, 0.3).glide(-1), play(Crackle, 1000, 0.4, 0.26)},
	"trap":      {play(Clang, 1900, 0.04, 0.22), play(Hiss, 2400, 0.1, 0.36).at(0.07), play(Clang, 310, 0.3, 0.22).at(0.07).flutter(30)},
	"enter":     play(Pluck, c4, 0.8, 0.09).run(0.11, 0, 7),
	"arrive":    with(knock(700, 0.28).run(0.11, 0, -3, -6, -9), play(Bass, c2, 1.3, 0.26).at(0.4)),
	"arrive up": with(knock(420, 0.26).run(0.11, 0, 3, 6), swish(500, 0.9, 0.2, 1.4).at(0.2)),
	"speak":     play(Horn, c3, 0.08, 0.11).run(0.08, 7, 12, 5, 7),
	"read":      with(play(Pad, c4, 0.9, 0.07).swell(0.25).run(0.1, 0, 7), swish(1800, 0.25, 0.1, -0.4)),
	"task":      play(Pluck, c5, 0.55, 0.19).run(0.1, -5, 0, 7),
	"gain":      with(play(Chime, c5, 0.8, 0.13).run(0.08, 0, 5, 7, 12, 19), play(Pad, c4, 1.1, 0.1).swell(0.2)),
	"seal":      with(play(Horn, c4, 1.1, 0.11).run(0.16, -5, 0, 7, 12), play(Chime, c6, 1.8, 0.15).at(0.64), thud(110, 0.7, 0.3)),
	"dawn":      with(play(Chime, c4, 1.8, 0.2).run(0.5, 7, 5, 0), play(Pad, c3, 2.4, 0.08)),
	"toll":      with(play(Clang, 138, 2.2, 0.3).run(0.9, 0, 0), play(Sine, 69, 2.6, 0.16)),
	"won":       with(play(Horn, c4, 0.7, 0.13).run(0.13, -5, 0, 4, 7, 12), play(Chime, c6, 1.8, 0.16).at(0.52)),
	"died":      {thud(110, 1.2, 0.4), play(Clang, 98, 2.6, 0.22), play(Horn, c3, 1.4, 0.1).glide(-1)},
}

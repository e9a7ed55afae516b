package rules_test

import (
	"slices"
	"strings"
	"testing"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// atGate starts a trial with the hero in the gate of a master's arena, and nobody else outside it. It returns the way in.
func atGate(t *testing.T, master string, code seed.Code, level string) (*stage, grid.Dir) {
	t.Helper()
	c, floors := builtin(), world.Sprint.Floors()
	tune := world.Tune{Species: master, Floor: floors[world.Sprint.Scale().Floors-1], Level: level}
	if c.Species.Get(master).Rank == species.Tyrant {
		tune.Floor = floors[len(floors)-1]
	}
	s := &stage{Game: game.New(c, world.New(c, world.Settings{Seed: code, Rules: world.Rules, Tune: tune})), t: t}
	inside := s.Here.Arena.Inside()
	in := slices.IndexFunc(s.Here.Spine, inside.Has)
	s.edit(func() {
		s.Hero.At, s.Offer = s.Here.Spine[in-1], nil
		s.Here.Monsters = slices.DeleteFunc(s.Here.Monsters, func(m *state.Actor) bool { return !inside.Has(m.At) })
	})
	return s, s.Hero.At.Toward(s.Here.Spine[in])
}

// duel is a fight that has just begun, with a hero who cannot be killed in a hurry.
type duel struct{ *stage }

func challenge(t *testing.T, master string) duel {
	t.Helper()
	s, in := atGate(t, master, 3, "3")
	s.edit(func() { s.Hero.Grown[item.Health] = 5000 }).edit(func() { s.Hero.Health = s.Hero.Full }).move(in)
	return duel{s}
}

func (d duel) master() *state.Actor { return d.Here.Master() }

// at returns the tile at an offset from the middle of the arena.
func (d duel) at(x, y int) grid.Point { return d.Here.Exit.Add(grid.Pt(x, y)) }

// place puts the hero and a stunned master at offsets from the middle, and lets a turn pass.
func (d duel) place(hero, master grid.Point) {
	d.edit(func() {
		m := d.master()
		d.Hero.At, m.At, m.Windup, m.Energy = d.at(hero.X, hero.Y), d.at(master.X, master.Y), nil, -100000
	}).wait(1)
}

// left returns the master's health in percent.
func (d duel) left() int { return 100 * d.master().Health / d.master().Full }

func (d duel) count(id string) (n int) {
	for _, m := range d.Here.Monsters {
		if m.Species == id {
			n++
		}
	}
	return n
}

func TestEveryMasterHasAnArenaAndARuleThatIsTold(t *testing.T) {
	for _, s := range builtin().Species.All {
		if s.Rank != species.Warden && s.Rank != species.Tyrant {
			continue
		}
		d := challenge(t, s.ID)
		told := slices.ContainsFunc(d.events, func(e view.Event) bool { return strings.Contains(e.Text, s.Rule) })
		if s.Rule == "" || !told || builtin().Arenas.Get(s.ID) == nil {
			t.Errorf("%s: the rule %q is told: %v", s.ID, s.Rule, told)
		}
	}
}

// The rush only walks up and hits, so this is the slowest that a fight can be.
func TestAPlainWeaponWinsEveryArenaAndEveryFigureIsTrue(t *testing.T) {
	for _, id := range builtin().Arenas.IDs {
		for _, style := range []bot.Style{bot.Rush, bot.Careful} {
			d := challenge(t, id)
			d.edit(func() {
				d.Hero.Slots = [view.Slots]item.Stack{view.WeaponSlot: d.Hero.Slots[view.WeaponSlot]}
				d.Hero.Grown[item.Prowess] = 300 // about what emblems and boons add by then, with none of their tricks
			})
			b, start := bot.New(style, d.Plan), d.Turn
			for tries := 0; d.Outcome == view.Unfinished && len(d.Cleared) == 0; tries++ {
				if tries > 400 {
					t.Fatalf("%s is not beaten by %s, with its seal taken, in %d turns", id, style, d.Turn-start)
				}
				d.Hero.Health = d.Hero.Full
				v := d.View()
				cmd := b.Next(v)
				p, shut := promised(d.Game, v, cmd), d.Here.Arena.Shut // Only then is nothing hidden.
				if fault := p.broken(d.Game, cmd); fault != "" && shut {
					t.Errorf("%s, %s, turn %d: %s", id, style, d.Turn, fault)
				}
			}
			want(t, id+": the hero died", d.Outcome == view.Died, false)
		}
	}
}

func TestStancesFollowWhereEachStands(t *testing.T) {
	for _, c := range []struct {
		id           string
		hero, master grid.Point
		status       string
	}{
		{"brass-arbiter", grid.Pt(0, 3), grid.Pt(0, 0), "armoured"}, {"brass-arbiter", grid.Pt(1, 1), grid.Pt(0, 0), ""},
		{"iron-khan", grid.Pt(4, 1), grid.Pt(0, 0), "armoured"}, {"iron-khan", grid.Pt(1, 1), grid.Pt(4, 1), ""},
		{"loom-mother", grid.Pt(4, 1), grid.Pt(0, 0), "armoured"}, {"loom-mother", grid.Pt(4, 1), grid.Pt(3, 1), ""},
		{"cinder-wyrm", grid.Pt(1, 1), grid.Pt(-3, -2), "vulnerable"}, {"cinder-wyrm", grid.Pt(1, 1), grid.Pt(0, 0), ""},
	} {
		d := challenge(t, c.id)
		d.place(c.hero, c.master)
		for _, status := range []string{"armoured", "vulnerable"} {
			want(t, c.id+" is "+status, d.master().Has(status), status == c.status)
		}
	}
}

func TestTheLastCandleTakesTheArmourAndIsNoKill(t *testing.T) {
	d := challenge(t, "pale-abbess")
	for _, candle := range []grid.Point{{X: -3}, {X: 3}, {Y: -3}} {
		d.place(candle.Add(grid.Pt(0, 1)), grid.Pt(0, 4))
		want(t, "armoured", d.master().Has("armoured"), true)
		d.move(grid.North)
	}
	want(t, "armoured at last", d.master().Has("armoured"), false)
	want(t, "kills", d.Hero.Kills, 0)
}

func TestAKegMaimsOnlyFromNearBy(t *testing.T) {
	d := challenge(t, "powder-king")
	d.place(grid.Pt(-5, 0), grid.Pt(0, 0))
	d.move(grid.East)
	want(t, "health after a far keg", d.left(), 100)
	d.place(grid.Pt(5, 0), grid.Pt(2, 0))
	d.move(grid.West)
	want(t, "a quarter gone after a near one", d.left() <= 75 && d.left() > 70, true)
}

func TestALampIsLitBurnsOutAndIsPutBack(t *testing.T) {
	d := challenge(t, "moon-eater")
	d.place(grid.Pt(-4, -2), grid.Pt(-1, -2))
	d.move(grid.East)
	want(t, "the log", d.said("The dark lamp is lit."), true)
	want(t, "armoured by a lit lamp", d.master().Has("armoured"), false)
	d.until("the lamp went out", func() bool { return d.count("lit-lamp") == 0 })
	want(t, "armoured in the dark", d.master().Has("armoured"), true)
	want(t, "dark lamps", d.count("dark-lamp"), 4)
}

func TestMastersAreMovedByTheirRules(t *testing.T) {
	d := challenge(t, "glass-pretender")
	d.place(grid.Pt(0, 3), grid.Pt(1, 0))
	d.move(grid.SouthWest)
	want(t, "the Pretender's tile", d.master().At, d.at(2, -1))
	want(t, "hurt by the pane", d.left() < 85, true)

	d = challenge(t, "crag-margrave")
	d.place(grid.Pt(3, -2), grid.Pt(4, -2))
	d.move(grid.East)
	want(t, "hurt by the fall", d.left() < 76, true)

	d = challenge(t, "hollow-king")
	d.place(grid.Pt(0, 0), grid.Pt(1, 1))
	d.move(grid.SouthEast)
	want(t, "the King's tile", d.master().At, d.at(2, 2))
}

func TestGroundShiftsOnTimeAndCanBeSteppedOff(t *testing.T) {
	d := challenge(t, "ashen-regent")
	d.place(grid.Pt(6, 0), grid.Pt(0, 0))
	d.until("the ring was lava", func() bool { return !d.Here.Map.At(d.Hero.At).Kind.Safe() })
	d.move(grid.West)
	want(t, "health lost", d.lost(), 0)
}

func TestATrapdoorIsCalledOneInEveryState(t *testing.T) {
	d := challenge(t, "hanging-judge")
	at := d.Here.Arena.Inside().Min.Add(grid.Pt(1, 1))
	for kind, called := range map[tile.Kind]string{tile.Boards: "trapdoor", tile.Rubble: "rattling trapdoor", tile.Chasm: "open trapdoor"} {
		d.edit(func() { d.Here.Map.SetKind(at, kind); d.Here.Memory.SetKind(at, kind) })
		name, _ := words.Ground(d.View(), at)
		want(t, "the name", name, called)
	}
}

func TestAnEscortWaitsUnharmedForTheGates(t *testing.T) {
	s, _ := atGate(t, "rat-king", 3, "3")
	before := len(s.Here.Monsters)
	s.wait(15)
	want(t, "creatures", len(s.Here.Monsters), before)
	for _, a := range s.View().Actors {
		want(t, a.Species+" is warded at its post", a.Warded && slices.ContainsFunc(s.Here.Monsters, func(m *state.Actor) bool { return m.Post == a.At }), true)
	}
}

func TestNoBlowSkipsAPhaseAndEachBeginsAfresh(t *testing.T) {
	for rank, phases := range map[string]int{"a plain boss": 1, "a boss of two phases": 2} {
		c := withPack(t, "[[species]]\nid='ox'\nname='ox'\nfamily='beast'\ntier=1\n"+
			strings.Repeat("phases=[{below=66,text='It snorts.'},{below=33,text='It roars.'}]", phases-1))
		s := draw(t, c, map[rune]string{'m': "ox"}, "@m")
		m := s.monster(0)
		s.edit(func() {
			m.Rank, m.Health, m.Full, s.Hero.Grown[item.Might], s.Hero.Grown[item.Health] = species.Boss, 300, 300, 5000, 5000
		})
		s.edit(func() { s.Hero.Health = s.Hero.Full })
		for phase := range phases {
			s.bear(m, item.Exposed, 20).move(grid.East)
			want(t, rank+": phases begun", m.Phase, phase+1)
			want(t, rank+": alive, cured and shielded", m.Alive() && !m.Has(item.Exposed) && m.Has(item.Shielded), true)
		}
		s.move(grid.East)
		want(t, rank+": alive after its last phase", m.Alive(), false)
	}
}

func TestAPhaseChangesTheArena(t *testing.T) {
	for i := range builtin().Arenas.All {
		arena := &builtin().Arenas.All[i]
		for phase, schedule := range arena.Phases {
			if len(schedule.Shifts) == 0 {
				continue
			}
			d, first, shifted := challenge(t, arena.ID), schedule.Shifts[0], false
			d.edit(func() { d.master().Phase = phase + 1 }).wait(first.Turn)
			want(t, arena.ID+" tells of phase's shift", d.said(first.Text), true)
			for p, glyph := range arena.Glyphs(d.Here.Arena.Inside().Min) {
				if strings.ContainsRune(first.Tiles, glyph) && d.Here.Map.At(p).Kind == first.To {
					shifted = true
				}
			}
			want(t, arena.ID+" shifts with its phase", shifted, true)
		}
	}
}

func TestABossWalksRoundTrapsAfterItsFirstPhase(t *testing.T) {
	for phase, springs := range []bool{true, false} {
		s := drawPlain(t, ".....", "@...b", ".....")
		s.edit(func() {
			s.monster(0).Rank, s.monster(0).Phase = species.Boss, phase
			s.Here.Map.SetProp(grid.Pt(3, 1), s.Content.Props.Index("bear-trap"))
		}).wait(1)
		want(t, "it trod on the trap", s.saw(view.Sprung), springs)
	}
}

func TestAlliesFollowTheHeroIntoAnArena(t *testing.T) {
	s, in := atGate(t, "rat-king", 3, "3")
	s.use("hunting-horn", 0, 0)
	s.move(in)
	allies := slices.DeleteFunc(slices.Clone(s.Here.Monsters), func(m *state.Actor) bool { return m.Side != view.Ally })
	want(t, "there are allies", len(allies) > 0, true)
	for _, m := range allies {
		want(t, "inside", s.Here.Arena.Inside().Has(m.At), true)
	}
}

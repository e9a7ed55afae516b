package rules_test

import (
	"slices"
	"strings"
	"testing"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/rules/state"
	"lawfall/game/rules/story"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
	"lawfall/gen/tile"
)

func (v *visit) site(kind string) int {
	return slices.IndexFunc(v.Plan.Sites, func(s world.Site) bool { return s.Kind == kind })
}

// surface takes the first dungeon's seal without its fight, and comes up with it.
func (v *visit) surface() {
	v.enter()
	v.settle()
	v.edit(func() {
		v.Here.Treasure = append(v.Here.Treasure, state.Treasure{Treasure: item.Treasure{Stack: item.Stack{ID: "seal", Count: 1}, At: v.Hero.At.Step(grid.North)}})
		v.Here.Map.SetKind(v.Hero.At.Step(grid.North), tile.Ground)
		v.Here.Map.SetProp(v.Hero.At.Step(grid.North), 0)
	})
	v.move(grid.North)
	v.do(game.Command{Verb: game.Act})
	v.choose("Take ")
}

// lastFight is what the hero finds in the citadel.
type lastFight struct {
	full, health, stripped, foes, allies int
	hatched                              bool
}

func (v *visit) faceTyrant() (f lastFight) {
	citadel := v.site(world.Citadel)
	for site := v.site(world.Dungeon) + 1; len(v.Cleared) < v.Plan.Realm().Seals; site++ {
		v.Cleared = append(v.Cleared, site)
	}
	v.descend(citadel, 1)
	f.hatched = v.Here.Hatched
	for v.Here.Depth < v.Plan.Sites[citadel].Floors {
		v.carry(v.Here.Exit)
		v.do(game.Command{Verb: game.Act})
		v.settle()
	}
	v.stepOnto(v.Here.Exit)
	for _, m := range v.Here.Monsters {
		if m.Role == state.Champion {
			f.allies++
		} else if m.Species == "guard" && m.Side == view.Foe {
			f.foes++
		}
	}
	m := v.Here.Master()
	f.full, f.health, f.stripped = m.Full, m.Health, m.Stripped
	return f
}

func TestEachForkIsPutWithTheFirstSealAndEachWayDoesWhatItSays(t *testing.T) {
	for n, arc := range builtin().Arcs.All {
		if arc.Side {
			continue
		}
		asked := visiting(t, n, "arc:"+arc.ID)
		asked.surface()
		offer := asked.View().Offer
		if offer == nil || offer.Binding || offer.Prompt == "" || len(offer.Options) < 3 {
			t.Fatalf("%s: the seal brought up the offer %+v", arc.ID, offer)
		}
		usual := asked.twin().faceTyrant()
		for i := range arc.Fork.Ways {
			v, way := asked.twin(), asked.Plan.Way(i+1)
			if detail := offer.Options[i+1].Detail; !strings.Contains(detail, "Price: ") || !strings.Contains(detail, "Prize: ") || way.Text == "" || way.Ending == "" {
				t.Errorf("%s: the way %+v is told as %q", arc.ID, way, detail)
			}
			v.choose(way.Label)
			gold, health := 0, 0
			for _, e := range slices.Concat(way.Price.Effects, way.Prize.Effects) {
				if e.Do == "coins" {
					gold += e.Amount
				} else {
					health += e.Amount
				}
			}
			want(t, way.Label+": gold", v.Hero.Gold-asked.Hero.Gold, gold)
			want(t, way.Label+": health", v.Hero.Grown[item.Health]-asked.Hero.Grown[item.Health], health)
			law := v.View().Law
			came := map[content.Twist]bool{
				content.Vigil: v.View().Sky.Day > asked.View().Sky.Day, content.Teaching: v.Offer != nil && v.Offer.Kind == state.BoonOffer,
				content.Companion: v.person(state.Champion) != nil, content.Doom: law.State(0) == world.Fallen,
				content.Spare: law.Later(99).State(0) == world.Standing && asked.View().Law.Later(99).State(0) != world.Standing,
			}
			v.settle()
			f := v.faceTyrant()
			came[content.Postern], came[content.Harden], came[content.Guard] = f.hatched, f.full > usual.full*(100+story.HardenPercent-5)/100, f.foes == story.Bodyguards
			came["unmask"], came["champion"], came["wound"] = f.stripped > usual.stripped, f.allies > usual.allies, f.health*100 <= f.full*(101-story.WoundPercent)
			for twist, happened := range came {
				if happened != way.Has(twist) {
					t.Errorf("%s, %q: %s is %v", arc.ID, way.Label, twist, happened)
				}
			}
		}
	}
}

func TestTheForkHoldsNobodyUpAndIsPutAgainAtTheCitadel(t *testing.T) {
	v := visiting(t, 3, "")
	v.surface()
	if v.wait(1); v.Offer != nil || v.Chronicle().Fork == nil || !strings.HasPrefix(v.View().Tasks[0].Text, "Answer ") {
		t.Errorf("a turn later there are the offer %+v and the tasks %v", v.Offer, v.View().Tasks)
	}
	gate := v.Plan.Sites[v.site(world.Citadel)].At
	v.goTo(gate.Step(grid.South))
	v.edit(func() { v.Here.Monsters = nil })
	v.stepOnto(gate)
	want(t, "asked again", v.option("Not now"), 0)
}

func TestARunGoesOnTruthfullyWhicheverWayItTakes(t *testing.T) {
	var n tally
	arcs := slices.DeleteFunc(slices.Clone(builtin().Arcs.All), func(a content.Arc) bool { return a.Side })
	runs, sealed, won := sweep.Size(2, 64), 0, 0
	for i := range runs {
		arc := arcs[i/2%len(arcs)]
		g := game.New(builtin(), world.New(builtin(), world.Settings{Seed: seed.Code(700 + i), Difficulty: world.Easy, Tune: world.Tune{Arc: arc.ID}}))
		w, asked := witness{tally: &n, t: t, g: g, chance: seed.Seed(i).Rand()}, false
		outcome := bot.Drive(g, bot.Careful, func(cmd game.Command) ([]view.Event, error) {
			if g.Offer != nil && g.Offer.Kind == state.ForkOffer {
				if way := 1 + i%len(arc.Fork.Ways); g.Offer.Options[way].Price <= g.Hero.Gold {
					cmd = game.Command{Verb: game.Choose, Slot: way}
				}
				asked = true
			}
			if !asked {
				return g.Do(cmd)
			}
			w.check(g.View(), cmd)
			return g.Events(), nil
		})
		if g.Outcome == view.Unfinished || asked != (len(g.Cleared) > 0) {
			t.Errorf("?%s ended %s with %d seals, and asked is %v", g.Plan.Query(), outcome, len(g.Cleared), asked)
		}
		if asked {
			sealed++
		}
		if g.Outcome == view.Won {
			won++
		}
	}
	t.Logf("of %d runs, %d took a seal and met the fork, and %d won", runs, sealed, won)
}

// vault goes to the first dungeon's vault and walks into it. It reports whether there is one.
func (v *visit) vault() bool {
	v.descend(v.site(world.Dungeon), 2)
	for p := range v.Here.Map.Bounds.Points() {
		if v.Content.Props.IDs[v.Here.Map.At(p).Prop] == world.VaultProp {
			v.stepOnto(p)
			return true
		}
	}
	return false
}

func TestAVaultOpensToTheWordOnItsStoneAndToNoOther(t *testing.T) {
	count, vaults, letters, unread, settled := sweep.Size(8, 200), 0, 0, 0, 0
	for code := range count {
		v := visiting(t, code, "")
		if !v.vault() {
			continue
		}
		vaults++
		known, fits := v.Tale.Letters[v.Plan.Story.Builders[v.Here.Site]], 0
		options := v.View().Offer.Options[1:]
		right := slices.IndexFunc(options, func(o view.Option) bool { return strings.Contains(v.Here.Carving, o.Label) })
		shown := known.Mask(options[right].Label, view.Unread)
		want(t, "the offer shows the stone", strings.Contains(v.View().Offer.Text, shown), true)
		for i, o := range options {
			said := v.twin()
			preview := said.Preview(game.Command{Verb: game.Choose, Slot: i + 1})
			said.choose(o.Label)
			want(t, "opened by "+o.Label, said.Hero.Gold > v.Hero.Gold, i == right)
			want(t, "the preview does not know", preview.Unsure, true)
			if known.Mask(o.Label, view.Unread) == shown {
				fits++
			}
		}
		if letters, unread = letters+len(shown), unread+strings.Count(shown, string(view.Unread)); fits == 1 {
			settled++
		}
	}
	t.Logf("%d of %d first dungeons have a vault; %d%% of its word can be read; that leaves one word in %d", vaults, count, 100-100*unread/max(letters, 1), settled)
	if 2*vaults < count || unread == 0 {
		t.Error("vaults are rare, or need no guessing")
	}
}

func TestPeopleRepayWhatTheyWantAndRememberIt(t *testing.T) {
	repaid := map[string]bool{}
	for code := range 8 {
		v := visiting(t, code, "")
		v.goTo(v.Plan.Sites[0].At)
		for _, m := range slices.Clone(v.Here.Monsters) {
			p, resident := m.Person()
			if !resident || v.Plan.Town(v.Content, 0).People[p.Post].Want.Quirk == "" {
				continue
			}
			wanted := v.Plan.Town(v.Content, 0).People[p.Post].Want
			quirk, site, w := v.Content.Quirks.Get(wanted.Quirk), v.Plan.Sites[wanted.About], v.twin()
			switch quirk.Wants {
			case content.Vengeance:
				w.Cleared = append(w.Cleared, wanted.About)
			case content.Tidings:
				w.Tale.Secrets = view.SecretsOf(w.Content.Species.Get(site.Warden))
			default:
				w.Hero.Slots[0] = item.Stack{ID: w.Content.Items.IDs[slices.IndexFunc(w.Content.Items.All, func(it item.Item) bool { return string(it.Kind) == quirk.Wants })], Count: 1}
			}
			w.stepOnto(m.At)
			if len(w.Offer.Options) < 2 || w.Offer.Options[1].Does != state.Help || !strings.HasPrefix(w.View().Offer.Options[1].Detail, "Prize: ") {
				t.Fatalf("someone %s offers %+v", quirk.ID, w.View().Offer)
			}
			secrets, letters := len(w.Tale.Secrets), w.Tale.Letters[w.Plan.Story.Builders[wanted.About]].Count()
			lying := len(w.Here.Treasure)
			w.log = ""
			w.do(game.Command{Verb: game.Choose, Slot: 1})
			want(t, quirk.ID+" tells secrets", len(w.Tale.Secrets) > secrets && quirk.Tells != content.Script, quirk.Tells == content.Secrets) // New letters may read a stone.
			want(t, quirk.ID+" teaches letters", w.Tale.Letters[w.Plan.Story.Builders[wanted.About]].Count() > letters+5, quirk.Tells == content.Script)
			want(t, quirk.ID+" pays", strings.Contains(w.log, "You gain") || strings.Contains(w.log, "You take") || len(w.Here.Treasure) > lying, len(quirk.Pay) > 0)
			if repaid[quirk.ID] = true; quirk.Wants == content.Vengeance {
				continue // The seal has changed prices too.
			}
			before := v.twin()
			before.talkTo("innkeeper")
			if w.talkTo("innkeeper"); w.Offer.Options[w.option("Sleep")].Price >= before.Offer.Options[before.option("Sleep")].Price {
				t.Errorf("a bed is no cheaper after helping someone %s", quirk.ID)
			}
		}
	}
	if len(repaid) < 6 {
		t.Errorf("eight towns had only these wants: %v", repaid)
	}
}

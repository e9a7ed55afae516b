package words

import (
	"cmp"
	"strings"

	"lawfall/dungeon"
	"lawfall/game/rules/ability"
	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/place"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

// Events appends what the hero saw of a turn's facts, for the picture, the sound and the log.
func Events(events []view.Event, b *board.Board, facts []fact.Fact) []view.Event {
	links, first := chain(b.Content, facts)
	for i := range facts {
		f := &facts[i]
		if !f.Seen {
			continue
		}
		e, shown := picture(b, f)
		if e.Text, e.Tone = message(b, f); i == first {
			e.Text = links
		}
		if f.Kind == fact.Hurt && e.Text == "" && !f.Actor.Breed.Fixture {
			e.Caption = wound(b.Content, f)
		}
		if f.Kind == fact.Learnt {
			e.Text = introduce(b, facts[:i], b.Tale.Secrets[f.Amount].Species) + e.Text
		}
		if last := len(events) - 1; f.Kind == fact.Learnt && last >= 0 && (events[last].Kind == view.Entered || events[last].Tone == view.Clue) {
			// A sign and what it teaches make one line.
			e.Text, events[last].Text = strings.TrimSpace(events[last].Text+" "+e.Text), ""
		}
		if repeat := e.Text != "" && !shown && len(events) > 0 && events[len(events)-1].Text == e.Text; !repeat && (shown || e.Text != "") {
			events = append(events, e)
		}
	}
	return events
}

// happenings holds how each kind of fact looks and sounds. Those that it lacks are at most a line in the log.
var happenings = [fact.Kinds]view.Happening{
	fact.Stepped: view.Stepped, fact.Blinked: view.Blinked, fact.Struck: view.Struck, fact.Shot: view.Shot, fact.Blasted: view.Blasted,
	fact.WoundUp: view.WoundUp, fact.Hurt: view.Hurt, fact.Blocked: view.Blocked, fact.Healed: view.Healed, fact.Afflicted: view.Afflicted,
	fact.Slain: view.Slain, fact.Summoned: view.Summoned, fact.Noticed: view.Noticed, fact.Spotted: view.Spotted, fact.Took: view.Took,
	fact.Used: view.Used, fact.Equipped: view.Equipped, fact.Dropped: view.Dropped, fact.Gained: view.Gained, fact.Opened: view.Opened,
	fact.Broke: view.Broke, fact.Sprung: view.Sprung, fact.Entered: view.Entered, fact.Arrived: view.Arrived, fact.Gated: view.Phased,
	fact.Phased: view.Phased, fact.Sealed: view.Sealed, fact.Dawned: view.Dawned, fact.TownChanged: view.Beset, fact.Warned: view.Warned, fact.Spoke: view.Spoke,
	fact.Read: view.Read, fact.Learnt: view.Read, fact.Tasked: view.Tasked, fact.Fired: view.Fired, fact.Ended: view.Ended,
}

// picture returns a fact's event without its words, and whether it is more than words.
func picture(b *board.Board, f *fact.Fact) (e view.Event, shown bool) {
	e = view.Event{Kind: happenings[f.Kind], From: f.From, To: f.To, Amount: f.Amount, Of: f.Of}
	who := f.Actor
	switch f.Kind {
	case fact.Struck, fact.Shot, fact.WoundUp, fact.Noticed, fact.Spotted, fact.Phased, fact.Spoke:
		who = f.By
	case fact.Gated:
		if who = f.By; f.Of != fact.Shut || who == nil {
			return view.Event{}, false
		}
		e.To = b.Here.Arena.LastSeen
	case fact.Fired:
		who, e.Of = f.By, f.Source.ID
	case fact.Used:
		who, e.Of = f.By, f.Item.ID
	case fact.Stepped, fact.Blinked:
		if who.Hidden {
			return view.Event{}, false
		}
	case fact.Slain:
		if e.Of = who.Species; f.Of == fact.Vanishing {
			e.Kind = view.Blinked
		}
	case fact.Took:
		e.Of, e.Amount = f.Item.ID, cmp.Or(f.Amount, f.Item.Count)
	case fact.Equipped, fact.Dropped, fact.Gained:
		e.Of = f.Item.ID
	case fact.Tasked:
		if e.Of = b.Plan.Opening.Name; f.Lines[0].Kind != state.OpeningLine {
			e.Of = b.Plan.Story.Quests[f.Lines[0].Quest].Title
		}
	case fact.Changed:
		if f.Of == fact.Freed {
			e.Kind = view.Opened
		}
	default:
	}
	if who != nil {
		e.Actor = who.ID
	}
	return e, e.Kind != view.Said
}

// message returns a fact's line in the log, if it has one.
func message(b *board.Board, f *fact.Fact) (string, view.Tone) {
	for _, tell := range [...]func(*board.Board, *fact.Fact) (string, view.Tone){ofCampaign, ofHorror, ofHosts, ofStrata, ofFighting, ofThings, ofPlaces} {
		if text, tone := tell(b, f); text != "" {
			return text, tone
		}
	}
	return "", view.Plain
}

func ofFighting(b *board.Board, f *fact.Fact) (string, view.Tone) {
	switch c := b.Content; {
	case f.Kind == fact.Hurt && f.Actor.IsHero():
		return hurt(c, f), view.Bad
	case f.Kind == fact.Hurt && f.By.IsHero() && f.Source.Kind == state.FromItem && c.Resolve(item.Stack{ID: f.Source.ID}).Kind == item.Bow:
		return "You shoot " + the(c, f.Actor) + " for " + english.Number(f.Amount) + ".", view.Plain
	case f.Kind == fact.Hurt && isFriendlyFire(b, f):
		return wound(c, f), view.Good
	case f.Kind == fact.Blocked && f.Actor.IsHero() && f.Source.Kind != state.FromStatus:
		return "The " + f.Of + " does you no harm.", view.Good
	case f.Kind == fact.Blocked && f.By.IsHero() && f.Source.Kind <= state.FromItem && b.Warded(f.Actor):
		return does(c, f.Actor, "cannot be harmed"), view.Plain
	case f.Kind == fact.Blocked && f.By.IsHero() && f.Source.Kind <= state.FromItem:
		return does(c, f.Actor, "blocks it"), view.Plain
	case f.Kind == fact.Afflicted && f.Actor.IsHero() && (c.Statuses.Get(f.Of).Stacks > 0 || f.Source.Kind == state.FromGear && !c.Statuses.Get(f.Of).Bad()):
	case f.Kind == fact.Afflicted && f.Actor.IsHero():
		if c.Statuses.Get(f.Of).Bad() {
			return "You are " + english.Spaced(f.Of) + ".", view.Bad
		}
		return "You are " + english.Spaced(f.Of) + ".", view.Good
	case f.Kind == fact.Afflicted && f.Actor.IsArenaBoss() && f.Of == item.Vulnerable:
		return does(c, f.Actor, "is vulnerable"), view.Good
	case f.Kind == fact.Slain && (f.Actor.Breed.Fixture && f.Of == fact.Crumbling || f.Of == fact.Vanishing && f.Source.Kind == state.FromDuty):
	case f.Kind == fact.Slain && f.Actor.Breed.Fixture:
		return does(c, f.Actor, cmp.Or(f.Actor.Breed.Breaks, "breaks")), view.Plain
	case f.Kind == fact.Slain:
		return does(c, f.Actor, deaths[f.Of]), view.Plain
	case f.Kind == fact.Acted && f.Of != "":
		return does(c, f.By, "uses "+f.Of), view.Bad
	case f.Kind == fact.Acted:
		if tells := ability.Of(species.Part(f.Source.ID)).Tells; tells != "" {
			return does(c, f.By, tells), view.Bad
		}
	case f.Kind == fact.Crashed && f.Of == fact.Fall:
		return english.Capital(the(c, f.Actor)) + " went over the ledge.", view.Plain
	case f.Kind == fact.Crashed && f.Of == fact.Charging:
		return does(c, f.Actor, "crashes into the wall"), view.Good
	case f.Kind == fact.Changed && f.Of != fact.Shifted:
		return change(c, f)
	case f.Kind == fact.Phased:
		return cmp.Or(act.Phases(f.By)[f.Amount].Text, does(c, f.By, "finds a second wind")), view.Alarm
	case f.Kind == fact.Baulked:
		if f.Of == fact.Helpless || f.Of == fact.Rooted {
			return baulks[f.Of], view.Bad
		}
		return baulks[f.Of], view.Plain
	}
	return "", view.Plain
}

var deaths = map[string]string{"": "dies", fact.Fall: "falls into the dark", fact.Explosion: "explodes", fact.Retirement: "shuts down", fact.Crumbling: "crumbles with its master", fact.Vanishing: "is gone"}

var baulks = map[string]string{
	fact.Helpless: "You reel, and lose a turn.", fact.Rooted: "You struggle, and cannot move.", fact.NothingBelow: "There is nothing below.",
	fact.NoAnswer: "There is no answer.", fact.EmptyGrave: "There is nothing here but bones, and they do not stir.",
}

func change(c *content.Content, f *fact.Fact) (string, view.Tone) {
	switch a := f.Actor; f.Of {
	case fact.Transformed:
		return "It is now " + english.A(a.Breed.Name) + ".", view.Good
	case fact.Unmasked:
		return does(c, a, "springs from hiding"), view.Alarm
	case fact.Risen:
		if a.Role == state.Shade {
			return english.Capital(the(c, a)) + " rises to take it back!", view.Alarm
		}
		if c.Reboots(a.Species) > 0 && a.Side == view.Ally {
			return does(c, a, "reboots as your drone"), view.Good
		} else if c.Reboots(a.Species) > 0 {
			return does(c, a, "reboots against you"), view.Bad
		}
		return does(c, a, "gets up again"), view.Bad
	case fact.Freed:
		return "You free " + the(c, a) + ", who will fight beside you.", view.Good
	case fact.Appointed, fact.Performed:
		return dutyNews(c, f)
	case fact.Routed:
		return "Its followers break and run.", view.Good
	case fact.Stripped:
		if f.Source.Kind == state.FromStory {
			return does(c, a, "loses "+a.Breed.Powers[f.Amount].Name), view.Good
		}
		return "A spare seal takes away " + a.Breed.Powers[f.Amount].Name + ".", view.Good
	default:
		return "What you heard was true, and you see an opening.", view.Good
	}
}

func ofThings(b *board.Board, f *fact.Fact) (string, view.Tone) {
	switch c := b.Content; f.Kind {
	case fact.Took:
		if f.Of == fact.Sold {
			return "You sell " + theItem(c, item.Stack{ID: f.Source.ID, Count: 1}) + " for " + gold(f.Amount) + ".", view.Good
		}
		switch c.Resolve(f.Item).Kind {
		case item.Gold:
			return "You take " + gold(f.Amount) + ".", view.Good
		case item.Gem:
			return "You take " + Some(c, f.Item) + ", worth " + gold(f.Amount) + ".", view.Good
		default:
			return "You take " + Some(c, f.Item) + ".", view.Good
		}
	case fact.Left:
		if f.By != nil {
			return Refusal(b, &fact.Refusal{Why: fact.Guarded, Item: f.Item, Who: f.By}), view.Plain
		}
		return Refusal(b, &fact.Refusal{Why: fact.NoRoom, Item: f.Item}), view.Plain
	case fact.Paid:
		return "You pay " + gold(f.Amount) + ".", view.Plain
	case fact.Robbed:
		return english.Capital(the(c, f.By)) + " steals " + Some(c, f.Item) + "!", view.Alarm
	case fact.Stole:
		if f.Of == fact.Caught {
			return "You are caught! " + english.Does(Name(c, f.Item), "is", "are") + " locked away.", view.Alarm
		}
		return "Far below, the Bailiff writes down your name.", view.Bad
	case fact.Used:
		if f.From == f.To && c.Resolve(f.Item).Kind.Spent() {
			return "You use " + theItem(c, f.Item) + ".", view.Plain
		}
	case fact.Equipped:
		if f.Of == fact.Off {
			return "You put away " + theItem(c, f.Item) + ".", view.Plain
		}
		return "You take up " + theItem(c, f.Item) + ".", view.Plain
	case fact.Dropped:
		return "You drop " + theItem(c, f.Item) + ".", view.Plain
	case fact.Gained:
		switch {
		case f.Of == fact.Improved:
			return "You now have " + Some(c, f.Item) + ".", view.Good
		case f.Item.ID == "":
			grant := english.Grant(item.Grant{Of: f.Of, Amount: f.Amount})
			if f.Amount < 0 {
				return "You suffer " + grant + " for good.", view.Bad
			}
			return "You gain " + grant + " for good.", view.Good
		}
		return "You gain " + Name(c, f.Item) + ". " + Summary(c, f.Item), view.Good
	default:
	}
	return "", view.Plain
}

var moods = map[dungeon.Mood]string{
	dungeon.Dark:       "The lamps here went out long ago. You will see little.",
	dungeon.Flooded:    "Black water has risen through this floor.",
	dungeon.RisingLava: "The rock groans. Lava is rising here.",
	dungeon.Crumbling:  "Cracks run everywhere. Some of this floor will bear you only once.",
	dungeon.War:        "You hear fighting. Two broods are at war here.",
}

func ofPlaces(b *board.Board, f *fact.Fact) (string, view.Tone) {
	switch c := b.Content; {
	case f.Kind == fact.Fell:
		return "You fall!", view.Bad
	case f.Kind == fact.Opened && f.Of == fact.Unlocked:
		return "You unlock the door.", view.Good
	case f.Kind == fact.Opened && f.Of == fact.Prayed:
		return "You use " + english.The(c.Props.Get(f.Source.ID).Name) + ".", view.Plain
	case f.Kind == fact.Sprung && c.Props.Get(f.Of).Laid:
		return "Your " + c.Props.Get(f.Of).Name + " catches " + the(c, f.Actor) + ".", view.Good
	case f.Kind == fact.Sprung:
		return english.Does(c.Props.Get(f.Of).Name, "goes", "go") + " off!", view.Bad
	case f.Kind == fact.Blasted && f.Source.Kind == state.FromGas:
		return "The gas explodes!", view.Bad
	case f.Kind == fact.Arrived && b.Here.Outdoors() && len(b.Cleared) > 0:
		return Goal(b, place.NextGoal(b)) + ".", view.Story
	case f.Kind == fact.Delved:
		return moods[b.Here.Mood], view.Story
	case f.Kind == fact.Gated && f.By != nil && f.Of == fact.Shut && f.By.Breed.Rule != "":
		return "The gates crash down. " + f.By.Breed.Rule, view.Alarm
	case f.Kind == fact.Changed && f.Of == fact.Shifted:
		return b.DrawnArena().Schedule(b.Here.Arena.Stage).Shifts[f.Amount].Text, view.Bad
	case f.Kind == fact.Opened && f.Of == fact.Hatch:
		return "The floor has no master left, and a way down opens.", view.Good
	case f.Kind == fact.Gated && f.By != nil && f.Of == fact.Shut:
		return "The gates crash down. " + english.Capital(the(c, f.By)) + " rises to meet you!", view.Alarm
	case f.Kind == fact.Gated && f.By != nil && !f.By.Alive():
		return "The gates rise. The seal will take you to the surface.", view.Good
	case f.Kind == fact.Sealed:
		return "You take the seal of " + b.Realm.Sites[b.Cleared[f.Amount-1]].Name + ". Your wounds close, and law returns to the land above. The wardens who are left close ranks.", view.Good
	case f.Kind == fact.TownChanged:
		return townNews(b, f.Amount)
	case f.Kind == fact.Dawned && !b.Law().Falls():
		return "Dawn breaks.", view.Good
	case f.Kind == fact.Dawned && f.Amount > b.Plan.Length.Scale().Dawns:
		return "Dawn breaks. The law can fall no further.", view.Bad
	case f.Kind == fact.Dawned:
		return "Dawn breaks, and the law falls. The land sickens, and its monsters grow stronger.", view.Bad
	case f.Kind == fact.Warned && f.Amount > 0:
		return "A bell tolls in the rock. The Bailiff is coming for you.", view.Alarm
	case f.Kind == fact.Warned:
		return "The Bailiff is here. No wall stops him and no blade harms him. Leave!", view.Alarm
	case f.Kind == fact.Spoke && len(f.Lines) > 0:
		return english.Capital(the(c, f.By)) + ": “" + lines(b, f.Lines) + "”", view.Story
	case f.Kind == fact.Told, f.Kind == fact.Entered:
		return lines(b, f.Lines), view.Story
	case f.Kind == fact.Learnt:
		return Clue(c, b.Tale.Secrets[f.Amount]), view.Clue
	case f.Kind == fact.Tasked && f.Lines[0].Kind == state.OpeningLine && b.Tale.Opening.Stands == state.Failed:
		return lines(b, f.Lines), view.Bad
	case f.Kind == fact.Tasked:
		return lines(b, f.Lines), view.Good
	case f.Kind == fact.Read:
		return reading(b, b.Tale.Stones[f.Amount]), view.Story
	case f.Kind == fact.Ended:
		return Outcome(b), view.Alarm
	}
	return "", view.Plain
}

// Opening returns what to say before the first command.
func Opening(b *board.Board) []view.Event {
	var events []view.Event
	if decrees := b.Decrees(); len(decrees) > 0 {
		names := make([]string, len(decrees))
		for i, d := range decrees {
			names[i] = d.Name
		}
		events = append(events, view.Event{Text: "By decree: " + english.List(names) + ".", Tone: view.Bad})
	}
	if rule := b.Content.Age().Rule; rule != "" {
		events = append(events, view.Event{Text: rule, Tone: view.Clue})
	}
	if b.Tale.Opening.Stands == state.Playing {
		return append(events, view.Event{Text: b.Plan.Opening.Text + " " + b.Plan.Opening.Task + ".", Tone: view.Story})
	}
	return append(events, view.Event{Text: errand(b), Tone: view.Story})
}

// errand says what the run is for.
func errand(b *board.Board) string {
	if b.Plan.Length.Scale().Siege() {
		return "The warden that called them lies under the town. " + Goal(b, place.NextGoal(b)) + "."
	}
	return "A tyrant is ruining the land, from a citadel that only the dungeons' seals can open. " + Goal(b, place.NextGoal(b)) + "."
}

package words

import (
	"fmt"
	"slices"
	"strings"

	"lawfall/game/rules/board"
	"lawfall/game/rules/effect"
	"lawfall/game/rules/state"
	"lawfall/game/rules/story"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// Asker names whoever puts the story's fork.
func Asker(b *board.Board) string {
	who := &b.Plan.Story.Fork.Asker
	return theLabel(b.Content, state.Label{Name: who.Name, Role: who.Trade})
}

// Stakes says what one of the fork's ways costs and gives.
func Stakes(b *board.Board, way *content.ForkWay) string {
	return "Price: " + stake(b, way.Price) + ". Prize: " + stake(b, way.Prize) + "."
}

func stake(b *board.Board, s content.Stake) string {
	var parts []string
	if s.Twist != "" {
		parts = append(parts, twist(b, s.Twist))
	}
	return strings.Join(append(parts, gains(b.Content, s.Effects)...), ", and ")
}

// gains names what effects give the hero, or take.
func gains(c *content.Content, effects []item.Effect) (parts []string) {
	for _, e := range effects {
		switch {
		case e.Do == "coins":
			parts = append(parts, gold(max(e.Amount, -e.Amount)))
		case e.Do == "grow":
			parts = append(parts, english.Grant(item.Grant{Of: e.Of, Amount: e.Amount})+" for good")
		case e.Do == "gift" && c.Items.Get(e.Of) != nil:
			parts = append(parts, Some(c, item.Stack{ID: e.Of, Count: 1}))
		default:
			parts = append(parts, "it "+strings.NewReplacer("its target", "you", "the user", "you").Replace(effect.Wording{Content: c}.All([]item.Effect{e})))
		}
	}
	return parts
}

func twist(b *board.Board, t content.Twist) string {
	sites := b.Realm.Sites
	home, citadel := sites[0].Name, sites[b.Realm.Last].Name
	switch t {
	case content.Harden:
		return fmt.Sprintf("the tyrant has %d%% more health", story.HardenPercent)
	case content.Guard:
		return english.Count(story.Bodyguards, "guard") + " fight beside the tyrant"
	case content.Companion:
		return "a champion fights beside you from now on"
	case content.Teaching:
		return "a choice of boons, now"
	case content.Postern:
		return "stairs straight down to the throne of " + citadel + ", past its other floors"
	case content.Vigil:
		return "time passes until dawn, when the law falls and monsters grow stronger"
	case content.Doom:
		return home + " falls now, with its people and its shops"
	case content.Spare:
		return home + " stands to the end"
	case content.Twist(content.Unmask):
		return "the tyrant loses a power"
	case content.Twist(content.Champion):
		return "a champion joins you against the tyrant"
	default:
		return fmt.Sprintf("the tyrant begins with a wound of %d%% of its health", story.WoundPercent)
	}
}

// helping words the option of giving someone what they want.
func helping(b *board.Board, p state.Person, o state.Option) (label, detail string) {
	about := b.Realm.Sites[story.Who(b, p).Want.About]
	switch story.WantOf(b, p).Wants {
	case content.Gold:
		label = "Give the gold"
	case content.Vengeance:
		label = "Show the seal of " + about.Name
	case content.Tidings:
		label = "Tell what you know of " + about.Name
	default:
		label = "Give " + Some(b.Content, o.Item)
	}
	return label, fmt.Sprintf("Prize: %s. Services here are %d%% cheaper for each good turn.", repayment(b, p), story.FavourDiscount)
}

func repayment(b *board.Board, p state.Person) string {
	quirk, about := story.WantOf(b, p), b.Realm.Sites[story.Who(b, p).Want.About]
	parts := gains(b.Content, quirk.Pay)
	switch quirk.Tells {
	case content.Script:
		parts = append(parts, english.Count(story.TaughtLetters, "letter")+" of the script in "+about.Name)
	case content.Secrets:
		parts = append(parts, "every secret of the warden of "+about.Name)
	}
	return strings.Join(parts, ", and ")
}

// vaultText says what is at stake at a vault, and what the floor's stone shows of its word.
func vaultText(b *board.Board) string {
	const stakes = "The right word wins a rare thing and gold. A wrong one shuts it for good, and is heard far off."
	if !slices.Contains(b.Tale.Stones, state.Reading{Address: b.Here.Address, Text: b.Here.Carving}) {
		return "The stone by the stairs names its word. " + stakes
	}
	known := story.Letters(b, b.Plan.Story.Builders[b.Here.Site])
	hint, _, _ := strings.Cut(b.Here.Carving, ".")
	return "The stone by the stairs read “" + known.Mask(hint, view.Unread) + "”. Each ? is a letter that you do not know. " + stakes
}

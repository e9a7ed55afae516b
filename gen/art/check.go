package art

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"lawfall/gen/content"
	"lawfall/gen/item"
)

// CheckName reports a name that is not among the known ones of its kind.
func CheckName(kind, name string, known []string, report func(problem, mend string)) {
	if !slices.Contains(known, name) {
		report(fmt.Sprintf("there is no %s %q", kind, name), content.Suggest(name, known, "use one of: "+strings.Join(known, ", ")))
	}
}

// CheckLook reports unknown colours, and a sprite that is blank, over so many pixels
// a side, or drawn in something that is not an ink.
func CheckLook(look item.Look, side int, isInk func(byte) bool, report func(problem, mend string)) {
	var ramps []string
	for r := range Ramps {
		ramps = append(ramps, r.String())
	}
	for _, colour := range look.Colours {
		CheckName("colour", colour, ramps, report)
	}
	if look.Sprite == "" {
		return
	}
	rows := strings.Fields(look.Sprite)
	if size := Template(look.Sprite).Size(); size.X > side || size.Y > side || strings.Trim(strings.Join(rows, ""), ".") == "" {
		report(fmt.Sprintf("its sprite is blank, or over %d pixels a side", side), "redraw it, with . and not a space for a clear pixel")
	}
	for y, row := range rows {
		if x := strings.IndexFunc(row, func(c rune) bool { return c != '.' && (c >= utf8.RuneSelf || !isInk(byte(c))) }); x >= 0 {
			c, _ := utf8.DecodeRuneInString(row[x:])
			report(fmt.Sprintf("%q in row %d of its sprite is not an ink", c, y+1), "use 0 to 4, a to e, A to E, # or *")
		}
	}
}

package mod

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawfall/gen/content"
)

// Fault is something wrong at one line of a pack, and a likely way to mend it.
type Fault struct {
	File          string
	Line          int
	Problem, Mend string
}

// String returns the fault in the form that editors can jump to.
func (f Fault) String() string {
	return fmt.Sprintf("%s:%d: %s; %s", f.File, f.Line, f.Problem, f.Mend)
}

// Faults is all that is wrong with a pack, in order of file and line.
type Faults []Fault

// Error gives the first few.
func (fs Faults) Error() string {
	const shown = 3
	var lines []string
	for _, f := range fs[:min(len(fs), shown)] {
		lines = append(lines, f.String())
	}
	if len(fs) > shown {
		lines = append(lines, fmt.Sprintf("and %d more, which `lawfall check` lists", len(fs)-shown))
	}
	return strings.Join(lines, "\n")
}

// quoted returns the first word in double quotes, if there is one.
func quoted(text string) string {
	_, rest, _ := strings.Cut(text, `"`)
	literal, _ := strconv.QuotedPrefix(`"` + rest)
	word, _ := strconv.Unquote(literal)
	return word
}

// locate finds where the pack causes a fault. One in the game's own entries is
// laid to the entry that it names, or else to the first of the same table.
func (o *outline) locate(f content.Fault) Fault {
	found := Fault{Problem: fmt.Sprintf("%s %q: %s", f.Table, f.ID, f.Problem), Mend: f.Mend}
	if e := cmp.Or(o.defined[[2]string{f.Table, f.ID}], o.defined[[2]string{"recast", f.Table + "/" + f.ID}]); e != nil {
		found.File, found.Line = e.file, e.lineOf(f.Problem)
		return found
	}
	if found.Problem = "with this pack, the game's own " + found.Problem; f.ID == "" {
		found.Problem = f.Problem
	}
	word := quoted(f.Problem)
	i := slices.IndexFunc(o.entries, func(e *entry) bool { return word != "" && e.id == word })
	if i < 0 {
		i = max(0, slices.IndexFunc(o.entries, func(e *entry) bool { return e.table == f.Table }))
	}
	if i < len(o.entries) {
		found.File, found.Line = o.entries[i].file, o.entries[i].line
	}
	return found
}

// lineOf returns the line that a problem speaks of: a row of a drawing, a quoted
// word or a key. Failing those, it is the entry's first.
func (e *entry) lineOf(problem string) int {
	word, said := quoted(problem), strings.Fields(problem)
	number := 0
	if i := slices.Index(said, "row"); i >= 0 && i+1 < len(said) {
		number, _ = strconv.Atoi(said[i+1])
	}
	if strings.Contains(problem, "last row") {
		number = len(e.rows)
	}
	if 1 <= number && number <= len(e.rows) {
		return e.rows[number-1]
	}
	for _, speaksOf := range []func(value) bool{
		func(v value) bool { return strings.Contains(problem, "whose "+v.key+" ") },
		func(v value) bool { return word != "" && v.text == word && v.key != "id" },
		func(v value) bool {
			return word != "" && strings.Contains(v.text, word) && v.key != "id" && !strings.Contains(v.text, " ")
		},
		func(v value) bool { return slices.Contains(said, v.key) && v.text == said[len(said)-1] },
		func(v value) bool { return slices.Contains(said, v.key) },
	} {
		if i := slices.IndexFunc(e.values, speaksOf); i >= 0 {
			return e.values[i].line
		}
	}
	return e.line
}

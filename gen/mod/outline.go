package mod

import (
	"bytes"
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"lawfall/gen/content"
	"lawfall/gen/tile"
)

// The limits of any one value.
const (
	longestText = 2000 // bytes
	longestList = 200  // of values or tables within an entry
	mostEntries = 2000 // in a pack
	mostFaults  = 200  // of spelling and form, after which the rest of a pack is not read
)

// outline is where everything in a pack stands, and what is wrong with its form.
type outline struct {
	entries []*entry
	defined map[[2]string]*entry // by table and id
	faults  Faults
}

// entry is one species, room or the like, as it was written.
type entry struct {
	table, id, file string
	line            int
	values          []value
	rows            []int // the line of each row of its drawing
	parts           int   // tables under headings of their own
}

type value struct {
	key, text string
	line      int
}

// reader holds one file's TOML up against the types that it will be decoded into,
// since the decoder stops at its first complaint and keeps no lines.
type reader struct {
	*outline
	file
	feeds     []int // the offset of each line feed
	entry     *entry
	decodable bool
}

// read adds a file, and reports whether it can be decoded. Unknown keys do not prevent that.
func (o *outline) read(f file) bool {
	r := &reader{outline: o, file: f, entry: new(entry), decodable: true}
	for i, b := range f.text {
		if b == '\n' {
			r.feeds = append(r.feeds, i)
		}
	}
	if clean := strings.IndexFunc(string(f.text), func(c rune) bool { return c == utf8.RuneError || c == 0 }); clean >= 0 {
		r.refuse(r.lineAt(clean), "it is not UTF-8 text", "save the file as UTF-8")
		return false
	}
	var parser unstable.Parser
	parser.Reset(f.text)
	within := reflect.TypeFor[content.File]()
	for len(o.faults) < mostFaults && parser.NextExpression() {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			r.pair(within, node)
		} else {
			within = r.heading(node)
		}
	}
	if syntax := new(unstable.ParserError); errors.As(parser.Error(), &syntax) {
		at := min(cap(f.text)-cap(syntax.Highlight), len(f.text))
		r.refuse(r.lineAt(at), "it is not TOML: "+cmp.Or(strayCharacter(f.text, at), syntax.Message),
			`put text in straight "quotes", part a list with commas, and close every bracket`)
		if last := len(o.entries) - 1; last >= 0 && o.entries[last].file == f.name && o.entries[last].id == "" {
			o.entries = o.entries[:last] // Its id may well be in what could not be read.
		}
	}
	return r.decodable && len(o.faults) < mostFaults
}

// strayCharacter names the cause of a syntax error if that is a character outside ASCII,
// of which the parser sees only a byte.
func strayCharacter(text []byte, at int) string {
	const curly = "“”„‘’«»"
	culprit, _ := utf8.DecodeRune(text[at:])
	line := text[bytes.LastIndexByte(text[:at], '\n')+1 : at]
	if closing := bytes.LastIndexAny(line, curly); closing >= 0 && bytes.Count(line, []byte(`"`))%2 == 1 && (at == len(text) || culprit == '\n') {
		culprit, _ = utf8.DecodeRune(line[closing:])
	}
	switch {
	case strings.ContainsRune(curly, culprit):
		return fmt.Sprintf("%c is a curly quote", culprit)
	case culprit >= utf8.RuneSelf && culprit != utf8.RuneError:
		return fmt.Sprintf("%c cannot stand there", culprit)
	}
	return ""
}

func (r *reader) lineAt(offset int) int {
	before, _ := slices.BinarySearch(r.feeds, min(offset, len(r.text)-1))
	return before + 1
}

func (r *reader) fault(line int, problem, mend string) {
	if len(r.faults) < mostFaults {
		r.faults = append(r.faults, Fault{r.name, line, problem, mend})
	}
}

// refuse notes a fault that keeps the file from being decoded.
func (r *reader) refuse(line int, problem, mend string) {
	r.fault(line, problem, mend)
	r.decodable = false
}

func key(field reflect.StructField) string { return strings.ToLower(field.Name) }

// follow returns the type that a node's dotted key names within a table, or nil, and
// the parts of the key and its line.
func (r *reader) follow(t reflect.Type, node *unstable.Node) (_ reflect.Type, path []string, line int) {
	for parts := node.Key(); parts.Next(); {
		name := string(parts.Node().Data)
		path, line = append(path, name), r.lineAt(int(parts.Node().Raw.Offset))
		if t != nil && t.Kind() == reflect.Slice {
			t = t.Elem()
		}
		t = r.field(t, name, line)
	}
	return t, path, line
}

func (r *reader) field(t reflect.Type, name string, line int) reflect.Type {
	switch {
	case t == nil:
		return nil
	case t.Kind() == reflect.Map:
		return t.Elem()
	case t.Kind() != reflect.Struct:
		r.refuse(line, fmt.Sprintf("%.40q is inside something that is not a table", name), "remove the dot before it")
		return nil
	}
	var keys []string
	for field := range t.Fields() {
		if keys = append(keys, key(field)); key(field) == name {
			return field.Type
		}
	}
	mend := content.Suggest(name, keys, "use one of: "+strings.Join(keys, ", "))
	r.fault(line, fmt.Sprintf("%.40q is an unknown key", name), mend)
	return nil
}

// heading takes a line in brackets, and returns the type of the table that it opens.
func (r *reader) heading(node *unstable.Node) reflect.Type {
	t, path, line := r.follow(reflect.TypeFor[content.File](), node)
	if t == nil {
		return nil
	}
	name, many := strings.Join(path, "."), t.Kind() == reflect.Slice
	if many != (node.Kind == unstable.ArrayTable) {
		right := map[bool]string{true: "[[%s]]", false: "[%s]"}[many]
		r.refuse(line, "the heading has the wrong number of brackets", "write "+fmt.Sprintf(right, name))
	}
	if len(path) == 1 {
		r.begin(name, line)
	} else if r.entry.parts++; r.entry.parts == longestList+1 {
		r.refuse(line, "the entry has too many parts", fmt.Sprintf("use at most %d", longestList))
	}
	if many {
		return t.Elem()
	}
	return t
}

func (r *reader) begin(table string, line int) {
	r.entry = &entry{table: table, file: r.name, line: line}
	if r.entries = append(r.entries, r.entry); len(r.entries) > mostEntries {
		r.refuse(line, fmt.Sprintf("the pack has over %d entries", mostEntries), "take some out")
	}
}

// pair takes a key and its value within a table.
func (r *reader) pair(within reflect.Type, node *unstable.Node) {
	t, path, line := r.follow(within, node)
	if t == nil {
		return
	}
	name, top := path[len(path)-1], within == reflect.TypeFor[content.File]()
	if top && len(path) > 1 {
		r.refuse(line, "the entry has no heading", fmt.Sprintf("put [[%s]] on a line above its keys", path[0]))
		return
	}
	if name == "id" {
		r.entry.id = string(node.Value().Data)
	}
	r.value(t, node.Value(), value{key: name, line: line}, top)
}

// expected returns the kind of TOML that a type takes, and an example.
func expected(t reflect.Type) (kind unstable.Kind, example string) {
	_, spelt := reflect.New(t).Interface().(encoding.TextUnmarshaler)
	switch k := t.Kind(); {
	case spelt || k == reflect.String:
		return unstable.String, `text in "quotes"`
	case k == reflect.Bool:
		return unstable.Bool, "true or false, with no quotes"
	case k == reflect.Slice || k == reflect.Array:
		return unstable.Array, "a list in [square, brackets]"
	case k == reflect.Struct || k == reflect.Map:
		return unstable.InlineTable, "a table, as { key = value }"
	}
	return unstable.Integer, "a whole number, with no quotes"
}

// value takes one value. If it is a list of entries, each table in it begins one.
func (r *reader) value(t reflect.Type, node *unstable.Node, v value, ofEntries bool) {
	if node.Raw.Length > 0 {
		v.line = r.lineAt(int(node.Raw.Offset))
	}
	kind, example := expected(t)
	switch {
	case node.Kind != kind:
		r.refuse(v.line, fmt.Sprintf("%s has the wrong kind of value", v.key), "write "+example)
	case kind == unstable.InlineTable:
		if ofEntries {
			r.begin(v.key, v.line)
		}
		for pairs := node.Children(); pairs.Next(); {
			r.pair(t, pairs.Node())
		}
	case kind == unstable.Array:
		count := 0
		for elements := node.Children(); elements.Next(); count++ {
			r.value(t.Elem(), elements.Node(), v, ofEntries)
		}
		if count > longestList && !ofEntries {
			r.refuse(v.line, fmt.Sprintf("%s lists %d things", v.key, count), fmt.Sprintf("use at most %d", longestList))
		} else if t.Kind() == reflect.Array && count != t.Len() {
			r.refuse(v.line, fmt.Sprintf("%s must list %d things", v.key, t.Len()), "give the first and the last, as [0, 2]")
		}
	default:
		v.text = string(node.Data)
		r.scalar(t, v, r.text[node.Raw.Offset:][:node.Raw.Length])
	}
}

// scalar notes a word, a number or a drawing, which is raw as it was written.
func (r *reader) scalar(t reflect.Type, v value, raw []byte) {
	r.entry.values = append(r.entry.values, v)
	if word, ok := reflect.New(t).Interface().(encoding.TextUnmarshaler); ok {
		if err := word.UnmarshalText([]byte(v.text)); err != nil {
			r.refuse(v.line, err.Error(), content.Suggest(v.text, terrains(), "use one of: "+strings.Join(terrains(), ", ")))
		}
	}
	if len(v.text) > longestText {
		r.refuse(v.line, fmt.Sprintf("%s is %d bytes long", v.key, len(v.text)), fmt.Sprintf("use at most %d", longestText))
	}
	if strings.ContainsFunc(v.text, func(c rune) bool { return unicode.IsControl(c) && !unicode.IsSpace(c) }) {
		r.fault(v.line, v.key+" holds a control character", "take it out")
	}
	if v.key != "rows" && v.key != "sprite" {
		return
	}
	for i, row := range bytes.Split(raw, []byte("\n")) {
		if bare := string(row); bare != `"""` && bare != "'''" && bare != "" {
			r.entry.rows = append(r.entry.rows, v.line+i)
		}
	}
}

// terrains returns the only words that the decoder reads into something other than text.
func terrains() (names []string) {
	for kind := range tile.Kinds {
		names = append(names, kind.String())
	}
	return names
}

// checkIDs finds entries that have no id or share one. Only an entry that replaces
// the game's own blank may leave its id empty.
func (o *outline) checkIDs() {
	o.defined = map[[2]string]*entry{}
	for _, e := range o.entries {
		name := [2]string{e.table, e.id}
		blank := slices.ContainsFunc(e.values, func(v value) bool { return v.key == "id" }) && (e.table == "prop" || e.table == "material")
		if first := o.defined[name]; e.id == "" && !blank {
			o.faults = append(o.faults, Fault{e.file, e.line, fmt.Sprintf("this %s has no id", e.table), `add one, as id = "my-` + e.table + `"`})
		} else if first != nil {
			problem := fmt.Sprintf("%s %q is also at %s:%d", e.table, e.id, first.file, first.line)
			o.faults = append(o.faults, Fault{e.file, e.line, problem, "give one of them another id"})
		}
		o.defined[name] = e
	}
}

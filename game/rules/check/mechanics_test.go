package check_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lawfall/game/rules/ability"
	"lawfall/game/rules/check"
	"lawfall/game/rules/effect"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/trigger"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

func TestTheGamesOwnContentHasNoFault(t *testing.T) {
	if faults := check.Faults(content.Builtin()); len(faults) > 0 {
		t.Error(faults)
	}
}

func TestEveryMechanicHasEveryPart(t *testing.T) {
	for _, id := range effect.IDs() {
		if d := effect.Of(item.Effect{Do: id}); d.Check == nil || d.Apply == nil || d.Describe == nil || d.Worth == nil {
			t.Errorf("the effect %s lacks a part", id)
		}
	}
	for _, id := range ability.IDs() {
		d := ability.Of(id)
		acts := d.Do != nil || d.Marks != nil
		applies := acts || d.Shape != nil || d.Before != nil || d.Instead != nil || d.Idle != nil || d.Each != nil || d.Answer != nil
		whole := acts == (d.Can != nil) && (d.Marks == nil) == (d.Land == nil) && (d.Hears == nil) == (d.Answer == nil)
		if d.Check == nil || d.Describe == nil || d.Menace == 0 || !applies || !whole {
			t.Errorf("the ability %s lacks a part", id)
		}
	}
	if ids := ability.IDs(); len(slices.Compact(slices.Clone(ids))) != len(ids) {
		t.Error("an ability is defined twice")
	}
	for _, c := range trigger.Conditions() {
		if c.Check == nil || c.Holds == nil || c.Describe == nil || c.Odds == 0 {
			t.Errorf("the condition %s lacks a part", c.ID)
		}
	}
	for _, m := range trigger.Moments() {
		if m.Phrase == "" || m.Rate == 0 {
			t.Errorf("the moment %s lacks a part", m.ID)
		}
	}
	for kind := range fact.Kinds {
		if !slices.ContainsFunc(trigger.Moments(), func(m trigger.Moment) bool { return m.Kind == kind }) {
			t.Errorf("no trigger can answer the fact numbered %d", kind)
		}
	}
}

func TestTheManualListsEveryMechanic(t *testing.T) {
	var manual string
	for _, page := range []string{"items", "bestiary"} {
		text, err := os.ReadFile("../../../docs/" + page + ".md")
		if err != nil {
			t.Fatal(err)
		}
		manual += string(text)
	}
	names := slices.Concat(trigger.FightMoments(), content.Builtin().Statuses.IDs, item.QualityIDs(), strings.Fields(strings.Trim(fmt.Sprint(effect.IDs(), ability.IDs()), "[]")))
	for _, m := range trigger.Moments() {
		names = append(names, m.ID)
	}
	for _, c := range trigger.Conditions() {
		names = append(names, c.ID)
	}
	for _, target := range trigger.Targets() {
		names = append(names, target.ID)
	}
	for _, tally := range trigger.Tallies() {
		names = append(names, tally.ID)
	}
	for _, name := range append(names, trigger.Plights()...) {
		if name = strings.Trim(name, "[]"); !strings.Contains(manual, "`"+name+"`") {
			t.Errorf("%s is not in the manual", name)
		}
	}
}

// Only a mechanic's own description, and the faults that are reported to a pack's author, may hold words.
func TestTheRulesHoldNoEnglish(t *testing.T) {
	files, _ := filepath.Glob("../*/*.go")
	read := 0
	for _, name := range files {
		if strings.HasSuffix(name, "_test.go") || slices.Contains([]string{"effect", "ability", "trigger", "check"}, filepath.Base(filepath.Dir(name))) {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		read++
		ast.Inspect(file, func(n ast.Node) bool {
			if text, ok := n.(*ast.BasicLit); ok && text.Kind == token.STRING && (strings.Contains(text.Value, " ") || strings.Contains(text.Value, "words")) {
				t.Errorf("%s has %s", name, text.Value)
			}
			return true
		})
	}
	if read < 30 {
		t.Errorf("only %d files were read", read)
	}
}

package cli

import (
	"fmt"
	"os"
	"reflect"
	"strings"

	"lawfall/dungeon"
	"lawfall/gen/art/scenery"
	"lawfall/gen/content"
)

type checkCommand struct {
	Pack string `arg:"" optional:"" type:"existingdir" help:"A folder of TOML to check on top of the game's own content."`
}

func (c *checkCommand) Run(env *Env) (err error) {
	checked := env.Content
	if c.Pack != "" {
		if checked, err = content.Load(os.DirFS(c.Pack)); err != nil {
			return err
		}
	}
	tables := reflect.ValueOf(checked).Elem()
	for field, table := range tables.Fields() {
		if field.IsExported() {
			fmt.Fprintf(env.Out, "%5d %s\n", table.FieldByName("All").Len(), strings.ToLower(field.Name))
		}
	}
	fmt.Fprintf(env.Out, "%5d architectures\n", len(dungeon.Architectures()))
	faults := append(dungeon.Check(checked), scenery.Check(checked)...)
	for _, fault := range faults {
		fmt.Fprintln(env.Err, fault)
	}
	if len(faults) > 0 {
		return fmt.Errorf("faults found: %d", len(faults))
	}
	return nil
}

package openxr_test

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The Windows names stand in for windows.h's, which are all pointers.
const includes = `
#include <stddef.h>
#include <stdio.h>
#include <GL/glx.h>
typedef void *HDC, *HGLRC, *IUnknown, *LARGE_INTEGER;
#define XR_USE_GRAPHICS_API_OPENGL
#define XR_USE_PLATFORM_XLIB
#define XR_USE_PLATFORM_WIN32
#include <openxr/openxr.h>
#include <openxr/openxr_platform.h>
#define SAME(theirs, ours) if ((theirs) != (ours)) puts(#theirs " is not " #ours);
#define FIELD(type, field, offset, size) SAME(offsetof(type, field), offset) SAME(sizeof(((type *)0)->field), size)
`

func declarations(t *testing.T) *types.Scope {
	t.Helper()
	positions := token.NewFileSet()
	var files []*ast.File
	for _, name := range []string{"types.go", "types_linux.go", "types_windows.go"} {
		file, err := parser.ParseFile(positions, name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	checked, err := (&types.Config{Importer: importer.Default()}).Check("openxr", positions, files, nil)
	if err != nil {
		t.Fatal(err)
	}
	return checked.Scope()
}

// layout returns C's checks that a struct has our size, and each field our offset and size.
func layout(name string, ours *types.Struct) string {
	sizes, fields := types.SizesFor("gc", "amd64"), slices.Collect(ours.Fields())
	claims := fmt.Sprintf("SAME(sizeof(%s), %d)\n", name, sizes.Sizeof(ours))
	if fields[0].Embedded() {
		fields = append(slices.Collect(fields[0].Type().Underlying().(*types.Struct).Fields()), fields[1:]...)
	}
	for i, offset := range sizes.Offsetsof(fields) {
		field := strings.ToLower(fields[i].Name()[:1]) + fields[i].Name()[1:]
		claims += fmt.Sprintf("FIELD(%s, %s, %d, %d)\n", name, strings.Replace(field, "kind", "type", 1), offset, sizes.Sizeof(fields[i].Type()))
	}
	return claims
}

func TestEveryStructAndConstantMatchesTheHeader(t *testing.T) {
	scope, source, capital := declarations(t), "", regexp.MustCompile("[A-Z]")
	for _, name := range scope.Names() {
		object := scope.Lookup(name)
		if constant, ok := object.(*types.Const); ok {
			source += fmt.Sprintf("SAME(XR_%s, %s)\n", strings.ToUpper(capital.ReplaceAllString(name, "_$0")), constant.Val())
		} else if ours, ok := object.Type().Underlying().(*types.Struct); ok && name != "header" {
			source += layout("Xr"+strings.ToUpper(name[:1])+name[1:], ours)
		}
	}
	if !strings.Contains(source, "SAME(sizeof(XrCompositionLayerProjection), 48)") {
		t.Fatalf("the eyes' layer is not among the claims:\n%s", source)
	}
	checker := filepath.Join(t.TempDir(), "checker")
	compiler := exec.CommandContext(t.Context(), "gcc", "-o", checker, "-x", "c", "-")
	compiler.Stdin = strings.NewReader(includes + "int main(void) {\n" + source + "}")
	for _, command := range []*exec.Cmd{compiler, exec.CommandContext(t.Context(), checker)} {
		if complaints, err := command.CombinedOutput(); err != nil || len(complaints) > 0 {
			t.Fatalf("%v\n%s", err, complaints)
		}
	}
}

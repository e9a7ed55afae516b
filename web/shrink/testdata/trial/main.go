// Trial prints what comes of the work that leans on everything that shrink rewrites:
// jumps, addresses, growing stacks, the garbage collector, panics and the fonts.
package main

import (
	"fmt"
	"hash/crc32"
	"image"
	"reflect"
	"runtime"
	"runtime/debug"
	"strings"

	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gosmallcaps"
	"golang.org/x/image/font/sfnt"
)

type link struct {
	value int
	next  *link
}

// dive keeps a pointer in each of many frames while the stack moves and the heap is collected.
func dive(depth int, above *link) int {
	here := &link{depth, above}
	if depth%500 == 0 {
		runtime.GC()
	}
	if depth == 0 {
		return 0
	}
	return dive(depth-1, here) + here.value + here.next.value
}

func try(work func()) (cause any) {
	defer func() { cause = recover() }()
	work()
	return nil
}

func main() {
	sums := make(chan int)
	for range 4 {
		go func() { sums <- dive(3000, &link{}) }()
	}
	fmt.Println(<-sums, <-sums, <-sums, <-sums)

	var none *link
	var list []int
	var stringer fmt.Stringer = (*image.Point)(nil)
	fmt.Println(try(func() { none.value++ }), try(func() { list[len(sums)]++ }), try(func() { _ = stringer.String() }))
	fmt.Println(reflect.ValueOf(image.Pt(1, 2)).MethodByName("String").Call(nil)[0], strings.Contains(string(debug.Stack()), "main.main"))

	for _, file := range [][]byte{gomedium.TTF, gosmallcaps.TTF} {
		font, err := sfnt.Parse(file)
		if err != nil {
			panic(err)
		}
		sum := crc32.NewIEEE()
		for glyph := range font.NumGlyphs() {
			outline, err := font.LoadGlyph(nil, sfnt.GlyphIndex(glyph), 16<<6, nil)
			fmt.Fprintln(sum, outline, err)
		}
		fmt.Println(font.NumGlyphs(), sum.Sum32())
	}
}

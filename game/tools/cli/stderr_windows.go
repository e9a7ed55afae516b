package cli

import (
	"io"
	"os"
	"strings"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Stderr returns where errors go, and a function that shows them in a box if nobody could read them there.
func Stderr() (problems io.Writer, show func()) {
	if stderrIsSeen() {
		return os.Stderr, func() {}
	}
	var said strings.Builder
	return &said, func() {
		text := strings.TrimSpace(strings.ReplaceAll(said.String(), "\x00", ""))
		_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(text), windows.StringToUTF16Ptr("Lawfall cannot go on"), windows.MB_ICONERROR)
	}
}

// stderrIsSeen is false after a double click. The program then has a console to itself, which
// closes with it unless Ebitengine has closed it already.
func stderrIsSeen() bool {
	var mode, process uint32
	if windows.GetConsoleMode(windows.Stderr, &mode) == nil {
		sharers, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&process)), 1)
		return sharers != 1
	}
	kind, _ := windows.GetFileType(windows.Stderr)
	return kind != windows.FILE_TYPE_UNKNOWN
}

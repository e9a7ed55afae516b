package ship

import (
	"bytes"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/blacktop/go-macho"
	"github.com/blacktop/go-macho/pkg/codesign"
	"github.com/blacktop/go-macho/pkg/codesign/types"

	"lawfall/web/site"
)

const bundleID = "game.lawfall"

const propertyList = `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>
%s</dict></plist>
`

// appProperties gives the app a locale, since the Finder gives it none and pbcopy then garbles all but ASCII.
const appProperties = `<key>CFBundleName</key><string>Lawfall</string>
<key>CFBundleIdentifier</key><string>` + bundleID + `</string>
<key>CFBundlePackageType</key><string>APPL</string>
<key>CFBundleExecutable</key><string>lawfall</string>
<key>CFBundleIconFile</key><string>lawfall.icns</string>
<key>CFBundleShortVersionString</key><string>%s</string>
<key>NSHighResolutionCapable</key><true/>
<key>LSEnvironment</key><dict><key>LANG</key><string>en_US.UTF-8</string></dict>
`

// sealProperties lists the resources in the old form and the new, as macOS requires both. Its rules
// admit no other file, but for those that the program's signature covers and the Finder's own.
const sealProperties = `<key>files</key><dict>
%s</dict>
<key>files2</key><dict>
%s</dict>
<key>rules</key><dict><key>^Resources/</key><true/></dict>
<key>rules2</key><dict>
<key>^(.*/)?\.DS_Store$</key><dict><key>omit</key><true/><key>weight</key><real>2000</real></dict>
<key>^.*</key><true/>
<key>^Info\.plist$</key><dict><key>omit</key><true/><key>weight</key><real>20</real></dict>
<key>^Resources/</key><dict><key>weight</key><real>20</real></dict>
</dict>
`

// bundle zips a macOS program as an app, which is the only way it can have an icon.
func bundle(name string, program, notice []byte, described string) (err error) {
	// An icon file is a chunk of chunks, and ic09 is a PNG of 512 pixels a side.
	chunk := func(kind string, data []byte) []byte {
		return slices.Concat([]byte(kind), binary.BigEndian.AppendUint32(nil, uint32(8+len(data))), data)
	}
	files := site.Files{"Resources/lawfall.icns": chunk("icns", chunk("ic09", site.PNG(site.Icon(512)))), "Resources/licences.txt": notice}
	info, resources := fmt.Appendf(nil, propertyList, fmt.Sprintf(appProperties, html.EscapeString(described))), seal(files)
	files["Info.plist"], files["_CodeSignature/CodeResources"] = info, resources
	if files["MacOS/lawfall"], err = sign(program, info, resources); err != nil {
		return err
	}
	dir := filepath.Join("dist", ".bundle")
	defer os.RemoveAll(dir)
	contents := filepath.Join(dir, "Lawfall.app", "Contents")
	return errors.Join(files.Write(contents), os.Chmod(filepath.Join(contents, "MacOS", "lawfall"), 0o755), writeZip(name, dir))
}

// seal returns the list of an app's resources with their hashes.
func seal(resources site.Files) []byte {
	var old, current strings.Builder
	for _, name := range resources.Names() {
		short, long := sha1.Sum(resources[name]), sha256.Sum256(resources[name])
		fmt.Fprintf(&old, "<key>%s</key><data>%s</data>\n", name, base64.StdEncoding.EncodeToString(short[:]))
		fmt.Fprintf(&current, "<key>%s</key><dict><key>hash2</key><data>%s</data></dict>\n", name, base64.StdEncoding.EncodeToString(long[:]))
	}
	return fmt.Appendf(nil, propertyList, fmt.Sprintf(sealProperties, &old, &current))
}

// sign gives a program an ad hoc signature that covers its app. The linker's covers only the
// program, and macOS calls such a download damaged, with no way to open it.
func sign(program, info, resources []byte) ([]byte, error) {
	file, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return nil, err
	}
	sealed := sha256.Sum256(resources)
	if err := file.CodeSign(&codesign.Config{ID: bundleID, Flags: types.ADHOC, InfoPlist: info, ResourceDirSlotHash: sealed[:]}); err != nil {
		return nil, err
	}
	var saved bytes.Buffer
	if err := file.SaveBuffer(&saved); err != nil {
		return nil, err
	}
	// Saving closes the gaps that Go's linker leaves between segments, so only the two ends that signing changes are taken from it.
	const headerBytes = 32
	head, last := headerBytes+int(file.SizeCommands), file.Segment("__LINKEDIT")
	return slices.Concat(saved.Bytes()[:head], program[head:last.Offset], saved.Bytes()[saved.Len()-int(last.Filesz):]), nil
}

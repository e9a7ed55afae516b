package openxr

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unsafe"

	"lawfall/game/client/xr/clib"
)

var errNoRuntime = errors.New("no OpenXR runtime is running; start your headset's software, such as SteamVR or Monado, and make it the active runtime")

// connect returns the way in to OpenXR. That is Khronos's loader if the system has one, since it brings the
// player's API layers, and else the active runtime itself, found and greeted as the loader's specification says.
func connect() (*clib.Library, error) {
	if loader, err := clib.Load(loaderFile); err == nil {
		return loader, nil
	}
	manifest := os.Getenv("XR_RUNTIME_JSON")
	if manifest == "" {
		var err error
		if manifest, err = activeManifest(); err != nil {
			return nil, err
		}
	}
	runtime, err := openRuntime(manifest)
	if err != nil {
		return nil, fmt.Errorf("the OpenXR runtime in %s cannot be used (%w); install your headset's software again, or make another the active runtime", manifest, err)
	}
	return runtime, nil
}

const negotiation = "xrNegotiateLoaderRuntimeInterface"

// readManifest returns a runtime's library, and the name that it has for the function that greets it.
func readManifest(path string) (library, greeting string, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return "", "", errors.Unwrap(err)
	}
	var manifest struct {
		Runtime struct {
			Library   string `json:"library_path"`
			Functions map[string]string
		}
	}
	if json.Unmarshal(bytes.TrimPrefix(text, []byte("\uFEFF")), &manifest) != nil || manifest.Runtime.Library == "" {
		return "", "", errors.New("it names no library")
	}
	// A bare name is for the system to find. A relative path is from the manifest, and not from a link to it.
	if library = manifest.Runtime.Library; strings.ContainsAny(library, `/\`) && !filepath.IsAbs(library) {
		real, _ := filepath.EvalSymlinks(path) // If it fails, the path as given may do.
		library, err = filepath.Abs(filepath.Join(filepath.Dir(cmp.Or(real, path)), library))
	}
	return library, cmp.Or(manifest.Runtime.Functions[negotiation], negotiation), err
}

// The two halves of the greeting, from openxr_loader_negotiation.h.
type (
	loaderInfo struct {
		structType, structVersion                uint32
		structSize                               uintptr
		minInterfaceVersion, maxInterfaceVersion uint32
		minAPIVersion, maxAPIVersion             uint64
	}
	runtimeRequest struct {
		structType, structVersion uint32
		structSize                uintptr
		interfaceVersion          uint32
		apiVersion                uint64
		getInstanceProcAddr       uintptr
	}
)

func openRuntime(manifest string) (*clib.Library, error) {
	const loaderInfoType, runtimeRequestType, anyOfVersion1 = 1, 3, apiVersion | 0x3ff<<32 | 0xfff
	file, greeting, err := readManifest(manifest)
	if err != nil {
		return nil, err
	}
	library, err := clib.Load(file)
	if err != nil {
		return nil, fmt.Errorf("%s would not load", filepath.Base(file))
	}
	offer := loaderInfo{loaderInfoType, 1, unsafe.Sizeof(loaderInfo{}), 1, 1, apiVersion, anyOfVersion1}
	answer := runtimeRequest{structType: runtimeRequestType, structVersion: 1, structSize: unsafe.Sizeof(runtimeRequest{})}
	if int32(library.Call(greeting, &offer, &answer)) < 0 || answer.getInstanceProcAddr == 0 || answer.interfaceVersion != 1 || answer.apiVersion>>48 != 1 {
		return nil, errors.New("it does not speak OpenXR 1")
	}
	return &clib.Library{Find: func(string) uintptr { return answer.getInstanceProcAddr }}, nil
}

package openxr

import "unsafe"

// Everything here mirrors openxr.h and takes its name from there. A test holds each
// constant, size and offset to the header, and finds them by those names.

const (
	timeoutExpired   = 1
	eventUnavailable = 4

	errorExtensionNotPresent   = -9
	errorInstanceLost          = -13
	errorSessionLost           = -17
	errorPathUnsupported       = -22
	errorFormFactorUnsupported = -34
	errorFormFactorUnavailable = -35
	errorGraphicsDeviceInvalid = -38
	errorRuntimeUnavailable    = -51

	typeExtensionProperties                  = 2
	typeInstanceCreateInfo                   = 3
	typeSystemGetInfo                        = 4
	typeViewLocateInfo                       = 6
	typeView                                 = 7
	typeSessionCreateInfo                    = 8
	typeSwapchainCreateInfo                  = 9
	typeSessionBeginInfo                     = 10
	typeViewState                            = 11
	typeFrameEndInfo                         = 12
	typeHapticVibration                      = 13
	typeEventDataBuffer                      = 16
	typeEventDataInstanceLossPending         = 17
	typeEventDataSessionStateChanged         = 18
	typeActionStateBoolean                   = 23
	typeActionStateVector2f                  = 25
	typeActionSetCreateInfo                  = 28
	typeActionCreateInfo                     = 29
	typeCompositionLayerProjection           = 35
	typeReferenceSpaceCreateInfo             = 37
	typeActionSpaceCreateInfo                = 38
	typeEventDataReferenceSpaceChangePending = 40
	typeViewConfigurationView                = 41
	typeSpaceLocation                        = 42
	typeFrameState                           = 44
	typeCompositionLayerProjectionView       = 48
	typeInteractionProfileSuggestedBinding   = 51
	typeSwapchainImageWaitInfo               = 56
	typeActionStateGetInfo                   = 58
	typeHapticActionInfo                     = 59
	typeSessionActionSetsAttachInfo          = 60
	typeActionsSyncInfo                      = 61
	typeSwapchainImageOpenglKhr              = 1000023004
	typeGraphicsRequirementsOpenglKhr        = 1000023005

	sessionStateReady       = 2
	sessionStateVisible     = 4
	sessionStateFocused     = 5
	sessionStateStopping    = 6
	sessionStateLossPending = 7
	sessionStateExiting     = 8

	actionTypeBooleanInput    = 1
	actionTypeVector2fInput   = 3
	actionTypePoseInput       = 4
	actionTypeVibrationOutput = 100

	formFactorHeadMountedDisplay       = 1
	viewConfigurationTypePrimaryStereo = 2
	referenceSpaceTypeView             = 1
	referenceSpaceTypeLocal            = 2

	spaceLocationOrientationValidBit = 0x01
	spaceLocationPositionValidBit    = 0x02
	viewStateOrientationValidBit     = 0x01
	swapchainUsageColorAttachmentBit = 0x01
	swapchainUsageTransferDstBit     = 0x10
	swapchainUsageSampledBit         = 0x20
)

// handle is any of OpenXR's handles and atoms, which are all 64 bits wide.
type handle = uint64

// header is the type and next fields that most structs begin with.
type header struct {
	kind uint32
	next unsafe.Pointer
}

type (
	vector2f    struct{ x, y float32 }
	vector3f    struct{ X, Y, Z float32 }
	quaternionf struct{ X, Y, Z, W float32 }
	fovf        struct{ angleLeft, angleRight, angleUp, angleDown float32 }
	extent2Di   struct{ width, height int32 }
	offset2Di   struct{ x, y int32 }
)

type posef struct {
	orientation quaternionf
	position    vector3f
}

type rect2Di struct {
	offset offset2Di
	extent extent2Di
}

type applicationInfo struct {
	applicationName    [128]byte
	applicationVersion uint32
	engineName         [128]byte
	engineVersion      uint32
	apiVersion         uint64
}

type instanceCreateInfo struct {
	header
	createFlags           uint64
	applicationInfo       applicationInfo
	enabledApiLayerCount  uint32
	enabledApiLayerNames  **byte
	enabledExtensionCount uint32
	enabledExtensionNames **byte
}

type systemGetInfo struct {
	header
	formFactor uint32
}

type graphicsRequirementsOpenGLKHR struct {
	header
	minApiVersionSupported, maxApiVersionSupported uint64
}

type sessionCreateInfo struct {
	header
	createFlags uint64
	systemId    handle
}

type sessionBeginInfo struct {
	header
	primaryViewConfigurationType uint32
}

type referenceSpaceCreateInfo struct {
	header
	referenceSpaceType   uint32
	poseInReferenceSpace posef
}

type spaceLocation struct {
	header
	locationFlags uint64
	pose          posef
}

type swapchainCreateInfo struct {
	header
	createFlags, usageFlags                                    uint64
	format                                                     int64
	sampleCount, width, height, faceCount, arraySize, mipCount uint32
}

type swapchainImageOpenGLKHR struct {
	header
	image uint32
}

type swapchainImageWaitInfo struct {
	header
	timeout int64
}

type swapchainSubImage struct {
	swapchain       handle
	imageRect       rect2Di
	imageArrayIndex uint32
}

type frameState struct {
	header
	predictedDisplayTime, predictedDisplayPeriod int64
	shouldRender                                 uint32
}

type frameEndInfo struct {
	header
	displayTime                      int64
	environmentBlendMode, layerCount uint32
	layers                           **compositionLayerProjection
}

type extensionProperties struct {
	header
	extensionName    [128]byte
	extensionVersion uint32
}

type viewConfigurationView struct {
	header
	recommendedImageRectWidth, maxImageRectWidth             uint32
	recommendedImageRectHeight, maxImageRectHeight           uint32
	recommendedSwapchainSampleCount, maxSwapchainSampleCount uint32
}

type viewLocateInfo struct {
	header
	viewConfigurationType uint32
	displayTime           int64
	space                 handle
}

type viewState struct {
	header
	viewStateFlags uint64
}

type view struct {
	header
	pose posef
	fov  fovf
}

type compositionLayerProjectionView struct {
	header
	pose     posef
	fov      fovf
	subImage swapchainSubImage
}

type compositionLayerProjection struct {
	header
	layerFlags uint64
	space      handle
	viewCount  uint32
	views      *compositionLayerProjectionView
}

type actionSpaceCreateInfo struct {
	header
	action, subactionPath handle
	poseInActionSpace     posef
}

type eventDataBuffer struct {
	header
	varying [4000]byte
}

type eventDataSessionStateChanged struct {
	header
	session handle
	state   uint32
	time    int64
}

type eventDataReferenceSpaceChangePending struct {
	header
	session             handle
	referenceSpaceType  uint32
	changeTime          int64
	poseValid           uint32
	poseInPreviousSpace posef
}

type actionSetCreateInfo struct {
	header
	actionSetName          [64]byte
	localizedActionSetName [128]byte
	priority               uint32
}

type actionCreateInfo struct {
	header
	actionName                      [64]byte
	actionType, countSubactionPaths uint32
	subactionPaths                  *handle
	localizedActionName             [128]byte
}

type actionSuggestedBinding struct{ action, binding handle }

type interactionProfileSuggestedBinding struct {
	header
	interactionProfile     handle
	countSuggestedBindings uint32
	suggestedBindings      *actionSuggestedBinding
}

type sessionActionSetsAttachInfo struct {
	header
	countActionSets uint32
	actionSets      *handle
}

type activeActionSet struct{ actionSet, subactionPath handle }

type actionsSyncInfo struct {
	header
	countActiveActionSets uint32
	activeActionSets      *activeActionSet
}

type actionStateGetInfo struct {
	header
	action, subactionPath handle
}

type actionStateBoolean struct {
	header
	currentState, changedSinceLastSync uint32
	lastChangeTime                     int64
	isActive                           uint32
}

type actionStateVector2f struct {
	header
	currentState         vector2f
	changedSinceLastSync uint32
	lastChangeTime       int64
	isActive             uint32
}

type hapticActionInfo struct {
	header
	action, subactionPath handle
}

type hapticVibration struct {
	header
	duration             int64
	frequency, amplitude float32
}

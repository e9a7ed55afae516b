package content

// baked is what Bake returns, or nothing. A release's build replaces this file with
// one that holds it, so that the game starts without reading any TOML.
const baked = ""

package ship

// Bundle lets a test seal a program that is quicker to compile than the game.
var Bundle = bundle

// Package words is all the English of a run: names, what the hero saw happen, refusals,
// offers and the story, and exact descriptions of items, monsters and ground. Everything
// is told from facts and parts, so that the words cannot drift from the rules.
package words

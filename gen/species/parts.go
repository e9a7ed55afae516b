package species

// Parts returns every part that a behaviour can name.
func Parts() []Part {
	return []Part{
		Shoot, Curse, Web, Hook, Pounce, Smash, Slam, Beam, Breathe, Lob, Rain, Charge, Explode, Burrow, Blink,
		Summon, Raise, Heal, Rally, Howl, Brace,
		KeepAway, Pack, Erratic, Guard, Still, Coward, HitAndRun, Lurk, Mimic, Fly, Swim, Ghost, Scavenge,
		Touch, Reach, Steal, Split, Burst, Spines, Regenerate, Shield, Enrage, Revive, Trail, Aura,
	}
}

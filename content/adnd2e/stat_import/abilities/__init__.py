"""Special attacks and defences, read from the words of a block."""

"""Games and settings on disk, in TinyDB."""

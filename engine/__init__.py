"""The rules. Pure: no files, no clock, no words. `engine.core` is what the rule sets share."""

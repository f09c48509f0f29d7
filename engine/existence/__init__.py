"""The combat rules of Existence."""

"""From a text, however it is laid out, to the labelled fields of each creature."""

### Bringing your own table: `import`, the encounter builder and the party editor.

cli-import = print 2e stat lines or blocks as entries to append to an encounter file
cli-argument-lines = a stat line in quotes, the path of a text file, or - for standard input
cli-argument-hd = the Hit Dice to take where a line gives a range of them
cli-argument-weapon = the weapon to give where a line says only “by weapon”
cli-argument-party-from = put one of your parties, or a built-in one, in place of the encounter’s own

### When the player's own files cannot be read or written.

cause-full = the disk is full
cause-read-only = the disk is read-only
cause-denied = the folder may not be written to
cause-in-the-way = a file is where a folder should be
cause-folder-in-the-way = a folder is where a file should be
cause-no-folder = the folder does not exist
cause-locked = it is open in another window
cause-too-new = a newer version of Escarmouche wrote this file

mistake-file-damaged = this file is damaged; it has been set aside as { $kept }
mistake-file-too-new = a newer version of Escarmouche wrote this file; upgrade to use it. It is untouched.
mistake-damaged-in-place = this file is damaged, and cannot be set aside; it is untouched
mistake-save-altered = this save has been changed since it was written; if that was meant, remove its “checksum” key
mistake-journey-as-encounter = a journey is exported as a save or as Markdown, not as an encounter

ui-quit-unsaved = Your latest changes cannot be saved ({ $cause }). Put that right and quit to keep them, or quit again now and lose them.
cli-output-full = the output is incomplete: the disk is full

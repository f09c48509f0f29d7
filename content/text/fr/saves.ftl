### Quand les fichiers du joueur ne peuvent être ni lus ni écrits.

cause-full = le disque est plein
cause-read-only = le disque est en lecture seule
cause-denied = le dossier est protégé en écriture
cause-in-the-way = un fichier occupe la place d’un dossier
cause-folder-in-the-way = un dossier occupe la place d’un fichier
cause-no-folder = le dossier n’existe pas
cause-locked = la partie est ouverte dans une autre fenêtre
cause-too-new = ce fichier vient d’une version plus récente d’Escarmouche

mistake-file-damaged = ce fichier est abîmé ; il a été mis de côté sous le nom { $kept }
mistake-file-too-new = ce fichier vient d’une version plus récente d’Escarmouche ; mettez le jeu à jour pour l’utiliser. Il est intact.
mistake-damaged-in-place = ce fichier est abîmé et ne peut pas être mis de côté ; il reste tel quel
mistake-save-altered = cette sauvegarde a été modifiée depuis son écriture ; si c’est voulu, retirez sa clé « checksum »
mistake-journey-as-encounter = un voyage s’exporte en sauvegarde ou en Markdown, pas en rencontre

ui-quit-unsaved = Impossible d’enregistrer vos derniers changements ({ $cause }). Réglez le problème puis quittez pour les garder, ou quittez de nouveau maintenant et ils seront perdus.
cli-output-full = la sortie est incomplète : le disque est plein

# What Whichone says, unless a session's `wording` says otherwise. It says "vous", which suits any user.

replies:
  confirm_stop: Voulez-vous annuler et recommencer, ou continuer à choisir parmi ces options ?
  confirm_selection: Vous voulez dire {label} ?
  no_list: De quelles options parlez-vous ?
  list_paused: De quelles options parlez-vous ? Dites « retour aux options » pour reprendre votre choix.
  list_closed: Cette liste a été fermée. Dites « retour aux options » pour la rouvrir, ou dites-moi ce que vous souhaitez.
  which_list: Plusieurs listes sont ouvertes. De laquelle parlez-vous ?
  what_instead: D'accord. Que souhaitez-vous faire à la place ?
  missing_slot: '{Verb} quoi ?'
  which_option: 'Que choisissez-vous : {options} ?'
  which_referent: 'Que dois-je refaire : {options} ?'
  repair: D'accord. Quelle option préférez-vous ?
  hesitation: Prenez votre temps. Choisissez quand vous voulez, ou dites-moi ce qu'il vous faut.
  noise: Je n'ai pas compris. Quelle option souhaitez-vous ?
  out_of_range: Cette liste s'arrête à {count}. Quelle option souhaitez-vous ?
  stale_list: Ces options ne sont plus à jour. Choisissez parmi les options actuelles, ou dites-moi ce qu'il vous faut.
  show_matches: De quelle option parlez-vous ?
  show_again: Voici de nouveau les options.
  opening: J'ouvre {label}…
  stop_execution: D'accord, j'arrête…
  stop_list: D'accord, laissons cela. Que souhaitez-vous faire à la place ?
  stop_none: Pas de problème. Que souhaitez-vous faire à la place ?
  stop_repeat: C'est fait. Que souhaitez-vous faire ?
  stopped: Voilà, c'est arrêté.
  already_finished: C'était déjà terminé.
  # The last of a long list of names, and the verb in "Faire quoi ?" after a bare "encore".
  another: une autre option
  general_verb: faire

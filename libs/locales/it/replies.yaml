# What Whichone says, unless a session's `wording` says otherwise. It says "tu", as Italian chats mostly do.

replies:
  confirm_stop: Vuoi annullare e ricominciare, o continuare a scegliere tra queste opzioni?
  confirm_selection: Intendi {label}?
  no_list: A quali opzioni ti riferisci?
  list_paused: A quali opzioni ti riferisci? Scrivi «torna alle opzioni» per continuare a scegliere.
  list_closed: Quella lista è stata chiusa. Scrivi «torna alle opzioni» per riaprirla, oppure dimmi cosa ti serve.
  which_list: Ci sono più liste aperte. Quale intendi?
  what_instead: Va bene. Cosa vuoi fare invece?
  missing_slot: '{Verb} cosa?'
  which_option: 'Quale intendi: {options}?'
  which_referent: 'Cosa devo rifare: {options}?'
  repair: Va bene. Quale preferisci?
  hesitation: Fai con calma. Scegli quando vuoi, oppure dimmi cosa ti serve.
  noise: Non ho capito. Quale preferisci?
  out_of_range: La lista arriva solo fino a {count}. Quale preferisci?
  stale_list: Quelle opzioni non sono più valide. Scegli tra quelle attuali, oppure dimmi cosa ti serve.
  show_matches: Quale intendi?
  show_again: Ecco di nuovo le opzioni.
  opening: Apro {label}…
  stop_execution: Va bene, interrompo…
  stop_list: Va bene, lasciamo stare. Cosa vuoi fare invece?
  stop_none: Nessun problema. Cosa vuoi fare invece?
  stop_repeat: Tutto a posto. Cosa vuoi fare?
  stopped: Fatto, ho interrotto.
  already_finished: L'operazione era già terminata.
  # The last of a long list of names, and the verb in "Fare cosa?" after a bare "ancora".
  another: un'altra opzione
  general_verb: fare

# What Whichone says, unless a session's `wording` says otherwise. It says "tú", in words that any region uses.

replies:
  confirm_stop: ¿Quieres cancelar y empezar de nuevo, o seguir eligiendo entre estas opciones?
  confirm_selection: ¿Quieres decir {label}?
  no_list: ¿A qué opciones te refieres?
  list_paused: ¿A qué opciones te refieres? Puedes decir «volver a las opciones» para seguir eligiendo.
  list_closed: Esa lista se cerró. Di «volver a las opciones» para abrirla de nuevo, o dime qué necesitas.
  which_list: Hay varias listas abiertas. ¿A cuál te refieres?
  what_instead: De acuerdo. ¿Qué prefieres hacer?
  # The verb comes as it was typed, so it is quoted and not conjugated.
  missing_slot: '«{Verb}»: ¿qué exactamente?'
  which_option: '¿Cuál quieres: {options}?'
  which_referent: '¿Cuál quieres que repita: {options}?'
  repair: De acuerdo. ¿Cuál prefieres?
  hesitation: Tómate tu tiempo. Elige una opción cuando quieras, o dime qué necesitas.
  noise: No te he entendido. ¿Cuál quieres?
  out_of_range: Esa lista solo llega hasta el {count}. ¿Cuál quieres?
  stale_list: Esas opciones ya no están vigentes. Elige entre las actuales, o dime qué necesitas.
  show_matches: ¿A cuál te refieres?
  show_again: Aquí tienes las opciones de nuevo.
  opening: Abriendo {label}…
  stop_execution: De acuerdo, lo detengo…
  stop_list: De acuerdo, lo dejamos. ¿Qué prefieres hacer?
  stop_none: No hay problema. ¿Qué prefieres hacer?
  stop_repeat: Listo. ¿Qué quieres hacer?
  stopped: De acuerdo, se ha detenido.
  already_finished: Eso ya había terminado.
  another: otra opción
  general_verb: repetir

# What Whichone says, unless a session's `wording` says otherwise. It says "Sie", which offends nobody.

replies:
  confirm_stop: Möchten Sie abbrechen und von vorn anfangen oder weiter auswählen?
  confirm_selection: Meinten Sie {label}?
  no_list: Welche Optionen meinen Sie?
  list_paused: Welche Optionen meinen Sie? Mit „zurück zu den Optionen“ können Sie weiter auswählen.
  list_closed: Diese Liste wurde geschlossen. Mit „zurück zu den Optionen“ öffnen Sie sie wieder – oder sagen Sie mir, was Sie stattdessen möchten.
  which_list: Es sind mehrere Listen geöffnet. Welche meinen Sie?
  what_instead: In Ordnung – was möchten Sie stattdessen tun?
  missing_slot: '{Verb} – was genau?'
  which_option: 'Welche Option meinen Sie: {options}?'
  which_referent: 'Was soll ich wiederholen: {options}?'
  repair: In Ordnung – was möchten Sie stattdessen?
  hesitation: Lassen Sie sich Zeit. Wählen Sie in Ruhe aus oder sagen Sie mir, was Sie brauchen.
  noise: Das habe ich nicht verstanden. Welche Option möchten Sie?
  out_of_range: Die Liste geht nur bis {count}. Welche Option möchten Sie?
  stale_list: Diese Optionen sind nicht mehr aktuell. Bitte wählen Sie aus den aktuellen oder sagen Sie mir, was Sie brauchen.
  show_matches: Was davon meinen Sie?
  show_again: Hier sind die Optionen noch einmal.
  opening: '{label} wird geöffnet …'
  stop_execution: In Ordnung – ich breche ab …
  stop_list: In Ordnung – lassen wir das. Was möchten Sie stattdessen tun?
  stop_none: Kein Problem – was möchten Sie stattdessen tun?
  stop_repeat: Alles erledigt – was möchten Sie tun?
  stopped: In Ordnung – abgebrochen.
  already_finished: Das war bereits abgeschlossen.
  another: etwas anderes
  general_verb: wiederholen

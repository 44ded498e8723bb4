# What Whichone says, unless a session's `wording` says otherwise. It says "je", as most chat in both countries does.

replies:
  confirm_stop: Wil je annuleren en opnieuw beginnen, of verder kiezen uit deze opties?
  confirm_selection: Bedoel je {label}?
  no_list: Welke opties bedoel je?
  list_paused: Welke opties bedoel je? Zeg 'terug naar de opties' om verder te kiezen.
  list_closed: Die lijst is gesloten. Zeg 'terug naar de opties' om hem weer te openen, of vertel me wat je liever wilt.
  which_list: Er staan meerdere lijsten open. Welke bedoel je?
  what_instead: Oké, wat wil je dan doen?
  missing_slot: '{Verb}: wat precies?'
  which_option: 'Welke bedoel je: {options}?'
  which_referent: 'Welke zal ik opnieuw doen: {options}?'
  repair: Oké, welke wil je dan?
  hesitation: Neem gerust de tijd. Kies er een als je zover bent, of vertel me wat je nodig hebt.
  noise: Dat heb ik niet begrepen. Welke wil je?
  out_of_range: Die lijst gaat maar tot en met {count}. Welke wil je?
  stale_list: Die opties zijn verouderd. Kies uit de huidige, of vertel me wat je nodig hebt.
  show_matches: Welke bedoel je?
  show_again: Hier zijn de opties nog een keer.
  opening: '{label} wordt geopend…'
  stop_execution: Oké, ik stop…
  stop_list: Oké, dat laten we zitten. Wat wil je dan doen?
  stop_none: Geen probleem. Wat wil je dan doen?
  stop_repeat: Alles is geregeld. Wat wil je doen?
  stopped: Oké, gestopt.
  already_finished: Dat was al klaar.
  another: een andere
  general_verb: herhalen

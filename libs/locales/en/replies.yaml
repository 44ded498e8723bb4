# What Whichone says, unless a session's `wording` says otherwise. `{name}` is filled in as plain text.

# "Red, Green or Blue", with no comma before the "or".
formats: { lists: en-GB }

replies:
  confirm_stop: Do you want to cancel and start over, or keep choosing from these options?
  confirm_selection: Did you mean {label}?
  no_list: Which options are you referring to?
  list_paused: Which options are you referring to? You can say 'back to the options' to continue choosing.
  list_closed: That list was closed. Say 'back to the options' to reopen it — or tell me what you want instead.
  which_list: I see multiple option lists open. Which one do you mean?
  what_instead: Okay — what would you like to do instead?
  missing_slot: '{Verb} what?'
  which_option: 'Which one do you mean: {options}?'
  which_referent: 'Which one should I do again: {options}?'
  repair: Okay — which one would you like instead?
  hesitation: Take your time. Pick one when you are ready, or tell me what you need.
  noise: I didn't catch that. Which one would you like?
  out_of_range: That list only goes up to {count}. Which one would you like?
  stale_list: Those options are out of date. Please choose from the current ones, or tell me what you need.
  show_matches: Which one do you mean?
  show_again: Here are the options again.
  opening: Opening {label}…
  stop_execution: Okay — stopping…
  stop_list: Okay — we'll drop that. What would you like to do instead?
  stop_none: No problem — what would you like to do instead?
  stop_repeat: All set — what would you like to do?
  stopped: Okay — stopped.
  already_finished: That had already finished.
  # The last of a long list of names, and the verb in "Do what?" after a bare "again".
  another: another
  general_verb: do

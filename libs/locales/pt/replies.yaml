# What Whichone says, unless a session's `wording` says otherwise, in words that suit both Brazil and Portugal.

replies:
  confirm_stop: Quer cancelar e começar de novo, ou continuar a escolher entre estas opções?
  confirm_selection: Quis dizer {label}?
  no_list: A que opções se refere?
  list_paused: A que opções se refere? Pode dizer "voltar às opções" para continuar a escolher.
  list_closed: Essa lista foi fechada. Diga "voltar às opções" para abri-la de novo, ou diga o que prefere.
  which_list: Há várias listas abertas. A qual se refere?
  what_instead: Certo. O que prefere fazer?
  missing_slot: '{Verb} o quê?'
  which_option: 'Qual prefere: {options}?'
  which_referent: 'Qual devo repetir: {options}?'
  repair: Certo. Qual prefere?
  hesitation: Sem pressa. Escolha uma opção quando quiser, ou diga do que precisa.
  noise: Não entendi. Qual prefere?
  out_of_range: Essa lista só vai até {count}. Qual prefere?
  stale_list: Essas opções já não são válidas. Escolha uma das atuais, ou diga do que precisa.
  show_matches: A qual se refere?
  show_again: Aqui estão as opções de novo.
  opening: Vou abrir {label}…
  stop_execution: Certo, vou parar…
  stop_list: Certo, vamos deixar isso de lado. O que prefere fazer?
  stop_none: Sem problema. O que prefere fazer?
  stop_repeat: Pronto. O que quer fazer?
  stopped: Certo, parei.
  already_finished: Isso já tinha terminado.
  another: outra opção
  general_verb: fazer

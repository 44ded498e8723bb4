# Model-written, and not reviewed by native speakers.

- name: "pt: a segunda"
  config: { locale: pt }
  steps:
    - { show: [Faturas, Entregas, Devoluções] }
    - { say: "a segunda", expect: { select: Entregas } }
- name: "pt: quero a primeira, por favor"
  config: { locale: pt }
  steps:
    - { show: [Faturas, Entregas, Devoluções] }
    - { say: "quero a primeira, por favor", expect: { select: Faturas } }
- name: "pt: o último"
  config: { locale: pt }
  steps:
    - { show: [Faturas, Entregas, Devoluções] }
    - { say: "o último", expect: { select: Devoluções } }
- name: "pt: opção dois"
  config: { locale: pt }
  steps:
    - { show: [Faturas, Entregas, Devoluções] }
    - { say: "opção dois", expect: { select: Entregas } }
- name: "pt: devolucoes"
  config: { locale: pt }
  steps:
    - { show: [Faturas, Entregas, Devoluções] }
    - { say: "devolucoes", expect: { select: Devoluções } }
- name: "pt: o que é a segunda?"
  config: { locale: pt }
  steps:
    - { show: [Faturas, Entregas, Devoluções] }
    - { say: "o que é a segunda?", expect: { not: [select, stop] } }
- name: "pt: a primeira não"
  config: { locale: pt }
  steps:
    - { show: [Faturas, Entregas, Devoluções] }
    - { say: "a primeira não", expect: { never: Faturas } }
- name: "pt: pode ser na segunda-feira?"
  config: { locale: pt }
  steps:
    - { show: [Faturas, Entregas, Devoluções] }
    - { say: "pode ser na segunda-feira?", expect: { not: [select, stop] } }
- name: "pt: só um segundo"
  config: { locale: pt }
  steps:
    - { show: [Faturas, Entregas, Devoluções] }
    - { say: "só um segundo", expect: { not: [select, stop] } }
- name: "pt: cancelar"
  config: { locale: pt }
  steps:
    - { show: [Faturas, Entregas, Devoluções] }
    - { say: "cancelar", expect: { ask: confirm_stop } }
- name: "pt: nenhuma dessas"
  config: { locale: pt }
  steps:
    - { show: [Faturas, Entregas, Devoluções] }
    - { say: "nenhuma dessas", expect: { pass: rejected } }
- name: "pt: sim, por favor"
  config: { locale: pt }
  steps:
    - { show: [{ id: a, label: Faturas, confirm: true }, Entregas] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "sim, por favor", expect: { select: a } }
- name: "pt: pode ser"
  config: { locale: pt }
  steps:
    - { show: [{ id: a, label: Faturas, confirm: true }, Entregas] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "pode ser", expect: { select: a } }
- name: "pt: sim, mas amanhã"
  config: { locale: pt }
  steps:
    - { show: [{ id: a, label: Faturas, confirm: true }, Entregas] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "sim, mas amanhã", expect: { not: select } }
- name: "pt: voltar às opções"
  config: { locale: pt }
  steps:
    - { show: [Faturas, Entregas, Devoluções] }
    - { say: "como vai estar o tempo amanhã?", expect: { pass: new_topic, list: paused } }
    - { say: "voltar às opções", expect: { kind: show, list: active } }
- name: "pt: o mais barato"
  config: { locale: pt }
  steps:
    - { show: [{ id: a, label: Ibis, facts: { price: 90 } }, { id: b, label: Astoria, facts: { price: 60 } }, { id: c, label: Ritz, facts: { price: 400 } }] }
    - { say: "o mais barato", expect: { select: b } }

- name: "pt: a confirmation with the option's own verb"
  config: { locale: pt }
  steps:
    - { show: [{ id: a, label: Cancelar o pedido, confirm: true }, Falar com alguém] }
    - { say: "a primeira", expect: { ask: confirm_selection, reply: "Quis dizer Cancelar o pedido?" } }
    - { say: "sim, pode cancelar", expect: { select: a } }
- name: "pt: a condition is no yes"
  config: { locale: pt }
  steps:
    - { show: [{ id: a, label: Cancelar o pedido, confirm: true }, Falar com alguém] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "sim, se devolverem o dinheiro", expect: { not: select } }
- name: "pt: a further request is handed on"
  config: { locale: pt }
  steps:
    - { show: [Hilton, Ibis] }
    - { say: "o segundo, e adiciona o estacionamento", expect: { select: Ibis, rest: adiciona o estacionamento } }
- name: "pt: a list is paused, returned to and chosen from"
  config: { locale: pt }
  steps:
    - { show: [Hilton, Ibis] }
    - { say: "me lembra de ligar pra mãe", expect: { pass: new_topic, list: paused } }
    - { say: "volta pra lista", expect: { kind: show, list: active } }
    - { say: "vou de Ibis", expect: { select: Ibis } }
- name: "pt: only a stop stops what runs"
  config: { locale: pt }
  steps:
    - { action: { actionId: a1, status: running } }
    - { say: "não pare", expect: { not: stop } }
    - { say: "para amanhã", expect: { not: stop } }
    - { say: "para, data errada", expect: { stop: execution, rest: data errada } }
- name: "pt: facts in labels"
  config: { locale: pt }
  steps:
    - { show: [{ id: a, label: "3 de março, 9h, R$ 1.234,50" }, { id: b, label: "4 de março, 16h30, R$ 980" }] }
    - { say: "o das quatro e meia", expect: { select: b } }
    - { show: [{ id: a, label: "3 de março, 9h, R$ 1.234,50" }, { id: b, label: "4 de março, 16h30, R$ 980" }] }
    - { say: "o mais caro", expect: { select: a } }
- name: "pt: several at once"
  config: { locale: pt }
  steps:
    - { show: [Hilton, Ibis, Ritz], multiple: true }
    - { say: "todos menos o último", expect: { selectMany: [Hilton, Ibis] } }
- name: "pt: a refusal leaves the others, in a question"
  config: { locale: pt }
  steps:
    - { show: [Hilton, Ibis, Ritz] }
    - { say: "o primeiro não", expect: { ask: which_option, reply: "Qual prefere: Ibis (#2) ou Ritz (#3)?" } }
    - { say: "o último", expect: { select: Ritz } }
- name: "pt: a list's own verb, in another form"
  config: { locale: pt }
  steps:
    - { show: [Hilton, Ibis], verbs: [reservar] }
    - { say: "reserve o segundo", expect: { select: Ibis } }
    - { show: [Hilton, Ibis], verbs: [reservar] }
    - { say: "apaga o segundo", expect: { kind: pass } }
- name: "pt: any no picks the option that says no"
  config: { locale: pt }
  steps:
    - { show: [{ id: a, label: "Sim, reservar" }, { id: b, label: "Não, obrigado" }] }
    - { say: "agora não", expect: { select: b } }

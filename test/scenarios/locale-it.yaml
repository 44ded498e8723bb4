# Model-written, and not reviewed by native speakers.

- name: "it: la seconda"
  config: { locale: it }
  steps:
    - { show: [Fatture, Spedizioni, Resi] }
    - { say: "la seconda", expect: { select: Spedizioni } }
- name: "it: prendo il primo, per favore"
  config: { locale: it }
  steps:
    - { show: [Fatture, Spedizioni, Resi] }
    - { say: "prendo il primo, per favore", expect: { select: Fatture } }
- name: "it: l'ultimo"
  config: { locale: it }
  steps:
    - { show: [Fatture, Spedizioni, Resi] }
    - { say: "l'ultimo", expect: { select: Resi } }
- name: "it: opzione due"
  config: { locale: it }
  steps:
    - { show: [Fatture, Spedizioni, Resi] }
    - { say: "opzione due", expect: { select: Spedizioni } }
- name: "it: cos'è la seconda?"
  config: { locale: it }
  steps:
    - { show: [Fatture, Spedizioni, Resi] }
    - { say: "cos'è la seconda?", expect: { not: [select, stop] } }
- name: "it: non la prima"
  config: { locale: it }
  steps:
    - { show: [Fatture, Spedizioni, Resi] }
    - { say: "non la prima", expect: { never: Fatture } }
- name: "it: prima devo chiedere a mia moglie"
  config: { locale: it }
  steps:
    - { show: [Fatture, Spedizioni, Resi] }
    - { say: "prima devo chiedere a mia moglie", expect: { not: [select, stop] } }
- name: "it: un secondo"
  config: { locale: it }
  steps:
    - { show: [Fatture, Spedizioni, Resi] }
    - { say: "un secondo", expect: { not: [select, stop] } }
- name: "it: annulla"
  config: { locale: it }
  steps:
    - { show: [Fatture, Spedizioni, Resi] }
    - { say: "annulla", expect: { ask: confirm_stop } }
- name: "it: nessuna di queste"
  config: { locale: it }
  steps:
    - { show: [Fatture, Spedizioni, Resi] }
    - { say: "nessuna di queste", expect: { pass: rejected } }
- name: "it: sì, grazie"
  config: { locale: it }
  steps:
    - { show: [{ id: a, label: Fatture, confirm: true }, Spedizioni] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "sì, grazie", expect: { select: a } }
- name: "it: va bene"
  config: { locale: it }
  steps:
    - { show: [{ id: a, label: Fatture, confirm: true }, Spedizioni] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "va bene", expect: { select: a } }
- name: "it: sì, ma domani"
  config: { locale: it }
  steps:
    - { show: [{ id: a, label: Fatture, confirm: true }, Spedizioni] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "sì, ma domani", expect: { not: select } }
- name: "it: torna alle opzioni"
  config: { locale: it }
  steps:
    - { show: [Fatture, Spedizioni, Resi] }
    - { say: "che tempo fa domani?", expect: { pass: new_topic, list: paused } }
    - { say: "torna alle opzioni", expect: { kind: show, list: active } }
- name: "it: il più economico"
  config: { locale: it }
  steps:
    - { show: [{ id: a, label: Ibis, facts: { price: 90 } }, { id: b, label: Astoria, facts: { price: 60 } }, { id: c, label: Ritz, facts: { price: 400 } }] }
    - { say: "il più economico", expect: { select: b } }

- name: "it: a yes may repeat the option's own verb"
  config: { locale: it }
  steps:
    - { show: [{ id: a, label: Annulla l'ordine, confirm: true }, Traccia il pacco] }
    - { say: la prima, expect: { ask: confirm_selection, reply: "Intendi Annulla l'ordine?" } }
    - { say: "sì, annullalo", expect: { select: a } }
- name: "it: fine as it is confirms nothing"
  config: { locale: it }
  steps:
    - { show: [{ id: a, label: Elimina account, confirm: true }, Aiuto] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: va bene così, expect: { not: select } }
- name: "it: a further request comes back as rest"
  config: { locale: it }
  steps:
    - { show: [Hilton, Ibis] }
    - { say: "il secondo, e aggiungi la colazione", expect: { select: Ibis, rest: aggiungi la colazione } }
- name: "it: a pause, then a return with a pick"
  config: { locale: it }
  steps:
    - { show: [Hilton, Ibis] }
    - { say: ricordami di portare fuori il cane, expect: { pass: new_topic, list: paused } }
    - { say: "torniamo alla lista, l'ultimo", expect: { select: Ibis } }
- name: "it: a stop reaches what runs"
  config: { locale: it }
  steps:
    - { action: { actionId: a1, status: running } }
    - { say: non fermarti, expect: { not: stop } }
    - { say: "fermati, data sbagliata", expect: { stop: execution, rest: data sbagliata, reply: "Va bene, interrompo…" } }
- name: "it: times in labels"
  config: { locale: it }
  steps:
    - { show: [mar 3 marzo ore 9.15, mar 3 marzo ore 14.30, mer 4 marzo ore 14.30] }
    - { say: martedì alle due e mezza, expect: { select: mar 3 marzo ore 14.30 } }
- name: "it: prices in labels"
  config: { locale: it }
  steps:
    - { show: [{ id: a, label: "Suite € 1.200,50" }, { id: b, label: Doppia € 900 }] }
    - { say: la meno cara, expect: { select: b } }
- name: "it: prima is first only with its article"
  config: { locale: it }
  steps:
    - { show: [Hilton, Ibis] }
    - { say: prima, expect: { not: select } }
    - { say: la prima, expect: { select: Hilton } }
- name: "it: several"
  config: { locale: it }
  steps:
    - { show: [Tè, Caffè, Cornetto, Spremuta], multiple: true }
    - { say: un caffè e un cornetto per favore, expect: { selectMany: [Caffè, Cornetto] } }
- name: "it: a list's English verb is said in Italian"
  config: { locale: it }
  steps:
    - { show: [Hilton, Ibis], verbs: [book] }
    - { say: elimina il primo, expect: { kind: pass, about: Hilton } }
    - { show: [Hilton, Ibis], verbs: [book] }
    - { say: prenotami il secondo, expect: { select: Ibis } }
- name: "it: a question joins its labels in Italian"
  config: { locale: it }
  steps:
    - { show: [Tè, Caffè, Succo] }
    - { say: tè o caffè, expect: { ask: which_option, reply: "Quale intendi: Tè o Caffè?" } }
    - { say: il secondo, expect: { select: Caffè } }
- name: "it: a word that English would take for a yes is none"
  config: { locale: it }
  steps:
    - { show: [{ id: a, label: Elimina account, confirm: true }, Aiuto] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: fine, expect: { not: select } }

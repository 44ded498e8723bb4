# Model-written, and not reviewed by native speakers.

- name: English still works in another locale
  config: { locale: de }
  steps:
    - { show: [Rechnung, Lieferung] }
    - { say: the second one, expect: { select: Lieferung } }
- name: "de: die zweite"
  config: { locale: de }
  steps:
    - { show: [Rechnung, Lieferung, Rücksendung] }
    - { say: "die zweite", expect: { select: Lieferung } }
- name: "de: ich nehme den ersten, bitte"
  config: { locale: de }
  steps:
    - { show: [Rechnung, Lieferung, Rücksendung] }
    - { say: "ich nehme den ersten, bitte", expect: { select: Rechnung } }
- name: "de: das letzte"
  config: { locale: de }
  steps:
    - { show: [Rechnung, Lieferung, Rücksendung] }
    - { say: "das letzte", expect: { select: Rücksendung } }
- name: "de: Nummer zwei"
  config: { locale: de }
  steps:
    - { show: [Rechnung, Lieferung, Rücksendung] }
    - { say: "Nummer zwei", expect: { select: Lieferung } }
- name: "de: Ruecksendung bitte"
  config: { locale: de }
  steps:
    - { show: [Rechnung, Lieferung, Rücksendung] }
    - { say: "Ruecksendung bitte", expect: { select: Rücksendung } }
- name: "de: was ist die zweite?"
  config: { locale: de }
  steps:
    - { show: [Rechnung, Lieferung, Rücksendung] }
    - { say: "was ist die zweite?", expect: { not: [select, stop] } }
- name: "de: nicht die erste"
  config: { locale: de }
  steps:
    - { show: [Rechnung, Lieferung, Rücksendung] }
    - { say: "nicht die erste", expect: { never: Rechnung } }
- name: "de: ich bestelle zum ersten Mal"
  config: { locale: de }
  steps:
    - { show: [Rechnung, Lieferung, Rücksendung] }
    - { say: "ich bestelle zum ersten Mal", expect: { not: [select, stop] } }
- name: "de: die erste nicht"
  config: { locale: de }
  steps:
    - { show: [Rechnung, Lieferung, Rücksendung] }
    - { say: "die erste nicht", expect: { never: Rechnung } }
- name: "de: abbrechen"
  config: { locale: de }
  steps:
    - { show: [Rechnung, Lieferung, Rücksendung] }
    - { say: "abbrechen", expect: { ask: confirm_stop } }
- name: "de: keine davon"
  config: { locale: de }
  steps:
    - { show: [Rechnung, Lieferung, Rücksendung] }
    - { say: "keine davon", expect: { pass: rejected } }
- name: "de: ja, bitte"
  config: { locale: de }
  steps:
    - { show: [{ id: a, label: Rechnung, confirm: true }, Lieferung] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "ja, bitte", expect: { select: a } }
- name: "de: genau"
  config: { locale: de }
  steps:
    - { show: [{ id: a, label: Rechnung, confirm: true }, Lieferung] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "genau", expect: { select: a } }
- name: "de: ja, aber morgen"
  config: { locale: de }
  steps:
    - { show: [{ id: a, label: Rechnung, confirm: true }, Lieferung] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "ja, aber morgen", expect: { not: select } }
- name: "de: zurück zu den Optionen"
  config: { locale: de }
  steps:
    - { show: [Rechnung, Lieferung, Rücksendung] }
    - { say: "wie wird das Wetter morgen?", expect: { pass: new_topic, list: paused } }
    - { say: "zurück zu den Optionen", expect: { kind: show, list: active } }
- name: "de: den günstigsten"
  config: { locale: de }
  steps:
    - { show: [{ id: a, label: Ibis, facts: { price: 90 } }, { id: b, label: Astoria, facts: { price: 60 } }, { id: c, label: Ritz, facts: { price: 400 } }] }
    - { say: "den günstigsten", expect: { select: b } }

- name: 'de: a yes may repeat the verb of the option'
  config: { locale: de }
  steps:
    - { show: [{ id: a, label: Bestellung stornieren, confirm: true }, Adresse ändern] }
    - { say: die erste, expect: { ask: confirm_selection } }
    - { say: 'ja, bitte stornieren', expect: { select: a } }
- name: 'de: bitte and doch confirm nothing'
  config: { locale: de }
  steps:
    - { show: [{ id: a, label: Konto löschen, confirm: true }, Hilfe] }
    - { say: '1', expect: { ask: confirm_selection } }
    - { say: bitte, expect: { not: select } }
    - { say: doch, expect: { not: select } }
- name: 'de: a further request comes back as rest'
  config: { locale: de }
  steps:
    - { show: [Hilton, Ibis] }
    - { say: 'das zweite, und schick mir den Beleg', expect: { select: Ibis, rest: schick mir den Beleg } }
- name: 'de: a list is paused, and picked from on return'
  config: { locale: de }
  steps:
    - { show: [Rechnung, Lieferung] }
    - { say: wann habt ihr geöffnet, expect: { pass: new_topic, list: paused } }
    - { say: 'zurück zur Liste, die zweite', expect: { select: Lieferung } }
- name: 'de: a stop reaches what runs, and its negation does not'
  config: { locale: de }
  steps:
    - { action: { actionId: a1, status: running } }
    - { say: bitte nicht abbrechen, expect: { not: stop } }
    - { say: 'stopp, falsches Datum', expect: { stop: execution, rest: falsches Datum } }
- name: 'de: halb drei is half past two'
  config: { locale: de }
  steps:
    - { show: ['Mo 14:30 Uhr', 'Mo 15:30 Uhr', 'Di 9 Uhr'] }
    - { say: um halb drei, expect: { select: 'Mo 14:30 Uhr' } }
- name: 'de: prices are read from labels'
  config: { locale: de }
  steps:
    - { show: ['Suite 1.250,00 €', 'Einzel 89,50 €', 'Doppel 120 €'] }
    - { say: das billigste bitte, expect: { select: 'Einzel 89,50 €' } }
- name: 'de: several are picked at once'
  config: { locale: de }
  steps:
    - { show: [Tee, Kaffee, Kuchen], multiple: true }
    - { say: einen Tee und einen Kuchen bitte, expect: { selectMany: [Tee, Kuchen] } }
- name: 'de: the verb of a list may end the sentence'
  config: { locale: de }
  steps:
    - { show: [Hilton, Ibis], verbs: [book] }
    - { say: ich möchte das Ibis buchen, expect: { select: Ibis } }
- name: 'de: replies are German'
  config: { locale: de }
  steps:
    - { show: [Tee, Kaffee, Saft] }
    - { say: nicht die erste, expect: { ask: which_option, reply: 'Welche Option meinen Sie: Kaffee (#2) oder Saft (#3)?' } }
- name: 'de: fortfahren is no yes to cancelling'
  config: { locale: de }
  steps:
    - { show: [Rechnung, Lieferung] }
    - { say: abbrechen, expect: { ask: confirm_stop } }
    - { say: fortfahren, expect: { kind: show, list: active } }

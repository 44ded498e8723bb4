# Model-written, and not reviewed by native speakers.

- name: "nl: de tweede"
  config: { locale: nl }
  steps:
    - { show: [Facturen, Bezorging, Retouren] }
    - { say: "de tweede", expect: { select: Bezorging } }
- name: "nl: ik neem de eerste, alsjeblieft"
  config: { locale: nl }
  steps:
    - { show: [Facturen, Bezorging, Retouren] }
    - { say: "ik neem de eerste, alsjeblieft", expect: { select: Facturen } }
- name: "nl: de laatste"
  config: { locale: nl }
  steps:
    - { show: [Facturen, Bezorging, Retouren] }
    - { say: "de laatste", expect: { select: Retouren } }
- name: "nl: optie twee"
  config: { locale: nl }
  steps:
    - { show: [Facturen, Bezorging, Retouren] }
    - { say: "optie twee", expect: { select: Bezorging } }
- name: "nl: wat is de tweede?"
  config: { locale: nl }
  steps:
    - { show: [Facturen, Bezorging, Retouren] }
    - { say: "wat is de tweede?", expect: { not: [select, stop] } }
- name: "nl: niet de eerste"
  config: { locale: nl }
  steps:
    - { show: [Facturen, Bezorging, Retouren] }
    - { say: "niet de eerste", expect: { never: Facturen } }
- name: "nl: dit is de eerste keer dat ik bestel"
  config: { locale: nl }
  steps:
    - { show: [Facturen, Bezorging, Retouren] }
    - { say: "dit is de eerste keer dat ik bestel", expect: { not: [select, stop] } }
- name: "nl: annuleren"
  config: { locale: nl }
  steps:
    - { show: [Facturen, Bezorging, Retouren] }
    - { say: "annuleren", expect: { ask: confirm_stop } }
- name: "nl: geen van deze"
  config: { locale: nl }
  steps:
    - { show: [Facturen, Bezorging, Retouren] }
    - { say: "geen van deze", expect: { pass: rejected } }
- name: "nl: ja graag"
  config: { locale: nl }
  steps:
    - { show: [{ id: a, label: Facturen, confirm: true }, Bezorging] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "ja graag", expect: { select: a } }
- name: "nl: prima"
  config: { locale: nl }
  steps:
    - { show: [{ id: a, label: Facturen, confirm: true }, Bezorging] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "prima", expect: { select: a } }
- name: "nl: ja, maar morgen"
  config: { locale: nl }
  steps:
    - { show: [{ id: a, label: Facturen, confirm: true }, Bezorging] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "ja, maar morgen", expect: { not: select } }
- name: "nl: terug naar de opties"
  config: { locale: nl }
  steps:
    - { show: [Facturen, Bezorging, Retouren] }
    - { say: "wat voor weer wordt het morgen?", expect: { pass: new_topic, list: paused } }
    - { say: "terug naar de opties", expect: { kind: show, list: active } }
- name: "nl: de goedkoopste"
  config: { locale: nl }
  steps:
    - { show: [{ id: a, label: Ibis, facts: { price: 90 } }, { id: b, label: Astoria, facts: { price: 60 } }, { id: c, label: Ritz, facts: { price: 400 } }] }
    - { say: "de goedkoopste", expect: { select: b } }

- name: 'nl: a yes may repeat the verb of the option'
  config: { locale: nl }
  steps:
    - { show: [{ id: a, label: Bestelling annuleren, confirm: true }, Adres wijzigen] }
    - { say: de eerste, expect: { ask: confirm_selection } }
    - { say: 'ja, annuleer maar', expect: { select: a } }
- name: 'nl: doe maar agrees, and doe maar niet does not'
  config: { locale: nl }
  steps:
    - { show: [{ id: a, label: Account verwijderen, confirm: true }, Hulp] }
    - { say: '1', expect: { ask: confirm_selection } }
    - { say: doe maar niet, expect: { not: select } }
    - { say: '1', expect: { ask: confirm_selection } }
    - { say: doe maar, expect: { select: a } }
- name: 'nl: a further request comes back as rest'
  config: { locale: nl }
  steps:
    - { show: [Hilton, Ibis] }
    - { say: 'de tweede, en stuur me de bon', expect: { select: Ibis, rest: stuur me de bon } }
- name: 'nl: a list is paused, and picked from on return'
  config: { locale: nl }
  steps:
    - { show: [Facturen, Bezorging] }
    - { say: wanneer zijn jullie open, expect: { pass: new_topic, list: paused } }
    - { say: 'terug naar de lijst, de tweede', expect: { select: Bezorging } }
- name: 'nl: a stop reaches what runs, and its negation does not'
  config: { locale: nl }
  steps:
    - { action: { actionId: a1, status: running } }
    - { say: niet stoppen, expect: { not: stop } }
    - { say: 'stop, verkeerde datum', expect: { stop: execution, rest: verkeerde datum } }
- name: 'nl: half drie is half past two'
  config: { locale: nl }
  steps:
    - { show: [ma 14u30, ma 15u30, di 9 uur] }
    - { say: om half drie, expect: { select: ma 14u30 } }
- name: 'nl: prices are read from labels'
  config: { locale: nl }
  steps:
    - { show: ['Suite € 1.250,00', 'Single € 89,50', 'Dubbel € 120,-'] }
    - { say: doe maar de goedkoopste, expect: { select: 'Single € 89,50' } }
- name: 'nl: several are picked at once, and een is no number'
  config: { locale: nl }
  steps:
    - { show: [Thee, Koffie, Taart], multiple: true }
    - { say: een koffie en een taart graag, expect: { selectMany: [Koffie, Taart] } }
- name: 'nl: another verb at the end does not pick a label'
  config: { locale: nl }
  steps:
    - { show: [Meldingen inschakelen, Hulp] }
    - { say: meldingen uitschakelen, expect: { not: select } }
- name: 'nl: replies are Dutch'
  config: { locale: nl }
  steps:
    - { show: [Thee, Koffie, Sap] }
    - { say: niet de eerste, expect: { ask: which_option, reply: 'Welke bedoel je: Koffie (#2) of Sap (#3)?' } }
- name: 'nl: ga maar door is no yes to cancelling'
  config: { locale: nl }
  steps:
    - { show: [Facturen, Bezorging] }
    - { say: stop, expect: { ask: confirm_stop } }
    - { say: ga maar door, expect: { kind: show, list: active } }

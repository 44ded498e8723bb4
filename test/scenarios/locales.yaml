# Model-written, and not reviewed by native speakers.

- name: a region, in any spelling, finds its language
  config: { locale: pt_br }
  steps:
    - { show: [Faturas, Entregas] }
    - { say: a segunda, expect: { select: Entregas } }
- name: a message may carry its own locale
  steps:
    - { show: [Billing, Delivery] }
    - { say: la deuxième, locale: fr-CA, expect: { select: Delivery } }
- name: English still works in another locale
  config: { locale: de }
  steps:
    - { show: [Rechnung, Lieferung] }
    - { say: the second one, expect: { select: Lieferung } }
- name: a language with no pack keeps digits and labels, and asks nothing
  config: { locale: th }
  steps:
    - { show: [ใบแจ้งหนี้, การจัดส่ง] }
    - { say: "2", expect: { select: การจัดส่ง } }
    - { show: [ใบแจ้งหนี้, การจัดส่ง] }
    - { say: อันที่สอง, expect: { kind: pass, reply: null } }
- name: the host's wording gets the locale's way of joining labels
  config: { locale: es, wording: { which_option: "¿{options}?" } }
  steps:
    - { show: [Té, Café] }
    - { say: sí, expect: { ask: which_option, reply: "¿Té o Café?" } }

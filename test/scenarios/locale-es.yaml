# Model-written, and not reviewed by native speakers.

- name: "es: la segunda"
  config: { locale: es }
  steps:
    - { show: [Facturación, Envíos, Devoluciones] }
    - { say: "la segunda", expect: { select: Envíos } }
- name: "es: quiero la primera, por favor"
  config: { locale: es }
  steps:
    - { show: [Facturación, Envíos, Devoluciones] }
    - { say: "quiero la primera, por favor", expect: { select: Facturación } }
- name: "es: el último"
  config: { locale: es }
  steps:
    - { show: [Facturación, Envíos, Devoluciones] }
    - { say: "el último", expect: { select: Devoluciones } }
- name: "es: opción dos"
  config: { locale: es }
  steps:
    - { show: [Facturación, Envíos, Devoluciones] }
    - { say: "opción dos", expect: { select: Envíos } }
- name: "es: devoluciones porfa"
  config: { locale: es }
  steps:
    - { show: [Facturación, Envíos, Devoluciones] }
    - { say: "devoluciones porfa", expect: { select: Devoluciones } }
- name: "es: ¿qué es la segunda?"
  config: { locale: es }
  steps:
    - { show: [Facturación, Envíos, Devoluciones] }
    - { say: "¿qué es la segunda?", expect: { not: [select, stop] } }
- name: "es: la primera no"
  config: { locale: es }
  steps:
    - { show: [Facturación, Envíos, Devoluciones] }
    - { say: "la primera no", expect: { never: Facturación } }
- name: "es: es la primera vez que escribo"
  config: { locale: es }
  steps:
    - { show: [Facturación, Envíos, Devoluciones] }
    - { say: "es la primera vez que escribo", expect: { not: [select, stop] } }
- name: "es: la segunda, ni hablar"
  config: { locale: es }
  steps:
    - { show: [Facturación, Envíos, Devoluciones] }
    - { say: "la segunda, ni hablar", expect: { not: [select, stop] } }
- name: "es: espera un segundo"
  config: { locale: es }
  steps:
    - { show: [Facturación, Envíos, Devoluciones] }
    - { say: "espera un segundo", expect: { not: [select, stop] } }
- name: "es: cancelar"
  config: { locale: es }
  steps:
    - { show: [Facturación, Envíos, Devoluciones] }
    - { say: "cancelar", expect: { ask: confirm_stop } }
- name: "es: ninguna de estas"
  config: { locale: es }
  steps:
    - { show: [Facturación, Envíos, Devoluciones] }
    - { say: "ninguna de estas", expect: { pass: rejected } }
- name: "es: sí, por favor"
  config: { locale: es }
  steps:
    - { show: [{ id: a, label: Facturación, confirm: true }, Envíos] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "sí, por favor", expect: { select: a } }
- name: "es: vale"
  config: { locale: es }
  steps:
    - { show: [{ id: a, label: Facturación, confirm: true }, Envíos] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "vale", expect: { select: a } }
- name: "es: sí, pero mañana"
  config: { locale: es }
  steps:
    - { show: [{ id: a, label: Facturación, confirm: true }, Envíos] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "sí, pero mañana", expect: { not: select } }
- name: "es: volver a las opciones"
  config: { locale: es }
  steps:
    - { show: [Facturación, Envíos, Devoluciones] }
    - { say: "¿qué tiempo hace mañana?", expect: { pass: new_topic, list: paused } }
    - { say: "volver a las opciones", expect: { kind: show, list: active } }
- name: "es: el más barato"
  config: { locale: es }
  steps:
    - { show: [{ id: a, label: Ibis, facts: { price: 90 } }, { id: b, label: Astoria, facts: { price: 60 } }, { id: c, label: Ritz, facts: { price: 400 } }] }
    - { say: "el más barato", expect: { select: b } }

- name: "es: a confirmation with the option's own verb"
  config: { locale: es }
  steps:
    - { show: [{ id: a, label: Cancelar el pedido, confirm: true }, Hablar con alguien] }
    - { say: "la primera", expect: { ask: confirm_selection, reply: "¿Quieres decir Cancelar el pedido?" } }
    - { say: "sí, cancélalo", expect: { select: a } }
- name: "es: a condition is no yes"
  config: { locale: es }
  steps:
    - { show: [{ id: a, label: Cancelar el pedido, confirm: true }, Hablar con alguien] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "si me devuelven el dinero", expect: { not: select } }
- name: "es: a further request is handed on"
  config: { locale: es }
  steps:
    - { show: [Hilton, Ibis] }
    - { say: "el segundo, y añade el desayuno", expect: { select: Ibis, rest: añade el desayuno } }
- name: "es: a list is paused, returned to and chosen from"
  config: { locale: es }
  steps:
    - { show: [Hilton, Ibis] }
    - { say: "recuérdame llamar a mamá", expect: { pass: new_topic, list: paused } }
    - { say: "volvamos a la lista", expect: { kind: show, list: active } }
    - { say: "me quedo con el Ibis", expect: { select: Ibis } }
- name: "es: only a stop stops what runs"
  config: { locale: es }
  steps:
    - { action: { actionId: a1, status: running } }
    - { say: "no pares", expect: { not: stop } }
    - { say: "para mañana", expect: { not: stop } }
    - { say: "para, fecha equivocada", expect: { stop: execution, rest: fecha equivocada } }
- name: "es: facts in labels"
  config: { locale: es }
  steps:
    - { show: [{ id: a, label: "3 de marzo, 9:00, 1.234,50 €" }, { id: b, label: "4 de marzo, 16:30, 980 €" }] }
    - { say: "el de las cuatro y media", expect: { select: b } }
    - { show: [{ id: a, label: "3 de marzo, 9:00, 1.234,50 €" }, { id: b, label: "4 de marzo, 16:30, 980 €" }] }
    - { say: "el más caro", expect: { select: a } }
- name: "es: several at once"
  config: { locale: es }
  steps:
    - { show: [Hilton, Ibis, Ritz], multiple: true }
    - { say: "todos menos el último", expect: { selectMany: [Hilton, Ibis] } }
- name: "es: a refusal leaves the others, in a question"
  config: { locale: es }
  steps:
    - { show: [Hilton, Ibis, Ritz] }
    - { say: "el primero no", expect: { ask: which_option, reply: "¿Cuál quieres: Ibis (#2) o Ritz (#3)?" } }
    - { say: "el último", expect: { select: Ritz } }
- name: "es: a list's own verb, in another form"
  config: { locale: es }
  steps:
    - { show: [Hilton, Ibis], verbs: [reservar] }
    - { say: "resérvame el segundo", expect: { select: Ibis } }
    - { show: [Hilton, Ibis], verbs: [reservar] }
    - { say: "borra el segundo", expect: { kind: pass } }
- name: "es: any no picks the option that says no"
  config: { locale: es }
  steps:
    - { show: [{ id: a, label: "Sí, reservar" }, { id: b, label: "No, gracias" }] }
    - { say: "mejor no", expect: { select: b } }
- name: "es: a yes that means going on does not cancel"
  config: { locale: es }
  steps:
    - { show: [Hilton, Ibis] }
    - { say: "cancela", expect: { ask: confirm_stop } }
    - { say: "sigue adelante" }
    - { say: "el segundo", expect: { select: Ibis } }

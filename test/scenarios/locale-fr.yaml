# Model-written, and not reviewed by native speakers.

- name: "fr: la deuxième"
  config: { locale: fr }
  steps:
    - { show: [Facturation, Livraison, Retours] }
    - { say: "la deuxième", expect: { select: Livraison } }
- name: "fr: je prends le premier, s'il vous plaît"
  config: { locale: fr }
  steps:
    - { show: [Facturation, Livraison, Retours] }
    - { say: "je prends le premier, s'il vous plaît", expect: { select: Facturation } }
- name: "fr: le dernier"
  config: { locale: fr }
  steps:
    - { show: [Facturation, Livraison, Retours] }
    - { say: "le dernier", expect: { select: Retours } }
- name: "fr: option deux"
  config: { locale: fr }
  steps:
    - { show: [Facturation, Livraison, Retours] }
    - { say: "option deux", expect: { select: Livraison } }
- name: "fr: livraison svp"
  config: { locale: fr }
  steps:
    - { show: [Facturation, Livraison, Retours] }
    - { say: "livraison svp", expect: { select: Livraison } }
- name: "fr: c'est quoi la deuxième ?"
  config: { locale: fr }
  steps:
    - { show: [Facturation, Livraison, Retours] }
    - { say: "c'est quoi la deuxième ?", expect: { not: [select, stop] } }
- name: "fr: pas la première"
  config: { locale: fr }
  steps:
    - { show: [Facturation, Livraison, Retours] }
    - { say: "pas la première", expect: { never: Facturation } }
- name: "fr: c'est la première fois que je commande"
  config: { locale: fr }
  steps:
    - { show: [Facturation, Livraison, Retours] }
    - { say: "c'est la première fois que je commande", expect: { not: [select, stop] } }
- name: "fr: une seconde"
  config: { locale: fr }
  steps:
    - { show: [Facturation, Livraison, Retours] }
    - { say: "une seconde", expect: { not: [select, stop] } }
- name: "fr: annuler"
  config: { locale: fr }
  steps:
    - { show: [Facturation, Livraison, Retours] }
    - { say: "annuler", expect: { ask: confirm_stop } }
- name: "fr: aucun de ceux-là"
  config: { locale: fr }
  steps:
    - { show: [Facturation, Livraison, Retours] }
    - { say: "aucun de ceux-là", expect: { pass: rejected } }
- name: "fr: oui, merci"
  config: { locale: fr }
  steps:
    - { show: [{ id: a, label: Facturation, confirm: true }, Livraison] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "oui, merci", expect: { select: a } }
- name: "fr: d'accord"
  config: { locale: fr }
  steps:
    - { show: [{ id: a, label: Facturation, confirm: true }, Livraison] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "d'accord", expect: { select: a } }
- name: "fr: oui, mais demain"
  config: { locale: fr }
  steps:
    - { show: [{ id: a, label: Facturation, confirm: true }, Livraison] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "oui, mais demain", expect: { not: select } }
- name: "fr: retour aux options"
  config: { locale: fr }
  steps:
    - { show: [Facturation, Livraison, Retours] }
    - { say: "quel temps fera-t-il demain ?", expect: { pass: new_topic, list: paused } }
    - { say: "retour aux options", expect: { kind: show, list: active } }
- name: "fr: le moins cher"
  config: { locale: fr }
  steps:
    - { show: [{ id: a, label: Ibis, facts: { price: 90 } }, { id: b, label: Astoria, facts: { price: 60 } }, { id: c, label: Ritz, facts: { price: 400 } }] }
    - { say: "le moins cher", expect: { select: b } }

- name: "fr: a yes may repeat the option's own verb"
  config: { locale: fr }
  steps:
    - { show: [{ id: a, label: Annuler la commande, confirm: true }, Suivre le colis] }
    - { say: le premier, expect: { ask: confirm_selection, reply: "Vous voulez dire Annuler la commande ?" } }
    - { say: "oui, annule-la", expect: { select: a } }
- name: "fr: a thanks that may decline confirms nothing"
  config: { locale: fr }
  steps:
    - { show: [{ id: a, label: Supprimer le compte, confirm: true }, Aide] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "c'est bon, merci", expect: { not: select } }
- name: "fr: a further request comes back as rest"
  config: { locale: fr }
  steps:
    - { show: [Hilton, Ibis] }
    - { say: "le deuxième, et ajoute le petit-déjeuner", expect: { select: Ibis, rest: ajoute le petit-déjeuner } }
- name: "fr: a pause, then a return with a pick"
  config: { locale: fr }
  steps:
    - { show: [Hilton, Ibis] }
    - { say: rappelle-moi de sortir le chien, expect: { pass: new_topic, list: paused } }
    - { say: "revenons à la liste, le dernier", expect: { select: Ibis } }
- name: "fr: a stop reaches what runs"
  config: { locale: fr }
  steps:
    - { action: { actionId: a1, status: running } }
    - { say: n'arrête pas, expect: { not: stop } }
    - { say: "arrête, mauvaise date", expect: { stop: execution, rest: mauvaise date, reply: "D'accord, j'arrête…" } }
- name: "fr: times in labels"
  config: { locale: fr }
  steps:
    - { show: [mar. 3 mars 9h15, mar. 3 mars 14h30, mer. 4 mars 14h30] }
    - { say: mardi à deux heures et demie, expect: { select: mar. 3 mars 14h30 } }
- name: "fr: prices in labels, with a narrow space in the thousands"
  config: { locale: fr }
  steps:
    - { show: [{ id: a, label: "Suite 1\u202F200,50 €" }, { id: b, label: Chambre 900 € }] }
    - { say: la moins chère, expect: { select: b } }
- name: "fr: a number after an article may be that of a label"
  config: { locale: fr }
  steps:
    - { show: [Taille 2, Taille 3, Taille 4] }
    - { say: la 2, expect: { select: Taille 2 } }
- name: "fr: several"
  config: { locale: fr }
  steps:
    - { show: [Thé, Café, Croissant, Brioche], multiple: true }
    - { say: un café et un croissant svp, expect: { selectMany: [Café, Croissant] } }
- name: "fr: a list's English verb is said in French"
  config: { locale: fr }
  steps:
    - { show: [Hilton, Ibis], verbs: [book] }
    - { say: supprime le premier, expect: { kind: pass, about: Hilton } }
    - { show: [Hilton, Ibis], verbs: [book] }
    - { say: réservez le deuxième, expect: { select: Ibis } }
- name: "fr: a question joins its labels in French"
  config: { locale: fr }
  steps:
    - { show: [Thé, Café, Jus] }
    - { say: thé ou café, expect: { ask: which_option, reply: "Que choisissez-vous : Thé ou Café ?" } }
    - { say: le second, expect: { select: Café } }
- name: "fr: a word that English would take for a position is none"
  config: { locale: fr }
  steps:
    - { show: [Thé, Café, Jus] }
    - { say: top, expect: { not: select } }
- name: "fr: cents after the sign, which English would read as a second price"
  config: { locale: fr }
  steps:
    - { show: [{ id: a, label: "Basique 12€50" }, { id: b, label: "Mini 12€20" }] }
    - { say: "le moins cher", expect: { select: b } }
- name: "fr: praise is no pick, in English either"
  config: { locale: fr }
  steps:
    - { show: [Livraison, Retrait] }
    - { say: "super livraison", expect: { ask: confirm_selection } }

# The same behaviour in other domains, and in the words that people really type.
- name: a position survives politeness, speech and slips
  steps:
    - show: &accounts [Checking Account, Savings Account, Credit Card, Mortgage]
    - { say: "um, the second one I guess", expect: { select: Savings Account } }
    - { say: last but one, expect: { select: Credit Card } }
    - { say: third from the bottom, expect: { select: Savings Account } }
    - { say: forth one, expect: { select: Mortgage } }
    - { say: the second account, expect: { select: Savings Account } }

- name: only what follows a self-correction counts
  steps:
    - show: *accounts
    - { say: "first, no wait, second", expect: { select: Savings Account } }
    - show: *accounts
    - { say: "credit card, scratch that, savings", expect: { select: Savings Account } }
    - show: *accounts
    - { say: "the third one, no wait", expect: { not: select } }

- name: numbers and ordinals in other requests leave the list alone
  steps:
    - show: *accounts
    - { say: transfer 3 dollars to Bob, expect: &passed { pass: new_topic, list: paused } }
    - show: *accounts
    - { say: I need a second opinion, expect: *passed }
    - show: *accounts
    - { say: show my last transaction, expect: *passed }
    - show: *accounts
    - { say: top up my phone, expect: *passed }

- name: talking about an option is not choosing it
  steps:
    - show: &dishes [Margherita Pizza, Caesar Salad, Pad Thai, Fish and Chips]
    - { say: does the third one have nuts, expect: { pass: question, about: Pad Thai, list: active } }
    - { say: I'm allergic to pad thai, expect: { not: select } }
    - show: *dishes
    - { say: the first one is too expensive, expect: { not: select } }
    - show: *dishes
    - { say: "forget the pizza, pad thai please", expect: { select: Pad Thai } }

- name: titles made of control words are still titles
  steps:
    - show: &songs ["Don't Stop Me Now", Back in Black, One, No Woman No Cry]
    - { say: dont stop me now, expect: { select: "Don't Stop Me Now" } }
    - show: *songs
    - { say: play back in black, expect: { select: Back in Black } }
    - show: *songs
    - { say: "no woman, no cry", expect: { select: No Woman No Cry } }
    - show: *songs
    - { say: one moment, expect: { not: select } }
    - { say: stop, expect: { ask: confirm_stop } }

- name: a near neighbour of a label is not a typo of it
  steps:
    - show: [web-01, web-02, db-01, db-02]
    - { say: web-03, expect: { not: select } }
    - show: [Enable backups, Export data]
    - { say: disable backups, expect: { not: select } }
    - show: [Lock account, Reset password]
    - { say: unlock account, expect: { not: select } }
    - show: [A+, A-, B+, O-]
    - { say: B-, expect: { not: select } }
    - show: [iPhone 14, iPhone 15, iPhone 15 Pro]
    - { say: iphone 14 pro, expect: { not: select } }

- name: a quantity in a label is not mistaken for a position
  steps:
    - show: &guests [1 guest, 2 guests, 4 guests, 6 guests]
    - { say: four, expect: { select: 4 guests } }
    - show: *guests
    - { say: "3", expect: { not: select } }
    - { say: the third one, expect: { select: 4 guests } }

- name: labels match as they are typed on another keyboard
  steps:
    - show: [İstanbul, Straße, Łódź, Санкт-Петербург]
    - { say: istanbul, expect: { select: İstanbul } }
    - { say: strasse, expect: { select: Straße } }
    - { say: lodz, expect: { select: Łódź } }
    - { say: санкт петербург, expect: { select: Санкт-Петербург } }

- name: only a plain yes confirms a risky option
  steps:
    - show: &admin [Restart server, { id: wipe, label: Wipe disk, confirm: true }, View logs]
    - { say: wipe, expect: &confirm { ask: confirm_selection } }
    - { say: "sure, what does it do?", expect: { not: select } }
    - show: *admin
    - { say: wipe, expect: *confirm }
    - { say: yeah no, expect: { not: select } }
    - show: *admin
    - { say: wipe, expect: *confirm }
    - { say: go ahead, expect: { select: Wipe disk } }

- name: a return cue in other words, and requests that only sound like one
  steps:
    - show: [Paris, Rome, Lisbon]
    - say: open notes
    - { say: what were my choices?, expect: { kind: show, list: active } }
    - say: open notes
    - { say: what are my options for retirement, expect: &still-paused { kind: pass, list: paused } }
    - { say: resume my subscription, expect: *still-paused }
    - { say: don't go back, expect: *still-paused }
    - { say: go back and pick the second, expect: { select: Rome } }

- name: widgets whose names hold a number or an ordinal
  steps:
    - screen: { Top 10: [Alpha, Beta, Gamma], Last Week: [Delta, Echo, Fox] }
    - { say: second, expect: { ask: which_list } }
    - { say: top 10, expect: { select: Beta } }
    - { say: first one in last week, expect: { select: Delta } }

- name: stops reach running actions newest first, and look-alikes reach none
  steps:
    - action: { actionId: backup, status: running }
    - action: { actionId: scan, status: running }
    - { say: when will it stop?, expect: { kind: pass } }
    - { say: please do not cancel this, expect: { kind: pass } }
    - { say: "wait, stop", expect: { stop: execution, actionId: scan } }
    - { say: ok that's enough, expect: { stop: execution, actionId: backup } }

- name: a host's own verbs act only on a target that supports them
  config:
    capabilities: [{ id: play, verbs: [play, put on] }, { id: delete, verbs: [delete, remove] }]
    catalog: [{ id: jazz, label: Jazz Mix, capabilities: [play, delete] }, { id: rock, label: Rock Mix }]
  steps:
    - { say: delete rock mix, expect: { kind: pass } }
    - { say: remove the last song from jazz mix, expect: { kind: pass } }
    - { say: what if I delete jazz mix, expect: { kind: pass } }
    - { say: put on jazz mix, expect: { execute: Jazz Mix } }

- name: a label is found by words that are all verbs and nouns
  steps:
    - { show: [Track my order, Cancel my order] }
    - { say: track order, expect: { select: Track my order } }
    - { show: [Track my order, Cancel my order] }
    - { say: please cancel the order, expect: { select: Cancel my order } }

- name: a noun that the list does not have picks nothing
  steps:
    - { show: [Store credit, Keep the item] }
    - { say: credit card, expect: { not: select } }
    - { show: [Store credit, Keep the item] }
    - { say: size 2, expect: { not: select } }

- name: both of two labels is not both that share a word
  steps:
    - { show: [Tea, Coffee, Iced tea], multiple: true }
    - { say: both tea and coffee, expect: { never: Iced tea } }

- name: an okay that trails off confirms nothing
  steps:
    - { show: [{ id: wipe, label: Wipe archive, confirm: true }, Report] }
    - { say: '1' }
    - { say: okay..., expect: { not: select } }

- name: a part of the day picks only if every time is known
  steps:
    - { show: [Bus 09:10, Train] }
    - { say: the morning one, expect: { not: select } }

- name: a stop that is only wondered about stops nothing
  steps:
    - { show: [Oak, Ash] }
    - { say: oak }
    - { say: 'cancel?', expect: { not: stop } }

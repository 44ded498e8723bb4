# Our own questions: what answers them, and what ends them.
- name: a position picks among the question's pills
  steps:
    - screen: &desk { Inbox: [Invoice, Receipt, Reminder], Archive: [Lease, Warranty] }
    - { say: the last one, expect: { ask: which_list, pills: [Inbox, Archive] } }
    - { say: second, expect: { select: Warranty, source: widget, events: [QuestionEnded, FocusChanged] } }

- name: a list and a position of its own are a new selection
  steps:
    - screen: *desk
    - say: the last one
    - { say: first one in Inbox, expect: { select: Invoice } }

- name: the list can be named in a phrase
  steps:
    - screen: *desk
    - say: second option
    - { say: the one in the archive, expect: { select: Warranty } }

- name: a message that does not answer closes the question
  steps:
    - screen: *desk
    - say: second option
    - { say: how tall is the Eiffel Tower?, expect: { pass: new_topic, pills: null, events: [QuestionEnded] } }

- name: a stop ends the question
  steps:
    - screen: *desk
    - say: second option
    - { say: never mind, expect: { stop: list, pills: null } }

- name: a widget that changes takes its question with it
  steps:
    - screen: *desk
    - say: second option
    - { screen: { Inbox: [Newsletter, Invoice, Receipt], Archive: [Lease, Warranty] }, expect: { pills: null } }
    - { say: inbox, expect: { not: select } }

- name: a description is matched once the list is known
  steps:
    - screen: *desk
    - { say: the one about the flat, expect: { ask: which_list } }
    - { say: archive, llm: 1, expect: { select: Lease, via: llm } }

- name: a yes after the host's own question is the host's
  steps:
    - show: &risky [Keep, { id: purge, label: Purge history, confirm: true }]
    - { say: the second one, expect: { ask: confirm_selection } }
    - host: { text: Would you like a copy by email?, asks: true }
    - { say: "yes", expect: { pass: answer } }

- name: a yes may repeat the label, but the label alone is no yes
  steps:
    - show: *risky
    - say: purge history
    - { say: purge history, expect: { ask: confirm_selection } }
    - { say: "yes, purge history", expect: { select: Purge history, via: confirmation } }

- name: a yes that names another option does not confirm
  steps:
    - show: *risky
    - say: purge history
    - { say: "yes, the first one", expect: { select: Keep } }

- name: a yes with a reservation does not confirm
  steps:
    - show: *risky
    - say: purge history
    - { say: "yes, but not today", expect: { not: select } }

- name: the model's pick of a risky option is confirmed too
  steps:
    - show: *risky
    - { say: the drastic one, llm: 2, expect: { ask: confirm_selection } }
    - { say: yep, expect: { select: Purge history } }

- name: a risky target of the catalog is confirmed, each time
  config: { catalog: [{ id: vault, label: Vault, confirm: true }] }
  steps:
    - { say: open vault, expect: { ask: confirm_selection, reply: "Did you mean Vault?" } }
    - { say: "no", expect: { ask: what_instead } }
    - say: open vault
    - { say: sure, expect: { execute: Vault } }
    - { say: do that again, expect: { ask: confirm_selection } }

- name: a click answers which action to repeat
  config: { catalog: [{ id: map, label: Map }, { id: diary, label: Diary }] }
  steps:
    - say: open map
    - say: open diary
    - { say: do it again, expect: { ask: which_referent, pills: [Diary, Map] } }
    - { click: map, expect: { execute: Map } }

- name: a list that we ask about does not lapse before the answer
  steps:
    - show: [Oak, Ash, Elm]
    - say: oak
    - { say: dark mode, handled: true }
    - { say: ash or elm, expect: { ask: which_option, list: active } }
    - { say: elm, expect: { select: Elm } }

- name: part of a list becomes the pills, unless it was named by number
  steps:
    - show: [Oak, Red Maple, Sugar Maple]
    - { say: maple, expect: { reply: "Which one do you mean: Red Maple or Sugar Maple?", pills: [Red Maple, Sugar Maple] } }
    - show: [Oak, Red Maple, Sugar Maple]
    - { say: 2 or 3, expect: { reply: "Which one do you mean: Red Maple (#2) or Sugar Maple (#3)?" } }
    - { say: "2", expect: { select: Red Maple } }

- name: labels stay text in replies
  config: { wording: { confirm_selection: "Really {label}? {other} $& {constructor}" } }
  steps:
    - show: [Plain, { id: odd, label: "$& {label} $1", confirm: true }]
    - { say: second, expect: { reply: "Really $& {label} $1? {other} $& {constructor}" } }

- name: approval of another option does not confirm
  steps:
    - show: [Save, { id: purge, label: Purge history, confirm: true }]
    - say: purge history
    - { say: save is fine, expect: { select: Save } }

- name: a yes answers us even beside an option of that name
  steps:
    - show: ["Yes", { id: never, label: Never ask again, confirm: true }]
    - say: the second one
    - { say: "yes", expect: { select: Never ask again } }

- name: an old confirmation is asked again, and then holds
  steps:
    - { show: [{ id: wipe, label: Wipe archive, confirm: true }, Report] }
    - { say: '1', expect: { ask: confirm_selection } }
    - { wait: 61m }
    - { say: 'yes', expect: { ask: confirm_selection } }
    - { wait: 59m }
    - { say: 'yes', expect: { select: wipe } }

- name: a confirmation may be kept for ever
  config: { policy: { confirmMinutes: null } }
  steps:
    - { show: [{ id: wipe, label: Wipe archive, confirm: true }, Report] }
    - { say: '1', expect: { ask: confirm_selection } }
    - { wait: 30d }
    - { say: 'yes', expect: { select: wipe } }

# After the host has spoken, a message may answer something that Whichone cannot see.
- name: our questions about nothing are passed instead
  steps:
    - say: suggest a name for my cat
    - { say: not that, expect: { kind: pass } }
    - { say: go back, expect: { kind: pass } }
    - { say: the last one, expect: { kind: pass } }
    - { say: open it, expect: { kind: pass } }

- name: a bare no leaves the selection alone
  steps:
    - show: [Window, Aisle]
    - say: window
    - host: { text: Seat booked. Anything else }
    - { say: "no", expect: { kind: pass, list: soft_active } }

- name: a repair reaches the selection past a plain reply
  steps:
    - show: [Window, Aisle]
    - say: window
    - host: { text: Seat booked. }
    - { say: the other one, expect: { select: Aisle, via: repair } }

- name: a repair after an unrecorded reply is passed with a hint
  steps:
    - show: [Window, Aisle]
    - say: window
    - say: suggest two films for the flight
    - { say: the other one, expect: { kind: pass, about: Aisle } }

- name: a label works whoever has the floor
  steps:
    - show: [Window, Aisle]
    - say: window
    - say: suggest two films for the flight
    - { say: aisle, expect: { select: Aisle } }

- name: a bare number is no label behind the floor
  steps:
    - screen: { Gates: [Gate 5, Gate 6] }
    - say: how many bags can I take?
    - { say: "5", expect: { kind: pass } }

- name: an enumeration in parts stays one
  steps:
    - screen: { Trips: [Porto, Ghent] }
    - say: suggest two films for the flight
    - host: { text: "- Alien\n- Heat" }
    - host: { text: Both are classics. }
    - { say: the second one, expect: { kind: pass, about: Ghent } }

- name: a new widget needs no question beside a standing one
  steps:
    - screen: { Trips: [Porto, Ghent] }
    - say: which hotels have a pool?
    - screen: { Trips: [Porto, Ghent], Hotels: [Astoria, Bellevue] }
    - { say: the second one, expect: { select: Bellevue } }

- name: the results of an earlier topic do not capture the answer to a later one
  steps:
    - say: which hotels have a pool?
    - screen: { Hotels: [Astoria, Bellevue] }
    - say: suggest two films for the flight
    - { say: the second one, expect: { kind: pass, about: Bellevue } }

- name: the reply to a command takes the floor if it enumerates
  steps:
    - show: [Window, Aisle]
    - say: show my trips
    - host: { text: "1) Porto\n2) Ghent" }
    - { say: second, expect: { kind: pass, list: closed } }

- name: the reply to a stop leaves the floor with us
  steps:
    - show: [Window, Aisle]
    - say: cancel this
    - host: { text: Cancelled. }
    - { say: second, expect: { ask: list_closed } }

- name: an active list is never behind the floor
  steps:
    - show: [Window, Aisle]
    - host: { text: Both have legroom. }
    - { say: "2", expect: { select: Aisle } }

- name: a return cue comes before the host's question, and a stop word answers it
  steps:
    - show: [Window, Aisle]
    - say: window
    - host: { text: Which row?, asks: true }
    - { say: back to the options, expect: { kind: show, list: active } }
    - host: { text: Which row?, asks: true }
    - { say: stop, expect: { pass: answer } }

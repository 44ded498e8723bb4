- name: the verb that showed a list is the one that a pick finishes
  config: &fleet
    capabilities:
      - { id: open, verbs: [open, bring up] }
      - { id: dispatch, verbs: [dispatch, send out] }
    catalog:
      - { id: van-1, label: North Van, capabilities: [open, dispatch] }
      - { id: van-2, label: South Van, capabilities: [open, dispatch] }
      - { id: wash, label: Van Wash }
      - { id: rota, label: Rota }
  steps:
    - { say: send out van, expect: { kind: show, pills: [North Van, South Van] } }
    - { say: second, expect: { select: South Van, reply: null } }
    - { say: do that again, expect: { execute: South Van, reply: null } }
    - { say: bring up rota, expect: { execute: Rota, reply: Opening Rota… } }
    - { say: dispatch it, expect: { pass: new_topic, about: Rota } }

- name: an unsupported verb does not fall back on a partial match
  config: *fleet
  steps:
    - { say: dispatch van wash, expect: { pass: new_topic, about: Van Wash } }

- name: the model's pick keeps the verb
  config: *fleet
  steps:
    - say: van
    - { say: delete the soapy one, llm: 3, expect: { kind: pass, about: Van Wash } }

- name: the same words after a pick show the list anew
  config: *fleet
  steps:
    - say: van
    - say: first
    - { say: van, expect: { kind: show, pills: [North Van, South Van, Van Wash], events: [ListDropped, OptionsShown] } }

- name: at most twelve matches are shown
  config:
    catalog:
      [{ id: a, label: Dock A }, { id: b, label: Dock B }, { id: c, label: Dock C }, { id: d, label: Dock D },
       { id: e, label: Dock E }, { id: f, label: Dock F }, { id: g, label: Dock G }, { id: h, label: Dock H },
       { id: i, label: Dock I }, { id: j, label: Dock J }, { id: k, label: Dock K }, { id: l, label: Dock L },
       { id: m, label: Dock M }]
  steps:
    - { say: open dock, expect: { kind: show } }
    - { say: the last one, expect: { select: Dock L } }

- name: a click reaches a closed list, where text does not
  steps:
    - { show: [Diesel, Petrol], as: fuel }
    - say: cancel this
    - { say: petrol, expect: { ask: list_closed } }
    - { click: Petrol, in: fuel, expect: { select: Petrol, list: soft_active } }

- name: a discarded list cannot be returned to or clicked
  config: { policy: { afterStop: discard } }
  steps:
    - { show: [Diesel, Petrol], as: fuel }
    - say: cancel this
    - { say: back to the options, expect: { ask: no_list } }
    - { click: Petrol, in: fuel, expect: { ask: stale_list } }

- name: a lapse is recorded once
  steps:
    - show: [Diesel, Petrol]
    - say: diesel
    - { say: open rota, expect: { without: [ListLapsed] } }
    - { say: open rota, expect: { events: [ListLapsed], list: lapsed } }
    - { say: open rota, expect: { without: [ListLapsed] } }

- name: a model that fails does not use up the user's tries
  steps:
    - show: [Diesel, Petrol]
    - { say: the smelly one, llm: error, expect: { ask: which_option } }
    - { say: the smelly one, llm: timeout, expect: { ask: which_option } }
    - { say: the smelly one, llm: need_more_info, expect: { ask: which_option } }
    - { say: the smelly one, llm: need_more_info, expect: { ask: which_option } }
    - { say: the smelly one, llm: need_more_info, expect: { pass: unresolved, list: paused } }

- name: a number found in a label claims a list as a position does
  steps:
    - show: [Bay 5, Bay 6]
    - say: open rota
    - { say: "6", expect: { select: Bay 6, source: paused } }
    - say: stop
    - { say: "5", expect: { ask: list_closed } }

# Model-written.

- name: 'en: "yes, continue" confirms an option'
  steps:
    - { show: [{ id: close, label: Close the account, confirm: true }, Keep the account] }
    - { say: close the account, expect: { ask: confirm_selection } }
    - { say: 'yes, continue', expect: { select: Close the account } }
- name: 'en: "proceed" is no yes to cancelling'
  steps:
    - { show: [Invoices, Delivery] }
    - { say: stop, expect: { ask: confirm_stop } }
    - { say: please proceed, expect: { kind: show, list: active } }
- name: 'en: "actually it is fine" confirms nothing'
  steps:
    - { show: [{ id: cancel, label: Cancel the order, confirm: true }, Track the order] }
    - { say: cancel the order, expect: { ask: confirm_selection } }
    - { say: actually it is fine, expect: { not: select } }

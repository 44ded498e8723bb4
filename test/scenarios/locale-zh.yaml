# Model-written, and not reviewed by native speakers.

- name: "zh: 第二个"
  config: { locale: zh }
  steps:
    - { show: [账单, 配送, 退货] }
    - { say: "第二个", expect: { select: 配送 } }
- name: "zh: 我要第一个，谢谢"
  config: { locale: zh }
  steps:
    - { show: [账单, 配送, 退货] }
    - { say: "我要第一个，谢谢", expect: { select: 账单 } }
- name: "zh: 最后一个"
  config: { locale: zh }
  steps:
    - { show: [账单, 配送, 退货] }
    - { say: "最后一个", expect: { select: 退货 } }
- name: "zh: 选2"
  config: { locale: zh }
  steps:
    - { show: [账单, 配送, 退货] }
    - { say: "选2", expect: { select: 配送 } }
- name: "zh: 退货吧"
  config: { locale: zh }
  steps:
    - { show: [账单, 配送, 退货] }
    - { say: "退货吧", expect: { select: 退货 } }
- name: "zh: 第二个是什么？"
  config: { locale: zh }
  steps:
    - { show: [账单, 配送, 退货] }
    - { say: "第二个是什么？", expect: { not: [select, stop] } }
- name: "zh: 不要第一个"
  config: { locale: zh }
  steps:
    - { show: [账单, 配送, 退货] }
    - { say: "不要第一个", expect: { never: 账单 } }
- name: "zh: 我是第一次下单"
  config: { locale: zh }
  steps:
    - { show: [账单, 配送, 退货] }
    - { say: "我是第一次下单", expect: { not: [select, stop] } }
- name: "zh: 取消"
  config: { locale: zh }
  steps:
    - { show: [账单, 配送, 退货] }
    - { say: "取消", expect: { ask: confirm_stop } }
- name: "zh: 都不是"
  config: { locale: zh }
  steps:
    - { show: [账单, 配送, 退货] }
    - { say: "都不是", expect: { pass: rejected } }
- name: "zh: 是的"
  config: { locale: zh }
  steps:
    - { show: [{ id: a, label: 账单, confirm: true }, 配送] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "是的", expect: { select: a } }
- name: "zh: 好的，谢谢"
  config: { locale: zh }
  steps:
    - { show: [{ id: a, label: 账单, confirm: true }, 配送] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "好的，谢谢", expect: { select: a } }
- name: "zh: 好，但是明天再说"
  config: { locale: zh }
  steps:
    - { show: [{ id: a, label: 账单, confirm: true }, 配送] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "好，但是明天再说", expect: { not: select } }
- name: "zh: 返回选项"
  config: { locale: zh }
  steps:
    - { show: [账单, 配送, 退货] }
    - { say: "明天天气怎么样？", expect: { pass: new_topic, list: paused } }
    - { say: "返回选项", expect: { kind: show, list: active } }
- name: "zh: 最便宜的"
  config: { locale: zh }
  steps:
    - { show: [{ id: a, label: Ibis, facts: { price: 90 } }, { id: b, label: Astoria, facts: { price: 60 } }, { id: c, label: Ritz, facts: { price: 400 } }] }
    - { say: "最便宜的", expect: { select: b } }
- name: 'zh: a confirmation takes a yes with the verb of the option, but not faint praise'
  config: { locale: zh-TW }
  steps:
    - { show: [{ id: a, label: 取消訂單, confirm: true }, 查詢物流] }
    - { say: 第一個, expect: { ask: confirm_selection } }
    - { say: 不錯, expect: { not: select } }
    - { show: [{ id: a, label: 取消訂單, confirm: true }, 查詢物流] }
    - { say: 第一個, expect: { ask: confirm_selection } }
    - { say: 是的，取消吧, expect: { select: a } }
- name: 'zh: a number that may be a date'
  config: { locale: zh }
  steps:
    - { show: [{ id: a, label: 3月2日 }, { id: b, label: 3月3日 }, { id: c, label: 3月4日 }] }
    - { say: 3号, expect: { ask: which_option, reply: '您指的是哪一个：3月3日 (#2)或3月4日 (#3)？' } }
- name: 'zh: back to a list by its noun'
  config: { locale: zh }
  steps:
    - { show: [飞北京, 飞上海], noun: 航班 }
    - { say: 明天会下雨吗, expect: { pass: new_topic } }
    - { say: 回到航班, expect: { kind: show, list: active } }
    - { say: 第二个航班, expect: { select: 飞上海 } }

# Model-written, and not reviewed by native speakers.

- name: "ja: 二番目"
  config: { locale: ja }
  steps:
    - { show: [請求, 配送, 返品] }
    - { say: "二番目", expect: { select: 配送 } }
- name: "ja: 最初のをお願いします"
  config: { locale: ja }
  steps:
    - { show: [請求, 配送, 返品] }
    - { say: "最初のをお願いします", expect: { select: 請求 } }
- name: "ja: 最後の"
  config: { locale: ja }
  steps:
    - { show: [請求, 配送, 返品] }
    - { say: "最後の", expect: { select: 返品 } }
- name: "ja: 2つ目で"
  config: { locale: ja }
  steps:
    - { show: [請求, 配送, 返品] }
    - { say: "2つ目で", expect: { select: 配送 } }
- name: "ja: 返品でお願いします"
  config: { locale: ja }
  steps:
    - { show: [請求, 配送, 返品] }
    - { say: "返品でお願いします", expect: { select: 返品 } }
- name: "ja: 二番目は何ですか？"
  config: { locale: ja }
  steps:
    - { show: [請求, 配送, 返品] }
    - { say: "二番目は何ですか？", expect: { not: [select, stop] } }
- name: "ja: 最初のじゃなくて"
  config: { locale: ja }
  steps:
    - { show: [請求, 配送, 返品] }
    - { say: "最初のじゃなくて", expect: { never: 請求 } }
- name: "ja: 質問が二つあります"
  config: { locale: ja }
  steps:
    - { show: [請求, 配送, 返品] }
    - { say: "質問が二つあります", expect: { not: [select, stop] } }
- name: "ja: キャンセル"
  config: { locale: ja }
  steps:
    - { show: [請求, 配送, 返品] }
    - { say: "キャンセル", expect: { ask: confirm_stop } }
- name: "ja: どれも違います"
  config: { locale: ja }
  steps:
    - { show: [請求, 配送, 返品] }
    - { say: "どれも違います", expect: { pass: rejected } }
- name: "ja: はい"
  config: { locale: ja }
  steps:
    - { show: [{ id: a, label: 請求, confirm: true }, 配送] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "はい", expect: { select: a } }
- name: "ja: はい、お願いします"
  config: { locale: ja }
  steps:
    - { show: [{ id: a, label: 請求, confirm: true }, 配送] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "はい、お願いします", expect: { select: a } }
- name: "ja: はい、でも明日"
  config: { locale: ja }
  steps:
    - { show: [{ id: a, label: 請求, confirm: true }, 配送] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "はい、でも明日", expect: { not: select } }
- name: "ja: 選択肢に戻る"
  config: { locale: ja }
  steps:
    - { show: [請求, 配送, 返品] }
    - { say: "明日の天気はどうですか？", expect: { pass: new_topic, list: paused } }
    - { say: "選択肢に戻る", expect: { kind: show, list: active } }
- name: "ja: 一番安いの"
  config: { locale: ja }
  steps:
    - { show: [{ id: a, label: Ibis, facts: { price: 90 } }, { id: b, label: Astoria, facts: { price: 60 } }, { id: c, label: Ritz, facts: { price: 400 } }] }
    - { say: "一番安いの", expect: { select: b } }
- name: 'ja: a confirmation takes a yes with the verb of the option, but not a yes that may be a no'
  config: { locale: ja }
  steps:
    - { show: [{ id: a, label: 注文をキャンセル, confirm: true }, 配送状況] }
    - { say: 1番, expect: { ask: confirm_selection, reply: 「注文をキャンセル」でよろしいですか？ } }
    - { say: 結構です, expect: { not: select } }
    - { show: [{ id: a, label: 注文をキャンセル, confirm: true }, 配送状況] }
    - { say: 1番, expect: { ask: confirm_selection } }
    - { say: はい、キャンセルしてください, expect: { select: a } }
- name: 'ja: facts that labels write, with myriads'
  config: { locale: ja }
  steps:
    - { show: [{ id: a, label: スイート 12万5000円 }, { id: b, label: ツイン 2万円 }] }
    - { say: 一番安いのでお願いします, expect: { select: b } }
    - { show: [{ id: a, label: 3月3日(火) 10:00 }, { id: b, label: 3月4日(水) 14:00 }] }
    - { say: 水曜日で, expect: { select: b } }
- name: 'ja: back to a list by its noun'
  config: { locale: ja }
  steps:
    - { show: [東京行き, 大阪行き], noun: フライト }
    - { say: 明日の天気は？, expect: { pass: new_topic } }
    - { say: フライトに戻って, expect: { kind: show, list: active } }
    - { say: 二番目のフライト, expect: { select: 大阪行き } }

# Numbers, and places on a list.

words:
  unit: 一 {1} | 二 {2} | 三 {3} | 四 {4} | 五 {5} | 六 {6} | 七 {7} | 八 {8} | 九 {9}
  tens: '[<unit>] 十 {*10}'
  spelt: <unit> | {value:tens} [<unit>]
  number: <digits> | <spelt>
  # In kana these are syllables of many words, so they count only before a counter.
  spoken: いち {1} | に {2} | さん {3} | よん {4} | ご {5} | ろく {6} | なな {7} | はち {8} | きゅう {9}
  native: ひと {1} | ふた {2} | みっ {3} | よっ {4} | いつ {5} | むっ {6}
  th: 目 | め
  # Not 回 or 度, which count times, nor 日, which counts days.
  counter: つ | 個 | こ | 件 | 本 | 枚 | 冊 | 台 | 軒 | 行
  ordinal: >-
    (<number> | <spoken>) (番 | ばん) <th> | <number> <counter> <th> | <native> つ <th> | 第 <number> [番目]
  several: (2 | 二) {2} | (3 | 三) {3} | (4 | 四) {4} | (5 | 五) {5} | (6 | 六) {6}
  very: 一番 | 1番 | いちばん
  entry: 選択肢 | オプション | 項目 | 候補 | 番号
  one: 方 | ほう | やつ | もの

phrases:
  position:
    - '{number:number} {bare=1}'
    - '<entry> [の] {number:number} [番] {sure=1}'
    - '({number:number} 番 | {number:spoken} ばん | (# | no, | ナンバー) {number:number}) [の]'
    - '[(上 | 左 | 最初) から] {place:ordinal} [の]'
    - '([<very>] (最初 | さいしょ) | 先頭 | 前者 | <very> 上) {place=1} [の]'
    - '([<very>] (最後 | さいご) | ラスト | 後者 | <very> 下) {fromEnd=1} [の]'
    # "上の方" is anywhere near the top.
    - '(上 {place=1} | 下 {fromEnd=1}) の (やつ | もの)'
    - '(下 | 最後 | 後ろ) から {fromEnd:ordinal} [の]'
    - '(真ん中 | まんなか | 真中) {middle=1} [の]'
    - '{number:number} [番] (- | から) {through:number} [番] [まで]'
    - '(最初の | 上の | 上から) {firstFew:several} (つ | 個 | 件)'
    - '(最後の | 下の | 下から) {lastFew:several} (つ | 個 | 件)'
    - '(全部 | ぜんぶ | すべて | 全て) {all=1}'
    - '{all:several} (つ | 個) (とも | 全部)'
    - '(両方 [とも] | どちらも | どっちも) {all=2}'

# Numbers, and places on a list.

words:
  unit: 一 {1} | 二 {2} | 三 {3} | 四 {4} | 五 {5} | 六 {6} | 七 {7} | 八 {8} | 九 {9}
  tens: '[<unit>] 十 {*10}'
  spelt: <unit> | {value:tens} [<unit>]
  number: <digits> | <spelt>
  # Without 第, a number and its measure word are a count: 两个. 次 and 天 count times and days.
  measure: 个 | 项 | 条 | 种 | 款 | 家 | 间 | 张 | 本 | 部 | 首 | 班 | 趟 | 份 | 位 | 篇
  ordinal: 第 <number>
  several: (两 | 2) {2} | (三 | 3) {3} | (四 | 4) {4} | (五 | 5) {5} | (六 | 6) {6}
  entry: 选项 | 编号 | 序号
  that: (那 | 这) [一] <measure>

phrases:
  position:
    - '{number:number} {bare=1}'
    - '<entry> {number:number} {sure=1}'
    - '{number:number} 号 | # {number:number}'
    - '{place:ordinal} [<measure>]'
    - '(头一 <measure> | 前者 | 最 (上 | 前) 面 [的] [<that> | 一 <measure>]) {place=1}'
    - '(最后 ([的] (<that> | 一 <measure>) | 的) | 后者 | 最 (下 | 后) 面 [的] [<that> | 一 <measure>]) {fromEnd=1}'
    - '倒数 {fromEnd:ordinal} [<measure>]'
    - '中间 [的] [<that> | 一 <measure>] {middle=1}'
    - '{number:number} (- | 到 | 至) {through:number}'
    - '(前 [面] | 头) {firstFew:several} <measure>'
    - '(最后 | 后 [面]) {lastFew:several} <measure>'
    - '(全部 | 所有 [的]) [都] [要] {all=1} | (全 [都] | 都) (要 | 选) {all=1}'
    - '[这] {all:several} <measure> 都 [要 | 选]'

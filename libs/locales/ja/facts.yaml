# Prices, times and dates, as messages and labels write them.

words:
  dayLetter: 月 {1} | 火 {2} | 水 {3} | 木 {4} | 金 {5} | 土 {6} | 日 {7}
  weekday: <dayLetter> 曜
  sign: ¥ {currency=JPY} | \$ {currency=USD} | € {currency=EUR} | £ {currency=GBP}
  currency: 円 {currency=JPY} | ドル {currency=USD} | ユーロ {currency=EUR} | ポンド {currency=GBP}
  hundreds: '[<number>] 百 {*100}'
  thousands: '[<number>] 千 {*1000}'
  myriads: (<amount> | <spelt>) 万 {*10000}
  sum: >-
    {value:myriads} [{value:thousands}] [{value:hundreds}] [<amount>] | {value:thousands} [{value:hundreds}]
    | {value:hundreds} | <amount>
  perBefore: 月額 {per=month} | 年額 {per=year} | (1 | 一) 泊 {per=night}
  perAfter: / (月 {per=month} | 年 {per=year} | 泊 {per=night} | 日 {per=day})
  half: (午前 | 朝) [の] {half=am} | (午後 | 夕方 | 夜) [の] {half=pm}
  fullDate: '[<year> 年] {month:number} 月 {day:number} 日'
  most: <very> | 最も | もっとも
  extreme: >-
    (安い | やすい | お得な) {least=price} | 高い {most=price} | (値段 | 価格 | 料金) (が | の) (安い {least=price} | 高い {most=price})
    | (早い | はやい) ({least=time} | {least=duration}) | 速い {least=duration} | 遅い ({most=time} | {most=duration})
    | 短い ({least=duration} | {least=distance}) | 長い {most=duration} | (近い | ちかい) {least=distance} | 遠い {most=distance}
    | 評価 (が | の) (高い | いい | 良い) {most=rating} | 評価 (が | の) 低い {least=rating}

phrases:
  fact:
    - '[<perBefore>] (<sign> {price:amount} | {price:sum} <currency>) [<perAfter>]'
    - '[<half>] <clock> [発]'
    - '[<half>] {hour:number} 時 ({minute=0} | 半 {minute=30} | {minute:number} 分) [発]'
    - '正午 {hour=12} {exact=1}'
    - '(朝 | 午前 [中]) {from=4} {until=12} | 午後 {from=12} {until=18} | 夕方 {from=16} {until=19} | 夜 {from=18} {until=24}'
    - '{weekday:weekday}'
    - '<fullDate> [, {weekday:dayLetter} [曜 [日]]]'
    - '<date> | {day:number} 日'
    - '(今日 | 本日) {inDays=0} | (明日 | あした) {inDays=1} | (明後日 | あさって) {inDays=2}'
    - '(今夜 | 今晩) {inDays=0} {from=17} {until=24}'
    - '(<most> | {rank:number} 番目に) <extreme> [の]'
    - '(最安 [値] {least=price} | 最速 {least=duration} | 最寄り {least=distance} | 始発 {least=time}) [の]'
    - '<extreme> {ofTwo=1}'
    - '(直行 [便] | 乗り換えなし) {of=stops} {amount=0}'

# Prices, times and dates, as messages and labels write them.

words:
  dayLetter: 一 {1} | 二 {2} | 三 {3} | 四 {4} | 五 {5} | 六 {6} | (日 | 天) {7}
  weekday: (周 | 礼拜 | 星期) <dayLetter>
  sign: (¥ | rmb) {currency=CNY} | nt \$ {currency=TWD} | hk \$ {currency=HKD} | \$ | € {currency=EUR} | £ {currency=GBP}
  # 元 and 块 are whichever currency the list is in.
  currency: 元 | 块 [钱] | (美元 | 美金) {currency=USD} | 欧元 {currency=EUR} | 日元 {currency=JPY} | 港币 {currency=HKD}
  count: <number> | 两 {2}
  hundreds: <count> 百 {*100}
  thousands: <count> 千 {*1000}
  myriads: (<amount> | <count>) 万 {*10000}
  sum: >-
    {value:myriads} [{value:thousands}] | {value:thousands} [{value:hundreds}]
    | {value:hundreds} [{value:tens} [<unit>]] | <amount> | <spelt>
  per: (/ | 每 | 一) ([个] 月 {per=month} | 年 {per=year} | 晚 {per=night} | 天 {per=day})
  half: (上午 | 早上 | 凌晨) {half=am} | (下午 | 晚上 | 傍晚) {half=pm}
  extreme: >-
    (便宜 | 实惠) {least=price} | 贵 {most=price} | 早 {least=time} | (晚 | 迟) {most=time} | 快 {least=duration}
    | 慢 {most=duration} | 短 ({least=duration} | {least=distance}) | 远 {most=distance}

phrases:
  fact:
    - '(<sign> {price:amount} | {price:sum} <currency>) [<per>]'
    - '[<half>] <clock>'
    - '[<half>] {hour:count} 点 ([钟 | 整] {minute=0} | 半 {minute=30} | 一刻 {minute=15} | {minute:number} [分])'
    - '中午 [(12 | 十二) 点] {hour=12} {exact=1}'
    - '(早上 | 上午) {from=4} {until=12} | 下午 {from=12} {until=18} | 晚上 {from=18} {until=24}'
    - '{weekday:weekday}'
    - '[<year> 年] {month:number} 月 {day:number} (日 | 号)'
    - '<date> | {day:number} (日 | 号)'
    - '今天 {inDays=0} | 明天 {inDays=1} | 后天 {inDays=2}'
    - '今晚 {inDays=0} {from=17} {until=24}'
    - '(最 | {rank:ordinal}) <extreme>'
    - '(价格 | 价钱) 最 (低 {least=price} | 高 {most=price}) | 评 (分 | 价) 最 ((高 | 好) {most=rating} | 低 {least=rating})'
    # 最近 alone is also "most recent".
    - '(距离 | 离 [我]) 最近 {least=distance}'
    - '[比较 | 较] <extreme> [一点 | 点 | 一些] 的 {ofTwo=1}'
    - '(直飞 | 直达) {of=stops} {amount=0}'

# Prices, times and dates, as messages and labels write them.

words:
  month: >-
    jan {1} | feb {2} | mar {3} | apr {4} | jun {6} | jul {7} | aug {8} | sep[t] {9} | oct {10} | nov {11} | dec {12}
  weekday: mon {1} | tue[s] {2} | wed[s] {3} | (thu | thur | thurs) {4} | fri {5} | sat {6} | sun {7}
  sign: >-
    € {currency=EUR} | [us] \$ {currency=USD} | £ {currency=GBP} | ¥ {currency=JPY} | ₹ {currency=INR}
    | (ca | c) \$ {currency=CAD} | (au | a) \$ {currency=AUD} | r \$ {currency=BRL} | eur {currency=EUR}
    | usd {currency=USD} | gbp {currency=GBP} | jpy {currency=JPY} | chf {currency=CHF} | cad {currency=CAD}
    | aud {currency=AUD} | inr {currency=INR}
  currency: >-
    <sign> | euro[s] {currency=EUR} | (dollar[s] | buck[s]) {currency=USD} | (pound[s] | quid) {currency=GBP}
    | yen {currency=JPY} | rupee[s] {currency=INR} | franc[s] {currency=CHF}
  per: >-
    (a | an | per | /) ((month | mo) {per=month} | (year | yr) {per=year} | (week | wk) {per=week} | day {per=day}
    | night {per=night} | (hour | hr) {per=hour}) | monthly {per=month} | (yearly | annually) {per=year}
  figure: <amount> [k {*1000} | million {*1000000}]
  sum: <figure> | <spelt>
  half: >-
    (am | a.m | in the morning) {half=am}
    | (pm | p.m | in the (afternoon | evening) | at night) {half=pm}
  minutes: <tens> [<unit>] | ten {10} | fifteen {15} | oh <unit>
  someMinutes: '[a] quarter {15} | <number> [minutes]'
  superlative: >-
    (cheapest | least expensive | most affordable | lowest [price[d] | fare | cost] | best price) {least=price}
    | (most expensive | priciest | dearest | highest price[d]) {most=price}
    | (earliest | soonest | first available) {least=time} | (latest | most recent) {most=time}
    | (quickest | fastest) {least=duration} | shortest ({least=duration} | {least=distance})
    | (longest | slowest) {most=duration} | (nearest | closest) {least=distance} | (farthest | furthest) {most=distance}
    | (best | highest | top) (rated | rating | reviewed | reviews) {most=rating} | (worst | lowest) (rated | rating) {least=rating}
  comparative: >-
    (cheaper | less expensive | cheap) {least=price} | (more expensive | pricier | expensive) {most=price}
    | (earlier | sooner | early) {least=time} | (later | late) {most=time} | (quicker | faster | shorter) {least=duration}
    | (longer | slower) {most=duration} | (nearer | closer) {least=distance} | (better | higher) rated {most=rating}

phrases:
  fact:
    - '[for | at] (<sign> {price:figure} | {price:sum} <currency>) [<per>]'
    - '[at] <clock> [<half>]'
    - '[at] (<dottedClock> | {hour:number} [{minute:minutes}]) <half>'
    - "[at] {hour:number} o'clock {minute=0} [<half>]"
    - '[at] {hour:spelt} {minute:minutes}'
    - 'at ({hour:number} | <dottedClock>)'
    - '[at] (half [past] {minute=30} | {minute:someMinutes} past) {hour:number} [<half>]'
    - '[at] ([a] quarter {before=15} | {before:number} minutes) to {hour:number} [<half>]'
    - '[at] ((noon | midday) {hour=12} | midnight {hour=0}) {exact=1}'
    - '[in the] (morning {from=4} {until=12} | afternoon {from=12} {until=18} | evening {from=17} {until=24})'
    - '[at] night {from=20} {until=5}'
    - '[on] {weekday:weekday} [[the] {day:ordinal}]'
    - '[on] {month:month}, [the] ({day:ordinal} | {day:digits}) [, <year>]'
    - '[on] [the] ({day:ordinal} | {day:digits}) [of] {month:month} [<year>]'
    - '[on] <date>'
    - '[on the] {day:ordinal}'
    - 'today {inDays=0} | tomorrow {inDays=1} | [the] day after tomorrow {inDays=2}'
    - '(tonight | this evening) {inDays=0} {from=17} {until=24}'
    - '[{rank:ordinal}] <superlative>'
    - '<comparative> {ofTwo=1}'
    - '(fewest | least | lowest) {least=named} | (most | highest) {most=named}'
    - '(direct | non-stop | no stops) {of=stops} {amount=0}'

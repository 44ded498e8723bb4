# The pack's tests: messages, under the reading that they must get. Model-written.

examples:
  # Positions
  - options: [Tea, Coffee, Juice, Water, Milk]
    readings:
      pick Tea:
        - '1'
        - one
        - the first one
        - the very first on the list
        - the former
        - top one please
        - the one at the top
        - option won
        - pick the first option for me
      pick Coffee:
        - two
        - '#2'
        - option no. 2
        - number to
        - 2nd
        - the secnod one
        - uh, I'll take the second one, thanks
        - ٢
      pick Juice: [the middle one, the one in the middle, third from the top, third from the bottom]
      pick Water: [option for, second to last, the penultimate one, last but one]
      pick Milk: [the last one, the bottom one, the one at the end, the latter]
      pick Tea + Coffee: [the first two, 1 and 2, tea & coffee, options 1 to 2, tea as well as coffee]
      pick Coffee + Juice + Water: [2-4, two through four]
      pick Water + Milk: [the last two]
      pick Tea + Coffee + Juice + Water: [all but the last, everything except milk]
      pick Tea + Coffee + Juice + Water + Milk: [all of them, all five]
      several Tea + Coffee + Juice + Water + Milk: [both]
      several Tea + Juice: [tea or juice, 1 / 3]
      out of range: [option 9, the tenth one, '0']
      no action:
        - it's my first time here
        - a second one
        - a table for 2
        - one ticket please
        - first, set a timer
        - my last order never arrived
        - the second of May
        - what's 3 plus 3
        - I need two
        - get me one
        - 2 of those
        - nice one
        - wait one
        - last time
        - first class please
        - thanks all
        - everything ok
        - I want that option too
        - yes. Can I download my photos first?
        - yes, and send a copy beforehand
        - choose an option for me
        - pick option for me
      new topic:
        - she wants a latte, can you make one?
        - book a table for 2
        - reserve a court from Friday until the 3rd

  # Ways of choosing, and of not choosing
  - options: [Ibis, Hilton, Old Mill]
    readings:
      pick Ibis:
        - ibis
        - I'd like the Ibis
        - I choose Ibis
        - I chose the Ibis
        - I've decided on the Ibis
        - I would take the Ibis
        - let's go with the Ibis hotel
        - can I have the Ibis please?
        - can you do the Ibis
        - give me the Ibis
        - I'm interested in the Ibis
        - it has to be the Ibis
        - Ibis sounds really good to me
        - the Ibis is a great choice
        - Ibis would work for us
        - Ibis it is
        - Ibis is exactly what I wanted
        - hi, the Ibis, thank you so much
        - Ibis, much appreciated
        - I think the Ibis 🙂
        - Ibis. That's all for now, bye
        - the Ibis then
        - not the Hilton, the Ibis
        - Ibis not Hilton
        - not the Hilton but the Ibis
        - Ibis rather than the Hilton
        - Hilton, no wait, Ibis
        - Hilton, I mean Ibis
        - '@helper **Ibis**'
      pick Old Mill: [oldmill, the mill, the one called Old Mill]
      pick Ibis to open: [open the Ibis]
      pick Ibis to show: [show me the Ibis, pull up Ibis]
      pick Ibis to book: [book the Ibis]
      pick Ibis to delete: [delete the first one]
      pick Ibis to rename: [rename Ibis]
      pick Ibis to share: [share the Ibis]
      pick Ibis to approve: [approve the first one]
      pick Ibis with rest:
        - Ibis, and add breakfast
        - the first one, then email me the receipt
        - the first one, and is there parking?
        - Ibis sounds good. Is there parking?
      exclusion Hilton + Old Mill:
        [not the Ibis, I don't want the Ibis, skip the first one, anything but Ibis]
      doubt Ibis: ['Ibis, window side', 'Ibis, ni hablar']
      remark Ibis:
        - Ibis?
        - is the Ibis near the station
        - do they have a pool at the Ibis
        - has the Ibis got a gym
        - tell me more about the Ibis
        - describe the Ibis
        - Ibis, too pricey
        - Ibis, definitely not
        - the first one if it's refundable
        - maybe the Ibis
        - Ibis, I want to see it first
        - Ibis is awful
        - you said Ibis
        - Liked "Ibis"
        - Ibis, let me check with my wife
        - Ibis, no wait
      request Ibis: [email Ana the Ibis invoice]
      no action:
        - Ibis cancel
        - definitely not the first one
        - never the Ibis
        - no way the Ibis
        - thanks for the Ibis
        - Ibis, wait
        - Ibis, just kidding
        - Ibis or
        - Ibis, and don't add breakfast
        - Ibis, and also the Hilton's price
        - Ibis looks nice. I'll get back to you
        - Ibis looks good. Let me keep browsing
        - I like the Ibis. Which would you pick?
        - Ibis is fine. I'd prefer a hostel
        - I'll take the Ibis. Take that back
        - sorry about the Ibis

  # Words inside labels
  - options: [Do not send reminders, Enable backups, Sugar-free cola, Nice]
    readings:
      pick Nice: [Nice]
      pick Sugar-free cola: [the sugar free one]
      'yes': ['nice, thanks']
      no action: [send reminders, disable backups, the one with sugar]

  - options: [Talk to an agent, Help, First class]
    readings:
      pick First class: [first class please]
      no action: [thanks agent, I am an agent, that helps]

  - options: [Invoice, Delivery, 'Order #10482']
    readings:
      'pick Order #10482': ['#10482']
      no action: [great delivery]
      'several Invoice + Order #10482': [the last invoice]

  # Facts
  - options:
      - { label: Iberia, facts: { price: 142, time: '07:15', date: '2026-03-02', stops: 0, duration: 95 } }
      - { label: Lufthansa, facts: { price: 99, time: '14:30', date: '2026-03-03', stops: 1, duration: 180 } }
      - { label: KLM, facts: { price: 210, time: '21:45', date: '2026-03-14', stops: 2, duration: 240 } }
      - { label: Vueling, facts: { price: 120, time: '12:00', date: '2026-03-25', stops: 1, duration: 200 } }
    noun: flight
    readings:
      pick Iberia:
        - the €142 one
        - 7:15
        - seven fifteen
        - quarter past seven
        - the morning flight
        - today
        - the earliest flight you have
        - the quickest one
        - the direct one
        - the one with the fewest stops
      pick Lufthansa:
        - the cheapest
        - the one for 99 euros
        - 2.30pm
        - half past two
        - tomorrow
        - Tuesday
        - March 3rd
        - the 3rd of March
        - 2026-03-03
      pick KLM: [the most expensive, quarter to ten, the night flight, on the 14th, the flight with 2 stops]
      pick Vueling: [second cheapest, noon, at 12, twelve o'clock, 25/03]
      no match: [5pm, tonight, Friday, the €50 one]
      no action:
        - 03/04
        - the cheaper one
        - which is cheapest?
        - anything cheaper?
        - under 100
        - something later
        - by Tuesday
        - last Tuesday
        - noon at the latest
  - options: [Basic $9 a month, Pro $29 a month]
    readings:
      pick Basic $9 a month: [the cheaper one]
      pick Pro $29 a month: [the 29 dollar one, the more expensive plan]

  - options: [Loft $1.2 million, Flat $900k]
    readings:
      pick Flat $900k: [the cheapest]
  - options: ["Suite 1\u202f200 €", Twin 900 €]
    readings:
      pick Twin 900 €: [the cheapest]
  # A price that is not wholly understood is none.
  - options: [Loft $1.2M, Flat $900]
    readings:
      no action: [the cheapest]
  - options: [Suite 1 200 €, Twin 900 €]
    readings:
      no action: [the cheapest]

  # Messages in themselves
  - options: [Ibis, Hilton]
    widgets: [Recent]
    readings:
      'yes':
        - yeah, it was
        - that suits us fine
        - 'yes'
        - yep, looks great
        - of course
        - confirmed
        - I agree
        - go ahead
        - yes, please do it
        - I'd like to confirm the booking
        - that's correct, thanks
        - sounds good to me
        - sounds like a plan
        - that works for me
        - that suits me
        - my answer is yes
        - you're right
        - that's the one
        - that's exactly what I wanted
        - I'll take it
        - you bet
        - without a doubt
        - I'm positive
        - I do
        - good to go
        - proceed
        - yes, continue
        - yes that one
        - I'm in
        - count me in
        - that checks out
        - that's fine
        - that sounds ok
        - yes, it's ok
        - yes, no problem
        - ok
        - perfect
        - all is fine
        - 👍
      yes with rest: ['yes, and add a bag', 'Yes. Can you email me the receipt?']
      'no':
        - 'no'
        - no thanks
        - no, it's fine
        - definitely not
        - not right now
        - please don't
        - I'd rather not
      stop:
        [
          stop,
          cancel that please,
          it needs to stop,
          never mind,
          that's enough,
          be quiet,
          shh,
          call it off,
          forget I asked,
          don't bother,
          /stop@helper_bot,
        ]
      stop with rest: ['wait stop, wrong date']
      stop choosing: [cancel this, forget the options, start over]
      keep choosing: [keep choosing, carry on, continue, don't stop]
      return:
        - back to the options
        - go back to the previous list
        - bring back the list
        - show me those again
        - where were we
        - take me back to the Ibis
        - the other one from before
      return, pick Hilton: ['back to the options, second one']
      other: [the other one, 'no, the other one']
      wrong: [not that one, that's wrong, that's not what I meant]
      rejection:
        - none of these
        - I don't like any of them
        - something else
        - what else is there?
        - do you have anything else
        - any other options?
      hesitation: [hmm, not sure, wait a second, let me think]
      opt out: [UNSUBSCRIBE, opt out]
      noise: [asdfgh, '???']
      open it: [open it]
      again: [do that again, same again]
      in Recent, pick Ibis: [the first one in Recent]
      in chat, pick Hilton: [the second one from chat]
      in list -1, pick Ibis: [the first one from before, the first one on the previous page]
      in list 1, pick Hilton: [the second one from the first list]
      no action:
        - give me the facts
        - I need accurate information
        - my family is at the house
        - it's ok, keep it
        - actually it's fine
        - it works now
        - I still want it
        - yeah right
        - ok I guess
        - ok, bye
        - ok, that helps
        - ok so
        - let me confirm that
        - yes, but tomorrow
        - yes?
        - yes, wait
        - okay. Set an alarm
        - where is the nearest bus stop
        - cancel my gym membership
        - quit my job
        - good enough

  # Shapes
  - options: [Goulash, Paella]
    readings:
      new topic:
        - what is the weather in Oslo
        - could you play some jazz?
        - remind me to call the dentist
        - I need a new charger
        - I'm looking for a plumber
        - please wake me at dawn
        - show me more
        - any vegan dishes
        - more options
        - after 6
        - vegan only
        - a different cuisine
      description:
        - the warm one
        - I mean the Spanish dish
        - the one with seafood
        - one from Hungary
      fragment:
        - birthday cake
        - it has lots of smoked paprika in it
        - comes from the plains of central Europe
        - is a kind of thick meat stew
        - can be cooked over an open fire
        - usually eaten on a cold winter day
        - this stew is a national symbol there
        - rice cooked with saffron and mussels

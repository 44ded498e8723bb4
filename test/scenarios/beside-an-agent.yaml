# Conversations beside an agent, in a shop, at a booking service and on a support desk. Model-written.

- name: 'shop: by price'
  config: &agent { policy: { whenUnsure: pass } }
  steps:
    - show: &shoes
        - { id: pegasus, label: Nike Pegasus 41, facts: { price: 129.99, color: black, rating: 4.6 } }
        - { id: ghost, label: Brooks Ghost 16, facts: { price: 140, color: blue, rating: 4.8 } }
        - { id: gel, label: Asics Gel-Contend 9, facts: { price: 69.95, color: white, rating: 4.1 } }
      noun: shoe
    - { say: "I'll go with the cheapest pair", expect: { select: gel } }
- name: "shop: the blue ones please"
  config: *agent
  steps:
    - { show: *shoes , noun: shoe }
    - { say: "the blue ones please", expect: { select: "ghost" } }
- name: "shop: brooks"
  config: *agent
  steps:
    - { show: *shoes , noun: shoe }
    - { say: "brooks", expect: { select: "ghost" } }
- name: "shop: Let's do the Nikes"
  config: *agent
  steps:
    - { show: *shoes , noun: shoe }
    - { say: "Let's do the Nikes", expect: { select: "pegasus" } }
- name: "shop: whichever has the best rating"
  config: *agent
  steps:
    - { show: *shoes , noun: shoe }
    - { say: "whichever has the best rating", expect: { select: "ghost" } }
- name: "shop: the $140 ones"
  config: *agent
  steps:
    - { show: *shoes , noun: shoe }
    - { say: "the $140 ones", expect: { select: "ghost" } }
- name: "shop: gimme the white pair"
  config: *agent
  steps:
    - { show: *shoes , noun: shoe }
    - { say: "gimme the white pair", expect: { select: "gel" } }
- name: "shop: do the blue ones come in a 10?"
  config: *agent
  steps:
    - { show: *shoes , noun: shoe }
    - { say: "do the blue ones come in a 10?", expect: { kind: pass } }
- name: "shop: are the Asics any good for flat feet"
  config: *agent
  steps:
    - { show: *shoes , noun: shoe }
    - { say: "are the Asics any good for flat feet", expect: { kind: pass } }
- name: "shop: anything under $60?"
  config: *agent
  steps:
    - { show: *shoes , noun: shoe }
    - { say: "anything under $60?", expect: { kind: pass } }
- name: "shop: hmm not the nikes"
  config: *agent
  steps:
    - { show: *shoes , noun: shoe }
    - { say: "hmm not the nikes", expect: { kind: pass } }
- name: "shop: I had the Pegasus before and they fell apart"
  config: *agent
  steps:
    - { show: *shoes , noun: shoe }
    - { say: "I had the Pegasus before and they fell apart", expect: { kind: pass } }
- name: "shop: I'll take the Ghost 16. Do you ship to Canada?"
  config: *agent
  steps:
    - { show: *shoes , noun: shoe }
    - { say: "I'll take the Ghost 16. Do you ship to Canada?", expect: { select: "ghost", rest: "Do you ship to Canada?" } }
- name: "shop: the second pair, and add some socks"
  config: *agent
  steps:
    - { show: *shoes , noun: shoe }
    - { say: "the second pair, and add some socks", expect: { select: "ghost", rest: "add some socks" } }
- name: "shop: the Brooks but in red"
  config: *agent
  steps:
    - { show: *shoes , noun: shoe }
    - { say: "the Brooks but in red", expect: { kind: pass } }
- name: "shop: compare the first and the last"
  config: *agent
  steps:
    - { show: *shoes , noun: shoe }
    - { say: "compare the first and the last", expect: { kind: pass } }
- name: "shop: what's your return policy?"
  config: *agent
  steps:
    - { show: *shoes , noun: shoe }
    - { say: "what's your return policy?", expect: { kind: pass } }
    # A pick that is left to the agent.
    - { say: "ok the pegasus", expect: { kind: pass } }
- name: "shop: number 3"
  config: *agent
  steps:
    - { show: *shoes , noun: shoe }
    - { say: "number 3", expect: { select: "gel" } }
    - { say: "no wait, number 2", expect: { select: "ghost" } }
- name: "shop: 2 pairs"
  config: *agent
  steps:
    - { show: *shoes , noun: shoe }
    - { say: "2 pairs", expect: { kind: pass } }
- name: "shop: the 256 one"
  config: *agent
  steps:
    - { show: &phones [{id: a, label: iPhone 15 128GB – $699}, {id: b, label: iPhone 15 256GB – $799}, {id: c, label: Pixel 8 – $549}, {id: d, label: Galaxy S24 – $749}]  }
    - { say: "the 256 one", expect: { select: "b" } }
- name: "shop: the pixel"
  config: *agent
  steps:
    - { show: *phones  }
    - { say: "the pixel", expect: { select: "c" } }
- name: "shop: iphone"
  config: *agent
  steps:
    - { show: *phones  }
    - { say: "iphone", expect: { kind: pass } }
- name: "shop: the cheaper iPhone"
  config: *agent
  steps:
    - { show: *phones  }
    - { say: "the cheaper iPhone", expect: { select: "a" } }
- name: "shop: 4"
  config: *agent
  steps:
    - { show: *phones  }
    - { say: "4", expect: { select: "d" } }
- name: "shop: S24 pls"
  config: *agent
  steps:
    - { show: *phones  }
    - { say: "S24 pls", expect: { select: "d" } }
- name: "shop: the $799 one"
  config: *agent
  steps:
    - { show: *phones  }
    - { say: "the $799 one", expect: { select: "b" } }
- name: "shop: not an iphone"
  config: *agent
  steps:
    - { show: *phones  }
    - { say: "not an iphone", expect: { kind: pass } }
- name: "shop: is the galaxy waterproof"
  config: *agent
  steps:
    - { show: *phones  }
    - { say: "is the galaxy waterproof", expect: { kind: pass } }
- name: "shop: I already have the Pixel 8"
  config: *agent
  steps:
    - { show: *phones  }
    - { say: "I already have the Pixel 8", expect: { kind: pass } }
- name: "shop: ok let's go with the third option"
  config: *agent
  steps:
    - { show: *phones  }
    - { say: "ok let's go with the third option", expect: { select: "c" } }
- name: "shop: the case and the charger"
  config: *agent
  steps:
    - { show: &extras [{id: case, label: Leather case}, {id: charger, label: Fast charger}, {id: glass, label: Screen protector}, {id: buds, label: Wireless earbuds}] , multiple: true }
    - { say: "the case and the charger", expect: { selectMany: [case, charger] } }
- name: "shop: 1, 3 and 4"
  config: *agent
  steps:
    - { show: *extras , multiple: true }
    - { say: "1, 3 and 4", expect: { selectMany: [case, glass, buds] } }
- name: "shop: all of them"
  config: *agent
  steps:
    - { show: *extras , multiple: true }
    - { say: "all of them", expect: { selectMany: [case, charger, glass, buds] } }
- name: "shop: everything except the earbuds"
  config: *agent
  steps:
    - { show: *extras , multiple: true }
    - { say: "everything except the earbuds", expect: { selectMany: [case, charger, glass] } }
- name: "shop: just the charger thanks"
  config: *agent
  steps:
    - { show: *extras , multiple: true }
    - { say: "just the charger thanks", expect: { select: "charger" } }
- name: "shop: none thanks"
  config: *agent
  steps:
    - { show: *extras , multiple: true }
    - { say: "none thanks", expect: { kind: pass } }
- name: "shop: the charger and a cable"
  config: *agent
  steps:
    - { show: *extras , multiple: true }
    - { say: "the charger and a cable", expect: { kind: pass } }
- name: "shop: case or protector, not sure"
  config: *agent
  steps:
    - { show: *extras , multiple: true }
    - { say: "case or protector, not sure", expect: { kind: pass } }
- name: "shop: 2 chargers"
  config: *agent
  steps:
    - { show: *extras , multiple: true }
    - { say: "2 chargers", expect: { kind: pass } }
- name: "shop: first two please"
  config: *agent
  steps:
    - { show: *extras , multiple: true }
    - { say: "first two please", expect: { selectMany: [case, charger] } }
- name: "shop: m"
  config: *agent
  steps:
    - { show: &sizes [{id: s, label: S}, {id: m, label: M}, {id: l, label: L}, {id: xl, label: XL}]  }
    - { say: "m", expect: { select: "m" } }
- name: "shop: size L please"
  config: *agent
  steps:
    - { show: *sizes  }
    - { say: "size L please", expect: { select: "l" } }
- name: "shop: I'm usually an M but does it run small?"
  config: *agent
  steps:
    - { show: *sizes  }
    - { say: "I'm usually an M but does it run small?", expect: { kind: pass } }
- name: "shop: xl"
  config: *agent
  steps:
    - { show: *sizes  }
    - { say: "xl", expect: { select: "xl" } }
- name: "shop: it's for my dad"
  config: *agent
  steps:
    - { show: *sizes  }
    - { say: "it's for my dad", expect: { kind: pass } }
- name: "booking: the cheapest direct flight"
  config: *agent
  steps:
    - { show: &flights [{id: ba, label: British Airways BA117, facts: {price: 520, time: '08:25', duration: 470, stops: 0}}, {id: vs, label: Virgin Atlantic VS3, facts: {price: 485, time: '10:05', duration: 475, stops: 0}}, {id: ei, label: Aer Lingus EI151, facts: {price: 389, time: '13:40', duration: 690, stops: 1}}, {id: dl, label: Delta DL2, facts: {price: 610, time: '18:30', duration: 480, stops: 0}}] , noun: flight }
    - { say: "the cheapest direct flight", expect: { select: "vs" } }
- name: "booking: the 10:05"
  config: *agent
  steps:
    - { show: *flights , noun: flight }
    - { say: "the 10:05", expect: { select: "vs" } }
- name: "booking: book the Delta"
  config: *agent
  steps:
    - { show: *flights , noun: flight }
    # A pick that is left to the agent.
    - { say: "book the Delta", expect: { kind: pass } }
- name: "booking: evening one please"
  config: *agent
  steps:
    - { show: *flights , noun: flight }
    - { say: "evening one please", expect: { select: "dl" } }
- name: "booking: the earliest flight you have"
  config: *agent
  steps:
    - { show: *flights , noun: flight }
    - { say: "the earliest flight you have", expect: { select: "ba" } }
- name: "booking: virgin"
  config: *agent
  steps:
    - { show: *flights , noun: flight }
    - { say: "virgin", expect: { select: "vs" } }
- name: "booking: I'd like the 8:25 am flight"
  config: *agent
  steps:
    - { show: *flights , noun: flight }
    - { say: "I'd like the 8:25 am flight", expect: { select: "ba" } }
- name: "booking: the one that leaves at 1:40"
  config: *agent
  steps:
    - { show: *flights , noun: flight }
    - { say: "the one that leaves at 1:40", expect: { select: "ei" } }
- name: "booking: BA117"
  config: *agent
  steps:
    - { show: *flights , noun: flight }
    - { say: "BA117", expect: { select: "ba" } }
- name: "booking: the one with a stop"
  config: *agent
  steps:
    - { show: *flights , noun: flight }
    # A pick that is left to the agent.
    - { say: "the one with a stop", expect: { kind: pass } }
- name: "booking: the fastest one, and can I get a window seat?"
  config: *agent
  steps:
    - { show: *flights , noun: flight }
    - { say: "the fastest one, and can I get a window seat?", expect: { select: "ba", rest: "can I get a window seat?" } }
- name: "booking: does the Virgin one include bags?"
  config: *agent
  steps:
    - { show: *flights , noun: flight }
    - { say: "does the Virgin one include bags?", expect: { kind: pass } }
- name: "booking: anything later than 7pm"
  config: *agent
  steps:
    - { show: *flights , noun: flight }
    - { say: "anything later than 7pm", expect: { kind: pass } }
- name: "booking: 3pm"
  config: *agent
  steps:
    - { show: *flights , noun: flight }
    - { say: "3pm", expect: { kind: pass } }
- name: "booking: not Aer Lingus, they lost my bag last time"
  config: *agent
  steps:
    - { show: *flights , noun: flight }
    - { say: "not Aer Lingus, they lost my bag last time", expect: { kind: pass } }
- name: "booking: what about the day after?"
  config: *agent
  steps:
    - { show: *flights , noun: flight }
    - { say: "what about the day after?", expect: { kind: pass } }
- name: "booking: Delta is too expensive"
  config: *agent
  steps:
    - { show: *flights , noun: flight }
    - { say: "Delta is too expensive", expect: { kind: pass } }
- name: "booking: I need to land before 2pm"
  config: *agent
  steps:
    - { show: *flights , noun: flight }
    - { say: "I need to land before 2pm", expect: { kind: pass } }
- name: "booking: hold on let me ask my wife"
  config: *agent
  steps:
    - { show: *flights , noun: flight }
    - { say: "hold on let me ask my wife", expect: { kind: pass } }
    # A pick that is left to the agent.
    - { say: "ok the second one", expect: { kind: pass } }
- name: "booking: 2 adults and 1 child"
  config: *agent
  steps:
    - { show: *flights , noun: flight }
    - { say: "2 adults and 1 child", expect: { kind: pass } }
- name: "booking: 2pm works"
  config: *agent
  steps:
    - { show: &slots [{id: a, label: 'Mon 9 March, 9:30 AM'}, {id: b, label: 'Mon 9 March, 2:00 PM'}, {id: c, label: 'Tue 10 March, 11:00 AM'}, {id: d, label: 'Thu 12 March, 4:15 PM'}]  }
    - { say: "2pm works", expect: { select: "b" } }
- name: "booking: Tuesday"
  config: *agent
  steps:
    - { show: *slots  }
    - { say: "Tuesday", expect: { select: "c" } }
- name: "booking: monday morning"
  config: *agent
  steps:
    - { show: *slots  }
    - { say: "monday morning", expect: { select: "a" } }
- name: "booking: thursday at 4:15 is fine"
  config: *agent
  steps:
    - { show: *slots  }
    - { say: "thursday at 4:15 is fine", expect: { select: "d" } }
- name: "booking: the 12th"
  config: *agent
  steps:
    - { show: *slots  }
    - { say: "the 12th", expect: { select: "d" } }
- name: "booking: 11"
  config: *agent
  steps:
    - { show: *slots  }
    - { say: "11", expect: { select: "c" } }
- name: "booking: Monday"
  config: *agent
  steps:
    - { show: *slots  }
    - { say: "Monday", expect: { kind: pass } }
- name: "booking: can't do Monday"
  config: *agent
  steps:
    - { show: *slots  }
    - { say: "can't do Monday", expect: { kind: pass } }
- name: "booking: do you have anything on Friday?"
  config: *agent
  steps:
    - { show: *slots  }
    - { say: "do you have anything on Friday?", expect: { kind: pass } }
- name: "booking: the earliest one"
  config: *agent
  steps:
    - { show: *slots  }
    - { say: "the earliest one", expect: { select: "a" } }
- name: "booking: Tuesday is no good"
  config: *agent
  steps:
    - { show: *slots  }
    - { say: "Tuesday is no good", expect: { kind: pass } }
- name: "booking: let's say Monday at 2"
  config: *agent
  steps:
    - { show: *slots  }
    - { say: "let's say Monday at 2", expect: { select: "b" } }
- name: "booking: I work until 2pm"
  config: *agent
  steps:
    - { show: *slots  }
    - { say: "I work until 2pm", expect: { kind: pass } }
- name: "booking: Tues 11am please"
  config: *agent
  steps:
    - { show: *slots  }
    - { say: "Tues 11am please", expect: { select: "c" } }
- name: "booking: the first one"
  config: *agent
  steps:
    - { host: &hotels {text: "Here are the best matches:\n\n1. **Hotel Alma** – €112 a night, rooftop pool\n2. **Casa Lola** – €89 a night\n3. **The Regent** – €205 a night, spa\n\nWould you like me to book one?", verbs: [book], noun: hotel, options: [{id: regent, label: The Regent, description: Spa and gym, facts: {price: 205}}, {id: hostel, label: Urban Hostel, facts: {price: 35}}, {id: alma, label: Hotel Alma, description: Rooftop pool, facts: {price: 112}}, {id: lola, label: Casa Lola, facts: {price: 89}}]}  }
    - { say: "the first one", expect: { select: "alma" } }
- name: "booking: book number 2"
  config: *agent
  steps:
    - { host: *hotels  }
    - { say: "book number 2", expect: { select: "lola" } }
- name: "booking: the cheapest"
  config: *agent
  steps:
    - { host: *hotels  }
    - { say: "the cheapest", expect: { select: "lola" } }
- name: "booking: the one with the pool"
  config: *agent
  steps:
    - { host: *hotels  }
    - { say: "the one with the pool", expect: { select: "alma" } }
- name: "booking: yes, the Regent please"
  config: *agent
  steps:
    - { host: *hotels  }
    - { say: "yes, the Regent please", expect: { select: "regent" } }
- name: "booking: yes"
  config: *agent
  steps:
    - { host: *hotels  }
    - { say: "yes", expect: { kind: pass } }
- name: "booking: how far is the second one from the beach?"
  config: *agent
  steps:
    - { host: *hotels  }
    - { say: "how far is the second one from the beach?", expect: { kind: pass } }
- name: "booking: save the first one for later"
  config: *agent
  steps:
    - { host: *hotels  }
    - { say: "save the first one for later", expect: { kind: pass } }
- name: "booking: Casa Lola looks lovely, book it"
  config: *agent
  steps:
    - { host: *hotels  }
    - { say: "Casa Lola looks lovely, book it", expect: { select: "lola" } }
- name: "booking: the first one"
  config: *agent
  steps:
    - { host: &prose {text: "Casa Lola is the better value, but Hotel Alma has a pool.", options: [{id: alma, label: Hotel Alma}, {id: lola, label: Casa Lola}]}  }
    - { say: "the first one", expect: { kind: pass } }
- name: "booking: alma then"
  config: *agent
  steps:
    - { host: *prose  }
    - { say: "alma then", expect: { select: "alma" } }
- name: "booking: sounds good"
  config: *agent
  steps:
    - { host: *prose  }
    - { say: "sounds good", expect: { kind: pass } }
- name: "desk: billing"
  config: *agent
  steps:
    - { show: &topics [{id: bill, label: Billing question}, {id: tech, label: Technical problem}, {id: cancel, label: Cancel my subscription}, {id: agent, label: Talk to a person}]  }
    - { say: "billing", expect: { select: "bill" } }
- name: "desk: it's a technical problem"
  config: *agent
  steps:
    - { show: *topics  }
    - { say: "it's a technical problem", expect: { select: "tech" } }
- name: "desk: I want to cancel my subscription"
  config: *agent
  steps:
    - { show: *topics  }
    - { say: "I want to cancel my subscription", expect: { select: "cancel" } }
- name: "desk: I don't want to cancel my subscription, just pause it"
  config: *agent
  steps:
    - { show: *topics  }
    - { say: "I don't want to cancel my subscription, just pause it", expect: { kind: pass } }
- name: "desk: talk to a person please"
  config: *agent
  steps:
    - { show: *topics  }
    - { say: "talk to a person please", expect: { select: "agent" } }
- name: "desk: 4"
  config: *agent
  steps:
    - { show: *topics  }
    - { say: "4", expect: { select: "agent" } }
- name: "desk: my router keeps dropping the connection"
  config: *agent
  steps:
    - { show: *topics  }
    - { say: "my router keeps dropping the connection", expect: { kind: pass } }
- name: "desk: I was charged twice last month"
  config: *agent
  steps:
    - { show: *topics  }
    - { say: "I was charged twice last month", expect: { kind: pass } }
- name: "desk: this is the third time I'm contacting you"
  config: *agent
  steps:
    - { show: *topics  }
    - { say: "this is the third time I'm contacting you", expect: { kind: pass } }
- name: "desk: how do I cancel my subscription?"
  config: *agent
  steps:
    - { show: *topics  }
    - { say: "how do I cancel my subscription?", expect: { kind: pass } }
- name: "desk: option two"
  config: *agent
  steps:
    - { show: *topics  }
    - { say: "option two", expect: { select: "tech" } }
- name: "desk: technical"
  config: *agent
  steps:
    - { show: *topics  }
    - { say: "technical", expect: { select: "tech" } }
- name: "desk: the chair"
  config: *agent
  steps:
    - { show: &orders [{id: a, label: 'Order #10482 – Desk lamp', facts: {date: '2026-02-03'}}, {id: b, label: 'Order #10517 – Office chair', facts: {date: '2026-02-11'}}, {id: c, label: 'Order #10630 – Monitor stand', facts: {date: '2026-02-24'}}] , noun: order }
    - { say: "the chair", expect: { select: "b" } }
- name: "desk: 10630"
  config: *agent
  steps:
    - { show: *orders , noun: order }
    - { say: "10630", expect: { select: "c" } }
- name: "desk: #10482"
  config: *agent
  steps:
    - { show: *orders , noun: order }
    - { say: "#10482", expect: { select: "a" } }
- name: "desk: the most recent one"
  config: *agent
  steps:
    - { show: *orders , noun: order }
    - { say: "the most recent one", expect: { select: "c" } }
- name: "desk: it's the lamp"
  config: *agent
  steps:
    - { show: *orders , noun: order }
    - { say: "it's the lamp", expect: { select: "a" } }
- name: "desk: the one from Feb 11"
  config: *agent
  steps:
    - { show: *orders , noun: order }
    - { say: "the one from Feb 11", expect: { select: "b" } }
- name: "desk: none of those, it was a keyboard"
  config: *agent
  steps:
    - { show: *orders , noun: order }
    - { say: "none of those, it was a keyboard", expect: { kind: pass } }
- name: "desk: the chair arrived broken and I want a refund"
  config: *agent
  steps:
    - { show: *orders , noun: order }
    - { say: "the chair arrived broken and I want a refund", expect: { kind: pass } }
- name: "desk: order 10999"
  config: *agent
  steps:
    - { show: *orders , noun: order }
    - { say: "order 10999", expect: { kind: pass } }
- name: "desk: the last one, and where is my refund?"
  config: *agent
  steps:
    - { show: *orders , noun: order }
    - { say: "the last one, and where is my refund?", expect: { select: "c", rest: "where is my refund?" } }
- name: "desk: yep"
  config: *agent
  steps:
    - { show: &solved [{id: 'y', label: 'Yes, that fixed it'}, {id: 'n', label: 'No, I still need help'}]  }
    - { say: "yep", expect: { select: "y" } }
- name: "desk: nope"
  config: *agent
  steps:
    - { show: *solved  }
    - { say: "nope", expect: { select: "n" } }
- name: "desk: yes but now the printer is offline"
  config: *agent
  steps:
    - { show: *solved  }
    - { say: "yes but now the printer is offline", expect: { kind: pass } }
- name: "desk: not yet"
  config: *agent
  steps:
    - { show: *solved  }
    - { say: "not yet", expect: { select: "n" } }
- name: "desk: thanks, that fixed it"
  config: *agent
  steps:
    - { show: *solved  }
    - { say: "thanks, that fixed it", expect: { select: "y" } }
- name: "desk: one sec, restarting"
  config: *agent
  steps:
    - { show: *solved  }
    - { say: "one sec, restarting", expect: { kind: pass } }
